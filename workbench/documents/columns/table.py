"""A table whose columns are chosen, and what a translator may say of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from workbench.documents.columns.contents import Script, cell_at, script_of
from workbench.documents.columns.headings import NOTES, Heading, Role
from workbench.documents.columns.verdicts import Verdict, is_blank, verdict_in, verdict_of
from workbench.errors import UserError

NO_COLUMN = -1
_NO_HEADING = Heading()


class WhichColumns(UserError):
    """A refusal that choosing the columns would answer."""


class Purpose(Enum):
    TERMS = auto()
    MEMORY = auto()
    JOB = auto()


@dataclass(frozen=True)
class Columns:
    """How to read a table. What is None is left to the chooser.

    A number is an index. A text is as it was typed: a heading or a sheet's name, a letter, or a number from 1.
    """

    source: int | str | None = None
    target: int | str | None = None
    status: int | str | None = None
    notes: Sequence[int | str] | None = None
    header: int | None = None
    """The number of the header's row, from 1, or 0 for none."""
    sheet: int | str | None = None


Choice = Sequence[Columns] | None
"""The tables to read from a file. None leaves them to the chooser, and an empty one opens a workbook as a document."""


class Row(NamedTuple):
    index: int  # type: ignore[assignment]
    """Counted from 0, with titles and empty rows."""
    source: str
    target: str
    cells: Sequence[str]
    taken: int
    """The column that the target came from."""

    def cell(self, column: int | None) -> str:
        return cell_at(self.cells, column)


@dataclass(frozen=True)
class Table:
    cells: Sequence[Sequence[str]]
    header: int | None
    """The index of the row that names the columns."""
    headings: Sequence[Heading]
    source: int
    target: int
    source_language: str | None
    """As the header or a column of codes names it; Arabic, too, where the column's script shows it."""
    target_language: str | None
    earlier: tuple[int, ...] = ()
    """Earlier versions of the target, the latest first. A reviser fills only the rows that change."""
    synonyms: tuple[int, ...] = ()
    statuses: tuple[int, ...] = ()
    notes: tuple[int, ...] = ()
    language_columns: tuple[int, ...] = ()
    """Those that give each row's languages, the source's first."""
    skipped: frozenset[int] = frozenset()
    """Titles, and the header where it comes again."""
    struck: frozenset[tuple[int, int]] = frozenset()
    """The row and column of each cell that is struck through."""
    is_bilingual: bool = False
    """Its rows hold text in two languages, or text in one beside a column that is kept for the other."""
    rivals: tuple[int, ...] = ()
    """Two columns that are as likely for one side, or the target alone if it is unlikely."""
    is_chosen: bool = False
    """The translator has named both columns."""
    sheet: int = 0
    sheet_name: str = ""

    def rows(self) -> Iterator[Row]:
        """The entries that have a source or a target, without spaces round either."""
        for index in range(0 if self.header is None else self.header + 1, len(self.cells)):
            cells = self.cells[index]
            source, target, taken = cell_at(cells, self.source), cell_at(cells, self.target), self.target
            for column in self.earlier:
                if _says_unchanged(target, before := cell_at(cells, column)):
                    target, taken = before, column
            if (source or target) and index not in self.skipped:
                yield Row(index, source, target, cells, taken)

    def heading(self, column: int) -> Heading:
        return self.headings[column] if 0 <= column < len(self.headings) else _NO_HEADING

    @cached_property
    def machine_columns(self) -> frozenset[int]:
        """Those that are headed as machine output."""
        return frozenset(at for at, each in enumerate(self.headings) if Role.MACHINE in each.roles and each.stage < 0)

    def is_machine(self, row: Row) -> bool:
        """Whether the heading over the row's target, or its status, calls it machine output."""
        return row.taken in self.machine_columns or self.verdict(row) is Verdict.MACHINE

    def verdict(self, row: Row, columns: Sequence[int] | None = None) -> Verdict | None:
        """The gravest of the statuses of the row's target."""
        columns = self.statuses if columns is None else columns
        if self.struck and not self.struck.isdisjoint([(row.index, self.source), (row.index, row.taken)]):
            return Verdict.FORBIDDEN
        if len(columns) < 2:
            return self._said(row, columns[0]) if columns and not self._is_answered(row, columns[0]) else None
        said = {self._said(row, column) for column in columns if not self._is_answered(row, column)}
        return next((verdict for verdict in Verdict if verdict in said), None)

    def rejected(self, row: Row) -> str:
        """The earlier version that a reviewer refused, and corrected in the row's target."""
        verdicts = (self._said(row, column) for column in self.statuses if self._is_answered(row, column))
        return row.cell(self.earlier[0]) if self.earlier and Verdict.FORBIDDEN in verdicts else ""

    def _is_answered(self, row: Row, status: int) -> bool:
        """A status between a translation and its correction speaks of the translation."""
        if not self.earlier or row.taken != self.target or not self.earlier[0] < status < self.target:
            return False
        return row.cell(self.earlier[0]) not in ("", row.target)

    def _said(self, row: Row, column: int) -> Verdict | None:
        return _verdict_under(self.heading(column).roles, cell_at(row.cells, column))

    def note(self, row: Row) -> str:
        return "\n".join(filter(None, map(row.cell, self.notes)))

    def place(self, index: int) -> str:
        return f"{self.sheet_name} row {index + 1}" if self.sheet_name else f"Row {index + 1}"

    def title(self, column: int) -> str:
        return column_title(column, self.heading(column))

    @property
    def doubt(self) -> UserError | None:
        if not self.rivals:
            return None
        if len(self.rivals) == 1:
            return WhichColumns(
                "it is not clear which columns to use: {second} does not look like a translation of {first}.",
                first=self.title(self.source),
                second=self.title(self.target),
            )
        first, second = map(self.title, self.rivals)
        if self.target in self.rivals:
            return WhichColumns(
                "it is not clear which columns to use: {first} and {second} could each be the target.",
                first=first,
                second=second,
            )
        return WhichColumns(
            "it is not clear which columns to use: {first} and {second} could each be the source.",
            first=first,
            second=second,
        )


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column > 25 else "") + chr(ord("A") + column % 26)


def column_title(column: int, heading: Heading) -> str:
    """`B (Arabic)`, as a message names a column."""
    return f"{letter_of(column)} ({heading.text[:40]})" if heading.text else letter_of(column)


@lru_cache(256)
def _verdict_under(roles: frozenset[Role], status: str) -> Verdict | None:
    """Under `Forbidden` a tick forbids, and under `Approved` a no does."""
    verdict = verdict_in(status) if roles & NOTES and Role.STATUS not in roles else verdict_of(status)
    if verdict is Verdict.YES:
        return Verdict.FORBIDDEN if Role.FORBIDDEN in roles else Verdict.APPROVED
    if verdict is Verdict.NO:
        is_refusal = roles & {Role.FINAL, Role.STATUS} and Role.FORBIDDEN not in roles
        return Verdict.FORBIDDEN if is_refusal and not status.isdecimal() else None
    return verdict


def _says_unchanged(revised: str, before: str) -> bool:
    """A reviser leaves the cell empty, or writes `OK` or a tick beside an Arabic text."""
    if not before or is_blank(revised):
        return bool(before)
    if len(revised) > 24 or script_of(before) is not Script.ARABIC:
        return False
    return (
        script_of(revised) is None or "change" in revised.lower() or (revised.isascii() and bool(verdict_of(revised)))
    )
