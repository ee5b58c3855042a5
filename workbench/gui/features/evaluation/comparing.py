"""The comparison of a job's engines, or of files, from which rating packs can be dealt."""

from collections.abc import Callable
from dataclasses import replace
from io import StringIO
from pathlib import Path

from PySide6.QtWidgets import QWidget

from workbench.errors import Phrase
from workbench.evaluation.comparison import Comparison
from workbench.evaluation.preparation import Preparation
from workbench.evaluation.report import Report
from workbench.evaluation.trial import Trial, trial_of_files
from workbench.gui.desk import Desk
from workbench.gui.features.evaluation.campaigns import DealDialog
from workbench.gui.widgets.controls import choice
from workbench.gui.widgets.dialogs import ask_files
from workbench.gui.widgets.report_view import ReportDialog
from workbench.gui.wording import explanation, tr
from workbench.jobs.trials import trial_of_job
from workbench.morphology.schemes.scheme import Core, load_schemes
from workbench.progress import Progress
from workbench.storage.files import decode, naming, read_file

_ALONE = Phrase("There is only one system to score. Tools, Models and lexicons adds other engines.")


class ComparisonDialog(ReportDialog):
    def __init__(self, parent: QWidget, desk: Desk, name: str, gather: Callable[[Progress], Trial]) -> None:
        self.preparations = choice(tr("Before scoring"))
        super().__init__(parent, desk, tr("Comparison of systems"), self.preparations)
        self._name, self._gather = name, gather
        self._client = desk.job.memory_name if desk.has_job else None
        self._trial: Trial | None = None
        schemes = [scheme for scheme in load_schemes(desk.workspace.home) if scheme.core is not Core.WRITTEN]
        self._choices = [Preparation(), Preparation(True), *(Preparation(True, scheme) for scheme in schemes)]
        self.preparations.addItems([explanation(each.name) for each in self._choices])
        self.preparations.currentIndexChanged.connect(self._compare)
        self.add_action(tr("Deal to judges…"), self._deal)
        self._compare()

    def _compare(self) -> None:
        preparation, workspace = self._choices[self.preparations.currentIndex()], self._desk.workspace

        def work(progress: Progress) -> Report:
            self._trial = self._trial or self._gather(progress)
            prepared = preparation.apply(self._trial, lambda: workspace.morphology, progress)
            report = Comparison.of(prepared, progress).report(preparation)
            return replace(report, findings=[*report.findings, *[_ALONE] * (len(prepared.outputs) == 1)])

        self.make(work)

    def _deal(self) -> None:
        assert self._trial
        DealDialog(self, self._desk, self._name, self._client, self._trial, self.status.setText).open()


def compare_engines(parent: QWidget, desk: Desk) -> None:
    segments, languages, workspace = list(desk.job.segments), desk.job.languages, desk.workspace
    ComparisonDialog(
        parent, desk, desk.job.name, lambda progress: trial_of_job(segments, languages, workspace.engines, progress)
    ).open()


def score_files(parent: QWidget, desk: Desk) -> None:
    def ask_references(outputs: list[Path]) -> None:
        def compare(references: list[Path]) -> None:
            ComparisonDialog(
                parent, desk, references[0].name, lambda _: trial_of_files(_read(outputs), _read(references))
            ).open()

        ask_files(parent, desk, tr("Choose the references, line for line"), "", compare, several=True)

    ask_files(parent, desk, tr("Choose the translations to score"), "", ask_references, several=True)


def _read(paths: list[Path]) -> list[tuple[str, list[str]]]:
    files = []
    for path in paths:
        data = read_file(path)
        with naming(path):
            files.append((str(path), [line.rstrip("\n") for line in StringIO(decode(data), newline=None)]))
    return files
