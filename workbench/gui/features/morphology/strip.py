"""A sentence as a row of columns, one for each word, which the Words and Schemes panes fill."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from workbench.gui.features.morphology.lettering import Lettering, Phrase, spoken
from workbench.gui.features.morphology.word_order import Span, WordOrder, word_order
from workbench.gui.widgets.cards import caption
from workbench.gui.widgets.painting import paint_note, paint_pin
from workbench.text.languages import ENGLISH
from workbench.text.script import has_arabic

COLUMNS_KEPT = 1024
_PICTURES_KEPT = 48
_PADDING = 9
_MARGIN = 4


@dataclass(frozen=True)
class Cell:
    phrase: Phrase = ()
    tooltip: str = ""
    is_marked: bool = False


@dataclass(frozen=True, eq=False)
class Column:
    """A pane gives the same object again for a word that has not changed, so that it is measured and drawn once."""

    cells: Sequence[Cell]
    is_pinned: bool = False
    is_latin: bool = False


@lru_cache(COLUMNS_KEPT)
def _unmirrored(column: Column) -> Column:
    """As it is drawn in a run that reads from the left."""
    cells = [
        replace(
            cell,
            phrase=[line if has_arabic(str(line.text)) else replace(line, language=ENGLISH) for line in cell.phrase],
        )
        for cell in column.cells
    ]
    return replace(column, cells=cells, is_latin=True)


class Strip(QAbstractScrollArea):
    """A strip reads in the direction of its words, whatever the interface's, and keeps the current one in sight."""

    chosen = Signal(int)

    def __init__(self, lettering: Lettering) -> None:
        super().__init__()
        self.columns: Sequence[Column] = ()
        self.current: int | None = None
        self.note = ""
        """Shown while there are no columns."""
        self._lettering, self._look = lettering, lettering.look
        self._heights: Sequence[int] = ()
        self._labels: Sequence[str] = ()
        self._edges: list[float] = [0]
        self._wanted_order = self._order = WordOrder()
        self._places: dict[int, int] = {}
        self._gutter = 0.0
        self.column_width = lru_cache(COLUMNS_KEPT)(self._measure)
        self._picture = lru_cache(_PICTURES_KEPT)(self._draw)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self.horizontalScrollBar().setSingleStep(40)
        self.verticalScrollBar().setSingleStep(14)
        self._look.changed.connect(self._take_look)

    def arrange_as(self, text: str, spans: Sequence[Span]) -> None:
        """Have the columns that are shown next stand as these parts of a sentence do."""
        self._wanted_order = word_order(text, spans, self._look)

    def show_columns(self, columns: Sequence[Column], heights: Sequence[int], labels: Sequence[str] = ()) -> None:
        """`heights` are the rows', in pixels before zooming."""
        self.columns, self._heights, self._labels = columns, heights, labels
        self._lay_out()

    def show_note(self, note: str) -> None:
        self.note = note
        self.show_columns((), ())

    def set_current(self, index: int | None) -> None:
        self.current = index if index is not None and index < len(self.columns) else None
        if self.current is not None:
            bar, (start, end) = self.horizontalScrollBar(), self._extent(self.current)
            spare = min(120, max(0, bar.pageStep() - (end - start)) / 2)
            bar.setValue(round(min(max(bar.value(), end + spare - bar.pageStep()), start - spare)))
            self.setAccessibleDescription(", ".join(spoken(cell.phrase) for cell in self.columns[self.current].cells))
        self.viewport().update()

    def cell_rect(self, index: int, row: int) -> QRectF:
        shift = self._gutter - self.horizontalScrollBar().value()
        start, end = self._extent(index)
        return self._row_rect(start + shift, end + shift, row)

    def sizeHint(self) -> QSize:
        return QSize(400, 120)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 44)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bars()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if turn.y() and not self.verticalScrollBar().maximum():
            self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - turn.y())
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self._index_at(event.position().toPoint())) is not None:
            self.chosen.emit(index)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        index = self._index_at(event.pos())
        cells = enumerate(self.columns[index].cells) if index is not None else ()
        under = (cell for row, cell in cells if self.cell_rect(index or 0, row).contains(event.pos()))
        QToolTip.showText(event.globalPos(), next(under, Cell()).tooltip, self.viewport())
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.columns:
            paint_note(self.viewport(), self.note, self._look)
            return
        with QPainter(self.viewport()) as painter:
            scrolled = self.horizontalScrollBar().value()
            first, last = (bisect_right(self._edges, x) for x in (scrolled, scrolled + self.viewport().width()))
            for index in self._order.from_the_right[first - 1 : last]:
                picture = self._picture(self._as_drawn(index), index == self.current, self.devicePixelRatio())
                painter.drawPixmap(QPointF(self.cell_rect(index, 0).left(), -self.verticalScrollBar().value()), picture)
            if self._labels:
                self._paint_labels(painter)

    def _as_drawn(self, index: int) -> Column:
        return _unmirrored(self.columns[index]) if index in self._order.left_to_right else self.columns[index]

    def _extent(self, index: int) -> Sequence[float]:
        return self._edges[self._places[index] : self._places[index] + 2]

    def _measure(self, column: Column) -> int:
        return round(max(self._lettering.width(cell.phrase) for cell in column.cells) + 2 * _PADDING)

    def _draw(self, column: Column, is_current: bool, pixel_ratio: float) -> QPixmap:
        """Draw a column on an opaque ground, which the screen's own smoothing of text needs."""
        whole = self._row_span(0, len(column.cells), self.column_width(column))
        picture = QPixmap(QSize(round(whole.width()), round(whole.bottom()) + _MARGIN) * pixel_ratio)
        picture.setDevicePixelRatio(pixel_ratio)
        picture.fill(self._look.colour("surface"))
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_column(painter, column, whole, is_current)
        return picture

    def _paint_column(self, painter: QPainter, column: Column, whole: QRectF, is_current: bool) -> None:
        if is_current:
            painter.setPen(self._look.colour("accent", 70))
            painter.setBrush(self._look.colour("current"))
            painter.drawRoundedRect(whole.adjusted(1.5, -0.5, -1.5, 1.5), 6, 6)
        if column.is_pinned:
            paint_pin(painter, QPointF(whole.right() - 8, whole.center().y()), self._look.colour("accent"), filled=True)
        for row, cell in enumerate(column.cells):
            room = self._row_span(row, row + 1, whole.width())
            self._lettering.paint_centred(painter, room, cell.phrase, self.isRightToLeft() and not column.is_latin)
            if cell.is_marked:
                painter.setPen(QPen(self._look.colour("warning", 190), 3.5, c=Qt.PenCapStyle.RoundCap))
                x = room.left() + 6 if self.isRightToLeft() else room.right() - 6
                painter.drawPoint(QPointF(x, room.top() + 6))

    def _paint_labels(self, painter: QPainter) -> None:
        gutter = self._row_rect(0, self._gutter, 0)
        gutter.setTop(0)
        gutter.setBottom(self.viewport().height())
        painter.fillRect(gutter, self._look.colour("surface"))
        edge = gutter.left() if self.isRightToLeft() else gutter.right()
        painter.fillRect(QRectF(edge, 0, 1, gutter.height()), self._look.colour("line"))
        for row, label in enumerate(self._labels):
            self._lettering.paint_centred(painter, self._row_rect(0, self._gutter, row), [caption(label)], False)

    def _row_rect(self, start: float, end: float, row: int) -> QRectF:
        """`start` and `end` are measured from the leading edge."""
        left = self.viewport().width() - end if self.isRightToLeft() else start
        return self._row_span(row, row + 1, end - start).translated(left, -self.verticalScrollBar().value())

    def _row_span(self, first: int, end: int, width: float) -> QRectF:
        """The room of some rows, within their column."""
        top, bottom = (_MARGIN + round(sum(self._heights[:row]) * self._look.zoom) for row in (first, end))
        return QRectF(0, top, width, bottom - top)

    def _index_at(self, point: QPoint) -> int | None:
        along = (self.viewport().width() - point.x() if self.isRightToLeft() else point.x()) - self._gutter
        place = bisect_right(self._edges, along + self.horizontalScrollBar().value()) - 1
        return self._order.from_the_right[place] if along >= 0 and place < len(self.columns) else None

    def _take_look(self) -> None:
        self.column_width.cache_clear()
        self._picture.cache_clear()
        self._lay_out()

    def _lay_out(self) -> None:
        width = self._lettering.width
        is_arranged = self.isRightToLeft() and len(self._wanted_order.from_the_right) == len(self.columns)
        self._order = self._wanted_order if is_arranged else WordOrder(range(len(self.columns)))
        self._places = {index: place for place, index in enumerate(self._order.from_the_right)}
        self._edges = [0, *accumulate(self.column_width(self._as_drawn(index)) for index in self._places)]
        self._gutter = round(max((width([caption(label)]) + 2 * _PADDING for label in self._labels), default=_MARGIN))
        self._fit_bars()

    def _fit_bars(self) -> None:
        room = self.viewport().size()
        for bar, needed, page in (
            (self.horizontalScrollBar(), self._edges[-1], room.width() - self._gutter),
            (self.verticalScrollBar(), sum(self._heights) * self._look.zoom, room.height()),
        ):
            bar.setPageStep(round(page))
            bar.setRange(0, max(0, round(needed - page)))
        self.set_current(self.current)
