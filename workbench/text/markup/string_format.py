"""The format that a file states for a string."""

from typing import NamedTuple

PLAIN = "plain"
"""The format of a string that its file says is no format string."""
_PRINTF_FORMATS = ("c", "objc", "python", "php", "perl", "javascript", "java-printf", "ruby", "awk", "tcl", "lua")
_UNNUMBERED = ("python", "lua")


class StringFormat(NamedTuple):
    """What a file says of how a program will read a string. Where it says nothing, the string itself must tell."""

    name: str = ""
    """As gettext calls it: `c`, `python`, `python-brace`, `qt`. Or `PLAIN`."""
    plural: str = ""
    """The plural source, whose arguments every form of the message is given."""
    keeps_edges: bool = False
    """Whether a line break at either end must be in both source and target or in neither."""
    may_drop_count: bool = False
    """Whether the platform lets a plural form leave out its number, as Arabic's one and two do."""

    @property
    def is_printf(self) -> bool:
        return self.name in _PRINTF_FORMATS

    @property
    def can_number(self) -> bool:
        return self.name not in _UNNUMBERED


UNSTATED = StringFormat()
