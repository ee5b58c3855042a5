"""A CSV, TSV or XLSX table of sources and targets, such as machine output made elsewhere, to post-edit."""

from collections.abc import Iterator, Mapping

from workbench.documents.content import CONTAINER_SIGNATURES
from workbench.documents.document import Document, Passage, State, Translation
from workbench.documents.tables import Row, Table, read_delimited, read_tables, table_of
from workbench.documents.targets import readable
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

_NOTE_HEADINGS = ("note", "notes", "comment", "comments", "context", "description", "ملاحظات", "ملاحظة")


def read(data: bytes, languages: LanguagePair) -> Document:
    tables = read_tables(data, languages)
    passages = []
    for table in tables:
        notes = table.column(*_NOTE_HEADINGS)
        passages += [_passage(table, row, row.cell(notes)) for row in _rows(table)]
    return Document(tuple(passages), tables[0].source_language, tables[0].target_language)


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    if not translations:
        return data
    if data.startswith(CONTAINER_SIGNATURES):
        from workbench.documents.office.sheets import with_cells

        return with_cells(data, _changes(read_tables(data, languages), translations), languages.target)
    delimited = read_delimited(data)
    changes = _changes([table_of(delimited.rows, languages)], translations)
    return delimited.with_cells({(row, column): text for (_, row, column), text in changes.items()})


def _rows(table: Table) -> Iterator[Row]:
    return (row for row in table.rows() if row.source)


def _passage(table: Table, row: Row, note: str) -> Passage:
    return Passage(
        TaggedText(row.source),
        TaggedText(row.target),
        State.MACHINE if row.target else State.NEW,
        notes=(note,) if note else (),
        place=f"{table.sheet_name} row {row.index + 1}" if table.sheet_name else f"Row {row.index + 1}",
        whole=True,
    )


def _changes(tables: list[Table], translations: Mapping[int, Translation]) -> dict[tuple[int, int, int], str]:
    rows = enumerate((table, row) for table in tables for row in _rows(table))
    return {
        (table.sheet, row.index, table.target): readable(translations[index].bilingual_target).text
        for index, (table, row) in rows
        if index in translations and translations[index].bilingual_target.text != row.target
    }
