"""Seals and signatures. One as dark as the text joins its letters into one blob, which no line would take."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from workbench.documents.pages.page import Box
from workbench.documents.pages.scans.blobs import Mask, Runs, connected, dilated, enclosing, members
from workbench.documents.pages.scans.cleaning import faint_ink
from workbench.documents.pages.scans.lines import Line, find_lines
from workbench.documents.pages.scans.network import Grey

# In heights of the text:
_LOWEST, _STOUTEST, _SMALLEST_RADIUS = 3.2, 0.3, 2
_DENSEST = 0.22
_MOST_SEALS = 12
_TRIALS = 150
# Of the 126 sectors of an outline, how many lie on an ellipse: in a ring that text crosses, and in a sure seal.
_MOST_OF_A_RING, _ROUND = 55, 80
_GLANCE = 300
"""The side of the small picture in which a shape is judged."""


def find_seals(page: Grey, height: float) -> list[Box]:
    """The places of what is drawn in thin strokes, and is lines high."""
    runs = Runs.of(faint_ink(page))
    groups = runs.blobs()
    boxes, areas = runs.boxes(groups), runs.areas(groups)
    width, tall = boxes[2:] - boxes[:2]
    is_drawn = (tall > _LOWEST * height) & (width > 1.5 * height) & (np.maximum(width, tall) < max(page.shape) / 3)
    found = np.flatnonzero(is_drawn & (areas < _DENSEST * width * tall))
    found = found[np.argsort(-areas[found])][: 4 * _MOST_SEALS]
    found = found[[np.median(runs.lengths[groups == blob]) < 1.5 * _STOUTEST * height for blob in found]]
    starts, ends = boxes[:2, found], boxes[2:, found]
    meet = (np.maximum(starts[:, None], starts[..., None]) < np.minimum(ends[:, None], ends[..., None]) + height).all(0)
    places = enclosing(boxes[:, found], connected(len(found), *np.nonzero(meet)))
    return [Box(*place) for place in places.T.tolist()][:_MOST_SEALS]


def round_seals(grey: Image.Image, shapes: Sequence[Box]) -> list[Box]:
    """Those of the shapes that are rings of a seal's size, in any ink. Of two rings in one, the outer."""
    found: list[Box] = []
    for shape in sorted(shapes, key=lambda shape: -shape.width)[: 4 * _MOST_SEALS]:
        is_large = min(shape.width, shape.height) > max(grey.size) / 18
        if is_large and not any(seal.holds_middle_of(shape) for seal in found):
            small = np.asarray(grey.resize((_GLANCE, _GLANCE), Image.Resampling.BOX, shape))
            dark = small < 0.8 * np.quantile(small, 0.9)
            if dark.mean() < 2 * _DENSEST and _polar(dark, _GLANCE / 10, _ROUND):
                found.append(shape)
    return found


def lines_among(seals: Sequence[Box], page: Grey, height: float, rules: Sequence[Box]) -> list[Line]:
    """The page's lines, of which those that reach a seal are followed through it. The rest of a seal is read apart."""
    if not seals:
        return find_lines(page, height, rules)
    clear, apart = page.copy(), np.full_like(page, 255)
    for seal in seals:
        _rub_out_rings(page[_area(seal)], height)
        clear[_area(seal)] = 255
    around = find_lines(clear, height, rules)
    for seal in seals:
        area = _area(seal)
        crossed = np.zeros(page[area].shape, bool)
        for band in _bands(seal, around, height):
            crossed |= band
        clear[area], apart[area] = np.where(crossed, page[area], 255), np.where(crossed, 255, page[area])
    return find_lines(clear, height, rules) + find_lines(apart, height, rules)


def _area(seal: Box) -> tuple[slice, slice]:
    return np.s_[int(seal.top) : int(seal.bottom), int(seal.left) : int(seal.right)]


def _bands(seal: Box, lines: Sequence[Line], height: float) -> Iterator[Mask]:
    rows, columns = np.ogrid[_area(seal)]
    for line in lines:
        width, tall = line.picture.size
        if max(line.left - seal.right, seal.left - line.left - width) < 1.5 * height and width > tall:
            down = rows - line.top - line.slope * (columns - line.left)
            yield (down >= 0) & (down < tall)


def _rub_out_rings(seal: Grey, height: float) -> None:
    """Leaves the letters that cross them whole."""
    dark = faint_ink(seal)
    if (polar := _polar(dark, height)) is None:
        return
    radii, turns = polar
    # Unrolled, a ring is a rule.
    unrolled = np.zeros((radii.max() + 4, turns.max() + 1), bool)
    unrolled[radii[dark], turns[dark]] = True
    unrolled |= np.roll(unrolled, 1, 1)
    runs = Runs.of(dilated(unrolled, 1, 0))
    runs = runs[(runs.lengths * runs.row / len(unrolled) > 2 * height) & (runs.row > _SMALLEST_RADIUS * height)]
    rubbed = np.zeros_like(unrolled)
    for part in members(runs.blobs()):
        rubbed[runs[part].pixels()] = True
    across = Runs.of(np.ascontiguousarray(rubbed.T))
    is_crossed = unrolled[across.left - 1, across.row] & unrolled[across.right.clip(0, len(unrolled) - 1), across.row]
    rubbed.T[across[is_crossed].pixels()] = False
    seal[rubbed[radii, turns]] = 255


def _polar(dark: Mask, height: float, least: int = _MOST_OF_A_RING) -> tuple[np.ndarray, np.ndarray] | None:
    """Each pixel's radius and turn, in pixels, about the ellipse that most of the outline lies on. By RANSAC."""
    runs = Runs.of(dark)
    groups = runs.blobs()
    _, top, _, bottom = runs.boxes(groups)
    rows, columns = runs[(bottom - top > _LOWEST * height)[groups]].pixels()
    if not len(rows):
        return None
    scale = max(dark.shape) / 2
    points = np.stack([columns - dark.shape[1] / 2, rows - dark.shape[0] / 2], 1) / scale
    sectors = ((np.arctan2(*points.T) + math.pi) * 20).astype(np.intp)
    order = np.lexsort((-np.hypot(*points.T), sectors))
    x, y = points[order[np.unique(sectors[order], return_index=True)[1]]].T
    terms = np.stack([x * x, x * y, y * y, x, y], 1)
    trials = np.linalg.pinv(terms[np.random.default_rng(0).integers(len(x), size=(_TRIALS, 5))]).sum(2)
    fits = np.abs(trials @ terms.T - 1) < 4 / scale
    near = fits[fits.sum(1).argmax()]
    a, b, c, *shift = np.linalg.lstsq(terms[near], np.ones(near.sum()))[0]
    shape = np.array([[a, b / 2], [b / 2, c]])
    if near.sum() < least or not all(0.5 < axis < 6 for axis in np.linalg.eigvalsh(shape)):
        return None
    centre = -np.linalg.solve(shape, shift) / 2 * scale + (dark.shape[1] / 2, dark.shape[0] / 2)
    rounded = np.linalg.cholesky(shape / np.linalg.det(shape) ** 0.5)
    across, down = np.moveaxis((np.indices(dark.shape)[::-1].transpose(1, 2, 0) - centre) @ rounded, 2, 0)
    radii = np.hypot(across, down)
    return radii.round().astype(np.intp), ((np.arctan2(down, across) + math.pi) * radii.max() * 0.7).astype(np.intp)
