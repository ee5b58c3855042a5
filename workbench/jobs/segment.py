"""A sentence, its translation, and all that is known about the two."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from workbench.documents.document import Leverage, State, Translation
from workbench.documents.room import Room
from workbench.text.codes import code_shape
from workbench.text.script import without_marks
from workbench.text.tagged import TaggedText

FROM_MEMORY = "memory"
FROM_FILE = "file"
FROM_REPETITION = "repetition"
FROM_REPAIR = "repair"
FROM_REFERENCE = "reference"
FROM_REFERENCE_AND_ENGINE = "reference and engine"
"""A label or a formula was looked up, and most of the words are the engine's."""
FROM_DICTIONARY = "dictionary"
FROM_STARTER = "starter"
"""An engine's drafts have its name as their origin."""
FROM_REVIEWER = "reviewer"
FROM_CLIENT = "client"
REPAIR_NOTE = "repair"
"""The annotation that says how a match was repaired. It goes with the target."""


class Key(NamedTuple):
    """Where a segment starts: keys sort in reading order. `start` counts the passage's characters and codes."""

    file: int
    passage: int
    start: int


@dataclass(frozen=True, slots=True)
class Segment:
    key: Key
    source: TaggedText
    target: TaggedText = TaggedText()
    state: State = State.NEW
    locked: bool = False
    before: TaggedText = TaggedText()
    """The spaces and codes between the last segment of the passage and this one."""
    after: TaggedText = TaggedText()
    """What follows the passage's last segment."""
    origin: str = ""
    """Where the target came from before any editing: an engine's name, one of `FROM_…`, or "" for the keyboard."""
    score: int = 0
    """That of the match which the target came from."""
    machine: TaggedText | None = None
    """The machine output that the target was edited from."""
    given: Translation | None = None
    """What the file itself holds for the passage."""
    comments: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    place: str = ""
    variant: str = ""
    seconds: float | None = None
    annotations: Mapping[str, Any] = field(default_factory=dict)
    """What features keep with the segment, such as pinned readings, by feature and as JSON values."""
    leverage: Leverage | None = None
    continues: bool = False
    """Its passage can be joined to the one before."""
    joined: int = 0
    """How many of the file's following passages have been joined to its own."""
    room: Room | None = None
    original: TaggedText | None = None
    """What the file has, where the translator has corrected the source."""
    uncertain: tuple[str, ...] = ()
    """Words that may have been misread from a page, until the translator has looked at them."""

    @property
    def file_source(self) -> TaggedText:
        """The source before any correction, which is what keys count in."""
        return self.source if self.original is None else self.original

    @property
    def awaits_draft(self) -> bool:
        return self.state is State.NEW and not self.locked and not self.target

    @property
    def is_untouched(self) -> bool:
        """Whether the target can be replaced without losing anyone's work."""
        return self.is_unedited and self.origin != FROM_FILE

    @property
    def is_unedited(self) -> bool:
        """Whether it is open and holds at most machine output or a match, be it ours or the file's."""
        return not self.locked and self.state in (State.NEW, State.MACHINE, State.MATCH)

    @property
    def is_open(self) -> bool:
        """Whether the translator has yet to confirm it."""
        return not self.locked and not self.state.is_confirmed

    @property
    def unverified(self) -> tuple[str, ...]:
        """The source's words that may be misread, until the segment is confirmed."""
        return () if self.state.is_confirmed else self.uncertain

    @property
    def unconfirmed_draft(self) -> TaggedText | None:
        """What a machine made or repaired, until the segment is confirmed. A looked-up wording is a person's."""
        if not self.is_open or self.origin == FROM_REFERENCE:
            return None
        is_as_made = self.state is State.MACHINE or (self.state is State.MATCH and self.origin == FROM_REPAIR)
        return self.target if is_as_made else self.machine

    @property
    def wording(self) -> Hashable:
        """Equal for repetitions."""
        return without_marks(self.source.text), code_shape(self.source), self.variant

    def annotated(self, feature: str, value: object) -> "Segment":
        """With a feature's annotation set, or removed if the value is empty."""
        if not value and feature not in self.annotations:
            return self
        others = {name: kept for name, kept in self.annotations.items() if name != feature}
        return replace(self, annotations={**others, feature: value} if value else others)

    def with_source(self, source: TaggedText, file_source: TaggedText) -> "Segment":
        uncertain = tuple(word for word in self.uncertain if word in source.text)
        return replace(
            self, source=source, original=None if source == file_source else file_source, uncertain=uncertain
        )

    def rewritten(self, target: TaggedText) -> "Segment":
        """With a target that the translator made."""
        return replace(self, target=target, state=State.DRAFT)

    def with_draft_of(self, other: "Segment") -> "Segment":
        """With another's target and all that says where it came from."""
        return replace(
            self, target=other.target, state=other.state, origin=other.origin, score=other.score, machine=other.machine
        ).annotated(REPAIR_NOTE, other.annotations.get(REPAIR_NOTE))

    def emptied(self) -> "Segment":
        return self.with_draft_of(Segment(self.key, self.source))
