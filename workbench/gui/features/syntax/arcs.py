"""Arcs over a row of words: how high each goes, and its line."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

_CORNER, _BARB = 7.0, 3.2
_APART = 6.0
"""An arc leaves its head beside the one that arrives there."""


def levels(spans: Mapping[int, tuple[float, float]]) -> dict[int, int]:
    """Each arc's, from 1, given where its ends lie. It passes over every shorter arc that it overlaps."""
    places = {x: place for place, x in enumerate(sorted({x for span in spans.values() for x in span}))}
    highest, found = [0] * len(places), {}
    for word, span in sorted(spans.items(), key=lambda item: abs(item[1][0] - item[1][1])):
        start, end = sorted(places[x] for x in span)
        found[word] = max(highest[start:end], default=0) + 1
        highest[start:end] = [found[word]] * (end - start)
    return found


@dataclass(frozen=True)
class Arrow:
    """From over a head to a word. The root's has no head, and comes straight down."""

    word: float
    head: float | None
    top: float
    foot: float

    def paint(self, painter: QPainter, colour: QColor, width: float, *, is_dashed: bool = False) -> None:
        style = Qt.PenStyle.DashLine if is_dashed else Qt.PenStyle.SolidLine
        painter.strokePath(self._path(), QPen(colour, width, style))
        tip = QPointF(self.word, self.foot)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon([tip, tip + QPointF(-_BARB, -2 * _BARB), tip + QPointF(_BARB, -2 * _BARB)])

    def _path(self) -> QPainterPath:
        path = QPainterPath(QPointF(self.word, self.foot - _BARB))
        if self.head is None:
            path.lineTo(self.word, self.top)
            return path
        way = 1 if self.head > self.word else -1
        head = self.head - way * _APART
        corner = min(_CORNER, abs(head - self.word) / 2, self.foot - self.top - _BARB)
        path.lineTo(self.word, self.top + corner)
        path.quadTo(self.word, self.top, self.word + way * corner, self.top)
        path.lineTo(head - way * corner, self.top)
        path.quadTo(head, self.top, head, self.top + corner)
        path.lineTo(head, self.foot)
        return path
