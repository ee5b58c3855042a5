"""How words are used in a large corpus, which tells the usual from the merely possible."""

import lzma
from collections.abc import Iterator
from functools import cache
from itertools import repeat
from typing import NamedTuple

from workbench.language.hashed_table import HashedTable
from workbench.shipped import MODELS

STATISTICS = MODELS / "checks"


class Habits(NamedTuple):
    """The counts of a noun or adjective, without its clitics."""

    definite: int = 0
    after_definite: int = 0
    """Times with the article and straight after another word with the article, which is where adjectives stand."""
    masculine: int = 0
    """Times with a masculine singular demonstrative, relative pronoun or adjective that can belong to nothing else."""
    feminine: int = 0
    plural: int = 0


_UNSEEN = Habits()


def count(word: str) -> int:
    """How often an Arabic word occurs as spelled, without diacritics. A word seen only once has 0."""
    return _times("arabic", word)


def is_rare_word(word: str) -> bool:
    """Whether a dictionary or an edited text has this Arabic stem, or this English word that Hunspell lacks."""
    return word in _hashed("rare")


def habits(core: str) -> Habits:
    found = _habits().values(core)
    return Habits(*map(int, found[0].split())) if found else _UNSEEN


def together(noun: str, adjective: str) -> int:
    """How often an adjective follows a noun, both given without clitics."""
    return _times("pairs", f"{noun} {adjective}")


@cache
def counts(name: str) -> dict[str, int]:
    return {entry: int(times) for entry, times in _counted(name)}


def _times(name: str, entry: str) -> int:
    found = _hashed(name).values(entry)
    return int(found[0]) if found else 0


@cache
def _hashed(name: str) -> HashedTable:
    return HashedTable(_counted(name))


def _counted(name: str) -> Iterator[tuple[str, str]]:
    for times, entries in _rows(name):
        yield from zip(entries.split(","), repeat(times))


@cache
def _habits() -> HashedTable:
    return HashedTable(_rows("habits"))


def _rows(name: str) -> Iterator[tuple[str, str]]:
    with lzma.open(STATISTICS / f"{name}.tsv.xz", "rt", encoding="utf-8") as lines:
        for line in lines:
            first, _, rest = line.rstrip("\n").partition("\t")
            yield first, rest
