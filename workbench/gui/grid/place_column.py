"""The column that says where each segment stands: its heading level, clause number, cell, note or key."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QTextOption
from PySide6.QtWidgets import QApplication

from workbench.documents.layout.places import Role
from workbench.gui.look import Look
from workbench.gui.places import Places, place_name
from workbench.gui.wording import is_mirrored
from workbench.jobs.segment import Segment
from workbench.text.script import has_arabic

_PIXELS, _GAP = 11, 8
_LEAST_WIDTH, _MOST_WIDTH, _MOST_FOR_NAMES = 40, 66, 124
_NOTES_DROP = 15


class PlaceColumn:
    def __init__(self, places: Places, look: Look) -> None:
        self._places, self._look = places, look
        self._fonts = {}
        for is_bold in (False, True):
            font = self._fonts[is_bold] = QFont(QApplication.font())
            font.setPixelSize(_PIXELS)
            font.setBold(is_bold)
        self._widths: tuple[object, int] = None, 0

    @property
    def width(self) -> int:
        """None of the text's room is taken in a job whose files have no places."""
        files = self._places.files
        if files and self._widths[0] is not files:
            metrics = QFontMetrics(self._fonts[True])
            needed = (
                min(
                    max(metrics.horizontalAdvance(place_name(place, short=True)) + _GAP, _LEAST_WIDTH),
                    _MOST_FOR_NAMES if place.role is Role.NAMED else _MOST_WIDTH,
                )
                for layout in files.values()
                for place in layout.longest
            )
            self._widths = files, max(needed, default=0)
        return self._widths[1] if files else 0

    def labels(self, segment: Segment, opens_paragraph: bool) -> tuple[str, str]:
        """Its place, which is named once for a paragraph, and the numbers of its notes."""
        place = self._places.of(segment.key)
        notes = [] if place.role is Role.NOTE else self._places.links(segment)
        name = place_name(place, short=True) if opens_paragraph else ""
        return name, " ".join(f"\N{DAGGER}{link.number}" for link in notes)

    def paint(self, painter: QPainter, room: QRect, segment: Segment, opens_paragraph: bool) -> None:
        name, notes = self.labels(segment, opens_paragraph)
        place = self._places.of(segment.key)
        # The end of a key tells it from its neighbours.
        cut = Qt.TextElideMode.ElideLeft if place.role is Role.NAMED else Qt.TextElideMode.ElideRight
        lift = _NOTES_DROP // 3 * bool(name and notes)
        for text, colour, drop in (
            (name, "accent" if place.level else "muted", -lift),
            (notes, "accent", _NOTES_DROP - lift - 2 if name else 0),
        ):
            if text:
                painter.setFont(self._fonts[bool(place.level)])
                painter.setPen(self._look.colour(colour))
                shown = painter.fontMetrics().elidedText(text, cut, room.width() - _GAP // 2)
                painter.drawText(QRectF(room.translated(0, drop)), shown, _option(has_arabic(text)))


def _option(right_to_left: bool) -> QTextOption:
    side = Qt.AlignmentFlag.AlignRight if is_mirrored() else Qt.AlignmentFlag.AlignLeft
    option = QTextOption(side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter)
    option.setTextDirection(Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight)
    option.setWrapMode(QTextOption.WrapMode.NoWrap)
    return option
