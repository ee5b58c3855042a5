"""A workbook as plain tables of text, for bilingual tables and termbases."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice

from lxml import etree

from workbench.documents.columns.sheet import Sheet
from workbench.documents.office import cells
from workbench.documents.office.cell_type import with_type
from workbench.documents.office.package import RELATIONSHIPS, SPREADSHEET, Package, Part, S, child, new_package, remove
from workbench.documents.xml import Element
from workbench.errors import UserError
from workbench.text.languages import guess_language, is_right_to_left

MAX_CELLS = 20_000_000
"""The cells of a table, with the empty ones before the last of each row."""
_MERGED_DOWN = re.compile(r"([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})")
_WIDEST_MERGED = 30
_STYLES = (
    f'<styleSheet xmlns="{SPREADSHEET}"><fonts><font><sz val="11"/><name val="Arial"/></font></fonts>'
    '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders><border/></borders><cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/></cellXfs>'
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)


def read_sheets(
    data: bytes, most_rows: int = cells.MAX_ROWS, *, fill_merged: bool = False, styled: bool = False
) -> list[Sheet]:
    """Every sheet's cells as text. A formula gives its last result, and a number its stored digits.

    `most_rows` counts the filled rows of each. With `fill_merged`, a cell that is merged downwards is on all its rows.
    With `styled`, the sheets say what is bold or struck through.
    """
    package = Package(data, ".xlsx")
    shared = cells.shared_strings(package)
    sheets = [
        Sheet(entry.get("name", ""), _texts(part, shared, most_rows), entry.get("state", "visible") != "visible")
        for entry, part in cells.worksheets(package)
    ]
    if styled:
        sheets = with_type(package, sheets)
    for sheet, (_, part) in zip(sheets, cells.worksheets(package), strict=True) if fill_merged else ():
        _fill_merged(sheet.rows, part)
    return sheets


def _fill_merged(table: list[list[str]], sheet: Part) -> None:
    """Merged cells cannot overlap, so each column needs one pass whatever a damaged file says."""
    done: dict[int, int] = {}
    merges = (
        _MERGED_DOWN.fullmatch(each.get("ref", "")) for each in sheet.root.iterfind(f"{S}mergeCells/{S}mergeCell")
    )
    for column, top, bottom in sorted((cells.column_index(at[1]), int(at[2]), int(at[3])) for at in merges if at):
        if done.get(column, 0) < top <= len(table) and column < min(len(table[top - 1]), _WIDEST_MERGED):
            done[column] = bottom
            for row in filter(None, table[top:bottom]):
                row.extend([""] * (column + 1 - len(row)))
                row[column] = row[column] or table[top - 1][column]


def _texts(sheet: Part, shared: list[Element], most_rows: int) -> list[list[str]]:
    table: list[list[str]] = []
    rows = ((index, _filled(row, shared)) for index, row in cells.rows(sheet))
    size = 0
    for index, texts in islice((row for row in rows if row[1]), most_rows):
        size += max(texts) + 1
        if size > MAX_CELLS:
            raise UserError("a sheet spreads over more than the limit of {limit:,} cells.", limit=MAX_CELLS)
        table += ([] for _ in range(index + 1 - len(table)))
        table[index] = [texts.get(column, "") for column in range(max(texts) + 1)]
    return table


def _filled(row: Element, shared: list[Element]) -> dict[int, str]:
    return {column: text for column, cell in cells.cells(row) if (text := _cell_text(cell, shared))}


def _cell_text(cell: Element, shared: list[Element]) -> str:
    string = cells.string_of(cell, shared)
    if string is not None:
        return cells.string_text(string)
    value = cells.unescaped(cell.findtext(S + "v") or "")
    return {"0": "FALSE", "1": "TRUE"}.get(value, value) if cell.get("t") == "b" else value


def with_cells(data: bytes, texts: Mapping[tuple[int, int, int], str], language: str) -> bytes:
    """The workbook with text in this language put into the cells at each (sheet, row, column), counted from 0."""
    package = Package(data, ".xlsx")
    _fill(package, {at: (text, language) for at, text in texts.items()})
    return package.saved()


def new_workbook(rows: Iterable[Sequence[str | float]], languages: Sequence[str]) -> bytes:
    """A workbook of one sheet. `languages` gives the language of each of the first columns."""
    book = (
        f'<workbook xmlns="{SPREADSHEET}" xmlns:r="{RELATIONSHIPS}">'
        '<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>'
    )
    sheet = f'<worksheet xmlns="{SPREADSHEET}"><sheetFormatPr defaultColWidth="40" defaultRowHeight="15"/><sheetData/>'
    parts = {
        "workbook.xml": ("sheet.main", book),
        "worksheets/sheet1.xml": ("worksheet", f"{sheet}</worksheet>"),
        "styles.xml": ("styles", _STYLES),
    }
    package = Package(new_package("xl", parts), ".xlsx")
    texts = {
        (0, row, column): (text, languages[column] if column < len(languages) else "")
        for row, values in enumerate(rows)
        for column, text in enumerate(values)
        if text != ""
    }
    _fill(package, texts)
    return package.saved()


def _fill(package: Package, texts: Mapping[tuple[int, int, int], tuple[str | float, str]]) -> None:
    wanted: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for sheet, row, column in texts:
        if row >= cells.MAX_ROWS:
            raise UserError("a sheet cannot hold more than {limit:,} rows.", limit=cells.MAX_ROWS)
        wanted[sheet][row].append(column)
    formats = cells.CellFormats(package)
    sheets = [part for _, part in cells.worksheets(package)]
    for sheet, columns in wanted.items():
        part = sheets[sheet]
        part.changed = True
        grid = child(part.root, S + "sheetData", ("sheetPr", "dimension", "sheetViews", "sheetFormatPr", "cols"))
        rows = _completed(grid, "row", dict(cells.rows(part)), columns, lambda row: str(row + 1))
        # Both are hints of where cells are, and some readers skip whatever lies outside them.
        remove(part.root, S + "dimension")
        for row in columns:
            rows[row].attrib.pop("spans", "")
            present = dict(cells.cells(rows[row]))
            filled = _completed(rows[row], "c", present, columns[row], partial(cells.cell_name, row))
            for column in columns[row]:
                cell, (text, language) = filled[column], texts[sheet, row, column]
                if cell.find(S + "f") is not None:
                    _forget_calculation_order(package)
                if isinstance(text, str):
                    cells.set_text(cell, text)
                    formats.fit(cell, text, is_right_to_left(language or guess_language(text)), mirrored=False)
                else:
                    etree.SubElement(cell, S + "v").text = str(text)


def _completed(
    parent: Element, tag: str, present: dict[int, Element], wanted: Iterable[int], name: Callable[[int], str]
) -> dict[int, Element]:
    """The rows of a sheet or the cells of a row, with those that were missing added in their places."""
    previous = None
    for index in sorted({*present, *wanted}):
        if index not in present:
            present[index] = etree.SubElement(parent, S + tag)
            if previous is None:
                parent.insert(0, present[index])
            else:
                previous.addnext(present[index])
        previous = present[index]
        previous.set("r", name(index))
    return present


def _forget_calculation_order(package: Package) -> None:
    """Excel calls a file damaged if this list names a cell without a formula, and makes the list anew if it is gone."""
    for part in package.main.related("calcChain"):
        package.drop(part)
