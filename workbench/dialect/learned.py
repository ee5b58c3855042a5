"""What the phrase engine has learned from confirmed Standard versions, put in place of the rules' guesses."""

from collections.abc import Sequence

from workbench.dialect.changes import Change
from workbench.dialect.spelling import Count
from workbench.engines.phrases.learned import Learned
from workbench.text.script import bare

_LEAST_PROBABILITY = 0.6


def with_learned(text: str, changes: Sequence[Change], learned: Learned, count: Count) -> list[Change]:
    """Only a word that the rules change, or that Standard Arabic does not have, takes a learned version."""
    by_span = {(change.start, change.end): change for change in changes}
    for match in learned.phrases(text):
        span, words = (match.start, match.end), bare(text[match.start : match.end])
        best = max(match.options, key=lambda option: option.probability)
        is_free = not any(start < match.end and match.start < end for start, end in by_span)
        is_open = span in by_span or (is_free and " " not in words and not count(words))
        if match.is_whole and is_open and best.probability >= _LEAST_PROBABILITY:
            by_span[span] = Change(*span, learned.text_of(best.target))
    return [change for span, change in sorted(by_span.items()) if change.new != text[slice(*span)]]
