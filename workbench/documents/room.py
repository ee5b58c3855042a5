"""How much room a passage has: a limit of length that its file states, or a box on a slide or a page."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from workbench.text.widths import line_count

LEADING = 1.2
"""From line to line, in ems, at single spacing."""
_SLACK = 1.05
"""Office's usual fonts are a little narrower than those that were measured."""
_COUNT = r"([1-9]\d{0,5})"
_UNIT = r"(?:characters?|chars?|(?:UTF-(16|32)[ ])?(bytes))\b"
# Android's `[CHAR LIMIT=20]`, .NET's `{MaxLength=20}`, and what developers write in comments.
_STATED = re.compile(
    rf"""(?ix)\b(?:char(?:acter)?s?[ _-]?limit|max(?:imum)?[ ._-]*(?:len(?:gth)?|char(?:acter)?s?))
        (?:\ (?:is|of))?\W{{0,3}}{_COUNT}(?![\d.,]\d|\d)(?!\s?(?:px|pixel|word|line|%))\s?(?:{_UNIT})?
      | \b(?:max(?:imum)?\.?(?:\ of|:)?|at\ most|no\ (?:more|longer)\ than|limit(?:ed\ to|\ to|\ of|:))
        \ {_COUNT}\ ?{_UNIT}
      | \b{_COUNT}[ -]{_UNIT}\ (?:max(?:imum)?|limit|or\ (?:less|fewer))\b"""
)


class Unit(StrEnum):
    CHARACTERS = "characters"
    BYTES = "bytes"
    """In UTF-8, where an Arabic letter takes two."""
    UTF16 = "UTF-16 bytes"
    UTF32 = "UTF-32 bytes"
    LINES = "lines"
    WIDTH = "width"
    """The width of one word, as a percentage of its column's."""

    def length(self, text: str) -> int:
        encoding = {Unit.BYTES: "utf-8", Unit.UTF16: "utf-16-le", Unit.UTF32: "utf-32-le"}.get(self)
        return len(text.encode(encoding, "replace")) if encoding else len(text)


class Limit(NamedTuple):
    most: int
    unit: Unit = Unit.CHARACTERS

    @property
    def note(self) -> str:
        """A limit is kept as a note, which `limits_in` reads, so it reaches a reviewer and a colleague's tool too."""
        return f"At most {self.most} {self.unit}"


class Room(NamedTuple):
    """A passage's place in a box that does not grow, or in a narrow column. Lengths are in points."""

    box: int
    """The same for the passages of one box."""
    width: float
    """0 where only `word` bounds the text."""
    height: float
    """The whole box's."""
    size: float
    """The font's."""
    line: float
    """From one line to the next."""
    gap: float = 0
    """The space above and below its paragraph."""
    word: float = 0
    """The most ems that one word may take in its column, or 0 if any word fits."""

    def lines(self, text: str) -> int:
        return line_count(text, _SLACK * self.width / self.size)

    def rounded(self) -> "Room":
        return Room(self.box, *(round(length, 1) for length in self[1:]))._replace(
            size=max(round(self.size, 1), 1), line=max(round(self.line, 1), 1)
        )

    def needed(self, text: str) -> float:
        return self.lines(text) * self.line + self.gap


class Fit(NamedTuple):
    """How much of its room a translation takes."""

    used: int
    allowed: int
    unit: Unit

    @property
    def is_over(self) -> bool:
        return self.used > self.allowed


def limits_in(notes: Iterable[str]) -> list[Limit]:
    return [limit for note in notes for limit in _limits(note)]


@lru_cache(1024)
def _limits(note: str) -> tuple[Limit, ...]:
    found = ([group for group in each.groups() if group] for each in _STATED.finditer(note))
    units = {"16": Unit.UTF16, "32": Unit.UTF32, "bytes": Unit.BYTES}
    return tuple(Limit(int(most), units[unit[0].lower()] if unit else Unit.CHARACTERS) for most, *unit in found)
