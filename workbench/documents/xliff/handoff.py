"""A job of any format as plain XLIFF 1.2, a unit for each segment, for a colleague's tool."""

from collections.abc import Iterable, Mapping
from hashlib import blake2b

from lxml import etree

from workbench.documents import xml
from workbench.documents.document import Passage, State
from workbench.documents.xliff.string_context import add_string_context
from workbench.documents.xliff.version1 import WRITTEN_ORIGINS, written_state
from workbench.text.languages import LanguagePair
from workbench.text.tagged import CodeKind, TaggedText

_NAMESPACE = "urn:oasis:names:tc:xliff:document:1.2"
_X = f"{{{_NAMESPACE}}}"


def write_handoff(files: Mapping[str, Iterable[Passage]], languages: LanguagePair, *, job: str) -> bytes:
    """`files` are by name. `job` is any text that tells this job from every other."""
    root, number = etree.Element(_X + "xliff", version="1.2", nsmap={None: _NAMESPACE}), 0
    for name, passages in files.items():
        facts = {"original": xml.writable(name), "source-language": languages.source}
        facts |= {"target-language": languages.target, "datatype": "plaintext", "build-num": reference(job)}
        body = etree.SubElement(etree.SubElement(root, _X + "file", facts), _X + "body")
        body.text = "\n"
        for passage in passages:
            _add_unit(body, number := number + 1, passage)
    return xml.serialise(root)


def reference(job: str) -> str:
    return f"job-{blake2b(job.encode(), digest_size=8).hexdigest()}"


def is_handoff_of(job: str, data: bytes) -> bool:
    return any(reference(job).encode(encoding) in data[:20_000] for encoding in ("utf-8", "utf-16-le"))


def _add_unit(body: xml.Element, number: int, passage: Passage) -> None:
    unit = etree.SubElement(body, _X + "trans-unit", {"id": str(number), xml.XML_SPACE: "preserve"})
    unit.tail = "\n"
    if passage.place:
        unit.set("resname", xml.writable(passage.place))
    if passage.locked:
        unit.set("translate", "no")
    _fill(etree.SubElement(unit, _X + "source"), passage.source, passage.source)
    if passage.state is not State.NEW:
        target = etree.SubElement(unit, _X + "target", state=written_state(passage.state))
        if qualifier := WRITTEN_ORIGINS.get(passage.state):
            target.set("state-qualifier", qualifier)
        _fill(target, passage.target, passage.source)
    add_string_context(unit, passage)
    for note in passage.notes:
        etree.SubElement(unit, _X + "note").text = xml.writable(note)


def _fill(holder: xml.Element, text: TaggedText, source: TaggedText) -> None:
    """Half a pair, whose other half is in another segment, is an isolated tag."""
    keys = {code.key for _, code in source.codes}
    for part in text.parts():
        if isinstance(part, str):
            if len(holder):
                holder[-1].tail = xml.writable(part)
            else:
                holder.text = xml.writable(part)
            continue
        opens, attributes = part.kind is CodeKind.OPEN, {"id": str(part.number)}
        if part.kind is CodeKind.STANDALONE:
            name = "ph"
        elif {(CodeKind.OPEN, part.number), (CodeKind.CLOSE, part.number)} <= keys:
            name = "bpt" if opens else "ept"
        else:
            name, attributes["pos"] = "it", "open" if opens else "close"
        etree.SubElement(holder, _X + name, attributes).text = xml.writable(part.data) or str(part)
