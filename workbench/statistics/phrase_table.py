"""The phrase table. Its rows are extracted when asked for, so it can gain and lose sentence pairs at once."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from heapq import nlargest
from math import log
from typing import NamedTuple

from workbench.statistics.corpus import Tokens
from workbench.statistics.phrase_index import LONGEST_PHRASE, Extraction, PhraseIndex

FEATURES = ("forward", "backward", "lexical forward", "lexical backward", "seen once", "phrases", "tokens")

_SAMPLE = 100
_MOST_OPTIONS = 8
_MOST_UNITS = 5
_MOST_REMEMBERED = 8_000
# A phrase seen once is not certain to have only that translation.
_UNSEEN_COUNT = 1.0


@dataclass(frozen=True, slots=True)
class Option:
    """One translation of a phrase."""

    target: Tokens
    features: tuple[float, ...]
    """The values of `FEATURES`."""
    probability: float = 0.0
    count: int = 0
    """How many units have it; an estimate, for a common phrase."""
    units: tuple[int, ...] = ()
    """A few of them, the newest first."""


class Part(NamedTuple):
    corpus: PhraseIndex
    weight: float = 1.0
    """The weight of one occurrence in it."""
    hidden: Set[int] = frozenset()
    """The units that count as absent."""


class PhraseTable:
    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        self._options: dict[Tokens, list[Option] | None] = {}

    def options(self, phrase: Tokens) -> list[Option]:
        """The phrase's translations, the likeliest first."""
        return self._looked_up(phrase) or []

    def matches(self, sentence: Tokens) -> Iterator[tuple[int, int, list[Option]]]:
        """The start, end and translations of each phrase of a sentence that has any."""
        for start in range(len(sentence)):
            for end in range(start + 1, min(start + LONGEST_PHRASE, len(sentence)) + 1):
                if (options := self._looked_up(sentence[start:end])) is None:
                    break
                if options:
                    yield start, end, options

    def _looked_up(self, phrase: Tokens) -> list[Option] | None:
        """The phrase's translations, or None if it stands nowhere, so that no longer one can."""
        try:
            return self._options[phrase]
        except KeyError:
            if len(self._options) > _MOST_REMEMBERED:
                self._options = {}
            options = self._options[phrase] = self._extracted(phrase) if 0 < len(phrase) <= LONGEST_PHRASE else None
            return options

    def _extracted(self, phrase: Tokens) -> list[Option] | None:
        merged: dict[Tokens, Extraction] = {}
        counts: dict[Tokens, float] = {}
        total = 0.0
        for index, weight, hidden in self.parts:
            extractions, looked_at, scale = index.extractions(phrase, _SAMPLE, hidden)
            total += looked_at * scale * weight
            for target, extraction in extractions.items():
                # Once in a sample may well be once in all.
                times = scale if len(extraction.units) > 1 else 1
                counts[target] = counts.get(target, 0) + len(extraction.units) * times
                extraction.count *= times * weight
                if (earlier := merged.setdefault(target, extraction)) is not extraction:
                    earlier.count += extraction.count
                    earlier.units += extraction.units
        if not total:
            return None
        best = nlargest(_MOST_OPTIONS, merged.items(), key=lambda each: log(each[1].count) + sum(each[1].lexical) / 10)
        return [self._option(target, extraction, round(counts[target]), total) for target, extraction in best]

    def _option(self, target: Tokens, extraction: Extraction, count: int, total: float) -> Option:
        uses = max(extraction.count, sum(len(index.target.find(target)) * weight for index, weight, _ in self.parts))
        forward, backward = extraction.count / (total + _UNSEEN_COUNT), extraction.count / (uses + _UNSEEN_COUNT)
        is_seen_once = float(extraction.count <= 1)
        features = log(forward), log(backward), *extraction.lexical, is_seen_once, 1.0, float(len(target))
        return Option(target, features, forward, count, tuple(nlargest(_MOST_UNITS, set(extraction.units))))
