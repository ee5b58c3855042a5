"""Drafting the whole job in the background, from the current segment onwards."""

import time
from collections.abc import Callable
from functools import partial
from itertools import chain, islice
from operator import attrgetter

from workbench.documents.document import State
from workbench.gui.features.drafting import filling_dialog
from workbench.gui.features.drafting.arrivals import Arrivals
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filling import Filling
from workbench.jobs.job import Change
from workbench.jobs.segment import FROM_REPAIR, FROM_REPETITION, FROM_STARTER, Key, Segment
from workbench.progress import Stepwise, batches
from workbench.service.request import Resource
from workbench.service.requests import drafts

# What is in sight comes first, in small batches; large ones are quicker for the rest.
_FIRST_BATCH, _QUICK_BATCH, _LARGEST_BATCH = 8, 24, 256
# Nothing of a batch is seen until all of it is done, so batches stop growing once they take this long.
_PATIENCE_SECONDS = 4
_LANE, _CURRENT_LANE = "drafting", "drafting the current segment"


class Pretranslation:
    def __init__(self, window: Window) -> None:
        self._shell, self._session, self._navigator = window.shell, window.session, window.navigator
        self._wanted: set[Key] = set()
        """The segments that have no draft, or only an outdated one of the machine's, and are not in hand."""
        self._in_hand: list[Segment] = []
        self._batch_size = _FIRST_BATCH
        self._next = self._done = 0
        self._engine: str | None = None
        """The one that drafts the job, once the service has said."""
        self._arrivals = Arrivals(window.navigator)
        filling_dialog.install(window)
        window.commands.add("redraft", tr("Draft again all that is untouched"), self._redraft)
        self._session.job_changed.connect(self._forget)
        self._session.opened.connect(self._survey)
        self._session.opened.connect(self._check_filling)
        self._session.opened.connect(self._check_engine)
        self._session.segments_changed.connect(self._follow)
        self._navigator.moved.connect(self._hurry)
        self._shell.service.changed.connect(self._take_change)

    def _forget(self) -> None:
        self._wanted, self._in_hand, self._engine = set(), [], None
        self._stop()

    def _check_filling(self) -> None:
        """The client may have forbidden machine translation since the job was drafted."""

        def take(filling: Filling) -> None:
            if not filling.allows_machine:
                self._survey(_is_machines)

        self._session.background.ask(self._check_filling, drafts.filling(self._session.setup), take)

    def _check_engine(self) -> None:
        """The starter's untouched drafts are made again when a better model has come, also while the job was closed."""
        session = self._session

        def take(names: list[str]) -> None:
            earlier, chosen = self._engine, session.job.engine_name
            self._engine = engine = chosen if chosen in names else next(iter(names), FROM_STARTER)
            if engine == FROM_STARTER or chosen in names:
                return
            if earlier == FROM_STARTER:
                self._drop_work_in_hand()
                self._survey(_is_starters)
            elif not earlier:
                # Beside that model's own drafts, one of the starter's is the translator's choice.
                session.slices.run(self._check_engine, is_new(engine), draft_again_if)

        def draft_again_if(is_due: bool) -> None:
            if is_due:
                self._survey(_is_starters)

        def is_new(engine: str) -> Stepwise[bool]:
            for batch in batches(session.job.segments, 1000):
                if any(each.origin == engine and each.machine for each in batch):
                    return False
                yield
            return True

        session.background.ask(self._check_engine, drafts.engines(session.setup), take)

    def _take_change(self, changed: Resource) -> None:
        if not self._session.has_job:
            return
        if changed & Resource.MODELS:
            self._check_engine()
        if changed & (Resource.IMPORTED | Resource.SETUP):
            self._drop_work_in_hand()
        if changed & Resource.IMPORTED:
            self._survey(_is_replaceable)
        else:
            # What stopped it, such as a missing model, may have been mended.
            self._hurry()
            self._go_on()

    def _survey(self, is_wanted: Callable[[Segment], bool] = attrgetter("awaits_draft")) -> None:
        """Drafts that are to be made again stay in sight until then."""

        def survey() -> Stepwise[None]:
            for batch in batches(self._session.job.segments, 1000):
                self._wanted.update(each.key for each in batch if is_wanted(each))
                yield

        self._batch_size, self._next = _FIRST_BATCH, self._navigator.index
        self._session.slices.run((_LANE, is_wanted), survey(), lambda _: self._go_on())

    def _follow(self, change: Change) -> None:
        if waiting := [segment.key for segment in change.new if segment.awaits_draft]:
            self._wanted.update(waiting)
            if self._navigator.segment.key in waiting:
                self._hurry()
            self._go_on()

    def _hurry(self) -> None:
        """The current segment does not wait for the batch in hand, nor do its neighbours for a large one."""
        session, segment = self._session, self._navigator.segment
        if not segment.awaits_draft:
            return
        self._batch_size, self._next = _FIRST_BATCH, self._navigator.index + 1
        # Nor does it wait for what the memory teaches to be loaded: its draft is adapted once it is there.
        request = drafts.draft(session.setup, segment, session.job.context(segment), adapted=False)
        session.background.ask(_CURRENT_LANE, request, lambda draft: session.take_drafts([segment], [draft]))
        if len(self._in_hand) > _QUICK_BATCH:
            self._drop_batch()
            self._go_on()

    def _go_on(self) -> None:
        session, segments = self._session, self._session.job.segments
        if self._in_hand:
            return
        while self._wanted and not self._in_hand:
            order = chain(range(min(self._next, len(segments)), len(segments)), range(min(self._next, len(segments))))
            indexes = list(islice((index for index in order if segments[index].key in self._wanted), self._batch_size))
            self._wanted -= {segments[index].key for index in indexes} if indexes else set(self._wanted)
            self._in_hand = [segments[index] for index in indexes if _is_replaceable(segments[index])]
            self._next = indexes[-1] + 1 if indexes else 0
        if not self._in_hand:
            self._stop()
            return
        request = drafts.pretranslate(
            session.setup, [(each.emptied(), session.job.context(each)) for each in self._in_hand]
        )
        self._shell.show_progress(tr("Translating"), self._done, self._done + len(self._in_hand) + len(self._wanted))
        session.background.ask(_LANE, request, partial(self._take, time.monotonic()), failed=self._fail)

    def _take(self, began: float, drafted: list[Segment]) -> None:
        asked, self._in_hand = self._in_hand, []
        if time.monotonic() - began < _PATIENCE_SECONDS:
            self._batch_size = min(self._batch_size * 3, _LARGEST_BATCH)
        self._done += len(asked)
        self._session.take_drafts(asked, drafted)
        self._go_on()

    def _fail(self, error: Exception) -> None:
        self._drop_batch()
        self._stop()
        self._shell.report(error)

    def _stop(self) -> None:
        self._done = 0
        self._shell.end_progress(tr("Translating"))

    def _drop_batch(self) -> None:
        self._session.background.cancel(_LANE)
        self._wanted.update(segment.key for segment in self._in_hand)
        self._in_hand = []

    def _drop_work_in_hand(self) -> None:
        self._session.background.cancel(_CURRENT_LANE)
        self._drop_batch()

    def _redraft(self) -> None:
        def emptied(segment: Segment) -> Segment:
            return segment.emptied() if segment.is_untouched and segment.origin != FROM_REPETITION else segment

        navigator, job = self._navigator, self._session.job
        self._drop_work_in_hand()
        self._batch_size, self._next = _FIRST_BATCH, navigator.index
        segments = (
            navigator.chosen if navigator.marked else job.segments[navigator.index :] + job.segments[: navigator.index]
        )
        self._session.change_all(segments, emptied, lambda _: self._go_on())
        self._hurry()


def _is_replaceable(segment: Segment) -> bool:
    return segment.awaits_draft or _is_machines(segment) or (segment.origin == FROM_REPAIR and segment.is_untouched)


def _is_starters(segment: Segment) -> bool:
    return segment.origin == FROM_STARTER and segment.is_untouched


def _is_machines(segment: Segment) -> bool:
    return segment.state is State.MACHINE and segment.is_untouched
