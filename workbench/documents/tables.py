"""The tables in a CSV, TSV or XLSX file, or in plain rows: machine output, a memory or a glossary."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.documents.columns.choosing import choose
from workbench.documents.columns.contents import SAMPLE_ROWS, script_of
from workbench.documents.columns.header import names_sides
from workbench.documents.columns.headings import Role, heading_of
from workbench.documents.columns.joining import joined_sheets
from workbench.documents.columns.lists import is_list
from workbench.documents.columns.meaning import agreement
from workbench.documents.columns.reshaping import reshaped
from workbench.documents.columns.sheet import Sheet
from workbench.documents.columns.table import Choice, Columns, Purpose, Table
from workbench.documents.content import CONTAINER_SIGNATURES, Kind, kind_of
from workbench.documents.delimited import Delimited
from workbench.errors import UserError
from workbench.storage.files import ARABIC_ENCODINGS, decode, sound_text
from workbench.text.languages import LanguagePair
from workbench.text.script import fold

_COVER_ROWS = 5


def read_tables(data: bytes, languages: LanguagePair | None, purpose: Purpose, choice: Choice = None) -> list[Table]:
    """A file's tables, or the reason why the translator must choose their columns."""
    return certain(tables_in(sheets_of(data, purpose), languages, purpose, choice))


def is_bilingual_workbook(data: bytes) -> bool:
    """Whether a workbook is a table of sources and targets, and not a document with the word `Target` in it."""
    from workbench.documents.office.sheets import read_sheets

    return any(map(_is_work, tables_in(read_sheets(data, SAMPLE_ROWS) or [Sheet("", [])], None, Purpose.JOB)))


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
        text = read_delimited(data, purpose)
        is_prose = purpose is not Purpose.JOB and is_list(text.lines)
        return [Sheet("", [[line.strip()] for line in text.lines] if is_prose else text.rows)]
    if purpose is not Purpose.JOB and kind_of(data, "", named=None) is Kind.DOCX:
        from workbench.documents.office.word_tables import word_tables

        tables = word_tables(data)
        return [Sheet(str(number) * (len(tables) > 1), rows) for number, rows in enumerate(tables, 1)]
    from workbench.documents.office.sheets import read_sheets

    # A term in a cell that is merged down several rows has a translation on each.
    sheets = read_sheets(data, fill_merged=purpose is Purpose.TERMS, styled=purpose is not Purpose.JOB)
    return [*sheets, *(() if purpose is Purpose.JOB else joined_sheets(sheets))] or [Sheet("", [])]


def read_delimited(data: bytes, purpose: Purpose = Purpose.JOB) -> Delimited:
    """A job's file is checked when the job is made. A glossary is mostly English, and would pass for windows-1252."""
    text = decode(data) if purpose is Purpose.JOB else sound_text(data, ARABIC_ENCODINGS)
    return Delimited(data, text, is_header=names_sides)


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
        tables += _worth_reading(found, purpose) or [max(found, key=lambda table: len(table.cells))]
    return tables


def sheet_tables(
    sheets: Sequence[Sheet], index: int, languages: LanguagePair | None, purpose: Purpose, wish: Columns
) -> list[Table]:
    sheet = sheets[index]
    # A job writes its targets back into the rows as they are.
    rows = sheet.rows if purpose is Purpose.JOB else reshaped(sheet.rows, languages or LanguagePair())
    if rows is not sheet.rows:
        sheet = Sheet(sheet.name, [])
    tables = choose(rows, languages, purpose, wish, sheet.bold)
    return [replace(table, sheet=index, sheet_name=sheet.name, struck=sheet.struck) for table in tables]


def _worth_reading(found: list[Table], purpose: Purpose) -> list[Table]:
    """A cover, a legend or a list of changes may be in two languages too."""
    wanted = [each for each in found if not _is_set_aside(each.sheet_name, purpose)]
    # A website's page may be called About or History. It is then headed as the other pages are.
    headers = [each.headings for each in wanted if each.is_bilingual and each.header is not None]
    wanted = [each for each in found if any(each is own for own in wanted) or _is_a_page(each, headers)]
    tables = [each for each in wanted if each.is_bilingual] or [each for each in found if each.is_bilingual]
    named = [each for each in tables if any(each.heading(side).names_a_side for side in (each.source, each.target))]
    layouts = {(each.source, each.target) for each in named} | {(each.target, each.source) for each in named}

    def is_read(table: Table) -> bool:
        if not any(table is each for each in tables):
            # Its words are in doubt, but it is headed as the others are: it is asked about, and not left out.
            is_alike = table.header is not None and any(table.headings == each.headings for each in tables)
            return is_alike and bool(table.rivals) and any(table is each for each in wanted)
        if not named or any(table is each for each in named):
            return True
        if table.header is None:
            return (table.source, table.target) in layouts
        shown = agreement([(row.source, row.target) for row in table.rows()])
        return purpose is not Purpose.JOB and shown.is_shown and shown.rows > _COVER_ROWS

    return list(filter(is_read, found))


def _is_a_page(table: Table, headers: Sequence[object]) -> bool:
    return Role.COVER in heading_of(table.sheet_name).roles and table.header is not None and table.headings in headers


def _is_set_aside(name: str, purpose: Purpose) -> bool:
    """By its name, a sheet is about the workbook, or is an old copy. Rejected terms are of use, and sentences not."""
    heading = heading_of(name)
    is_old = heading.stage < 0 or (purpose is Purpose.MEMORY and Role.FORBIDDEN in heading.roles)
    is_plain = all(heading_of(word).is_known for word in heading.stem if len(word) > 1)
    is_copy = is_old and is_plain and not (purpose is Purpose.TERMS and Role.FORBIDDEN in heading.roles)
    return heading.is_known and (
        bool(heading.roles & {Role.COVER, Role.NOTE}) or (is_copy and purpose is not Purpose.JOB)
    )


def _sheet_index(sheets: Sequence[Sheet], name: int | str) -> int:
    if isinstance(name, int):
        found = [name] * (name < len(sheets))
    else:
        found = [index for index, sheet in enumerate(sheets) if fold(sheet.name).strip() == fold(name).strip()]
        found += [index for index in range(len(sheets)) if str(index + 1) == name]
    if not found:
        raise UserError("it has no sheet “{name}”.", name=name)
    return found[0]
