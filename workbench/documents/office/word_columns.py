"""Widening the columns of a Word table in which a word would be broken, from those that can spare the room."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil

from workbench.documents.office.package import W
from workbench.documents.office.shapes import POINT, number
from workbench.documents.office.word_direction import Styles, style_name
from workbench.documents.office.word_looks import is_on
from workbench.documents.office.word_sections import TWIPS, Sections
from workbench.documents.office.word_tables import accepted_text, own_parts
from workbench.documents.xml import Element, parent_of
from workbench.text.widths import BOLD, room_for, widest_word

_USUAL_MARGIN = 108
_LEAST_KEPT = 0.6
"""The share of its width that a column keeps, however little it holds. An empty one is there to be filled in."""


class Columns:
    """Lengths are in twips."""

    def __init__(self, table: Element, styles: Styles, sections: Sections) -> None:
        self._table, self._styles, self._sections = table, styles, sections
        self._grid = table.findall(f"{W}tblGrid/{W}gridCol")
        self._widths = [number(column, W + "w") for column in self._grid]
        self._spans = dict(self._spanned()) if min(self._widths, default=0) > 0 else {}

    def inside(self, cell: Element) -> int:
        """The width that the text of a cell has, or 0 if the file does not say."""
        return max(self._width(cell) - self._margins(cell), 0)

    def widest_word(self, paragraph: Element) -> float:
        """The most ems that a word may take, once its column has had its share of what the table can spare."""
        cell = parent_of(paragraph)
        if cell not in self._spans or _is_upright(cell):
            return 0
        share = (sum(self._widths) + self._growth - sum(self._floors)) / len(self._widths)
        widest = max(self._width(cell), sum(self._floors[at] + share for at in self._spans[cell]))
        return max(widest - self._margins(cell), 0) / self._em(paragraph)

    def widen(self) -> None:
        lacks = [max(need - width, 0) for need, width in zip(self._needs, self._widths, strict=True)]
        if not any(lacks):
            return
        spares = [width - floor for width, floor in zip(self._widths, self._floors, strict=True)]
        taken = min(sum(lacks), sum(spares))
        given = min(sum(lacks), taken + self._growth)
        changes = [
            round(lack * given / sum(lacks) - spare * taken / (sum(spares) or 1))
            for lack, spare in zip(lacks, spares, strict=True)
        ]
        whole = sum(self._widths)
        for column, width, change in zip(self._grid, self._widths, changes, strict=True):
            column.set(W + "w", str(width + change))
        _resize(self._table.find(f"{W}tblPr/{W}tblW"), whole, sum(changes), 1)
        for cell, span in self._spans.items():
            own = sum(changes[at] for at in span)
            _resize(cell.find(f"{W}tcPr/{W}tcW"), self._width(cell), own, 1 + sum(changes) / whole)

    def _spanned(self) -> Iterator[tuple[Element, range]]:
        for row in own_parts(self._table, "tr", "tbl"):
            end = max(number(row.find(f"{W}trPr/{W}gridBefore"), W + "val"), 0)
            for cell in own_parts(row, "tc", "tr"):
                start, end = end, end + max(number(cell.find(f"{W}tcPr/{W}gridSpan"), W + "val"), 1)
                if end <= len(self._widths):
                    yield cell, range(start, end)

    def _width(self, cell: Element) -> int:
        return sum(self._widths[at] for at in self._spans.get(cell, ()))

    @cached_property
    def _needs(self) -> list[int]:
        """A cell across several columns asks each for the same share of its width."""
        needs = [0] * len(self._widths)
        for cell, span in self._spans.items():
            share = self._need(cell) / self._width(cell)
            for at in span:
                needs[at] = max(needs[at], ceil(share * self._widths[at] - 0.001))
        return needs

    @cached_property
    def _floors(self) -> list[int]:
        pairs = zip(self._needs, self._widths, strict=True)
        return [min(width, max(need, round(width * _LEAST_KEPT))) for need, width in pairs]

    @cached_property
    def _growth(self) -> int:
        """A table in the run of the text may grow as far as the margin."""
        is_inner = next(self._table.iterancestors(W + "tc", W + "txbxContent"), None) is not None
        if is_inner or self._table.find(f"{W}tblPr/{W}tblpPr") is not None:
            return 0
        indent = max(number(self._table.find(f"{W}tblPr/{W}tblInd"), W + "w"), 0)
        return max(self._sections.page(self._table).column - indent - sum(self._widths), 0)

    def _need(self, cell: Element) -> float:
        width = self._width(cell)
        if _is_upright(cell) or next(cell.iter(W + "tbl", W + "pict", W + "object"), None) is not None:
            return width
        pictures = (number(each, "cx") * TWIPS / POINT + self._margins(cell) for each in cell.iter("{*}extent"))
        words = ((widest_word(accepted_text(each)), each) for each in cell.iterchildren(W + "p"))
        needs = [min(max(pictures, default=0), width)]
        for word, paragraph in words:
            need = room_for(word) * self._em(paragraph) + self._margins(cell) if word else 0
            # A number is as wide as it was in the source.
            needs.append(need if any(map(str.isalpha, word)) else min(need, width))
        return max(needs)

    def _em(self, paragraph: Element) -> float:
        """In the font of its longest run."""
        run = max(paragraph.iter(W + "r"), key=lambda each: len(each.findtext(W + "t", "")), default=paragraph)
        own, style = run.find(W + "rPr"), style_name(paragraph)
        stated = self._styles.resolved("rPr", style) | {each.tag: each for each in (() if own is None else own)}
        script = "Cs" if is_on(stated.get(W + "rtl")) else ""
        size = (self._styles.size(own, style, "sz" + script) or 20) / 2
        return size * TWIPS * (BOLD if is_on(stated.get(f"{W}b{script}")) else 1)

    def _margins(self, cell: Element) -> int:
        own = cell.find(f"{W}tcPr/{W}tcMar")
        return self._usual_margins if own is None else _across(own)

    @cached_property
    def _usual_margins(self) -> int:
        stated = self._table.find(f"{W}tblPr/{W}tblCellMar")
        return 2 * _USUAL_MARGIN if stated is None else _across(stated)


def widen_columns(root: Element, styles: Styles, sections: Sections) -> None:
    for table in root.iter(W + "tbl"):
        Columns(table, styles, sections).widen()


def _across(margins: Element) -> int:
    sides = (next(margins.iterchildren(W + old, W + new), None) for old, new in (("left", "start"), ("right", "end")))
    return sum(number(side, W + "w", _USUAL_MARGIN) for side in sides)


def _is_upright(cell: Element) -> bool:
    """Whether its text runs up or down."""
    return any(each.get(W + "val") not in ("lrTb", "tb") for each in cell.iterfind(f"{W}tcPr/{W}textDirection"))


def _resize(width: Element | None, old: int, change: int, whole: float) -> None:
    """`whole` is the factor by which what a percentage is taken of has grown."""
    if width is not None and (stated := number(width, W + "w")) > 0:
        is_share = width.get(W + "type") == "pct"
        width.set(W + "w", str(max(round(stated * (1 + change / old) / whole) if is_share else stated + change, 1)))
