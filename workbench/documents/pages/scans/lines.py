"""The lines of text on a straightened page. One ends at a wide gap or a rule, so each column and cell has its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from workbench.documents.pages.page import Box
from workbench.documents.pages.scans.blobs import (
    Ints,
    Mask,
    Runs,
    connected,
    dilated,
    members,
    spread,
    weighted_quantile,
)
from workbench.documents.pages.scans.cleaning import ink
from workbench.documents.pages.scans.network import Grey

MOST_BLOBS, MOST_LINES = 15_000, 1500
"""A dense page has half as many. Beyond them the smallest are taken for the grain of a picture."""
# In heights of the page's text:
_MARK, _TALLEST = 0.42, 7
_WIDEST_GAP = 1.6


@dataclass(frozen=True)
class Line:
    picture: Image.Image
    """Level, cut close, and without the ink of its neighbours."""
    left: int
    top: float
    """At its left end."""
    slope: float
    letter_height: float
    stroke: float
    """The thickness of its strokes."""

    def box(self, start: float, end: float) -> Box:
        """The place on the page of the part between two of its columns."""
        top = self.top + self.slope * (start + end) / 2
        return Box(self.left + start, top, self.left + end, top + self.picture.height)


def text_height(page: Grey) -> float:
    """The height of a tall letter in most of the text, or 0 if the page is blank."""
    runs = Runs.of(ink(page))
    groups = runs.blobs()
    left, top, right, bottom = runs.boxes(groups)
    width, height = right - left, bottom - top
    is_letter = (height > 6) & (width < 8 * height) & (height < max(page.shape) / 6) & (runs.areas(groups) > 20)
    return weighted_quantile(height[is_letter], height[is_letter], 0.6) if is_letter.any() else 0


def find_lines(page: Grey, height: float, rules: Sequence[Box]) -> list[Line]:
    runs = _letters(Runs.of(ink(page)), height)
    blobs = runs.blobs()
    walls = np.array([rule for rule in rules if rule.height > rule.width]).reshape(-1, 4).T
    runs = _longest(runs, _chained(runs.boxes(blobs), height, walls, 0.3)[blobs], height)
    groups = blobs = runs.blobs()
    # Letters make pieces of lines. With their dots, zeros and stops, the pieces reach each other.
    for likeness in (0.3, 0.55, 0.55):
        groups, count = _chained(runs.boxes(groups), height, walls, likeness)[groups], 0
        for part in members(groups):
            for piece in _unstacked(runs[part], blobs[part], height):
                groups[part[piece]], count = count, count + 1
        groups = _with_marks(runs, groups, height, walls)[groups]
    boxes, parts = runs.boxes(groups), members(groups)
    is_line = boxes[3] - boxes[1] >= _MARK * height
    wanted = [*np.flatnonzero(is_line), *_lone_zeros(boxes, is_line, height, walls)]
    return [_cut_out(page, runs[parts[line]], blobs[parts[line]], height) for line in wanted]


def _lone_zeros(boxes: Ints, is_line: Mask, height: float, walls: Ints) -> Iterator[int]:
    """The Arabic zero is a dot. One counts if it is alone in a table's cell, and level with the text of the row."""
    width, tall = boxes[2:] - boxes[:2]
    lines, is_dot = boxes[:, is_line], np.minimum(width, tall) > 0.16 * height
    for dot in np.flatnonzero(is_dot & ~is_line) if walls.size else ():
        row = lines[:, np.abs(lines[1] + lines[3] - boxes[1, dot] - boxes[3, dot]) < 0.8 * height]
        if row.size and _is_walled(row, boxes[:, [dot]], walls).all():
            yield int(dot)


def _letters(runs: Runs, height: float) -> Runs:
    """Without specks, frames and pictures."""
    groups = runs.blobs()
    (left, top, right, bottom), areas = runs.boxes(groups), runs.areas(groups)
    is_hollow = (bottom - top > 2.5 * height) & (areas < 0.06 * (bottom - top) * (right - left))
    least = max((height / 13) ** 2, np.sort(areas)[-MOST_BLOBS] if len(areas) > MOST_BLOBS else 0)
    return runs[((areas > least) & (bottom - top < _TALLEST * height) & ~is_hollow)[groups]]


def _longest(runs: Runs, groups: Ints, height: float) -> Runs:
    """Without the shortest pieces of lines, if there are too many."""
    left, top, right, bottom = runs.boxes(groups)
    pieces = np.flatnonzero(bottom - top >= _MARK * height)
    return runs[~np.isin(groups, pieces[np.argsort((left - right)[pieces])[MOST_LINES:]])]


def _chained(boxes: Ints, height: float, walls: Ints, likeness: float) -> Ints:
    """Groups the boxes that stand side by side, if the lower has that share of the other's height."""
    left, top, right, bottom = boxes
    order, heights = np.argsort(top), bottom - top
    ones, others = spread(np.arange(len(order)) + 1, np.searchsorted(top[order], bottom[order]))
    ones, others = order[ones], order[others]
    gap = np.maximum(left[ones], left[others]) - np.minimum(right[ones], right[others])
    low, high = np.minimum(heights[ones], heights[others]), np.maximum(heights[ones], heights[others])
    shared = np.minimum(bottom[ones], bottom[others]) - top[others]
    are_letters = (low >= _MARK * height) & (gap < _WIDEST_GAP * np.minimum(high, np.maximum(low, height)))
    are_dots = (high < _MARK * height) & (gap < 0.6 * height)
    # In a short label, tall letters may stand beside only ones that hang under the line.
    both = np.maximum(bottom[ones], bottom[others]) - top[ones]
    are_close = are_letters & (-0.1 * height < gap) & (gap < 0.5 * height) & (both < 1.7 * height)
    are_close &= (likeness > 0.5) & (np.maximum((right - left)[ones], (right - left)[others]) < 4 * height)
    near = (are_letters | are_dots) & (shared > np.where(are_close, 0.3, 0.55) * low) & (low > likeness * high)
    ones, others = ones[near], others[near]
    free = ~_is_walled(boxes[:, ones], boxes[:, others], walls)
    return connected(len(order), ones[free], others[free])


def _is_walled(ones: Ints, others: Ints, walls: Ints) -> Mask:
    one, other, level = (ones[0] + ones[2]) / 2, (others[0] + others[2]) / 2, (ones[1] + ones[3]) / 2
    walled = np.zeros(len(one), bool)
    for left, top, right, bottom in walls.T:
        walled |= ((one < (left + right) / 2) != (other < (left + right) / 2)) & (top < level) & (level < bottom)
    return walled


def _unstacked(runs: Runs, blobs: Ints, height: float) -> Iterator[Ints]:
    """Cuts apart lines that touch. A letter is cut only where it is joined to one of the other line."""
    if runs.row[-1] - runs.row[0] > 2 * height:
        blobs = np.unique(blobs, return_inverse=True)[1]
        level = Runs(runs.row - (_slope(runs) * runs.left).astype(np.intp), runs.left, runs.right)
        left, top, right, bottom = level.boxes(blobs)
        size = max(height, weighted_quantile(bottom - top, right - left, 0.4))
        # The last line of a paragraph may be too short to show beside the whole of the line above.
        baseline = top.min() + np.bincount(level.row - top.min(), runs.lengths).argmax()
        far = runs[(level.row > baseline + size) | (level.row < baseline - 1.5 * size)]
        beside = np.isin(runs.left // round(size), far.left // round(size))
        if cut := _valley(level, size) or (beside.any() and _valley(level[beside], size)):
            is_joined = np.minimum(cut - top, bottom - cut) > 0.35 * size
            is_above = np.where(is_joined[blobs], level.row < cut, (top + bottom < 2 * cut)[blobs])
            is_letter = (bottom - top > 0.55 * size)[blobs]
            if (is_letter & is_above).any() and (is_letter & ~is_above).any():
                for half in map(np.flatnonzero, (is_above, ~is_above)):
                    yield from (half[piece] for piece in _unstacked(runs[half], blobs[half], height))
                return
    yield np.arange(len(runs))


def _valley(runs: Runs, size: float) -> int | None:
    """A row with much less ink than a row above it and a row below, which are a line apart."""
    reach, first = round(0.3 * size), int(runs.row.min())
    profile = np.convolve(np.bincount(runs.row - first, runs.lengths), np.hanning(2 * reach + 3))
    peaks = np.minimum(np.maximum.accumulate(profile), np.maximum.accumulate(profile[::-1])[::-1])
    depth = np.where(peaks > 0.12 * profile.max(), profile / peaks.clip(1e-9), 1)
    edge = reach + round(0.75 * size)
    depth[:edge] = depth[-edge:] = 1
    row = int(depth.argmin())
    is_deep = depth[row] < 0.55 and row + profile[row:].argmax() - profile[:row].argmax() > 0.95 * size
    return first + row - reach - 1 if is_deep else None


def _with_marks(runs: Runs, groups: Ints, height: float, walls: Ints) -> Ints:
    """Groups each dot, vowel and stop with the nearest line."""
    boxes = runs.boxes(groups)
    left, top, right, bottom = boxes
    x, y, widths, heights = (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
    hosts, nearest, parts = np.arange(len(x)), np.full(len(x), np.inf), members(groups)
    is_line = (heights > 0.8 * height) & (widths > 3.5 * heights)
    for line in np.flatnonzero(heights >= _MARK * height):
        slope = _slope(runs[parts[line]])
        tall = max(heights[line] - abs(slope) * widths[line], height)
        rise = np.abs(y - y[line] - slope * (x - x[line]))
        gap = (np.maximum(left, left[line]) - np.minimum(right, right[line])).clip(0)
        is_small = (heights < 0.5 * tall) & (heights < heights[line]) & ((widths < 2 * tall) | (rise < 0.4 * tall))
        is_within = (gap == 0) & (rise < 0.45 * tall) & (widths < widths[line]) & (heights < tall)
        is_near = (rise < np.where(gap > 0.2 * tall, 0.5, 0.8) * tall) & (gap < 0.9 * tall)
        distance = (rise + gap) / tall**0.5 - widths[line].clip(0, 3 * tall) / tall
        marks = np.flatnonzero(((is_small & is_near) | is_within) & (distance < nearest) & ~is_line)
        marks = marks[~_is_walled(boxes[:, marks], boxes[:, [line]], walls)]
        hosts[marks], nearest[marks] = line, distance[marks]
    return connected(len(x), np.arange(len(x)), hosts)


def _slope(runs: Runs) -> float:
    """The slope of a long line, which on a photograph or near a book's spine is not that of the page."""
    width, height = runs.right.max() - runs.left.min(), runs.row[-1] - runs.row[0] + 1
    if width < 6 * height:
        return 0
    slopes = np.array([0, *np.linspace(-0.7, 0.7, 14)]) * height / width
    levels = runs.row - slopes[:, None] * (runs.left + runs.right) / 2
    sharpness = [
        np.square(np.bincount((each - each.min()).astype(np.intp) // 2, runs.lengths)).sum() for each in levels
    ]
    return float(slopes[np.argmax(sharpness)]) if max(sharpness) > 1.04 * sharpness[0] else 0


def _cut_out(page: Grey, runs: Runs, blobs: Ints, height: float) -> Line:
    left, top, right, bottom = runs.boxes(np.zeros(len(runs), np.intp))[:, 0]
    left, top = max(0, left - 2), max(0, top - 2)
    area = page[top : bottom + 2, left : right + 2]
    own, (rows, columns) = np.zeros(area.shape, bool), runs.pixels()
    own[rows - top, columns - left] = True
    picture = Image.fromarray(np.where(dilated(own, 2, 2), area, np.uint8(255)))
    slope = _slope(runs)
    levels = rows - top - slope * (columns - left)
    # A few small letters are not blown up to the height of a line.
    spare = max(0.0, height * 1.1 - float(np.ptp(levels))) / 2
    start, end = float(levels.min()) - spare, float(levels.max()) + 1 + spare
    matrix, size = (1, 0, 0, slope, 1, round(start)), (picture.width, round(end - start))
    picture = picture.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor=255)
    _, tops, _, bottoms = runs.boxes(np.unique(blobs, return_inverse=True)[1])
    outline = 2 * len(runs) + np.count_nonzero(own[1:] != own[:-1])
    letters = weighted_quantile(bottoms - tops, bottoms - tops, 0.7)
    return Line(picture, int(left), top + start, slope, letters, float(2 * len(rows) / outline))
