"""What a translator does to a job. Each action is one step to undo, however many segments it touches."""

import time
from collections import deque
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.jobs.job import Change, Job
from workbench.jobs.remembering import Receipts, Remembering
from workbench.jobs.segment import FROM_REPETITION, Key, Segment
from workbench.jobs.segmenting import merged, split
from workbench.memory.scoring import EXACT
from workbench.text.codes import carry_codes
from workbench.text.tagged import TaggedText

MAX_STEPS = 5000
_PAUSE_SECONDS = 2.0


@dataclass
class _Step:
    change: Change
    receipts: Receipts | None = None
    typed_at: float | None = None


class Editing:
    def __init__(self, job: Job, remembering: Remembering) -> None:
        self.job = job
        self.remembering = remembering
        self._done: deque[_Step] = deque(maxlen=MAX_STEPS)
        self._undone: list[_Step] = []

    def type(self, segment: Segment, target: TaggedText) -> None:
        """Save a keystroke. The keystrokes of one word are one step."""
        typed = segment.rewritten(target)
        ends_a_version = segment.state is not State.DRAFT or _is_rewrite(segment.target, target)
        change = self.job.save([typed], also=lambda: self.job.store.record([segment] if ends_a_version else []))
        now = time.monotonic()
        last = self._done[-1] if self._done else None
        if last and last.change.new == change.old and last.typed_at and now - last.typed_at < _PAUSE_SECONDS:
            same_word = target.text.count(" ") == segment.target.text.count(" ") and not ends_a_version
            if same_word:
                change = Change(self._done.pop().change.old, change.new)
        self._push(_Step(change, typed_at=now))

    def change(self, new: Sequence[Segment], removed: Sequence[Key] = ()) -> None:
        """Make any change. Whatever it confirms goes into the memory."""
        new = [segment for segment in new if segment != self.job.find(segment.key)]
        if new or removed:
            self._push(self._apply(new, removed))

    def draft(self, drafts: Iterable[Segment], outdated: Container[Key] = ()) -> None:
        """Take drafts made in the background, for those segments that nobody has touched meanwhile. Not a step.

        The machine's drafts are replaced only where they are `outdated`.
        """
        taken = []
        for draft in drafts:
            now = self.job.find(draft.key)
            if now and now.wants_draft(outdated) and now.source == draft.source:
                taken.append(now.with_draft_of(draft))
        if taken:
            self.job.save(taken)

    def confirm(self, segments: Sequence[Segment], state: State = State.CONFIRMED) -> int:
        """Confirm or review the segments that have a target. Returns how many repetitions took it up."""
        confirmed = {
            segment.key: replace(segment, state=state)
            for segment in segments
            if not segment.locked and segment.target.text.strip()
        }
        followers = {
            other.key: _following(other, segment)
            for segment in {segment.wording: segment for segment in confirmed.values()}.values()
            for other in self.job.repetitions(segment)
            if other.is_unedited and other.key not in confirmed
        }
        if confirmed:
            self._push(self._apply([*confirmed.values(), *followers.values()], remember=list(confirmed.values())))
        return len(followers)

    def split(self, segment: Segment, at: int) -> None:
        self.change(split(segment, at))

    def merge_with_next(self, segment: Segment) -> None:
        index = self.job.index(segment.key) + 1
        following = self.job.segments[index] if index < len(self.job.segments) else None
        self.change([merged(segment, following)], [following.key] if following else [])

    def undo(self) -> Key:
        """Returns where the step was."""
        if not self._done:
            raise UserError("There is nothing to undo.")
        return self._reverse(self._done, self._undone)

    def redo(self) -> Key:
        if not self._undone:
            raise UserError("There is nothing to redo.")
        return self._reverse(self._undone, self._done)

    def follow_client(self) -> None:
        """Call when the job may have been given to another client. A step's receipts are for the old memory."""
        if self.remembering.follow_client():
            self.forget_steps()

    def forget_steps(self) -> None:
        """For when the segments' keys no longer mean what they did."""
        self._done.clear()
        self._undone.clear()

    def _reverse(self, steps: deque[_Step] | list[_Step], others: deque[_Step] | list[_Step]) -> Key:
        step = steps[-1]
        kept = {segment.key for segment in step.change.old}
        removed = [segment.key for segment in step.change.new if segment.key not in kept]
        # Undoing a confirmation takes it back out of the memory; redoing it puts it in again.
        reversal = self._apply(step.change.old, removed, remember=[] if steps is self._done else None)
        if step.receipts and steps is self._done:
            self.remembering.retract(step.receipts)
        steps.pop()
        others.append(reversal)
        return step.change.old[0].key

    def _apply(
        self, new: Sequence[Segment], removed: Sequence[Key] = (), remember: Sequence[Segment] | None = None
    ) -> _Step:
        pairs = [(self.job.find(segment.key), segment) for segment in new]
        altered = [(old, now) for old, now in pairs if not old or (old.target, old.state) != (now.target, now.state)]
        to_remember = [now for _, now in altered if now.state.is_confirmed] if remember is None else remember

        def note() -> None:
            self.job.store.record(version for pair in altered for version in pair if version)
            self.job.store.add_unremembered(segment.key for segment in to_remember)

        change = self.job.save(new, removed, note)
        return _Step(change, self.remembering.remember(to_remember) if to_remember else None)

    def _push(self, step: _Step) -> None:
        self._done.append(step)
        self._undone.clear()


def _following(repetition: Segment, confirmed: Segment) -> Segment:
    target = carry_codes(confirmed.source, confirmed.target, repetition.source)
    return replace(repetition, target=target, state=State.MATCH, origin=FROM_REPETITION, score=EXACT)


def _is_rewrite(old: TaggedText, new: TaggedText) -> bool:
    """Whether one edit took away or added a word's worth of text, as typing over a selection or pasting does."""
    return abs(len(old.text) - len(new.text)) > 3
