"""The tables of a Word document as plain rows, for a memory or a glossary."""

from collections.abc import Iterator

from workbench.documents.office.package import Package, W
from workbench.documents.xml import Element
from workbench.errors import UserError

_CHARACTERS = {W + "tab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "\N{NON-BREAKING HYPHEN}"}
_NOT_TEXT = {W + name for name in ("del", "moveFrom", "pPr", "drawing", "pict")}
_MOST_COLUMNS = 63
"""Word's own limit."""


def word_tables(data: bytes) -> list[list[list[str]]]:
    """The rows of each table. One that only lays out the page round others is left out."""
    tables = [table for table in Package(data, ".docx").main.root.iter(W + "tbl") if not _is_copy(table)]
    found = [[line for row in own_parts(table, "tr", "tbl") for line in _lines(row)] for table in tables]
    if not (found := [rows for rows in found if any(sum(map(bool, row)) > 1 for row in rows)]):
        raise UserError("it has no table of two columns. To pair a document with its translation, align them.")
    return found


def _is_copy(table: Element) -> bool:
    """Word stores a text box twice, the second time for older programs."""
    return next(table.iterancestors("{*}Fallback"), None) is not None


def own_parts(parent: Element, tag: str, parent_tag: str) -> Iterator[Element]:
    """Rows and cells may stand inside content controls, and those of an inner table are not the outer one's."""
    return (each for each in parent.iter(W + tag) if next(each.iterancestors(W + parent_tag)) is parent)


def _lines(row: Element) -> list[list[str]]:
    """A row whose cells hold as many paragraphs as each other is a row for each paragraph."""
    if row.find(f"{W}trPr/{W}del") is not None:
        return []
    cells: list[list[str]] = [[]] * _span(row.find(f"{W}trPr/{W}gridBefore"), 0)
    for cell in own_parts(row, "tc", "tr"):
        text = "" if cell.find(f".//{W}tbl") is not None else accepted_text(cell)
        cells.append([line.strip() for line in text.split("\n") if line.strip()])
        cells += [[]] * (_span(cell.find(f"{W}tcPr/{W}gridSpan"), 1) - 1)
    counts = {len(cell) for cell in cells if len(cell) > 1}
    if len(counts) == 1 and sum(len(cell) > 1 for cell in cells) > 1:
        return [[cell[at] if at < len(cell) else "" for cell in cells] for at in range(counts.pop())]
    return [["\n".join(cell) for cell in cells]]


def _span(element: Element | None, usual: int) -> int:
    value = "" if element is None else element.get(W + "val", "")
    return min(int(value), _MOST_COLUMNS) if value.isdecimal() and len(value) < 5 else usual


def accepted_text(holder: Element) -> str:
    """The paragraphs of a cell or a comment, as they read with every change accepted."""
    lines = (
        "".join(_characters(paragraph)) + "\n" * (paragraph.find(f"{W}pPr/{W}rPr/{W}del") is None)
        for paragraph in ([holder] if holder.tag == W + "p" else holder.iter(W + "p"))
    )
    return "".join(lines).removesuffix("\n")


def _characters(parent: Element) -> Iterator[str]:
    for element in parent:
        tag = element.tag
        if tag == W + "t":
            yield element.text or ""
        elif tag in _CHARACTERS:
            yield _CHARACTERS[tag]
        elif tag not in _NOT_TEXT:
            yield from _characters(element)
