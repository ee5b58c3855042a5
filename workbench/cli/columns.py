"""The options that choose a table's columns, and saying which were taken."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, NamedTuple

import click

from workbench.cli.terminal import Body, passed_as
from workbench.documents.columns.report import Taken
from workbench.documents.columns.table import NO_COLUMN, Choice, Columns, WhichColumns
from workbench.errors import UserError

_NONE = "none"
_LABELS = {"earlier": "where that is empty", "synonyms": "synonyms", "status": "status", "notes": "notes"}


class ColumnOptions(NamedTuple):
    source_column: str | None
    target_column: str | None
    status_column: str | None
    note_columns: Sequence[str]
    header_row: int | None
    sheets: Sequence[str]

    @property
    def choice(self) -> Choice:
        status = NO_COLUMN if self.status_column == _NONE else self.status_column
        notes = [name for name in self.note_columns if name != _NONE] if self.note_columns else None
        wish = Columns(self.source_column, self.target_column, status, notes, self.header_row)
        if tuple(self.sheets) == (_NONE,):
            return []
        return [replace(wish, sheet=sheet) for sheet in self.sheets] or (None if wish == Columns() else [wish])


_options = passed_as(
    "columns",
    ColumnOptions,
    click.option("--source-column", metavar="COLUMN", help="In a table: a heading, a letter or a number."),
    click.option("--target-column", metavar="COLUMN", help="The same, for the translations."),
    click.option("--status-column", metavar="COLUMN", help="The same, or `none`."),
    click.option("--note-column", "note_columns", metavar="COLUMN", multiple=True, help="The same, or `none`."),
    click.option("--header-row", type=click.IntRange(0), metavar="N", help="The row of headings, or 0 for none."),
    click.option(
        "--sheet", "sheets", metavar="NAME", multiple=True, help="A sheet to read. `none` opens a plain workbook."
    ),
)


def column_options(body: Body) -> Body:
    """The options, and their names after a refusal that they would answer."""

    @wraps(body)
    def command(*arguments: Any, **given: Any) -> None:
        try:
            body(*arguments, **given)
        except UserError as error:
            cause: object = error
            while isinstance(cause, UserError) and not isinstance(cause, WhichColumns):
                cause = cause.values.get("problem")
            if cause is None:
                raise
            raise UserError(f"{error} Give --source-column and --target-column.") from error

    return _options(command)


def tell_columns(name: object, tables: Iterable[Taken]) -> None:
    """On standard error, so that the command's own output keeps its form."""
    for taken in tables:
        parts = [f"source {taken.source}", f"target {taken.target}"]
        parts += [f"{label} {', '.join(found)}" for field, label in _LABELS.items() if (found := getattr(taken, field))]
        click.echo(f"{name}{f', {taken.sheet}' if taken.sheet else ''}: {'; '.join(parts)}", err=True)
