"""What the review of a memory finds."""

import math
from dataclasses import dataclass
from enum import StrEnum

import regex

from workbench.memory.units import Unit

DOUBTFUL = 0.9
"""An aligned pair with less confidence is no exact match until somebody has looked at it."""
_CONFIDENCE = regex.compile(r'<prop type="x-confidence">(0\.\d+)</prop>')


class Doubt(StrEnum):
    GARBLED = "garbled characters"
    UNTRANSLATED = "the target repeats the source"
    LANGUAGE = "a side is in the wrong language"
    LENGTH = "very different lengths"
    NUMBERS = "different numbers"
    ALIGNED = "aligned with doubt, and not reviewed"
    CODES = "different codes"


@dataclass(frozen=True)
class Review:
    """Units by id. Within a group the newest comes first."""

    duplicates: list[list[int]]
    """The same pair, but for diacritics, spelling, letter case, spacing or direction."""
    conflicts: list[list[int]]
    """The same source with different translations."""
    suspects: dict[int, Doubt]


def with_confidence(markup: str, confidence: float) -> str:
    """A `<tu>` element with the aligner's confidence, rounded down so that a doubtful pair stays one."""
    return markup.replace("<tuv", f'<prop type="x-confidence">{math.floor(confidence * 100) / 100:.2f}</prop><tuv', 1)


def is_unreviewed(unit: Unit) -> bool:
    """The aligner dates nothing, so a date says that somebody has edited or accepted the pair, in any tool."""
    found = _CONFIDENCE.search(unit.markup) if unit.markup and not unit.date else None
    return bool(found and float(found[1]) < DOUBTFUL)
