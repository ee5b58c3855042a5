"""The black bars of a redacted page. Cleaning would leave their edges, which look like a table's cell."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from workbench.documents.pages.known import REDACTED
from workbench.documents.pages.page import Box, PlacedWord
from workbench.documents.pages.scans.blobs import Runs, dilated, members

_GLANCE = 1000
"""The side of the small picture that they are looked for in."""
# Of the page's longer side.
_THINNEST, _THICKEST = 1 / 120, 1 / 25


def without_bars(grey: Image.Image) -> tuple[Image.Image, list[Box]]:
    """The page with paper in their place, and where they were. A band with light text on it is no bar."""
    factor = max(1, max(grey.size) // _GLANCE)
    small = np.asarray(grey.reduce(factor))
    paper = int(np.median(small[::4, ::4]))
    runs = Runs.of(small < 0.4 * paper)
    groups = runs.blobs()
    boxes, areas = runs.boxes(groups), runs.areas(groups)
    width, height = boxes[2:] - boxes[:2]
    thickness = areas / width / max(small.shape)
    is_solid = (np.bincount(groups) < 1.2 * height) & (areas > 0.55 * width * height) & (width > 1.5 * height)
    is_inside = (boxes[:2] > 0).all(0) & (boxes[2] < small.shape[1]) & (boxes[3] < small.shape[0])
    found = np.flatnonzero(is_solid & is_inside & (thickness > _THINNEST) & (thickness < _THICKEST))
    if not found.size:
        return grey, []
    barred, parts = np.zeros(small.shape, bool), members(groups)
    for bar in found:
        barred[runs[parts[bar]].pixels()] = True
    page = grey.copy()
    page.paste(paper, mask=Image.fromarray(dilated(barred, 2, 2)).resize(grey.size))
    return page, [Box(*box) for box in (factor * boxes[:, found]).T.tolist()]


def marks(bars: Sequence[Box], words: Sequence[PlacedWord]) -> Iterator[PlacedWord]:
    """For those that stand in a line of text. Others may be part of a design."""
    for bar in bars:
        for word in words:
            gap = max(word.box.left - bar.right, bar.left - word.box.right)
            if bar.top < word.box.y < bar.bottom and gap < 1.5 * word.size:
                half = word.box.height / 2
                yield PlacedWord(REDACTED, bar._replace(top=bar.y - half, bottom=bar.y + half), word.size)
                break
