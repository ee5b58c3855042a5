"""A confirmation is a new match: the untouched drafts that it fits are made again, the nearest first."""

from functools import partial
from heapq import nsmallest

from PySide6.QtCore import QObject, QTimer

from workbench.errors import UserError
from workbench.gui.navigator import Navigator
from workbench.jobs.job import Change
from workbench.jobs.segment import Key, Segment
from workbench.service.requests import drafts

_LANE = "arriving matches"
_NEAR, _BATCH = 30, 4
_SOURCES_AT_ONCE = 50


class Arrivals(QObject):
    """Its changes are no steps of their own: undoing the confirmation takes them back."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator, self._session = navigator, navigator.session
        self._sources: dict[str, None] = {}
        """Those whose translation has entered or left the memory, and that the service has not been asked about."""
        self._reached: set[Key] = set()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(lambda: self._session.when_saved(self._go_on))
        self._session.job_changed.connect(self._forget)
        self._session.segments_changed.connect(self._follow)

    def _forget(self) -> None:
        self._sources, self._reached = {}, set()

    def _follow(self, change: Change) -> None:
        old, new = (
            {(each.source.text, each.target.text) for each in side if each.state.is_confirmed}
            for side in (change.old, change.new)
        )
        if old != new:
            self._sources.update(dict.fromkeys(source for source, _ in old ^ new))
            # The confirmation is sent to the memory after its segment is saved, and must get there first.
            self._soon.start()

    def _go_on(self) -> None:
        session = self._session
        if not session.has_job or session.background.is_busy(_LANE):
            return
        if sources := list(self._sources)[:_SOURCES_AT_ONCE]:
            self._sources = dict.fromkeys(list(self._sources)[_SOURCES_AT_ONCE:])
            near = {each.key for each in session.job.segments[self._navigator.index : self._navigator.index + _NEAR]}
            request = drafts.reached(session.setup, session.path, sources, near)
            session.background.ask(_LANE, request, self._take_reached, failed=self._fail)
            return
        here = self._navigator.segment.key
        keys = nsmallest(_BATCH, self._reached, key=lambda key: (key < here, key))
        self._reached.difference_update(keys)
        if asked := [segment for key in keys if (segment := session.job.find(key))]:
            again = drafts.rematched(session.setup, [(each, session.job.context(each)) for each in asked])
            session.background.ask(_LANE, again, partial(self._take, asked), failed=self._fail)

    def _take_reached(self, keys: list[Key]) -> None:
        self._reached.update(keys)
        self._go_on()

    def _take(self, asked: list[Segment], drafted: list[Segment]) -> None:
        """A draft that was adapted meanwhile is asked for again."""
        now = (self._session.job.find(each.key) for each in asked)
        self._reached.update(
            new.key for old, new in zip(asked, now, strict=True) if new and new.is_untouched and new != old
        )
        self._session.take_drafts(asked, drafted)
        self._go_on()

    def _fail(self, error: Exception) -> None:
        """Drafting tells of a missing model or memory."""
        self._forget()
        if not isinstance(error, UserError):
            self._session.shell.report(error)
