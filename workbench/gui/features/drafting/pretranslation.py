"""Drafting the whole job in the background, from the current segment onwards."""

import time
from dataclasses import replace
from itertools import chain, islice

from PySide6.QtCore import QObject

from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.job import Change
from workbench.jobs.segment import FROM_REPETITION, Key, Segment

# What is in sight comes first, in small lots; large ones are quicker for the rest.
_FIRST_LOT, _QUICK_LOT, _LARGEST_LOT = 8, 24, 256
# Nothing of a lot is seen until all of it is done, so lots stop growing once they take this long.
_PATIENCE_SECONDS = 4
_LANE, _CURRENT_LANE = "drafting", "drafting the current segment"


class Drafting(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._desk = desk = window.desk
        self._lot = _FIRST_LOT
        self._next = self._in_hand = 0
        self._began = 0.0
        self._outdated: set[Key] = set()
        self._done = self._total = 0
        window.commands.add("redraft", tr("Draft again all that is untouched"), self._redraft)
        desk.job_changed.connect(self._outdated.clear)
        desk.job_changed.connect(self._start)
        desk.imported.connect(self._renew)
        desk.resources_changed.connect(self._start)
        desk.moved.connect(self._hurry)
        desk.segments_changed.connect(self._follow)

    def _start(self) -> None:
        desk = self._desk
        if not desk.has_job:
            self._stop()
            return
        self._done, self._total = 0, sum(segment.wants_draft(self._outdated) for segment in desk.job.segments)
        self._lot, self._next = _FIRST_LOT, desk.index
        self._hurry()
        if not desk.background.is_busy(_LANE):
            self._draft_next_lot()

    def _hurry(self) -> None:
        """The current segment does not wait for the lot in hand, nor do its neighbours for a large one."""
        desk = self._desk
        if not desk.segment.awaits_draft:
            return
        self._lot, self._next = _FIRST_LOT, desk.index + 1
        # Nor does it wait for what the memory teaches to be loaded: its draft is adapted once it is there.
        drafter, waiting = replace(desk.drafter(), adaptation=None), [(desk.segment, desk.job.context(desk.segment))]
        desk.background.run(_CURRENT_LANE, lambda _: drafter.drafts(waiting), desk.editing.draft, failed=self._stop)
        if desk.background.is_busy(_LANE) and self._in_hand > _QUICK_LOT:
            self._draft_next_lot()

    def _follow(self, change: Change) -> None:
        if any(segment.awaits_draft for segment in change.new):
            self._start()

    def _draft_next_lot(self) -> None:
        desk, job = self._desk, self._desk.job
        self._next = min(self._next, len(job.segments))
        order = chain(range(self._next, len(job.segments)), range(self._next))
        wanting = (index for index in order if job.segments[index].wants_draft(self._outdated))
        indexes = list(islice(wanting, self._lot))
        if not indexes:
            self._stop()
            return
        self._next, self._began = indexes[-1] + 1, time.monotonic()
        self._in_hand = len(indexes)
        waiting = [(job.segments[index].emptied(), job.context(job.segments[index])) for index in indexes]
        drafter = desk.drafter()
        desk.progressed.emit(tr("Translating"), self._done, self._total)
        desk.background.run(_LANE, lambda progress: drafter.drafts(waiting, progress), self._take, failed=self._stop)

    def _take(self, drafts: list[Segment]) -> None:
        self._desk.editing.draft(drafts, self._outdated)
        self._outdated.difference_update(draft.key for draft in drafts)
        if time.monotonic() - self._began < _PATIENCE_SECONDS:
            self._lot = min(self._lot * 3, _LARGEST_LOT)
        self._done = min(self._total, self._done + len(drafts))
        self._draft_next_lot()

    def _stop(self, error: Exception | None = None) -> None:
        self._desk.progressed.emit(tr("Translating"), -1, 0)
        if error:
            self._desk.report(error)

    def _drop_work_in_hand(self) -> None:
        for lane in (_LANE, _CURRENT_LANE):
            self._desk.background.cancel(lane)

    def _renew(self) -> None:
        """The old drafts stay in sight until the new ones are made."""
        if self._desk.has_job:
            self._drop_work_in_hand()
            self._outdated.update(segment.key for segment in self._desk.job.segments)
            self._start()

    def _redraft(self) -> None:
        desk = self._desk
        self._drop_work_in_hand()
        segments = desk.chosen if desk.marked else desk.job.segments
        desk.editing.change([old.emptied() for old in segments if old.is_untouched and old.origin != FROM_REPETITION])
        self._start()
