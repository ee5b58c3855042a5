"""A table of a memory's units, which reads more of them as it is scrolled."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from workbench.gui.cards import Card, CardDelegate, Line
from workbench.gui.desk import Desk
from workbench.gui.text.typeset import Highlight
from workbench.gui.wording import date_and_time, interface_language, tr
from workbench.memory.units import Unit
from workbench.progress import Progress

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_PAGE = 100
_DETAILS_WIDTH = 165
_TALLEST_ROW = 220


@dataclass(frozen=True)
class Row:
    unit: Unit
    note: str = ""
    is_older: bool = False
    language: str = ""
    """The side that `spans` mark."""
    spans: tuple[tuple[int, int], ...] = ()

    def card(self, column: int) -> Card:
        unit = self.unit
        if column == 2:
            date = date_and_time(unit.date.timestamp()) if unit.date else ""
            notes = [Line(self.note, interface_language(), colour="warning", scale=0.82)] if self.note else []
            facts = list(filter(None, (date, unit.author or unit.origin)))[: 2 - len(notes)]
            return Card([*notes, *(Line(fact, interface_language(), colour="muted", scale=0.82) for fact in facts)])
        text, language = (unit.target, unit.languages.target) if column else (unit.source, unit.languages.source)
        marks = [Highlight(*span) for span in self.spans if language == self.language]
        return Card([Line(text, language, marks, "muted" if self.is_older else "text")])


class _Rows(QAbstractTableModel):
    def __init__(self, table: "UnitTable") -> None:
        super().__init__(table)
        self.rows: list[Row] = []

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 3

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        return " ".join(str(line.text) for line in self.rows[index.row()].card(index.column()).lines)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_title = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return (tr("Source"), tr("Target"), tr("Details"))[section] if is_title else None


class UnitTable(QTableView):
    changed = Signal()
    """The rows or the selection are others."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._model = _Rows(self)
        self._unread: Iterator[Row] | None = None
        self._empty_text = ""
        self._delegate = CardDelegate(desk.look, lambda index: self.rows[index.row()].card(index.column()), self)
        self._fitted: set[int] = set()
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(tr("Units"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(16)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(2, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(2, _DETAILS_WIDTH)
        self._fitting.timeout.connect(self._fit_rows_in_sight)
        self.verticalScrollBar().valueChanged.connect(self._fit_rows_in_sight)
        self.selectionModel().selectionChanged.connect(self.changed)
        desk.look.changed.connect(self._refit)

    @property
    def rows(self) -> list[Row]:
        return self._model.rows

    @property
    def selected(self) -> list[Unit]:
        return [self.rows[index.row()].unit for index in self.selectionModel().selectedRows()]

    def show_rows(self, rows: Callable[[Progress], Iterator[Row]] | None, empty_text: str) -> None:
        """`rows` is called, and its rows read, off the window's thread. With None the table stays empty."""
        self._desk.errands.cancel(self)
        self._unread, self._empty_text = None, "" if rows else empty_text
        self._set([])
        if rows:
            self._read(rows, empty_text)

    def swap(self, changes: dict[int, Unit | None]) -> None:
        """Put other units in the place of those with these ids, or none, and stay where the table is."""
        place, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        kept = []
        for row in self.rows:
            if unit := changes.get(row.unit.id, row.unit):
                kept.append(row if unit is row.unit else Row(unit))
        self._set(kept)
        self.verticalScrollBar().setValue(scrolled)
        self.selectRow(min(place, len(kept) - 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self._desk.look.colour("muted"))
                room = self.viewport().rect().adjusted(60, 0, -60, 0)
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._empty_text)

    def _set(self, rows: list[Row]) -> None:
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self._refit()
        self.changed.emit()

    def _read(self, rows: Callable[[Progress], Iterator[Row]], empty_text: str) -> None:
        def page(progress: Progress) -> tuple[Iterator[Row], list[Row]]:
            unread = rows(progress)
            return unread, list(islice(unread, _PAGE))

        def append(read: tuple[Iterator[Row], list[Row]]) -> None:
            unread, more = read
            self._unread, self._empty_text = unread if len(more) == _PAGE else None, empty_text
            if more:
                self._model.beginInsertRows(_TOP, len(self.rows), len(self.rows) + len(more) - 1)
                self.rows.extend(more)
                self._model.endInsertRows()
            self._fit_rows_in_sight()
            self.viewport().update()
            self.changed.emit()

        self._unread = None
        self._desk.errands.run(self, page, append)

    def _refit(self) -> None:
        self._fitted.clear()
        self._fitting.start()

    def _fit_rows_in_sight(self) -> None:
        """Laying text out is slow, so a row gets its height when it comes into sight."""
        place = max(0, self.rowAt(0))
        while place < len(self.rows) and self.rowViewportPosition(place) < self.viewport().height():
            if place not in self._fitted:
                self._fitted.add(place)
                heights = (self._delegate.height(self.rows[place].card(n), self.columnWidth(n)) for n in range(3))
                self.setRowHeight(place, min(max(heights), _TALLEST_ROW))
            place += 1
        if (unread := self._unread) and place > len(self.rows) - _PAGE // 2:
            self._read(lambda progress: unread, self._empty_text)
