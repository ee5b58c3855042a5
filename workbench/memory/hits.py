"""How the concordance treats a word, and what it finds."""

from dataclasses import dataclass
from enum import StrEnum

from workbench.memory.units import Unit


class Mode(StrEnum):
    EXACT = "exact"
    NORMALISED = "normalised"
    LEMMA = "lemma"
    ROOT = "root"


@dataclass(frozen=True, slots=True)
class Hit:
    unit: Unit
    """As stored, whichever side was searched."""
    language: str
    """The side that holds the query."""
    spans: tuple[tuple[int, int], ...]
    memory: str
    is_older: bool
    """Its source has a newer translation."""
