"""Merging a bilingual file that has come back with the job's own work: a three-way merge, segment by segment.

A job keeps a *snapshot* of each bilingual file that goes out or comes in: digests of its targets. The merge's base is
the snapshot that the returned file agrees with most, since the client may have worked on any export, or on none.
"""

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Sequence
from dataclasses import replace
from hashlib import blake2b

from workbench.documents.document import State
from workbench.jobs.job import Job
from workbench.jobs.returned import RETURNED, Returned, Side, corrections_last, is_conflict, returned
from workbench.jobs.segment import FROM_CLIENT, Key, Segment
from workbench.text.script import without_marks
from workbench.text.tagged import Code, TaggedText

_DIGEST_BYTES = 8
_RANKS = {State.CONFIRMED: 1, State.REVIEWED: 2}


def snapshot(segments: Iterable[Segment], without: Container[Key] = ()) -> bytes:
    """The digests of a bilingual file's targets and states. It has one segment for each passage."""
    return b"".join(
        _digest(name, *facts)
        for name, each in _named(segments)
        if each.key not in without
        for facts in ((None, None), (each.target, None), (each.target, _RANKS.get(each.state, 0)))
    )


def wording(target: TaggedText) -> str:
    """Equal for targets that differ only by what writing adds: direction marks, and spaces at the edges."""
    parts = (f"\0{part.kind}\0" if isinstance(part, Code) else without_marks(part) for part in target.parts())
    return " ".join("".join(parts).split())


def outranks(state: State, other: State) -> bool:
    return _RANKS.get(state, 0) > _RANKS.get(other, 0)


class Merge:
    """`theirs` are the segments of the file that came back, of which those with `absent` keys did not.

    `snapshots` begin with that of the file as the job first had it.
    """

    def __init__(
        self,
        theirs: Sequence[Segment],
        snapshots: Sequence[bytes],
        origin: str = FROM_CLIENT,
        absent: Container[Key] = (),
    ) -> None:
        self._names = {each.key: name for name, each in _named(theirs)}
        self._origin = origin
        own = _digests(snapshot(theirs, absent))
        agreements = ((len(own & _digests(each)), at) for at, each in enumerate(snapshots))
        self._base = _digests(snapshots[at := max(agreements)[1]])
        self.has_gone_out = at > 0

    def is_changed(self, theirs: Segment) -> bool:
        """Whether they have edited or approved it. An agency's fresh pre-translation is neither."""
        if not theirs.target:
            return self.has_gone_out and not self._knows(theirs, theirs.target) and self._knows(theirs, None)
        if self._knows(theirs, theirs.target):
            return theirs.state.is_confirmed and not self._knows(theirs, theirs.target, _RANKS[theirs.state])
        return self.has_gone_out or theirs.leverage is None or theirs.state not in (State.MACHINE, State.MATCH)

    def merged(self, ours: Segment, theirs: Segment, *, has_work: bool) -> Segment:
        """`ours` is the job's segment, already under the key and with the codes of `theirs`."""
        ours = ours if is_conflict(ours) else ours.annotated(RETURNED, None)
        their_side = Side(theirs.target, _worked_on(theirs.state), self._origin)
        if wording(ours.target) == wording(theirs.target):
            return self._with_higher_state(ours, theirs, their_side._replace(target=ours.target))
        if not (self.is_changed(theirs) or (theirs.locked and theirs.target)):
            return ours
        if not theirs.target:
            return Returned(Side.of(ours), their_side, is_conflict=True).noted_in(ours)
        if has_work and not theirs.locked and self._knows(theirs, theirs.target):
            # They only approved what the translator has since improved on.
            return Returned(Side.of(ours), their_side).noted_in(ours)
        is_both = has_work and not theirs.locked and not self._knows(theirs, ours.target)
        taken = replace(their_side.put_in(ours), locked=theirs.locked)
        return Returned(Side.of(ours), their_side, is_both).noted_in(taken)

    def _with_higher_state(self, ours: Segment, theirs: Segment, their_side: Side) -> Segment:
        """A state that they lowered is shown, but not taken."""
        is_rejected = (
            theirs.state is State.DRAFT
            and ours.state.is_confirmed
            and self._knows(theirs, theirs.target, _RANKS[ours.state])
        )
        if outranks(theirs.state, ours.state):
            return Returned(Side.of(ours), their_side).noted_in(replace(ours, state=theirs.state))
        return Returned(Side.of(ours), their_side, awaits_answer=True).noted_in(ours) if is_rejected else ours

    def _knows(self, theirs: Segment, target: TaggedText | None, rank: int | None = None) -> bool:
        """Whether the base has this segment with this target and state. None stands for any."""
        return _digest(self._names[theirs.key], target, rank) in self._base


def note_changes(job: Job, changed: Sequence[Segment]) -> None:
    """Put both sides in the history, and send the memory what came back confirmed and needs no choice."""
    changes = [(segment, change) for segment in changed if (change := returned(segment))]
    job.store.record(side.put_in(segment) for segment, change in changes for side in (change.ours, change.theirs))
    confirmed = (each for each in changed if each.state.is_confirmed and not is_conflict(each))
    job.store.add_unremembered(each.key for each in corrections_last(confirmed))


def _worked_on(state: State) -> State:
    """A table has no states, and a text that someone has corrected must not be drafted over."""
    return State.DRAFT if state in (State.MACHINE, State.MATCH) else state


def _named(segments: Iterable[Segment]) -> Iterable[tuple[Hashable, Segment]]:
    """Each with a name that outlasts a revision of the others: its source, and which repetition of it this is."""
    seen: Counter[Hashable] = Counter()
    for segment in segments:
        seen[source := (" ".join(segment.source.text.split()), segment.variant)] += 1
        yield (source, seen[source]), segment


def _digest(name: Hashable, target: TaggedText | None, rank: int | None) -> bytes:
    said = ascii((name, None if target is None else wording(target), rank))
    return blake2b(said.encode(), digest_size=_DIGEST_BYTES).digest()


def _digests(snapshot: bytes) -> set[bytes]:
    return {snapshot[at : at + _DIGEST_BYTES] for at in range(0, len(snapshot), _DIGEST_BYTES)}
