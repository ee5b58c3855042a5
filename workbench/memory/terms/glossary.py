"""Glossaries as tables: CSV, TSV and XLSX in, and CSV out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from workbench.documents.columns.contents import Script, is_sentence, script_of, written_in
from workbench.documents.columns.headings import Role, heading_of
from workbench.documents.columns.table import Row, Table
from workbench.documents.columns.verdicts import Verdict, is_blank, verdict_of
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip
from workbench.memory.exchange.table_entries import TableEntry, table_entries
from workbench.memory.terms.concepts import MAX_SYNONYMS
from workbench.memory.terms.labels import status_for
from workbench.memory.terms.synonyms import synonyms_in
from workbench.memory.terms.term import Status, Term
from workbench.text.languages import ARABIC, LanguagePair

_NUMBER = re.compile(r"^\(?(\d+)(?:\s*[-)]\s*|\.\s+)(?=\D)|^[-*\N{BULLET}\N{MIDDLE DOT}]\s+")
_OWN_HEADINGS = "status", "note", "source status"
OWN_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?[a-z]+,[a-z]+," + ",".join(_OWN_HEADINGS).encode())
"""That of a glossary which the workbench exported."""
_SOURCE, _TARGET = 0, 1


def glossary_terms(table: Table, asked: LanguagePair | None, *, is_own: bool = False) -> Iterator[Term | Skip]:
    """In one of the workbench's own, each row is an entry and each cell one term, whatever they look like."""
    if table.source_language and table.source_language == table.target_language:
        raise UserError("both columns are in one language. Add a first row that names them, such as en and ar.")
    entries = list(table_entries(table, asked, continued=not is_own, exact=is_own))
    taken = [entry for entry in entries if isinstance(entry, TableEntry)]
    glossary, definitions = _Glossary(table, taken, is_own), _definitions([entry.row for entry in taken])
    defining = {row.index for row in definitions.values()}
    for entry in entries:
        if isinstance(entry, Skip):
            yield entry
        elif entry.row.taken != table.target and table.is_machine(entry.row):
            yield Skip.MACHINE
        elif entry.row.index not in defining:
            yield from glossary.terms(entry.row, entry.languages, definitions.get(entry.row.index))


def _definitions(rows: Sequence[Row]) -> dict[int, Row]:
    """Some glossaries define each term on the row under it. These are such rows, by their terms' indexes."""
    is_defined = len(rows) > 3 and all(is_sentence(row.source) == at % 2 for at, row in enumerate(rows))
    return {term.index: under for term, under in zip(rows[::2], rows[1::2], strict=False)} if is_defined else {}


class _Glossary:
    def __init__(self, table: Table, entries: Sequence[TableEntry], is_own: bool) -> None:
        self._table, self._is_own = table, is_own
        numbers = [found[1] or entry.row.index for entry in entries if (found := _NUMBER.match(entry.row.source))]
        self._is_numbered = len(set(numbers)) > max(1, 0.8 * len(entries))
        self._statuses: tuple[list[int], list[int]] = [], []
        for column in table.statuses if entries else ():
            for side in self._sides_of(column, entries):
                self._statuses[side].append(column)
        taken = {table.source, table.target, *table.statuses, *table.notes, *table.earlier}
        self._lists = dict.fromkeys(table.synonyms, Status.ADMITTED)
        for column, heading in enumerate(table.headings):
            if column not in taken and Role.FORBIDDEN in heading.roles:
                self._lists[column] = Status.FORBIDDEN
            elif column in table.synonyms and Role.PREFERRED in heading.roles:
                self._lists[column] = Status.PREFERRED
        self._list_statuses = {
            at: [each for each in table.statuses if _own_terms(table, each) == at] for at in self._lists
        }
        is_preferred = Role.PREFERRED in table.heading(table.target).roles
        self._unsaid = Status.PREFERRED if is_preferred else Status.ADMITTED
        if Role.FORBIDDEN in heading_of(table.sheet_name).roles | table.heading(table.target).roles:
            self._unsaid = Status.FORBIDDEN

    def terms(self, row: Row, languages: LanguagePair, definition: Row | None) -> Iterator[Term | Skip]:
        verdicts = [self._table.verdict(row, columns) for columns in self._statuses]
        statuses = status_for(verdicts[_SOURCE]), status_for(verdicts[_TARGET]) if verdicts[_TARGET] else self._unsaid
        sources, targets = sides = [
            [(text, status) for text in self._texts(cell, other)]
            for cell, other, status in zip((row.source, row.target), (row.target, row.source), statuses, strict=True)
        ]
        for column, listed in self._lists.items():
            cell, verdict = row.cell(column), self._table.verdict(row, self._list_statuses[column])
            status = status_for(verdict) if verdict else listed
            if not is_blank(cell) and verdict_of(cell) not in (Verdict.YES, Verdict.NO):
                for text in synonyms_in(cell):
                    sides[self._side_of(text, column, languages)].append((text, status))
        if self._table.earlier:
            targets += [(text, Status.FORBIDDEN) for text in synonyms_in(self._table.rejected(row))]
        if max(len(sources), len(targets)) > MAX_SYNONYMS:
            raise UserError("line {line} has over {limit} synonyms.", line=row.index + 1, limit=MAX_SYNONYMS)
        # An alphabetical list has a row for each letter.
        if not sources or not targets or (len(row.source) == len(row.target) == 1 and row.source.isupper()):
            yield Skip.EMPTY
            return
        note = f"{definition.source}\n{definition.target}" if definition else self._table.note(row)
        for (source, source_status), (target, status) in product(sources, targets):
            yield Term(source, target, languages, status, note, source_status)

    def _texts(self, cell: str, translation: str) -> list[str]:
        return (
            [cell] if self._is_own else synonyms_in(_NUMBER.sub("", cell) if self._is_numbered else cell, translation)
        )

    def _side_of(self, text: str, column: int, languages: LanguagePair) -> int:
        """Whether a term in a list of synonyms or forbidden terms is a source or a target."""
        script: Script | None = script_of(text)
        if written_in(languages.source) is written_in(languages.target):
            return int(self._table.heading(column).language != languages.source)
        return int(script is not written_in(languages.source))

    def _sides_of(self, column: int, entries: Sequence[TableEntry]) -> tuple[int, ...]:
        """The sides that a column of statuses speaks of, whichever way the pair is asked for."""
        table, languages = self._table, entries[0].languages
        heading, places = table.heading(column), (table.source, table.target)
        first, second = sorted((_SOURCE, _TARGET), key=places.__getitem__)
        if heading.language:
            return tuple(side for side, tag in enumerate(vars(languages).values()) if tag == heading.language)
        others = [table.heading(other) for other in table.statuses if other != column]
        if (own := _own_terms(table, column)) is not None:
            return tuple(side for side, at in enumerate(places) if at == own)
        if Role.SOURCE in heading.roles:
            return (first,)
        if Role.TARGET in heading.roles or any(Role.SOURCE in other.roles for other in others):
            return (second,)
        # A term that is listed twice has a good translation and a bad one.
        rows = [entry.row for entry in entries]
        rivals = [_rivals(rows, column, side) for side in (_SOURCE, _TARGET)]
        if rivals[_SOURCE] != rivals[_TARGET]:
            return (rivals.index(max(rivals)),)
        arabic = _SOURCE if languages.source == ARABIC else _TARGET
        return (second,) if arabic == second else (_SOURCE, _TARGET)


def _own_terms(table: Table, column: int) -> int | None:
    """memoQ and Phrase repeat their fields after each column of terms. This is the one that a field follows."""
    if sum(each.text == table.heading(column).text for each in table.headings) < 2:
        return None
    return max((at for at, each in enumerate(table.headings[:column]) if each.names_a_side), default=None)


def _rivals(rows: Sequence[Row], column: int, side: int) -> int:
    """How many terms of the other side have translations on this side with different statuses."""
    if len({(row.target, row.source)[side] for row in rows}) == len(rows):
        return 0
    statuses = defaultdict(set)
    for row in rows:
        statuses[(row.target, row.source)[side]].add(row.cell(column))
    return sum(len(said) > 1 for said in statuses.values())


def glossary_rows(terms: Sequence[Term]) -> list[Sequence[str]]:
    languages = terms[0].languages
    if any(term.languages != languages for term in terms):
        raise UserError("This termbase has several pairs of languages, which one table cannot hold. Export it as TBX.")
    header = languages.source, languages.target, *_OWN_HEADINGS
    return [header, *((term.source, term.target, term.status, term.note, term.source_status) for term in terms)]
