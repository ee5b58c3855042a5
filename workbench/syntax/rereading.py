"""Ranking a word's readings again with what the parser makes of its sentence: its case, state, mood and voice."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from workbench.morphology.entries import Features
from workbench.morphology.reading import AnalysedWord
from workbench.morphology.vowels import has_vowels
from workbench.syntax.tags import TAG_VALUES, tags_of

WEIGHTS = {"kind": 0.5, "vox": 1.0, "per": 0.5, "cas": 1.0, "stt": 1.0, "mod": 1.0, "ranker": 0.1}
"""The weight of each tag's log probability, and of the ranker's among the endings of one stem."""
_ENDINGS = ("cas", "stt", "mod")
_NO_ENDING = -6.0
_CONTRADICTED = -50.0
_LEAST = 1e-30


class _Columns(NamedTuple):
    """Where a reading's values stand among `TAG_VALUES`."""

    of_stem: tuple[tuple[int, float], ...]
    of_ending: tuple[tuple[int, float], ...]
    is_open: bool
    rest: Features


def reread(word: AnalysedWord, tags: Sequence[float], *, keeps_stem: bool = False) -> AnalysedWord:
    """`tags` has a log probability for each of `TAG_VALUES`. Typed vowels are never overruled."""
    if word.is_pinned or len(word.readings) == 1 or word.best.is_dialect:
        return word
    groups: defaultdict[tuple[int, Features], list[tuple[int, _Columns]]] = defaultdict(list)
    for place, reading in enumerate(word.readings):
        columns = _columns(reading.features)
        groups[id(reading.stem), columns.rest].append((place, columns))
    ruled_out = _ruled_out(word)
    scores = [0.0] * len(word.readings)
    for members in groups.values():
        whole = sum(word.scores[place] for place, _ in members) + _LEAST
        shares = [
            math.exp(
                WEIGHTS["ranker"] * math.log(word.scores[place] / whole + _LEAST)
                + sum([weight * tags[column] for column, weight in columns.of_ending])
                + _NO_ENDING * columns.is_open
                + ruled_out(place)
            )
            for place, columns in members
        ]
        if not keeps_stem:
            gain = sum([weight * tags[column] for column, weight in members[0][1].of_stem])
            whole *= math.exp(gain + max(ruled_out(place) for place, _ in members))
        total = sum(shares) or 1
        for (place, _), share in zip(members, shares, strict=True):
            scores[place] = whole * share / total
    # The ranker leaves a share for the chance that no reading is right.
    order, total = sorted(range(len(scores)), key=lambda place: -scores[place]), sum(scores) / sum(word.scores)
    return replace(
        word,
        readings=tuple(word.readings[place] for place in order),
        scores=tuple(scores[place] / total for place in order),
    )


def _ruled_out(word: AnalysedWord) -> Callable[[int], float]:
    if not has_vowels(word.text):
        return lambda _: 0
    faults = [reading.typed_disagreement for reading in word.readings]
    return lambda place: _CONTRADICTED * (faults[place] > faults[0] + 0.1)


@cache
def _columns(features: Features) -> _Columns:
    tags: Mapping[str, str] = tags_of(features)
    of_stem, of_ending = (
        tuple((TAG_VALUES.index(pair), WEIGHTS[pair[0]]) for pair in tags.items() if (pair[0] in _ENDINGS) == is_ending)
        for is_ending in (False, True)
    )
    return _Columns(of_stem, of_ending, not of_ending, features._replace(**dict.fromkeys(_ENDINGS, "")))
