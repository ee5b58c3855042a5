"""Adapting drafts again as the translator confirms: the current one, the next, and those that a correction touches."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from workbench.errors import UserError
from workbench.gui.desk import Desk
from workbench.jobs.adapting import is_adaptable, unadapted, with_adaptation_of
from workbench.jobs.job import Change
from workbench.jobs.readapting import Readapter
from workbench.jobs.segment import Key, Segment
from workbench.progress import Progress

if TYPE_CHECKING:
    from workbench.learning.adaptation.replacements import Replacements

_CURRENT_LANE, _AHEAD_LANE = "adapting", "adapting ahead"
_WAIT_FOR_MEMORY_SECONDS = 2
_LOOK_AHEAD = 20


class Following(QObject):
    """Its changes are no steps of their own: undoing the confirmation that taught them takes them back."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._readapter = Readapter()
        self._fresh: set[Key] = set()
        """The segments adapted since the memory last changed."""
        self._touched: dict[Key, None] = {}
        self._known: Replacements | None = None
        self._is_behind, self._has_read = True, False
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._adapt_current)
        desk.job_changed.connect(self._forget_job)
        desk.resources_changed.connect(self._start_afresh)
        desk.segments_changed.connect(self._follow)
        desk.moved.connect(self._soon.start)

    def reconsider(self, key: Key) -> None:
        self._fresh.discard(key)

    def take_new_model(self) -> None:
        """The draft that the translator is reading stays as it is."""
        self._fresh &= {self._desk.segment.key}
        self._soon.start()

    def _forget_job(self) -> None:
        self._touched, self._known, self._has_read = {}, None, False
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._readapter = Readapter()
        self._memory_changed()

    def _memory_changed(self) -> None:
        self._fresh, self._is_behind = set(), True
        for lane in (_CURRENT_LANE, _AHEAD_LANE):
            self._desk.background.cancel(lane)
        self._soon.start()

    def _follow(self, change: Change) -> None:
        if _confirmed(change.old) != _confirmed(change.new):
            self._memory_changed()
        elif (current := self._desk.segment) in change.new and current.key not in self._fresh and is_adaptable(current):
            self._soon.start()

    def _adapt_current(self) -> None:
        if self._desk.has_job and not self._adapt(self._desk.segment, _CURRENT_LANE):
            self._go_on()

    def _go_on(self) -> None:
        """One task at a time, and none while the current segment waits."""
        desk = self._desk
        if desk.background.is_busy(_CURRENT_LANE) or desk.background.is_busy(_AHEAD_LANE):
            return
        if self._is_behind:
            self._find_touched()
        elif self._known:
            ahead = desk.job.segments[desk.index + 1 : desk.index + _LOOK_AHEAD]
            touched = (segment for key in list(self._touched) if (segment := desk.job.find(key)))
            for segment in chain(islice(filter(is_adaptable, ahead), 1), touched):
                if self._adapt(segment, _AHEAD_LANE):
                    return
            self._touched.clear()

    def _adapt(self, segment: Segment, lane: str) -> bool:
        """Whether there was anything to start."""
        desk, job, readapter = self._desk, self._desk.job, self._readapter
        was_adapted = bool(unadapted(segment)) or segment.key in self._touched
        is_idle = not (self._is_behind or self._known or was_adapted)
        if is_idle or segment.key in self._fresh or not is_adaptable(segment):
            return False
        if segment.origin not in desk.workspace.engines.names(job.languages):
            return False
        drafter = desk.drafter(segment.origin)

        def adapt(progress: Progress) -> Segment:
            __import__("time").sleep(0.1)
            has_units = desk.workspace.adaptation.of(drafter.memory_name, job.languages)
            return readapter(drafter, segment, progress) if has_units or was_adapted else segment

        desk.background.run(lane, adapt, partial(self._take, segment), failed=self._fail)
        return True

    def _take(self, old: Segment, new: Segment) -> None:
        job = self._desk.job
        self._fresh.add(old.key)
        self._touched.pop(old.key, None)
        now = job.find(old.key)
        is_as_it_was = now and is_adaptable(now) and (now.source, now.target) == (old.source, old.target)
        if now and is_as_it_was and (adapted := with_adaptation_of(now, new)) != now:
            self._desk.attempt(lambda: job.save([adapted]))
        self._go_on()

    def _find_touched(self) -> None:
        desk, job, known = self._desk, self._desk.job, self._known
        workspace, client = desk.workspace, job.memory_name
        is_first, near = not self._has_read, job.segments[desk.index : desk.index + _LOOK_AHEAD]

        def find(progress: Progress) -> "tuple[Replacements | None, list[Key]]":
            __import__("time").sleep(0.1)
            now = workspace.adaptation.replacements(client, job.languages, progress)
            if not (either := now or known):
                return None, []
            # When a job opens, its drafts are brought up to date only as the translator comes to them.
            changes = [] if is_first else (now or either.none()).changes_since(known or either.none())
            # Habits come and go with most confirmations, so distant drafts take them up only when their turn comes.
            plain = [change for change in changes if change.is_plain]
            return now or either.none(), [
                draft.key
                for concern, drafts in ((changes, near), (plain, job.segments))
                for draft in (filter(is_adaptable, drafts) if concern else ())
                if either.concerns(concern, draft.source.text, draft.target.text)
            ]

        def take(found: "tuple[Replacements | None, list[Key]]") -> None:
            self._known, self._is_behind, self._has_read = found[0], False, True
            self._touched |= dict.fromkeys(sorted(found[1], key=lambda key: (key < desk.segment.key, key)))
            self._go_on()

        desk.background.run(_AHEAD_LANE, find, take, failed=self._fail)

    def _fail(self, error: Exception) -> None:
        """Drafting tells of a missing model or memory."""
        if not isinstance(error, UserError):
            self._desk.report(error)


def _confirmed(segments: Sequence[Segment]) -> list[object]:
    return [(segment.key, segment.target) for segment in segments if segment.state.is_confirmed]
