"""What a job adds to a language model's task: a segment's neighbours and its limit, and who hears how it went."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from workbench.documents.subtitles.layout import MAX_CHARACTERS_PER_SECOND, MAX_LINE, MAX_LINES
from workbench.errors import UserError
from workbench.jobs.segment import Key, Segment
from workbench.progress import Stream, unstreamed
from workbench.text.rewrites import Neighbours

_STATED_LIMIT = re.compile(r"At most (\d{1,5}) characters")


def _untold(segment: Segment, reason: UserError) -> None:
    """For drafts that nobody is waiting for."""


@dataclass(frozen=True)
class Prompting:
    neighbours: Mapping[Key, Neighbours] = field(default_factory=dict)
    stream: Stream = unstreamed
    tell: Callable[[Segment, UserError], object] = _untold
    """It is given each segment whose reply was dropped."""


def neighbours_at(segments: Sequence[Segment], index: int) -> Neighbours:
    """In its own file. A machine's draft is no example to follow."""
    before, after = (
        segments[at] if 0 <= at < len(segments) and segments[at].key.file == segments[index].key.file else None
        for at in (index - 1, index + 1)
    )
    translated = before.target.text if before and not before.is_untouched else ""
    return Neighbours(before.source.text if before else "", translated, after.source.text if after else "")


def length_limit(segment: Segment) -> int | None:
    """The one that its file states, or what can be read of a subtitle in its time."""
    if segment.seconds is not None:
        return max(1, min(MAX_LINE * MAX_LINES, int(segment.seconds * MAX_CHARACTERS_PER_SECOND)))
    return next((int(found[1]) for note in segment.notes if (found := _STATED_LIMIT.fullmatch(note))), None)
