"""Keeping the findings of the open job up to date: the current segment's at once, the rest when typing pauses."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from workbench.checks.finding import Finding
from workbench.gui.desk import Desk
from workbench.jobs.checking import RULES_OFF, JobFindings
from workbench.jobs.job import Change
from workbench.jobs.segment import Segment
from workbench.progress import Progress

_SEGMENT, _SUGGESTIONS, _JOB = "checks", "checks: suggestions", "checks: job"
_QUIET_MS = 700
_REPAINT_EVERY = 200


class Watch(QObject):
    checked = Signal()
    """The current segment's findings, or the suggestions for them, are new."""
    swept = Signal()
    """More of the job has been checked."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._findings: JobFindings | None = None
        self._suggestions: dict[str, list[str]] = {}
        self._is_stale = False
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._sweep)
        desk.job_changed.connect(self._start_again)
        desk.resources_changed.connect(self._start_again)
        desk.settled.connect(self._check)
        desk.moved.connect(self._give_way)
        desk.segments_changed.connect(self._follow)

    @property
    def findings(self) -> JobFindings:
        if self._findings is None:
            job = self._desk.job
            self._findings = JobFindings(
                partial(self._desk.workspace.checker, job.languages, job.memory_name, self.off)
            )
        return self._findings

    @property
    def off(self) -> list[str]:
        return list(self._desk.job.settings.get(RULES_OFF, ()))

    @property
    def current(self) -> list[Finding] | None:
        return self.findings.known(self._desk.segment) if self._desk.has_job else None

    def offers(self, finding: Finding) -> Sequence[str]:
        """For a finding of the current segment. Those for a misspelling come a moment after it."""
        word = finding.text_in(self._desk.editor.tagged)
        return self._suggestions.get(word, []) if finding.is_misspelling else finding.offers

    def has_findings(self, segment: Segment) -> bool:
        """Checks the segment if need be, so it is for the background."""
        known = self.findings.known(segment)
        return bool(self.findings.of(segment) if known is None else known)

    def switch_off(self, rules: list[str]) -> None:
        self._desk.job.configure(**{RULES_OFF: rules})
        self.check_afresh()

    def check_afresh(self) -> None:
        self._start_again()
        if self._desk.has_job:
            self._check()

    def _start_again(self) -> None:
        self._findings, self._suggestions, self._is_stale = None, {}, True
        for lane in (_SEGMENT, _SUGGESTIONS):
            self._desk.background.cancel(lane)
        self._give_way()

    def _follow(self, change: Change) -> None:
        is_typing = len(change.new) == 1 and not change.moves_rows and change.new[0].key == self._desk.segment.key
        self._is_stale |= not is_typing or self._desk.job.is_repeated(change.new[0])
        # Drafts that arrive must not put the sweep off for as long as they keep coming.
        if is_typing or not (self._quiet.isActive() or self._desk.background.is_busy(_JOB)):
            self._give_way()

    def _give_way(self) -> None:
        """The sweep shares the interpreter with the editor. What it has done so far is kept."""
        self._is_stale |= self._desk.background.is_busy(_JOB)
        self._desk.background.cancel(_JOB)
        self._quiet.start()

    def _check(self) -> None:
        desk, findings = self._desk, self.findings
        job, segment = desk.job, desk.segment
        # The segment that was just left may have changed too late to be checked.
        self._is_stale |= desk.background.is_busy(_SEGMENT)
        desk.background.run(_SEGMENT, lambda _: findings.of(segment, job.repetitions(segment)), self._show)

    def _show(self, found: list[Finding]) -> None:
        self.checked.emit()
        target, findings = self._desk.segment.target, self.findings
        words = {finding.text_in(target) for finding in self.current or () if finding.is_misspelling}

        def suggest(progress: Progress) -> dict[str, list[str]]:
            return {word: findings.checker.suggestions(word) for word in words}

        def show(suggestions: dict[str, list[str]]) -> None:
            self._suggestions = suggestions
            self.checked.emit()

        if words - self._suggestions.keys():
            self._desk.background.run(_SUGGESTIONS, suggest, show)

    def _sweep(self) -> None:
        desk = self._desk
        if not desk.has_job or not self._is_stale:
            return
        self._is_stale = False
        findings, segments = self.findings, list(desk.job.segments)

        def sweep(progress: Progress) -> None:
            for done, _ in enumerate(findings.of_all(segments, progress), 1):
                if not done % _REPAINT_EVERY:
                    desk.background.post(self.swept.emit)

        def finish(_: None) -> None:
            self.swept.emit()
            self._quiet.start()

        desk.background.run(_JOB, sweep, finish)
