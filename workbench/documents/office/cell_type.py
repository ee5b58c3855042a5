"""What a workbook's fonts say of a table: bold rows head others, and cells that are struck through are withdrawn."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.documents.columns.contents import cell_at
from workbench.documents.columns.sheet import Sheet
from workbench.documents.office import cells
from workbench.documents.office.package import Package, S, is_true


def with_type(package: Package, sheets: Sequence[Sheet]) -> list[Sheet]:
    bold, struck = _styles(package, "b"), _styles(package, "strike")
    typed = []
    for sheet, (_, part) in zip(sheets, cells.worksheets(package), strict=True):
        bold_rows, struck_cells = set(), set()
        for index, row in cells.rows(part) if bold or struck else ():
            # Most rows have neither, which shows without finding each cell's column.
            used = {cell.get("s", "0") for cell in row}
            if index >= len(sheet.rows) or (used.isdisjoint(bold) and used.isdisjoint(struck)):
                continue
            styles = {at: cell.get("s", "0") for at, cell in cells.cells(row) if cell_at(sheet.rows[index], at)}
            struck_cells |= {(index, at) for at, style in styles.items() if style in struck}
            if styles and bold.issuperset(styles.values()):
                bold_rows.add(index)
        typed.append(replace(sheet, bold=frozenset(bold_rows), struck=frozenset(struck_cells)))
    return typed


def _styles(package: Package, effect: str) -> set[str]:
    """The numbers of the cell formats whose font has this effect."""
    found = set()
    for part in package.main.related("styles")[:1]:
        effects = (font.find(S + effect) for font in part.root.iterfind(f"{S}fonts/{S}font"))
        fonts = {str(at) for at, each in enumerate(effects) if each is not None and is_true(each.get("val", "1"))}
        formats = part.root.iterfind(f"{S}cellXfs/{S}xf")
        found = {str(at) for at, each in enumerate(formats) if each.get("fontId") in fonts}
    return found
