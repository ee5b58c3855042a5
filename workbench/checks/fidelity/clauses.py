"""A clause of the source of which the target shows no trace."""

import math
from collections.abc import Iterator
from itertools import combinations

from workbench.checks.fidelity.counterparts import word_keys
from workbench.checks.pair import Pair, Side
from workbench.text.clauses import clause_spans

_LEAST_WORDS = 3
_LONGEST_RUN = 3
# How often a content word has a trace in a translation of its clause, and in one that lacks its clause.
_IF_TRANSLATED, _IF_OMITTED = 0.72, 0.16
_SPREAD = 1.15
"""The standard deviation of a translation's log length, for a source of one letter. It falls with the square root."""
_LEAST_SPREAD, _MOST_FOR_LENGTH = 0.1, 2.0
ENOUGH = 5.0
"""The log of the odds."""


def omitted_clause(pair: Pair, share: float) -> str | None:
    """`share` is the target's length for what the source leads one to expect."""
    odds, clause = max(odds_of_omission(pair, share), default=(0.0, ""))
    return clause if odds >= ENOUGH else None


def odds_of_omission(pair: Pair, share: float) -> Iterator[tuple[float, str]]:
    """For each run of clauses, by the words of it that have no trace and by the length that is missing."""
    source = pair.source
    spans = clause_spans(source.text, source.language)
    if len(spans) < 2:
        return
    traces = _traces(pair)
    spread = math.hypot(_LEAST_SPREAD, _SPREAD / math.sqrt(len(source.text)))
    for first, stop in combinations(range(len(spans) + 1), 2):
        start, end = spans[first][0], spans[stop - 1][1]
        own = [found for at, found in traces if start <= at < end]
        if stop - first > min(_LONGEST_RUN, len(spans) - 1) or len(own) < _LEAST_WORDS:
            continue
        # A free translation has few traces anywhere.
        usual = (sum(found for _, found in traces) - sum(own) + 6 * _IF_TRANSLATED) / (len(traces) - len(own) + 6)
        by_words = sum(math.log(_IF_OMITTED / usual if found else (1 - _IF_OMITTED) / (1 - usual)) for found in own)
        left = max(0.05, 1 - (end - start) / len(source.text))
        by_length = (math.log(share) ** 2 - math.log(share / left) ** 2) / (2 * spread**2)
        yield by_words + min(by_length, _MOST_FOR_LENGTH), source.text[start:end]


def _traces(pair: Pair) -> list[tuple[int, bool]]:
    """For each content word of the source, its offset and whether some word of the target may translate it.

    A word of the target answers for one word only, so that a party named in every clause hides no omission.
    """
    context = pair.context
    ours, theirs = (
        [(at, keys) for at, word in _words(side) if (keys := context.ask(word_keys, word))]
        for side in (pair.source, pair.target)
    )
    length, other = len(pair.source.text), len(pair.target.text)
    meetings = sorted(
        (abs(at / length - there / other), at, there)
        for at, keys in ours
        for there, others in theirs
        if not keys.isdisjoint(others)
    )
    found, taken = set[int](), set[int]()
    for _, at, there in meetings:
        if at not in found and there not in taken:
            found.add(at)
            taken.add(there)
    return [(at, at in found) for at, _ in ours]


def _words(side: Side) -> list[tuple[int, str]]:
    return [(token.start, token.text) for token in side.tokens if token.text[0].isalnum()]
