"""Painting a shape or a picture. A shape that is not known here is drawn as its frame."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from workbench.documents.layout.blocks import Box

_ABSENT, _ABSENT_SIGN = QColor("#eceeef"), QColor("#b4babf")
_TURNS = {"leftArrow": "rightArrow", "upArrow": "downArrow"}


def paint_box(painter: QPainter, rect: QRectF, box: Box, image: QImage | None) -> None:
    if box.picture is None and not (box.fill or box.outline):
        return
    painter.save()
    painter.translate(rect.center())
    painter.rotate(box.rotation)
    painter.scale(*(-1 if is_flipped else 1 for is_flipped in box.flips))
    rect = rect.translated(-rect.center())
    pen = QPen(QColor(box.outline), 1) if box.outline else QPen(Qt.PenStyle.NoPen)
    pen.setCosmetic(True)
    painter.setPen(pen)
    painter.setBrush(QColor(box.fill) if box.fill else Qt.BrushStyle.NoBrush)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, box.shape != "rect" or bool(box.rotation))
    if image:
        painter.drawImage(rect, image)
    elif box.picture is not None:
        _paint_absent(painter, rect)
    else:
        _paint_shape(painter, rect, box.shape)
    painter.restore()


def text_margin(shape: str, rect: QRectF) -> float:
    """What a shape's points or curves take from each side of its text."""
    if shape == "chevron":
        return min(rect.width() / 4, rect.height() / 2)
    return rect.width() * {"ellipse": 0.15, "diamond": 0.25, "triangle": 0.25}.get(shape, 0)


def _paint_shape(painter: QPainter, rect: QRectF, shape: str) -> None:
    if shape in _TURNS:
        painter.rotate(180)
    if shape == "line":
        painter.drawLine(rect.topLeft(), rect.bottomRight())
    elif shape == "ellipse":
        painter.drawEllipse(rect)
    elif shape.startswith("round"):
        painter.drawRoundedRect(rect, radius := min(rect.width(), rect.height()) / 6, radius)
    elif corners := _corners(_TURNS.get(shape, shape), rect):
        points = (QPointF(rect.left() + x * rect.width(), rect.top() + y * rect.height()) for x, y in corners)
        painter.drawPolygon(QPolygonF(list(points)))
    else:
        painter.drawRect(rect)


def _corners(shape: str, rect: QRectF) -> list[tuple[float, float]]:
    """As shares of the frame. A point is half as long as the shorter side."""
    side = min(rect.width(), rect.height()) / 2
    across, down = 1 - side / max(rect.width(), 1), 1 - side / max(rect.height(), 1)
    pointed = [(0.0, 0.0), (across, 0), (1, 0.5), (across, 1), (0, 1)]
    shapes: dict[str, list[tuple[float, float]]] = {
        "rightArrow": [(0, 0.25), (across, 0.25), (across, 0), (1, 0.5), (across, 1), (across, 0.75), (0, 0.75)],
        "downArrow": [(0.25, 0), (0.25, down), (0, down), (0.5, 1), (1, down), (0.75, down), (0.75, 0)],
        "homePlate": pointed,
        "chevron": [*pointed, (1 - across, 0.5)],
        "triangle": [(0.5, 0), (1, 1), (0, 1)],
        "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    }
    return shapes.get(shape, [])


def _paint_absent(painter: QPainter, rect: QRectF) -> None:
    """A chart, a drawing, or a picture that has yet to come."""
    painter.fillRect(rect, _ABSENT)
    unit = min(rect.width(), rect.height()) / 12
    for at, height in enumerate((2, 4, 3)):
        painter.fillRect(QRectF(unit * (1.4 * at - 1.9), unit * (2 - height), unit, unit * height), _ABSENT_SIGN)
