"""Checking a job's segments, with what the translator has chosen to overlook."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from workbench.checks.finding import Finding
from workbench.jobs.segment import Key, Segment
from workbench.progress import Progress, unreported
from workbench.text.languages import ARABIC
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.checks.checker import Checker

IGNORED = "ignored_findings"
"""The name of a segment's annotation."""
RULES_OFF = "rules_off"
"""The name of a job's setting."""

# A segment that differs from any other translation of its source differs from one of any two.
_RIVALS = 2


class JobFindings:
    """Checks each segment once for as long as it stays the same. Cheap to make, and safe to use from any thread."""

    def __init__(self, make_checker: Callable[[], Checker]) -> None:
        self._make_checker = make_checker
        self._checker: Checker | None = None
        self._lock = threading.Lock()
        self._checked: dict[Key, tuple[Segment, list[TaggedText], list[Finding]]] = {}

    @property
    def checker(self) -> Checker:
        with self._lock:
            self._checker = self._checker or self._make_checker()
            return self._checker

    def known(self, segment: Segment) -> list[Finding] | None:
        """Without any work. None if the segment has not been checked as it now stands."""
        checked = self._checked.get(segment.key)
        return _heeded(checked[2], segment) if checked and _is_unchanged(checked[0], segment) else None

    def of(self, segment: Segment, repetitions: Iterable[Segment] = ()) -> list[Finding]:
        """`repetitions` have the same source. An empty or locked segment has no findings."""
        return self._of(segment, _translations(repetitions))

    def of_all(self, segments: Sequence[Segment], progress: Progress = unreported) -> Iterator[list[Finding]]:
        """Those of each segment in turn."""
        wordings = [segment.wording for segment in segments]
        repetitions: defaultdict[Hashable, list[Segment]] = defaultdict(list)
        for wording, segment in zip(wordings, segments, strict=True):
            repetitions[wording].append(segment)
        translations = {wording: _translations(group) for wording, group in repetitions.items()}
        for done, (wording, segment) in enumerate(zip(wordings, segments, strict=True)):
            progress(done, len(segments))
            yield self._of(segment, translations[wording])

    def _of(self, segment: Segment, translations: list[TaggedText]) -> list[Finding]:
        rivals = [other for other in translations if other != segment.target][:_RIVALS]
        checked = self._checked.get(segment.key)
        if not checked or not _is_unchanged(checked[0], segment) or checked[1] != rivals:
            checked = self._checked[segment.key] = segment, rivals, self._check(segment, rivals)
        return _heeded(checked[2], segment)

    def _check(self, segment: Segment, rivals: list[TaggedText]) -> list[Finding]:
        from workbench.morphology.pins import pins_in

        if segment.locked or not segment.target:
            return []
        arabic = segment.target if self.checker.languages.target == ARABIC else segment.source
        return self.checker.check(segment.source, segment.target, rivals, pins_in(arabic.text, segment.annotations))


def _translations(repetitions: Iterable[Segment]) -> list[TaggedText]:
    """A draft that nobody has touched yet is no reason to doubt the translator's own wording."""
    targets = dict.fromkeys(other.target for other in repetitions if other.target and not other.is_untouched)
    return list(targets)[: _RIVALS + 1]


def _is_unchanged(old: Segment, new: Segment) -> bool:
    return old is new or all(
        getattr(old, name) == getattr(new, name) for name in ("source", "target", "locked", "annotations")
    )


def _heeded(findings: list[Finding], segment: Segment) -> list[Finding]:
    ignored = segment.annotations.get(IGNORED)
    return [finding for finding in findings if _identity(finding, segment) not in ignored] if ignored else findings


def ignoring(segment: Segment, finding: Finding) -> Segment:
    """The segment without this one finding, however the rest of its target is edited."""
    return segment.annotated(IGNORED, [*segment.annotations.get(IGNORED, ()), _identity(finding, segment)])


def _identity(finding: Finding, segment: Segment) -> str:
    marked = finding.text_in(segment.target)
    earlier = segment.target.text.count(marked, 0, finding.start) if marked else 0
    return "|".join(map(str, (finding.rule, marked, earlier, *finding.values.values())))
