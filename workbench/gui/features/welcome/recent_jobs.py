"""The list of jobs to go on with."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction

from workbench.clients import DEFAULT_NAME
from workbench.gui.features.memory.backups import choose_backup
from workbench.gui.keys import bindings
from workbench.gui.session import Session
from workbench.gui.widgets.cards import Card, CardList, caption
from workbench.gui.widgets.dialogs import confirm
from workbench.gui.wording import date_and_time, pair_name, tr
from workbench.jobs.summary import JobSummary
from workbench.service.request import Resource
from workbench.service.requests import jobs
from workbench.storage.backups import Backup

# Out of the way of the first job's opening.
_BACKUPS_AFTER_MS = 20_000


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
        restore = QAction(tr("Restore a backup…"), self)
        restore.triggered.connect(self._ask_to_restore)
        self.addActions([restore, delete])
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        session.job_changed.connect(self._list)
        session.shell.service.on_change(Resource.MEMORY, self._list)
        self._list()
        QTimer.singleShot(_BACKUPS_AFTER_MS, self, lambda: self._errands.ask(jobs.back_up_all, jobs.back_up_all()))

    def _list(self) -> None:
        if not (self._session.has_job or self._session.is_opening):
            self._errands.ask(self, jobs.recent(), self._show)

    def _show(self, recent: list[JobSummary]) -> None:
        self.show_cards(list(map(self._card, recent)))
        self.setCurrentRow(0)
        self.listed.emit()

    def _card(self, job: JobSummary) -> Card:
        if job.is_lost:
            return Card([caption(tr("Damaged, with no backup"), "danger")], job.name, value=job, title_colour="text")
        tally, is_default = job.tally, job.client == DEFAULT_NAME
        done = tr("{done} of {total} words done", done=tally.done_words, total=tally.words)
        facts = "  ·  ".join(filter(None, [pair_name(job.languages), None if is_default else job.client, done]))
        warnings = [caption(tr("Damaged. Open it to restore it from its backup."), "danger")] * job.is_damaged
        return Card(
            [caption(facts), *warnings], job.name, hint=date_and_time(job.changed), value=job, title_colour="text"
        )

    def _ask_to_restore(self) -> None:
        def restore(backup: Backup) -> None:
            shell.work(tr("Restoring"), jobs.restore(job.path, backup), lambda _: self._session.reopen(job.path))

        if job := self.current_value:
            shell = self._session.shell
            choose_backup(
                self.window(), shell, tr("Backups of “{name}”", name=job.name), jobs.backups(job.path), restore
            )

    def _ask_to_delete(self) -> None:
        if job := self.current_value:
            question = tr("Delete the job {name}? Its files and the memory are not touched.", name=job.name)
            confirm(self, question, tr("Delete"), lambda: self._delete(job))

    def _delete(self, job: JobSummary) -> None:
        self._errands.ask(jobs.delete, jobs.delete(job.path))
        self._list()
