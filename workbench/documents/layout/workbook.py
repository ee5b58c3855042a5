"""The layout of an Excel workbook."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from workbench.documents.layout.blocks import USUAL_SIZE, Alignment, Cell, Ink, Paragraph, Row, Run
from workbench.documents.layout.layout import Layout
from workbench.documents.layout.office_text import colour_of, contents, legible, number_in, runs_of
from workbench.documents.layout.places import Place, Role, Section, Story
from workbench.documents.layout.theme import Theme
from workbench.documents.office import cells
from workbench.documents.office.package import Part, S, is_true
from workbench.documents.office.pieces import Style
from workbench.documents.office.xlsx import Workbook
from workbench.documents.xml import Element, whole_number
from workbench.text.faces import Face

_MOST_COLUMNS, _MOST_ROWS_OF_FIGURES = 40, 2000
_POINTS_A_DIGIT, _USUAL_DIGITS, _NUMBER_WIDTH = 6.2, 9, 26
_EDGE_FILL, _EDGE_INK = "#f1f1ee", Ink(size=8.5, colour="#687076")
_THEME_COLOURS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)), "hlink")
_FACES = {"b": Face.BOLD, "i": Face.ITALIC, "u": Face.UNDERLINED, "strike": Face.STRUCK}
_ALIGNMENTS = {"left": Alignment.START, "center": Alignment.CENTRE, "right": Alignment.END}
_BUILT_IN = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}
_BUILT_IN |= dict.fromkeys(("14", "15", "16", "17", "22"), "d")
_QUOTED = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')
_FIGURE = re.compile(r"-?\d{1,15}(?:\.\d{1,30})?(?:E-?\d\d?)?")
_MERGED = re.compile(r"([A-Z]{1,2})(\d{1,7}):([A-Z]{1,2})\d{1,7}")
_FIRST_DAY, _LAST_DAY = date(1899, 12, 30), 2_958_465


class _Format(NamedTuple):
    ink: Ink = Ink()
    fill: str = ""
    alignment: Alignment | None = None
    wraps: bool = False
    number: str = ""


def read(data: bytes, layout: Layout) -> None:
    reader = _Reader(Workbook(data), layout)
    for entry, sheet in cells.worksheets(reader.package):
        layout.begin(Section(Story.SHEET, entry.get("name", "")))
        layout.add(reader.rows(sheet))


class _Reader:
    def __init__(self, workbook: Workbook, layout: Layout) -> None:
        self.package, self._layout = workbook.package, layout
        self._contents, self._shared = contents(workbook.paragraphs(), layout), cells.shared_strings(self.package)
        self._theme, styles = Theme(self.package.main), self.package.main.related("styles")
        self._lists = {
            name: dict(enumerate(each for part in styles for each in part.root.iterfind(f"{S}{name}/{S}*")))
            for name in ("fonts", "fills", "cellXfs", "numFmts")
        }
        self._format = cache(self._read_format)

    def rows(self, sheet: Part) -> Iterator[Row]:
        rows = [(index, filled) for index, row in cells.rows(sheet) if (filled := _filled(row))]
        if not rows:
            return
        edges = _edges(sheet, 1 + max(max(filled) for _, filled in rows))
        merges = (_MERGED.fullmatch(each.get("ref", "")) for each in sheet.root.iter(S + "mergeCell"))
        ends = {at[1] + at[2]: cells.column_index(at[3]) + 1 for at in merges if at}
        letters = (
            _edge(cells.cell_name(0, at)[:-1], edges[at], edges[at + 1] - edges[at]) for at in range(len(edges) - 1)
        )
        yield Row((_edge("", 0, _NUMBER_WIDTH), *letters), edges[-1], False, is_sheet=True)
        for shown, (index, filled) in enumerate(rows):
            known = len(self._layout.places)
            own = (_edge(str(index + 1), 0, _NUMBER_WIDTH), *self._cells(index, filled, edges, ends))
            if shown < _MOST_ROWS_OF_FIGURES or len(self._layout.places) > known:
                yield Row(own, edges[-1], False, is_sheet=True)

    def _cells(self, row: int, filled: dict[int, Element], edges: list[float], ends: dict[str, int]) -> Iterator[Cell]:
        column, count = 0, len(edges) - 1
        while column < count:
            end, name, blocks, look = column + 1, cells.cell_name(row, column), [], _Format()
            if (cell := filled.get(column)) is not None:
                look, string = self._format(cell.get("s", "0")), cells.string_of(cell, self._shared)
                if string in self._contents:
                    ink_of, place = partial(self._run_ink, look.ink), Place(role=Role.NAMED, label=name)
                    runs = runs_of(self._contents[string], self._layout, place, ink_of, lambda _: None)
                    blocks.append(Paragraph(runs, look.alignment or Alignment.START))
                    # Text that is not wrapped runs on over empty cells.
                    if not (look.wraps or look.fill) and blocks[0].alignment is Alignment.START:
                        end = min([count, *(at for at in filled if at > column)])
                else:
                    figure = Run(_shown(cell.findtext(S + "v") or "", look.number), look.ink)
                    blocks.append(Paragraph((figure,), look.alignment or Alignment.END))
            end = max(column + 1, min(ends.get(name, end), count))
            if edges[end] > edges[column]:
                yield Cell(tuple(blocks), edges[column], edges[end] - edges[column], look.fill)
            column = end

    def _read_format(self, style: str) -> _Format:
        if (stated := self._lists["cellXfs"].get(whole_number(style) or 0)) is None:
            return _Format()
        font, fill = (self._lists[f"{kind}s"].get(int(number_in(stated, f"{kind}Id"))) for kind in ("font", "fill"))
        solid = None if fill is None else fill.find(f"{S}patternFill[@patternType='solid']/{S}fgColor")
        alignment = next((dict(each.items()) for each in stated.iterfind(S + "alignment")), {})
        numbers = _BUILT_IN | {each.get("numFmtId"): each.get("formatCode") for each in self._lists["numFmts"].values()}
        return _Format(
            self._ink(font),
            self._colour(solid),
            _ALIGNMENTS.get(alignment.get("horizontal", "")),
            is_true(alignment.get("wrapText")),
            _QUOTED.sub("", numbers.get(stated.get("numFmtId")) or "").partition(";")[0],
        )

    def _run_ink(self, usual: Ink, style: Style) -> Ink:
        return usual if style.properties is None else self._ink(style.properties)

    def _ink(self, font: Element | None) -> Ink:
        if font is None:
            return Ink()
        face = Face.PLAIN
        for name, one in _FACES.items():
            if (switch := font.find(S + name)) is not None and switch.get("val") not in ("0", "false", "none"):
                face |= one
        size = number_in(font.find(S + "sz"), "val", USUAL_SIZE)
        return Ink(face, legible(size), self._colour(font.find(S + "color")))

    def _colour(self, stated: Element | None) -> str:
        themed = int(number_in(stated, "theme", -1))
        if 0 <= themed < len(_THEME_COLOURS):
            return self._theme.named(_THEME_COLOURS[themed], number_in(stated, "tint"))
        return "" if stated is None else colour_of(stated.get("rgb"))


def _filled(row: Element) -> dict[int, Element]:
    return {column: cell for column, cell in cells.cells(row) if column < _MOST_COLUMNS and len(cell)}


def _edges(sheet: Part, count: int) -> list[float]:
    widths = [float(_USUAL_DIGITS)] * count
    for stated in sheet.root.iterfind(f"{S}cols/{S}col"):
        for column in range(max(int(number_in(stated, "min")) - 1, 0), min(int(number_in(stated, "max")), count)):
            widths[column] = min(max(number_in(stated, "width", _USUAL_DIGITS), 3), 70)
    return list(accumulate((width * _POINTS_A_DIGIT for width in widths), initial=_NUMBER_WIDTH))


def _edge(text: str, start: float, width: float) -> Cell:
    """A row's number, or a column's letter."""
    return Cell((Paragraph((Run(text, _EDGE_INK),), Alignment.CENTRE),), start, width, _EDGE_FILL)


def _shown(stored: str, pattern: str) -> str:
    """Near enough to what Excel shows to be recognised: its decimals, thousands, per cent sign or date."""
    if not _FIGURE.fullmatch(stored):
        return stored
    figure = float(stored)
    if re.search("[dy]", pattern) and 0 < figure < _LAST_DAY:
        return (_FIRST_DAY + timedelta(int(figure))).isoformat()
    if "0" not in pattern:
        return f"{figure:.10g}"
    decimals = pattern.partition(".")[2].count("0")
    return format(figure, f"{',' * (',' in pattern)}.{decimals}{'%' if '%' in pattern else 'f'}")
