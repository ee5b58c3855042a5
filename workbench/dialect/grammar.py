"""The affixes and small words that the transfer rules know, read from resources/dialect."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from workbench.dialect.cues import Dialect
from workbench.shipped import resource_rows

DROPPED = "-"


class Affix(NamedTuple):
    value: str
    dialects: tuple[Dialect, ...] = ()
    """Empty if all have it."""

    def suits(self, dialects: Collection[Dialect]) -> bool:
        return not self.dialects or any(dialect in dialects for dialect in self.dialects)


@cache
def affixes(slot: str) -> dict[str, Affix]:
    return {
        letters: Affix(value.replace("_", " "), tuple(map(Dialect, " ".join(dialects).split())))
        for name, spellings, value, *dialects in resource_rows("dialect/affixes.tsv")
        if name == slot
        for letters in spellings.split()
    }


@cache
def role(name: str) -> dict[str, str]:
    """The words that have a role, each with its value or ""."""
    items = (item for row in resource_rows("dialect/grammar.tsv") if row[0] == name for item in row[1].split())
    return {word: value for word, _, value in (item.partition(":") for item in items)}


def with_pronoun(word: str, pronoun: str) -> str:
    """Ta marbuta and alif maqsura change their shape before a suffix."""
    return word[:-1] + {"ة": "ت", "ى": "ا"}.get(word[-1], word[-1]) + pronoun if pronoun else word
