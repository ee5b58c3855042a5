"""What is read from a page, whether from its text layer or by OCR."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from workbench.errors import UserError


class DamagedPage(UserError):
    """The file's other pages may be sound."""


class Box(NamedTuple):
    """In points, from the top left of the page as it is shown."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        """The place of its middle."""
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def holds_middle_of(self, other: "Box") -> bool:
        return self.left <= other.x <= self.right and self.top <= other.y <= self.bottom


@dataclass(frozen=True, slots=True)
class PlacedWord:
    text: str
    """In logical order, and in ordinary letters."""
    box: Box
    size: float
    """The size of its type, in points."""
    is_bold: bool = False
    is_uncertain: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    width: float
    height: float
    lines: tuple[tuple[PlacedWord, ...], ...]
    """Each in reading order. The lines themselves are in any order, and one may run across columns."""
    rules: tuple[Box, ...] = ()
    """Straight strokes, such as a table's borders."""
    asides: tuple[tuple[PlacedWord, ...], ...] = ()
    """Lines that run at an angle to the rest, such as a stamp in the margin."""
    is_scanned: bool = False
    """Its sizes and places are estimates."""
