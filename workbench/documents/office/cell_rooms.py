"""The cells that cut off what does not fit: those with a filled neighbour, and wrapped ones in a fixed row."""

import re
from functools import cached_property

from workbench.documents.office import cells
from workbench.documents.office.package import Part, S, is_true
from workbench.documents.office.shapes import number
from workbench.documents.room import LEADING, Room
from workbench.documents.xml import Element, parent_of

_RANGE = re.compile(r"([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})")
_DECIMAL = re.compile(r"\d{1,6}(?:\.\d*)?")
_DIGIT, _USUAL_WIDTH, _USUAL_SIZE = 5.25, 9.14, 11
"""A column's width is counted in digits of the usual font, each so many points wide."""
_WIDEST_SPILL = 12


class SheetRooms:
    def __init__(self, sheet: Part) -> None:
        self._sheet = sheet
        self._widths: dict[int, float] = {}

    def room(self, cell: Element, column: int, box: int) -> Room | None:
        size, alignment = self._formats.get(cell.get("s", "0"), (_USUAL_SIZE, {}))
        columns, rows = self._merged.get(cell.get("r", ""), (0, 1))
        row, height = parent_of(cell), 0.0
        if rows > 1 or alignment.get("textRotation", "0") != "0" or is_true(alignment.get("shrinkToFit")):
            return None
        if is_true(alignment.get("wrapText")):
            # Excel fits no row to a merged cell.
            if not (is_true(row.get("customHeight")) or columns):
                return None
            height = _decimal(row, "ht", 0) + size / 4
        elif not columns:
            columns = _spill(cell, column, alignment.get("horizontal", "general") in ("general", "left"))
        if not columns and not height:
            return None
        width = sum(map(self._width, range(column, column + min(columns or 1, _WIDEST_SPILL * 10))))
        return Room(box, width * _DIGIT, height, size, size * LEADING).rounded() if width else None

    def refit_row(self, cell: Element) -> None:
        """Excel fits a row to its wrapped text on opening only if the file gives it no height."""
        row = parent_of(cell)
        is_wrapped = is_true(self._formats.get(cell.get("s", "0"), (0, {}))[1].get("wrapText"))
        if is_wrapped and not is_true(row.get("customHeight")) and cell.get("r") not in self._merged:
            row.attrib.pop("ht", "")

    def _width(self, column: int) -> float:
        if column not in self._widths:
            usual = _decimal(self._sheet.root.find(S + "sheetFormatPr"), "defaultColWidth", _USUAL_WIDTH)
            columns = self._sheet.root.iterfind(f"{S}cols/{S}col")
            own = next((each for each in columns if number(each, "min") <= column + 1 <= number(each, "max")), None)
            self._widths[column] = _decimal(own, "width", usual)
        return self._widths[column]

    @cached_property
    def _merged(self) -> dict[str, tuple[int, int]]:
        """The columns and the rows of each merged cell."""
        ranges = (_RANGE.fullmatch(each.get("ref", "")) for each in self._sheet.root.iterfind(f"{S}mergeCells/*"))
        return {
            at[1] + at[2]: (cells.column_index(at[3]) - cells.column_index(at[1]) + 1, int(at[4]) - int(at[2]) + 1)
            for at in ranges
            if at
        }

    @cached_property
    def _formats(self) -> dict[str, tuple[float, dict[str, str]]]:
        """The size and the alignment of each."""
        found = {}
        for part in self._sheet.package.main.related("styles"):
            sizes = dict(
                enumerate(_decimal(font.find(S + "sz"), "val", 0) for font in part.root.iterfind(f"{S}fonts/*"))
            )
            for at, each in enumerate(part.root.iterfind(f"{S}cellXfs/{S}xf")):
                alignment = {name: value for own in each.iterfind(S + "alignment") for name, value in own.items()}
                found[str(at)] = sizes.get(number(each, "fontId")) or _USUAL_SIZE, alignment
        return found


def _spill(cell: Element, column: int, is_from_start: bool) -> int:
    """Over how many columns an unwrapped text may run before it meets another, or 0 if it meets none."""
    for following in cell.itersiblings(S + "c"):
        name = following.get("r", "").rstrip("0123456789")
        distance = cells.column_index(name) - column if name else 1
        if len(following) or distance > _WIDEST_SPILL:
            return distance if 0 < distance <= (_WIDEST_SPILL if is_from_start else 1) else 0
    return 0


def _decimal(element: Element | None, attribute: str, default: float) -> float:
    value = "" if element is None else element.get(attribute, "")
    return float(value) if _DECIMAL.fullmatch(value) else default
