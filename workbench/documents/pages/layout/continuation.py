"""A table that runs on to the next page."""

from workbench.documents.pages.layout.paragraphs import ENDED
from workbench.documents.pages.reading import Cell, Paragraph, Table

Cells = tuple[Cell, ...]

_MOST_DRIFT = 3


def continued(above: Table, below: Table, header: Cells) -> Table | None:
    """The two as one, if they have the same columns. A header that is repeated is left out."""
    if len(above.widths) != len(below.widths) or above.is_ruled != below.is_ruled:
        return None
    if above.is_ruled and any(abs(a - b) > _MOST_DRIFT for a, b in zip(above.widths, below.widths, strict=True)):
        return None
    rows = below.rows
    if _texts(rows[0]) == _texts(header):
        above, rows = above._replace(repeats_header=True), rows[1:]
    if above.is_ruled and rows and _is_rest_of(above.rows[-1], rows[0]):
        return above._replace(rows=(*above.rows[:-1], tuple(map(_joined, above.rows[-1], rows[0])), *rows[1:]))
    return above._replace(rows=above.rows + rows)


def _texts(row: Cells) -> list[str]:
    return [" ".join(each.text for each in cell.paragraphs) for cell in row]


def _is_rest_of(row: Cells, rest: Cells) -> bool:
    """A row that the page broke has only words left, and none in its shortest cells."""
    if [cell.columns for cell in row] != [cell.columns for cell in rest]:
        return False
    pairs = list(zip(_texts(row), _texts(rest), strict=True))
    left = [(start, end) for start, end in pairs if end]
    is_cut = all(" " in start and any(map(str.isalpha, end)) for start, end in left)
    return (
        is_cut and any(not ENDED.search(start) for start, _ in left) and any(start and not end for start, end in pairs)
    )


def _joined(cell: Cell, rest: Cell) -> Cell:
    if not rest.paragraphs or ENDED.search(cell.paragraphs[-1].text):
        return cell._replace(paragraphs=cell.paragraphs + rest.paragraphs)
    whole = _run_on(cell.paragraphs[-1], rest.paragraphs[0])
    return cell._replace(paragraphs=(*cell.paragraphs[:-1], whole, *rest.paragraphs[1:]))


def _run_on(first: Paragraph, second: Paragraph) -> Paragraph:
    shift = len(first.text) + 1
    moved = (word._replace(start=word.start + shift, end=word.end + shift) for word in second.words)
    return first._replace(text=f"{first.text} {second.text}", words=(*first.words, *moved))
