"""The typos that fingers and ears make, in either script."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, permutations
from string import ascii_lowercase

from workbench.checks.vocabulary import members

_ARABIC = [chr(code) for code in (*range(0x0621, 0x063B), *range(0x0641, 0x064B))]


def slips(letters: str) -> Iterator[str]:
    """The words that a letter dropped, added, changed or swapped would make."""
    for cut in range(len(letters) + 1):
        head, tail = letters[:cut], letters[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase if letters.isascii() else _ARABIC:
            yield head + letter + tail
            yield head + letter + tail[1:]


def plausible_slips(word: str) -> Iterator[str]:
    """What may have been meant, if two letters were swapped, or one was doubled or stands for a neighbour.

    A letter's neighbours are the keys beside it, and the letters that look or sound like it.
    """
    for at, letter in enumerate(word):
        head, tail = word[:at], word[at + 1 :]
        yield from (head + other + tail for other in _neighbours().get(letter, ()))
        yield head + tail[:1] + letter + tail[1:]
        yield head + letter * 2 + tail
        if tail[:1] == letter:
            yield head + tail


def halves(word: str) -> Iterator[tuple[str, str]]:
    """The two words that a lost space would have run together."""
    return ((word[:cut], word[cut:]) for cut in range(2, len(word) - 1))


@cache
def _neighbours() -> dict[str, set[str]]:
    pairs = [pair for row in members("keyboard row") for keys in pairwise(row) for pair in (keys, keys[::-1])]
    pairs += [pair for letters in members("alike") for pair in permutations(letters, 2)]
    neighbours = defaultdict(set)
    for letter, other in pairs:
        neighbours[letter].add(other)
    return neighbours
