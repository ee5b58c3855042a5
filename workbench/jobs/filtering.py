"""Choosing segments by state and text, and replacing text in them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from workbench.jobs.segment import Segment
from workbench.text.finding import Query


@dataclass(frozen=True)
class Filter:
    query: Query | None = None
    condition: Callable[[Segment], object] | None = None
    order: Callable[[Segment], float] | None = None

    def rows(self, segments: Sequence[Segment]) -> Sequence[int]:
        """The indexes of the segments to show."""
        if not (self.query or self.condition or self.order):
            return range(len(segments))
        rows = [index for index, segment in enumerate(segments) if self._admits(segment)]
        if order := self.order:
            rows.sort(key=lambda index: order(segments[index]))
        return rows

    def _admits(self, segment: Segment) -> bool:
        if self.condition and not self.condition(segment):
            return False
        return not self.query or self.query.is_in(segment.source.text) or self.query.is_in(segment.target.text)


def replacements(segments: Iterable[Segment], query: Query, new: str) -> list[Segment]:
    """The unlocked segments whose targets the replacement changes, as drafts: the grammar may no longer fit."""
    changed = ((segment, query.replaced(segment.target, new)) for segment in segments if not segment.locked)
    return [segment.rewritten(target) for segment, target in changed if target != segment.target]
