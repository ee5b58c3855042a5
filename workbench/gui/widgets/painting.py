"""Small things that the grid, the lists and the tables paint alike."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from workbench.gui.look import Look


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
