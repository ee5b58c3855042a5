"""Effort added up: by where the drafts came from, by job and over time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from operator import add
from typing import NamedTuple, TypeVar

from workbench.evaluation.effort.edits import EditKind
from workbench.evaluation.marks import Mark

_Group = TypeVar("_Group", bound=Hashable)
FEWEST_WORDS = 100
"""A speed over fewer words than this is no ground for saying what was saved."""


class Start(StrEnum):
    ENGINE = auto()
    MATCH = auto()
    FILE = auto()
    SCRATCH = auto()


class Origin(NamedTuple):
    start: Start
    engine: str = ""


@dataclass(frozen=True)
class Total:
    """The cost of confirmed segments, with all the time and keystrokes that they ever took."""

    segments: int = 0
    words: int = 0
    """The source's words."""
    seconds: float = 0.0
    keystrokes: int = 0
    edit_count: int = 0
    edited_words: int = 0
    """TER's edits from the draft to the target, and the target's words. Both are 0 if there was no draft."""
    edits: Counter[EditKind] = field(default_factory=Counter)

    def __add__(self, other: "Total") -> "Total":
        return Total(*map(add, vars(self).values(), vars(other).values()))

    @property
    def words_an_hour(self) -> float | None:
        return 3600 * self.words / self.seconds if self.seconds else None

    @property
    def edit_rate(self) -> float | None:
        """HTER, as a percentage."""
        return 100 * self.edit_count / self.edited_words if self.edited_words else None

    def as_json(self) -> dict[str, object]:
        counts = {name: vars(self)[name] for name in ("segments", "words", "seconds", "keystrokes", "edits")}
        return {**counts, "words_an_hour": self.words_an_hour, "edit_rate": self.edit_rate}


class Work(NamedTuple):
    """One segment that was confirmed."""

    job: str
    day: date
    origin: Origin
    cost: Total


@dataclass
class Effort:
    works: list[Work] = field(default_factory=list)
    seconds: dict[date, float] = field(default_factory=lambda: defaultdict(float))
    """All the active time of each day, whether or not its segments are confirmed yet."""
    keystrokes: int = 0
    marks: dict[Origin, list[Mark]] = field(default_factory=lambda: defaultdict(list))
    target_words: Counter[Origin] = field(default_factory=Counter)
    """The words of the confirmed or marked segments, against which the marks are counted."""

    def by(self, group: Callable[[Work], _Group]) -> dict[_Group, Total]:
        totals: dict[_Group, Total] = defaultdict(Total)
        for work in self.works:
            totals[group(work)] += work.cost
        return dict(totals)

    def by_origin(self) -> dict[Origin, Total]:
        return dict(sorted(self.by(lambda work: work.origin).items(), key=lambda each: origin_order(each[0])))

    def seconds_saved(self, start: Start) -> float | None:
        """The time saved against the translator's own speed from scratch. Negative for a loss."""
        totals = self.by(lambda work: work.origin.start)
        drafted, scratch = totals.get(start), totals.get(Start.SCRATCH)
        if not drafted or not scratch or scratch.words < FEWEST_WORDS:
            return None
        return drafted.words * scratch.seconds / scratch.words - drafted.seconds

    def as_json(self) -> dict[str, object]:
        days = self.by(lambda work: work.day)
        return {
            "seconds": sum(self.seconds.values()),
            "keystrokes": self.keystrokes,
            "seconds_saved": {start: self.seconds_saved(start) for start in (Start.ENGINE, Start.MATCH)},
            "origins": [
                {"origin": origin.start, "engine": origin.engine or None, **total.as_json()}
                for origin, total in self.by_origin().items()
            ],
            "days": [{"day": day.isoformat(), **days[day].as_json()} for day in sorted(days)],
            "errors": [vars(mark) for marks in self.marks.values() for mark in marks],
        }


def origin_order(origin: Origin) -> tuple[int, str]:
    return list(Start).index(origin.start), origin.engine
