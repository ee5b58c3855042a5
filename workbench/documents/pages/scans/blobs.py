"""Connected components of ink, held as horizontal runs of pixels."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Ints = NDArray[np.intp]
_Pixels = TypeVar("_Pixels", bound=NDArray[Any])


@dataclass(frozen=True)
class Runs:
    """In the order of a raster. Each ends before its `right`."""

    row: Ints
    left: Ints
    right: Ints

    @staticmethod
    def of(mask: Mask) -> Runs:
        padded = np.pad(mask, ((0, 0), (1, 1))).ravel()
        rows, columns = np.divmod(np.flatnonzero(padded[1:] != padded[:-1]), mask.shape[1] + 2)
        return Runs(rows[::2], columns[::2], columns[1::2])

    def __len__(self) -> int:
        return len(self.row)

    def __getitem__(self, chosen: Mask | Ints) -> Runs:
        return Runs(self.row[chosen], self.left[chosen], self.right[chosen])

    @property
    def lengths(self) -> Ints:
        return self.right - self.left

    def pixels(self) -> tuple[Ints, Ints]:
        """Their rows and their columns."""
        runs, columns = spread(self.left, self.right)
        return self.row[runs], columns

    def blobs(self) -> Ints:
        """For each run, the number of its component. Runs that meet at a corner are connected."""
        place = self.row * (pitch := int(self.right.max(initial=0)) + 2)
        first = np.searchsorted(place + self.right, place + pitch + self.left)
        return connected(
            len(self), *spread(first, np.searchsorted(place + self.left, place + pitch + self.right, "right"))
        )

    def boxes(self, groups: Ints) -> Ints:
        """The left, top, right and bottom of each group, as four rows."""
        return enclosing(np.stack([self.left, self.row, self.right, self.row + 1]), groups)

    def areas(self, groups: Ints) -> Ints:
        return np.bincount(groups, self.lengths).astype(np.intp)


def spread(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Every number of every range, after the index of its range."""
    sizes = np.maximum(ends - starts, 0)
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (starts + sizes - np.cumsum(sizes))[owners]


def connected(count: int, ones: Ints, others: Ints) -> Ints:
    """For each node of a graph with these edges, the number of its component, from 0."""
    roots = np.arange(count)
    while (apart := roots[ones] != roots[others]).any():
        ones, others = roots[ones[apart]], roots[others[apart]]
        roots[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
    numbers: Ints = (np.cumsum(roots == np.arange(count)) - 1)[roots]
    return numbers


def enclosing(boxes: Ints, groups: Ints) -> Ints:
    found = np.empty((4, groups.max(initial=-1) + 1), np.intp)
    found[:, groups] = boxes
    for side, outermost in enumerate((np.minimum, np.minimum, np.maximum, np.maximum)):
        outermost.at(found[side], groups, boxes[side])
    return found


def members(groups: Ints) -> list[Ints]:
    """The indices that are in each group."""
    return np.split(np.argsort(groups, kind="stable"), np.cumsum(np.bincount(groups))[:-1]) if len(groups) else []


def dilated(pixels: _Pixels, down: int, across: int) -> _Pixels:
    """Each pixel becomes the highest within so many rows and columns of it."""
    pixels = pixels.copy()
    for view, reach in ((pixels, down), (pixels.T, across)):
        done = 0
        while step := min(done + 1, reach - done):
            before = view.copy("K")
            np.maximum(view[step:], before[:-step], out=view[step:])
            np.maximum(view[:-step], before[step:], out=view[:-step])
            done += step
    return pixels


def weighted_quantile(values: NDArray[Any], weights: NDArray[Any], share: float) -> float:
    return float(np.quantile(values, share, weights=weights, method="inverted_cdf"))
