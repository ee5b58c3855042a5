"""Errors that a reviewer marks in a translation."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from workbench.errors import Phrase
from workbench.evaluation.report import Section, Text, figure


class ErrorKind(StrEnum):
    """The five problems of the MEDAR campaign (Hamon and Choukri), and three more that reviewers meet daily."""

    UNKNOWN_WORD = auto()
    COMPOUND = auto()
    COMPLEX_SENTENCE = auto()
    WRONG_ANALYSIS = auto()
    NAMED_ENTITY = auto()
    AGREEMENT = auto()
    TERMINOLOGY = auto()
    SPELLING = auto()


class Severity(StrEnum):
    MINOR = auto()
    MAJOR = auto()
    CRITICAL = auto()


KIND_NAMES = {
    ErrorKind.UNKNOWN_WORD: Phrase("Word not translated"),
    ErrorKind.COMPOUND: Phrase("Compound misread"),
    ErrorKind.COMPLEX_SENTENCE: Phrase("Clauses muddled"),
    ErrorKind.WRONG_ANALYSIS: Phrase("Wrong word class or lemma"),
    ErrorKind.NAMED_ENTITY: Phrase("Named entity"),
    ErrorKind.AGREEMENT: Phrase("Agreement"),
    ErrorKind.TERMINOLOGY: Phrase("Terminology"),
    ErrorKind.SPELLING: Phrase("Spelling"),
}
SEVERITY_NAMES = {
    Severity.MINOR: Phrase("Minor"),
    Severity.MAJOR: Phrase("Major"),
    Severity.CRITICAL: Phrase("Critical"),
}
_POINTS = {Severity.MINOR: 1, Severity.MAJOR: 5, Severity.CRITICAL: 10}


@dataclass(frozen=True)
class Mark:
    start: int
    words: str
    """The marked text, which outlasts its correction."""
    kind: ErrorKind
    severity: Severity

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Mark":
        return cls(int(stored["start"]), str(stored["words"]), ErrorKind(stored["kind"]), Severity(stored["severity"]))

    @property
    def end(self) -> int:
        return self.start + len(self.words)

    @property
    def name(self) -> Phrase:
        return Phrase("{kind} ({severity})", kind=KIND_NAMES[self.kind], severity=SEVERITY_NAMES[self.severity])

    def found_in(self, text: str) -> "Mark | None":
        """The mark where its words now stand, nearest to where they stood. None once they are corrected."""
        starts = [text.find(self.words, self.start), text.rfind(self.words, 0, self.end)]
        start = min((start for start in starts if start >= 0), key=lambda start: abs(start - self.start), default=None)
        return None if start is None else replace(self, start=start)


def with_mark(marks: Iterable[Mark], new: Mark) -> tuple[Mark, ...]:
    """Marking the same words with the same kind again only changes the severity."""
    return (*(old for old in marks if replace(old, severity=new.severity) != new), new)


def marks_section(groups: Sequence[tuple[Text, Sequence[Mark], int]]) -> Section:
    """A column for each system or origin, which is given with its marks and the words that were read for them."""
    tallies = [Counter(trait for mark in marks for trait in (mark.kind, mark.severity)) for _, marks, _ in groups]
    names: list[tuple[ErrorKind | Severity, Phrase]] = [*KIND_NAMES.items(), *SEVERITY_NAMES.items()]
    counts: list[list[Text]] = [
        [name, *(figure(tally[trait], 0) for tally in tallies)]
        for trait, name in names
        if any(tally[trait] for tally in tallies)
    ]
    rates = [
        100 * sum(_POINTS[mark.severity] for mark in marks) / words if words else None for _, marks, words in groups
    ]
    return Section(
        Phrase("Marked errors"),
        [
            [Phrase("Error"), *(name for name, _, _ in groups)],
            *counts,
            [Phrase("Points in 100 words"), *map(figure, rates)],
        ],
        notes=[Phrase("A minor error costs 1 point, a major one 5 and a critical one 10.")],
    )
