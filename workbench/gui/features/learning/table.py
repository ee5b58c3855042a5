"""A table of phrases and their translations, over the units that the selected one was learned from."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from workbench.gui.session import Session
from workbench.gui.text.typeset import Highlight
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.problems import explaining
from workbench.gui.wording import tr
from workbench.progress import Progress, unreported
from workbench.service.request import Request
from workbench.service.requests.learning import PhrasePair, units
from workbench.text.script import fold, fold_with_offsets
from workbench.text.tagged import TaggedText

_PHRASES_LANE, _UNITS_LANE = "phrases", "phrase units"


class PhraseTable(QSplitter):
    """For the open job's memory. Call `stop` when its dialog closes."""

    def __init__(self, session: Session, empty_text: str) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._shell, self._empty_text = session.shell, empty_text
        self._client, self._languages = session.client, session.job.languages
        self._kinds = {"term": tr("Term"), "expression": tr("Expression")}
        headings = [tr("Source"), tr("Target"), tr("Units")]
        self.table: CardTable[PhrasePair] = CardTable(self._shell.look, headings, self._cards)
        self.table.setAccessibleName(tr("Phrases"))
        self.table.fix_width(2, 170)
        self.table.changed.connect(self._show_units)
        self.units = CardList(self._shell.look)
        self.units.setAccessibleName(tr("The units that it came from"))
        self.addWidget(self.table)
        self.addWidget(self.units)
        self.setSizes([320, 190])

    def fill(self, request: Request[Sequence[PhrasePair]], progress: Progress = unreported) -> None:
        """`progress` is told (1, 1) at the end."""

        def show(rows: Sequence[PhrasePair]) -> None:
            progress(1, 1)
            self.show_rows(rows)

        def explain(problem: str) -> None:
            progress(1, 1)
            self.table.show_rows([], problem)

        self.table.show_rows([], tr("Working…"))
        self._shell.errands.ask(
            _PHRASES_LANE, request, show, progress=progress, failed=explaining(self._shell, explain)
        )

    def show_rows(self, rows: Sequence[PhrasePair], place: int = 0) -> None:
        self.table.show_rows(rows, self._empty_text)
        self.table.go_to(place)
        self.table.setFocus()

    def stop(self) -> None:
        for lane in (_PHRASES_LANE, _UNITS_LANE):
            self._shell.errands.cancel(lane)

    def _cards(self, row: PhrasePair) -> list[Card]:
        return [
            Card([Line(row.source, self._languages.source)]),
            Card([Line(row.target, self._languages.target)]),
            Card(badge=self._kinds.get(row.kind, ""), hint=f"{row.count:,}" if row.count else tr("Not in the memory")),
        ]

    def _show_units(self) -> None:
        row, languages = next(iter(self.table.selected), PhrasePair("", "", 0, ())), self._languages

        def card(source: TaggedText, target: TaggedText, origin: str) -> Card:
            sides = (source, languages.source, row.source), (target, languages.target, row.target)
            return Card([Line(text, language, _marks(text.text, phrase)) for text, language, phrase in sides], origin)

        self._shell.errands.ask(
            _UNITS_LANE,
            units(self._client, languages, row.units),
            lambda found: self.units.show_cards([card(*unit) for unit in reversed(found)]),
        )


def _marks(text: str, phrase: str) -> list[Highlight]:
    (folded, offsets), wanted = fold_with_offsets(text), fold(phrase)
    start = folded.find(wanted)
    return [Highlight(offsets[start], offsets[start + len(wanted)])] if start >= 0 else []
