"""A match from a memory, and the scores that have names."""

from dataclasses import dataclass
from datetime import datetime

from workbench.text.tagged import TaggedText

EXACT = 100
IN_CONTEXT = 101
HIGH = 75
"""From this score a match is nearly always less work than a machine's translation."""
LEAST_SCORE = 50

Spans = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Match:
    score: int
    """101 in context, 100 exact, less for a fuzzy match or one from a memory with a penalty."""
    source: TaggedText
    target: TaggedText
    suggestion: TaggedText
    """The target with the segment's numbers, amounts, dates and codes."""
    memory: str
    date: datetime | None = None
    author: str = ""
    origin: str = ""
    segment_alerts: Spans = ()
    """Numbers and negations in the segment that the stored source lacks."""
    source_alerts: Spans = ()
    """Numbers and negations in the stored source that the segment lacks."""
    suggestion_alerts: Spans = ()
    """Numbers in the suggestion that were replaced, or are left over from the stored source."""
    part: tuple[int, int] | None = None
    """The clause of the segment that it matches, if not the whole."""
    sentence: str = ""
    """The stored source of which `source` is a clause, if it is one."""
