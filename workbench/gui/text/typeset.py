"""A tagged text laid out at a width: where each letter and chip is, and how it is painted."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import product

import regex
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QGlyphRun,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from workbench.dialect.cues import is_arabizi
from workbench.gui.look import Look
from workbench.gui.text.display import CHIP_SEAT, Cell, Display
from workbench.gui.text.ornaments import chip_font, chip_width, paint_chip, paint_space, paint_underline
from workbench.text.languages import is_right_to_left
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

_NO_WRAP = 100_000
_LATIN_RUN = regex.compile(r"[\p{Latin}0-9](?:[\p{Latin}0-9 .,'/:@_-]*[\p{Latin}0-9])?\p{M}*")
_LAM_ALEF = regex.compile(r"\u0644\p{M}*[\u0622\u0623\u0625\u0627\u0671]\p{M}*")
_SPACING = regex.compile(r"[^\p{M}\p{Cf}]")
# How far to look before and after a cell for the whole of its ligature, nearest first.
_WIDENINGS = sorted(product(range(8), repeat=2), key=sum)
_ASTRAL = regex.compile("[\U00010000-\U0010ffff]")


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


@dataclass(frozen=True, slots=True)
class Box:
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
    """The paragraph's direction comes from its language, never from its first letter. A width of None is one line."""

    def __init__(
        self,
        tagged: TaggedText,
        language: str,
        look: Look,
        width: float | None,
        *,
        scale: float = 1.0,
        source: TaggedText | None = None,
    ) -> None:
        self.tagged = tagged
        self.right_to_left = is_right_to_left(language)
        if self.right_to_left and source is None and not has_arabic(tagged.text):
            # An Arabic source in Arabizi reads from the left.
            self.right_to_left = not is_arabizi(tagged.text)
        self.display = Display(tagged, self.right_to_left, source=source, invisibles=look.invisibles)
        self.line_height = look.line_height(self.right_to_left, scale)
        # The display text with an index for each UTF-16 unit, to search for what Qt must be told in those.
        self._letters = _ASTRAL.sub("??", self.display.text)
        # Some fonts give the lam all of this ligature's width, without telling Qt that it is one.
        self._lam_alefs = {at: pair.span() for pair in _LAM_ALEF.finditer(self._letters) for at in range(*pair.span())}
        self._look = look
        self._scale = scale
        self.layout = QTextLayout(self.display.text, look.font(self.right_to_left, scale))
        self.layout.setCacheEnabled(True)
        self.layout.setFormats(self._formats())
        self._lines = self._break_lines(width or _NO_WRAP)
        self.natural_width = max(line.naturalTextWidth() for line in self._lines)
        self.width = width or self.natural_width + 1
        if width is None and self.right_to_left:
            for line in self._lines:
                line.setPosition(line.position() + QPointF(self.width - _NO_WRAP, 0))
        self._line_starts = [line.textStart() for line in self._lines]
        self.line_count = len(self._lines)
        self.height = self.line_count * self.line_height

    @cached_property
    def boxes(self) -> list[Box]:
        """In the order of the text."""
        return [self.box(cell) for cell in self.display.cells]

    def box(self, cell: Cell) -> Box:
        """From the glyphs themselves, since `cursorToX` answers for a neighbour where the direction changes."""
        line = self.line_at(cell.position)
        own_span = cell.position, cell.end_position
        first, last = self._lam_alefs.get(cell.position, own_span)
        for before, after in _WIDENINGS:
            start, end = max(0, first - before), last + after
            runs = self._lines[line].glyphRuns(start, end - start)
            if not any(run.flags() & QGlyphRun.GlyphRunFlag.SplitLigature for run in runs):
                break
        rects = [rect for run in runs if (rect := run.boundingRect()).width() > 0]
        if not rects:
            return Box(cell, line, 0, 0)
        left, right = min(rect.left() for rect in rects), max(rect.right() for rect in rects)
        leading, trailing = (right, left) if runs[0].isRightToLeft() else (left, right)
        if (start, end) != own_span:
            # The letters of a ligature, such as lam-alef, share its width.
            earlier, own, whole = (len(_SPACING.findall(self._letters, start, at)) for at in (*own_span, end))
            share = (trailing - leading) / max(1, whole)
            leading, trailing = leading + share * earlier, leading + share * own
        return Box(cell, line, leading, trailing)

    def line_at(self, position: int) -> int:
        return bisect_right(self._line_starts, position) - 1

    def rect(self, box: Box) -> QRectF:
        return QRectF(box.left, box.line * self.line_height, box.right - box.left, self.line_height)

    def box_at(self, point: QPointF) -> Box | None:
        return next((box for box in self.boxes if self.rect(box).contains(point)), None)

    def atom_rects(self, start: int, end: int) -> list[QRectF]:
        """The rectangles that a span of atoms covers: more than one where it wraps or changes direction."""
        boxes = [self.box(cell) for cell in self.display.cells if cell.start < end and start < cell.end]
        rects: list[QRectF] = []
        for rect in map(self.rect, sorted(boxes, key=lambda box: (box.line, box.left))):
            if rects and rects[-1].top() == rect.top() and rect.left() - rects[-1].right() < 1:
                rects[-1].setRight(max(rect.right(), rects[-1].right()))
            elif rect.width():
                rects.append(rect)
        return rects

    def rects(self, start: int, end: int) -> list[QRectF]:
        """The same for a span of the plain text."""
        return self.atom_rects(self.tagged.atom_index(start, after_codes=True), self.tagged.atom_index(end))

    def paint(
        self, painter: QPainter, origin: QPointF, highlights: Sequence[Highlight] = (), colour: str = "text"
    ) -> None:
        painter.save()
        painter.translate(origin)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for opening, closing in self.display.pairs:
            self.wash(painter, self.atom_rects(opening + 1, closing), "chip", 22)
        for mark in highlights:
            if mark.stroke is Stroke.WASH:
                self.wash(painter, self.rects(mark.start, mark.end), mark.colour)
        painter.setPen(self._look.colour(colour))
        self.layout.draw(painter, QPointF(), [self._ink(mark) for mark in highlights if mark.stroke is Stroke.INK])
        for mark in highlights:
            if mark.stroke not in (Stroke.WASH, Stroke.INK):
                for rect in self.rects(mark.start, mark.end):
                    paint_underline(painter, rect, self._look.colour(mark.colour), mark.stroke.name)
        for box in map(self.box, self.display.chips):
            assert box.cell.chip
            paint_chip(painter, self.rect(box), box.cell.chip, box.right_to_left, self._look, self._scale)
        for box in self.boxes if self._look.invisibles else ():
            paint_space(painter, self.rect(box), str(self.display.atoms[box.cell.start]), self._look)
        painter.restore()

    def wash(self, painter: QPainter, rects: Iterable[QRectF], colour: str, alpha: int | None = None) -> None:
        for rect in rects:
            painter.fillRect(rect.adjusted(0, 2, 0, -1), self._look.colour(colour, alpha))

    def _ink(self, mark: Highlight) -> QTextLayout.FormatRange:
        """Drawn as a selection, which is clipped rather than shaped apart, so that letters stay joined."""
        style = QTextCharFormat()
        style.setForeground(self._look.colour(mark.colour))
        # Without a background of its own, the second of two adjoining spans is left uncoloured.
        style.setBackground(Qt.GlobalColor.transparent)
        start = self.display.positions[self.tagged.atom_index(mark.start, after_codes=True)]
        return _range(start, self.display.positions[self.tagged.atom_index(mark.end)], style)

    def _formats(self) -> list[QTextLayout.FormatRange]:
        formats = []
        if self.right_to_left:
            latin = QTextCharFormat()
            latin.setFont(self._look.font(False, self._scale * 1.05))
            formats += [_range(*run.span(), latin) for run in _LATIN_RUN.finditer(self._letters)]
        font = chip_font(self._look, self._scale)
        for cell in self.display.chips:
            assert cell.chip
            seat = QTextCharFormat()
            seat.setFont(font)
            seat.setForeground(Qt.GlobalColor.transparent)
            seat.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
            seat.setFontLetterSpacing(chip_width(cell.chip, font) - QFontMetricsF(font).horizontalAdvance(CHIP_SEAT))
            formats.append(_range(cell.position, cell.end_position, seat))
        return formats

    def _break_lines(self, width: float) -> list[QTextLine]:
        side = Qt.AlignmentFlag.AlignRight if self.right_to_left else Qt.AlignmentFlag.AlignLeft
        option = QTextOption(side | Qt.AlignmentFlag.AlignAbsolute)
        option.setTextDirection(
            Qt.LayoutDirection.RightToLeft if self.right_to_left else Qt.LayoutDirection.LeftToRight
        )
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setFlags(QTextOption.Flag.IncludeTrailingSpaces)
        self.layout.setTextOption(option)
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


def _range(start: int, end: int, style: QTextCharFormat) -> QTextLayout.FormatRange:
    span = QTextLayout.FormatRange()
    span.start, span.length, span.format = start, end - start, style
    return span
