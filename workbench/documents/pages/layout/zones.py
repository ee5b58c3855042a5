"""Cutting a page into columns and tables without rules, by the white channels that run down it."""

from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from workbench.documents.pages.layout.grids import Grid, Slot
from workbench.documents.pages.layout.rows import Item, Row, rows_of
from workbench.documents.pages.page import Box

Gap = tuple[float, float]

# In ems.
_NARROWEST_GUTTER, _NARROWEST_BETWEEN_CELLS, _WIDEST_BETWEEN_ROWS = 0.8, 1.0, 3.5
_FEWEST_ROWS = 3
_WORDS_OF_PROSE = 4
_DEEPEST = 6


class Zone(NamedTuple):
    """Lines that are read from the top down."""

    items: list[Item]
    span: Gap
    """The left and right of its column."""
    begins_column: bool = False


class _Band(NamedTuple):
    box: Box
    row: Row | None = None
    grid: Grid | None = None


def zones(items: list[Item], grids: list[Grid], span: Gap, depth: int = 0) -> Iterator[Zone | Grid]:
    bands = [_Band(row.box, row) for row in rows_of(items)] + [_Band(grid.box, grid=grid) for grid in grids]
    bands.sort(key=lambda band: band.box.y)
    done = seed = 0
    while seed < len(bands) and depth < _DEEPEST:
        if found := _columns(bands, seed, done, depth) or _table(bands, seed, done):
            start, end, parts = found
            yield from _stacked(bands[done:start], span)
            yield from parts
            done = seed = end
        else:
            seed += 1
    yield from _stacked(bands[done:], span)


def span_of(items: list[Item]) -> Gap:
    return min(item.box.left for item in items), max(item.box.right for item in items)


def _stacked(bands: list[_Band], span: Gap) -> Iterator[Zone | Grid]:
    items: list[Item] = []
    for band in [*bands, None]:
        if band and band.row:
            items += band.row.items
            continue
        if items:
            yield Zone(items, span)
        items = []
        if band and band.grid:
            yield band.grid


def _narrowed(gap: Gap, band: _Band, least: float) -> Gap | None:
    """The widest part of a channel that a band leaves free."""
    boxes = [item.box for item in band.row.items] if band.row else [band.box]
    inside = sorted((box.left, box.right) for box in boxes if box.right > gap[0] and box.left < gap[1])
    free, edge = [], gap[0]
    for left, right in [*inside, (gap[1], gap[1])]:
        free.append((edge, left))
        edge = max(edge, right)
    widest = max(free, key=lambda each: each[1] - each[0])
    return widest if widest[1] - widest[0] >= least else None


def _columns(bands: list[_Band], seed: int, first: int, depth: int) -> tuple[int, int, list[Zone | Grid]] | None:
    row = bands[seed].row
    for gap in row.gaps(_NARROWEST_GUTTER) if row else ():
        assert row
        start, end, gutter, least = seed, seed + 1, gap, _NARROWEST_GUTTER * row.size
        while end < len(bands) and (free := _narrowed(gutter, bands[end], least)):
            gutter, end = free, end + 1
        # A heading over both columns may be short, but it stands apart or begins on the first side.
        while start > first and _narrowed(gutter, bands[start - 1], 0.9 * (gutter[1] - gutter[0])):
            start -= 1
        while start < seed and bands[start].box.right < gutter[1]:
            start += 1
        middle, within = sum(gutter) / 2, bands[start:end]
        items = [item for band in within if band.row for item in band.row.items]
        sides = [item for item in items if item.box.x < middle], [item for item in items if item.box.x >= middle]
        if not _are_columns(rows_of(sides[0]), rows_of(sides[1])):
            continue
        parts: list[Zone | Grid] = []
        for is_second, side in enumerate(sides):
            grids = [band.grid for band in within if band.grid and (band.box.x >= middle) == is_second]
            head, *rest = zones(side, grids, span_of(side), depth + 1)
            parts += [head._replace(begins_column=True) if is_second and isinstance(head, Zone) else head, *rest]
        return start, end, parts
    return None


def _are_columns(first: list[Row], second: list[Row]) -> bool:
    """Rather than those of a table, whose cells are short and level with each other."""
    fewer, more = sorted((first, second), key=len)
    if len(fewer) < 2 or len(more) < _FEWEST_ROWS:
        return False
    lengths = [
        sum(len(row.items) for row in side) / sum(1 + len(row.gaps(1.5)) for row in side) for side in (first, second)
    ]
    heights = [row.y for row in more]
    level = mean(any(abs(row.y - y) < row.size / 4 for y in heights) for row in fewer)
    if min(lengths) >= _WORDS_OF_PROSE:
        return len(fewer) >= _FEWEST_ROWS or level < 1
    if level < 0.6:
        return len(fewer) >= _FEWEST_ROWS
    # Facing pages, verse, or a text beside its translation.
    return len(fewer) >= 12 and min(lengths) >= 2.5


def _table(bands: list[_Band], seed: int, first: int) -> tuple[int, int, list[Zone | Grid]] | None:
    row = bands[seed].row
    if not row or not (gaps := row.gaps(_NARROWEST_BETWEEN_CELLS)):
        return None
    rows, least = [row], _NARROWEST_GUTTER * row.size
    for band in bands[seed + 1 :]:
        left = [free for gap in gaps if (free := _narrowed(gap, band, least))]
        is_far = band.box.top - rows[-1].box.bottom > _WIDEST_BETWEEN_ROWS * row.size
        if not band.row or is_far or len(left) < len(gaps):
            break
        rows.append(band.row)
        gaps = left
    while len(rows) > 1 and not rows[-1].gaps(_NARROWEST_GUTTER) and not _continues(rows[-1], rows[-2], gaps[0]):
        rows.pop()
    split = sum(bool(each.gaps(_NARROWEST_GUTTER)) for each in rows)
    if split < (2 if max(right - left for left, right in gaps) > 3 * row.size else _FEWEST_ROWS):
        return None
    return seed, seed + len(rows), [_grid(rows)]


def _continues(row: Row, above: Row, first_gap: Gap) -> bool:
    """A further line of some cells leaves the first column empty."""
    return row.box.left > first_gap[0] and row.box.top - above.box.bottom < 0.7 * row.size


def _grid(rows: list[Row]) -> Grid:
    """Its columns are found again from all its rows, since the first may lack some."""
    items = [item for row in rows for item in row.items]
    box = Box.around(item.box for item in items)
    gaps = Row(tuple(items)).gaps(_NARROWEST_GUTTER)
    edges = [box.left, *(sum(gap) / 2 for gap in gaps), box.right]
    slots: list[list[Slot]] = []
    for above, row in zip([None, *rows], rows, strict=False):
        if not (above and gaps and _continues(row, above, gaps[0]) and len(row.gaps(1)) < max(1, len(gaps) - 1)):
            slots.append([Slot([], Box(left, row.box.top, right, row.box.bottom)) for left, right in pairwise(edges)])
        for item in row.items:
            slots[-1][bisect(edges[1:-1], item.box.x)].items.append(item)
    return Grid(box, edges, slots, False)
