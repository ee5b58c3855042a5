"""What lies open in the window: the job, the current segment and its two texts. Features meet here."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QSettings, QTimer, Signal

from workbench.errors import UserError
from workbench.gui.background import Background
from workbench.gui.look import Look
from workbench.gui.text.editor import Editor
from workbench.gui.text.view import TextView
from workbench.gui.unsaved import Unsaved
from workbench.gui.wording import tr
from workbench.jobs.drafting import Drafter
from workbench.jobs.editing import Editing
from workbench.jobs.filtering import Filter
from workbench.jobs.job import Change, Job
from workbench.jobs.opening import Request, open_job
from workbench.jobs.remembering import Remembering
from workbench.jobs.revision import Revision
from workbench.jobs.segment import Key, Segment
from workbench.progress import Progress
from workbench.service.workspace import Workspace
from workbench.text.languages import ARABIC
from workbench.text.tagged import TaggedText

_Result = TypeVar("_Result")
_TYPING_PAUSE_MS = 90


class Desk(QObject):
    job_changed = Signal()
    """A job was opened or closed."""
    rows_changed = Signal()
    """The segments shown are others: the filter changed, or segments were split, merged or added."""
    segments_changed = Signal(Change)
    moved = Signal()
    """Another segment is current, and is on screen."""
    settled = Signal()
    """Soon after the current segment became another or changed, when typing pauses: the time for slow work."""
    caret_moved = Signal()
    resources_changed = Signal()
    """Emitted by whoever changes a memory, termbase, model or lexicon, or the job's choice of them."""
    imported = Signal()
    """Emitted too after many units or terms came in at once, which the machine's drafts should take up."""
    said = Signal(str)
    failed = Signal(BaseException)
    progressed = Signal(str, int, int)
    """What is being done, how much and of how much (0 if unknown). Done of -1 ends it."""

    def __init__(self, workspace: Workspace, preferences: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.preferences = preferences
        self.look = Look(preferences)
        self.background = Background(self)
        """For work on the open job. Closing the job cancels all of it."""
        self.errands = Background(self)
        """For work that outlives a job, such as an import or a download."""
        self.source_view = TextView(self.look)
        self.editor = Editor(self.look)
        self.source_view.setAccessibleName(tr("Source"))
        self.editor.setAccessibleName(tr("Target"))
        self.script_view: TextView | None = None
        """The source in Arabic script, while it is in Arabizi."""
        self.standard_source: TaggedText | None = None
        """The source in Standard Arabic, while it is in Arabizi or dialect."""
        self.filter = Filter()
        self.rows: Sequence[int] = ()
        """The indexes of the segments shown, in the order shown."""
        self.index = 0
        self.marked: Sequence[int] = ()
        """The indexes of the segments selected for a bulk action, if more than the current one are."""
        self.unsaved = Unsaved(lambda target: self.editing.type(self.segment, target), self)
        self._editing: Editing | None = None
        self._key = Key(0, 0, 0)
        self._settling = QTimer(self, singleShot=True)
        self._settling.timeout.connect(self._settle)
        self.unsaved.refused.connect(self.report)
        self.background.failed.connect(self.report)
        self.errands.failed.connect(self.report)
        self.editor.edited.connect(self._take_typing)
        self.resources_changed.connect(self._settling.start)
        for view in (self.source_view, self.editor):
            view.caret_moved.connect(self.caret_moved)
            view.stepped_out.connect(self.step)

    @property
    def has_job(self) -> bool:
        return self._editing is not None

    @property
    def is_idle(self) -> bool:
        """Whether every pane has caught up, and no work is in hand."""
        return not (self._settling.isActive() or self.background.is_busy() or self.errands.is_busy())

    @property
    def is_first_sitting(self) -> bool:
        """Whether the job is being opened in a window for the first time."""
        return "current" not in self.job.settings

    @property
    def editing(self) -> Editing:
        assert self._editing, "no job is open"
        return self._editing

    @property
    def job(self) -> Job:
        return self.editing.job

    @property
    def segment(self) -> Segment:
        return self.job.segments[self.index]

    @property
    def engine_source(self) -> TaggedText:
        """What a model should be asked about."""
        return self.standard_source or self.segment.source

    @property
    def chosen(self) -> list[Segment]:
        """What an action applies to: the marked segments, or else the current one."""
        return [self.job.segments[index] for index in self.marked or [self.index]]

    @property
    def active_view(self) -> TextView:
        """The side that the translator is in."""
        return self.source_view if self.source_view.hasFocus() else self.editor

    @property
    def arabic_view(self) -> TextView | None:
        views = (self.editor, self.script_view or self.source_view)
        return next((view for view in views if view.language == ARABIC), None)

    def unlocked(self) -> list[Segment]:
        """Those of the chosen segments that may be changed, of which there must be some."""
        if unlocked := [segment for segment in self.chosen if not segment.locked]:
            return unlocked
        raise UserError("This segment is locked. Ctrl+L unlocks it.")

    def drafter(self, engine_name: str | None = None) -> Drafter:
        """With the job's engine unless another is named, and with the default if the job's has been removed."""
        job = self.job
        if not engine_name and job.engine_name:
            choices = self.workspace.engines.choices(job.languages, job.memory_name)
            engine_name = job.engine_name if job.engine_name in choices else None
        return self.workspace.drafter(job.languages, job.memory_name, engine_name)

    def say(self, message: str) -> None:
        self.said.emit(message)

    def report(self, error: BaseException) -> None:
        self.failed.emit(error)

    def attempt(self, call: Callable[[], object]) -> None:
        """Make a call on the user's behalf, and tell them of a problem that they can mend."""
        try:
            call()
        except UserError as error:
            self.report(error)

    def work(self, title: str, work: Callable[[Progress], _Result], done: Callable[[_Result], object]) -> None:
        """Run an errand, with its title and progress in the status bar."""

        def end(then: Callable[[], object]) -> None:
            self.progressed.emit(title, -1, 0)
            then()

        self.progressed.emit(title, 0, 0)
        self.errands.run(
            title,
            work,
            lambda result: end(lambda: done(result)),
            progress=lambda so_far, total: self.progressed.emit(title, so_far, total),
            failed=lambda error: end(lambda: self.report(error)),
        )

    def open(self, request: Request) -> None:
        workspace = self.workspace
        self._open(lambda: open_job(workspace.jobs, workspace.drafter, request))

    def reopen(self, path: Path) -> None:
        self._open(lambda: (self.workspace.jobs.open(path), []))

    def close_job(self) -> bool:
        """Whether it could be closed, which it cannot while typing is unsaved."""
        if not self.unsaved.save():
            return False
        if editing := self._editing:
            self._editing, self.rows, self.marked = None, (), ()
            self._settling.stop()
            self.background.cancel_all()
            self.job_changed.emit()
            editing.remembering.close()
            editing.job.close()
        return True

    def go_to(self, index: int, *, mark: bool = False) -> None:
        """Make a segment current, lifting the filter if it hides it. With `mark`, select all from the current one."""
        if not self.unsaved.save():
            return
        if index not in self.rows:
            self.set_filter(Filter(), index)
        anchor = self.marked[0] if self.marked else self.index
        self.marked = self._rows_between(anchor, index) if mark and anchor in self.rows else ()
        self.index = index
        self._show_segment()
        self.moved.emit()
        self._settling.start(0)

    def mark(self, indexes: Sequence[int]) -> None:
        self.marked = indexes
        self.moved.emit()
        self._settling.start(0)

    def step(self, rows: int, *, mark: bool = False) -> None:
        if self.index in self.rows:
            self.go_to(self.rows[min(max(self.rows.index(self.index) + rows, 0), len(self.rows) - 1)], mark=mark)

    def seek(self, wanted: Callable[[Segment], object], step: int = 1) -> bool:
        """Go to the next shown segment that is wanted, going round the end. Whether there was one."""
        start = self.rows.index(self.index) if self.index in self.rows else 0
        indexes = (self.rows[(start + step * ahead) % len(self.rows)] for ahead in range(1, len(self.rows)))
        found = next((index for index in indexes if wanted(self.job.segments[index])), None)
        if found is not None:
            self.go_to(found)
        return found is not None

    def set_filter(self, chosen: Filter, index: int | None = None, rows: Sequence[int] | None = None) -> None:
        """Rows stay as they are filtered here: a segment does not vanish while it is being edited."""
        self.filter, self.marked = chosen, ()
        self.rows = chosen.rows(self.job.segments) if rows is None else rows
        self.rows_changed.emit()
        if index is None and self.rows and self.index not in self.rows:
            self.go_to(self.rows[0])

    def follow_revision(self, revision: Revision, *, is_copied: bool = False) -> None:
        """Go to the first segment that is left to do, and say how much was kept."""
        self.editing.forget_steps()
        self.go_to(next((index for index, segment in enumerate(self.job.segments) if segment.is_open), self.index))
        kept, total = len(revision.moves), len(revision.segments)
        message = tr("The source was revised. Segments unchanged: {kept} of {total}.", kept=kept, total=total)
        if is_copied and revision.dropped:
            message += " " + tr("Your work on the changed ones is kept in a copy of the job.")
        self.say(message)

    def _open(self, opening: Callable[[], tuple[Job, list[Revision]]]) -> None:
        def opened(outcome: tuple[Job, list[Revision]]) -> None:
            self._take(outcome[0])
            for revision in outcome[1]:
                self.follow_revision(revision, is_copied=True)

        if not self.errands.is_busy(tr("Opening")) and self.close_job():
            self.work(tr("Opening"), lambda progress: opening(), opened)

    def _take(self, job: Job) -> None:
        self._editing = Editing(job, Remembering(job, self.workspace.memories, self.background.failed.emit))
        job.observers.append(self._follow)
        self.index = job.index(Key(*job.settings.get("current", (0, 0, 0))))
        self.filter, self.rows = Filter(), range(len(job.segments))
        self._show_segment()
        self.job_changed.emit()
        self.go_to(self.index)
        self.editor.setFocus()
        self.background.run("repetitions", lambda _: job.keys_by_wording())

    def _rows_between(self, anchor: int, index: int) -> Sequence[int]:
        first, last = self.rows.index(anchor), self.rows.index(index)
        return self.rows[first : last + 1] if first <= last else self.rows[last : first + 1][::-1]

    def _show_segment(self) -> None:
        segment, languages = self.segment, self.job.languages
        self._key = segment.key
        self.source_view.show_text(segment.source, languages.source)
        self.source_view.select(0, 0)
        self.editor.show_text(segment.target, languages.target, segment.source)
        self.editor.read_only = segment.locked
        if segment.is_unedited:
            # A draft is read from its start, while one's own text is carried on from its end.
            self.editor.select(0, 0)

    def _follow(self, change: Change) -> None:
        if change.moves_rows:
            self.index = self.job.index(self._key)
            self._show_segment()
            self.set_filter(self.filter)
            self.moved.emit()
        elif any(segment.key == self._key for segment in change.new):
            if self.unsaved.target is None:
                self._follow_target()
            self.editor.read_only = self.segment.locked
        else:
            self.segments_changed.emit(change)
            return
        self.segments_changed.emit(change)
        self._settling.start(_TYPING_PAUSE_MS)

    def _follow_target(self) -> None:
        """A draft that arrives by itself leaves a caret that stands at the start where it is."""
        stays = self.segment.is_unedited and not self.editor.caret.index
        self.editor.follow(self.segment.target)
        if stays and self.editor.caret.index:
            self.editor.select(0, 0)

    def _take_typing(self, target: TaggedText) -> None:
        self.unsaved.target, self.marked = target, ()
        self.unsaved.save()

    def _settle(self) -> None:
        if self.has_job:
            self.settled.emit()
            if self.job.settings.get("current") != self._key:
                # The place in the job is not worth a message, which would hide the one about unsaved typing.
                with suppress(UserError):
                    self.job.configure(current=self._key)
