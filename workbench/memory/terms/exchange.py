"""Which reader or writer a file of terms goes to."""

import re
from pathlib import Path

from workbench.documents.new_csv import new_csv
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip
from workbench.memory.terms.glossary import glossary_rows, read_glossary
from workbench.memory.terms.store import MAX_TERM, tidy
from workbench.memory.terms.tbx import read_tbx, write_tbx
from workbench.memory.terms.term import Term
from workbench.progress import Progress
from workbench.storage.files import naming, read_file, write_file
from workbench.text.languages import LanguagePair

# After any byte order mark, and with the zero bytes of UTF-16 taken out.
_XML = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s]*<(?:\?xml|!|martif|tbx)")


def read_terms(path: Path, languages: LanguagePair | None, progress: Progress) -> list[Term | Skip]:
    data = read_file(path)
    with naming(path):
        is_xml = _XML.match(data[:400].replace(b"\0", b"")) or path.suffix.lower() == ".tbx"
        entries = list(map(_checked, read_tbx(data, languages, progress) if is_xml else read_glossary(data, languages)))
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


def _checked(entry: Term | Skip) -> Term | Skip:
    if isinstance(entry, Skip):
        return entry
    lengths = len(tidy(entry.source)), len(tidy(entry.target))
    return Skip.EMPTY if not min(lengths) else Skip.TOO_LONG if max(lengths) > MAX_TERM else entry
