"""Making one passage of two that a file has parted: by a line break in a paragraph, or by a tool's segmentation."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.documents.joints import highest_code, renumbered
from workbench.jobs.returned import RETURNED
from workbench.jobs.segment import Segment
from workbench.text.tagged import TaggedText


def pieces_of(segment: Segment) -> tuple[TaggedText, ...]:
    """As the file has them."""
    return segment.before, segment.file_source, segment.after


def whole_source(parts: Sequence[Segment]) -> TaggedText:
    return TaggedText.of(piece for part in parts for piece in pieces_of(part))


def can_join(first: Segment, second: Segment) -> bool:
    next_passage = first.key.file, first.key.passage + first.joined + 1
    return second.continues and second.key[:2] == next_passage


def as_one_passage(first: Sequence[Segment], second: Sequence[Segment]) -> list[Segment]:
    """The segments of both under the first's keys, with the second's codes numbered on from the first's."""
    head, tail = whole_source(first), whole_source(second)
    shift, joined = highest_code(head), first[0].joined + second[0].joined + 1
    gap = "" if head.text[-1:].isspace() or tail.text[:1].isspace() else " "
    start = head.atom_count + len(gap)
    parts = [_moved(part, 0, head, joined) for part in first]
    for part in second:
        parts.append(
            replace(_moved(part, shift, tail, joined), key=first[0].key._replace(start=start + part.key.start))
        )
    last, following = parts[len(first) - 1 : len(first) + 1]
    parts[len(first) - 1 : len(first) + 1] = (
        replace(last, after=TaggedText()),
        replace(following, before=TaggedText.of([last.after, gap, following.before])),
    )
    return parts


def _moved(part: Segment, shift: int, source: TaggedText, joined: int) -> Segment:
    """A code that only the file's target has is dropped, since its number may be another's now."""
    known = {code.key for _, code in source.codes}
    target = TaggedText(part.target.text, tuple(each for each in part.target.codes if each[1].key in known))
    before, filed, after, own, target = (renumbered(text, shift) for text in (*pieces_of(part), part.source, target))
    machine = part.machine and renumbered(part.machine, shift)
    moved = replace(part, before=before, after=after, target=target, machine=machine, joined=joined)
    return moved.with_source(own, filed).annotated(RETURNED, None)
