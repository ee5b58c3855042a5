"""Choosing the scheme of the job's memory: by experiment, or by hand."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from workbench.errors import Phrase
from workbench.evaluation.report import Report
from workbench.gui.desk import Desk
from workbench.gui.features.learning import child, tasks
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.widgets.report_view import ReportDialog
from workbench.gui.wording import tr
from workbench.learning.phrases.recipe import Recipe
from workbench.morphology.schemes.scheme import Technique, load_schemes
from workbench.progress import Progress
from workbench.text.languages import ARABIC

_SIZES = (2_000, 20_000, 100_000)


class ExperimentDialog(ReportDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self.units, self.verbs = choice(tr("Units to train on")), QCheckBox(tr("Try moving verbs too"))
        for size in _SIZES:
            self.units.addItem(tr("Up to {count} units", count=f"{size:,}"), size)
        self.units.setCurrentIndex(1)
        super().__init__(parent, desk, tr("Which scheme suits my data?"), self.units, self.verbs)
        self._client, self._languages = desk.job.memory_name, desk.job.languages
        self.units.activated.connect(self._run)
        self.verbs.toggled.connect(self._run)
        self._run()

    def _run(self) -> None:
        workspace, client, languages = self._desk.workspace, self._client, self._languages
        units, moves_verbs = self.units.currentData(), self.verbs.isChecked()

        def work(progress: Progress) -> Report:
            from workbench.research.schemes.outcome import Plan

            task = partial(tasks.experiment, client, Plan(languages, units, moves_verbs=moves_verbs))
            report, winner = child.in_child(workspace.home, task, progress)
            winner.save(workspace.memories.open(client).folder, languages)
            return replace(report, findings=[*report.findings, Phrase("The best is now this memory's scheme.")])

        self.make(work)


class SchemeDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk, self._languages = desk, desk.job.languages
        self._folder = desk.workspace.memories.open(desk.job.memory_name).folder
        recipe, form = Recipe.of(self._folder, self._languages), QFormLayout()
        self._schemes = [
            each for each in load_schemes(desk.workspace.home) if each.is_reversible or self._languages.target != ARABIC
        ]
        self.scheme, self.technique = choice(tr("Scheme")), choice(tr("Technique"))
        self.verbs = QCheckBox(tr("Move a verb after its subject to align words"))
        self.scheme.addItems([each.name for each in self._schemes])
        self.scheme.setCurrentText(recipe.scheme)
        self._offer_techniques(recipe.technique.name)
        self.verbs.setChecked(recipe.moves_verbs)
        for box in (self.scheme, self.technique):
            form.addRow(box.accessibleName(), box)
        note = label(
            tr("The phrase engine learns this memory's Arabic as the tokens of this scheme."), "note", wrap=True
        )
        super().__init__(parent, tr("Train the phrase engine"), form, self.verbs, note)
        self.add_buttons(tr("Train"))
        self.scheme.currentIndexChanged.connect(lambda: self._offer_techniques(self.technique.currentText()))

    def save(self) -> None:
        recipe = Recipe(self.scheme.currentText(), Technique[self.technique.currentText()], self.verbs.isChecked())
        recipe.save(self._folder, self._languages)

    def _offer_techniques(self, chosen: str) -> None:
        self.technique.clear()
        self.technique.addItems([each.name for each in reversed(self._schemes[self.scheme.currentIndex()].techniques)])
        self.technique.setCurrentText(chosen)
