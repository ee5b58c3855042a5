"""The angle of a page's lines, and the way back from the straightened page to the one that is shown."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from workbench.documents.pages.page import Box
from workbench.documents.pages.scans.cleaning import ink

MOST_SKEW = 20
_SAMPLE = 30_000
_LEAST_TURN = 0.12


@dataclass(frozen=True)
class Straightened:
    picture: Image.Image
    angle: float
    """The degrees by which it was turned, anticlockwise."""
    shown_size: tuple[int, int]

    def shown(self, box: Box) -> Box:
        """Where a box of the picture was before the turn."""
        sine, cosine = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
        width, height = self.shown_size
        corners = [(x - self.picture.width / 2, y - self.picture.height / 2) for x in box[::2] for y in box[1::2]]
        across = [min(max(width / 2 + x * cosine - y * sine, 0), width) for x, y in corners]
        down = [min(max(height / 2 + x * sine + y * cosine, 0), height) for x, y in corners]
        return Box(min(across), min(down), max(across), max(down))


def straightened(page: Image.Image, angle: float) -> Straightened:
    return Straightened(page.rotate(angle, Image.Resampling.BILINEAR, expand=True, fillcolor=255), angle, page.size)


def angles(page: Image.Image) -> list[float]:
    """The four turns that may set the page upright, the likeliest first."""
    rows, columns = np.nonzero(ink(np.asarray(page)[::2, ::2]))
    if not len(rows):
        return [0]
    chosen = np.random.default_rng(0).integers(len(rows), size=_SAMPLE)
    x, y = columns[chosen].astype(np.float32), rows[chosen].astype(np.float32)
    reach = max(page.size) // 200 + 2

    def sharpness(angle: float) -> float:
        """How much the rows of ink differ from those a part of a line away."""
        levels = y * math.cos(math.radians(angle)) - x * math.sin(math.radians(angle))
        profile = np.convolve(np.bincount((levels - levels.min()).astype(np.intp)), np.ones(2))
        return float(np.square(np.convolve(profile, [1, *[0] * reach, -1])).sum())

    def best(around: float) -> float:
        angle = around
        for step, count in ((0.5, 2 * MOST_SKEW), (0.05, 10)):
            angle = max((angle + step * index for index in range(-count, count + 1)), key=sharpness)
        # A few short words have no angle to speak of.
        return angle if abs(angle - around) > _LEAST_TURN and sharpness(angle) > 1.05 * sharpness(around) else around

    level, sideways = best(0), best(90)
    turns = [level, level + 180, sideways, sideways + 180]
    return turns if 1.5 * sharpness(level) > sharpness(sideways) else turns[2:] + turns[:2]
