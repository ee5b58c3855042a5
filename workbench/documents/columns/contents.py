"""What a column holds: its script, the length of its cells, and whether they repeat or look like codes."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cached_property
from math import log
from statistics import fmean
from typing import TypeVar

import regex

from workbench.documents.columns.headings import Heading
from workbench.documents.columns.verdicts import is_blank, verdict_of
from workbench.text.languages import ARABIC, ENGLISH, known_language
from workbench.text.script import bare, has_arabic

SAMPLE_ROWS = 200
WIDEST = 300
"""The columns that are looked at."""
_Item = TypeVar("_Item")
_ENOUGH = 400
"""The characters of a cell that tell what it is."""
_LETTER = regex.compile(r"\p{L}")
_LATIN = regex.compile(r"\p{Latin}")
_IDENTIFIER = regex.compile(r"(?=\S*(?:[_\d@/\\]|\w\.\w|\p{Ll}\p{Lu}))[!-~]+|\p{L}{1,9}\.? ?[\d.\-]+")
_ABBREVIATION = regex.compile(r"[\p{Lu}\d.&\-]{1,8}")
# Accents and particles that English lacks, and the letters that Persian, Urdu, Kurdish and Pashto add to Arabic's.
_FOREIGN = regex.compile(
    r"[\p{Latin}--\p{ASCII}]|\b(?:de|du|des|la|le|les|el|del|los|et|y|une|der|und|al|d'|l')\b"
    r"|[\u0679-\u06a3\u06a5-\u06a8\u06aa-\u06cb\u06cd-\u06d5\u200c]",
    regex.V1,
)
_ARABIC_SCRIPT = {ARABIC, "fa", "ur", "ps", "ku"}
_OTHER_SCRIPTS = {"ru", "zh", "ja", "he", "hi", "bn", "ko", "el", "am", "ti", "uk"}


class Script(Enum):
    ARABIC = auto()
    LATIN = auto()
    OTHER = auto()


def script_of(cell: str) -> Script | None:
    """Arabic is full of Latin names, while English seldom has an Arabic word. None for a cell without letters."""
    text = cell[:_ENOUGH]
    if not text.isascii() and has_arabic(text):
        latin = len(_LATIN.findall(text))
        is_gloss = _LATIN.match(text) and 2 * latin > len(text) and latin > 12
        return Script.LATIN if is_gloss else Script.ARABIC
    if not (letter := _LETTER.search(text)):
        return None
    return Script.LATIN if _LATIN.match(letter[0]) else Script.OTHER


def is_sentence(cell: str) -> bool:
    return cell.endswith(".") and cell.count(" ") > 1


def written_in(language: str) -> Script:
    return Script.ARABIC if language in _ARABIC_SCRIPT else Script.OTHER if language in _OTHER_SCRIPTS else Script.LATIN


def cell_at(cells: Sequence[str], column: int | None) -> str:
    return cells[column].strip() if column is not None and 0 <= column < len(cells) else ""


def spread(items: Sequence[_Item], most: int = SAMPLE_ROWS) -> Sequence[_Item]:
    """A sample from first to last. Its step is odd, so that it has both of two kinds of row that alternate."""
    return items[:: -(-len(items) // most) | 1]


class Column:
    """A column, as a sample of the table's rows shows it."""

    def __init__(self, index: int, heading: Heading, sample: Sequence[Sequence[str]]) -> None:
        self.index, self.heading = index, heading
        self.cells = ["" if is_blank(cell := cell_at(row, index)) else cell for row in sample]
        self.filled = list(filter(None, self.cells))
        self.fill = len(self.filled) / max(1, len(sample))

    @cached_property
    def script(self) -> Script | None:
        """That of most cells, where most have letters. Untranslated rows put much Latin in an Arabic column."""
        scripts = Counter(map(script_of, self.filled))
        worded = len(self.filled) - scripts.pop(None, 0)
        if 2 * worded <= len(self.filled):
            return None
        share = {ARABIC: 0.1, ENGLISH: 0.9}.get(self.heading.language or "", 0.4)
        return Script.ARABIC if scripts[Script.ARABIC] >= share * worded else scripts.most_common(1)[0][0]

    @cached_property
    def language(self) -> str | None:
        """As the heading names it, unless the script says otherwise; Arabic, too, where the script shows it."""
        named = self.heading.language
        if named and self.script in (None, written_in(named)):
            return named
        return ARABIC if self.script is Script.ARABIC else None

    @cached_property
    def holds_languages(self) -> bool:
        """Its cells are such as `en`, `ar_AR` or `Arabic`."""
        return self._share(lambda cell: len(cell) < 30 and known_language(cell)) > 0.7

    @cached_property
    def holds_statuses(self) -> bool:
        return self._share(lambda cell: len(cell) < 30 and verdict_of(cell)) > 0.7

    @property
    def holds_text(self) -> bool:
        return self.script is not None and (self.heading.language is not None or not self.holds_languages)

    @cached_property
    def variety(self) -> float:
        """1 where no cell repeats another, and 0 where all are the same."""
        return (len(set(self.filled)) - 1) / (len(self.filled) - 1) if len(self.filled) > 1 else 1

    @cached_property
    def codes(self) -> float:
        """The share of cells that are keys, addresses or numbered labels. An abbreviation counts half."""
        return self._share(_IDENTIFIER.fullmatch) or self._share(_ABBREVIATION.fullmatch) / 2

    @cached_property
    def foreign(self) -> float:
        """The share of cells that look like neither English nor Arabic."""
        return 1 if self.script is Script.OTHER else self._share(_FOREIGN.search)

    @cached_property
    def words(self) -> float:
        return fmean(cell.count(" ") + 1 for cell in self.filled) if self.filled else 0

    @cached_property
    def sentences(self) -> float:
        return self._share(is_sentence)

    @cached_property
    def questions(self) -> float:
        return self._share(lambda cell: cell.endswith(("?", "\N{ARABIC QUESTION MARK}")))

    @cached_property
    def _lengths(self) -> list[float]:
        return [log(len(bare(cell)) + 3) if cell else 0 for cell in self.cells]

    def misfit(self, other: "Column") -> float:
        """How far their cells differ in length, row by row: about 0.25 for translations, and over 1 for glosses."""
        gaps = [
            abs(ours - theirs) for ours, theirs in zip(self._lengths, other._lengths, strict=True) if ours and theirs
        ]
        return min(fmean(gaps), 1.5) if gaps else 1.5

    def is_apart_from(self, other: "Column") -> bool:
        """Whether nearly each row has Arabic on one side and Latin letters on the other, whichever way round."""
        rows = [set(map(script_of, pair)) for pair in zip(self.cells, other.cells, strict=True) if all(pair)]
        return rows.count({Script.ARABIC, Script.LATIN}) > 0.8 * len(rows)

    def _share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(cell[:_ENOUGH])) for cell in self.filled) / max(1, len(self.filled))


def columns_of(rows: Sequence[Sequence[str]]) -> list[Column]:
    """The columns of some rows, without headings."""
    sample = spread(rows)
    return [Column(index, Heading(), sample) for index in range(min(WIDEST, max(map(len, sample), default=0)))]
