"""Tables that are drawn with rules."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from workbench.documents.pages.layout.rows import Item
from workbench.documents.pages.page import Box

_SLACK = 3.5
_NARROWEST_CELL = 6
_MOST_RULES = 400
_LEAST_FILLED = 0.2


class Slot(NamedTuple):
    items: list[Item]
    box: Box
    columns: int = 1
    continues: bool = False


class Grid(NamedTuple):
    box: Box
    edges: list[float]
    """The edges of its columns."""
    rows: list[list[Slot]]
    is_ruled: bool


def ruled_tables(rules: Sequence[Box], items: list[Item], page_height: float) -> tuple[list[Grid], list[Item]]:
    """The tables, and the words outside them."""
    level = _joined([rule for rule in rules if rule.width > rule.height])
    upright = [_turned(rule) for rule in _joined([_turned(rule) for rule in rules if rule.width <= rule.height])]
    grids = []
    if len(level) + len(upright) <= _MOST_RULES:
        for across, down in sorted(_networks(level, upright), key=lambda each: Box.around(each[0]).width):
            if grid := _grid(across, down, items, page_height):
                grids.append(grid)
                items = [item for item in items if not grid.box.holds_middle_of(item.box)]
    return grids, items


def _turned(box: Box) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)


def _joined(rules: list[Box]) -> list[Box]:
    """A border is often drawn a cell at a time."""
    heights = _distinct([rule.y for rule in rules], 1.5)
    by_height: dict[int, list[Box]] = defaultdict(list)
    for rule in sorted(rules):
        found = by_height[bisect(heights, rule.y)]
        if found and rule.left <= found[-1].right + _SLACK:
            found[-1] = Box.around((found[-1], rule))
        else:
            found.append(rule)
    return [rule for found in by_height.values() for rule in found]


def _distinct(places: list[float], least: float) -> list[float]:
    found: list[float] = []
    for place in sorted(places):
        if not found or place - found[-1] > least:
            found.append(place)
    return found


def _networks(level: list[Box], upright: list[Box]) -> Iterator[tuple[list[Box], list[Box]]]:
    """The level and upright rules of each set that touch."""

    def meet(across: Box, down: Box) -> bool:
        return (
            across.left - _SLACK < down.x < across.right + _SLACK
            and down.top - _SLACK < across.y < down.bottom + _SLACK
        )

    networks: list[tuple[set[Box], list[Box]]] = []
    for rule in upright:
        crossed, members = {each for each in level if meet(each, rule)}, [rule]
        for network in [each for each in networks if each[0] & crossed]:
            networks.remove(network)
            crossed, members = crossed | network[0], members + network[1]
        if crossed:
            networks.append((crossed, members))
    return ((sorted(crossed), members) for crossed, members in networks)


def _grid(level: list[Box], upright: list[Box], items: list[Item], page_height: float) -> Grid | None:
    """Its outer borders may be missing. A frame, a chart or a diagram is no table."""
    box = Box.around(level + upright)
    xs = _distinct([box.left, box.right, *(rule.x for rule in upright)], _NARROWEST_CELL)
    ys = _distinct([box.top, box.bottom, *(rule.y for rule in level)], _NARROWEST_CELL)
    if len(xs) < 3 or len(ys) < 2 or max(low - high for high, low in pairwise(ys)) > 0.75 * page_height:
        return None
    rows: list[list[Slot]] = []
    owners: dict[tuple[int, int], Slot] = {}
    for row, (top, bottom) in enumerate(pairwise(ys)):
        walls = [at for at, x in enumerate(xs[1:-1], 1) if _is_drawn(map(_turned, upright), (top + bottom) / 2, x)]
        rows.append([])
        for first, last in pairwise([0, *walls, len(xs) - 1]):
            cell = Box(xs[first], top, xs[last], bottom)
            above = owners.get((row - 1, first))
            is_merged = above is not None and above.box[::2] == cell[::2] and not _is_drawn(level, cell.x, top)
            rows[-1].append(Slot([], cell, last - first, is_merged))
            owners |= {(row, column): above if above and is_merged else rows[-1][-1] for column in range(first, last)}
    for item in (each for each in items if box.holds_middle_of(each.box)):
        owners[bisect(ys[1:-1], item.box.y), bisect(xs[1:-1], item.box.x)].items.append(item)
    cells = [slot for row in rows for slot in row if not slot.continues]
    filled = sum(bool(slot.items) for slot in cells)
    is_regular = 2 * len(cells) >= (len(xs) - 1) * (len(ys) - 1) * 0.6 and _has_borders(level, box)
    return Grid(box, xs, rows, True) if is_regular and filled >= max(2, _LEAST_FILLED * len(cells)) else None


def _is_drawn(level: Sequence[Box] | Iterator[Box], x: float, y: float) -> bool:
    return any(rule.left <= x <= rule.right and abs(rule.y - y) <= _NARROWEST_CELL for rule in level)


def _has_borders(level: list[Box], box: Box) -> bool:
    return any(rule.width > 0.9 * box.width for rule in level)
