"""Choosing segments by state and text, and replacing text in them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, count
from typing import NamedTuple

from workbench.jobs.segment import Key, Segment
from workbench.progress import Stepwise, gathered
from workbench.text.finding import Query
from workbench.text.tagged import TaggedText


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


class Rewrite(NamedTuple):
    """A change to a target that the service has worked out."""

    key: Key
    old: TaggedText
    new: TaggedText


def rewritten(segment: Segment, rewrites: Mapping[Key, Rewrite]) -> Segment:
    """What the translator has changed or locked meanwhile stays."""
    rewrite = rewrites.get(segment.key)
    return (
        segment.rewritten(rewrite.new) if rewrite and rewrite.old == segment.target and not segment.locked else segment
    )
