"""A term with one of its translations."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from workbench.clients import NO_JOB
from workbench.memory.exchange.reading import Skip
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.documents.columns.report import Taken

MAIN = "Main"


class Status(StrEnum):
    """In the order in which translations are offered."""

    PREFERRED = "preferred"
    ADMITTED = "admitted"
    FORBIDDEN = "forbidden"


@dataclass(frozen=True)
class Termbase:
    name: str = MAIN
    client: str | None = None
    """The name of the memory that it belongs to. None for a general termbase, which serves every job."""


# Without slots, with which the window would take several times as long to pickle a list of terms.
@dataclass(frozen=True)
class Term:
    source: str
    target: str
    languages: LanguagePair
    status: Status = Status.ADMITTED
    """Whether to write the target."""
    note: str = ""
    source_status: Status = Status.ADMITTED
    """Whether to write the source, when translating the other way."""
    termbase: Termbase = Termbase()
    job: str = field(default=NO_JOB, compare=False)
    """The job in which it is being added."""

    def reversed(self) -> "Term":
        languages = self.languages.reversed()
        return Term(
            self.target, self.source, languages, self.source_status, self.note, self.status, self.termbase, self.job
        )

    def facing(self, languages: LanguagePair) -> "Term":
        return self.reversed() if self.languages == languages.reversed() else self


@dataclass(frozen=True, slots=True)
class Hit:
    """Where a term's source stands in a text: whole words, with their clitics."""

    term: Term
    start: int
    end: int


@dataclass(frozen=True)
class TermReport:
    """What became of the terms of an imported file."""

    added: int
    updated: int
    known: int
    skipped: Counter[Skip]
    tables: Sequence["Taken"] = ()
