"""MultiTerm's XML export. Each termbase names its own fields, so a status is told by its field's name and its value."""

import re
from collections.abc import Iterator
from io import BytesIO

from workbench.documents.columns.verdicts import verdict_of
from workbench.documents.xml import Element, local_name, peek
from workbench.memory.exchange.reading import Skip
from workbench.memory.terms.concepts import Concept, Synonym, read_concepts
from workbench.memory.terms.labels import status_for
from workbench.memory.terms.term import Status, Term
from workbench.progress import Progress
from workbench.text.languages import LanguagePair, primary_language

_STATUS = re.compile(r"(?i)status|^usage$|accept|approv|authori[sz]|rating")
_NOT_FOR_READING = re.compile(r"(?i)graphic|picture|image|multimedia|\bid\b")


def is_multiterm(data: bytes) -> bool:
    return local_name(peek(BytesIO(data))) == "mtf"


def read_multiterm(data: bytes, languages: LanguagePair | None, progress: Progress) -> Iterator[Term | Skip]:
    return read_concepts(data, ("{*}conceptGrp",), _concept, languages, progress)


def _concept(entry: Element) -> Concept:
    concept: Concept = {}
    for section in entry.iterchildren("{*}languageGrp"):
        names = (each.get(name, "") for each in section.iterchildren("{*}language") for name in ("lang", "type"))
        language = next(filter(None, map(primary_language, names)), "")
        for group in section.iterchildren("{*}termGrp"):
            if text := "".join(_text(term) for term in group.iterchildren("{*}term")):
                concept.setdefault(language, []).append(_synonym(text, entry, section, group))
    return concept


def _synonym(text: str, *levels: Element) -> Synonym:
    """The narrowest level's status counts. An approved entry may list a deprecated term."""
    status, notes = Status.ADMITTED, []
    for level in levels:
        stated = []
        for field in level.iterfind("{*}descripGrp/{*}descrip"):
            name, value = field.get("type", ""), _text(field)
            if _STATUS.search(name) and (verdict := verdict_of(value)):
                stated.append(status_for(verdict))
            elif value and not _NOT_FOR_READING.search(name):
                notes.append(f"{name}: {value}" if name else value)
        if stated:
            status = Status.FORBIDDEN if Status.FORBIDDEN in stated else stated[0]
    return Synonym(text, status, notes)


def _text(element: Element) -> str:
    return "".join(map(str, element.itertext())).strip()
