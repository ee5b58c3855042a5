"""Which reader or writer a file of terms goes to."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from workbench.documents.new_csv import new_csv
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip
from workbench.memory.terms.glossary import glossary_rows, read_glossary
from workbench.memory.terms.store import MAX_TERM, tidy
from workbench.memory.terms.tbx import MAX_SYNONYMS, read_tbx, write_tbx
from workbench.memory.terms.term import Term
from workbench.progress import Progress
from workbench.storage.files import naming, read_file, write_file
from workbench.text.languages import LanguagePair

MAX_TERMS, MAX_MILLION_CHARACTERS = 1_000_000, 200
"""The limits of one file. Synonyms multiply, so a small file can hold more."""

# After any byte order mark, and with the zero bytes of UTF-16 taken out.
_XML = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s]*<(?:\?xml|!|martif|tbx)")


def read_terms(path: Path, languages: LanguagePair | None, progress: Progress) -> list[Term | Skip]:
    data = read_file(path)
    with naming(path):
        is_xml = _XML.match(data[:400].replace(b"\0", b"")) or path.suffix.lower() == ".tbx"
        entries = list(_checked(read_tbx(data, languages, progress) if is_xml else read_glossary(data, languages)))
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
