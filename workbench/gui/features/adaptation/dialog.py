"""What a client's drafts have learned: the list of replacements, and the tuned model."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from workbench.errors import Phrase
from workbench.gui.session import Session
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.activity import button
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, Line
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import explanation, tr
from workbench.service.requests import adaptation
from workbench.service.requests.adaptation import Learned


class ReplacementsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        self._errands, self._setup, shell = session.shell.errands, session.setup, session.shell
        titles = [tr("Source"), tr("The model wrote"), tr("You write"), tr("Uses")]
        self.table = CardTable(shell.look, titles, self._cards)
        self.table.setAccessibleName(tr("Learned corrections"))
        self.table.fix_width(3, 80)
        note = tr("New drafts repeat these corrections. One that you remove stays away until you make it again.")
        super().__init__(parent, tr("Learned corrections"), label(note, "note", wrap=True), self.table)
        self._remove = button(tr("Remove"), shell, self._remove_selected)
        self.tuning = QCheckBox(tr("Tune the model on this memory in the background"))
        self.tuning.clicked.connect(self._switch_tuning)
        self._tuned = label("", "note", wrap=True)
        self.add(self.tuning)
        self.add(self._tuned)
        foot = QHBoxLayout()
        foot.addWidget(self._remove)
        foot.addWidget(self.add_buttons(None), 1)
        self.add(foot)
        self.resize(720, 460)
        self.table.keys["Del"] = self._remove_selected
        self.table.changed.connect(lambda: self._remove.setEnabled(bool(self.table.selected)))
        self.finished.connect(lambda: shell.errands.cancel(self.table))
        self.finished.connect(lambda: shell.errands.cancel(self.tuning))
        self.table.show_rows([], tr("Reading…"))
        shell.errands.ask(self.table, adaptation.learned(self._setup), self._show)
        shell.errands.ask(self.tuning, adaptation.tuning(self._setup), self._show_tuning)

    def _switch_tuning(self, is_on: bool) -> None:
        self._errands.ask(ReplacementsDialog, adaptation.switch_tuning(self._setup.client, is_on))
        self._errands.ask(self.tuning, adaptation.tuning(self._setup), self._show_tuning)

    def _show_tuning(self, tuning: tuple[bool, Phrase | None]) -> None:
        is_on, outcome = tuning
        self.tuning.setChecked(is_on)
        self._tuned.setText(explanation(outcome) if outcome else tr("There is no tuned model."))

    def _cards(self, correction: Learned) -> list[Card]:
        languages = self._setup.languages
        return [
            Card([Line(correction.source, languages.source)]),
            Card([Line(correction.old, languages.target, colour="muted")]),
            Card([Line(correction.new, languages.target)], tooltip=tooltip(correction.example)),
            Card([Line(str(correction.uses))]),
        ]

    def _show(self, rows: Sequence[Learned], place: int = 0) -> None:
        self.table.show_rows(rows, tr("Nothing yet. Replace a word in a machine draft and confirm the segment."))
        self.table.go_to(place)

    def _remove_selected(self) -> None:
        if gone := {each.id for each in self.table.selected}:
            self._errands.ask(ReplacementsDialog, adaptation.unlearn(self._setup, gone))
            self._show([row for row in self.table.rows if row.id not in gone], self.table.place)
