"""What is read from a page, whether from its text layer or by OCR."""

from dataclasses import dataclass
from typing import NamedTuple


class Box(NamedTuple):
    """In points, from the top left of the page as it is shown."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, slots=True)
class PlacedWord:
    text: str
    """In logical order, and in ordinary letters."""
    box: Box
    size: float
    """Of its type, in points."""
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
