"""Term candidates from the job's memory, to accept into a termbase."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QWidget

from workbench.errors import UserError
from workbench.gui.card_table import CardTable
from workbench.gui.cards import Card, Line
from workbench.gui.controls import choice, label, progress_bar
from workbench.gui.desk import Desk
from workbench.gui.dialogs import Dialog
from workbench.gui.memory.activity import button
from workbench.gui.phrases import child, tasks
from workbench.gui.phrases.units import UnitList
from workbench.gui.terms.appearance import owner_name
from workbench.gui.wording import explanation, tr
from workbench.memory.terms.term import Term

if TYPE_CHECKING:
    from workbench.engines.phrases.candidates import Candidate

_LANE = "term candidates"


class CandidatesDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk, self._languages = desk, desk.job.languages
        self._termbases = desk.workspace.termbases.choices(desk.job.memory_name)
        self.table: CardTable[Candidate] = CardTable(desk.look, [tr("Source"), tr("Target"), tr("Units")], self._cards)
        self.table.setAccessibleName(tr("Candidates"))
        self.table.fix_width(2, 170)
        self.units = UnitList(desk)
        self.termbase = choice(tr("Termbase"))
        self.termbase.addItems([owner_name(each, desk.workspace.memories.default_name) for each in self._termbases])
        self.status = label(role="note", wrap=True)
        self._progress = progress_bar(tr("Progress"), 140)
        self._accept = button(tr("Add the selected to"), desk, self._add)
        splitter, row = QSplitter(Qt.Orientation.Vertical), QHBoxLayout()
        splitter.addWidget(self.table)
        splitter.addWidget(self.units)
        splitter.setSizes([360, 160])
        for widget in (self._accept, self.termbase, self.status, self._progress):
            row.addWidget(widget, widget is self.status)
        super().__init__(parent, tr("Find terms in the memory"), splitter, row)
        self.add_buttons(None)
        self.resize(820, 640)
        self.table.keys["Return; Enter"] = partial(desk.attempt, self._add)
        self.table.changed.connect(self._follow)
        self.table.show_rows([], tr("Working…"))
        self.finished.connect(lambda: desk.errands.cancel(_LANE))
        work = partial(
            child.in_child, desk.workspace.home, partial(tasks.find_terms, desk.job.memory_name, self._languages)
        )
        desk.errands.run(_LANE, work, self._show, progress=self._advance, failed=self._explain)

    def _advance(self, done: int, total: int) -> None:
        self._progress.setRange(0, total)
        self._progress.setValue(done)

    def _explain(self, error: Exception) -> None:
        self._progress.hide()
        self.table.show_rows([], explanation(error) if isinstance(error, UserError) else "")
        if not isinstance(error, UserError):
            self._desk.report(error)

    def _show(self, candidates: list[Candidate], place: int = 0) -> None:
        self._progress.hide()
        self.table.show_rows(candidates, tr("No other phrase is translated in one way three times or more."))
        self.table.go_to(place)
        self.table.setFocus()

    def _cards(self, candidate: Candidate) -> list[Card]:
        kind = tr("Term") if candidate.kind == "term" else tr("Expression")
        return [
            Card([Line(candidate.source, self._languages.source)]),
            Card([Line(candidate.target, self._languages.target)]),
            Card(badge=kind, hint=f"{candidate.count:,}"),
        ]

    def _follow(self) -> None:
        selected = self.table.selected
        self._accept.setEnabled(bool(selected))
        if selected:
            self.units.show_units(selected[0].units, selected[0].source, selected[0].target)

    def _add(self) -> None:
        selected, termbase = self.table.selected, self._termbases[self.termbase.currentIndex()]
        for each in selected:
            self._desk.workspace.termbases.learn(Term(each.source, each.target, self._languages, termbase=termbase))
        self._show([each for each in self.table.rows if each not in selected], self.table.place)
        self.status.setText(tr("Terms added: {count}", count=len(selected)))
        self._desk.resources_changed.emit()
