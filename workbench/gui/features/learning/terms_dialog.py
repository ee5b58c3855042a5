"""Term candidates from the job's memory, to accept into a termbase."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from workbench.gui.desk import Desk
from workbench.gui.features.learning import child, tasks
from workbench.gui.features.learning.table import PhraseTable, Row
from workbench.gui.features.terms.appearance import owner_name, termbase_name
from workbench.gui.widgets.activity import button
from workbench.gui.widgets.controls import choice, label, progress_bar
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import tr
from workbench.memory.terms.term import Term
from workbench.progress import Progress


class CandidatesDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk, self._languages, workspace = desk, desk.job.languages, desk.workspace
        self._termbases = workspace.termbases.choices(desk.job.memory_name)
        self.phrases = PhraseTable(desk, tr("No other phrase is translated in one way three times or more."))
        self.termbase = choice(tr("Termbase"))
        for each in self._termbases:
            self.termbase.addItem(f"{termbase_name(each)} · {owner_name(each, workspace.memories.default_name)}")
        self.status = label(role="note", wrap=True)
        self._progress = progress_bar(tr("Progress"), 140)
        add, row, table = button(tr("Add the selected to"), desk, self._add), QHBoxLayout(), self.phrases.table
        for widget in (add, self.termbase, self.status, self._progress):
            row.addWidget(widget, widget is self.status)
        super().__init__(parent, tr("Find terms in the memory"), self.phrases, row)
        self.add_buttons(None)
        self.resize(820, 640)
        table.keys["Return; Enter"] = partial(desk.attempt, self._add)
        table.changed.connect(lambda: add.setEnabled(bool(table.selected)))
        self.finished.connect(self.phrases.stop)
        task = partial(tasks.find_terms, desk.job.memory_name, self._languages)
        kinds = {"term": tr("Term"), "expression": tr("Expression")}

        def rows(progress: Progress) -> list[Row]:
            found = child.in_child(workspace.home, task, progress)
            return [Row(each.source, each.target, each.count, each.units, kinds[each.kind]) for each in found]

        self.phrases.fill(rows, self._advance)

    def _advance(self, done: int, total: int) -> None:
        self._progress.setVisible(not total or done < total)
        self._progress.setRange(0, total)
        self._progress.setValue(done)

    def _add(self) -> None:
        table, termbase = self.phrases.table, self._termbases[self.termbase.currentIndex()]
        selected = table.selected
        for each in selected:
            self._desk.workspace.termbases.learn(Term(each.source, each.target, self._languages, termbase=termbase))
        self.phrases.show_rows([each for each in table.rows if each not in selected], table.place)
        self.status.setText(tr("Terms added: {count}", count=len(selected)))
        self._desk.resources_changed.emit()
