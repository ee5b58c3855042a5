"""The grid. Only the rows in sight are ever measured, so a job's length costs it nothing."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from workbench.gui.grid.rows import Row, RowPainter
from workbench.gui.grid.status import status_text
from workbench.gui.navigator import Navigator
from workbench.gui.text.tooltips import tooltip
from workbench.gui.text.view import TextView, tooltip_at
from workbench.gui.texts import Texts
from workbench.gui.widgets.painting import paint_note
from workbench.gui.widgets.scrolling import Scroll
from workbench.gui.wording import tr
from workbench.jobs.job import Change

_OUT_OF_SIGHT = QPoint(0, -100_000)
_CARET_ROOM = 12
_SHARE_ABOVE, _MOST_SHIFT = 0.42, 0.12
_LONG_TARGET = 1500
"""In atoms. Laying out more takes several milliseconds."""


class Grid(QAbstractScrollArea):
    def __init__(self, navigator: Navigator, texts: Texts) -> None:
        super().__init__()
        self.painter = RowPainter(navigator, texts)
        self.visible_rows: list[Row] = []
        self._navigator, self._texts = navigator, texts
        self._session = session = navigator.session
        self._top = 0
        """The position in `navigator.rows` of the first row in sight."""
        self._hidden = 0
        """How many pixels of it are scrolled away."""
        self._dragging_in: TextView | None = None
        self._marked = navigator.marked
        self._followed, self._is_clicked = navigator.index, False
        self._put_off: dict[Callable[[], object], None] = {}
        self._catching_up = QTimer(self, singleShot=True, interval=0)
        self._catching_up.timeout.connect(self._catch_up)
        self.setAccessibleName(tr("Segments"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMinimumSize(360, 120)
        for view in (texts.source_view, texts.editor):
            view.setParent(self.viewport())
        self.verticalScrollBar().valueChanged.connect(self._scroll_to)
        for signal in (session.job_changed, navigator.rows_changed):
            signal.connect(self._start_over)
        texts.places.changed.connect(lambda: self.centre_current() if self.current_row else self._arrange())
        navigator.moved.connect(self._follow_move)
        session.shell.look.changed.connect(self.show_current)
        texts.editor.reflowed.connect(lambda: self._after_typing(self._follow_editor))
        texts.caret_moved.connect(lambda: self._after_typing(self._follow_caret))
        session.segments_changed.connect(self._follow)
        navigator.rows_added.connect(self._make_room)

    @property
    def current_row(self) -> Row | None:
        return next((row for row in self.visible_rows if row.index == self._navigator.index), None)

    def show_current(self) -> None:
        """Scroll as little as shows the current row, and the one after it if there is room."""
        rows = self._navigator.rows
        if self._navigator.index in rows:
            position = rows.index(self._navigator.index)
            if self._height(position) > self.viewport().height() > 0:
                self._top, self._hidden = position, self._hidden_for_caret(position)
            elif position <= self._top:
                self._top, self._hidden = position, 0
            else:
                room = self.viewport().height() - self._height(position)
                following = self._height(position + 1) if position + 1 < len(rows) else 0
                above = max(0, room - following)
                lowest = self._normalised(position, -above)
                self._top, self._hidden = max(lowest, (self._top, self._hidden))
        self._arrange()

    def centre_current(self) -> None:
        """Scroll the current row to a little above the middle, or as near as leaves no room empty at either end."""
        rows, room = self._navigator.rows, self.viewport().height()
        if (
            self._navigator.index in rows
            and (own := self._height(position := rows.index(self._navigator.index))) < room
        ):
            top, hidden = Scroll(position, -int((room - own) * _SHARE_ABOVE)).within(len(rows), self._height, room)
            # A row that is cut at the top takes room and is not read, so a small shift is made to avoid one.
            shift = min(-hidden, self._height(top) - hidden, key=abs)
            centred = Scroll(top, hidden + shift * (abs(shift) < room * _MOST_SHIFT))
            self._top, self._hidden = centred.filling(len(rows), self._height, room)
        self.show_current()

    def update_statuses(self) -> None:
        """Paint the signs and flags beside the segments again, without their texts."""
        for row in self.visible_rows:
            for column in (row.number, row.status):
                self.viewport().update(column.left(), row.rect.top(), column.width(), row.rect.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            for row in self.visible_rows:
                if row.rect.intersects(event.rect()):
                    self.painter.paint(painter, row, event.rect())
        if self._session.has_job and not self.visible_rows:
            paint_note(self.viewport(), tr("No segment passes the filter."), self._session.shell.look)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.centre_current() if self.current_row else self._arrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        pixels = event.pixelDelta().y() or event.angleDelta().y() * 3 // 4
        if self._navigator.rows:
            self._top, self._hidden = self._normalised(self._top, self._hidden - pixels)
            self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        navigator, texts, point = self._navigator, self._texts, event.position().toPoint()
        row = self._row_at(point)
        self._dragging_in = None
        if row is None:
            return
        self._is_clicked = True
        navigator.go_to(row.index, mark=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        self._is_clicked = False
        view, cell = (texts.source_view, row.source) if row.source.contains(point) else (texts.editor, row.target)
        view.setFocus()
        if cell.contains(point) and not navigator.marked:
            view.click(QPointF(point - cell.topLeft()))
            self._dragging_in = view if self.current_row == row else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if view := self._dragging_in:
            view.click(event.position() - QPointF(view.pos()), extend=True)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self.tooltip_at(event.pos()), self)
            return True
        return super().viewportEvent(event)

    def tooltip_at(self, point: QPoint) -> str:
        row = self._row_at(point)
        if row is None:
            return ""
        for cell, typeset in zip(
            (row.source, row.target), self.painter.typesets(row.index, row.source.width()), strict=True
        ):
            if cell.contains(point):
                return tooltip_at(typeset, QPointF(point) - self.painter.origin(cell))
        segment = self._session.job.segments[row.index]
        place = self._texts.places.description(segment)
        return tooltip(status_text(segment), place, *(text for _, text in self.painter.raised_flags(segment)))

    def _row_at(self, point: QPoint) -> Row | None:
        return next((row for row in self.visible_rows if row.rect.contains(point)), None)

    def _height(self, position: int) -> int:
        return self.painter.measure(self._navigator.rows[position], 0, self.viewport().width()).rect.height()

    def _hidden_for_caret(self, position: int) -> int:
        """How much to hide of a row taller than the grid: as near to what is hidden now as shows the caret."""
        view, room = self._texts.active_view, self.viewport().height()
        row = self.painter.measure(self._navigator.rows[position], 0, self.viewport().width())
        caret = view.caret_line().translated(0, (row.target if view is self._texts.editor else row.source).top())
        hidden = self._hidden if position == self._top else 0
        return max(0, min(max(hidden, int(caret.y2()) + _CARET_ROOM - room), int(caret.y1()) - _CARET_ROOM))

    def _follow_caret(self) -> None:
        row, view, room = self.current_row, self._texts.active_view, self.viewport().height()
        if row and self._session.has_job and row.rect.height() > room:
            caret = view.caret_line().translated(view.pos())
            if caret.y1() < 0 or caret.y2() > room:
                self.show_current()

    def _normalised(self, top: int, hidden: int) -> tuple[int, int]:
        return Scroll(top, hidden).within(len(self._navigator.rows), self._height, self.viewport().height())

    def _start_over(self) -> None:
        self._top = self._hidden = 0
        self.centre_current()

    def _follow_move(self) -> None:
        """A row that is clicked stays under the pointer."""
        has_moved, self._followed = self._followed != self._navigator.index, self._navigator.index
        self.centre_current() if has_moved and not self._is_clicked else self.show_current()

    def _make_room(self) -> None:
        """Rows that are added before the current one would push it away."""
        if self._followed != self._navigator.index:
            self._follow_move()
        else:
            self._arrange()

    def _scroll_to(self, top: int) -> None:
        if top != self._top:
            self._top, self._hidden = top, 0
            self._arrange()

    def _after_typing(self, call: Callable[[], object]) -> None:
        """At once, unless the target is so long that keys may be queued: then it is laid out once for them all."""
        if self._texts.editor.tagged.atom_count < _LONG_TARGET:
            call()
        else:
            self._put_off[call] = None
            self._catching_up.start()

    def _catch_up(self) -> None:
        while self._put_off:
            self._put_off.popitem()[0]()

    def _follow_editor(self) -> None:
        row = self.current_row
        if row and self._session.has_job and self.painter.measure(row.index, row.rect.top(), row.rect.width()) != row:
            self.show_current()

    def _follow(self, change: Change) -> None:
        segments = self._session.job.segments
        keys = {segment.key for segment in change.new}
        changed = [row for row in self.visible_rows if segments[row.index].key in keys]
        row = self.current_row
        if changed == [row] and row and self.viewport().rect().contains(row.target.bottomLeft()):
            # The two texts repaint themselves, and typing changes nothing else but for a selection of rows.
            if self._marked is not self._navigator.marked:
                self.viewport().update()
            elif not (self._session.unsaved.typing and change.old[0].state is change.new[0].state):
                self.viewport().update(row.status)
            self._marked = self._navigator.marked
        elif row or (len(keys) == 1 and self._navigator.segment.key in keys):
            if changed or not row:
                self._after_typing(self.show_current)
        elif changed:
            self._arrange()

    def _arrange(self) -> None:
        navigator, texts, viewport = self._navigator, self._texts, self.viewport()
        self.visible_rows, self._marked = [], navigator.marked
        top = -self._hidden
        for position in range(self._top, len(navigator.rows)):
            if top >= viewport.height():
                break
            self.visible_rows.append(self.painter.measure(navigator.rows[position], top, viewport.width()))
            top += self.visible_rows[-1].rect.height()
        if row := self.current_row:
            texts.source_view.setGeometry(row.source)
            texts.editor.setGeometry(row.target)
        else:
            # Moved and not hidden, so that it keeps the keyboard.
            texts.source_view.move(_OUT_OF_SIGHT)
            texts.editor.move(_OUT_OF_SIGHT)
        bar = self.verticalScrollBar()
        bar.setRange(0, max(0, len(navigator.rows) - 1))
        bar.setPageStep(max(1, len(self.visible_rows) - 1))
        bar.setValue(self._top)
        viewport.update()
