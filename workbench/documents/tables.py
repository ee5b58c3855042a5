"""Finding the source and target columns of a CSV, TSV or XLSX table: machine output, a memory or a glossary."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

import regex

from workbench.documents.content import CONTAINER_SIGNATURES
from workbench.documents.delimited import Delimited
from workbench.errors import UserError
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, LanguagePair, guess_language, known_language
from workbench.text.script import fold

_TITLE_ROWS = 30
_MOST_TITLES = 3
_SAMPLE_ROWS = 200
_LONGEST_HEADING = 60
_WORD = regex.compile(r"\p{L}+")
_ROLES = {fold(word): role for role, *words in resource_rows("table_headings.tsv") for word in words}


@dataclass(frozen=True, slots=True)
class Row:
    index: int
    """Counted from 0, with titles and empty rows."""
    source: str
    target: str
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return _cell(self.cells, column)


@dataclass(frozen=True)
class Table:
    cells: list[list[str]]
    header: int | None
    """The index of the row that names the columns."""
    source: int
    target: int
    source_language: str | None
    """As the header names it; Arabic, too, where the column's script shows it."""
    target_language: str | None
    sheet: int = 0
    sheet_name: str = ""
    is_machine: bool = False
    """The target's heading calls it machine output."""

    def rows(self) -> Iterator[Row]:
        """The rows under the header that have a source or a target, without spaces round either."""
        first = _titles_end(self.cells) if self.header is None else self.header + 1
        for index, cells in islice(enumerate(self.cells), first, None):
            source, target = _cell(cells, self.source), _cell(cells, self.target)
            if source or target:
                yield Row(index, source, target, cells)

    def column(self, *headings: str) -> int | None:
        """The first column that has one of these headings, in any letter case or spelling of hamza."""
        wanted = set(map(fold, headings))
        header = [] if self.header is None else self.cells[self.header]
        return next((column for column, heading in enumerate(header) if fold(heading).strip() in wanted), None)


@dataclass(frozen=True)
class _Heading:
    column: int
    role: str | None
    language: str | None


def read_tables(data: bytes, languages: LanguagePair) -> list[Table]:
    """The table of a CSV or TSV file, or those of a workbook: its sheets that have a header, or else its first."""
    if not data.startswith(CONTAINER_SIGNATURES):
        return [table_of(read_delimited(data).rows, languages)]
    from workbench.documents.office.sheets import read_sheets

    sheets = [(index, sheet) for index, sheet in enumerate(read_sheets(data)) if not sheet.hidden]
    headed = (_headed(sheet.rows, languages, index, sheet.name) for index, sheet in sheets)
    return list(filter(None, headed)) or [table_of(sheets[0][1].rows if sheets else [], languages)]


def read_delimited(data: bytes) -> Delimited:
    return Delimited(data, is_header=lambda cells: _header(cells) is not None)


def has_headed_sheet(data: bytes) -> bool:
    """Whether a visible sheet of a workbook has a header that names a source and a target."""
    from workbench.documents.office.sheets import read_sheets

    sheets = (sheet for sheet in read_sheets(data, _TITLE_ROWS) if not sheet.hidden)
    return any(_header(row) for sheet in sheets for row in sheet.rows if row)


def table_of(cells: list[list[str]], languages: LanguagePair) -> Table:
    """Columns that a header names by language follow `languages`. Without a header, the source comes first."""
    if table := _headed(cells, languages):
        return table
    first = _titles_end(cells)
    sample = [row for row in cells[first : first + _SAMPLE_ROWS] if any(row)]
    width = max(map(len, sample), default=0)
    worded = [column for column in range(width) if _has_words(sample, column)]
    source = worded[0] if worded else 0
    empty = (column for column in count(source + 1) if not any(_cell(row, column) for row in cells))
    target = worded[1] if len(worded) > 1 else next(empty)
    scripts = _script(sample, source), _script(sample, target)
    if len(worded) > 2 and scripts[0] == scripts[1]:
        raise UserError("it is not clear which columns to use. Add a first row that names them: source and target.")
    # A list of sources may have a heading over them alone.
    is_headed = sample and _heading(source, _cell(sample[0], source)) and not _cell(sample[0], target)
    return Table(cells, cells.index(sample[0]) if is_headed else None, source, target, *scripts)


def _titles_end(cells: list[list[str]]) -> int:
    """Where a table without a header starts. A title looks much like an untranslated row, which must not be lost."""
    top = cells[:_TITLE_ROWS]
    full = next((index for index, row in enumerate(top) if sum(map(bool, row)) > 1), None)
    if full is None:
        end = next((index for index, row in enumerate(top) if len(row) > 1), 0)
    else:
        numbered = [column for column, cell in enumerate(top[full]) if cell.strip().isdecimal()]
        # A title has no separator, stands above an empty row, or is in a column of numbers.
        titles = [
            index + 1
            for index, row in enumerate(top[:full])
            if len(row) == 1
            or (any(row) and not any(top[index + 1]))
            or any(_WORD.search(_cell(row, column)) for column in numbered)
        ]
        end = max(titles, default=0)
    return end if sum(map(any, top[:end])) <= _MOST_TITLES else 0


def _headed(cells: list[list[str]], languages: LanguagePair, sheet: int = 0, name: str = "") -> Table | None:
    filled = ((index, row) for index, row in enumerate(cells) if any(row))
    for index, row in islice(filled, _TITLE_ROWS):
        if headings := _header(row):
            sample = cells[index + 1 : index + 1 + _SAMPLE_ROWS]
            source, target = _choose(headings, languages, sample)
            named = (heading.language or _script(sample, heading.column) for heading in (source, target))
            is_machine = target.role == "machine"
            return Table(cells, index, source.column, target.column, next(named), next(named), sheet, name, is_machine)
    return None


def _header(cells: list[str]) -> list[_Heading] | None:
    headings = [heading for column, cell in enumerate(cells) if (heading := _heading(column, cell))]
    # A glossary's row for the word "English" or "source" names one thing twice.
    sides = {(heading.role in ("target", "machine"), heading.language) for heading in headings}
    return headings if len(sides) > 1 else None


def _heading(column: int, cell: str) -> _Heading | None:
    if not 0 < len(cell) <= _LONGEST_HEADING:
        return None
    words = _WORD.findall(cell)
    roles = [_ROLES[fold(word)] for word in words if fold(word) in _ROLES]
    role = next((role for role in ("machine", "target", "source") if role in roles), None)
    rest = [word for word in words if fold(word) not in _ROLES]
    language = known_language(cell) or known_language("-".join(rest))
    return _Heading(column, role, language) if language or (role and not rest) else None


def _choose(headings: list[_Heading], languages: LanguagePair, sample: list[list[str]]) -> tuple[_Heading, _Heading]:
    def as_source(heading: _Heading) -> tuple[bool, ...]:
        filled = any(_cell(row, heading.column) for row in sample)
        language = heading.language
        return (
            heading.role == "source",
            not heading.role,
            filled,
            language == languages.source,
            language != languages.target,
        )

    source = max(headings, key=as_source)

    def as_target(heading: _Heading) -> tuple[bool, ...]:
        filled = any(_cell(row, heading.column) for row in sample)
        other_language = heading.language is None or heading.language != source.language
        wanted = heading.language in (None, languages.target)
        return heading.role != "source", other_language, wanted, bool(heading.role), filled, heading.role == "target"

    return source, max((heading for heading in headings if heading is not source), key=as_target)


def _has_words(sample: list[list[str]], column: int) -> bool:
    filled = [cell for row in sample if (cell := _cell(row, column))]
    return 2 * sum(_WORD.search(cell) is not None for cell in filled) > len(filled)


def _script(sample: list[list[str]], column: int) -> str | None:
    return ARABIC if guess_language(" ".join(_cell(row, column) for row in sample)) == ARABIC else None


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column].strip() if column is not None and column < len(cells) else ""
