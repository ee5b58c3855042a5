"""A table of any length whose cells are cards."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from workbench.gui.keys import Keys, pressed
from workbench.gui.look import Look
from workbench.gui.widgets.cards import Card, CardDelegate, Index
from workbench.gui.widgets.painting import paint_note

_Row = TypeVar("_Row")
_TOP = QModelIndex()
_TALLEST_ROW = 260


class _Cells(QAbstractTableModel):
    def __init__(self, table: "CardTable[Any]", titles: Sequence[str]) -> None:
        super().__init__(table)
        self._table, self._titles = table, titles

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._table.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._titles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._table.card_at(index).spoken
        return self._table.card_at(index).tooltip if role == Qt.ItemDataRole.ToolTipRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_title = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._titles[section] if is_title else None


class CardTable(QTableView, Generic[_Row]):
    """A table in which `cards_of` gives a row's card for each title. While it has no rows, it shows `empty_text`."""

    changed = Signal()
    """The rows or the selection are others."""

    def __init__(
        self, look: Look, titles: Sequence[str], cards_of: Callable[[_Row], Sequence[Card]], name: str = ""
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.rows: Sequence[_Row] = ()
        self.empty_text = ""
        self.keys: dict[Keys, Callable[[], object]] = {}
        """What keys do while the table has the keyboard."""
        self._look, self._cards_of = look, cards_of
        self._model = _Cells(self, titles)
        self._delegate = CardDelegate(look, self.card_at, self)
        self._fitted: set[int] = set()
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(40)
        self.verticalScrollBar().setSingleStep(16)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._fitting.timeout.connect(self._fit_rows_in_sight)
        self.verticalScrollBar().valueChanged.connect(self._fit_rows_in_sight)
        self.selectionModel().selectionChanged.connect(self.changed)
        look.changed.connect(self._refit)

    @property
    def place(self) -> int:
        """The index of the current row, or -1."""
        return self.currentIndex().row()

    @property
    def selected(self) -> list[_Row]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return [self.rows[at] for at in sorted({at for span in spans for at in range(span.top(), span.bottom() + 1)})]

    def card_at(self, index: Index) -> Card:
        return self._cards_of(self.rows[index.row()])[index.column()]

    def fix_width(self, column: int, width: int) -> None:
        self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().resizeSection(column, width)

    def show_rows(self, rows: Sequence[_Row], empty_text: str = "") -> None:
        self._model.beginResetModel()
        self.rows, self.empty_text = rows, empty_text
        self._model.endResetModel()
        self._refit()
        self.changed.emit()

    def go_to(self, place: int) -> None:
        """Select a row, in the middle of its neighbours."""
        if self.rows:
            place = min(max(place, 0), len(self.rows) - 1)
            for near in range(max(place - 12, 0), min(place + 12, len(self.rows))):
                self._fit(near)
            self.updateGeometries()
            self.setCurrentIndex(self._model.index(place, 0))
            self.scrollTo(self.currentIndex(), QTableView.ScrollHint.PositionAtCenter)

    def event(self, event: QEvent) -> bool:
        """Its keys come before the window's commands."""
        is_offered = event.type() == QEvent.Type.ShortcutOverride
        if is_offered and isinstance(event, QKeyEvent) and any(pressed(event, keys) for keys in self.keys):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if handler := next((handler for keys, handler in self.keys.items() if pressed(event, keys)), None):
            handler()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            paint_note(self.viewport(), self.empty_text, self._look)

    def _refit(self) -> None:
        self._fitted.clear()
        self._fitting.start()

    def _fit_rows_in_sight(self) -> None:
        """Laying text out is slow, so a row gets its height when it comes into sight."""
        place = max(0, self.rowAt(0))
        while place < len(self.rows) and self.rowViewportPosition(place) < self.viewport().height():
            self._fit(place)
            place += 1

    def _fit(self, place: int) -> None:
        if place not in self._fitted:
            self._fitted.add(place)
            cards = enumerate(self._cards_of(self.rows[place]))
            height = max(self._delegate.height(card, self.columnWidth(column)) for column, card in cards)
            self.setRowHeight(place, min(height, _TALLEST_ROW))
