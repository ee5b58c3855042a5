"""Looking a job over before delivery, without waiting for the checks of a long one."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer

from workbench.checks.finding import Finding
from workbench.gui.features.checks.watch import Watch
from workbench.gui.session import Session
from workbench.jobs.export import Readiness, readiness
from workbench.jobs.leftovers import words_left
from workbench.jobs.segment import Segment
from workbench.progress import Stepwise, batches

# Long enough to check the last few segments that were typed, which spares a finished job the dialog.
_PATIENCE_MS = 300
_UPDATE_MS = 1000


@dataclass(frozen=True)
class Survey:
    state: Readiness
    findings: list[tuple[Segment, Finding]]
    unchecked: int
    """How many segments the checks have yet to reach."""
    leftovers: list[tuple[Segment, list[str]]]
    """Words in the source's script. Names may be meant to stay, so these alone hold no export up."""

    @property
    def is_clear(self) -> bool:
        return not (self.findings or self.unchecked or any(vars(self.state).values()))


class Surveyor(QObject):
    def __init__(self, session: Session, watch: Watch) -> None:
        super().__init__(session)
        self._session, self._watch = session, watch
        self._done: Callable[[Survey], object] = lambda _: None
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._look)
        session.job_changed.connect(self.stop)

    def survey(self, done: Callable[[Survey], object]) -> None:
        """As soon as the job is checked, or else with what is known when patience runs out."""
        self.stop()
        self._done = done
        self._due.start(_PATIENCE_MS)
        self._watch.when_all_checked(self, self._look)

    def follow(self, last: Survey, done: Callable[[Survey], object]) -> None:
        """Survey the job again in a moment, if the last survey left any of it unchecked."""
        if last.unchecked:
            self._done = done
            self._due.start(_UPDATE_MS)
            self._watch.when_all_checked(self, tuple)

    def stop(self) -> None:
        self._due.stop()
        self._watch.stop_waiting(self)
        self._session.slices.cancel(self)

    def _look(self) -> None:
        self.stop()
        self._session.slices.run(self, self._looking(), self._done)

    def _looking(self) -> Stepwise[Survey]:
        segments = list(self._session.job.segments)
        state = yield from readiness(segments)
        # A segment with faulty codes is listed for them already, and is looked over again once they are mended.
        faulty = {segment.key for segment, _ in state.faulty}
        findings: list[tuple[Segment, Finding]] = []
        leftovers: list[tuple[Segment, list[str]]] = []
        unchecked, languages = 0, self._session.job.languages
        for batch in batches(segments, 100):
            leftovers += ((segment, words) for segment in batch if (words := words_left(segment, languages)))
            for segment in batch:
                if (known := self._watch.settled_findings(segment)) is None:
                    unchecked += 1
                elif segment.key not in faulty:
                    findings += ((segment, each) for each in known if each.rule != "code" or not segment.source.codes)
            yield
        return Survey(state, findings, unchecked, leftovers)
