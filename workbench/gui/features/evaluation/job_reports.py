"""The reports on the translator's own work: effort, and unknown words."""

from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtWidgets import QWidget

from workbench.evaluation.effort.reporting import effort_report
from workbench.evaluation.report import Report
from workbench.evaluation.vocabulary import memory_coverage
from workbench.gui.desk import Desk
from workbench.gui.widgets.controls import choice
from workbench.gui.widgets.report_view import ReportDialog
from workbench.gui.wording import tr
from workbench.jobs.effort_reading import effort_of, jobs_of_client
from workbench.progress import Progress


class EffortDialog(ReportDialog):
    def __init__(self, parent: QWidget, desk: Desk, wait_for_log: Callable[[], object]) -> None:
        self.scope, self.period = choice(tr("Jobs")), choice(tr("Period"))
        super().__init__(parent, desk, tr("Effort"), self.scope, self.period)
        self._wait_for_log = wait_for_log
        if desk.has_job:
            self.scope.addItem(tr("This job"), "job")
            self.scope.addItem(tr("This client's jobs"), "client")
        self.scope.addItem(tr("All jobs"), "all")
        self.period.addItem(tr("All time"), 0)
        for name, days in ((tr("The last 7 days"), 7), (tr("The last 30 days"), 30), (tr("The last year"), 365)):
            self.period.addItem(name, days)
        for box in (self.scope, self.period):
            box.currentIndexChanged.connect(self._report)
        self._report()

    def _report(self) -> None:
        workspace, scope, days = self._desk.workspace, self.scope.currentData(), self.period.currentData()
        job = self._desk.job if scope != "all" else None
        since = date.today() - timedelta(days - 1) if days else date.min

        def work(progress: Progress) -> Report:
            self._wait_for_log()
            jobs, name = workspace.jobs.recent(), None
            if job and scope == "job":
                jobs, name = [each for each in jobs if each.path == job.store.path], job.name
            elif job:
                jobs, name = jobs_of_client(jobs, job.memory_name), job.memory_name or tr("No client")
            return effort_report(effort_of(jobs, lambda: workspace.morphology, since, progress), name)

        self.make(work)


def show_unknown_words(parent: QWidget, desk: Desk) -> None:
    job, segments, workspace = desk.job, list(desk.job.segments), desk.workspace

    def work(progress: Progress) -> Report:
        texts, memories = (each.source.text for each in segments), workspace.memories.consulted(job.memory_name)
        return memory_coverage(texts, memories, job.languages, progress).report(job.name)

    dialog = ReportDialog(parent, desk, tr("Unknown words"))
    dialog.make(work)
    dialog.open()
