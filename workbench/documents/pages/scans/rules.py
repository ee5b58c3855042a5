"""The straight strokes on a straightened page: a table's borders, underlines and frames."""

import numpy as np

from workbench.documents.pages.page import Box
from workbench.documents.pages.scans.blobs import Mask, Runs, connected, dilated, members
from workbench.documents.pages.scans.cleaning import faint_ink, ink
from workbench.documents.pages.scans.network import Grey

# In heights of the text. A drawn-out letter is shorter than the first, and a heading's alef stouter than the last.
_SHORTEST_ACROSS, _SHORTEST_DOWN = 4.5, 1.8
_LONGEST_WORD = 8
_SLENDER = 22
_FEWEST_DASHES, _MOST_DASHES = 8, 1500


def take_rules(page: Grey, text_height: float) -> list[Box]:
    """Finds the rules, and rubs them out of `page`."""
    marked = faint_ink(page)
    across = [
        stroke
        for stroke in _strokes(marked, _SHORTEST_ACROSS * text_height, text_height)
        if _is_slender(stroke) and (np.ptp(_box(stroke)[::2]) > _LONGEST_WORD * text_height or _is_bare(marked, stroke))
    ]
    down = _strokes(np.ascontiguousarray(marked.T), _SHORTEST_DOWN * text_height, text_height)
    level = list(map(_box, across))
    upright, reach = [], text_height / 4
    for stroke in across:
        _rub_out(page, stroke)
    for stroke in down:
        top, left, bottom, right = _box(stroke)
        met = [rule for rule in level if rule.left - reach < right and left < rule.right + reach]
        held = sum(any(rule.top - reach < end < rule.bottom + reach for rule in met) for end in (top, bottom))
        # The side of a round seal is straight for a line or two.
        if held == 2 or (_is_slender(stroke) and bottom - top > (2.7 if held else 6) * text_height):
            _rub_out(page.T, stroke)
            upright.append(Box(left, top, right, bottom))
    return list(map(_centre_line, level + upright + _take_dashes(page)))


def _centre_line(rule: Box) -> Box:
    """On a photograph, rules lean."""
    if rule.width > rule.height:
        return rule._replace(top=rule.y - 1, bottom=rule.y + 1)
    return rule._replace(left=rule.x - 1, right=rule.x + 1)


def _take_dashes(page: Grey) -> list[Box]:
    runs = Runs.of(ink(page))
    groups = runs.blobs()
    boxes = runs.boxes(groups)
    is_solid = runs.areas(groups) > 0.85 * (boxes[2:] - boxes[:2]).prod(0)
    found = []
    for start, side, end, other_side in (boxes, boxes[[1, 0, 3, 2]]):
        length, thickness = end - start, other_side - side
        dashes = np.flatnonzero(is_solid & (length > 1.7 * thickness))[:_MOST_DASHES]
        gap = start[dashes, None] - end[dashes]
        # The alefs that open a list's items are slender too, but further apart.
        widest = length[dashes] * np.where(length[dashes] < 4.5 * thickness[dashes], 1.2, 0.45)
        follows = (gap > 0) & (gap < widest) & (np.abs(side[dashes, None] - side[dashes]) < 3)
        for chain in members(connected(len(dashes), *np.nonzero(follows))):
            if len(chain) >= _FEWEST_DASHES:
                own = boxes[:, dashes[chain]]
                found.append(Box(*own[:2].min(1).tolist(), *own[2:].max(1).tolist()))
                for left, top, right, bottom in own.T:
                    page[top:bottom, left:right] = 255
    return found


def _strokes(marked: Mask, shortest: float, thickest: float) -> list[Runs]:
    # Thickened, since a thin rule that is not quite level steps from row to row.
    runs = Runs.of(dilated(marked, 1, 0))
    runs = runs[runs.lengths > shortest]
    strokes = [runs[part] for part in members(runs.blobs())]
    return [stroke for stroke in strokes if _thickness(stroke) < thickest]


def _is_bare(marked: Mask, stroke: Runs) -> bool:
    """Whether little stands on it, as teeth do on the baseline of an Arabic word."""
    rows, columns = stroke.pixels()
    left, _, right, bottom = map(int, _box(stroke))
    above = np.full(right - left, bottom)
    np.minimum.at(above, columns - left, rows)
    return bool(marked[(above - 2).clip(0), np.arange(left, right)].mean() < 0.08)


def _box(stroke: Runs) -> Box:
    return Box(int(stroke.left.min()), int(stroke.row[0]), int(stroke.right.max()), int(stroke.row[-1]) + 1)


def _thickness(stroke: Runs) -> float:
    return max(1, float(stroke.lengths.sum() / (stroke.right.max() - stroke.left.min())) - 2)


def _is_slender(stroke: Runs) -> bool:
    return bool(stroke.right.max() - stroke.left.min() > _SLENDER * _thickness(stroke))


def _rub_out(page: Grey, stroke: Runs) -> None:
    """Leaves the letters that cross it whole."""
    rows, columns = stroke.pixels()
    left, top, right, bottom = map(int, _box(stroke))
    above, below = np.full(right - left, bottom - 1), np.full(right - left, top)
    np.minimum.at(above, columns - left, rows)
    np.maximum.at(below, columns - left, rows)
    along = np.arange(left, right)
    crossed = ink(page[(above - 1).clip(0), along]) & ink(page[(below + 1).clip(0, len(page) - 1), along])
    bare = ~crossed[columns - left]
    page[rows[bare], columns[bare]] = 255
