"""The reports on the translator's own work: effort, and unknown words."""

from datetime import date, timedelta
from pathlib import Path

from PySide6.QtWidgets import QWidget

from workbench.clients import DEFAULT_NAME
from workbench.gui.session import Session
from workbench.gui.widgets.controls import choice
from workbench.gui.widgets.report_view import ReportDialog
from workbench.gui.wording import tr
from workbench.service.requests import evaluation


class EffortDialog(ReportDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        self.scope, self.period = choice(tr("Jobs")), choice(tr("Period"))
        super().__init__(parent, session, tr("Effort"), self.scope, self.period)
        self._scopes: list[tuple[Path | str | None, str | None]] = [(None, None)]
        if session.has_job:
            self.scope.addItem(tr("This job"))
            self.scope.addItem(tr("This client's jobs"))
            client = session.client
            self._scopes[:0] = [(session.path, session.job.name), (client or DEFAULT_NAME, client or tr("No client"))]
        self.scope.addItem(tr("All jobs"))
        self.period.addItem(tr("All time"), 0)
        for name, days in ((tr("The last 7 days"), 7), (tr("The last 30 days"), 30), (tr("The last year"), 365)):
            self.period.addItem(name, days)
        for box in (self.scope, self.period):
            box.currentIndexChanged.connect(self._report)
        self._report()

    def _report(self) -> None:
        (of, name), days = self._scopes[self.scope.currentIndex()], self.period.currentData()
        self.make(evaluation.effort(of, name, date.today() - timedelta(days - 1) if days else date.min))


def show_unknown_words(parent: QWidget, session: Session) -> None:
    dialog = ReportDialog(parent, session, tr("Unknown words"))
    dialog.make(evaluation.unknown_words(session.path))
    dialog.open()
