"""A table of a memory's units, which reads more of them as it is scrolled."""

from collections.abc import Iterator

from PySide6.QtCore import QModelIndex

from workbench.gui.shell import Shell
from workbench.gui.text.typeset import Highlight
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, Line, caption
from workbench.gui.wording import date_and_time, tr
from workbench.memory.units import Unit
from workbench.service.request import Request
from workbench.service.requests.units import PAGE, Page, UnitRow

_DETAILS_WIDTH = 165


class UnitTable(CardTable[UnitRow]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.look, (tr("Source"), tr("Target"), tr("Details")), _cards, tr("Units"))
        self._shell = shell
        self._unread: Iterator[Request[Page]] = iter(())
        self._when_empty = ""
        self.fix_width(2, _DETAILS_WIDTH)
        self.verticalScrollBar().valueChanged.connect(self._read_on)

    def read(self, pages: Iterator[Request[Page]], empty_text: str) -> None:
        """Each request is taken when its page is wanted."""
        self.empty("")
        self._unread, self._when_empty = pages, empty_text
        self._read_on()

    def empty(self, why: str) -> None:
        self._shell.errands.cancel(self)
        self._unread, self._when_empty = iter(()), why
        self.show_rows([], why)

    def swap(self, changes: dict[int, Unit | None]) -> None:
        """Put other units in the place of those with these ids, or none, and stay at the same row."""
        place = self.place
        pairs = ((row, changes.get(row.unit.id, row.unit)) for row in self.rows)
        self.show_rows([row if unit is row.unit else UnitRow(unit) for row, unit in pairs if unit])
        self.go_to(place)
        self._read_on()

    def _read_on(self) -> None:
        if self._shell.errands.is_busy(self) or self.rowAt(0) <= len(self.rows) - PAGE // 2:
            return
        if request := next(self._unread, None):
            self._shell.errands.ask(self, request, self._append)
        elif not self.rows:
            self.show_rows([], self._when_empty)

    def _append(self, page: Page) -> None:
        if page.is_last:
            self._unread = iter(())
        if not self.rows:
            self.show_rows(page.rows)
        elif page.rows:
            self.model().beginInsertRows(QModelIndex(), len(self.rows), len(self.rows) + len(page.rows) - 1)
            self.rows = [*self.rows, *page.rows]
            self.model().endInsertRows()
            self._refit()
        self._read_on()


def _cards(row: UnitRow) -> list[Card]:
    unit, marks = row.unit, [Highlight(*span) for span in row.spans]
    sides = [
        Card([Line(text, language, marks if language == row.language else (), "muted" if row.is_older else "text")])
        for text, language in ((unit.source, unit.languages.source), (unit.target, unit.languages.target))
    ]
    date = date_and_time(unit.date.timestamp()) if unit.date else ""
    facts = (row.note, "warning"), (date, "muted"), (unit.author or unit.origin, "muted")
    lines = [caption(fact, colour, 0.82) for fact, colour in facts if fact]
    return [*sides, Card(lines[:2])]
