"""Which reader or writer a file of terms goes to."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from workbench.documents.columns.report import Taken
from workbench.documents.columns.table import Choice, Columns, Purpose
from workbench.documents.new_csv import new_csv
from workbench.documents.tables import read_tables
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip
from workbench.memory.terms.concepts import MAX_SYNONYMS
from workbench.memory.terms.glossary import OWN_HEADER, glossary_rows, glossary_terms
from workbench.memory.terms.multiterm import is_multiterm, read_multiterm
from workbench.memory.terms.store import MAX_TERM, tidy
from workbench.memory.terms.tbx import read_tbx, write_tbx
from workbench.memory.terms.term import Term
from workbench.progress import Progress
from workbench.storage.files import naming, read_file, write_file
from workbench.text.languages import LanguagePair

MAX_TERMS, MAX_MILLION_CHARACTERS = 1_000_000, 200
"""The limits of one file. Synonyms multiply, so a small file can hold more."""

# After any byte order mark, and with the zero bytes of UTF-16 taken out.
_XML = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s]*<(?:\?xml|!|martif|tbx|mtf)")


def is_glossary(data: bytes, path: Path) -> bool:
    """Whether a file of terms is a table, and not TBX or MultiTerm XML."""
    return not _XML.match(data[:400].replace(b"\0", b"")) and path.suffix.lower() != ".tbx"


def read_terms(
    path: Path,
    languages: LanguagePair | None,
    progress: Progress,
    choice: Choice = None,
    taken: list[Taken] | None = None,
) -> list[Term | Skip]:
    """A table is read by the columns of `choice`, and those that were read are added to `taken`."""
    data = read_file(path)
    with naming(path):
        if is_glossary(data, path):
            is_own = OWN_HEADER.match(data) is not None
            tables = read_tables(data, languages, Purpose.TERMS, choice or ([Columns(0, 1)] if is_own else None))
            if taken is not None:
                taken += map(Taken.of, tables)
            entries = list(
                _checked(term for table in tables for term in glossary_terms(table, languages, is_own=is_own))
            )
        else:
            reader = read_multiterm if is_multiterm(data) else read_tbx
            entries = list(_checked(reader(data, languages, progress)))
        if not any(isinstance(entry, Term) for entry in entries):
            if languages:
                raise UserError("it has no terms in both {source} and {target}.", **vars(languages))
            raise UserError("it has no terms with a translation.")
    return entries


def write_terms(path: Path, terms: list[Term]) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".tbx", ".csv"):
        raise UserError("{path}: terms are exported to a file whose name ends in .tbx or .csv.", path=path)
    write_file(path, write_tbx(terms) if suffix == ".tbx" else new_csv(glossary_rows(terms)))


def _checked(entries: Iterable[Term | Skip]) -> Iterator[Term | Skip]:
    characters = 0
    for count, entry in enumerate(entries, 1):
        if isinstance(entry, Skip):
            yield entry
            continue
        characters += len(entry.source) + len(entry.target) + len(entry.note)
        if count > MAX_TERMS or characters > MAX_MILLION_CHARACTERS * 10**6:
            raise UserError(
                "it has over {terms:,} pairs of terms or {millions} million characters. Import it in parts.",
                terms=MAX_TERMS,
                millions=MAX_MILLION_CHARACTERS,
            )
        lengths = _length(entry.source), _length(entry.target)
        yield Skip.EMPTY if not min(lengths) else Skip.TOO_LONG if max(lengths) > MAX_TERM else entry


@lru_cache(2 * MAX_SYNONYMS)
def _length(term: str) -> int:
    return len(tidy(term))
