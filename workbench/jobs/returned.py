"""What came back in a segment, beside what the translator had there, and the choice between the two."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from workbench.documents.document import State
from workbench.jobs.segment import Segment
from workbench.text.codes import code_faults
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
    remarks: tuple[str, ...] = ()
    """Their new comments on it."""
    awaits_answer: bool = False
    """They rejected it or commented on it, and the translator has not looked at it since."""

    @property
    def is_reworded(self) -> bool:
        return self.ours.target != self.theirs.target

    @property
    def is_rejected(self) -> bool:
        return not self.is_reworded and self.ours.state.is_confirmed and not self.theirs.state.is_confirmed

    @property
    def is_only_approved(self) -> bool:
        return not (self.is_reworded or self.remarks) and self.theirs.state.is_confirmed

    def noted_in(self, segment: Segment) -> Segment:
        sides = [[side.target.text, side.target.codes_column, *side[1:]] for side in (self.ours, self.theirs)]
        return segment.annotated(RETURNED, [*sides, self.is_conflict, list(self.remarks), self.awaits_answer])


def returned(segment: Segment) -> Returned | None:
    """What came back in it. To rewrite the target is to choose, and to answer, as well."""
    if not (stored := segment.annotations.get(RETURNED)):
        return None
    ours, theirs = map(_side, stored[:2])
    remarks, awaits_answer = stored[3:] or ((), False)
    stands = segment.target in (ours.target, theirs.target)
    return Returned(ours, theirs, stored[2] and stands, tuple(remarks), awaits_answer and stands)


def with_remarks(segment: Segment, remarks: Sequence[str], before: Segment) -> Segment:
    """The segment with their new comments noted beside whatever else has just come back, since it was `before`."""
    if not remarks:
        return segment
    change = returned(segment)
    if not change or (change == returned(before) and not (change.is_conflict or change.awaits_answer)):
        change = Returned(Side.of(segment), Side.of(segment))
    return replace(change, remarks=(*change.remarks, *remarks), awaits_answer=True).noted_in(segment)


def corrections_last(segments: Iterable[Segment]) -> list[Segment]:
    """The order for the memory, which offers the newest: a repetition that was only approved must not be that."""
    return sorted(segments, key=lambda each: bool((change := returned(each)) and change.is_reworded))


def is_news(segment: Segment) -> bool:
    """Whether more came back than an approval."""
    return bool((change := returned(segment)) and not change.is_only_approved)


def is_conflict(segment: Segment) -> bool:
    return bool((change := returned(segment)) and change.is_conflict)


def awaits_answer(segment: Segment) -> bool:
    return bool((change := returned(segment)) and change.awaits_answer)


def chosen(segment: Segment, *, ours: bool) -> Segment:
    if not (change := returned(segment)) or segment.locked:
        return settled(segment)
    taken = (change.ours if ours else change.theirs).put_in(segment)
    # To accept an edit of confirmed work is to confirm it.
    is_accepted = change.is_reworded and change.ours.state.is_confirmed and taken.state is State.DRAFT
    if is_accepted and taken.target.text.strip() and not code_faults(taken.source, taken.target):
        taken = replace(taken, state=State.CONFIRMED)
    return settled(taken)


def replaced_text(segment: Segment) -> TaggedText | None:
    """Where it came back reworded, the side that its target is not."""
    if not (change := returned(segment)) or not change.is_reworded:
        return None
    return change.theirs.target if segment.target == change.ours.target else change.ours.target


def settled(segment: Segment) -> Segment:
    """The segment with its conflict and its remarks closed, and its target as it stands."""
    change = returned(segment)
    return replace(change, is_conflict=False, awaits_answer=False).noted_in(segment) if change else segment


def without_replaced_draft(segment: Segment) -> Segment:
    """The segment with no record of the match or the machine's draft that their text replaced."""
    change = returned(segment)
    return (
        segment.annotated(RETURNED, None) if change and change.ours.state in (State.MACHINE, State.MATCH) else segment
    )


def _side(stored: list[Any]) -> Side:
    return Side(TaggedText.from_columns(*stored[:2]), State(stored[2]), stored[3])
