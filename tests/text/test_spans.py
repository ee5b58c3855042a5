from itertools import combinations, product
from typing import NamedTuple

from workbench.text.spans import overlap, overlaps_any


class Word(NamedTuple):
    text: str
    start: int
    end: int


def test_stretches_overlap_when_they_share_a_character() -> None:
    for one, other in product(combinations(range(5), 2), repeat=2):
        assert overlap(one, other) == bool(set(range(*one)) & set(range(*other)))


def test_an_insertion_overlaps_only_the_word_that_it_divides() -> None:
    word = Word("term", 2, 6)
    assert [at for at in range(8) if overlaps_any((at, at), [word])] == [3, 4, 5]
