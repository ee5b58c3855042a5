"""What a client's drafts have learned: the list of replacements, and the tuned model."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from workbench.gui.desk import Desk
from workbench.gui.widgets.activity import button
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, Line
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import explanation, tr
from workbench.learning.adaptation.replacements import Replacement
from workbench.progress import Progress


class ReplacementsDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk, self._client, self._languages = desk, desk.job.memory_name, desk.job.languages
        titles = [tr("Source"), tr("The model wrote"), tr("You write"), tr("Uses")]
        self.table = CardTable(desk.look, titles, self._cards)
        self.table.setAccessibleName(tr("Learned corrections"))
        self.table.fix_width(3, 80)
        note = tr("New drafts repeat these corrections. One that you remove stays away until you make it again.")
        super().__init__(parent, tr("Learned corrections"), label(note, "note", wrap=True), self.table)
        self._remove = button(tr("Remove"), desk, self._remove_selected)
        self.tuning = QCheckBox(tr("Tune the model on this memory in the background"))
        self.tuning.setChecked(desk.workspace.tuning.is_on(self._client))
        self.tuning.clicked.connect(lambda is_on: desk.attempt(lambda: self._switch_tuning(is_on)))
        self._tuned = label("", "note", wrap=True)
        self._show_tuning()
        self.add(self.tuning)
        self.add(self._tuned)
        foot = QHBoxLayout()
        foot.addWidget(self._remove)
        foot.addWidget(self.add_buttons(None), 1)
        self.add(foot)
        self.resize(720, 460)
        self.table.keys["Del"] = self._remove_selected
        self.table.changed.connect(lambda: self._remove.setEnabled(bool(self.table.selected)))
        self.finished.connect(lambda: desk.errands.cancel(ReplacementsDialog))
        self.table.show_rows([], tr("Reading…"))
        self._list()

    def _switch_tuning(self, is_on: bool) -> None:
        self._desk.workspace.tuning.switch(self._client, is_on)
        self._show_tuning()
        self._desk.resources_changed.emit()

    def _show_tuning(self) -> None:
        record = self._desk.workspace.tuning.record(self._client, self._languages, self._desk.job.engine_name)
        self._tuned.setText(explanation(record.outcome()) if record else tr("There is no tuned model."))

    def _cards(self, replacement: Replacement) -> list[Card]:
        correction, languages = replacement.latest, self._languages
        return [
            Card([Line(correction.source, languages.source)]),
            Card([Line(correction.old, languages.target, colour="muted")]),
            Card([Line(correction.new, languages.target)], tooltip=replacement.sightings[0].entry.target),
            Card([Line(str(replacement.uses))]),
        ]

    def _list(self) -> None:
        adaptation = self._desk.workspace.adaptation

        def read(progress: Progress) -> list[Replacement]:
            __import__("time").sleep(0.1)
            known = adaptation.replacements(self._client, self._languages, progress)
            return known.all() if known else []

        self._desk.errands.run(ReplacementsDialog, read, self._show)

    def _show(self, rows: Sequence[Replacement], place: int = 0) -> None:
        self.table.show_rows(rows, tr("Nothing yet. Replace a word in a machine draft and confirm the segment."))
        self.table.go_to(place)

    def _remove_selected(self) -> None:
        desk, chosen = self._desk, self.table.selected
        if chosen:
            desk.workspace.adaptation.remove(self._client, self._languages, chosen)
            gone = {each.id for each in chosen}
            self._show([row for row in self.table.rows if row.id not in gone], self.table.place)
            desk.resources_changed.emit()
