"""The user's own words, names and glosses as a table, to keep or to hand to a colleague."""

from collections.abc import Callable, Sequence
from pathlib import Path

from workbench.documents.columns.table import Purpose
from workbench.documents.new_csv import new_csv
from workbench.documents.tables import sheets_of
from workbench.errors import UserError
from workbench.morphology.own_words import Change, OwnWord
from workbench.progress import Progress
from workbench.storage.files import naming, read_file, write_file

MOST_ROWS = 5000
_HEADER = ("word", "kind", "like", "gloss")


def write_table(path: Path, words: Sequence[OwnWord]) -> None:
    if path.suffix.lower() != ".csv":
        raise UserError("{path}: your words are exported to a file whose name ends in .csv.", path=path)
    write_file(path, new_csv([_HEADER, *((each.word, each.change, each.like, each.gloss) for each in words)]))


def read_table(path: Path, checked: Callable[[OwnWord], OwnWord], progress: Progress) -> list[OwnWord]:
    """The entries of a CSV, TSV or XLSX file, each as `checked` gives it. One bad row refuses them all."""
    data, words = read_file(path), list[OwnWord]()
    with naming(path):
        rows = [(number, row) for number, row in enumerate(sheets_of(data, Purpose.JOB)[0].rows, 1) if any(row)]
        header = [cell.strip().casefold() for cell in rows[0][1]] if rows else []
        if _HEADER[0] not in header:
            raise UserError("its first row must name the columns: word, kind, like, gloss.")
        if len(rows) - 1 > MOST_ROWS:
            raise UserError("it has more than the limit of {limit:,} words.", limit=MOST_ROWS)
        for number, row in rows[1:]:
            progress(len(words), len(rows))
            cells = dict(zip(header, map(str.strip, row), strict=False))
            word, kind, like, gloss = (cells.get(name, "") for name in _HEADER)
            try:
                words.append(checked(OwnWord(_change(kind), word, like, gloss)))
            except UserError as problem:
                raise UserError("row {row}: {problem}", row=number, problem=problem) from problem
    return words


def _change(kind: str) -> Change:
    try:
        return Change(kind.casefold() or Change.WORD)
    except ValueError:
        raise UserError("The kind must be word, name or gloss.") from None
