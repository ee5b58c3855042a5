"""Measuring and painting one row of the grid."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from workbench.documents.layout.places import Section
from workbench.gui.grid.place_column import PlaceColumn
from workbench.gui.grid.status import paint_status
from workbench.gui.navigator import Navigator
from workbench.gui.places import section_name
from workbench.gui.text.typeset import Highlight, Typeset
from workbench.gui.texts import Texts
from workbench.gui.wording import is_mirrored
from workbench.jobs.segment import Key, Segment
from workbench.text.faces import Dress
from workbench.text.tagged import TaggedText

_PADDING = 3
_GAP = 9
_STATUS_WIDTH = 56
_HEADING_HEIGHT = 22

Flag = Callable[[Segment], tuple[str, str] | None]
"""For a segment that needs a second look: the colour of a dot beside it, and the dot's tooltip."""


@dataclass(frozen=True)
class Row:
    index: int
    rect: QRect
    number: QRect
    place: QRect
    source: QRect
    target: QRect
    status: QRect


class RowPainter:
    def __init__(self, navigator: Navigator, texts: Texts) -> None:
        self.flags: list[Flag] = []
        self._navigator, self._texts, self._session = navigator, texts, navigator.session
        self._look = self._session.shell.look
        self._places = texts.places
        self.place_column = PlaceColumn(self._places, self._look)
        self._rows_above: tuple[object, dict[int, int]] = None, {}
        self._typeset = lru_cache(400)(self._lay_out)
        self._look.changed.connect(self._typeset.cache_clear)

    def measure(self, index: int, top: int, width: int) -> Row:
        """The columns run from the interface's own side, while each text keeps its language's direction."""
        number_width = 18 + 8 * len(str(len(self._session.job.segments)))
        start = number_width + self.place_column.width
        text_width = max(40, (width - start - _STATUS_WIDTH - 2 * _GAP) // 2)
        inside = top + _PADDING + (_HEADING_HEIGHT if self.heading(index) else 0)
        first_line = self._look.line_height(True)
        typesets = self.typesets(index, text_width)
        # Latin lines are shorter than Arabic ones, and are dropped to share the first line's baseline.
        drops = [(first_line - typeset.line_height) // 2 for typeset in typesets]
        height = max(first_line, *(typeset.height + drop for typeset, drop in zip(typesets, drops, strict=True)))

        def column(start: int, column_width: int, column_height: int, drop: int = 0) -> QRect:
            left = width - start - column_width if is_mirrored() else start
            return QRect(left, inside + drop, column_width, column_height - drop)

        return Row(
            index,
            QRect(0, top, width, inside - top + height + _PADDING + 1),
            column(0, number_width, first_line),
            column(number_width, start - number_width, first_line),
            column(start, text_width, height, drops[0]),
            column(start + text_width + 2 * _GAP, text_width, height, drops[1]),
            column(width - _STATUS_WIDTH, _STATUS_WIDTH, first_line),
        )

    def typesets(self, index: int, width: int) -> tuple[Typeset, Typeset]:
        texts, job = self._texts, self._session.job
        if index == self._navigator.index:
            for view in (texts.source_view, texts.editor):
                view.resize(width, view.height())
            return texts.source_view.typeset, texts.editor.typeset
        segment, languages, dress = job.segments[index], job.languages, self._places.dress(index)
        text_width = width - 2 * texts.editor.contentsMargins().left()
        return (
            self._typeset(segment.source, languages.source, text_width, None, dress),
            self._typeset(segment.target, languages.target, text_width, segment.source, dress),
        )

    def origin(self, cell: QRect) -> QPointF:
        return QPointF(cell.left() + self._texts.editor.contentsMargins().left(), cell.top())

    def raised_flags(self, segment: Segment) -> list[tuple[str, str]]:
        return [raised for flag in self.flags if (raised := flag(segment))]

    def opens_paragraph(self, index: int) -> bool:
        above, key = self._key_above(index), self._session.job.segments[index].key
        if above is None or above.file != key.file:
            return True
        last, own = self._places.of(above), self._places.of(key)
        return (last.block, last.role, last.label) != (own.block, own.role, own.label)

    def heading(self, index: int) -> str:
        """The file, slide, sheet or notes that start here, and a segment's form if its place column does not say it."""
        job, segment = self._session.job, self._session.job.segments[index]
        above, section = self._key_above(index), self._places.of(segment.key).section
        label = self._places.of(segment.key).label
        is_in_the_column = bool(label) and segment.place.endswith(label)
        opens_file = above is None or above.file != segment.key.file
        last = Section() if above is None or opens_file else self._places.of(above).section
        names = [
            job.file_names[segment.key.file] if opens_file and len(job.file_names) > 1 else "",
            section_name(section) if section != last else "",
            segment.place if segment.variant and not is_in_the_column else "",
        ]
        return "  ·  ".join(filter(None, names))

    def paint(self, painter: QPainter, row: Row, room: QRect) -> None:
        navigator, look = self._navigator, self._look
        segment = self._session.job.segments[row.index]
        self._paint_ground(painter, row)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._texts.editor.font())
        colours = [colour for colour, _ in self.raised_flags(segment)]
        self._paint_number(painter, row, has_error="danger" in colours)
        paint_status(painter, QRectF(row.status), segment, look)
        if row.place.width() and room.intersects(row.place):
            self.place_column.paint(painter, row.place, segment, self.opens_paragraph(row.index))
        painter.setPen(Qt.PenStyle.NoPen)
        for place, colour in enumerate(colours):
            painter.setBrush(look.colour(colour))
            x = row.status.left() + 4 if is_mirrored() else row.status.right() - 3
            painter.drawEllipse(QPointF(x, row.status.center().y() + 1 + 8 * place), 2.6, 2.6)
        if row.index != navigator.index and room.intersects(row.source | row.target):
            query = navigator.filter.query
            for cell, typeset in zip(
                (row.source, row.target), self.typesets(row.index, row.source.width()), strict=True
            ):
                found = [Highlight(*span) for span in query.spans(typeset.tagged.text)] if query else []
                typeset.paint(painter, self.origin(cell), found, "muted" if segment.locked else "text")

    def _key_above(self, index: int) -> Key | None:
        """Among the rows shown, so that a filter hides no slide's or clause's name."""
        rows = self._navigator.rows
        if isinstance(rows, range):
            above = index - 1
        else:
            if self._rows_above[0] is not rows:
                self._rows_above = rows, dict(zip(rows[1:], rows, strict=False))
            above = self._rows_above[1].get(index, -1)
        segments = self._session.job.segments
        return segments[above].key if 0 <= above < len(segments) else None

    def _paint_number(self, painter: QPainter, row: Row, *, has_error: bool) -> None:
        """An error is told by a shape too, for those who cannot tell red from amber."""
        colour = "accent" if row.index == self._navigator.index else "muted"
        if has_error:
            badge = QRectF(0, 0, row.number.width() - 8, painter.fontMetrics().height() + 2)
            badge.moveCenter(QRectF(row.number).center())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._look.colour("danger"))
            painter.drawRoundedRect(badge, 4, 4)
        painter.setPen(self._look.colour("on_accent" if has_error else colour))
        painter.drawText(row.number, Qt.AlignmentFlag.AlignCenter, str(row.index + 1))

    def _paint_ground(self, painter: QPainter, row: Row) -> None:
        navigator, look = self._navigator, self._look
        body = QRect(row.rect)
        if heading := self.heading(row.index):
            band = QRect(0, body.top(), body.width(), _HEADING_HEIGHT)
            body.setTop(band.bottom() + 1)
            painter.fillRect(band, look.colour("window"))
            painter.setFont(self._texts.editor.font())
            painter.setPen(look.colour("muted"))
            painter.drawText(band.adjusted(10, 0, -10, 0), Qt.AlignmentFlag.AlignVCenter, heading)
        if row.index in navigator.marked:
            painter.fillRect(body, look.colour("accent", 40))
        elif row.index == navigator.index:
            painter.fillRect(body, look.colour("current"))
        if row.index == navigator.index:
            painter.fillRect(
                body.right() - 2 if is_mirrored() else 0, body.top(), 3, body.height(), look.colour("accent")
            )
        # A fainter line parts the sentences of one paragraph.
        own, *following = (segment.key[:2] for segment in self._session.job.segments[row.index : row.index + 2])
        painter.fillRect(0, body.bottom(), body.width(), 1, look.colour("line", 90 if [own] == following else None))
        middle = (max(row.source.left(), row.target.left())) - _GAP
        painter.fillRect(middle, body.top(), 1, body.height(), look.colour("line"))

    def _lay_out(
        self, tagged: TaggedText, language: str, width: int, source: TaggedText | None, dress: Dress
    ) -> Typeset:
        return Typeset(tagged, language, self._look, max(20, width), source=source, dress=dress)
