"""The tables in a CSV, TSV or XLSX file, or in plain rows: machine output, a memory or a glossary."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from workbench.documents.columns.choosing import choose
from workbench.documents.columns.contents import script_of
from workbench.documents.columns.header import Cells, names_sides
from workbench.documents.columns.headings import Role, heading_of
from workbench.documents.columns.reshaping import alternate, reshaped
from workbench.documents.columns.table import Choice, Columns, Purpose, Table
from workbench.documents.content import CONTAINER_SIGNATURES, Kind, kind_of
from workbench.documents.delimited import Delimited
from workbench.errors import UserError
from workbench.text.languages import LanguagePair
from workbench.text.script import fold

_SAMPLE_ROWS = 200


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[list[str]]
    """Counted from 0, empty rows included."""
    hidden: bool = False


def read_tables(data: bytes, languages: LanguagePair | None, purpose: Purpose, choice: Choice = None) -> list[Table]:
    """A file's tables, or the reason why the translator must choose their columns."""
    return certain(tables_in(sheets_of(data, purpose), languages, purpose, choice))


def table_of(cells: Cells, languages: LanguagePair | None, purpose: Purpose = Purpose.MEMORY) -> Table:
    """The table in plain rows, such as those of a Word table. `is_bilingual` says whether it holds translations."""
    return certain(choose(cells, languages, purpose))[0]


def is_bilingual_workbook(data: bytes) -> bool:
    """Whether a workbook is a table of sources and targets, and not a document with the word `Target` in it."""
    from workbench.documents.office.sheets import read_sheets

    return any(map(_is_work, tables_in(read_sheets(data, _SAMPLE_ROWS) or [Sheet("", [])], None, Purpose.JOB)))


def _is_work(table: Table) -> bool:
    rows = list(table.rows())
    if not table.is_bilingual or not rows:
        return False
    if not any(table.heading(side).names_a_side for side in (table.source, table.target)):
        # Without a header to say so, only a sheet that holds nothing else.
        texts = sum(len(cell) for row in table.cells for cell in row if script_of(cell))
        return sum(len(row.source) + len(row.target) for row in rows if row.target) > 0.95 * texts
    if table.header and not any(row.target for row in rows) and sum(map(bool, table.cells[table.header - 1])) > 1:
        # One line among those of a form may offer `English` and `Arabic`.
        return all(heading.is_known for heading in table.headings if script_of(heading.text))
    return True


def certain(tables: list[Table]) -> list[Table]:
    for table in tables:
        if table.doubt and table.sheet_name:
            raise UserError("{path}: {problem}", path=table.sheet_name, problem=table.doubt)
        if table.doubt:
            raise table.doubt
    return tables


def sheets_of(data: bytes, purpose: Purpose) -> list[Sheet]:
    if not data.startswith(CONTAINER_SIGNATURES):
        text = read_delimited(data)
        is_prose = purpose is not Purpose.JOB and alternate(text.lines)
        return [Sheet("", [[line.strip()] for line in text.lines] if is_prose else text.rows)]
    if purpose is not Purpose.JOB and kind_of(data, "", named=None) is Kind.DOCX:
        from workbench.documents.office.word_tables import word_tables

        tables = word_tables(data)
        return [Sheet(str(number) * (len(tables) > 1), rows) for number, rows in enumerate(tables, 1)]
    from workbench.documents.office.sheets import read_sheets

    # A term in a cell that is merged down several rows has a translation on each.
    return read_sheets(data, fill_merged=purpose is Purpose.TERMS) or [Sheet("", [])]


def read_delimited(data: bytes) -> Delimited:
    return Delimited(data, is_header=names_sides)


def tables_in(
    sheets: Sequence[Sheet], languages: LanguagePair | None, purpose: Purpose, choice: Choice = None
) -> list[Table]:
    """Those of the sheets that are chosen, or else of the visible ones that hold translations, or else of the first."""
    tables = []
    for wish in choice or [Columns()]:
        if wish.sheet is not None:
            tables += sheet_tables(sheets, _sheet_index(sheets, wish.sheet), languages, purpose, wish)
            continue
        found, problems = [], []
        for index in [index for index, sheet in enumerate(sheets) if not sheet.hidden] or [0]:
            try:
                found += sheet_tables(sheets, index, languages, purpose, wish)
            except UserError as error:  # A cover sheet lacks the column that was named.
                problems.append(error)
        if not found:
            raise problems[0]
        tables += _worth_reading(found) or [max(found, key=lambda table: len(table.cells))]
    return tables


def sheet_tables(
    sheets: Sequence[Sheet], index: int, languages: LanguagePair | None, purpose: Purpose, wish: Columns
) -> list[Table]:
    sheet = sheets[index]
    # A job writes its targets back into the rows as they are.
    rows = sheet.rows if purpose is Purpose.JOB else reshaped(sheet.rows, languages or LanguagePair())
    return [replace(table, sheet=index, sheet_name=sheet.name) for table in choose(rows, languages, purpose, wish)]


def _worth_reading(tables: list[Table]) -> list[Table]:
    """A cover, a legend or a list of changes may be in two languages too."""
    tables = [table for table in tables if table.is_bilingual]
    about = {Role.COVER, Role.NOTE}
    tables = [
        each for each in tables if not (name := heading_of(each.sheet_name)).is_known or not name.roles & about
    ] or tables
    named = [each for each in tables if any(each.heading(side).names_a_side for side in (each.source, each.target))]
    layouts = {(each.source, each.target) for each in named} | {(each.target, each.source) for each in named}
    goes_on = [each for each in tables if each.header is None and (each.source, each.target) in layouts]
    return [each for each in tables if not named or any(each is kept for kept in named + goes_on)]


def _sheet_index(sheets: Sequence[Sheet], name: int | str) -> int:
    if isinstance(name, int):
        found = [name] * (name < len(sheets))
    else:
        found = [index for index, sheet in enumerate(sheets) if fold(sheet.name).strip() == fold(name).strip()]
        found += [index for index in range(len(sheets)) if str(index + 1) == name]
    if not found:
        raise UserError("it has no sheet “{name}”.", name=name)
    return found[0]
