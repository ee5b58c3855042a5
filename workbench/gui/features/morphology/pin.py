"""The sign of a pinned reading."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

_PIN_HEAD = [(-2.2, -5), (2.2, -5), (1.8, -1), (3.8, 1.4), (-3.8, 1.4), (-1.8, -1)]


def paint_pin(painter: QPainter, centre: QPointF, colour: QColor, *, filled: bool) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.rotate(35)
    painter.setPen(QPen(colour, 1.1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)
    painter.drawPolygon([QPointF(*corner) for corner in _PIN_HEAD])
    painter.drawLine(QPointF(0, 1.4), QPointF(0, 6))
    painter.restore()
