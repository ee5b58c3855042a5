"""A software string's plural form and format in a unit of XLIFF 1.2, as a context group, which other tools keep."""

from dataclasses import replace

from lxml import etree

from workbench.documents import xml
from workbench.documents.document import Passage
from workbench.text.markup.string_format import StringFormat

_GROUP = "workbench-string"
_TYPES = "x-variant", "x-format", "x-plural-source", "x-keeps-edges", "x-may-drop-count"
_YES = "yes"


def add_string_context(unit: xml.Element, passage: Passage) -> None:
    name, plural, keeps_edges, may_drop_count = passage.string_format
    values = passage.variant, name, plural, _YES * keeps_edges, _YES * may_drop_count
    if not any(values):
        return
    namespace = str(unit.tag).removesuffix("trans-unit")
    # The standard wants each group's name to be unique in its file.
    group = etree.SubElement(
        unit, namespace + "context-group", name=f"{_GROUP}-{unit.get('id')}", purpose="information"
    )
    for kind, value in zip(_TYPES, values, strict=True):
        if value:
            etree.SubElement(group, namespace + "context", {"context-type": kind}).text = xml.writable(value)


def with_string_context(passage: Passage, unit: xml.Element) -> Passage:
    groups = (each for each in unit.iterchildren("{*}context-group") if each.get("name", "").startswith(_GROUP))
    if not (stated := {each.get("context-type"): each.text or "" for group in groups for each in group}):
        return passage
    variant, name, plural, keeps_edges, may_drop_count = (stated.get(kind, "") for kind in _TYPES)
    return replace(
        passage, variant=variant, string_format=StringFormat(name, plural, keeps_edges == _YES, may_drop_count == _YES)
    )
