"""A block that has been laid out: its shapes and its lines, each where it is to be painted."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from workbench.documents.layout.blocks import Box
from workbench.gui.features.preview.lines import Lines
from workbench.gui.features.preview.shapes import paint_box
from workbench.jobs.segment import Key

_CURRENT = QColor(255, 200, 40, 90)


class Shape(NamedTuple):
    rect: QRectF
    box: Box


class Text(NamedTuple):
    rect: QRectF
    lines: Lines


@dataclass
class Proof:
    parts: list[Shape | Text] = field(default_factory=list)
    """From the back to the front."""
    height: int = 0
    width: float = 0
    """Where it is wider than the page."""
    zoom: float = 1
    """A slide is laid out at one size whatever the pane's, so that its lines break in the same places."""
    left: float = 0
    clip: QRectF | None = None
    passages: dict[int, bool] = field(default_factory=dict)

    @property
    def texts(self) -> list[Text]:
        return [part for part in self.parts if isinstance(part, Text)]

    def rects(self, key: Key) -> list[QRectF]:
        rects = (rect.translated(text.rect.topLeft()) for text in self.texts for rect in text.lines.rects(key))
        return [QRectF(rect.topLeft() * self.zoom, rect.size() * self.zoom) for rect in rects]

    def key_at(self, point: QPointF) -> Key | None:
        point = point / self.zoom
        under = (text for text in reversed(self.texts) if text.rect.contains(point))
        return next(filter(None, (text.lines.key_at(point - text.rect.topLeft()) for text in under)), None)

    def paint(self, painter: QPainter, current: Key, picture: Callable[[str], QImage | None]) -> None:
        painter.save()
        painter.scale(self.zoom, self.zoom)
        if self.clip:
            painter.setClipRect(self.clip, Qt.ClipOperation.IntersectClip)
        room = painter.clipBoundingRect()
        for part in self.parts:
            if isinstance(part, Shape):
                paint_box(painter, part.rect, part.box, picture(part.box.picture) if part.box.picture else None)
            elif part.rect.intersects(room):
                for rect in part.lines.rects(current):
                    _mark(painter, rect.translated(part.rect.topLeft()).adjusted(-1, 0, 1, 0), part.lines.is_on_dark)
                painter.setPen(QPen())
                part.lines.layout.draw(painter, part.rect.topLeft())
        painter.restore()


def _mark(painter: QPainter, rect: QRectF, is_on_dark: bool) -> None:
    """A wash would hide the light text of a dark shape."""
    if is_on_dark:
        pen = QPen(QColor(_CURRENT.rgb()), 2)
        pen.setCosmetic(True)
        painter.setPen(pen)
        painter.drawRect(rect.adjusted(-3, -2, 3, 2))
    else:
        painter.fillRect(rect, _CURRENT)
