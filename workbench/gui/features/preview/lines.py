"""A paragraph of the preview, broken into lines."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QTextCharFormat, QTextLayout, QTextOption

from workbench.documents.layout.blocks import Alignment, Ink
from workbench.gui.features.preview.wording import Span
from workbench.gui.look import TEXT_PIXELS, Look
from workbench.gui.text.display import joins_at, on_one_paragraph, utf16_length
from workbench.gui.text.faces import face_format
from workbench.gui.text.typeset import ASTRAL, LATIN_RUN, format_range
from workbench.jobs.segment import Key
from workbench.text.script import ZWJ

_NO_WRAP = 100_000
_SOURCE_ALPHA = 150
_DARK = 0.56
_NARROWEST_JUSTIFIED = 16
"""In ems."""


class Setting(NamedTuple):
    """What a block's text is set with."""

    look: Look
    right_to_left: bool
    scale: float
    """Pixels to a point."""
    is_exact: bool = False
    """Its sizes are the file's, as they must be in a box. On a page, Arabic is made as legible as in the grid."""
    ground: str = ""


class Lines:
    def __init__(
        self, spans: Sequence[Span], alignment: Alignment, width: float | None, first_line: float, setting: Setting
    ) -> None:
        """A `width` of None is for one line. `first_line` is that line's indent."""
        self._setting = setting
        self._segments: dict[Key, tuple[int, int]] = {}
        largest = max((span.ink for span in spans), key=lambda ink: ink.size, default=Ink())
        text, formats = self._composed(spans)
        self.layout = QTextLayout(text, setting.look.font(setting.right_to_left, self._size(largest)))
        self.layout.setCacheEnabled(True)
        self.layout.setFormats(formats)
        pixels = self.layout.font().pixelSize()
        # Qt spreads the letters of a line that has no space, which tears an Arabic word apart.
        if alignment is Alignment.JUSTIFIED and width and width < _NARROWEST_JUSTIFIED * pixels:
            alignment = Alignment.START
        self.layout.setTextOption(_option(setting.right_to_left, alignment if width else None))
        self.line_height = round(pixels * (1.25 if setting.is_exact else 1.5 if setting.right_to_left else 1.45))
        self.baseline = round(self.line_height * (0.72 if setting.right_to_left else 0.76))
        self.height, self.width = 0, 0.0
        self.layout.beginLayout()
        while (line := self.layout.createLine()).isValid():
            indent = 0 if self.height else first_line
            line.setLineWidth(max((width or _NO_WRAP) - indent, pixels))
            line.setPosition(
                QPointF(0 if setting.right_to_left else indent, self.height + self.baseline - line.ascent())
            )
            self.height, self.width = self.height + self.line_height, max(self.width, line.naturalTextWidth())
        self.layout.endLayout()

    @property
    def text(self) -> str:
        return self.layout.text()

    @property
    def is_on_dark(self) -> bool:
        return QColor(self._setting.ground or "white").lightnessF() <= _DARK

    def rects(self, key: Key) -> list[QRectF]:
        """Those that a segment covers, one for each run of each line."""
        start, end = self._segments.get(key, (0, 0))
        if start == end:
            return []
        numbers = (self.layout.lineForTextPosition(at).lineNumber() for at in (start, end - 1))
        found = []
        for number in range(next(numbers), next(numbers) + 1):
            rects = [run.boundingRect() for run in self.layout.lineAt(number).glyphRuns(start, end - start)]
            if rects := [rect for rect in rects if rect.width() > 0]:
                left, right = min(rect.left() for rect in rects), max(rect.right() for rect in rects)
                found.append(QRectF(left, number * self.line_height, right - left, self.line_height))
        return found

    def key_at(self, point: QPointF) -> Key | None:
        """The segment under a point, or else the one before it."""
        line = self.layout.lineAt(min(max(int(point.y() // self.line_height), 0), self.layout.lineCount() - 1))
        position = line.xToCursor(point.x(), line.CursorPosition.CursorOnCharacter)
        before = [key for key, (start, _) in self._segments.items() if start <= position]
        return before[-1] if before else next(iter(self._segments), None)

    def _size(self, ink: Ink, is_arabic: bool | None = None) -> float:
        """As a scale of the look's font."""
        look, right_to_left, scale, is_exact, _ = self._setting
        own = ink.size * scale / TEXT_PIXELS / look.zoom
        return own / 1.15 if is_exact and (right_to_left if is_arabic is None else is_arabic) else own

    def _composed(self, spans: Sequence[Span]) -> tuple[str, list[QTextLayout.FormatRange]]:
        right_to_left = self._setting.right_to_left
        whole, offset, position = "".join(span.text for span in spans), 0, 0
        pieces, formats = [], []
        for span in spans:
            # Where the font changes inside a word, each side is given an invisible letter to join.
            lead, offset = ZWJ * joins_at(whole, offset), offset + len(span.text)
            pieces.append(text := lead + on_one_paragraph(span.text) + ZWJ * joins_at(whole, offset))
            start, position = position, position + utf16_length(text)
            if span.key:
                self._segments[span.key] = self._segments.get(span.key, (start,))[0], position
            formats.append(format_range(start, position, self._format(span, right_to_left != span.is_source)))
            for run in LATIN_RUN.finditer(ASTRAL.sub("??", text)) if right_to_left != span.is_source else ():
                formats.append(format_range(start + run.start(), start + run.end(), self._format(span, False)))
        return "".join(pieces), formats

    def _format(self, span: Span, is_arabic: bool) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setFont(self._setting.look.font(is_arabic, self._size(span.ink, is_arabic)))
        style.merge(face_format(span.ink.face))
        colour = _legible(span.ink.colour, self._setting.ground)
        colour.setAlpha(_SOURCE_ALPHA if span.is_source else 255)
        style.setForeground(colour)
        return style


def _legible(colour: str, ground: str) -> QColor:
    """Text is never lost on its ground, which may be a shape or a picture that is not drawn as it is in the file."""
    lightness = QColor(ground or "white").lightnessF()
    if colour and abs(QColor(colour).lightnessF() - lightness) > 0.12:
        return QColor(colour)
    return QColor("#1b1e21" if lightness > _DARK else "white")


@cache
def _option(right_to_left: bool, alignment: Alignment | None) -> QTextOption:
    """With no alignment the text is at the left, whatever its direction."""
    flag = Qt.AlignmentFlag
    start, end = (flag.AlignRight, flag.AlignLeft) if right_to_left else (flag.AlignLeft, flag.AlignRight)
    sides = {Alignment.START: start, Alignment.END: end, Alignment.CENTRE: flag.AlignHCenter, None: flag.AlignLeft}
    option = QTextOption(sides[alignment] | flag.AlignAbsolute if alignment in sides else flag.AlignJustify)
    option.setTextDirection(Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option
