"""Drafting the whole job in the background, from the current segment onwards."""

from dataclasses import replace
from itertools import chain, islice

from PySide6.QtCore import QObject

from workbench.gui.commands import Menu
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.job import Change
from workbench.jobs.segment import FROM_REPETITION, Segment

ORDER = 25
# What is in sight comes first, in small lots; large ones are quicker for the rest.
_FIRST_LOT, _LARGEST_LOT = 8, 256
_LANE, _CURRENT_LANE = "drafting", "drafting the current segment"


class Drafting(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._desk = desk = window.desk
        self._lot = _FIRST_LOT
        self._next = 0
        self._done = self._total = 0
        window.commands.add("redraft", tr("Draft again all that is untouched"), self._redraft, "", Menu.SEGMENT)
        desk.job_changed.connect(self._start)
        desk.resources_changed.connect(self._start)
        desk.moved.connect(self._hurry)
        desk.segments_changed.connect(self._follow)

    def _start(self) -> None:
        desk = self._desk
        self._done, self._total = 0, sum(segment.awaits_draft for segment in desk.job.segments) if desk.has_job else 0
        self._lot, self._next = _FIRST_LOT, desk.index
        self._hurry()
        if desk.has_job and not desk.background.is_busy(_LANE):
            self._draft_next_lot()
        elif not desk.has_job:
            self._stop()

    def _hurry(self) -> None:
        """The current segment does not wait for the lot in hand, and the next lot starts after it."""
        desk = self._desk
        if desk.has_job and desk.segment.awaits_draft:
            self._lot, self._next = _FIRST_LOT, desk.index + 1
            # Nor for what the memory teaches to be loaded: its draft is adapted once it is there.
            waiting, drafter = (
                [(desk.segment, desk.job.context(desk.segment))],
                replace(desk.drafter(), adaptation=None),
            )
            desk.background.run(_CURRENT_LANE, lambda _: drafter.drafts(waiting), desk.editing.draft, failed=self._stop)

    def _follow(self, change: Change) -> None:
        if any(segment.awaits_draft for segment in change.new):
            self._start()

    def _draft_next_lot(self) -> None:
        desk, job = self._desk, self._desk.job
        self._next = min(self._next, len(job.segments))
        order = chain(range(self._next, len(job.segments)), range(self._next))
        indexes = list(islice((index for index in order if job.segments[index].awaits_draft), self._lot))
        if not indexes:
            self._stop()
            return
        self._next, self._lot = indexes[-1] + 1, min(self._lot * 3, _LARGEST_LOT)
        waiting = [(job.segments[index], job.context(job.segments[index])) for index in indexes]
        drafter = desk.drafter()
        desk.progressed.emit(tr("Translating"), self._done, self._total)
        desk.background.run(_LANE, lambda progress: drafter.drafts(waiting, progress), self._take, failed=self._stop)

    def _take(self, drafts: list[Segment]) -> None:
        self._desk.editing.draft(drafts)
        self._done = min(self._total, self._done + len(drafts))
        self._draft_next_lot()

    def _stop(self, error: Exception | None = None) -> None:
        self._desk.progressed.emit(tr("Translating"), -1, 0)
        if error:
            self._desk.report(error)

    def _redraft(self) -> None:
        desk = self._desk
        # What is in hand may be from the last client's memory and terms.
        for lane in (_LANE, _CURRENT_LANE):
            desk.background.cancel(lane)
        segments = desk.chosen if desk.marked else desk.job.segments
        desk.editing.change([old.emptied() for old in segments if old.is_untouched and old.origin != FROM_REPETITION])
        self._start()


install = Drafting
