"""Reading TMX 1.1 to 1.4, a unit at a time."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from itertools import count, islice
from typing import IO

from lxml import etree

from workbench.documents.xml import XML_LANG, Element, local_name, peek, stream
from workbench.errors import UserError
from workbench.memory.exchange.reading import Entry, Skip, likeliest_pair
from workbench.memory.units import Unit
from workbench.text.languages import LanguagePair, primary_language
from workbench.text.tagged import Code, CodeKind, TaggedText

CONTEXT, MACHINE, ORIGIN = "x-context", "x-machine-output", "x-document"
"""The types of the properties that hold what TMX has no place for."""

_SAMPLE = 2000
# Trados, Wordfast and OmegaT sign raw machine output so; a reviser's change replaces the signature.
_MACHINE_AUTHORS = ("MT!", "MT")
_language = lru_cache(256)(primary_language)


def read_tmx(file: IO[bytes], languages: LanguagePair | None, origin: str) -> Iterator[Entry]:
    if local_name(peek(file)) != "tmx":
        raise UserError("this is not a TMX file.")
    if languages is None:
        languages = likeliest_pair([list(variants) for _, variants in islice(_units(file), _SAMPLE)])
        file.seek(0)
    forward, backward = languages, languages.reversed()
    for unit, variants in _units(file):
        if forward.source not in variants or forward.target not in variants:
            yield Skip.EMPTY if variants.keys() <= {forward.source, forward.target} else Skip.OTHER_LANGUAGES
        else:
            yield _entry(unit, variants, backward if next(iter(variants)) == forward.target else forward, origin)


def _units(file: IO[bytes]) -> Iterator[tuple[Element, dict[str, Element]]]:
    """Each `<tu>`, and its first `<tuv>` in each language, that of its source language first."""
    file_language = ""
    for element in stream(file, ("{*}header", "{*}tu")):
        if element.tag[-2:] != "tu":
            file_language = element.get("srclang", "")
            continue
        variants: dict[str, Element] = {}
        for variant in element.iterchildren("{*}tuv"):
            if language := _language(variant.get(XML_LANG) or variant.get("lang") or ""):
                variants.setdefault(language, variant)
        if (source := _language(element.get("srclang") or file_language)) in variants:
            variants = {source: variants[source]} | variants
        yield element, variants


def _entry(unit: Element, variants: dict[str, Element], languages: LanguagePair, origin: str) -> Entry:
    sides = variants[languages.source], variants[languages.target]
    numbers: dict[str, int] = {}
    source, target = (_segment(side, numbers) for side in sides)
    if len(unit) == 2 and not unit.keys() and _is_bare(sides[0], source) and _is_bare(sides[1], target):
        return Unit(source, target, languages, origin=origin)
    properties = {prop.get("type"): prop.text or "" for prop in unit.iterchildren("{*}prop")}
    stamps = {**sides[0].attrib, **unit.attrib, **sides[1].attrib}
    author = stamps.get("changeid") or stamps.get("creationid") or ""
    if author in _MACHINE_AUTHORS or _is_raw_in_trados(properties):
        return Skip.MACHINE
    return Unit(
        source,
        target,
        languages,
        context=properties.get(CONTEXT) or properties.get("prev") or "",
        machine=TaggedText(properties[MACHINE]) if MACHINE in properties else None,
        origin=properties.get(ORIGIN, origin),
        author=author,
        date=_date(stamps.get("changedate") or stamps.get("creationdate")),
        markup=etree.tostring(unit, encoding="unicode", with_tail=False),
    )


def _is_bare(variant: Element, text: TaggedText) -> bool:
    """Whether the variant can be written again from its text and primary language alone."""
    tag = variant.get(XML_LANG)
    plain = len(variant) == 1 and not len(variant[0]) and text.text == text.text.strip()
    return plain and len(variant.keys()) == 1 and tag is not None and _language(tag) == tag


def _is_raw_in_trados(properties: dict[str | None, str]) -> bool:
    machine = properties.get("x-Origin", "").endswith(("MachineTranslation", "MT"))
    return machine and not properties.get("x-ConfirmationLevel", "").startswith(("Translated", "Approved"))


def _date(stamp: str | None) -> datetime | None:
    with suppress(ValueError, OverflowError):
        if stamp:
            date = datetime.fromisoformat(stamp)
            return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    return None


def _segment(variant: Element, numbers: dict[str, int]) -> TaggedText:
    segment = next(variant.iterchildren("{*}seg"), None)
    if segment is None:
        return TaggedText()
    if not len(segment):
        return TaggedText(segment.text or "")
    return TaggedText.of(_parts(segment, numbers, {}, count()))


def _parts(
    parent: Element, numbers: dict[str, int], opened: dict[str | None, int], unnamed: Iterator[int]
) -> Iterator[str | Code]:
    """Text and codes. `numbers` is shared by both sides, whose codes pair off by `x`, then `i`, then order."""
    yield parent.text or ""
    for child in parent:
        name = local_name(child)
        data = "".join(child.itertext()) if name and name != "hi" else ""
        if name == "ept" and child.get("i") in opened:
            yield Code(CodeKind.CLOSE, opened.pop(child.get("i")), data)
        elif name:
            pairing = child.get("x") or (f"i{child.get('i')}" if child.get("i") else f"#{next(unnamed)}")
            number = numbers.setdefault(pairing, len(numbers) + 1)
            if name == "hi":
                yield Code(CodeKind.OPEN, number, child.get("type", ""))
                yield from _parts(child, numbers, opened, unnamed)
                yield Code(CodeKind.CLOSE, number, child.get("type", ""))
            elif name == "bpt" or child.get("pos") == "begin":
                opened[child.get("i")] = number
                yield Code(CodeKind.OPEN, number, data)
            else:
                closes = name == "ept" or child.get("pos") == "end"
                yield Code(CodeKind.CLOSE if closes else CodeKind.STANDALONE, number, data)
        yield child.tail or ""
