"""TBX: version 2 and both styles of version 3 in, and TBX-Basic (version 2), which every tool reads, out."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from lxml import etree

from workbench.documents.xml import XML_LANG, Element, local_name, peek, writable
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip
from workbench.memory.terms.concepts import MAX_SYNONYMS, Concept, Synonym, read_concepts
from workbench.memory.terms.labels import status_of
from workbench.memory.terms.term import Status, Term
from workbench.progress import Progress
from workbench.text.languages import LanguagePair, primary_language

_LANGUAGES = ("{*}langSet", "{*}langSec")
_TERMS = ("{*}tig", "{*}ntig", "{*}termSec")
_NOTES = {"note", "definition", "explanation", "context", "subjectField", "usageNote"}
_STATUSES = {"administrativeStatus", "normativeAuthorization", "usageStatus", "status", "Status"}
_STRUCTURE = {"langSet", "langSec", "tig", "ntig", "termSec"}
_WRITTEN = {Status.PREFERRED: "preferredTerm-admn-sts", Status.FORBIDDEN: "deprecatedTerm-admn-sts"}
_SKELETON = (
    '<martif type="TBX-Basic"><martifHeader><fileDesc><sourceDesc><p>Arabic Workbench</p></sourceDesc></fileDesc>'
    '<encodingDesc><p type="XCSURI">TBXBasicXCSV02.xcs</p></encodingDesc></martifHeader><text><body/></text></martif>'
)


def read_tbx(data: bytes, languages: LanguagePair | None, progress: Progress) -> Iterator[Term | Skip]:
    if local_name(peek(BytesIO(data))) not in ("martif", "tbx"):
        raise UserError("this XML file is not a TBX or MultiTerm termbase.")
    return read_concepts(data, ("{*}termEntry", "{*}conceptEntry"), _concept, languages, progress)


def _concept(entry: Element) -> Concept:
    concept: Concept = {}
    shared = list(_facts(entry))
    for section in entry.iterchildren(*_LANGUAGES):
        language = primary_language(section.get(XML_LANG) or section.get("lang") or "") or ""
        inherited = shared + list(_facts(section))
        for group in section.iterchildren(*_TERMS):
            facts = inherited + list(_facts(group))
            if text := next((text for kind, text in facts if kind == "term"), ""):
                status = next((status_of(text) for kind, text in reversed(facts) if kind in _STATUSES), Status.ADMITTED)
                synonym = Synonym(text, status, [text for kind, text in facts if kind in _NOTES])
                concept.setdefault(language, []).append(synonym)
    return concept


def _facts(level: Element) -> Iterator[tuple[str, str]]:
    """The data categories of one level, whether a `type` names them (DCA) or their tag does (DCT)."""
    for child in level:
        name = local_name(child)
        if name.endswith("Grp"):
            yield from _facts(child)
        elif name and name not in _STRUCTURE and (text := "".join(child.itertext()).strip()):
            yield name if name in ("term", "note") else child.get("type", name), text


def write_tbx(terms: Iterable[Term]) -> bytes:
    """One entry for each source, with all its translations."""
    root = etree.fromstring(_SKELETON)
    body = root[1][0]
    sections: dict[tuple[object, ...], Element] = {}
    for term in terms:
        concept = term.languages, term.source, term.source_status
        if concept not in sections or len(sections[concept]) == MAX_SYNONYMS:
            entry = etree.SubElement(body, "termEntry")
            source = etree.SubElement(entry, "langSet", {XML_LANG: term.languages.source})
            _add_synonym(source, term.source, term.source_status, "")
            sections[concept] = etree.SubElement(entry, "langSet", {XML_LANG: term.languages.target})
            root.set(XML_LANG, term.languages.source)
        _add_synonym(sections[concept], term.target, term.status, term.note)
    for number, entry in enumerate(body, 1):
        entry.set("id", f"c{number}")
    doctype = '<!DOCTYPE martif SYSTEM "TBXBasiccoreStructV02.dtd">'
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True, doctype=doctype)


def _add_synonym(section: Element, text: str, status: Status, note: str) -> None:
    group = etree.SubElement(section, "tig")
    etree.SubElement(group, "term").text = writable(text)
    if status in _WRITTEN:
        etree.SubElement(group, "termNote", type="administrativeStatus").text = _WRITTEN[status]
    if note:
        etree.SubElement(group, "note").text = writable(note)
