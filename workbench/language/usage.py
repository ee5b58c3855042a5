"""How words are used in a large corpus, which tells the usual from the merely possible."""

import lzma
from collections.abc import Iterator
from functools import cache
from itertools import repeat
from typing import NamedTuple

from workbench.language.hashed_counts import HashedCounts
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
    return _hashed("arabic").count(word)


def habits(core: str) -> Habits:
    found = _habits().get(core)
    return Habits(*map(int, found.split())) if found else _UNSEEN


def together(noun: str, adjective: str) -> int:
    """How often an adjective follows a noun, both given without clitics."""
    return _hashed("pairs").count(f"{noun} {adjective}")


@cache
def counts(name: str) -> dict[str, int]:
    return dict(_counted(name))


@cache
def _hashed(name: str) -> HashedCounts:
    return HashedCounts(_counted(name))


def _counted(name: str) -> Iterator[tuple[str, int]]:
    for times, entries in _rows(name):
        yield from zip(entries.split(","), repeat(int(times)))


@cache
def _habits() -> dict[str, str]:
    return dict(_rows("habits"))


def _rows(name: str) -> Iterator[tuple[str, str]]:
    with lzma.open(STATISTICS / f"{name}.tsv.xz", "rt", encoding="utf-8") as lines:
        for line in lines:
            first, _, rest = line.rstrip("\n").partition("\t")
            yield first, rest
