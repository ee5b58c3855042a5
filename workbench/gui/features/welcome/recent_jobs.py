"""The list of jobs to go on with."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction

from workbench.clients import DEFAULT_NAME
from workbench.gui.keys import bindings
from workbench.gui.session import Session
from workbench.gui.widgets.cards import Card, CardList, caption
from workbench.gui.widgets.dialogs import confirm
from workbench.gui.wording import date_and_time, pair_name, tr
from workbench.jobs.jobs import JobSummary
from workbench.service.request import Resource
from workbench.service.requests import jobs


class RecentJobs(CardList):
    listed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session.shell.look, name=tr("Recent jobs"))
        self._session, self._errands = session, session.shell.errands
        self.setObjectName("card")
        self.chosen.connect(lambda job: session.reopen(job.path))
        delete = QAction(tr("Delete this job…"), self, shortcutContext=Qt.ShortcutContext.WidgetShortcut)
        delete.setShortcuts(bindings("Del"))
        delete.triggered.connect(self._ask_to_delete)
        self.addAction(delete)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        session.job_changed.connect(self._list)
        session.shell.service.on_change(Resource.MEMORY, self._list)
        self._list()

    def _list(self) -> None:
        if not (self._session.has_job or self._session.is_opening):
            self._errands.ask(self, jobs.recent(), self._show)

    def _show(self, recent: list[JobSummary]) -> None:
        self.show_cards(list(map(self._card, recent)))
        self.setCurrentRow(0)
        self.listed.emit()

    def _card(self, job: JobSummary) -> Card:
        tally, is_default = job.tally, job.client == DEFAULT_NAME
        done = tr("{done} of {total} words done", done=tally.done_words, total=tally.words)
        facts = "  ·  ".join(filter(None, [pair_name(job.languages), None if is_default else job.client, done]))
        return Card([caption(facts)], job.name, hint=date_and_time(job.changed), value=job, title_colour="text")

    def _ask_to_delete(self) -> None:
        if job := self.current_value:
            question = tr("Delete the job {name}? Its files and the memory are not touched.", name=job.name)
            confirm(self, question, tr("Delete"), lambda: self._delete(job))

    def _delete(self, job: JobSummary) -> None:
        self._errands.ask(jobs.delete, jobs.delete(job.path))
        self._list()
