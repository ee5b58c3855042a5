"""A number whose "under", "at least", "up from" or "off" the target has lost or added."""

from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.facts.bounds import added_bounds, lost_bounds
from workbench.facts.idioms import lost_idioms
from workbench.language.opposites import opposed
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair


def lost_or_added(pair: Pair) -> Iterator[Finding]:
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
    for bound in added_bounds(source, target, pair.languages):
        yield Finding(
            "{found} is not in the source.",
            Span(bound.start, bound.end),
            {"found": f"“{target[bound.start : bound.end]}”"},
        )
    is_into_arabic = pair.languages == LanguagePair(ENGLISH, ARABIC)
    for start, end in lost_idioms(pair.source.text, pair.target.text) if is_into_arabic else ():
        words = pair.source.text[start:end]
        yield Finding("Check how “{words}” was translated.", values={"words": words}, in_source=Span(start, end))
