"""Writing a name in the other script, without a lexicon."""

from __future__ import annotations

import gzip
import heapq
import math
import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from workbench.language.hashed_table import HashedTable
from workbench.language.sounds import plain
from workbench.shipped import MODELS
from workbench.text.script import has_arabic

if TYPE_CHECKING:
    from workbench.statistics.ngrams import NgramModel

FOLDER = MODELS / "names"
LONGEST_WORD = 30
_BEAM, _QUICK_BEAM = 24, 5
_MOST_SILENT_LETTERS = 3
_ATTESTED_BONUS = 2.5
# For each Arabic letter: a foreign name is written with more of its vowels than the Arabic names learned from.
_LETTER_BONUS = 1.0


class NameTransliterator:
    """A joint-sequence model: its tokens are a Latin letter followed by the Arabic letters that write it, if any."""

    def __init__(self, model: NgramModel, attested: Container[str]) -> None:
        self._model = model
        self._attested = attested
        self._by_letters: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        for token, number in model.vocabulary.items():
            self._by_letters[token[0]].append((number, token[1:]))
            self._by_letters[token[1:]].append((number, token[0]))

    def spellings(self, word: str, beam: int = _BEAM) -> list[tuple[str, float]]:
        """The spellings in the other script of a word as `plain` gives it, with their scores, best first."""
        from_arabic = has_arabic(word)
        paths: list[dict[tuple[int, str], float]] = [{(self._model.start, ""): 0.0}, *({} for _ in word)]
        for at, arrived in enumerate(paths):
            # Arabic leaves short vowels unwritten, so Latin letters can come from nothing.
            silent = arrived
            for _ in range(_MOST_SILENT_LETTERS * from_arabic):
                silent = self._extended(_best(silent, beam), "", {})
                arrived.update((path, score) for path, score in silent.items() if path not in arrived)
            for end in range(at + 1, min(len(word), at + 1 + from_arabic) + 1):
                self._extended(_best(arrived, beam), word[at:end], paths[end])
        totals: defaultdict[str, float] = defaultdict(float)
        for (state, spelling), score in _best(paths[-1], 3 * beam):
            totals[spelling] += math.exp(score + self._model.finish(state))
        bonus = 0 if from_arabic else _LETTER_BONUS
        scored = [
            (spelling, math.log(total) + _ATTESTED_BONUS * (spelling in self._attested) + bonus * len(spelling))
            for spelling, total in totals.items()
            if spelling and total
        ]
        return sorted(scored, key=lambda each: -each[1])

    def _extended(
        self, paths: list[tuple[tuple[int, str], float]], letters: str, into: dict[tuple[int, str], float]
    ) -> dict[tuple[int, str], float]:
        for (state, spelling), score in paths:
            for number, written in self._by_letters.get(letters, ()):
                step, following = self._model.step_id(state, number)
                path = following, spelling + written
                into[path] = max(score + step, into.get(path, -math.inf))
        return into


def transliterations(name: str, count: int = 5, *, quickly: bool = False) -> list[str]:
    """Spellings of a name of one or more words in the other script, best first. Empty if it is in neither script."""
    ranked = [("", 0.0)]
    for word in re.split(r"[\s-]+", name.strip()):
        found = _spellings(plain(word), _QUICK_BEAM if quickly else _BEAM)
        joined = ((f"{so_far} {new}", score + own) for so_far, score in ranked for new, own in found)
        ranked = heapq.nlargest(count, joined, key=lambda each: each[1])
    return [spelling.strip().title() for spelling, _ in ranked]


def seen_translations(word: str) -> list[str]:
    """How the open bitext writes a name in the other script, the commonest way first."""
    return [spelling.title() for spelling in _both_ways("seen").values(plain(word))]


def bearers(word: str) -> list[tuple[str, int]]:
    """A word of people's names in the other script, with how many are known to spell it so, the most first."""
    rows = (row.split("\t") for row in _both_ways("people").values(plain(word)))
    return [(spelling, int(count)) for spelling, count in rows]


def _best(paths: dict[tuple[int, str], float], count: int) -> list[tuple[tuple[int, str], float]]:
    return heapq.nlargest(count, paths.items(), key=lambda path: path[1])


@lru_cache(4096)
def _spellings(word: str, beam: int) -> list[tuple[str, float]]:
    return _shipped().spellings(word, beam)[:_BEAM] if len(word) <= LONGEST_WORD else []


@cache
def _shipped() -> NameTransliterator:
    from workbench.statistics.ngrams import NgramModel

    attested = gzip.decompress((FOLDER / "attested.txt.gz").read_bytes()).split()
    return NameTransliterator(
        NgramModel.load(FOLDER / "letters.npz"), HashedTable((name.decode(), "") for name in attested)
    )


@cache
def _both_ways(name: str) -> HashedTable:
    """A table of a Latin and an Arabic spelling: by either, the rest of its row."""

    def rows() -> Iterator[tuple[str, str]]:
        with gzip.open(FOLDER / f"{name}.tsv.gz", "rt", encoding="utf-8") as lines:
            for latin, arabic, *rest in map(str.split, lines):
                yield latin, "\t".join([arabic, *rest])
                yield arabic, "\t".join([latin, *rest])

    return HashedTable(rows())
