"""What a translator does to a job. Each action is one step to undo, however many segments it touches."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Protocol

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.jobs.adapting import with_adaptation_of
from workbench.jobs.export import faults_of
from workbench.jobs.job import Change, Job
from workbench.jobs.joining import as_one_passage, can_join
from workbench.jobs.returned import settled
from workbench.jobs.segment import FROM_REPETITION, Key, Segment
from workbench.jobs.segmenting import merged, split
from workbench.memory.match import EXACT
from workbench.progress import Stepwise, batches
from workbench.text.codes import carry_codes
from workbench.text.tagged import TaggedText

MAX_STEPS = 5000
_PAUSE_SECONDS = 2.0
# So many segments are saved in about two milliseconds.
_BATCH = 25


@dataclass(eq=False)
class Receipt:
    data: bytes | None = None
    """What the memory needs to take some confirmations back, once it has stored them."""
    keys: Sequence[Key] = ()
    """The segments that were confirmed."""


@dataclass
class Confirmed:
    repetitions: int = 0
    faulty: int = 0
    """Segments left unconfirmed because of their codes."""


class Confirmations(Protocol):
    """The way to the memory."""

    def remember(self, job: Job, segments: Sequence[Segment]) -> Receipt: ...
    def retract(self, receipt: Receipt) -> bool:
        """Take its confirmations back. Returns whether they had not been sent, and now never will be."""


@dataclass(eq=False)
class _Step:
    parts: list[tuple[Change, Receipt | None]] = field(default_factory=list)
    typed_at: float | None = None


class Editing:
    """A `Stepwise` action is saved a batch at a time, and leaves alone what the translator changes meanwhile."""

    def __init__(self, job: Job, confirmations: Confirmations) -> None:
        self.job = job
        self._confirmations = confirmations
        self._done: deque[_Step] = deque(maxlen=MAX_STEPS)
        self._undone: deque[_Step] = deque()
        self._overtaken: dict[_Step, set[Key]] = {}
        """For each action in hand, the segments that later ones have changed."""

    def type(self, segment: Segment, target: TaggedText) -> None:
        """Save a keystroke. The keystrokes of one word are one step."""
        typed = segment.rewritten(target)
        ends_a_version = segment.state is not State.DRAFT or _is_rewrite(segment.target, target)
        change = self.job.save([typed], also=lambda: self.job.store.record([segment] if ends_a_version else []))
        self._overtake(change)
        now = time.monotonic()
        last = self._done[-1] if self._done else None
        if last and last.typed_at and now - last.typed_at < _PAUSE_SECONDS and last.parts[0][0].new == change.old:
            same_word = target.text.count(" ") == segment.target.text.count(" ") and not ends_a_version
            if same_word:
                change = Change(self._done.pop().parts[0][0].old, change.new)
        self._push(_Step([(change, None)], now))

    def change(self, new: Sequence[Segment], removed: Sequence[Key] = ()) -> None:
        """Make any small change at once. Whatever it confirms goes into the memory."""
        new = [segment for segment in new if segment != self.job.find(segment.key)]
        if new or removed:
            self._push(step := _Step([self._apply(new, removed)]))
            self._overtake(step.parts[0][0])

    def change_all(self, segments: Iterable[Segment], change: Callable[[Segment], Segment]) -> Stepwise[int]:
        """Change any number of segments. Returns how many it did change."""
        changed = (None if (new := change(old)) == old else new for old in segments)
        return self.save_all(changed)

    def confirm(self, segments: Iterable[Segment], state: State = State.CONFIRMED) -> Stepwise[Confirmed]:
        """Confirm or review the segments that have a target with sound codes. Their repetitions take it up."""
        outcome = Confirmed()

        def changes() -> Iterable[Segment | None]:
            models, taken = {}, set()
            for segment in segments:
                outcome.faulty += (is_faulty := bool(faults_of(segment)))
                if is_faulty or segment.locked or not segment.target.text.strip():
                    yield None
                else:
                    taken.add(segment.key)
                    models[segment.wording] = segment
                    yield settled(replace(segment, state=segment.state if segment.state is State.REVIEWED else state))
            for model in models.values():
                yield None
                for other in self.job.repetitions(model):
                    outcome.repetitions += (follows := other.is_unedited and other.key not in taken)
                    yield _following(other, model) if follows else None

        yield from self.save_all(changes(), remembers_all=True)
        return outcome

    def take_drafts(self, asked: Sequence[Segment], drafts: Sequence[Segment]) -> Stepwise[None]:
        """Take drafts that were made in the background for segments as they were when `asked` for. Not a step.

        A late draft lands only on a segment that nobody has touched, and that is still as it was.
        """
        was = {segment.key: _draft_of(segment) for segment in asked}
        for batch in batches(drafts, _BATCH):
            pairs = ((self.job.find(draft.key), draft) for draft in batch)
            free = ((now, draft) for now, draft in pairs if now and now.is_untouched and _draft_of(now) == was[now.key])
            if changed := [new for now, draft in free if (new := with_adaptation_of(now, draft)) != now]:
                self.job.save(changed)
            if len(batch) == _BATCH:
                yield

    def split(self, segment: Segment, at: int) -> None:
        self.change(split(segment, at))

    def merge_with_next(self, segment: Segment) -> None:
        index = self.job.index(segment.key) + 1
        following = self.job.segments[index] if index < len(self.job.segments) else None
        if following and can_join(segment, following):
            first, second = (self._passage(each) for each in (segment, following))
            parts = as_one_passage(first, second)
            parts[len(first) - 1 : len(first) + 1] = [merged(parts[len(first) - 1], parts[len(first)])]
            self.change(parts, [each.key for each in second])
        elif following and segment.key[:2] != following.key[:2] and self._is_cut_by_its_tool(segment):
            raise UserError(
                "The client's tool keeps these segments apart. Join them there, before it exports the file."
            )
        else:
            self.change([merged(segment, following)], [following.key] if following else [])

    def _is_cut_by_its_tool(self, segment: Segment) -> bool:
        return PurePath(self.job.file_names[segment.key.file]).suffix.lower() in (".mqxliff", ".mqxlz", ".mxliff")

    def undo(self) -> Stepwise[Key]:
        """Returns where the step was."""
        if not self._done:
            raise UserError("There is nothing to undo.")
        return self._reverse(self._done, self._undone)

    def redo(self) -> Stepwise[Key]:
        if not self._undone:
            raise UserError("There is nothing to redo.")
        return self._reverse(self._undone, self._done)

    def save_all(self, changes: Iterable[Segment | None], *, remembers_all: bool = False) -> Stepwise[int]:
        """Returns how many were saved. A None stands for one that was looked at and stays, which takes time too."""
        step, count = _Step(), 0
        overtaken = self._overtaken[step] = set()
        try:
            for batch in batches(changes, _BATCH):
                if new := [segment for segment in batch if segment and segment.key not in overtaken]:
                    confirmed = [each for each in new if each.state.is_confirmed] if remembers_all else None
                    step.parts.append(self._apply(new, remember=confirmed))
                    self._overtake(step.parts[-1][0], step)
                    if not count:
                        self._push(step)
                    count += len(new)
                if len(batch) == _BATCH:
                    yield
        finally:
            del self._overtaken[step]
        return count

    def _passage(self, segment: Segment) -> list[Segment]:
        return [each for each in self.job.segments if each.key[:2] == segment.key[:2]]

    def _reverse(self, steps: deque[_Step], others: deque[_Step]) -> Stepwise[Key]:
        step, reversal, is_undoing = steps[-1], _Step(), steps is self._done
        place = min(change.old[0].key for change, _ in step.parts)
        overtaken = self._overtaken[reversal] = set()
        try:
            while step.parts:
                change, receipt = step.parts[-1]
                kept = {segment.key for segment in change.old}
                removed = [segment.key for segment in change.new if segment.key not in kept]
                old = [segment for segment in change.old if segment.key not in overtaken]
                # Undoing a confirmation takes it back out of the memory; redoing it puts it in again.
                if old:
                    reversal.parts.append(self._apply(old, removed, remember=[] if is_undoing else None))
                    if len(reversal.parts) == 1:
                        others.append(reversal)
                if receipt and is_undoing and self._confirmations.retract(receipt):
                    self.job.store.withdraw_unremembered(receipt.keys)
                step.parts.pop()
                if step.parts:
                    yield
        finally:
            del self._overtaken[reversal]
        if step in steps:
            steps.remove(step)
        return place

    def _apply(
        self, new: Sequence[Segment], removed: Sequence[Key] = (), remember: Sequence[Segment] | None = None
    ) -> tuple[Change, Receipt | None]:
        pairs = [(self.job.find(segment.key), segment) for segment in new]
        altered = [(old, now) for old, now in pairs if not old or (old.target, old.state) != (now.target, now.state)]
        to_remember = [now for _, now in altered if now.state.is_confirmed] if remember is None else remember

        def note() -> None:
            self.job.store.record(version for pair in altered for version in pair if version)
            self.job.store.add_unremembered(segment.key for segment in to_remember)

        change = self.job.save(new, removed, note)
        return change, self._confirmations.remember(self.job, to_remember) if to_remember else None

    def _overtake(self, change: Change, by: _Step | None = None) -> None:
        for step, keys in self._overtaken.items():
            if step is by:
                break
            keys.update(segment.key for segment in change.old)

    def _push(self, step: _Step) -> None:
        self._done.append(step)
        self._undone.clear()


def _draft_of(segment: Segment) -> object:
    return segment.source, segment.target, segment.state


def _following(repetition: Segment, confirmed: Segment) -> Segment:
    target = carry_codes(confirmed.source, confirmed.target, repetition.source)
    return replace(repetition, target=target, state=State.MATCH, origin=FROM_REPETITION, score=EXACT)


def _is_rewrite(old: TaggedText, new: TaggedText) -> bool:
    """Whether one edit took away or added a word's worth of text, as typing over a selection or pasting does."""
    return abs(len(old.text) - len(new.text)) > 3
