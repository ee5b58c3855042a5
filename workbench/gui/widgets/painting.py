"""Small things that the grid, the lists and the tables paint alike."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from workbench.gui.look import Look
from workbench.gui.wording import is_mirrored

_PIN_HEAD = [(-2.2, -5), (2.2, -5), (1.8, -1), (3.8, 1.4), (-3.8, 1.4), (-1.8, -1)]


def from_leading_edge(room: QRectF, start: float, width: float) -> QRectF:
    """A part of the room, measured from the side on which the interface's lines begin."""
    left = room.right() - start - width if is_mirrored() else room.left() + start
    return QRectF(left, room.top(), width, room.height())


def paint_note(viewport: QWidget, text: str, look: Look) -> None:
    """A note in the middle of a view that has nothing else to show."""
    with QPainter(viewport) as painter:
        painter.setPen(look.colour("muted"))
        room = viewport.rect().adjusted(16, 6, -16, -6)
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


def paint_pill(painter: QPainter, room: QRectF, text: str, colour: str, look: Look) -> None:
    font = painter.font()
    font.setPixelSize(11)
    painter.setFont(font)
    pill = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 17)
    pill.moveCenter(room.center())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(look.colour(colour, 34))
    painter.drawRoundedRect(pill, 4, 4)
    painter.setPen(look.colour(colour))
    painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)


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
