"""A stretch of a string that a program reads."""

from enum import Enum, auto
from typing import NamedTuple


class MarkKind(Enum):
    PLACEHOLDER = auto()
    """What the program fills in: `%s`, `{name}`, `:name`."""
    VERBATIM = auto()
    """What is shown as it is written: a code span, a role without a title."""
    DATE_PATTERN = auto()
    ESCAPE = auto()
    """A character written as `%%` or `&amp;`, which a translation may do without."""
    OPEN = auto()
    CLOSE = auto()
    EMPTY = auto()
    """A tag that encloses nothing, or whose partner is in another string."""
    SYNTAX = auto()
    """What parts the branches of a plural or a select."""

    @property
    def is_tag(self) -> bool:
        return self in (MarkKind.OPEN, MarkKind.CLOSE, MarkKind.EMPTY)


class Mark(NamedTuple):
    kind: MarkKind
    start: int
    end: int
    name: str = ""
    """What the two tags of a pair share."""
    mate: int = -1
    """Where the other tag of its pair starts."""
