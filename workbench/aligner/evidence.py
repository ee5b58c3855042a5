"""How much likelier a sentence's words are to be answered in some sentences of the other side than by chance."""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from workbench.aligner.band import Band, Point
from workbench.aligner.clues import Clues
from workbench.progress import Progress

Floats = NDArray[np.float32]

# How often a translation answers a word, and a number.
_ANSWERED = 0.6
_NUMBER_ANSWERED = 0.85
# A word that is commoner than its answers is answered less often, but never less than this share of the above.
_LEAST_SHARE = 0.25
_COMMONEST = 0.25
# A clue in no more sentences than this is rare.
_RARE = 50
_NEVER_COMMON = 12


class Side:
    """One document's sentences, and which of them hold each clue."""

    def __init__(self, words: list[list[Clues]]) -> None:
        self.words = words
        self.places: dict[str, list[int]] = {}
        for index, sentence in enumerate(words):
            for clue in frozenset().union(*sentence):
                self.places.setdefault(clue, []).append(index)
        self.behind = np.cumsum([0, *(len(sentence) + 1 for sentence in words)])
        """How many words come before each sentence."""


class Evidence:
    """What the words of one side say of the sentences of the other."""

    def __init__(self, own: Side, other: Side) -> None:
        self._own, self._other = own, other
        self._counts = Counter(word for sentence in own.words for word in sentence)
        self._described = cache(self._describe)

    def weights(self, band: Band, most: int, progress: Progress) -> Floats:
        """Log odds at [n - 1, cell]: of the sentence before its row against the n before its column, to `most`."""
        weights = np.zeros((most, band.size + 1), np.float32)
        behind = self._other.behind
        joined = np.arange(1, most + 1)[:, None]
        for row, sentence in enumerate(self._own.words, 1):
            if not row % 200:
                progress(row, len(self._own.words))
            if not sentence:
                continue
            first, stop = int(band.first[row]), int(band.stop[row])
            start, ends = max(first - most, 0), np.arange(first, stop)
            starts = np.maximum(ends - joined, 0)
            answers, rates, chances = zip(*map(self._described, sentence), strict=True)
            seen = np.zeros((len(sentence), stop - start + 1), np.int32)
            found = [
                word * seen.shape[1] + place - start + 1
                for word, lists in enumerate(answers)
                for places in lists
                for place in places[bisect_left(places, start) : bisect_left(places, stop)]
            ]
            seen.flat[found] = 1
            seen = seen.cumsum(axis=1)
            is_answered = seen[:, None, ends - start] > seen[:, starts - start]
            answered = np.array(chances)[:, None, None]
            by_luck = -np.expm1(-np.array(rates)[:, None, None] * (behind[ends] - behind[starts] + 1))
            odds = np.log(1 - answered + is_answered * answered / by_luck)
            weights[:, band.starts[row] : band.starts[row + 1]] = odds.sum(axis=0)
        return weights

    def landmarks(self) -> list[Point]:
        """The longest chain of pairs, in order on both sides, that share several rare words."""
        points = []
        size = len(self._other.words)
        slope = size / len(self._own.words)
        for index, sentence in enumerate(self._own.words):
            surprise: defaultdict[int, float] = defaultdict(float)
            for word in sentence:
                if rare := set[int]().union(*(places for places in self._described(word)[0] if len(places) <= _RARE)):
                    weight = math.log(size / len(rare))
                    for place in rare:
                        surprise[place] += weight
            # Too much to expect by chance among all the pairs that the two documents could form.
            if surprise and (most := max(surprise.values())) > 2 * math.log(size + _RARE):
                tied = (place for place, weight in surprise.items() if weight == most)
                points.append((index, min((abs(place - slope * index), place) for place in tied)[1]))
        return _longest_rising(points)

    def _describe(self, word: Clues) -> tuple[list[list[int]], float, float]:
        """Where a word is answered, how often for each word of the other side, and how surely in its translation."""
        limit = max(_COMMONEST * len(self._other.words), _NEVER_COMMON)
        known = [places for clue in word if (places := self._other.places.get(clue))]
        answers = [places for places in known if len(places) <= limit]
        count = sum(map(len, answers))
        chance = _NUMBER_ANSWERED if any(map(str.isdecimal, word)) else _ANSWERED
        share = 0 if known and not answers else min(1, max(count / self._counts[word], _LEAST_SHARE))
        # A short document says little of how common a word is, and most words are rare.
        return answers, (count + 0.5) / (int(self._other.behind[-1]) + 500), chance * share


def _longest_rising(points: Sequence[Point]) -> list[Point]:
    tails: list[int] = []
    lengths = []
    for _, column in points:
        length = bisect_left(tails, column)
        tails[length : length + 1] = [column]
        lengths.append(length)
    chain: list[Point] = []
    for point, length in zip(reversed(points), reversed(lengths), strict=True):
        if length == len(tails) - len(chain) - 1:
            chain.append(point)
    return chain[::-1]
