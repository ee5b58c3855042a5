"""What is painted over and under laid-out text: chips, underlines and the signs for spaces."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF, QTextOption

from workbench.gui.look import Look
from workbench.gui.text.display import Chip, ChipKind
from workbench.text.script import NBSP

_SPACE_SIGNS = {" ": "·", NBSP: "°", "\N{NARROW NO-BREAK SPACE}": "°", "\t": "›"}
_CHIP_COLOURS = {ChipKind.PLACEHOLDER: "machine", ChipKind.INVISIBLE: "warning"}


def chip_font(look: Look, scale: float) -> QFont:
    return look.font(False, scale * 0.75)


def chip_width(chip: Chip, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(chip.label) + font.pixelSize() * 1.1


def paint_chip(painter: QPainter, room: QRectF, chip: Chip, right_to_left: bool, look: Look, scale: float) -> None:
    """The half of a pair comes to a point on the side of the words that it encloses."""
    font = chip_font(look, scale)
    height = font.pixelSize() * 1.5
    body = QRectF(room.left() + 1, room.center().y() - height / 2, room.width() - 2, height)
    colour = _CHIP_COLOURS.get(chip.kind, "chip")
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(look.colour(colour, 56))
    if chip.kind in (ChipKind.OPEN, ChipKind.CLOSE):
        points_right = (chip.kind is ChipKind.OPEN) != right_to_left
        back, tip = (body.left(), body.right()) if points_right else (body.right(), body.left())
        shoulder = tip + (-1 if points_right else 1) * height * 0.3
        corners = [(back, body.top()), (shoulder, body.top()), (tip, body.center().y()), (shoulder, body.bottom())]
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in (*corners, (back, body.bottom()))]))
        body.translate((shoulder - tip) / 3, 0)
    else:
        painter.drawRoundedRect(body, 3, 3)
    _paint_sign(painter, body, chip.label, font, look.colour(colour))


def paint_space(painter: QPainter, room: QRectF, character: str, look: Look) -> None:
    if character in _SPACE_SIGNS:
        _paint_sign(
            painter, room.adjusted(-4, 0, 4, 0), _SPACE_SIGNS[character], look.font(False), look.colour("warning")
        )


def paint_underline(painter: QPainter, room: QRectF, colour: QColor, stroke: str) -> None:
    """Low enough to clear the dots and diacritics under Arabic letters."""
    y = room.bottom() - 2
    painter.setPen(QPen(colour, 1.2, Qt.PenStyle.DotLine if stroke == "DOTTED" else Qt.PenStyle.SolidLine))
    if stroke == "WAVY":
        steps = range(int(room.width() / 2) + 1)
        painter.drawPolyline([QPointF(room.left() + 2 * step, y + (1 if step % 2 else -1)) for step in steps])
    else:
        painter.drawLine(QPointF(room.left(), y), QPointF(room.right(), y))


def _paint_sign(painter: QPainter, room: QRectF, sign: str, font: QFont, colour: QColor) -> None:
    option = QTextOption(Qt.AlignmentFlag.AlignCenter)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    option.setWrapMode(QTextOption.WrapMode.NoWrap)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(room, sign, option)
