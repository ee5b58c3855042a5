"""The finished translations in XLIFF files, their packages, PO catalogues and tables."""

import re
from collections.abc import Iterator

from workbench.documents import plain_text
from workbench.documents.columns.report import Taken
from workbench.documents.columns.table import Choice, Purpose, Table
from workbench.documents.columns.verdicts import Verdict
from workbench.documents.content import CONTAINER_SIGNATURES, Kind, kind_of
from workbench.documents.document import Document, State
from workbench.documents.formats import format_for, may_be_table
from workbench.documents.tables import read_tables
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip, UnitOrSkip, UnitStream, counted, is_wanted
from workbench.memory.exchange.table_entries import pair_of, table_entries
from workbench.memory.units import Unit
from workbench.storage.files import refuse_garbled
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.tagged import TaggedText

# Tools fill an untranslated row with its source. A code or an abbreviation is rightly the same on both sides.
_WORDS = re.compile(r"(?<!\S)[A-Z]?[a-z]{2,}\b")
_UNCONFIRMED = Verdict.FORBIDDEN, Verdict.PENDING


def is_table(data: bytes, name: str) -> bool:
    """Tools save memories as .txt, and any workbook or Word document may hold one."""
    is_word = data.startswith(CONTAINER_SIGNATURES) and kind_of(data, "", named=None) is Kind.DOCX
    return (
        is_word
        or may_be_table(name, data)
        or ((b"\t" in data or not data.isascii()) and format_for(name, data) is plain_text)
    )


def read_bilingual(
    data: bytes, name: str, languages: LanguagePair | None, choice: Choice, taken: list[Taken]
) -> UnitStream:
    if is_table(data, name):
        tables = read_tables(data, languages, Purpose.MEMORY, choice)
        taken += map(Taken.of, tables)
        entries = [entry for table in tables for entry in _rows(table, name, languages)]
    else:
        reader = format_for(name, data)
        document = reader.read(data, languages or LanguagePair())
        # A catalogue's plural forms depend on the languages.
        if not languages and document.target_language not in (None, ARABIC):
            document = reader.read(data, pair_of(document.source_language, document.target_language, None))
        refuse_garbled(data, document.texts())
        entries = list(_passages(document, name, languages))
    if all(entry is Skip.EMPTY for entry in entries):
        raise UserError("it holds no translations. A memory imports TMX, SDLTM, XLIFF, PO and tables of two languages.")
    return counted(entries, len(entries))


def _rows(table: Table, name: str, asked: LanguagePair | None) -> Iterator[UnitOrSkip]:
    for entry in table_entries(table, asked):
        if isinstance(entry, Skip):
            yield entry
        elif (
            entry.row.source == entry.row.target
            and ARABIC in vars(entry.languages).values()
            and _WORDS.search(entry.row.source)
        ):
            yield Skip.EMPTY
        elif (verdict := table.verdict(entry.row)) is Verdict.MACHINE or (
            entry.row.taken in table.machine_columns and verdict is not Verdict.APPROVED
        ):
            yield Skip.MACHINE
        elif verdict in _UNCONFIRMED:
            yield Skip.UNCONFIRMED
        else:
            yield Unit(TaggedText(entry.row.source), TaggedText(entry.row.target), entry.languages, origin=name)


def _passages(document: Document, name: str, asked: LanguagePair | None) -> Iterator[UnitOrSkip]:
    languages = pair_of(document.source_language, document.target_language, asked)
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
