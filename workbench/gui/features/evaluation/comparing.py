"""The comparison of a job's engines, or of files, from which rating packs can be dealt."""

from collections.abc import Sequence
from pathlib import Path

from workbench.errors import Phrase
from workbench.evaluation.report import Report
from workbench.gui.features.evaluation.campaigns import DealDialog
from workbench.gui.widgets.controls import choice
from workbench.gui.widgets.dialogs import ask_files
from workbench.gui.widgets.report_view import ReportDialog
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.service.requests import evaluation, jobs
from workbench.service.requests.evaluation import TrialFiles, TrialSource


class ComparisonDialog(ReportDialog):
    def __init__(self, window: Window, name: str, source: TrialSource, preparations: Sequence[Phrase]) -> None:
        self.preparations = choice(tr("Before scoring"))
        super().__init__(window, window.session, tr("Comparison of systems"), self.preparations)
        self._name, self._source = name, source
        self._segments = 0
        """How many were scored, once there is a trial."""
        self.preparations.addItems(list(map(explanation, preparations)))
        self.preparations.currentIndexChanged.connect(self._compare)
        self.add_action(tr("Deal to judges…"), lambda: self.ask(jobs.clients(), self._deal))
        self._compare()

    def _compare(self) -> None:
        def show(compared: tuple[Report, int]) -> None:
            report, self._segments = compared
            self.show_report(report)

        self.show_working()
        self.ask(evaluation.compare(self._source, self.preparations.currentIndex(), afresh=not self._segments), show)

    def _deal(self, clients: Sequence[str]) -> None:
        DealDialog(self, self.session, self._name, self._source, self._segments, clients, self.status.setText).open()


def compare(window: Window, name: str, source: TrialSource) -> None:
    window.shell.errands.ask(
        compare, evaluation.preparations(), lambda names: ComparisonDialog(window, name, source, names).open()
    )


def score_files(window: Window) -> None:
    def ask_references(outputs: list[Path]) -> None:
        def score(references: list[Path]) -> None:
            compare(window, references[0].name, TrialFiles(outputs, references))

        ask_files(window, window.shell, tr("Choose the references, line for line"), "", score, several=True)

    ask_files(window, window.shell, tr("Choose the translations to score"), "", ask_references, several=True)
