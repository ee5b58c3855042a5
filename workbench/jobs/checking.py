"""What the checks have found in a job's segments, less what the translator has chosen to overlook."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from workbench.checks.finding import Finding
from workbench.documents.room import Fit
from workbench.jobs.fitting import fit_of
from workbench.jobs.segment import Key, Segment
from workbench.text.tagged import TaggedText

IGNORED = "ignored_findings"
"""The name of a segment's annotation."""
RULES_OFF = "rules_off"
"""The name of a job's setting."""

# A segment that differs from any other translation of its source differs from one of any two.
_RIVALS = 2
_CHECKED = ("source", "target", "locked", "annotations", "unverified", "unconfirmed_draft")
"""The attributes of a segment that its findings depend on."""


class Rivalled(NamedTuple):
    """A segment to check, with what other segments bear on it."""

    segment: Segment
    rivals: list[TaggedText]
    """Other translations of its source."""
    excess: Fit | None = None
    """How it fits its room, if it does not."""


class JobFindings:
    """Each segment's findings hold for as long as it stays the same. An empty or locked one has none."""

    def __init__(self) -> None:
        self._checked: dict[Key, tuple[Rivalled, list[Finding]]] = {}

    def known(
        self, segment: Segment, rivals: list[TaggedText] | None = None, excess: Fit | None = None
    ) -> list[Finding] | None:
        """None if the segment has not been checked as it now stands, or with these rivals and this excess."""
        if segment.locked or not segment.target:
            return []
        if segment.key not in self._checked:
            return None
        old, findings = self._checked[segment.key]
        is_alike = rivals is None or (rivals, excess) == (old.rivals, old.excess)
        return _heeded(findings, segment) if is_alike and _is_unchanged(old.segment, segment) else None

    def keep(self, checked: Sequence[Rivalled], found: Sequence[list[Finding]]) -> None:
        self._checked.update((each[0].key, (each, findings)) for each, findings in zip(checked, found, strict=True))


def translations(repetitions: Iterable[Segment]) -> list[TaggedText]:
    """A draft that nobody has touched yet is no reason to doubt the translator's own wording."""
    targets: dict[TaggedText, None] = {}
    for other in repetitions:
        if other.target and not other.is_untouched and len(targets) <= _RIVALS:
            targets[other.target] = None
    return list(targets)


def rivalled(segment: Segment, others: list[TaggedText], fit: Fit | None) -> Rivalled:
    """`others` are the `translations` of its repetitions."""
    rivals = [other for other in others if other != segment.target][:_RIVALS]
    return Rivalled(segment, rivals, fit if fit and fit.is_over else None)


def with_rivals(segments: Sequence[Segment]) -> Iterator[Rivalled]:
    """Each segment of a whole document."""
    repetitions: defaultdict[Hashable, list[Segment]] = defaultdict(list)
    for segment in segments:
        repetitions[segment.wording].append(segment)
    others = {wording: translations(group) for wording, group in repetitions.items()}
    return (rivalled(segment, others[segment.wording], fit_of(segments, at)) for at, segment in enumerate(segments))


def _is_unchanged(old: Segment, new: Segment) -> bool:
    return old is new or all(getattr(old, name) == getattr(new, name) for name in _CHECKED)


def _heeded(findings: list[Finding], segment: Segment) -> list[Finding]:
    ignored = segment.annotations.get(IGNORED)
    return [finding for finding in findings if _identity(finding, segment) not in ignored] if ignored else findings


def ignoring(segment: Segment, finding: Finding) -> Segment:
    """The segment without this one finding, however the rest of its target is edited."""
    return segment.annotated(IGNORED, [*segment.annotations.get(IGNORED, ()), _identity(finding, segment)])


def _identity(finding: Finding, segment: Segment) -> str:
    # A rival translation is offered for the whole target, but is not about any of its words.
    marked = "" if finding.rule == "consistency" else finding.text_in(segment.target)
    earlier = segment.target.text.count(marked, 0, finding.start) if marked else 0
    return "|".join(map(str, (finding.rule, marked, earlier, *finding.values.values())))
