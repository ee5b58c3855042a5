"""The affixes and small words that the transfer rules know, read from resources/dialect."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from workbench.dialect.identification import Dialect
from workbench.shipped import resource_rows

DROPPED = "-"

Morph = tuple[str, str]
"""An affix's letters, which may be none, and its tag in the manner of Buckwalter's."""


class Cut(NamedTuple):
    """The affixes round a word's stem."""

    before: tuple[Morph, ...] = ()
    after: tuple[Morph, ...] = ()


NO_CUT = Cut()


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
    return {word: value.replace("_", " ") for word, _, value in (item.partition(":") for item in items)}


def pronoun_morph(letters: str, kind: str) -> Morph:
    """`kind` is the start of the tag, such as `POSS_PRON_`."""
    pronoun = affixes("pronoun").get(letters)
    return (letters, kind + role("person")[pronoun.value]) if pronoun else ("", "")


def with_pronoun(word: str, pronoun: str) -> str:
    """Ta marbuta and alif maqsura change their shape before a suffix."""
    return word[:-1] + {"ة": "ت", "ى": "ا"}.get(word[-1], word[-1]) + pronoun if pronoun else word
