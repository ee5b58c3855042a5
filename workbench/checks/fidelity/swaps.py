"""Two numbers that are both there, but each beside what the other belongs to."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from workbench.aligner.word_evidence import glossed, is_function_word
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, Side
from workbench.facts.comparing import compared
from workbench.facts.fact import Fact, Quantity
from workbench.facts.matching import units_agree
from workbench.text.languages import ARABIC
from workbench.text.words import word_texts

_FURTHEST = 40
_NEIGHBOURS = 2


def swapped_numbers(pair: Pair) -> Iterator[Finding]:
    if not pair.is_bilingual:
        return
    kept = compared(pair.source.prose, pair.target.prose, pair.languages).kept
    numbers = sorted(
        (each for each in kept if all(isinstance(fact, Quantity) for fact in each)), key=lambda each: each[0].start
    )
    for (first, its_own), (second, others_own) in pairwise(numbers):
        is_inverted = 0 < its_own.start - others_own.end < _FURTHEST and second.start - first.end < _FURTHEST
        if not is_inverted or units_agree(first, second) is False or first.values[0] == second.values[0]:
            continue
        ours, theirs = _surroundings(pair.source, first, second), _surroundings(pair.target, others_own, its_own)
        # The words keep their order, while the numbers have changed theirs.
        for side in (0, 1):
            (one, two), (left, right) = ours[side], theirs[side]
            are_in_order = _answer(pair, one, left) and _answer(pair, two, right)
            if are_in_order and not _answer(pair, one, right) and not _answer(pair, two, left):
                values = {
                    name: pair.source.text[fact.start : fact.end] for name, fact in (("one", first), ("other", second))
                }
                yield Finding("{one} and {other} have changed places.", Span(others_own.start, its_own.end), values)
                break


def _surroundings(side: Side, first: Fact, second: Fact) -> tuple[tuple[list[str], list[str]], ...]:
    """The words before each number, and the words after each."""
    stretches = side.text[max(0, first.start - _FURTHEST) : first.start], side.text[first.end : second.start]
    before, between, after = (
        [word for word in word_texts(text) if not is_function_word(word.lower(), side.language)]
        for text in (*stretches, side.text[second.end : second.end + _FURTHEST])
    )
    return (before[-_NEIGHBOURS:], between[-_NEIGHBOURS:]), (between[:1], after[:1])


def _answer(pair: Pair, ours: Sequence[str], theirs: Sequence[str]) -> bool:
    arabic, english = (ours, theirs) if pair.source.language == ARABIC else (theirs, ours)
    return bool(arabic and english and glossed(pair.context.morphology, arabic, english).max() >= 1)
