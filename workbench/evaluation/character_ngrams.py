"""chrF's counts as sacrebleu has them, for many segments at once and so several times as fast."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_ORDERS = 6
_CODE_POINTS = 0x110000


def match_counts(outputs: Sequence[str], references: Sequence[str]) -> NDArray[np.float64]:
    """For each segment, and each order in turn: the output's n-grams, the reference's, and those that they share."""
    size, lines = len(outputs), ["".join(line.split()) for line in (*outputs, *references)]
    letters = np.frombuffer("".join(lines).encode("utf-32-le", "surrogatepass"), np.uint32)
    lengths = np.array(list(map(len, lines)))
    line_of = np.repeat(np.arange(2 * size), lengths)
    ends = np.cumsum(lengths)[line_of]
    # An n-gram is named by its segment and its letters: the name of all but its last letter, and then that letter.
    starts, names = np.arange(len(letters)), line_of % size
    columns = []
    for order in range(_ORDERS):
        fits = starts + order < ends[starts]
        starts = starts[fits]
        distinct, names = np.unique(names[fits] * _CODE_POINTS + letters[starts + order], return_inverse=True)
        segments = np.zeros(len(distinct), np.int64)
        segments[names] = line_of[starts] % size
        in_output = line_of[starts] < size
        ours, theirs = (np.bincount(names[side], minlength=len(distinct)) for side in (in_output, ~in_output))
        made, wanted, shared = (np.bincount(segments, each, size) for each in (ours, theirs, np.minimum(ours, theirs)))
        columns += [made * (wanted > 0), wanted, shared]
    return np.array(columns, np.float64).T
