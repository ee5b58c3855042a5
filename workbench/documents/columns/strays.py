"""Rows among a table's entries that are none: the header again, the titles of sections, and totals."""

from collections.abc import Collection, Iterator, Sequence

from workbench.documents.columns.contents import Column, cell_at
from workbench.documents.columns.header import Cells

_DENSE = 0.7


def repeated_headers(cells: Cells, header: int, source: int, target: int) -> list[int]:
    """As on each printed page."""
    repeats = {(cell_at(row, source), cell_at(row, target)) for row in cells[max(0, header - 1) : header + 1]}
    repeats = (repeats | {pair[::-1] for pair in repeats}) - {("", "")}
    firsts = {first for first, _ in repeats}
    rows = enumerate(cells[header + 1 :], header + 1)
    return [
        at for at, row in rows if (cell := cell_at(row, source)) in firsts and (cell, cell_at(row, target)) in repeats
    ]


def section_titles(
    cells: Cells, first: int, sides: Collection[int], columns: Sequence[Column], bold: Collection[int]
) -> list[int]:
    """In a glossary, a row that has only the two sides and stands out: in bold or capitals, and without a number."""
    numbers = [each.index for each in columns if each.fill > _DENSE and not each.script and each.variety > 0.9]
    sources = next(each for each in columns if each.index in sides)
    has_capitals = 4 * sum(map(_is_capitals, sources.filled)) < len(sources.filled)

    def titles() -> Iterator[int]:
        for at, row in enumerate(cells[first:], first) if bold or numbers else ():
            if at not in bold and (not numbers or any(row[numbers[0] : numbers[0] + 1])):
                continue
            is_apart = not any(cells[at - 1]) and (at + 1 == len(cells) or not any(cells[at + 1]))
            is_capitals = has_capitals and any(_is_capitals(cell_at(row, side)) for side in sides)
            is_bare = not any(cell.strip() for index, cell in enumerate(row) if index not in sides)
            if is_bare and any(row) and (at in bold or is_capitals or is_apart):
                yield at

    found = list(titles())
    # Some glossaries set every term, or every preferred one, in bold.
    is_style = 3 * len(found) > len(cells) - first or any(at + 1 in bold for at in found[1:] if at - 1 in bold)
    return [] if is_style else found


def _is_capitals(cell: str) -> bool:
    """Too long for an abbreviation."""
    return cell.isupper() and len(cell) > 6
