"""Adapting drafts again as the translator confirms: the current one, the next, and those that a correction touches."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, QTimer

from workbench.errors import UserError
from workbench.gui.navigator import Navigator
from workbench.jobs.adapting import is_adaptable, unadapted
from workbench.jobs.job import Change
from workbench.jobs.segment import Key, Segment
from workbench.service.request import Resource
from workbench.service.requests import adaptation

_CURRENT_LANE, _AHEAD_LANE = "adapting", "adapting ahead"
_LOOK_AHEAD = 20


class Following(QObject):
    """Its changes are no steps of their own: undoing the confirmation that taught them takes them back."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator, self._session = navigator, navigator.session
        self._fresh: set[Key] = set()
        """The segments adapted since the memory last changed."""
        self._touched: dict[Key, None] = {}
        """The next to be adapted is the last."""
        self._moment: int | None = None
        self._is_behind = True
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._adapt_current)
        self._session.job_changed.connect(self._forget_job)
        self._session.shell.service.on_change(~Resource.WORD_LIST, self._memory_changed)
        self._session.shell.service.on_change(Resource.SETUP, self._forget_job)
        self._session.segments_changed.connect(self._follow)
        navigator.moved.connect(self._soon.start)

    def reconsider(self, key: Key) -> None:
        self._fresh.discard(key)

    def take_new_model(self) -> None:
        """The draft that the translator is reading stays as it is."""
        self._fresh &= {self._navigator.segment.key}
        self._soon.start()

    def _forget_job(self) -> None:
        """When a job opens, its drafts are brought up to date only as the translator comes to them."""
        self._touched, self._moment = {}, None
        self._memory_changed()

    def _memory_changed(self) -> None:
        self._fresh, self._is_behind = set(), True
        for lane in (_CURRENT_LANE, _AHEAD_LANE):
            self._session.background.cancel(lane)
        self._soon.start()

    def _follow(self, change: Change) -> None:
        current = self._navigator.segment
        if _confirmed(change.old) != _confirmed(change.new):
            self._memory_changed()
        elif current.key not in self._fresh and is_adaptable(current) and current in change.new:
            self._soon.start()

    def _adapt_current(self) -> None:
        if self._session.has_job and not self._adapt(self._navigator.segment, _CURRENT_LANE):
            self._go_on()

    def _go_on(self) -> None:
        """One request at a time, and none while the current segment waits."""
        session, index = self._session, self._navigator.index
        if session.background.is_busy(_CURRENT_LANE) or session.background.is_busy(_AHEAD_LANE):
            return
        near = session.job.segments[index : index + _LOOK_AHEAD]
        if self._is_behind:
            request = adaptation.touched(session.setup, session.path, {each.key for each in near}, self._moment)
            session.background.ask(_AHEAD_LANE, request, self._take_touched, failed=self._fail)
        elif not any(self._adapt(segment, _AHEAD_LANE) for segment in islice(filter(is_adaptable, near[1:]), 1)):
            while self._touched:
                if (segment := session.job.find(next(reversed(self._touched)))) and self._adapt(segment, _AHEAD_LANE):
                    return
                self._touched.popitem()

    def _adapt(self, segment: Segment, lane: str) -> bool:
        """Whether there was anything to start."""
        was_adapted = bool(unadapted(segment)) or segment.key in self._touched
        is_idle = not (self._is_behind or self._moment or was_adapted)
        if is_idle or segment.key in self._fresh or not is_adaptable(segment):
            return False
        readapt = adaptation.readapted if lane == _CURRENT_LANE else adaptation.readapted_ahead
        request = readapt(self._session.setup, segment, was_adapted)
        self._session.background.ask(lane, request, partial(self._take, segment), failed=self._fail)
        return True

    def _take(self, old: Segment, new: Segment) -> None:
        self._fresh.add(old.key)
        self._touched.pop(old.key, None)
        self._session.take_drafts([old], [new])
        self._go_on()

    def _take_touched(self, touched: adaptation.Touched) -> None:
        self._moment, self._is_behind, here = touched.moment, False, self._navigator.segment.key
        self._fresh.difference_update(touched.keys)
        keys = sorted({*self._touched, *touched.keys}, reverse=True)
        self._touched = dict.fromkeys([*(key for key in keys if key < here), *(key for key in keys if key >= here)])
        self._go_on()

    def _fail(self, error: Exception) -> None:
        """Drafting tells of a missing model or memory."""
        if not isinstance(error, UserError):
            self._session.shell.report(error)


def _confirmed(segments: Sequence[Segment]) -> list[object]:
    return [(segment.key, segment.target) for segment in segments if segment.state.is_confirmed]
