"""A name that was found in a text."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto

from workbench.text.spans import Span
from workbench.text.words import Token


class Bearer(Enum):
    PERSON = auto()
    PLACE = auto()
    BODY = auto()
    FEAST = auto()


class Doubt(IntEnum):
    """How often a listed name is an ordinary word instead."""

    NEVER = 0
    SELDOM = 1
    OFTEN = 2
    MOSTLY = 3
    ALWAYS = 4
    """Unless a word such as "governorate" stands before it."""


@dataclass(frozen=True, slots=True)
class Entity:
    """A place, a body or a feast. Its usual name in each language comes first."""

    bearer: Bearer
    english: tuple[str, ...]
    arabic: tuple[str, ...]
    abbreviations: tuple[str, ...] = ()
    stand_ins: tuple[str, ...] = ()
    """Other words by which a translation may refer to it, such as "Dutch" or "the Kingdom"."""
    takes_the: bool = False
    is_country: bool = False


@dataclass(frozen=True, slots=True)
class Name:
    """Its span leaves out clitics, titles and the English article."""

    text: str
    start: int
    end: int
    bearer: Bearer = Bearer.PERSON
    parts: tuple[Token, ...] = ()
    """A person's: one for each name or particle. Abd al-Rahman is one."""
    entities: tuple[Entity, ...] = ()
    """What a place's or a body's name may stand for, the likeliest first."""
    is_feminine: bool = False
    doubt: Doubt = Doubt.NEVER
    """That of a place's name, out of its context."""
    may_be_translated: bool = False
    """Whether a translator may as well give its meaning, as with a firm called Hope."""
    abbreviation: str = ""
    """The one in brackets after it, which its span takes in."""


@dataclass(frozen=True, slots=True)
class Rendering:
    """What a translation has made of a name."""

    name: Name
    span: Span | None
    """Where it stands, or else what stands in its place. None if nothing does, or if it is only alluded to."""
    is_right: bool
    parts: tuple[Span | None, ...] = ()
    """Where each part of a person's name stands."""


class Origin(StrEnum):
    """Where a name's spelling comes from."""

    USUAL = "usual"
    LIKE_ANOTHER = "like another"
    """A part of it was corrected in another name."""
    CORRECTED = "corrected"
    TERM = "term"


@dataclass(frozen=True, slots=True)
class JobName:
    """A row of a job's list of names."""

    text: str
    spelling: str
    bearer: Bearer
    origin: Origin
    first: int
    """The number of the first segment that has it."""
    count: int = 1
