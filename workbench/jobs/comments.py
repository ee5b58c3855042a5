"""A segment's comments. Each is private until the translator marks it for the client."""

from collections.abc import Container, Iterable, Set
from dataclasses import replace

from workbench.documents.document import comments_in, signed
from workbench.jobs.segment import Segment
from workbench.text.tagged import TaggedText

FOR_CLIENT = "for_client"
"""The name of a segment's annotation: the comments that go into exports."""


def for_client(segment: Segment) -> tuple[str, ...]:
    marked = segment.annotations.get(FOR_CLIENT, ())
    return tuple(comment for comment in segment.comments if comment in marked)


def to_send(segment: Segment) -> tuple[str, ...]:
    """The comments for the client, but for any that came back in the file as a note, which would be there twice."""
    notes = {text for note in segment.notes for text in comments_in(note)}
    return tuple(comment for comment in for_client(segment) if comment not in notes)


def their_notes(segment: Segment, sent: Set[str]) -> tuple[str, ...]:
    """The file's notes, but for the translator's `sent` comments that have come back as such."""
    return tuple(note for note in segment.notes if is_new(note, sent))


def is_new(note: str, known: Container[str]) -> bool:
    """Whether a note is none of the known ones, with or without its author."""
    return not any(comment in known for comment in comments_in(note))


def outgoing(segment: Segment, author: str) -> tuple[str, ...]:
    """What a reviewer or a colleague sees: the file's notes, and the comments for the client under this name."""
    return (*segment.notes, *(signed(author, comment) for comment in to_send(segment)))


def proposal(target: TaggedText) -> str:
    """The comment that holds someone's edit of a locked segment."""
    return f"Proposed for this locked segment: {target.text}"


def with_comment(segment: Segment, text: str, *, is_for_client: bool = False, at: int | None = None) -> Segment:
    """With a comment added, or put in the place of the one at this index. An emptied one is deleted."""
    old = segment.comments
    at = len(old) if at is None else at
    comments = tuple(dict.fromkeys(filter(None, (*old[:at], text, *old[at + 1 :]))))
    marked = [each for each in for_client(segment) if each != text] + [text] * is_for_client
    return marking(replace(segment, comments=comments), marked)


def marking(segment: Segment, marked: Iterable[str]) -> Segment:
    return segment.annotated(FOR_CLIENT, [comment for comment in marked if comment in segment.comments])
