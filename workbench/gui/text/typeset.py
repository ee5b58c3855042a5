"""A tagged text laid out at a width: where each letter and chip is, and how it is painted."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from itertools import product
from math import ceil
from typing import NamedTuple

import regex
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGlyphRun, QPainter, QTextCharFormat, QTextLayout, QTextLine, QTextOption

from workbench.dialect.identification import is_arabizi
from workbench.gui.look import Look
from workbench.gui.text.display import Cell, Chip, Display
from workbench.gui.text.faces import face_format, face_spans
from workbench.gui.text.ornaments import chip_face, paint_space, paint_underline
from workbench.text.faces import UNDRESSED, Dress
from workbench.text.languages import is_right_to_left
from workbench.text.script import has_arabic
from workbench.text.spans import overlap
from workbench.text.tagged import TaggedText

_NO_WRAP = 100_000
LATIN_RUN = regex.compile(r"[\p{Latin}0-9](?:[\p{Latin}0-9 .,'/:@_-]*[\p{Latin}0-9])?\p{M}*")
_LAM_ALEF = regex.compile(r"\u0644\p{M}*[\u0622\u0623\u0625\u0627\u0671]\p{M}*")
_SPACING = regex.compile(r"[^\p{M}\p{Cf}]")
# How far to look before and after a cell for the whole of its ligature, nearest first.
_WIDENINGS = sorted(product(range(8), repeat=2), key=sum)
ASTRAL = regex.compile("[\U00010000-\U0010ffff]")


class Stroke(Enum):
    WASH = auto()
    INK = auto()
    UNDERLINE = auto()
    DOTTED = auto()
    WAVY = auto()


@dataclass(frozen=True)
class Highlight:
    """A span of the plain text, in code points, marked with one of the look's colours."""

    start: int
    end: int
    colour: str = "found"
    stroke: Stroke = Stroke.WASH
    tooltip: str = ""


class Box(NamedTuple):
    """Where a cell is. Its leading edge is its right one where it reads right to left."""

    cell: Cell
    line: int
    leading: float
    trailing: float

    @property
    def left(self) -> float:
        return min(self.leading, self.trailing)

    @property
    def right(self) -> float:
        return max(self.leading, self.trailing)

    @property
    def right_to_left(self) -> bool:
        return self.trailing < self.leading


class Typeset:
    """A paragraph whose direction comes from its language, never from its first letter. A width of None is one line.

    Qt breaks the whole text into lines. Cells are measured, and painted, only on the lines that are asked for.
    """

    def __init__(
        self,
        tagged: TaggedText,
        language: str,
        look: Look,
        width: float | None,
        *,
        scale: float = 1.0,
        source: TaggedText | None = None,
        dress: Dress = UNDRESSED,
    ) -> None:
        self.tagged = tagged
        self.right_to_left = is_right_to_left(language)
        if self.right_to_left and source is None and not has_arabic(tagged.text):
            # An Arabic source in Arabizi reads from the left.
            self.right_to_left = not is_arabizi(tagged.text)
        self.display = Display(tagged, self.right_to_left, source=source, invisibles=look.invisibles, shown=dress.shown)
        self.line_height = look.line_height(self.right_to_left, scale)
        # The display text with an index for each UTF-16 unit, to search for what Qt must be told in those.
        self._letters = ASTRAL.sub("??", self.display.text)
        self._boxes: dict[int, Box] = {}
        self._look = look
        self._scale = scale
        self.layout = QTextLayout(self.display.text, look.font(self.right_to_left, scale))
        self.layout.setCacheEnabled(True)
        self.layout.setFormats(self._formats(dress))
        self._lines = self._break_lines(width or _NO_WRAP)
        self.natural_width = max(line.naturalTextWidth() for line in self._lines)
        self.width = width or self.natural_width + 1
        if width is None and self.right_to_left:
            for line in self._lines:
                line.setPosition(line.position() + QPointF(self.width - _NO_WRAP, 0))
        self._line_starts = [line.textStart() for line in self._lines]
        self.line_count = len(self._lines)
        self.height = self.line_count * self.line_height

    @property
    def boxes(self) -> list[Box]:
        """The box of every cell, in the order of the text."""
        return list(map(self.box, self.display.cells_after(0)))

    def line_boxes(self, line: int) -> list[Box]:
        """The boxes of a line's cells, in the order of the text."""
        return list(map(self.box, self.display.cells(self.line_start(line), self.line_start(line + 1))))

    def line_start(self, line: int) -> int:
        """The index of a line's first atom, which for a line after the last is the end of the text."""
        return self.display.index_at(self._line_starts[line]) if line < self.line_count else self.tagged.atom_count

    def box(self, cell: Cell) -> Box:
        if cell.start not in self._boxes:
            self._boxes[cell.start] = self._measure(cell)
        return self._boxes[cell.start]

    def line_at(self, position: int) -> int:
        return bisect_right(self._line_starts, position) - 1

    def rect(self, box: Box) -> QRectF:
        return self._rect(box.line, box.left, box.right)

    def box_at(self, point: QPointF) -> Box | None:
        line = int(point.y() // self.line_height)
        boxes = self.line_boxes(line) if 0 <= line < self.line_count else []
        return next((box for box in boxes if self.rect(box).contains(point)), None)

    def atom_rects(self, start: int, end: int, lines: range | None = None) -> list[QRectF]:
        """The rectangles that a span of atoms covers on `lines`: more than one where it wraps or changes direction."""
        end = min(end, self.tagged.atom_count)
        if start >= end:
            return []
        first, last = self.display.cell_at(start).position, self.display.cell_at(end - 1).end_position
        top, bottom = self.line_at(first), self.line_at(last - 1) + 1
        if lines is not None:
            top, bottom = max(top, lines.start), min(bottom, lines.stop)
        return [rect for line in range(top, bottom) for rect in self._line_rects(line, first, last)]

    def rects(self, start: int, end: int, lines: range | None = None) -> list[QRectF]:
        """The rectangles that a span of the plain text covers."""
        return self.atom_rects(self.tagged.atom_index(start, after_codes=True), self.tagged.atom_index(end), lines)

    def paint(
        self,
        painter: QPainter,
        origin: QPointF,
        highlights: Sequence[Highlight] = (),
        colour: str = "text",
        selection: tuple[int, int] = (0, 0),
    ) -> None:
        """Paint the lines that the painter can reach. `selection` is a span of atoms."""
        painter.save()
        painter.translate(origin)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lines = self._lines_in_reach(painter)
        if lines:
            self._paint_lines(painter, lines, highlights, colour)
        if selection[0] < selection[1]:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            _wash(painter, self.atom_rects(*selection, lines), self._look.colour("selection"))
        painter.restore()

    def _lines_in_reach(self, painter: QPainter) -> range:
        if self.line_count == 1:
            return range(1)
        room = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.window()))
        if painter.hasClipping():
            room &= painter.clipBoundingRect()
        # Stacked diacritics stand out of their line, and into the next.
        top, bottom = int(room.top() // self.line_height) - 1, ceil(room.bottom() / self.line_height) + 1
        return range(max(0, top), min(bottom, self.line_count))

    def _paint_lines(self, painter: QPainter, lines: range, highlights: Sequence[Highlight], colour: str) -> None:
        look, display = self._look, self.display
        start, end = 0, self.tagged.atom_count
        if len(lines) < self.line_count:
            start, end = self.line_start(lines.start), self.line_start(lines.stop)
            first, last = self.tagged.text_offset(start), self.tagged.text_offset(end)
            highlights = [mark for mark in highlights if mark.start <= last and first <= mark.end]
        if pairs := [pair for pair in display.pairs if overlap(pair, (start, end))]:
            _wash(painter, (rect for pair in pairs for rect in self._enclosed(*pair, lines)), look.colour("chip", 22))
        for mark in highlights:
            if mark.stroke is Stroke.WASH:
                _wash(painter, self.rects(mark.start, mark.end, lines), look.colour(mark.colour))
        painter.setPen(look.colour(colour))
        inks = [self._ink(mark) for mark in highlights if mark.stroke is Stroke.INK]
        band = QRectF(-_NO_WRAP, lines.start * self.line_height, 3 * _NO_WRAP, len(lines) * self.line_height)
        self.layout.draw(painter, QPointF(), inks, band if len(lines) < self.line_count else QRectF())
        for mark in highlights:
            if mark.stroke not in (Stroke.WASH, Stroke.INK):
                for rect in self.rects(mark.start, mark.end, lines):
                    paint_underline(painter, rect, look.colour(mark.colour), mark.stroke.name)
        if display.chips:
            chips = (self._placed(cell) for cell in display.chips if start <= cell.start < end)
            chip_face(look, self._scale).paint(painter, chips, look)
        for cell in display.cells(start, end) if look.invisibles else ():
            if (character := str(display.atoms[cell.start])).isspace():
                paint_space(painter, self.rect(self.box(cell)), character, look)

    def _enclosed(self, opening: int, closing: int, lines: range) -> list[QRectF]:
        """The rectangles that a pair's words cover. On one line they lie between its chips, measured anyway."""
        first, last = self.box(self.display.cell_at(opening)), self.box(self.display.cell_at(closing))
        if first.line == last.line:
            return [self._rect(first.line, *sorted((first.trailing, last.leading)))]
        return self.atom_rects(opening + 1, closing, lines)

    def _placed(self, cell: Cell) -> tuple[Chip, QPointF, bool]:
        assert cell.chip
        box = self.box(cell)
        middle = QPointF((box.leading + box.trailing) / 2, (box.line + 0.5) * self.line_height)
        return cell.chip, middle, box.right_to_left

    def _rect(self, line: int, left: float, right: float) -> QRectF:
        return QRectF(left, line * self.line_height, right - left, self.line_height)

    @cached_property
    def _lam_alefs(self) -> dict[int, tuple[int, int]]:
        """The span of the lam-alef at each position. Some fonts give the lam all its width, and do not tell Qt."""
        return {at: pair.span() for pair in _LAM_ALEF.finditer(self._letters) for at in range(*pair.span())}

    def _measure(self, cell: Cell) -> Box:
        """A cell's box from the glyphs themselves: `cursorToX` answers for a neighbour where the direction changes."""
        line = self.line_at(cell.position)
        own_span = cell.position, cell.end_position
        first, last = own_span if cell.chip else self._lam_alefs.get(cell.position, own_span)
        for before, after in _WIDENINGS:
            start, end = max(0, first - before), last + after
            runs = self._lines[line].glyphRuns(start, end - start)
            if cell.chip or not _splits_ligature(runs):
                break
        edges = _edges(runs)
        if not edges:
            return Box(cell, line, 0, 0)
        left, right = min(edges)[0], max(right for _, right in edges)
        leading, trailing = (right, left) if runs[0].isRightToLeft() else (left, right)
        if (start, end) != own_span:
            # The letters of a ligature, such as lam-alef, share its width.
            earlier, own, whole = (len(_SPACING.findall(self._letters, start, at)) for at in (*own_span, end))
            share = (trailing - leading) / max(1, whole)
            leading, trailing = leading + share * earlier, leading + share * own
        return Box(cell, line, leading, trailing)

    def _line_rects(self, line: int, first: int, last: int) -> list[QRectF]:
        """The rectangles that a span of display positions covers on one line, from left to right."""
        runs = self._lines[line].glyphRuns(first, last - first)
        if _splits_ligature(runs) or any(self._lam_alefs.get(at, (at,))[0] != at for at in (first, last)):
            start, end = self.display.index_at(first), self.display.index_at(last)
            boxes = map(self.box, self.display.cells(start, end))
            edges = [(box.left, box.right) for box in boxes if box.line == line and box.left < box.right]
        else:
            edges = _edges(runs)
        joined: list[tuple[float, float]] = []
        for left, right in sorted(edges):
            if joined and left - joined[-1][1] < 1:
                joined[-1] = joined[-1][0], max(right, joined[-1][1])
            else:
                joined.append((left, right))
        return [self._rect(line, left, right) for left, right in joined]

    def _ink(self, mark: Highlight) -> QTextLayout.FormatRange:
        """Coloured text is drawn as a selection, which is clipped and not shaped apart, so letters stay joined."""
        style = QTextCharFormat()
        style.setForeground(self._look.colour(mark.colour))
        # Without a background of its own, the second of two adjoining spans is left uncoloured.
        style.setBackground(Qt.GlobalColor.transparent)
        start = self.display.position(self.tagged.atom_index(mark.start, after_codes=True))
        return format_range(start, self.display.position(self.tagged.atom_index(mark.end)), style)

    def _formats(self, dress: Dress) -> list[QTextLayout.FormatRange]:
        formats = []
        if self.right_to_left and (runs := list(LATIN_RUN.finditer(self._letters))):
            latin = QTextCharFormat()
            latin.setFont(self._look.font(False, self._scale * 1.05))
            formats += [format_range(*run.span(), latin) for run in runs]
        if dress.face or self.display.chips:
            formats += [
                format_range(start, end, face_format(face)) for start, end, face in face_spans(self.display, dress)
            ]
        if cells := self.display.chips:
            seat = chip_face(self._look, self._scale).seat
            formats += [
                format_range(cell.position, cell.end_position, seat(cell.chip.text)) for cell in cells if cell.chip
            ]
        return formats

    def _break_lines(self, width: float) -> list[QTextLine]:
        self.layout.setTextOption(_paragraph_option(self.right_to_left))
        # One baseline whatever fonts a line falls back on, so that text does not jump as it is typed.
        baseline = self.line_height * (0.66 if self.right_to_left else 0.74)
        lines: list[QTextLine] = []
        self.layout.beginLayout()
        while (line := self.layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, round(len(lines) * self.line_height + baseline) - line.ascent()))
            lines.append(line)
        self.layout.endLayout()
        return lines


@cache
def _paragraph_option(right_to_left: bool) -> QTextOption:
    side = Qt.AlignmentFlag.AlignRight if right_to_left else Qt.AlignmentFlag.AlignLeft
    option = QTextOption(side | Qt.AlignmentFlag.AlignAbsolute)
    option.setTextDirection(Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setFlags(QTextOption.Flag.IncludeTrailingSpaces)
    return option


def _splits_ligature(runs: list[QGlyphRun]) -> bool:
    return any(QGlyphRun.GlyphRunFlag.SplitLigature in run.flags() for run in runs)


def _edges(runs: list[QGlyphRun]) -> list[tuple[float, float]]:
    """The left and right of each run that takes room."""
    return [(rect.left(), rect.right()) for run in runs if (rect := run.boundingRect()).width() > 0]


def _wash(painter: QPainter, rects: Iterable[QRectF], colour: QColor) -> None:
    for rect in rects:
        painter.fillRect(rect.adjusted(0, 2, 0, -1), colour)


def format_range(start: int, end: int, style: QTextCharFormat) -> QTextLayout.FormatRange:
    span = QTextLayout.FormatRange()
    span.start, span.length, span.format = start, end - start, style
    return span
