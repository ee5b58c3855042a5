"""A CSV, TSV or XLSX table of sources and targets, such as machine output made elsewhere, to post-edit.

A passage's place names its row and columns, so a job's targets go back to the cells that it was made from.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from workbench.documents.columns.contents import cell_at
from workbench.documents.columns.report import Taken
from workbench.documents.columns.sheet import Sheet
from workbench.documents.columns.table import Choice, Columns, Purpose, Row, Table, letter_of
from workbench.documents.content import CONTAINER_SIGNATURES
from workbench.documents.document import Document, Passage, State, Translation
from workbench.documents.tables import read_delimited, read_tables, sheet_tables, sheets_of
from workbench.documents.targets import readable
from workbench.storage.files import sound_text
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

_PLACE = re.compile(r"(?s)(?:(?P<sheet>.+) r|R)ow (?P<row>\d+)(?:, (?P<source>[A-Z]+) to (?P<target>[A-Z]+))?")
_SAMPLE_ROWS = 200


@dataclass(frozen=True)
class Chosen:
    """The format, with these columns. `is_asked` says that the languages are the translator's, and not the usual."""

    choice: Choice = None
    is_asked: bool = False

    def tables(self, data: bytes, languages: LanguagePair) -> list[Table]:
        if not data.startswith(CONTAINER_SIGNATURES):
            sound_text(data)  # Garbled columns would be refused for another reason than the true one.
        is_asked = self.is_asked or languages != LanguagePair()
        return read_tables(data, languages if is_asked else None, Purpose.JOB, self.choice)

    def read(self, data: bytes, languages: LanguagePair) -> Document:
        tables = self.tables(data, languages)
        passages = tuple(_passage(table, row) for table in tables for row in table.rows() if row.source)
        return Document(
            passages, tables[0].source_language, tables[0].target_language, tables=tuple(map(Taken.of, tables))
        )

    def write(self, data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
        return write_back(data, dict(enumerate(self.read(data, languages).passages)), translations, languages)


read, write = Chosen().read, Chosen().write


def is_row(place: str) -> bool:
    return _PLACE.fullmatch(place) is not None


def columns_at(places: Sequence[str]) -> list[Columns]:
    """The columns that passages with these places were read from."""
    found = (place for place in map(_PLACE.fullmatch, places) if place and place["source"])
    named = dict.fromkeys((place["sheet"], place["source"], place["target"]) for place in found)
    return [Columns(_index(source), _index(target), sheet=sheet) for sheet, source, target in named]


def write_back(
    data: bytes, passages: Mapping[int, Passage], translations: Mapping[int, Translation], languages: LanguagePair
) -> bytes:
    """The file with each translation in its passage's target cell."""
    if not translations:
        return data
    sheets = sheets_of(data, Purpose.JOB)
    numbers = {sheet.name: number for number, sheet in enumerate(sheets)}
    places = {index: place for index, passage in passages.items() if (place := _PLACE.fullmatch(passage.place))}
    unnamed: dict[int, dict[int, Passage]] = {}
    for index, place in places.items():
        if not place["target"]:
            unnamed.setdefault(numbers[place["sheet"] or ""], {})[int(place["row"]) - 1] = passages[index]
    targets = {sheet: _target_column(sheets, sheet, rows, languages) for sheet, rows in unnamed.items()}
    changes = {}
    for index in places.keys() & translations.keys():
        place, target = places[index], translations[index].bilingual_target
        sheet, row = numbers[place["sheet"] or ""], int(place["row"]) - 1
        column = _index(place["target"]) if place["target"] else targets[sheet]
        if target.text != cell_at(sheets[sheet].rows[row], column):
            changes[sheet, row, column] = readable(target).text
    if data.startswith(CONTAINER_SIGNATURES):
        from workbench.documents.office.sheets import with_cells

        return with_cells(data, changes, languages.target)
    return read_delimited(data).with_cells({(row, column): text for (_, row, column), text in changes.items()})


def _passage(table: Table, row: Row) -> Passage:
    return Passage(
        TaggedText(row.source),
        TaggedText(row.target),
        State.MACHINE if row.target else State.NEW,
        notes=tuple(filter(None, map(row.cell, table.notes))),
        place=f"{table.place(row.index)}, {letter_of(table.source)} to {letter_of(table.target)}",
        whole=True,
    )


def _target_column(sheets: Sequence[Sheet], sheet: int, rows: Mapping[int, Passage], languages: LanguagePair) -> int:
    """A job of release 0.1 has only its rows. Its columns are those that hold its sources, and the targets it found."""
    sources: Counter[int] = Counter()
    targets: Counter[int] = Counter()
    for row, passage in list(rows.items())[:_SAMPLE_ROWS]:
        for column, cell in enumerate(map(str.strip, sheets[sheet].rows[row])):
            sources[column] += cell == passage.source.text
            targets[column] += bool(cell) and cell == passage.target.text
    source = max(sources, key=sources.__getitem__)
    del targets[source]
    if targets.total():
        return max(targets, key=targets.__getitem__)
    return sheet_tables(sheets, sheet, languages, Purpose.JOB, Columns(source))[0].target


def _index(letters: str) -> int:
    return (_index(letters[:-1]) + 1) * 26 + ord(letters[-1]) - ord("A") if letters else -1
