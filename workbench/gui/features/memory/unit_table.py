"""A table of a memory's units, which reads more of them as it is scrolled."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from PySide6.QtCore import QModelIndex

from workbench.gui.desk import Desk
from workbench.gui.text.typeset import Highlight
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, Line
from workbench.gui.wording import date_and_time, interface_language, tr
from workbench.memory.units import Unit
from workbench.progress import Progress

_PAGE = 100
_DETAILS_WIDTH = 165


@dataclass(frozen=True)
class Row:
    unit: Unit
    note: str = ""
    is_older: bool = False
    language: str = ""
    """The side that `spans` mark."""
    spans: tuple[tuple[int, int], ...] = ()

    def cards(self) -> list[Card]:
        unit, marks = self.unit, [Highlight(*span) for span in self.spans]
        sides = [
            Card(
                [Line(text, language, marks if language == self.language else (), "muted" if self.is_older else "text")]
            )
            for text, language in ((unit.source, unit.languages.source), (unit.target, unit.languages.target))
        ]
        date = date_and_time(unit.date.timestamp()) if unit.date else ""
        facts = (self.note, "warning"), (date, "muted"), (unit.author or unit.origin, "muted")
        lines = [Line(fact, interface_language(), colour=colour, scale=0.82) for fact, colour in facts if fact]
        return [*sides, Card(lines[:2])]


class UnitTable(CardTable[Row]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.look, (tr("Source"), tr("Target"), tr("Details")), Row.cards)
        self._desk = desk
        self._unread: Iterator[Row] | None = None
        self.setAccessibleName(tr("Units"))
        self.fix_width(2, _DETAILS_WIDTH)
        self.verticalScrollBar().valueChanged.connect(self._read_on)

    def read(self, rows: Callable[[Progress], Iterator[Row]], empty_text: str) -> None:
        """`rows` is called, and its rows are read, off the window's thread."""

        def first_page(progress: Progress) -> tuple[Iterator[Row], list[Row]]:
            unread = rows(progress)
            return unread, list(islice(unread, _PAGE))

        def show(read: tuple[Iterator[Row], list[Row]]) -> None:
            self.show_rows(read[1], empty_text)
            self._unread = read[0]

        self.empty("")
        self._desk.errands.run(self, first_page, show)

    def empty(self, why: str) -> None:
        self._desk.errands.cancel(self)
        self._unread = None
        self.show_rows([], why)

    def swap(self, changes: dict[int, Unit | None]) -> None:
        """Put other units in the place of those with these ids, or none, and stay at the same row."""
        place = self.place
        pairs = ((row, changes.get(row.unit.id, row.unit)) for row in self.rows)
        self.show_rows([row if unit is row.unit else Row(unit) for row, unit in pairs if unit], self.empty_text)
        self.go_to(place)
        self._read_on()

    def _read_on(self) -> None:
        def append(more: list[Row]) -> None:
            if more:
                self.model().beginInsertRows(QModelIndex(), len(self.rows), len(self.rows) + len(more) - 1)
                self.rows, self._unread = [*self.rows, *more], unread
                self.model().endInsertRows()
                self._refit()

        if (unread := self._unread) and self.rowAt(0) > len(self.rows) - _PAGE // 2:
            self._unread = None
            self._desk.errands.run(self, lambda progress: list(islice(unread, _PAGE)), append)
