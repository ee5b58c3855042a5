"""How a segment's translation fits the room that it shares with its neighbours."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from workbench.documents.room import Fit, Unit, limits_in
from workbench.documents.targets import readable
from workbench.jobs.joining import whole_source
from workbench.jobs.passages import passage_target
from workbench.jobs.segment import Segment
from workbench.text.markup.branches import parts_of
from workbench.text.tagged import TaggedText
from workbench.text.widths import room_for, widest_word

_MOST_NEIGHBOURS = 60
"""On each side. A box with more in it is no box that anyone reads at a glance."""


def has_room(segment: Segment) -> bool:
    return segment.room is not None or bool(segment.notes and limits_in(segment.notes))


def sharing(segments: Sequence[Segment], index: int) -> Sequence[Segment]:
    """The segments in one box or under one limit with this one, itself among them."""
    if not has_room(segments[index]):
        return ()
    start, end = index, index + 1
    while start > max(0, index - _MOST_NEIGHBOURS) and _are_together(segments[start - 1], segments[start]):
        start -= 1
    while end < min(len(segments), index + _MOST_NEIGHBOURS) and _are_together(segments[end - 1], segments[end]):
        end += 1
    return segments[start:end]


def fit_of(segments: Sequence[Segment], index: int) -> Fit | None:
    """None where the file sets no bounds, or where other paragraphs are what fills the box."""
    if not (together := sharing(segments, index)):
        return None
    segment = segments[index]
    passages = [list(parts) for _, parts in groupby(together, lambda each: each.key.passage)]
    if not segment.room:
        return _under_limit(segment, together)
    return _in_column(segment, segment.room.word) or (_in_box(segment, passages) if segment.room.width else None)


def _are_together(first: Segment, second: Segment) -> bool:
    if first.key.file != second.key.file:
        return False
    if first.room or second.room:
        return first.room is not None and second.room is not None and first.room.box == second.room.box
    return first.key.passage == second.key.passage or (second.continues and first.notes == second.notes)


def _under_limit(segment: Segment, together: Sequence[Segment]) -> Fit | None:
    """A plural shows one of its branches at a time, so its whole length says nothing."""
    if len(parts_of(segment.source.text)) > 1:
        return None
    pieces = (piece for each in together for piece in (each.before, each.target, each.after))
    text = readable(TaggedText.of(pieces)).text + " " * (len({each.key.passage for each in together}) - 1)
    fits = (Fit(limit.unit.length(text), limit.most, limit.unit) for limit in limits_in(segment.notes))
    return max(fits, key=lambda fit: fit.used / fit.allowed)


def _in_column(segment: Segment, most: float) -> Fit | None:
    """Only if a word is too wide. The column is taken to hold the source's words."""
    if not most:
        return None
    old, new = (room_for(widest_word(text.text)) for text in (segment.source, segment.target))
    return Fit(ceil(100 * new / most), 100, Unit.WIDTH) if new > max(old, most) else None


def _in_box(segment: Segment, passages: Sequence[Sequence[Segment]]) -> Fit | None:
    """The measure is rough, so a box is taken to hold at least what its source needs."""
    assert segment.room
    source = target = 0.0
    lines, has_grown = 0, False
    for parts in passages:
        room = parts[0].room or segment.room
        old, new = room.lines(whole_source(parts).text), room.lines(passage_target(parts).text)
        source += (old + parts[0].joined) * room.line + room.gap
        target += new * room.line + room.gap
        lines += new
        has_grown |= new > old and parts[0].key.passage == segment.key.passage
    spare = round(max(segment.room.height, source) - target, 2) // segment.room.line
    return Fit(lines, max(1, lines + int(spare)), Unit.LINES) if spare >= 0 or has_grown else None
