"""Dialect spelling made conventional, in the manner of CODA: stretched and regional letters, and merged words."""

import re
from collections.abc import Iterator
from itertools import product

from workbench.dialect.glossary import REGIONAL
from workbench.dialect.grammar import role
from workbench.language.usage import count

_STRETCHED = re.compile(r"(.)\1{2,}|(ا)ا")
_LAUGHTER = re.compile("[هخ]+")
_LEAST_COUNT = 8
_MERGED = ("يا", "ما", "لا")


def unstretched(word: str) -> str:
    return word if _LAUGHTER.fullmatch(word) else _STRETCHED.sub(lambda found: found[0][0], word)


def with_ta_marbuta(word: str) -> str:
    """Chat has ه for ة, so the commoner of the two words is meant."""
    return max(word, word[:-1] + "ة", key=count) if word.endswith("ه") else word


def respelled(word: str) -> str | None:
    """The common Standard word, or two, that an unknown word is when it is spelled by its roots and not its sounds."""
    for spellings in (_by_letters(word), _by_edges(word)):
        best = max(spellings, key=count, default="")
        if count(best) >= _LEAST_COUNT:
            return best
    merged = next((first for first in _MERGED if word.startswith(first) and len(word) > 4), "")
    return f"{merged} {word[2:]}" if merged and count(word[2:]) >= _LEAST_COUNT else None


def _by_letters(word: str) -> Iterator[str]:
    yield word.translate(REGIONAL)
    yield word.replace("ڤ", "ف").replace("چ", "ك")
    for (said, written), at in product(role("sound").items(), range(len(word))):
        if word[at] == said and len(word) > 3:
            yield from (word[:at] + letter + word[at + 1 :] for letter in written)


def _by_edges(word: str) -> Iterator[str]:
    """The pronoun ه said as و, ta marbuta and hamza said as alif, and the article said without its alif."""
    if len(word) > 3:
        yield from (word[:-1] + end for end in {"و": ["ه"], "ا": ["ة", "ى", "اء"], "ه": ["ة"]}.get(word[-1], ()))
    if len(word) > 4 and word.startswith("ات"):
        yield word[1:]
    if len(word) > 3 and word.startswith("ل"):
        yield from ("ا" + word, "الأ" + word[1:].removeprefix("ا"))
