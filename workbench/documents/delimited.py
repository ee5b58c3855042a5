"""CSV and TSV text as rows of cells, and written back with some cells changed."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Mapping
from io import StringIO
from itertools import islice
from typing import Literal

from workbench.documents.encoding import encode, lines_with_ends
from workbench.errors import UserError
from workbench.text.script import has_arabic

MAX_COLUMNS = 16_384
_SEPARATORS = "\t;,"
# Of lists that are typed by hand. They count only where they stand between Arabic and another script.
_TYPED_SEPARATORS = "|=:\N{EN DASH}\N{EM DASH}"
_SAMPLE_ROWS = 200
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\r\n]')
_WELL_QUOTED = r'(?:(?:"(?:[^"]++|"")*+"|[^"{0}\r\n]*+)(?:[{0}\r\n]|\Z))*+'
_FORMULA = re.compile(r"'*(?:[=@]|[+-](?![\d.,]*\Z))")


class Delimited:
    """The `rows` in the `text` of a file, empty ones included."""

    def __init__(self, data: bytes, text: str, is_header: Callable[[list[str]], bool]) -> None:
        self._data, self._text = data, text
        self.lines = lines_with_ends(self._text)
        hint = _EXCEL_HINT.match(self._text)
        self._separator = (
            hint[1] if hint else max(_SEPARATORS + _TYPED_SEPARATORS, key=lambda sign: self._fit(sign, is_header))
        )
        # Spreadsheets quote the cells of a TSV file. Scripts do not, and their quotation marks are text.
        is_csv = bool(hint) or self._separator in ";,"
        self._quoted = is_csv or re.fullmatch(_WELL_QUOTED.format(re.escape(self._separator)), self._text) is not None
        self._cells: list[list[str]] = []
        self._starts = [0]
        self._parse()
        self.rows = [list(map(_unguarded, row)) if "'" in "".join(row) else row for row in self._cells]
        if hint:
            self.rows[0] = []

    def with_cells(self, changes: Mapping[tuple[int, int], str]) -> bytes:
        """The file with the cells at these (row, column) replaced. Other rows stay as they were written."""
        changed: dict[int, list[str]] = {}
        for (row, column), text in changes.items():
            cells = changed.setdefault(row, list(self._cells[row]))
            cells += [""] * (column + 1 - len(cells))
            cells[column] = guarded(text)
        has_quotes = '"' in self._text
        needs_quotes = any(re.search(r'^"|[\t\r\n]', text) for text in changes.values())
        quoted = self._quoted and (self._separator != "\t" or has_quotes or needs_quotes)
        rows = []
        for row in range(len(self._cells)):
            written = "".join(self.lines[self._starts[row] : self._starts[row + 1]])
            ending = written[len(written.rstrip("\r\n")) :]
            rows.append(self._row(changed[row], quoted) + ending if row in changed else written)
        text = "".join(rows)
        # Excel reads a CSV file as UTF-8 only if it is signed.
        was_utf8 = not self._text.isascii() and self._text.encode() == self._data
        return encode(text, self._data, signed=self._separator != "\t" and not was_utf8 and not text.isascii())

    def _row(self, cells: list[str], quoted: bool) -> str:
        if not quoted:
            return self._separator.join(re.sub(rf"[{self._separator}\r\n]+", " ", cell) for cell in cells)
        output = StringIO()
        csv.writer(output, delimiter=self._separator).writerow(cells)
        return output.getvalue().removesuffix("\r\n")

    def _fit(self, separator: str, is_header: Callable[[list[str]], bool]) -> tuple[bool, float]:
        """Whether the separator yields a header, and how many rows it cuts into equally many cells."""
        try:
            rows = list(islice(csv.reader(self.lines, delimiter=separator), _SAMPLE_ROWS))
        except csv.Error:
            rows = [line.split(separator) for line in self.lines[:_SAMPLE_ROWS]]
        if separator in _TYPED_SEPARATORS:
            apart = sum(len({has_arabic(cell) for cell in row if cell.strip()}) > 1 for row in rows)
            share = apart / max(1, sum(map(any, rows)))
            is_headed = share > 0.6 and any(is_header(row[:MAX_COLUMNS]) for row in rows)
            return is_headed, 0.75 * share if share > 0.6 else -1
        widths = Counter(len(row) for row in rows if len(row) > 1)
        # Prose has commas and semicolons of its own, each with a space after it.
        in_prose = separator != "\t" and all(cell.startswith(" ") for row in rows for cell in row[1:])
        share = max(widths.values(), default=0) / max(1, sum(map(any, rows)))
        weight = 2 if separator == "\t" else 0.5 if in_prose else 1
        return any(is_header(row[:MAX_COLUMNS]) for row in rows), share * weight

    def _parse(self) -> None:
        quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if self._quoted else csv.QUOTE_NONE
        spaces = self._separator != "\t" and f'{self._separator} "' in self._text[:10_000]
        reader = csv.reader(
            self.lines, delimiter=self._separator, quoting=quoting, strict=True, skipinitialspace=spaces
        )
        try:
            for cells in reader:
                if len(cells) > MAX_COLUMNS:
                    raise UserError("line {line} has over {limit:,} columns.", line=reader.line_num, limit=MAX_COLUMNS)
                self._cells.append(cells)
                self._starts.append(reader.line_num)
        except csv.Error as error:
            raise UserError(
                "line {line} has a quotation mark out of place, or a cell of over {limit:,} characters. "
                "Mend it, or save the table as .xlsx.",
                line=self._starts[-1] + 1,
                limit=csv.field_size_limit(),
            ) from error


def guarded(cell: str) -> str:
    """The cell, with an apostrophe before it if a spreadsheet would run it as a formula. `Delimited` takes that off."""
    return "'" + cell if _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell
