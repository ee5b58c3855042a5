"""What the review of a memory finds."""

from dataclasses import dataclass
from enum import StrEnum

import regex

# Lost letters; Arabic in UTF-8 read as windows-1252 or windows-1256; Arabic in windows-1256 read as windows-1252.
_GARBLED = regex.compile(
    r"\ufffd|\?{3,} \?{3,}|(?:[ØÙ][^\x00-\x7f]){3}|â€|(?:[طظ][^\x00-\x7f\u0621-\u0652]){3}|[À-í]{5}|^[À-í]{3,}$"
)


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


def is_garbled(text: str) -> bool:
    return _GARBLED.search(text) is not None
