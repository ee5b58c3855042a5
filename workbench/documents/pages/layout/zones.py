"""Cutting a page into columns and tables without rules, by the white channels that run down it."""

from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from workbench.documents.pages.layout.grids import Grid, Slot
from workbench.documents.pages.layout.rows import CLAUSE_NUMBER, Item, Row, is_marker, rows_of
from workbench.documents.pages.page import Box

Gap = tuple[float, float]

# In ems.
_NARROWEST_GUTTER, _NARROWEST_BETWEEN_CELLS, _WIDEST_BETWEEN_ROWS = 0.8, 1.0, 3.5
_NARROWEST_CHANNEL = 0.5
_FEWEST_ROWS, _ROWS_OF_A_COLUMN = 3, 12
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
        start, end, gutter, size = seed, seed + 1, gap, row.size
        while end < len(bands):
            size = min(size, (bands[end].row or row).size)
            if not (free := _narrowed(gutter, bands[end], _NARROWEST_GUTTER * size)):
                break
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
    if not fewer or len(more) < _FEWEST_ROWS:
        return False
    lengths = [
        sum(len(row.items) for row in side) / sum(1 + len(row.gaps(1.5)) for row in side) for side in (first, second)
    ]
    # The last column of a text may have a single line, and its spaces may be stretched.
    is_last = len(first) >= max(_ROWS_OF_A_COLUMN, 3 * len(second)) and lengths[0] >= _WORDS_OF_PROSE
    if is_last and mean(len(row.items) for row in second) >= _WORDS_OF_PROSE and lengths[1] >= 2:
        return True
    if len(fewer) < 2:
        return False
    heights = [row.y for row in more]
    level = mean(any(abs(row.y - y) < row.size / 4 for y in heights) for row in fewer)
    if min(lengths) >= _WORDS_OF_PROSE:
        return len(fewer) >= _FEWEST_ROWS or level < 1
    if all(
        sum(is_marker(row.items[0].word.text) and bool(row.items[1:]) for row in side) > 1 for side in (first, second)
    ):
        return True
    if level < 0.6:
        return len(fewer) >= _FEWEST_ROWS
    # Facing pages, verse, or a text beside its translation.
    return len(fewer) >= _ROWS_OF_A_COLUMN and min(lengths) >= 2.5


def _table(bands: list[_Band], seed: int, first: int) -> tuple[int, int, list[Zone | Grid]] | None:
    row = bands[seed].row
    if not row or not (gaps := row.gaps(_NARROWEST_BETWEEN_CELLS)):
        return None
    rows, least = [row], _NARROWEST_CHANNEL * row.size
    for band in bands[seed + 1 :]:
        left = [free for gap in gaps if (free := _narrowed(gap, band, least))]
        is_far = band.box.top - rows[-1].box.bottom > _WIDEST_BETWEEN_ROWS * row.size
        if not band.row or is_far or len(left) < len(gaps):
            break
        rows.append(band.row)
        gaps = left
    split = [at for at, each in enumerate(rows) if each.gaps(_NARROWEST_GUTTER)]
    if len(split) < (2 if max(right - left for left, right in gaps) > 3 * row.size else _FEWEST_ROWS):
        return None
    # A row of the table is further from the one above it than the lines of a cell are.
    pitch = median(rows[at].y - rows[at - 1].y for at in split[1:])
    end = split[-1] + 1
    while end < len(rows) and _continues(rows[end], rows[end - 1], gaps, pitch):
        end += 1
    grid = _grid(rows[:end], gaps, pitch)
    return None if _is_list(grid) else (seed, seed + end, [grid])


def _is_list(grid: Grid) -> bool:
    """The clauses of a contract hang from their numbers."""
    if len(grid.edges) != 3:
        return False
    firsts, seconds = (
        [item.word.text for slot in column for item in slot.items] for column in zip(*grid.rows, strict=True)
    )
    is_worded = 2 * sum(any(map(str.isalpha, text)) for text in seconds) > len(seconds)
    return is_worded and all(is_marker(text) or CLAUSE_NUMBER.fullmatch(text) for text in firsts)


def _continues(row: Row, above: Row, gaps: list[Gap], pitch: float) -> bool:
    """Whether it is a further line of some of the cells above it."""
    if row.y - above.y < min(0.9 * pitch, 1.7 * row.size):
        return True
    is_sparse = row.box.left > gaps[0][0] and len(row.gaps(1)) < max(1, len(gaps) - 1)
    return is_sparse and row.box.top - above.box.bottom < 0.7 * row.size


def _grid(rows: list[Row], gaps: list[Gap], pitch: float) -> Grid:
    """Its first row may lack some of its columns."""
    whole = Row(tuple(item for row in rows for item in row.items))
    wide = whole.gaps(_NARROWEST_GUTTER)
    gaps = sorted(wide + [gap for gap in gaps if not any(left < gap[1] and gap[0] < right for left, right in wide)])
    edges = [whole.box.left, *(sum(gap) / 2 for gap in gaps), whole.box.right]
    slots: list[list[Slot]] = []
    for above, row in zip([None, *rows], rows, strict=False):
        if not (above and _continues(row, above, gaps, pitch)):
            slots.append([Slot([], Box(left, row.box.top, right, row.box.bottom)) for left, right in pairwise(edges)])
        for item in row.items:
            slots[-1][bisect(edges[1:-1], item.box.x)].items.append(item)
    return Grid(whole.box, edges, slots, False)
