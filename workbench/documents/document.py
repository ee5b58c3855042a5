"""What a file format gives the workbench, and what it is given to write back."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Protocol

from workbench.documents.room import Room
from workbench.text.languages import LanguagePair
from workbench.text.markup.string_format import UNSTATED, StringFormat
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.documents.columns.report import Taken


class State(StrEnum):
    """How far a segment's target has come. Being locked is apart from this."""

    NEW = "new"
    MACHINE = "machine"
    MATCH = "match"
    DRAFT = "draft"
    CONFIRMED = "confirmed"
    REVIEWED = "reviewed"

    @property
    def is_confirmed(self) -> bool:
        return self in (State.CONFIRMED, State.REVIEWED)


class Leverage(NamedTuple):
    """What the client's tool found for a passage when it prepared the file."""

    percent: int = 0
    """That of its match, 101 for one in context, or 0 if the file gives none."""
    is_machine: bool = False
    system: str = ""
    """The name of its memory or engine."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of a file that is translated and written back as one: a paragraph, a cell, a cue, a segment."""

    source: TaggedText
    target: TaggedText = TaggedText()
    state: State = State.NEW
    locked: bool = False
    notes: tuple[str, ...] = ()
    """The file's own notes and comments on it."""
    place: str = ""
    """Where it stands, for the translator: `Footnote 2`, `Sheet1!B4`, `plural: few (3–10)`."""
    whole: bool = False
    """The file has made it a segment, so it is not split into sentences."""
    seconds: float | None = None
    """How long a subtitle is on screen."""
    variant: str = ""
    """Its plural form or sense, such as `few`. Passages with one source and different variants are not repetitions."""
    unmarked: bool = False
    """It is a draft only because the file does not say how far its target has come."""
    string_format: StringFormat = UNSTATED
    leverage: Leverage | None = None
    continues: bool = False
    """It is in one paragraph with the passage before it, and the format can write the two as one."""
    room: Room | None = None
    uncertain: tuple[str, ...] = ()
    """Its words that may have been misread from a page."""


@dataclass(frozen=True, slots=True)
class Document:
    passages: tuple[Passage, ...]
    source_language: str | None = None
    """A primary subtag, where the file says."""
    target_language: str | None = None
    targets_apart: bool = False
    """Its targets came from a second file, so writing this one must be given each of them, changed or not."""
    tables: tuple["Taken", ...] = ()
    """The columns that a bilingual table was read by."""
    target_tag: str = field(default="", compare=False)
    """The target's language with its region, such as `en-GB`, where the file says."""

    def texts(self) -> Iterator[str]:
        return (text for each in self.passages for text in (each.source.text, each.target.text, *each.notes))


@dataclass(frozen=True, slots=True)
class Translation:
    """What became of a passage. The target has its source's codes, well nested, or is the file's own target."""

    target: TaggedText
    state: State = State.DRAFT
    locked: bool = False
    comments: tuple[str, ...] = ()
    """The translator's comments, to add to the file's notes where it can hold them."""
    joined: int = 0
    """How many of the following passages it translates too. Its codes are numbered as `joints` says."""
    author: str = field(default="", compare=False)
    """The translator's name, for comments and tracked changes."""

    @property
    def bilingual_target(self) -> TaggedText:
        """For a file that keeps the source beside it: empty, not a copy of the source, while untranslated."""
        return TaggedText() if self.state is State.NEW else self.target


def signed(author: str | None, comment: str) -> str:
    """A comment as a passage's notes hold it."""
    return f"{author}: {comment}" if author and comment else comment


def comments_in(note: str) -> tuple[str, str]:
    """The comments that a note may be: all of it, and what follows the author if it is `signed`."""
    return note, note.partition(": ")[2]


class Format(Protocol):
    """A module that reads one kind of file and writes its translation. It keeps nothing between the two calls.

    Both raise `UserError` for a file that they cannot use; the caller adds the file's name to the message.
    """

    def read(self, data: bytes, languages: LanguagePair) -> Document:
        """The file's passages. `languages` is what the user expects, for what the file itself leaves open."""
        ...

    def write(self, data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
        """The original `data` with these translations, keyed by passage index. Other passages stay as they are."""
        ...
