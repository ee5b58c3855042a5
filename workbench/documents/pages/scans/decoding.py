"""From the network's frames to the readings that a word may have, by CTC prefix search."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter

import numpy as np

from workbench.documents.pages.scans.network import ALPHABET, BLANK, Floats

Readings = dict[str, float]
"""Signs from left to right, and their probability."""

_SPACE = ALPHABET.index(" ")
_SURE_SPACE = 0.97
_LEAST = 0.002
_MOST_SIGNS, _BEAM = 4, 24
_TEMPERATURE = 1.4
"""The network is surer than it should be of a font that it has not seen."""


def spikes(frames: Floats) -> list[tuple[int, str]]:
    """The likeliest signs, each after the frame where it starts."""
    best = frames.argmax(1)
    starts = np.flatnonzero((best != np.concatenate([[0], best[:-1]])) & (best != 0))
    return [(int(frame), ALPHABET[best[frame]]) for frame in starts]


def stretches(views: Sequence[Floats]) -> Iterator[slice]:
    """The frames between the spaces that no view of a line doubts."""
    near = [1 - np.prod([np.roll(1 - view[:, _SPACE], shift) for shift in (-1, 0, 1)], 0) for view in views]
    cuts = [at for at, sign in spikes(views[0]) if sign == " " and np.mean([each[at] for each in near]) > _SURE_SPACE]
    for start, end in pairwise([0, *cuts, len(views[0])]):
        if end > start:
            yield slice(start, end)


def readings(views: Sequence[Floats]) -> Readings:
    """The mean over the views of the same frames."""
    found: Readings = defaultdict(float)
    for frames in views:
        for signs, chance in _searched(frames).items():
            found[" ".join(signs.split())] += chance / len(views)
    return found


def _searched(frames: Floats) -> Readings:
    frames = frames ** (1 / _TEMPERATURE)
    frames /= frames.sum(1, keepdims=True)
    # A path is its signs and its last frame's sign, since a sign repeats only across a blank.
    paths = {("", BLANK): 1.0}
    likely: list[list[tuple[str, float]]] = [[] for _ in frames]
    least = np.partition(frames, -_MOST_SIGNS - 1)[:, [-_MOST_SIGNS - 1]].clip(_LEAST)
    for frame, sign in zip(*np.nonzero(frames > least), strict=True):
        likely[frame].append((ALPHABET[sign], float(frames[frame, sign])))
    was_blank = False
    for choices in likely:
        is_blank = len(choices) == 1 and choices[0][0] == BLANK
        if not (is_blank and was_blank):
            longer: dict[tuple[str, str], float] = defaultdict(float)
            for (signs, last), chance in paths.items():
                for sign, share in choices:
                    longer[signs if sign in (BLANK, last) else signs + sign, sign] += chance * share
            best = sorted(longer.items(), key=itemgetter(1), reverse=True)[:_BEAM]
            paths = {path: chance for path, chance in best if chance > _LEAST * best[0][1]}
        was_blank = is_blank
    found: Readings = defaultdict(float)
    for (signs, _), chance in paths.items():
        found[signs] += chance
    return found
