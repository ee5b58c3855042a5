"""What all readers of units share: reasons to skip one, and choosing a file's pair of languages."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from workbench.memory.units import Unit
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.documents.columns.report import Taken


class Skip(StrEnum):
    KNOWN = "already in the memory"
    REPEATED = "repeated in the file"
    EMPTY = "not translated"
    OTHER_LANGUAGES = "in other languages"
    MACHINE = "unreviewed machine output"
    UNCONFIRMED = "not confirmed"
    TOO_LONG = "too long for a segment"


@dataclass(frozen=True)
class ImportReport:
    added: int = 0
    skipped: Counter[Skip] = field(default_factory=Counter)
    tables: Sequence["Taken"] = field(default=(), compare=False)

    def __add__(self, other: "ImportReport") -> "ImportReport":
        return ImportReport(self.added + other.added, self.skipped + other.skipped)


UnitOrSkip = Unit | Skip
UnitStream = Iterator[tuple[UnitOrSkip, float]]
"""Each entry of a file, with the share of the file that has been read."""


def counted(entries: Iterable[UnitOrSkip], total: int) -> UnitStream:
    return ((entry, done / max(total, done, 1)) for done, entry in enumerate(entries))


def is_wanted(languages: LanguagePair, asked: LanguagePair | None) -> bool:
    return asked is None or languages in (asked, asked.reversed())


def likeliest_pair(units: Sequence[Sequence[str]]) -> LanguagePair:
    """English and Arabic if any of these lists of languages has both, or else their commonest first two."""
    pairs = Counter((languages[0], other) for languages in units for other in languages[1:])
    usual = LanguagePair()
    if not pairs or any({usual.source, usual.target} <= set(languages) for languages in units):
        return usual
    return LanguagePair(*max(pairs, key=lambda pair: (pair[0] != pair[1], usual.target in pair, pairs[pair])))
