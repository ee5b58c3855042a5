"""An aligned corpus in which any phrase can be found, with what it became in each sentence (Lopez, 2008)."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from workbench.statistics.corpus import BOUNDARY, Array, Corpus, Tokens

LONGEST_PHRASE = 8
_UNLINKED = np.iinfo(np.int32).max
_ARRAYS = ("suffixes", "first", "last", "lexical")


class Side:
    """One language. A token has the `first` and `last` place that it is linked to in the other, and a score."""

    def __init__(self, corpus: Corpus, suffixes: Array, first: Array, last: Array, lexical: Array) -> None:
        self.corpus = corpus
        self._arrays = dict(zip(_ARRAYS, (suffixes, first, last, lexical), strict=True))
        # A memoryview hands Python one number several times faster than an array does.
        self.ids, self.suffixes, self.first, self.last, self.lexical = (
            array.data for array in (corpus.ids, suffixes, first, last, lexical)
        )
        self._runs = np.concatenate([[0], np.cumsum(corpus.frequencies)]).data

    @classmethod
    def of(cls, corpus: Corpus, places: Array, others: Array, probabilities: Array) -> Side:
        """From links: their places here, their places in the other side, and p(token here | token there)."""
        ids = corpus.ids
        first, last = np.full(len(ids), _UNLINKED, np.int32), np.full(len(ids), -1, np.int32)
        lexical = np.zeros(len(ids), np.float32)
        np.minimum.at(first, places, others.astype(np.int32))
        np.maximum.at(last, places, others.astype(np.int32))
        np.maximum.at(lexical, places, np.ascontiguousarray(probabilities))
        # A token that translates nothing is likely as far as it often does so: an article, but not a noun.
        alone = last < 0
        rates = (np.bincount(ids[alone], minlength=len(corpus.tokens)) / (corpus.frequencies + 10)) ** 2
        lexical[alone] = rates[ids[alone]]
        return cls(corpus, _sorted_suffixes(ids), first, last, np.log(lexical))

    @classmethod
    def unpacked(cls, arrays: Mapping[str, Array]) -> Side:
        return cls(Corpus.unpacked(arrays), *(arrays[name] for name in _ARRAYS))

    def packed(self) -> dict[str, Array]:
        return self.corpus.packed() | self._arrays

    def find(self, phrase: Sequence[str]) -> range:
        """The stretch of `suffixes` that holds each place where the phrase starts."""
        known, ids = self.corpus.vocabulary.get, self.ids
        wanted = [known(token, BOUNDARY) for token in phrase]
        if BOUNDARY in wanted:
            return range(0)
        low, high, size = self._runs[wanted[0]], self._runs[wanted[0] + 1], len(wanted)
        if size > 1:

            def opening(place: int) -> list[int]:
                return ids[place : place + size].tolist()

            low = bisect_left(self.suffixes, wanted, low, high, key=opening)
            high = bisect_right(self.suffixes, wanted, low, high, key=opening)
        return range(low, high)


@dataclass(slots=True)
class Sighting:
    """One translation of a phrase, as often as a sample shows it."""

    count: float
    lexical: tuple[float, float]
    """ln p(target | source) and the reverse, word by word."""
    units: list[int]


class PhraseIndex:
    def __init__(self, source: Side, target: Side, units: Array) -> None:
        """`units` has the number by which the caller knows each sentence pair."""
        self.source, self.target, self.units = source, target, units
        self._starts, self._units = source.corpus.starts.data, units.data

    @classmethod
    def of(cls, source: Corpus, target: Corpus, links: Array, units: Sequence[int]) -> PhraseIndex:
        here, there = (
            corpus.starts[links["pair"]] + links[name] for corpus, name in ((source, "source"), (target, "target"))
        )
        return cls(
            Side.of(source, here, there, links["backward"]),
            Side.of(target, there, here, links["forward"]),
            np.array(units, np.int64),
        )

    def sightings(
        self, phrase: Tokens, sample: int, hidden: Container[int]
    ) -> tuple[dict[Tokens, Sighting], int, float]:
        """A phrase's translations in an even sample, the size of the sample, and how many places each stands for."""
        found, size = self.source.find(phrase), len(phrase)
        step = -(-len(found) // sample) or 1
        seen: dict[bytes, Sighting] = {}
        looked_at = 0
        for start in self.source.suffixes[found.start : found.stop : step]:
            unit = self._units[bisect_right(self._starts, start) - 1]
            if unit in hidden:
                continue
            looked_at += 1
            for low, high, share in self._counterparts(start, start + size):
                key = self.target.ids[low:high].tobytes()
                if sighting := seen.get(key):
                    sighting.count += share
                    sighting.units.append(unit)
                else:
                    lexical = sum(self.target.lexical[low:high]), sum(self.source.lexical[start : start + size])
                    seen[key] = Sighting(share, lexical, [unit])
        token = self.target.corpus.tokens.__getitem__
        return {tuple(map(token, memoryview(key).cast("i"))): each for key, each in seen.items()}, looked_at, step

    def _counterparts(self, start: int, end: int) -> Iterator[tuple[int, int, float]]:
        """The target span whose links all stay inside the phrase, and that span with an unlinked neighbour."""
        target = self.target
        low, high = min(self.source.first[start:end]), max(self.source.last[start:end]) + 1
        if (
            not 0 < high - low <= LONGEST_PHRASE
            or min(target.first[low:high]) < start
            or max(target.last[low:high]) >= end
        ):
            return
        yield low, high, 1.0
        if high - low < LONGEST_PHRASE:
            if target.last[low - 1] < 0 and target.ids[low - 1] != BOUNDARY:
                yield low - 1, high, 0.5
            if target.last[high] < 0 and target.ids[high] != BOUNDARY:
                yield low, high + 1, 0.5


def _sorted_suffixes(ids: Array) -> Array:
    """Every place, in the order of the `LONGEST_PHRASE` tokens that start there. Each round doubles the length."""
    ranks, length = ids.astype(np.int64), 1
    while True:
        following = np.zeros_like(ranks)
        following[:-length] = ranks[length:] + 1
        keys, length = ranks * (ranks.max() + 2) + following, 2 * length
        if length >= LONGEST_PHRASE:
            return np.argsort(keys, kind="stable").astype(np.int32)
        ranks = np.unique(keys, return_inverse=True)[1]
