"""A table's first rows as they would be read, with the columns to choose from."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.documents.columns.contents import WIDEST, cell_at
from workbench.documents.columns.headings import Role
from workbench.documents.columns.table import NO_COLUMN, Columns, Row, Table
from workbench.documents.columns.verdicts import Verdict
from workbench.errors import UserError

_ROWS = 30
_CELL_LENGTH = 200
_NOTE_LENGTH = 70
_EXAMPLE_LENGTH = 30


@dataclass(frozen=True)
class PreviewRow:
    number: int
    source: str
    target: str
    verdict: Verdict | None
    note: str


@dataclass(frozen=True)
class Preview:
    sheet_name: str
    is_taken: bool
    """The sheet is read unless the translator says otherwise."""
    columns: Columns
    """As indexes. The side that is in `doubt` is None."""
    titles: Sequence[tuple[str, str]]
    """Each column's title, and a cell of it."""
    rows: Sequence[PreviewRow]
    count: int
    doubt: UserError | None
    has_choices: bool
    """It has filled columns that are not read."""

    @classmethod
    def of(cls, table: Table, *, is_taken: bool) -> "Preview":
        rows = list(table.rows())
        first = rows[:_ROWS]
        width = (
            max(
                table.source,
                table.target,
                min(WIDEST, max([len(table.headings), *(len(row.cells) for row in first)])) - 1,
            )
            + 1
        )
        examples = [next(filter(None, (cell_at(row.cells, column) for row in first)), "") for column in range(width)]
        read = {table.source, table.target, *table.notes, *table.statuses}
        source, target = (None if side in table.rivals else side for side in (table.source, table.target))
        header = 0 if table.header is None else table.header + 1
        return cls(
            table.sheet_name,
            is_taken,
            Columns(source, target, next(iter(table.statuses), NO_COLUMN), table.notes, header, table.sheet),
            [(table.title(column), " ".join(cell[:_EXAMPLE_LENGTH].split())) for column, cell in enumerate(examples)],
            [
                PreviewRow(
                    row.index + 1,
                    row.source[:_CELL_LENGTH],
                    row.target[:_CELL_LENGTH],
                    table.verdict(row),
                    _note(table, row)[:_NOTE_LENGTH],
                )
                for row in first
            ],
            len(rows),
            table.doubt,
            any(cell and not cell.isdecimal() and column not in read for column, cell in enumerate(examples)),
        )


def _note(table: Table, row: Row) -> str:
    """A glossary's synonyms and forbidden terms are imported too, so they are shown under their headings."""
    shown = {table.source, table.target, *table.notes, *table.statuses}
    lists = (
        f"{heading.text}: {row.cell(column)}"
        for column, heading in enumerate(table.headings)
        if column not in shown and row.cell(column) and (column in table.synonyms or Role.FORBIDDEN in heading.roles)
    )
    return "; ".join(filter(None, (*lists, table.note(row))))
