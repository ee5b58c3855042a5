"""Where a passage stands in its document."""

from enum import Enum, auto
from typing import NamedTuple

from workbench.text.faces import UNDRESSED, Dress


class Story(Enum):
    BODY = auto()
    HEADER = auto()
    FOOTER = auto()
    FOOTNOTES = auto()
    ENDNOTES = auto()
    COMMENTS = auto()
    PAGE = auto()
    SLIDE = auto()
    SLIDE_NOTES = auto()
    SHEET = auto()
    FILE = auto()
    """One of a package's, or a book's chapter."""
    OTHER = auto()
    """What no page shows as text: descriptions, properties, the labels of charts. Its name is the reader's."""


class Section(NamedTuple):
    story: Story = Story.BODY
    name: str = ""


class Role(Enum):
    TEXT = auto()
    TITLE = auto()
    HEADING = auto()
    TABLE_CELL = auto()
    NOTE = auto()
    TEXT_BOX = auto()
    NAMED = auto()
    """By the file's own name for it: a key, a time, a cell of a sheet."""


class NoteLink(NamedTuple):
    """From a sentence to its note, or back. Each end is an index into its passage's characters and codes."""

    start: int
    number: str
    passage: int
    passage_start: int


class Place(NamedTuple):
    section: Section = Section()
    role: Role = Role.TEXT
    label: str = ""
    """Its number in the source, its name, or its cell as `row:column`."""
    level: int = 0
    """A heading's, from 1."""
    dress: Dress = UNDRESSED
    links: tuple[NoteLink, ...] = ()
    block: int = 0
    """The index of the block that shows it."""


class Heading(NamedTuple):
    """An entry of the outline: where a section begins, or a heading in one."""

    passage: int
    level: int
    """0 for a section."""
    title: int | None
    """The passage that has its words."""
