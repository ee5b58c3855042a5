"""Keeping the findings of the open job up to date: the current segment's at once, and the rest in the background."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from workbench.checks.finding import Finding
from workbench.gui.navigator import Navigator
from workbench.gui.wording import tr
from workbench.jobs.checking import RULES_OFF, JobFindings, Rivalled, rivalled, translations
from workbench.jobs.fitting import fit_of, has_room, sharing
from workbench.jobs.job import Change
from workbench.jobs.segment import Key, Segment
from workbench.progress import Stepwise, batches, finished
from workbench.service.request import Resource
from workbench.service.requests import checks
from workbench.text.tagged import TaggedText

BATCH = 50
_SEGMENT, _SUGGESTIONS, _JOB = "checks", "checks: suggestions", "checks: job"
_QUIET_MS = 700


class Watch(QObject):
    checked = Signal()
    """The current segment's findings, or the suggestions for them, are new."""
    swept = Signal()
    """More of the job has been checked."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator, self._session = navigator, navigator.session
        self.findings = JobFindings()
        self._suggestions: dict[str, list[str]] = {}
        self._stale: dict[Key, None] = {}
        self._reworded: set[Hashable] = set()
        """The sources of which a translation has changed, so that the others may be inconsistent, or no longer."""
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        # The rest of the job can wait for as long as someone is typing.
        self._quiet.timeout.connect(lambda: self._quiet.start() if navigator.is_settling else self._sweep())
        self._session.job_changed.connect(self._waiting.clear)
        self._session.job_changed.connect(self._start_again)
        self._session.shell.service.on_change(~(Resource.MODELS | Resource.CORRECTIONS), self._start_again)
        self._session.segments_changed.connect(self._follow)
        navigator.settled.connect(self._check_current)

    @property
    def off(self) -> list[str]:
        return list(self._session.job.settings.get(RULES_OFF, ()))

    @property
    def current(self) -> list[Finding] | None:
        return self.findings.known(self._navigator.segment) if self._session.has_job else None

    def settled_findings(self, segment: Segment) -> list[Finding] | None:
        """None while the segment is still to be checked, if only against a repetition that has been reworded."""
        is_due = segment.key in self._stale or (self._reworded and segment.wording in self._reworded)
        is_unsettled = is_due and segment.target and self._session.job.is_repeated(segment) and not segment.locked
        return None if is_unsettled else self.findings.known(segment)

    def offers(self, finding: Finding, target: TaggedText) -> Sequence[str]:
        """For a finding of the current segment. Those for a misspelling come a moment after it."""
        return self._suggestions.get(finding.text_in(target), []) if finding.is_misspelling else finding.offers

    def switch_off(self, rules: list[str]) -> None:
        self._session.job.configure(**{RULES_OFF: rules})
        self._start_again()
        self._check_current()

    def check(self, lane: str, segments: Iterable[Segment], done: Callable[[], object]) -> None:
        """For a translator who is waiting."""
        self._ask(lane, finished(self._unchecked(segments)), done, is_urgent=True)

    def when_all_checked(self, lane: Hashable, call: Callable[[], object]) -> None:
        """The checks go on without a pause until then, which in a long job is many minutes."""
        self._waiting[lane] = call
        self._sweep()

    def stop_waiting(self, lane: Hashable) -> None:
        self._waiting.pop(lane, None)
        self._show_progress()

    def _start_again(self) -> None:
        self._session.disposal.take(self.findings, self._stale, self._reworded)
        self.findings, self._suggestions, self._stale, self._reworded = JobFindings(), {}, {}, set()
        self._session.slices.cancel(_JOB)
        for lane in (_SEGMENT, _SUGGESTIONS, _JOB):
            self._session.background.cancel(lane)
        if self._session.has_job:
            self._session.slices.run(
                _JOB, self._survey(), lambda _: self._go_on() if self._waiting else self._quiet.start()
            )

    def _survey(self) -> Stepwise[None]:
        # They are taken from the end, so the job is checked from its start.
        for batch in batches(reversed(self._session.job.segments), 2000):
            self._stale.update((segment.key, None) for segment in batch if segment.target.text or segment.target.codes)
            yield

    def _follow(self, change: Change) -> None:
        self._stale.update((segment.key, None) for segment in change.new)
        job = self._session.job
        for segment in filter(has_room, change.new):
            self._stale.update((other.key, None) for other in sharing(job.segments, job.index(segment.key)))
        # A segment's wording takes a moment to work out, and a keystroke leaves it the same.
        touched = {(each.key, id(each.source)): each for each in (*change.old, *change.new) if not each.is_untouched}
        self._reworded.update(each.wording for each in touched.values())
        if not self._quiet.isActive():
            self._quiet.start()

    def _check_current(self) -> None:
        self.check(_SEGMENT, [self._navigator.segment], self._show)

    def _show(self) -> None:
        self.checked.emit()
        session, target = self._session, self._navigator.segment.target
        words = {finding.text_in(target) for finding in self.current or () if finding.is_misspelling}

        def show(suggestions: dict[str, list[str]]) -> None:
            self._suggestions = suggestions
            self.checked.emit()

        if words - self._suggestions.keys():
            session.background.ask(_SUGGESTIONS, checks.suggestions(session.setup, self.off, words), show)

    def _sweep(self) -> None:
        session = self._session
        if session.has_job and not (session.background.is_busy(_JOB) or session.slices.is_busy(_JOB)):
            session.slices.run(_JOB, self._next_batch(), self._sweep_batch)

    def _next_batch(self) -> Stepwise[list[Rivalled]]:
        job = self._session.job
        batch: list[Rivalled] = []
        while not batch and (self._stale or self._reworded):
            while self._reworded and len(self._stale) < BATCH:
                self._stale.update(dict.fromkeys(job.keys_of(self._reworded.pop())))
            # From the front of a dict, each would be found only after all that were taken before it.
            keys = [self._stale.popitem()[0] for _ in range(min(len(self._stale), BATCH))]
            batch = yield from self._unchecked(filter(None, map(job.find, keys)))
        return batch

    def _sweep_batch(self, batch: list[Rivalled]) -> None:
        if batch:
            self._ask(_JOB, batch, self._go_on, is_urgent=False)
        else:
            while self._waiting:
                self._waiting.popitem()[1]()
            self._show_progress()

    def _show_progress(self) -> None:
        """Only while something waits for the checks, such as the filter of segments with findings."""
        shell, total = self._session.shell, len(self._session.job.segments) if self._waiting else 0
        shell.show_progress(tr("Checking…"), max(0, total - len(self._stale)) if total else -1, total)

    def _go_on(self) -> None:
        self._show_progress()
        self.swept.emit()
        if self._waiting or (self._stale and not self._navigator.is_settling):
            self._sweep()
        else:
            self._quiet.start()

    def _unchecked(self, segments: Iterable[Segment]) -> Stepwise[list[Rivalled]]:
        others: dict[Hashable, list[TaggedText]] = {}
        job, unchecked = self._session.job, []
        for segment in segments:
            if (wording := segment.wording) not in others:
                others[wording] = translations([segment, *self._session.job.repetitions(segment)])
                yield
            fit = fit_of(job.segments, job.index(segment.key)) if has_room(segment) else None
            if self.findings.known(*(each := rivalled(segment, others[wording], fit))) is None:
                unchecked.append(each)
        return unchecked

    def _ask(self, lane: str, batch: list[Rivalled], done: Callable[[], object], *, is_urgent: bool) -> None:
        session, findings = self._session, self.findings

        def keep(found: list[list[Finding]]) -> None:
            findings.keep(batch, found)
            done()

        if batch:
            session.background.ask(
                lane, (checks.findings if is_urgent else checks.sweep)(session.setup, self.off, batch), keep
            )
        else:
            session.background.cancel(lane)
            done()
