"""What came back in a segment, beside what the translator had there, and the choice between the two."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from workbench.documents.document import State
from workbench.jobs.segment import Segment
from workbench.text.tagged import TaggedText

RETURNED = "returned"
"""The name of a segment's annotation. It lasts until the file comes back again."""


class Side(NamedTuple):
    target: TaggedText
    state: State
    origin: str

    @classmethod
    def of(cls, segment: Segment) -> "Side":
        return cls(segment.target, segment.state, segment.origin)

    def put_in(self, segment: Segment) -> Segment:
        return replace(segment, target=self.target, state=self.state, origin=self.origin)


@dataclass(frozen=True)
class Returned:
    ours: Side
    theirs: Side
    is_conflict: bool = False
    """Both sides changed it, and the translator has not chosen."""

    def noted_in(self, segment: Segment) -> Segment:
        sides = [[side.target.text, side.target.codes_column, *side[1:]] for side in (self.ours, self.theirs)]
        return segment.annotated(RETURNED, [*sides, self.is_conflict])


def returned(segment: Segment) -> Returned | None:
    """To rewrite the target is to choose as well."""
    if not (stored := segment.annotations.get(RETURNED)):
        return None
    ours, theirs = map(_side, stored[:2])
    return Returned(ours, theirs, stored[2] and segment.target in (ours.target, theirs.target))


def is_conflict(segment: Segment) -> bool:
    return bool((change := returned(segment)) and change.is_conflict)


def chosen(segment: Segment, *, ours: bool) -> Segment:
    if not (change := returned(segment)) or segment.locked:
        return segment
    return settled((change.ours if ours else change.theirs).put_in(segment))


def settled(segment: Segment) -> Segment:
    """With its target as it stands for the translator's choice."""
    change = returned(segment)
    return replace(change, is_conflict=False).noted_in(segment) if change else segment


def without_replaced_draft(segment: Segment) -> Segment:
    """With no record of the match or the machine's draft that their text replaced."""
    change = returned(segment)
    return (
        segment.annotated(RETURNED, None) if change and change.ours.state in (State.MACHINE, State.MATCH) else segment
    )


def _side(stored: list[Any]) -> Side:
    return Side(TaggedText.from_columns(*stored[:2]), State(stored[2]), stored[3])
