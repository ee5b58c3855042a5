"""Reading a Trados Studio memory. Each unit is put into TMX, as Trados would export it, so that its fields are kept."""

import re
import sqlite3
from collections.abc import Iterator

from lxml import etree

from workbench.documents.xml import XML_LANG, Element, local_name, parse, writable
from workbench.memory.exchange.reading import Skip, UnitOrSkip, UnitStream, counted, is_wanted
from workbench.memory.exchange.tmx import unit_of, variants_of
from workbench.text.languages import LanguagePair, language_pair, primary_language

# In the order of Trados's own enumerations. `flags` holds the origin in its first byte and the level in its third.
_ORIGINS = (
    "Unknown", "TM", "MachineTranslation", "Alignment", "ContextTM", "AdaptiveMachineTranslation", "Nmt",
    "AutomaticTranslation",
)  # fmt: skip
_LEVELS = (
    "Unspecified", "Draft", "Translated", "RejectedTranslation", "ApprovedTranslation", "RejectedSignOff",
    "ApprovedSignOff",
)  # fmt: skip
_UNITS = """
    SELECT unit.id, source_language, target_language, source_segment, target_segment, unit.flags,
        unit.creation_date, unit.creation_user, change_date, change_user
    FROM translation_units AS unit JOIN translation_memories AS memory ON memory.id = translation_memory_id
    ORDER BY unit.id
"""
_FIELDS = """
    SELECT name, value FROM attributes JOIN (
        SELECT attribute_id, value FROM string_attributes WHERE translation_unit_id = ?1
        UNION ALL SELECT attribute_id, value FROM numeric_attributes WHERE translation_unit_id = ?1
        UNION ALL SELECT attribute_id, value FROM date_attributes WHERE translation_unit_id = ?1
        UNION ALL SELECT attribute_id, value FROM picklist_attributes JOIN picklist_values ON id = picklist_value_id
            WHERE translation_unit_id = ?1
    ) ON id = attribute_id
"""


def read_sdltm(connection: sqlite3.Connection, languages: LanguagePair | None, origin: str) -> UnitStream:
    (total,) = connection.execute("SELECT count(*) FROM translation_units").fetchone()
    return counted(_units(connection, languages, origin), total)


def _units(connection: sqlite3.Connection, asked: LanguagePair | None, origin: str) -> Iterator[UnitOrSkip]:
    has_fields = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'picklist_attributes'").fetchall()
    for number, source_tag, target_tag, source, target, flags, *stamps in connection.execute(_UNITS):
        languages = language_pair(primary_language(source_tag), primary_language(target_tag))
        if not is_wanted(languages, asked):
            yield Skip.OTHER_LANGUAGES
            continue
        values = _date(stamps[0]), stamps[1], _date(stamps[2]), stamps[3]
        named = zip(("creationdate", "creationid", "changedate", "changeid"), values, strict=True)
        unit = etree.Element("tu", {name: writable(value) for name, value in named if value})
        fields = connection.execute(_FIELDS, (number,)).fetchall() if has_fields else []
        fields += [("Origin", name) for place, name in enumerate(_ORIGINS) if place == (flags or 0) & 0xFF]
        fields += [("ConfirmationLevel", name) for place, name in enumerate(_LEVELS) if place == (flags or 0) >> 16]
        for name, value in fields:
            etree.SubElement(unit, "prop", type=writable(f"x-{name}")).text = writable(str(value))
        for tag, segment in ((source_tag, source), (target_tag, target)):
            etree.SubElement(unit, "tuv", {XML_LANG: tag}).append(_segment(segment))
        yield unit_of(unit, variants_of(unit, source_tag), languages, origin)


def _date(stored: str | None) -> str:
    """`2020-01-27 13:19:19`, which is in UTC, as TMX writes it."""
    digits = re.sub(r"\D", "", stored or "")
    return f"{digits[:8]}T{digits[8:14]}Z" if digits else ""


def _segment(stored: str | None) -> Element:
    segment = etree.Element("seg")
    # Trados writes references to control characters, which XML forbids.
    cleaned = re.sub(r"&#x(?:[0-8BCEF]|1[0-9A-F]);", " ", stored or "<Segment/>")
    for part in parse(cleaned.encode()).iterfind("{*}Elements/*"):
        if local_name(part) == "Tag":
            segment.append(_code(part))
        elif len(segment):
            segment[-1].tail = (segment[-1].tail or "") + part.findtext("{*}Value", "")
        else:
            segment.text = (segment.text or "") + part.findtext("{*}Value", "")
    return segment


def _code(tag: Element) -> Element:
    kind, anchor = tag.findtext("{*}Type"), tag.findtext("{*}Anchor", "")
    if kind == "End":
        return etree.Element("ept", i=anchor)
    code = etree.Element("bpt", i=anchor) if kind == "Start" else etree.Element("ph")
    code.text = tag.findtext("{*}TextEquivalent")
    # The alignment anchor pairs a source's code with its target's.
    if (pairing := tag.findtext("{*}AlignmentAnchor", "0")) != "0":
        code.set("x", pairing)
    if identifier := tag.findtext("{*}TagID"):
        code.set("type", identifier)
    return code
