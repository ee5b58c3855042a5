"""Segments, words and characters, counted by match band."""

from dataclasses import dataclass
from enum import Enum

TOTAL = "Total"


class Band(Enum):
    """A segment is counted in the first that it fits."""

    LOCKED = "Locked"
    IN_CONTEXT = "101%"
    EXACT = "100%"
    REPETITION = "Repetitions"
    FROM_95 = "95–99%"
    FROM_85 = "85–94%"
    FROM_75 = "75–84%"
    FROM_50 = "50–74%"
    MACHINE = "Machine translation"
    """The agency's own, in its file. An analysis has this band only if there is any."""
    NEW = "No match"


@dataclass(frozen=True)
class Count:
    segments: int = 0
    words: int = 0
    characters: int = 0
    """Without spaces, diacritics and kashida."""

    def __add__(self, other: "Count") -> "Count":
        return Count(self.segments + other.segments, self.words + other.words, self.characters + other.characters)


@dataclass(frozen=True)
class Counts:
    """The counts of one file, or with no name those of all."""

    name: str | None
    bands: dict[Band, Count]

    @property
    def total(self) -> Count:
        return sum(self.bands.values(), Count())

    def lines(self) -> list[tuple[str, int, int, int, float]]:
        """Each band and then their total: its name, its counts, and its percentage of the words."""
        counts = [*((band.value, count) for band, count in self.bands.items()), (TOTAL, self.total)]
        words = self.total.words or 1
        return [(name, c.segments, c.words, c.characters, round(100 * c.words / words, 1)) for name, c in counts]
