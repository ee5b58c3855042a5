"""The likeliest way through a band, and how sure each of its steps is."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.aligner.band import Band, Integers, Point
from workbench.aligner.evidence import Floats


class Step(NamedTuple):
    start: Point
    end: Point
    probability: float
    score: float


class Lattice:
    """`scores[s, cell]` is that of a step of `shapes[s]` which ends there. Skipping a target sentence scores `skip`."""

    def __init__(self, band: Band, shapes: Sequence[Point], scores: Floats, skip: float) -> None:
        self._band, self._shapes, self._scores, self._skip = band, shapes, scores, skip
        self._origins = self._links(-1)
        self._best = self._sweep(self._origins, scores, skip, band.starts, np.maximum)

    def path(self) -> list[Point]:
        return [(0, 0), *(self._point(end) for _, end, _ in self._moves())]

    def steps(self, temperature: float) -> list[Step]:
        size, links = self._band.size, self._links(1)
        scores, skip = self._scores / np.float32(temperature), self._skip / temperature
        forward = self._sweep(self._origins, scores, skip, self._band.starts, np.logaddexp)
        # The same sweep from the far corner: in reverse, the cells are again in order row by row.
        for shape, ends in enumerate(links):
            scores[shape] = scores[shape, np.minimum(ends, size - 1)]
            links[shape] = np.where(ends == size, size, size - 1 - ends)
        starts = size - self._band.starts[::-1]
        backward = self._sweep(links[:, ::-1], scores[:, ::-1], skip, starts, np.logaddexp)[size - 1 :: -1]
        return [
            Step(
                self._point(start),
                self._point(end),
                min(1.0, float(np.exp(forward[start] + score / temperature + backward[end] - forward[size - 1]))),
                score,
            )
            for start, end, score in self._moves()
        ]

    def _moves(self) -> list[tuple[int, int, float]]:
        moves = []
        end = self._band.size - 1
        while end:
            totals = self._best[self._origins[:, end]] + self._scores[:, end]
            shape = totals.argmax()
            start, score = int(self._origins[shape, end]), float(self._scores[shape, end])
            if self._band.rows[end - 1] == self._band.rows[end] and self._best[end - 1] + self._skip > totals[shape]:
                start, score = end - 1, self._skip
            moves.append((start, end, score))
            end = start
        return moves[::-1]

    def _point(self, cell: int) -> Point:
        return int(self._band.rows[cell]), int(self._band.columns[cell])

    def _links(self, way: int) -> NDArray[np.int32]:
        band = self._band
        links = (band.cells(band.rows + way * down, band.columns + way * along) for down, along in self._shapes)
        return np.stack([cells.astype(np.int32) for cells in links])

    def _sweep(
        self, links: NDArray[np.int32], scores: Floats, skip: float, starts: Integers, join: np.ufunc
    ) -> NDArray[np.float64]:
        totals = np.full(self._band.size + 1, -np.inf)
        skipped = skip * np.arange(np.diff(starts).max())
        totals[: starts[1]] = skipped[: starts[1]]
        for start, stop in zip(starts[1:-1].tolist(), starts[2:].tolist(), strict=True):
            arriving = join.reduce(totals[links[:, start:stop]] + scores[:, start:stop])
            totals[start:stop] = join.accumulate(arriving - skipped[: stop - start]) + skipped[: stop - start]
        return totals
