"""Making room for the cells that would cut off their translations: wider columns, wrapped text and taller rows."""

import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import cached_property
from math import ceil
from typing import NamedTuple

from workbench.documents.office import cells
from workbench.documents.office.package import Part, S, child, is_true
from workbench.documents.office.shapes import number
from workbench.documents.xml import Element, parent_of
from workbench.text.widths import BOLD, line_count, line_width, widest_word, word_width

_RANGE = re.compile(r"([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})")
_DECIMAL = re.compile(r"\d{1,6}(?:\.\d*)?")
_DIGIT = 5.25
"""A column's width is counted in digits of the usual font, each so many points wide. Lengths here are in points."""
_USUAL_WIDTH, _USUAL_HEIGHT, _USUAL_SIZE = 9.14, 15, 11
_PADDING, _INDENT, _LEADING = 4, 9, 1.36
_WIDE, _SLIGHT = 40 * _DIGIT, 1.15
"""A column grows to this width, or by this factor, before its text is wrapped."""
_WIDEST, _TALLEST = 255 * _DIGIT, 409
"""Excel's own limits."""
_MOST_SPANNED = 120


class _Format(NamedTuple):
    size: float
    em: float
    """The size, allowing for bold."""
    alignment: Mapping[str, str]

    @property
    def wraps(self) -> bool:
        return is_true(self.alignment.get("wrapText")) or self.side in ("justify", "distributed")

    @property
    def side(self) -> str:
        return self.alignment.get("horizontal", "general")

    @property
    def is_measured(self) -> bool:
        is_turned = self.alignment.get("textRotation", "0") != "0"
        return not (is_turned or is_true(self.alignment.get("shrinkToFit")) or self.side == "fill")

    @property
    def margins(self) -> float:
        indent = self.alignment.get("indent", "")
        return _PADDING + _INDENT * (float(indent) if _DECIMAL.fullmatch(indent) else 0)


class SheetFitting:
    """For a sheet that already runs in its translation's direction."""

    def __init__(self, sheet: Part, formats: cells.CellFormats, right_to_left: bool) -> None:
        self._sheet, self._cell_formats = sheet, formats
        self._end = "left" if right_to_left else "right"
        self._widths: dict[int, float] = {}

    def fit(self, texts: Iterable[tuple[Element, int, str]]) -> None:
        """Each is a cell, its column and its text. Rows are fitted last, when every column has its width."""
        wrapped = []
        for cell, column, text in texts:
            own = self._formats.get(cell.get("s", "0"))
            if own and own.is_measured and self._width(column) and self._fit_across(cell, column, text, own):
                wrapped.append((cell, column, text, own))
        for each in wrapped:
            self._fit_down(*each)

    def _fit_across(self, cell: Element, column: int, text: str, own: _Format) -> bool:
        """Whether the cell is wrapped in the end."""
        inside = self._inside(cell, column)
        if not own.wraps:
            need = line_width(text) * own.em + own.margins
            if need <= inside or (lack := need - inside - self._spill(cell, column, own.side)) <= 0:
                return False
            if self._width(column) + lack <= max(_WIDE, self._width(column) * _SLIGHT):
                self._widen(column, lack)
                return False
            self._cell_formats.wrap(cell)
            self._widen(column, _WIDE - inside)
        word = min(word_width(widest_word(text)) * own.em + own.margins, _WIDE)
        self._widen(column, word - self._inside(cell, column))
        return True

    def _fit_down(self, cell: Element, column: int, text: str, own: _Format) -> None:
        def height() -> float:
            return line_count(text, (self._inside(cell, column) - own.margins) / own.em) * own.size * _LEADING

        row, (columns, down) = parent_of(cell), self._merged.get(cell.get("r", ""), (0, 1))
        while height() > _TALLEST * down and self._width(column) < _WIDEST:
            self._widen(column, self._width(column) / 4)
        # Excel fits a row to its text on opening if the file gives it no height, but never to a merged cell.
        if not columns and not is_true(row.get("customHeight")) and row not in self._rows_with_merged:
            row.attrib.pop("ht", "")
            return
        rows = [row, *(self._rows.get(number(row, "r") - 1 + at) for at in range(1, down))]
        lack = height() - sum(_decimal(each, "ht", self._usual_height) for each in rows)
        shown = [each for each in rows if each is not None and _decimal(each, "ht", 1)]
        # The line below a row's last may be cut a little unseen.
        for each in shown if lack > own.size / 4 else ():
            taller = min(_decimal(each, "ht", self._usual_height) + lack / len(shown), _TALLEST)
            each.attrib.update({"ht": str(ceil(taller)), "customHeight": "1"})

    def _inside(self, cell: Element, column: int) -> float:
        return sum(map(self._width, range(column, column + self._merged.get(cell.get("r", ""), (1, 1))[0])))

    def _spill(self, cell: Element, column: int, side: str) -> float:
        """How far an unwrapped text may run over empty neighbours. A centred one needs as much on each side."""
        if cell.get("r") in self._merged:
            return 0
        if side == "center":
            return 2 * min(self._free(cell, column, step) for step in (-1, 1))
        return self._free(cell, column, -1 if side == self._end else 1)

    def _free(self, cell: Element, column: int, step: int) -> float:
        end = min(max(column + step * _MOST_SPANNED, -1), cells.MAX_COLUMNS)
        for apart, other in enumerate(cell.itersiblings(S + "c", preceding=step < 0), 1):
            if len(other) or other.get("r") in self._merged:
                name = other.get("r", "").rstrip("0123456789")
                end = cells.column_index(name) if name else column + step * apart
                break
        return sum(map(self._width, range(column + step, end, step)[:_MOST_SPANNED]))

    def _width(self, column: int) -> float:
        if column not in self._widths:
            usual = _decimal(self._sheet.root.find(S + "sheetFormatPr"), "defaultColWidth", _USUAL_WIDTH)
            own = self._entry(column)
            is_hidden = own is not None and is_true(own.get("hidden"))
            self._widths[column] = 0 if is_hidden else _decimal(own, "width", usual) * _DIGIT
        return self._widths[column]

    def _entry(self, column: int) -> Element | None:
        entries = self._sheet.root.iterfind(f"{S}cols/{S}col")
        return next((each for each in entries if number(each, "min") <= column + 1 <= number(each, "max")), None)

    def _widen(self, column: int, extra: float) -> None:
        if extra <= 0:
            return
        width = self._widths[column] = min(ceil((self._width(column) + extra) / _DIGIT) * _DIGIT, _WIDEST)
        at = column + 1
        if (entry := self._entry(column)) is None:
            entries = child(self._sheet.root, S + "cols", ("sheetPr", "dimension", "sheetViews", "sheetFormatPr"))
            entry = entries.makeelement(S + "col", {"min": str(at), "max": str(at)})
            entries.insert(sum(number(each, "min") < at for each in entries), entry)
        # An entry may stand for several columns, and the others keep their width.
        if number(entry, "min") < at:
            entry.addprevious(before := deepcopy(entry))
            before.set("max", str(at - 1))
        if number(entry, "max") > at:
            entry.addnext(after := deepcopy(entry))
            after.set("min", str(at + 1))
        entry.attrib.update({"min": str(at), "max": str(at), "width": f"{width / _DIGIT:g}", "customWidth": "1"})

    @cached_property
    def _usual_height(self) -> float:
        return _decimal(self._sheet.root.find(S + "sheetFormatPr"), "defaultRowHeight", _USUAL_HEIGHT)

    @cached_property
    def _rows(self) -> dict[int, Element]:
        return dict(cells.rows(self._sheet))

    @cached_property
    def _rows_with_merged(self) -> set[Element | None]:
        """Their height may be what a merged cell needs, so it is never given up."""
        return {self._rows.get(int(name.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")) - 1) for name in self._merged}

    @cached_property
    def _merged(self) -> dict[str, tuple[int, int]]:
        """The columns and the rows of each merged cell."""
        ranges = (_RANGE.fullmatch(each.get("ref", "")) for each in self._sheet.root.iterfind(f"{S}mergeCells/*"))
        return {
            at[1] + at[2]: (_span(*map(cells.column_index, at.group(1, 3))), _span(*map(int, at.group(2, 4))))
            for at in ranges
            if at
        }

    @cached_property
    def _formats(self) -> dict[str, _Format]:
        found = {}
        for part in self._sheet.package.main.related("styles"):
            sizes = {}
            for at, font in enumerate(part.root.iterfind(f"{S}fonts/*")):
                size = _decimal(font.find(S + "sz"), "val", 0) or _USUAL_SIZE
                is_bold = any(is_true(each.get("val", "1")) for each in font.iterchildren(S + "b"))
                sizes[at] = size, size * (BOLD if is_bold else 1)
            for at, each in enumerate(part.root.iterfind(f"{S}cellXfs/{S}xf")):
                alignment = {name: value for own in each.iterfind(S + "alignment") for name, value in own.items()}
                found[str(at)] = _Format(*sizes.get(number(each, "fontId"), (_USUAL_SIZE, _USUAL_SIZE)), alignment)
        return found


def _span(first: int, last: int) -> int:
    return min(max(last - first + 1, 1), _MOST_SPANNED)


def _decimal(element: Element | None, attribute: str, default: float) -> float:
    value = "" if element is None else element.get(attribute, "")
    return float(value) if _DECIMAL.fullmatch(value) else default
