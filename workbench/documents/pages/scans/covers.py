"""What lies over the text and may hide some of it: a stamp of any shape or ink, a wafer, a sticker, a blot."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from workbench.documents.pages.page import Box, PlacedWord
from workbench.documents.pages.scans.blobs import Runs

Lines = tuple[tuple[PlacedWord, ...], ...]

_GLANCE = 1000
"""The side of the small picture that they are looked for in."""
# In ems.
_SMALLEST, _TOUCHING, _NEAR = 2.6, 0.25, 1


def large_shapes(grey: Image.Image) -> list[Box]:
    """The places of what is larger than a word and smaller than a page's frame."""
    factor = max(1, max(grey.size) // _GLANCE)
    small = np.asarray(grey.reduce(factor))
    runs = Runs.of(small < 0.7 * np.median(small[::4, ::4]))
    boxes = runs.boxes(runs.blobs())
    sides = (boxes[2:] - boxes[:2]) / max(small.shape)
    return [Box(*box) for box in (factor * boxes[:, (sides.min(0) > 1 / 40) & (sides.max(0) < 1 / 3)]).T.tolist()]


def covers(shapes: Sequence[Box], lines: Lines) -> Iterator[Box]:
    """The shapes that a line runs into. A table holds its words, and text keeps its distance from a picture."""
    for shape in shapes:
        outside = (word for line in lines for word in line if not shape.holds_middle_of(word.box))
        if any(
            min(shape.width, shape.height) > _SMALLEST * word.size and _meets(shape, word, _TOUCHING)
            for word in outside
        ):
            yield shape


def marked_under(places: Sequence[Box], lines: Lines) -> Lines:
    """The lines with the words in and beside these places uncertain. What is left of a word often reads as another."""
    return tuple(
        tuple(
            replace(word, is_uncertain=True) if any(_meets(place, word, _NEAR) for place in places) else word
            for word in line
        )
        for line in lines
    )


def _meets(place: Box, word: PlacedWord, ems: float) -> bool:
    gap = max(word.box.left - place.right, place.left - word.box.right)
    return gap < ems * word.size and abs(word.box.y - place.y) < place.height / 2 + _TOUCHING * word.size
