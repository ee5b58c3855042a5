"""Glossaries as tables: CSV, TSV and XLSX in, and CSV out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from workbench.documents.tables import Row, Table, read_tables
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip
from workbench.memory.terms.labels import meaning_of, status_of
from workbench.memory.terms.tbx import MAX_SYNONYMS
from workbench.memory.terms.term import Status, Term
from workbench.text.languages import ARABIC, LanguagePair, language_pair
from workbench.text.script import has_arabic

_BETWEEN_SYNONYMS = re.compile(r"[|;\N{ARABIC SEMICOLON}]\s*(?=\S)")


def read_glossary(data: bytes, languages: LanguagePair | None) -> Iterator[Term | Skip]:
    for table in map(_headed, read_tables(data, languages or LanguagePair())):
        yield from _table_terms(table, _languages(table, languages))


def _headed(table: Table) -> Table:
    """A first row such as `Term, Translation` names no language or source, and is still a header."""
    first = next(table.rows(), None)
    if table.header is not None or not first or meaning_of(first.source) != "term":
        return table
    return replace(table, header=first.index) if has_arabic(first.source) == has_arabic(first.target) else table


def _table_terms(table: Table, languages: LanguagePair) -> Iterator[Term | Skip]:
    columns = _columns(table)
    # A status speaks of the column of terms beside it, whichever way the pair is asked for.
    status = next((column for column, meaning in columns if meaning == "status"), max(table.source, table.target))
    if abs(status - table.source) < abs(status - table.target):
        table, languages = replace(table, source=table.target, target=table.source), languages.reversed()
    for row in table.rows():
        yield from _terms(row, columns, languages)


def _languages(table: Table, given: LanguagePair | None) -> LanguagePair:
    source, target = table.source_language, table.target_language
    if source and source == target:
        raise UserError("both columns are in one language. Add a first row that names them, such as en and ar.")
    if given and (source == given.target or target == given.source):
        given = given.reversed()
    if given:
        return LanguagePair(source or given.source, target or given.target)
    return language_pair(source, target or (None if source else ARABIC))


def _columns(table: Table) -> list[tuple[int, str]]:
    """What the other columns hold. With no header, the one after the two terms is a note, as in OmegaT."""
    if table.header is None:
        return [(max(table.source, table.target) + 1, "note")]
    headings = enumerate(table.cells[table.header])
    return [(column, meaning_of(heading)) for column, heading in headings if column not in (table.source, table.target)]


def _terms(row: Row, columns: list[tuple[int, str]], languages: LanguagePair) -> Iterator[Term | Skip]:
    statuses = [Status.ADMITTED, Status.ADMITTED]
    marked: tuple[list[tuple[str, Status]], ...] = [], []
    notes = []
    for column, meaning in columns:
        cell = row.cell(column)
        if meaning == "note":
            notes.append(cell)
        elif meaning in ("status", "source status"):
            statuses[meaning == "status"] = status_of(cell)
        elif meaning in (Status.FORBIDDEN, Status.PREFERRED) and meaning_of(cell) != "no":
            # Such a column either ticks the row's own translation or lists other terms.
            if meaning_of(cell) in ("yes", meaning):
                statuses[1] = Status(meaning)
                continue
            for text in _synonyms(cell):
                is_source = ARABIC in vars(languages).values() and has_arabic(text) == (languages.source == ARABIC)
                marked[not is_source].append((text, Status(meaning)))
    sources, targets = (
        [(text, status) for text in _synonyms(cell)] + others
        for cell, status, others in zip((row.source, row.target), statuses, marked, strict=True)
    )
    if not sources or not targets:
        yield Skip.EMPTY
    if max(len(sources), len(targets)) > MAX_SYNONYMS:
        raise UserError("line {line} has over {limit} synonyms.", line=row.index + 1, limit=MAX_SYNONYMS)
    note = "\n".join(filter(None, notes))
    for (source, source_status), (target, status) in product(sources, targets):
        yield Term(source, target, languages, status, note, source_status)


def _synonyms(cell: str) -> list[str]:
    return [text for piece in _BETWEEN_SYNONYMS.split(cell, MAX_SYNONYMS) if (text := piece.strip())]


def glossary_rows(terms: Sequence[Term]) -> list[Sequence[str]]:
    languages = terms[0].languages
    if any(term.languages != languages for term in terms):
        raise UserError("This termbase has several pairs of languages, which one table cannot hold. Export it as TBX.")
    header = languages.source, languages.target, "status", "note", "source status"
    return [header, *((term.source, term.target, term.status, term.note, term.source_status) for term in terms)]
