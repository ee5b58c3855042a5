"""What is painted over and under laid-out text: chips, underlines and the signs for spaces."""

from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QStaticText,
    QTextCharFormat,
    QTextOption,
)

from workbench.gui.look import Look
from workbench.gui.text.display import CHIP_SEAT, Chip, ChipKind
from workbench.text.script import NBSP

_SPACE_SIGNS = {" ": "·", NBSP: "°", "\N{NARROW NO-BREAK SPACE}": "°", "\t": "›"}
_CHIP_COLOURS = {ChipKind.PLACEHOLDER: "machine", ChipKind.INVISIBLE: "warning"}
_CHIPS_KEPT = 2048
_WAVE = 4


class ChipFace:
    """The chips of one font. A segment may have hundreds, so what each needs is made once."""

    def __init__(self, font: QFont) -> None:
        self._font = font
        self._metrics = QFontMetricsF(font)
        self._width = lru_cache(_CHIPS_KEPT)(self._measure)
        self._seat = lru_cache(_CHIPS_KEPT)(self._make_seat)
        self._outline = lru_cache(_CHIPS_KEPT)(self._make_outline)
        self._label = lru_cache(_CHIPS_KEPT)(self._make_label)

    def paint(self, painter: QPainter, chips: Iterable[tuple[Chip, QPointF, bool]], look: Look) -> None:
        """Paint chips, each given with the middle of its room and whether the text there reads right to left."""
        painter.setFont(self._font)
        inks = cache(lambda colour: (look.colour(colour, 56), look.colour(colour)))
        for chip, middle, right_to_left in chips:
            outline, offset = self._outline(chip.kind, self._width(chip.text) - 2, right_to_left)
            label, corner = self._label(chip.text)
            fill, ink = inks("accent" if chip.shown else _CHIP_COLOURS.get(chip.kind, "chip"))
            painter.fillPath(outline.translated(middle), fill)
            painter.setPen(ink)
            painter.drawStaticText(middle + offset + corner, label)

    def seat(self, label: str) -> QTextCharFormat:
        """The format that makes a chip's seat unseen, and as wide as the chip."""
        return self._seat(self._width(label))

    def _measure(self, label: str) -> float:
        return self._metrics.horizontalAdvance(label) + self._font.pixelSize() * 1.1

    def _make_seat(self, width: float) -> QTextCharFormat:
        seat = QTextCharFormat()
        seat.setFont(self._font, QTextCharFormat.FontPropertiesInheritanceBehavior.FontPropertiesSpecifiedOnly)
        # It may stand inside a pair that is bold, underlined or raised.
        seat.setFontWeight(QFont.Weight.Normal)
        seat.setFontUnderline(False)
        seat.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignNormal)
        seat.setForeground(Qt.GlobalColor.transparent)
        seat.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        seat.setFontLetterSpacing(width - self._metrics.horizontalAdvance(CHIP_SEAT))
        return seat

    def _make_outline(self, kind: ChipKind, width: float, right_to_left: bool) -> tuple[QPainterPath, QPointF]:
        """A chip's outline round its middle, and the middle of its label.

        The half of a pair comes to a point on the side of the words that it encloses.
        """
        height = self._font.pixelSize() * 1.5
        body, outline = QRectF(-width / 2, -height / 2, width, height), QPainterPath()
        if kind in (ChipKind.OPEN, ChipKind.CLOSE):
            points_right = (kind is ChipKind.OPEN) != right_to_left
            back, tip = (body.left(), body.right()) if points_right else (body.right(), body.left())
            shoulder = tip + (-1 if points_right else 1) * height * 0.3
            corners = [(back, body.top()), (shoulder, body.top()), (tip, 0), (shoulder, body.bottom())]
            outline.addPolygon(QPolygonF([QPointF(*corner) for corner in (*corners, (back, body.bottom()))]))
            body.translate((shoulder - tip) / 3, 0)
        else:
            outline.addRoundedRect(body, 3, 3)
        return outline, body.center()

    def _make_label(self, label: str) -> tuple[QStaticText, QPointF]:
        """A label laid out, and where its corner is from its middle."""
        text = QStaticText(label)
        text.setTextFormat(Qt.TextFormat.PlainText)
        text.setTextOption(_left_to_right(Qt.AlignmentFlag.AlignLeft))
        text.prepare(font=self._font)
        return text, QPointF(text.size().width(), text.size().height()) / -2


def chip_face(look: Look, scale: float) -> ChipFace:
    return _chip_face(look.font(False, scale * 0.75))


_chip_face = lru_cache(8)(ChipFace)


def paint_space(painter: QPainter, room: QRectF, character: str, look: Look) -> None:
    if character in _SPACE_SIGNS:
        painter.setFont(look.font(False))
        painter.setPen(look.colour("warning"))
        sign = _SPACE_SIGNS[character]
        painter.drawText(room.adjusted(-4, 0, 4, 0), sign, _left_to_right(Qt.AlignmentFlag.AlignCenter))


def paint_underline(painter: QPainter, room: QRectF, colour: QColor, stroke: str) -> None:
    """An underline low enough to clear the dots and diacritics under Arabic letters."""
    y = room.bottom() - 2
    if stroke == "WAVY":
        wave = _wave(colour.rgba(), painter.device().devicePixelRatioF())
        painter.drawTiledPixmap(QRectF(round(room.left()), y - 2, round(room.width()), _WAVE), wave)
    else:
        painter.setPen(QPen(colour, 1.2, Qt.PenStyle.DotLine if stroke == "DOTTED" else Qt.PenStyle.SolidLine))
        painter.drawLine(QPointF(room.left(), y), QPointF(room.right(), y))


@lru_cache(16)
def _wave(rgba: int, ratio: float) -> QPixmap:
    """One crest and trough, to be tiled: stroking the wave under a whole line takes over a millisecond."""
    tile = QPixmap(side := round(_WAVE * ratio), side)
    tile.setDevicePixelRatio(side / _WAVE)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor.fromRgba(rgba), 1.2))
        painter.drawPolyline([QPointF(2 * step, 3 if step % 2 else 1) for step in range(-1, 4)])
    return tile


def _left_to_right(alignment: Qt.AlignmentFlag) -> QTextOption:
    option = QTextOption(alignment)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    option.setWrapMode(QTextOption.WrapMode.NoWrap)
    return option
