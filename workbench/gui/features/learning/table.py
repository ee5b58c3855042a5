"""A table of phrases and their translations, over the units that the selected one was learned from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from workbench.errors import UserError
from workbench.gui.desk import Desk
from workbench.gui.text.typeset import Highlight
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.wording import explanation, tr
from workbench.progress import Progress, unreported
from workbench.text.script import fold, fold_with_offsets

_PHRASES_LANE, _UNITS_LANE = "phrases", "phrase units"


@dataclass(frozen=True)
class Row:
    source: str
    target: str
    count: int
    units: Sequence[int]
    kind: str = ""


class PhraseTable(QSplitter):
    """For the open job's memory. Call `stop` when its dialog closes."""

    def __init__(self, desk: Desk, empty_text: str) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._desk, self._empty_text = desk, empty_text
        self._client, self._languages = desk.job.memory_name, desk.job.languages
        self.table: CardTable[Row] = CardTable(desk.look, [tr("Source"), tr("Target"), tr("Units")], self._cards)
        self.table.setAccessibleName(tr("Phrases"))
        self.table.fix_width(2, 170)
        self.table.changed.connect(self._show_units)
        self.units = CardList(desk.look)
        self.units.setAccessibleName(tr("The units that it came from"))
        self.addWidget(self.table)
        self.addWidget(self.units)
        self.setSizes([320, 190])

    def fill(self, work: Callable[[Progress], Sequence[Row]], progress: Progress = unreported) -> None:
        """`progress` is told (1, 1) at the end."""

        def end(then: Callable[[], object]) -> None:
            progress(1, 1)
            then()

        self.table.show_rows([], tr("Working…"))
        self._desk.errands.run(
            _PHRASES_LANE,
            work,
            lambda rows: end(lambda: self.show_rows(rows)),
            progress=progress,
            failed=lambda error: end(lambda: self._explain(error)),
        )

    def show_rows(self, rows: Sequence[Row], place: int = 0) -> None:
        self.table.show_rows(rows, self._empty_text)
        self.table.go_to(place)
        self.table.setFocus()

    def stop(self) -> None:
        for lane in (_PHRASES_LANE, _UNITS_LANE):
            self._desk.errands.cancel(lane)

    def _explain(self, error: Exception) -> None:
        self.table.show_rows([], explanation(error) if isinstance(error, UserError) else "")
        if not isinstance(error, UserError):
            self._desk.report(error)

    def _cards(self, row: Row) -> list[Card]:
        return [
            Card([Line(row.source, self._languages.source)]),
            Card([Line(row.target, self._languages.target)]),
            Card(badge=row.kind, hint=f"{row.count:,}" if row.count else tr("Not in the memory")),
        ]

    def _show_units(self) -> None:
        memories, client, languages = self._desk.workspace.memories, self._client, self._languages
        row = next(iter(self.table.selected), Row("", "", 0, ()))

        def cards(progress: Progress) -> list[Card]:
            units = [unit.facing(languages) for unit in memories.open(client).get(row.units).values()]
            return [
                Card(
                    [
                        Line(unit.source, languages.source, _marks(unit.source.text, row.source)),
                        Line(unit.target, languages.target, _marks(unit.target.text, row.target)),
                    ],
                    unit.origin,
                )
                for unit in reversed(units)
            ]

        self._desk.errands.run(_UNITS_LANE, cards, self.units.show_cards)


def _marks(text: str, phrase: str) -> list[Highlight]:
    (folded, offsets), wanted = fold_with_offsets(text), fold(phrase)
    start = folded.find(wanted)
    return [Highlight(offsets[start], offsets[start + len(wanted)])] if start >= 0 else []
