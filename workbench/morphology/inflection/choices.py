"""The other forms that a translator chooses among, as values, and the edits that write them into a text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from workbench.language.letters import letters_of
from workbench.morphology.entries import CLITICS
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.buckwalter import to_arabic
from workbench.text.script import FATHATAN
from workbench.text.tagged import TaggedText


class Edit(NamedTuple):
    """A word of the text, and the form that takes its place."""

    word: AnalysedWord
    form: Reading

    @property
    def text(self) -> str:
        return written_like(self.form, self.word.text)


@dataclass(frozen=True)
class Change:
    name: str
    group: str
    key: str
    values: Mapping[str, str]

    @property
    def feature(self) -> tuple[str, str]:
        """The feature and value that it is named for."""
        return next(iter(self.values.items()))

    @property
    def column(self) -> str:
        """Clitics are listed apart from the inflections."""
        return self.group if self.group in ("proclitic", "pronoun") else "inflection"

    def removes_from(self, reading: Reading) -> bool:
        """Asking for a clitic that a word has takes it off."""
        name, value = self.feature
        is_clitic = name in CLITICS and len(self.values) == 1
        return is_clitic and getattr(reading, name).partition("_")[0] == value.partition("_")[0]


@dataclass(frozen=True)
class Offer:
    change: Change
    edit: Edit
    agreeing: list[Edit]
    is_alternative: bool
    """Whether a likelier form answers the same change."""


@dataclass(frozen=True)
class Paradigm:
    """Rows and columns are feature values. A cell holds each distinct form, so a noun may have several plurals."""

    rows: Sequence[Mapping[str, str]]
    columns: Sequence[Mapping[str, str]]
    cells: Sequence[Sequence[Sequence[Reading]]]

    def place_of(self, reading: Reading) -> tuple[int, int]:
        """The row and column that are nearest to a reading's features."""
        own = reading.features._asdict().items()
        rows, columns = ([len(values.items() & own) for values in axis] for axis in (self.rows, self.columns))
        return rows.index(max(rows)), columns.index(max(columns))


def edited(text: TaggedText, edits: Sequence[Edit]) -> TaggedText:
    for edit in sorted(edits, key=lambda edit: -edit.word.start):
        text = text.replace(edit.word.start, edit.word.end, edit.text)
    return text


def written_like(form: Reading, word: str) -> str:
    """A form with as many diacritics as the word that it replaces: all, only the tanween on an alif, or none."""
    letters = letters_of(word)
    if len(word) - len(letters) > len(letters) / 2:
        return form.vowelled
    has_tanween = FATHATAN in word and FATHATAN in form.diac and form.spelling.endswith(to_arabic("A"))
    if not has_tanween:
        return form.spelling
    return form.spelling + FATHATAN if word.endswith(FATHATAN) else form.spelling[:-1] + FATHATAN + form.spelling[-1]
