"""The finished translations in XLIFF files, their packages, PO catalogues and tables."""

from collections.abc import Iterator
from pathlib import PurePath

from workbench.documents import bilingual_table, plain_text
from workbench.documents.document import Document, State
from workbench.documents.formats import format_for
from workbench.documents.tables import Table, read_tables
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip, UnitOrSkip, UnitStream, counted, is_wanted
from workbench.memory.units import Unit
from workbench.text.languages import LanguagePair, language_pair
from workbench.text.tagged import TaggedText


def read_bilingual(data: bytes, name: str, languages: LanguagePair | None) -> UnitStream:
    reader, expected = format_for(name, data), languages or LanguagePair()
    # Tools save tab-separated memories as .txt, and a workbook need not have a header.
    is_table = reader is bilingual_table or PurePath(name).suffix.lower() in (".xlsx", ".xlsm")
    if is_table or (reader is plain_text and b"\t" in data):
        entries = [entry for table in read_tables(data, expected) for entry in _rows(table, name, languages)]
    else:
        entries = list(_passages(reader.read(data, expected), name, languages))
    if all(entry is Skip.EMPTY for entry in entries):
        raise UserError("it holds no translations. A memory imports TMX, SDLTM, XLIFF, PO and tables of two languages.")
    return counted(entries, len(entries))


def _pair(source: str | None, target: str | None, asked: LanguagePair | None) -> LanguagePair:
    """The languages that a file names, with what it leaves open taken from those asked for."""
    for pair in (asked, asked.reversed()) if asked else ():
        if source in (None, pair.source) and target in (None, pair.target):
            return pair
    return language_pair(source, target)


def _rows(table: Table, name: str, asked: LanguagePair | None) -> Iterator[UnitOrSkip]:
    languages = _pair(table.source_language, table.target_language, asked)
    for row in table.rows():
        if not row.source or not row.target:
            yield Skip.EMPTY
        elif not is_wanted(languages, asked):
            yield Skip.OTHER_LANGUAGES
        elif table.is_machine:
            yield Skip.MACHINE
        else:
            yield Unit(TaggedText(row.source), TaggedText(row.target), languages, origin=name)


def _passages(document: Document, name: str, asked: LanguagePair | None) -> Iterator[UnitOrSkip]:
    languages = _pair(document.source_language, document.target_language, asked)
    context = ""
    for passage in document.passages:
        if not passage.target.text.strip():
            yield Skip.EMPTY
        elif not is_wanted(languages, asked):
            yield Skip.OTHER_LANGUAGES
        elif not (passage.state.is_confirmed or passage.unmarked):
            yield Skip.MACHINE if passage.state is State.MACHINE else Skip.UNCONFIRMED
        else:
            yield Unit(passage.source, passage.target, languages, passage.variant or context, origin=name)
        context = passage.source.text
