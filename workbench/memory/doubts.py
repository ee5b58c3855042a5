"""What the review of a memory finds."""

from dataclasses import dataclass
from enum import StrEnum


class Doubt(StrEnum):
    GARBLED = "garbled characters"
    UNTRANSLATED = "the target repeats the source"
    LANGUAGE = "a side is in the wrong language"
    LENGTH = "very different lengths"
    NUMBERS = "different numbers"
    CODES = "different codes"


@dataclass(frozen=True)
class Review:
    """Units by id. Within a group the newest comes first."""

    duplicates: list[list[int]]
    """The same pair, but for diacritics, spelling, letter case, spacing or direction."""
    conflicts: list[list[int]]
    """The same source with different translations."""
    suspects: dict[int, Doubt]
