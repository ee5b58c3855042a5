"""A number whose "under", "at least" or "up from" the target has lost."""

from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.facts.bounds import lost_bounds
from workbench.language.opposites import opposed


def lost(pair: Pair) -> Iterator[Finding]:
    source, target = pair.source.prose, pair.target.prose
    for bound in lost_bounds(source, target, pair.languages):
        # One that is plainly turned round is the other check's to report.
        if not any(ours.start < bound.end <= ours.end for ours, _ in opposed(source, target)):
            where = Span(bound.start, bound.quantity.end)
            yield Finding(
                "The source says “{words}”. The target has the number without this sense.",
                values={"words": source[where.start : where.end]},
                in_source=where,
            )
