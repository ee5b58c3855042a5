"""Choosing segments by state and text, and replacing text in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress, count

from workbench.jobs.segment import Segment
from workbench.progress import Stepwise, gathered
from workbench.text.finding import Query


@dataclass(frozen=True)
class Filter:
    query: Query | None = None
    condition: Callable[[Segment], object] | None = None
    order: Callable[[Segment], float] | None = None

    def rows(self, segments: Sequence[Segment]) -> Stepwise[Sequence[int]]:
        """The indexes of the segments to show."""
        if not (self.query or self.condition or self.order):
            return range(len(segments))
        rows = list(compress(count(), (yield from gathered(map(self._admits, segments)))))
        if order := self.order:
            places = yield from gathered(map(order, segments), 1000)
            rows.sort(key=places.__getitem__)
        return rows

    def _admits(self, segment: Segment) -> bool:
        if self.condition and not self.condition(segment):
            return False
        return not self.query or self.query.is_in(segment.source.text) or self.query.is_in(segment.target.text)


def replaced(segment: Segment, query: Query, new: str) -> Segment:
    """If the replacement changes its target it is a draft again, since the grammar may no longer fit."""
    target = segment.target if segment.locked else query.replaced(segment.target, new)
    return segment if target == segment.target else segment.rewritten(target)
