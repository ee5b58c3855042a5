"""The job that is open in the window: opening and closing it, and saving what the translator does to it."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from workbench.clients import DEFAULT_NAME, Owner, client_key
from workbench.gui.disposal import Disposal
from workbench.gui.requests import Requests
from workbench.gui.shell import Shell
from workbench.gui.slices import Slices
from workbench.gui.unsaved import Unsaved
from workbench.gui.wording import date_and_time, tr
from workbench.jobs.assignment import Assignment
from workbench.jobs.editing import Editing
from workbench.jobs.job import Change, Job, Setup
from workbench.jobs.jobs import Jobs
from workbench.jobs.recovery import RESTORED, restored_notice
from workbench.jobs.rereading import is_outdated
from workbench.jobs.segment import Key, Segment
from workbench.progress import Cancelled, Stepwise
from workbench.service.memory_queue import MemoryQueue
from workbench.service.request import Queue, Request, Resource
from workbench.service.requests import jobs
from workbench.storage.diagnosis import Damaged

_Result = TypeVar("_Result")
# The service writes the job through to the disk after so long without a change.
_CHECKPOINT_MS = 2000
_POLL_MS = 10


class Session(QObject):
    loaded = Signal(object)
    """For the navigator alone, just before `job_changed`: the key of the segment to begin at, or None on closing."""
    job_changed = Signal()
    """A job was opened or closed, or is being opened."""
    opened = Signal()
    """Just after `job_changed`, when every feature is ready for the job."""
    came_back = Signal()
    """Just after `opened`, if a file has come back with its client's changes."""
    segments_changed = Signal(Change)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.shell = shell
        self.background = Requests(shell.service, shell.report)
        self.slices = Slices(self)
        """As `background`, for work on the job that the window does itself. Closing the job cancels both."""
        self.unsaved = Unsaved(
            lambda key, target: self.editing.type(self.job.segments[self.job.index(key)], target), self
        )
        self.disposal = Disposal(self)
        self.is_opening = False
        self._editing: Editing | None = None
        self._memory_queue = MemoryQueue(self._send_to_memory)
        self._actions, self._loading = Slices(self), Slices(self)
        self._after_actions: deque[Callable[[], object]] = deque()
        for signal in (self.unsaved.refused, self.slices.failed, self._actions.failed):
            signal.connect(shell.report)
        self._loading.failed.connect(self._give_up)
        self._checkpoint = QTimer(self, singleShot=True, interval=_CHECKPOINT_MS)
        self._checkpoint.timeout.connect(lambda: self.background.ask(self, jobs.checkpoint(self.path)))
        self.segments_changed.connect(lambda: self._checkpoint.start())
        self._actions.ended.connect(self._take_turns)

    @property
    def has_job(self) -> bool:
        return self._editing is not None

    @property
    def is_saving(self) -> bool:
        return self._actions.is_busy()

    @property
    def is_busy(self) -> bool:
        return self.is_opening or self.background.is_busy() or self.slices.is_busy() or self.is_saving

    @property
    def editing(self) -> Editing:
        assert self._editing, "no job is open"
        return self._editing

    @property
    def job(self) -> Job:
        return self.editing.job

    @property
    def setup(self) -> Setup:
        return self.job.setup

    @property
    def path(self) -> Path:
        """The job's file, from which the service reads whatever concerns all of it."""
        return self.job.store.path

    @property
    def client(self) -> str | None:
        """The open job's, or else None for the default."""
        return self.job.client if self.has_job else None

    @property
    def owner(self) -> Owner:
        """Whose is whatever the translator now adds."""
        return self.setup.owner if self.has_job else Owner()

    def perform(self, action: Stepwise[_Result], done: Callable[[_Result], object] | None = None) -> None:
        """Do one of `Editing`'s actions: at once if it is small, and else between keystrokes."""
        self._actions.run(object(), action, done)
        if self.is_saving:
            self.shell.show_progress(tr("Saving"))

    def change_all(
        self,
        segments: Iterable[Segment],
        change: Callable[[Segment], Segment],
        done: Callable[[int], object] | None = None,
    ) -> None:
        self.perform(self.editing.change_all(segments, change), done)

    def when_saved(self, call: Callable[[], object]) -> None:
        """Make the call as soon as no bulk action is half done."""
        self._after_actions.append(call)
        self._take_turns()

    def take_drafts(self, asked: Sequence[Segment], drafts: Sequence[Segment]) -> None:
        """`asked` are the segments as they were when their drafts were asked for."""
        self._actions.run(object(), self.editing.take_drafts(asked, drafts))

    def configure(self, **settings: object) -> None:
        """Give the job another client or engine. For a client it is closed, moved by the service and opened again."""
        client = str(settings.pop("memory", self.client) or DEFAULT_NAME)
        self.job.configure(**settings)
        if client_key(self.client) == client_key(client):
            self.shell.service.changed.emit(Resource.SETUP)
        else:
            self.replace(jobs.change_client(self.path, client))

    def open(self, assignment: Assignment) -> None:
        self.replace(jobs.prepare(assignment))

    def reopen(self, path: Path) -> None:
        if self._begin_opening():
            self._load(jobs.Prepared(path))

    def replace(self, request: Request[jobs.Prepared]) -> None:
        """Close the job, and open the one that the service makes ready. If that fails, the first comes back."""
        former = self._editing

        def come_back(failure: Exception) -> None:
            error = None if isinstance(failure, Cancelled) else failure
            if former:
                self._load(jobs.Prepared(former.job.store.path), former, error)
            else:
                self._give_up(error)

        def ask() -> None:
            # What is still on its way to the job's client must be there before the job can move.
            if request.handler.queue is Queue.WRITE and self.shell.service.client.is_writing:
                QTimer.singleShot(_POLL_MS, self, ask)
            else:
                self.shell.errands.ask(self, request, take, progress=show, failed=come_back)

        def take(prepared: jobs.Prepared) -> None:
            self._load(prepared, former)

        def show(done: int, total: int) -> None:
            """Reading a scan takes a while, and so does LibreOffice."""
            if request.handler.queue is not Queue.WRITE:
                self.shell.stops[tr("Opening")] = partial(self.shell.errands.stop, self)
                self.shell.show_progress(tr("Opening"), done, total)

        if self._begin_opening():
            ask()

    def save_all(self) -> bool:
        """Finish what is half done, and say whether all is on disk."""
        if is_saved := self.unsaved.save():
            self._actions.finish()
        self.shell.service.client.finish_writes()
        return is_saved

    def close_job(self) -> bool:
        """Whether it could be closed, which it cannot while typing is unsaved."""
        if not self.unsaved.save():
            return False
        self._loading.cancel_all()
        self._actions.finish()
        self._memory_queue.flush()
        if editing := self._editing:
            self.loaded.emit(None)
            self._editing = None
            self._checkpoint.stop()
            self.background.cancel_all()
            self.slices.cancel_all()
            self.job_changed.emit()
            editing.job.store.close_at_once()
            editing.job.close()
            self.disposal.take(editing)
            self.shell.errands.ask(jobs.put_away, jobs.put_away(editing.job.store.path))
        return True

    def _begin_opening(self) -> bool:
        if self.is_opening or not self.unsaved.save():
            return False
        self.is_opening = True
        self.shell.show_progress(tr("Opening"))
        self.close_job() if self.has_job else self.job_changed.emit()
        return True

    def _end_opening(self) -> None:
        self.is_opening = False
        self.shell.end_progress(tr("Opening"))

    def _give_up(self, error: BaseException | None) -> None:
        self._end_opening()
        self.job_changed.emit()
        if error:
            self.shell.report(error)

    def _load(
        self,
        prepared: jobs.Prepared,
        former: Editing | None = None,
        error: Exception | None = None,
        is_mended: bool = False,
    ) -> None:
        def reading() -> Stepwise[Job | None]:
            try:
                job = yield from Jobs(self.shell.home).opening(prepared.path)
            except Damaged:
                if is_mended:
                    raise
                return None
            if (job.settings.get("moving") or is_outdated(job)) and not is_mended:
                job.close()
                return None
            yield from job.index_repetitions()
            return job

        def take(job: Job | None) -> None:
            if job is None:
                load = partial(self._load, prepared, None, error, is_mended=True)
                self.shell.errands.ask(self, jobs.mend(prepared.path), lambda _: load(), failed=self._give_up)
                return
            self.disposal.take(former and former.job, former)
            # The steps to undo hold for as long as the segments keep their keys, and the job its client.
            is_same = former and (former.job.store.path, former.job.client) == (prepared.path, job.client)
            if former and is_same and not prepared.revised:
                former.job, self._editing = job, former
            else:
                self._editing = Editing(job, self._memory_queue)
            job.observers.append(self.segments_changed.emit)
            self._memory_queue.catch_up(job)
            self._end_opening()
            self.loaded.emit(_first_place(job, prepared))
            self.job_changed.emit()
            self.opened.emit()
            for revised in prepared.revised:
                self.shell.say(_revision_message(revised))
            if any(revised.changed for revised in prepared.revised):
                self.came_back.emit()
            if prepared.notice:
                self.shell.report(prepared.notice)
            if restored := job.settings.get(RESTORED):
                self.shell.report(restored_notice(date_and_time(restored)))
                self.shell.attempt(lambda: job.configure(**{RESTORED: None}))
            if error:
                self.shell.report(error)

        self._loading.run(self, reading(), take)

    def _take_turns(self) -> None:
        while self._after_actions and not self.is_saving:
            self.shell.attempt(self._after_actions.popleft())
        if not self.is_saving:
            self.shell.end_progress(tr("Saving"))

    def _send_to_memory(self, request: Request[Any], done: Callable[[Any], object]) -> None:
        def fail(error: Exception) -> None:
            done(None)
            self.shell.report(error)

        self.shell.errands.ask(MemoryQueue, request, done, failed=fail)


def _first_place(job: Job, prepared: jobs.Prepared) -> Key:
    """After a revision, the first segment that is left to do."""
    unlocked = (each.key for each in job.segments if not each.locked)
    left_off = prepared.place or Key(*job.settings.get("current") or next(unlocked, (0, 0, 0)))
    return next((each.key for each in job.segments if each.is_open), left_off) if prepared.revised else left_off


def _revision_message(revised: jobs.Revised) -> str:
    message = tr(
        "The source was revised. Segments unchanged: {kept} of {total}.", kept=revised.kept, total=revised.total
    )
    if revised.changed and revised.kept == revised.total:
        message = tr("The file has come back.")
    copied = tr("Your work on the changed ones is kept in a copy of the job.")
    return f"{message} {copied}" if revised.is_copied else message
