"""An aligned corpus in which any phrase can be found, with what it became in each sentence (Lopez, 2008)."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.statistics.corpus import BOUNDARY, Array, Corpus, Tokens

LONGEST_PHRASE = 8
_SIDES = ("source", "target")
_ARRAYS = ("suffixes", "first", "last", "lexical")


class Side:
    """One language of the index. A token has a score, and the `first` and `last` token that it is linked to.

    These count from the start of the other sentence, and so take a byte each. An unlinked token's `last` is -1.
    """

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
        """A side from its links: their places here and in the other sentence, and p(token here | token there)."""
        ids = corpus.ids
        kind = np.min_scalar_type(-2 - int(others.max(initial=0)))
        first, last = np.full(len(ids), np.iinfo(kind).max, kind), np.full(len(ids), -1, kind)
        lexical = np.zeros(len(ids), np.float32)
        np.minimum.at(first, places, others.astype(kind))
        np.maximum.at(last, places, others.astype(kind))
        np.maximum.at(lexical, places, np.ascontiguousarray(probabilities))
        # A token that translates nothing is likely as far as it often does so: an article, but not a noun.
        alone = last < 0
        rates = (np.bincount(ids[alone], minlength=len(corpus.tokens)) / (corpus.frequencies + 10)) ** 2
        lexical[alone] = rates[ids[alone]]
        return cls(corpus, _sorted_suffixes(ids), first, last, np.log(lexical))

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
class Extraction:
    """One translation of a phrase, as often as a sample shows it."""

    count: float
    lexical: tuple[float, float]
    """ln p(target | source) and the reverse, word by word."""
    units: list[int]


class PhraseIndex:
    def __init__(self, source: Side, target: Side, units: Array) -> None:
        """`units` has the number by which the caller knows each sentence pair."""
        self.source, self.target, self.units = source, target, units
        self._starts, self._target_starts = source.corpus.starts.data, target.corpus.starts.data
        self._units = units.data

    @classmethod
    def of(cls, source: Corpus, target: Corpus, links: Array, units: Sequence[int]) -> PhraseIndex:
        here, there = (
            corpus.starts[links["pair"]] + links[name] for corpus, name in ((source, "source"), (target, "target"))
        )
        return cls(
            Side.of(source, here, links["target"], links["backward"]),
            Side.of(target, there, links["source"], links["forward"]),
            np.array(units, np.int64),
        )

    @classmethod
    def unpacked(cls, read: Callable[[str], Array]) -> PhraseIndex:
        """`read` gives each of the arrays that were `packed`."""

        def side(name: str, corpus: Corpus, other: Corpus) -> Side:
            suffixes, first, last, lexical = (read(f"{name}_{array}") for array in _ARRAYS)
            if first.dtype == np.int32:
                first, last = _within_sentences(first, last, corpus, other)
            return Side(corpus, suffixes, first, last, lexical)

        source, target = (Corpus.unpacked(read(f"{name}_tokens"), read(f"{name}_ids")) for name in _SIDES)
        return cls(side("source", source, target), side("target", target, source), read("units"))

    def packed(self) -> dict[str, Array]:
        sides = zip(_SIDES, (self.source, self.target), strict=True)
        arrays = {f"{name}_{key}": array for name, side in sides for key, array in side.packed().items()}
        return arrays | {"units": self.units}

    def extractions(
        self, phrase: Tokens, sample: int, hidden: Container[int]
    ) -> tuple[dict[Tokens, Extraction], int, float]:
        """A phrase's translations in an even sample, the size of the sample, and how many places each stands for."""
        found, size = self.source.find(phrase), len(phrase)
        step = -(-len(found) // sample) or 1
        seen: dict[bytes, Extraction] = {}
        looked_at = 0
        for start in self.source.suffixes[found.start : found.stop : step]:
            pair = bisect_right(self._starts, start) - 1
            unit = self._units[pair]
            if unit in hidden:
                continue
            looked_at += 1
            for low, high, share in self._counterparts(pair, start, start + size):
                key = self.target.ids[low:high].tobytes()
                if extraction := seen.get(key):
                    extraction.count += share
                    extraction.units.append(unit)
                else:
                    lexical = sum(self.target.lexical[low:high]), sum(self.source.lexical[start : start + size])
                    seen[key] = Extraction(share, lexical, [unit])
        token = self.target.corpus.tokens.__getitem__
        kind: Any = self.target.ids.format
        return {tuple(map(token, memoryview(key).cast(kind))): each for key, each in seen.items()}, looked_at, step

    def _counterparts(self, pair: int, start: int, end: int) -> Iterator[tuple[int, int, float]]:
        """The target span whose links all stay inside the phrase, and that span with an unlinked neighbour."""
        target, here, there = self.target, self._starts[pair], self._target_starts[pair]
        low, high = there + min(self.source.first[start:end]), there + max(self.source.last[start:end]) + 1
        if (
            not 0 < high - low <= LONGEST_PHRASE
            or here + min(target.first[low:high]) < start
            or here + max(target.last[low:high]) >= end
        ):
            return
        yield low, high, 1.0
        if high - low < LONGEST_PHRASE:
            if target.last[low - 1] < 0 and target.ids[low - 1] != BOUNDARY:
                yield low - 1, high, 0.5
            if target.last[high] < 0 and target.ids[high] != BOUNDARY:
                yield low, high + 1, 0.5


def _within_sentences(first: Array, last: Array, corpus: Corpus, other: Corpus) -> tuple[Array, Array]:
    """The links of a file in the earlier form, which counted from the start of the whole other corpus."""
    starts = np.repeat(other.starts.astype(np.int32), [*corpus.lengths + 1, 1])
    starts, kind = np.roll(starts, 1), np.min_scalar_type(-1 - int(other.lengths.max(initial=0)))
    return np.minimum(first - starts, np.iinfo(kind).max).astype(kind), np.maximum(last - starts, -1).astype(kind)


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
