"""A limit, a time, an inclusion or an obligation that the target turns into its opposite."""

from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.language.opposites import opposed, unsaid


def reversed_sense(pair: Pair) -> Iterator[Finding]:
    if not pair.is_bilingual:
        return
    source, target = pair.source.prose, pair.target.prose
    for ours, theirs in opposed(source, target):
        yield Finding(
            "The source says “{word}”, and the target says the opposite, “{found}”.",
            Span(theirs.start, theirs.end),
            {"word": source[ours.start : ours.end], "found": target[theirs.start : theirs.end]},
            in_source=Span(ours.start, ours.end),
        )
    for ours in unsaid(source, target):
        wanted = f"“{source[ours.start : ours.end]}”"
        yield Finding("{wanted} is missing.", values={"wanted": wanted}, in_source=Span(ours.start, ours.end))
