"""The dialogs of reports: effort, unknown words, and the comparison of a job's engines or of files."""

from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path

from workbench.clients import DEFAULT_NAME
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


class EffortDialog(ReportDialog):
    def __init__(self, window: Window) -> None:
        session, client = window.session, window.session.client
        self._scopes: dict[str, tuple[Path | str | None, str | None]] = {}
        if session.has_job:
            self._scopes[tr("This job")] = session.path, session.job.name
            self._scopes[tr("This client's jobs")] = client or DEFAULT_NAME, client or tr("No client")
        self._scopes[tr("All jobs")] = None, None
        periods = {tr("All time"): 0, tr("The last 7 days"): 7, tr("The last 30 days"): 30, tr("The last year"): 365}
        self.scope, self.period = choice(tr("Jobs"), dict.fromkeys(self._scopes)), choice(tr("Period"), periods)
        super().__init__(window, session, tr("Effort"), self.scope, self.period)
        for box in (self.scope, self.period):
            box.currentIndexChanged.connect(self._report)
        self._report()

    def _report(self) -> None:
        (of, name), days = self._scopes[self.scope.currentText()], self.period.currentData()
        self.make(evaluation.effort(of, name, date.today() - timedelta(days - 1) if days else date.min))


class ComparisonDialog(ReportDialog):
    """A comparison of systems, from which rating packs can be dealt."""

    def __init__(self, window: Window, name: str, source: TrialSource, preparations: Sequence[Phrase]) -> None:
        self.preparations = choice(tr("Before scoring"))
        super().__init__(window, window.session, tr("Comparison of systems"), self.preparations)
        self._name, self._source = name, source
        self._segments = 0
        """How many were scored, once there is a trial."""
        self.preparations.addItems(list(map(explanation, preparations)))
        self.preparations.currentIndexChanged.connect(self._compare)
        deal = self.add_action(tr("Deal to judges…"), lambda: self.ask(jobs.clients(), self._deal))
        self._needing_report.append(deal)
        self._compare()

    def _compare(self) -> None:
        def show(compared: tuple[Report, int]) -> None:
            report, self._segments = compared
            self.show_report(report)

        self.work(evaluation.compare(self._source, self.preparations.currentIndex(), afresh=not self._segments), show)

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


def show_unknown_words(window: Window) -> None:
    dialog = ReportDialog(window, window.session, tr("Unknown words"))
    dialog.make(evaluation.unknown_words(window.session.path))
    dialog.open()
