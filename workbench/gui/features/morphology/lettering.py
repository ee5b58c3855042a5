"""Short runs of text, measured cheaply and typeset only when they are painted."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from workbench.gui.look import Look
from workbench.gui.text.typeset import Typeset
from workbench.gui.widgets.cards import Line
from workbench.text.languages import ARABIC

Phrase = Sequence[Line]
"""Runs that stand side by side on one baseline. Each is laid out alone, so that none can reorder its neighbours."""

_GAP = 5
_BASELINE = 0.68


def spoken(phrase: Phrase) -> str:
    return " ".join(str(line.text) for line in phrase)


class Lettering:
    def __init__(self, look: Look) -> None:
        self.look = look
        self._typeset = lru_cache(2000)(self._set)
        self._advance = lru_cache(4096)(self._measure)
        self._metrics = lru_cache(None)(lambda is_arabic, scale: QFontMetricsF(look.font(is_arabic, scale)))
        self._colour = lru_cache(None)(look.colour)
        look.changed.connect(self._forget)

    def width(self, phrase: Phrase) -> float:
        return sum(map(self._width, phrase)) + _GAP * max(0, len(phrase) - 1)

    def elided(self, line: Line, width: float) -> Line:
        metrics = self._metrics(line.language == ARABIC, line.scale)
        text = metrics.elidedText(str(line.text), Qt.TextElideMode.ElideRight, max(0, width))
        return line if text == line.text else Line(text, line.language, (), line.colour, line.scale)

    def paint(self, painter: QPainter, room: QRectF, phrase: Phrase, right_to_left: bool) -> None:
        """Paint the phrase from the room's leading edge."""
        x = room.right() if right_to_left else room.left()
        baseline = room.top() + room.height() * _BASELINE
        for line in phrase:
            width = self._width(line)
            typeset, ascent = self._typeset(str(line.text), line.language, line.scale)
            left = x - typeset.width if right_to_left and typeset.right_to_left else x - width * right_to_left
            origin = QPointF(left, round(baseline - ascent))
            if line.highlights or typeset.display.chips or self.look.invisibles:
                typeset.paint(painter, origin, line.highlights, line.colour)
            else:
                painter.setPen(self._colour(line.colour))
                typeset.layout.draw(painter, origin)
            x += -(width + _GAP) if right_to_left else width + _GAP

    def paint_centred(self, painter: QPainter, room: QRectF, phrase: Phrase, right_to_left: bool) -> None:
        spare = (room.width() - self.width(phrase)) / 2
        self.paint(painter, room.adjusted(spare, 0, -spare, 0), phrase, right_to_left)

    def _width(self, line: Line) -> float:
        return self._advance(str(line.text), line.language, line.scale)

    def _measure(self, text: str, language: str | None, scale: float) -> float:
        return self._metrics(language == ARABIC, scale).horizontalAdvance(text)

    def _set(self, text: str, language: str | None, scale: float) -> tuple[Typeset, float]:
        """The run laid out, and the depth of its baseline."""
        typeset = Line(text, language, scale=scale).typeset(self.look, None)
        first = typeset.layout.lineAt(0)
        return typeset, first.y() + first.ascent()

    def _forget(self) -> None:
        for remembered in (self._typeset, self._advance, self._metrics, self._colour):
            remembered.cache_clear()
