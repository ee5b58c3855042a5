"""The strip of the grid of source and target sentences in which their alignment is looked for."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Point = tuple[int, int]
"""So many source sentences and so many target sentences are behind it."""

# Between two points the path may go anywhere, up to this far from the straight line.
_MOST_DRIFT = 60


class Band:
    """Row i holds the points (i, j) for `first[i] <= j < stop[i]`. Its cells are numbered row by row."""

    def __init__(self, first: Integers, stop: Integers) -> None:
        self.first, self.stop = first, stop
        self.starts = np.concatenate([[0], np.cumsum(stop - first)])
        self.size = int(self.starts[-1])
        self.rows = np.repeat(np.arange(len(first)), stop - first)
        self.columns = np.arange(self.size) + (first - self.starts[:-1])[self.rows]

    @classmethod
    def through(cls, points: Sequence[Point], margin: int) -> "Band":
        """The band round a path of rising points from (0, 0) to the far corner."""
        rows, columns = np.array(points).T
        every_row = np.arange(rows[-1] + 1)
        before = np.maximum(np.searchsorted(rows, every_row, "left") - 1, 0)
        after = np.minimum(np.searchsorted(rows, every_row, "right"), len(rows) - 1)
        line = np.interp(np.arange(-1, rows[-1] + 2), rows, columns, left=0).astype(np.int64)
        first = np.maximum(columns[before], line[:-2] - _MOST_DRIFT)
        last = np.minimum(columns[after], line[2:] + _MOST_DRIFT)
        first, last = first[np.maximum(every_row - margin, 0)], last[np.minimum(every_row + margin, rows[-1])]
        return cls(np.maximum(first - margin, 0), np.minimum(last + margin, columns[-1]) + 1)

    def transposed(self) -> "Band":
        columns = np.arange(self.stop[-1])
        return Band(np.searchsorted(self.stop, columns, "right"), np.searchsorted(self.first, columns, "right"))

    def cells(self, rows: Integers, columns: Integers) -> Integers:
        """The number of each point's cell, or `size` for a point outside the band."""
        known = np.clip(rows, 0, len(self.first) - 1)
        inside = (rows == known) & (self.first[known] <= columns) & (columns < self.stop[known])
        return np.where(inside, self.starts[known] + columns - self.first[known], self.size)

    def hems_in(self, points: Sequence[Point]) -> bool:
        """Whether a path runs along an edge that is not the grid's own, so that a better one may lie outside."""
        rows, columns = np.array(points).T
        low, high = columns == self.first[rows], columns == self.stop[rows] - 1
        return bool(np.any(low & (columns > 0) | high & (columns < self.stop[-1] - 1)))
