"""Reading TMX 1.1 to 1.4, a unit at a time."""

import html
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from itertools import count, islice
from typing import IO

from lxml import etree

from workbench.documents.xml import XML_LANG, Element, local_name, parse, peek, stream
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip, UnitOrSkip, likeliest_pair
from workbench.memory.units import Unit
from workbench.text.languages import LanguagePair, primary_language
from workbench.text.tagged import Code, CodeKind, TaggedText

CONTEXT, MACHINE, ORIGIN = "x-context", "x-machine-output", "x-document"
"""The types of the properties that hold what TMX has no place for."""
SUPERSEDED = "x-superseded"
"""That of a property whose text is the `<tu>` of an earlier translation, which other tools must not offer."""

_SAMPLE = 2000
_MOST_CODES = 1000
# Tools write the year 1, 1900 or 9999 for no date.
_YEARS = range(1980, 2200)
_SECOND = "+"
# By Trados's convention, tools sign raw machine output so; a reviser's change replaces the signature.
_MACHINE_AUTHOR = "MT!"
_language = lru_cache(256)(primary_language)


def read_tmx(file: IO[bytes], languages: LanguagePair | None, origin: str) -> Iterator[UnitOrSkip]:
    if local_name(peek(file)) != "tmx":
        raise UserError("this is not a TMX file.")
    if languages is None:
        sample = islice(_units(file), _SAMPLE)
        languages = likeliest_pair([[key.removesuffix(_SECOND) for key in variants] for _, variants in sample])
        file.seek(0)
    wanted, backward = set(side_keys(languages)), languages.reversed()
    for unit, variants in _units(file):
        if not wanted <= variants.keys():
            yield Skip.EMPTY if len(variants) < 2 else Skip.OTHER_LANGUAGES
        else:
            yield unit_of(unit, variants, backward if next(iter(variants)) == languages.target else languages, origin)


def _units(file: IO[bytes]) -> Iterator[tuple[Element, dict[str, Element]]]:
    file_language = ""
    for element in stream(file, ("{*}header", "{*}tu")):
        if local_name(element) == "tu":
            for unit in (*_take_superseded(element), element):
                yield unit, variants_of(unit, file_language)
        else:
            file_language = element.get("srclang", "")


def _take_superseded(unit: Element) -> Iterator[Element]:
    for prop in list(unit.iterchildren("{*}prop")):
        if prop.get("type") == SUPERSEDED:
            # Another tool may have cut the text short.
            with suppress(UserError):
                yield parse((prop.text or "").encode())
                unit.remove(prop)


def side_keys(languages: LanguagePair) -> tuple[str, str]:
    """Both sides may be in one language, as from `ar-EG` into `ar`."""
    return languages.source, languages.target + _SECOND * (languages.source == languages.target)


def variants_of(unit: Element, file_language: str = "") -> dict[str, Element]:
    """The `<tuv>` elements by their `side_keys`, that of the source language first."""
    variants: dict[str, Element] = {}
    for variant in unit.iterchildren("{*}tuv"):
        if language := _language(variant.get(XML_LANG) or variant.get("lang") or ""):
            variants.setdefault(language + _SECOND if language in variants else language, variant)
    source = _language(unit.get("srclang") or file_language)
    return {source: variants[source]} | variants if source and source in variants else variants


def unit_of(unit: Element, variants: dict[str, Element], languages: LanguagePair, origin: str) -> UnitOrSkip:
    sides = [variants[key] for key in side_keys(languages)]
    parts = (part for side in sides for part in side if len(part))
    if any(next(islice(part.iter(), _MOST_CODES, None), None) is not None for part in parts):
        return Skip.TOO_LONG
    numbers: dict[str, int] = {}
    source, target = (_segment(side, numbers) for side in sides)
    if len(unit) == 2 and not unit.keys() and _is_bare(sides[0], source) and _is_bare(sides[1], target):
        return Unit(source, target, languages, origin=origin)
    properties = {prop.get("type"): prop.text or "" for prop in unit.iterchildren("{*}prop")}
    stamps = {**sides[0].attrib, **unit.attrib, **sides[1].attrib}
    author = stamps.get("changeid") or stamps.get("creationid") or ""
    if author == _MACHINE_AUTHOR or _is_raw_in_trados(properties):
        return Skip.MACHINE
    return Unit(
        source,
        target,
        languages,
        context=properties.get(CONTEXT) or properties.get("prev") or "",
        machine=_machine_output(properties[MACHINE]) if MACHINE in properties else None,
        origin=properties.get(ORIGIN, origin),
        author=author,
        date=_date(stamps.get("changedate") or stamps.get("creationdate")),
        markup=_markup(unit),
    )


def _machine_output(markup: str) -> TaggedText:
    """A property holds only text, so this one holds the content of a `<seg>`, escaped."""
    return _segment(parse(f"<tuv><seg>{markup}</seg></tuv>".encode()), {})


def _markup(unit: Element) -> str:
    markup = etree.tostring(unit, encoding="unicode", with_tail=False)
    # An entity such as `&nbsp;` means nothing outside its file.
    for entity in unit.iter(etree.Entity):
        markup = markup.replace(entity.text or "", html.escape(html.unescape(entity.text or "")))
    return markup


def _is_bare(variant: Element, text: TaggedText) -> bool:
    """Whether the variant can be written again from its text and primary language alone."""
    tag = variant.get(XML_LANG)
    plain = len(variant) == 1 and not len(variant[0]) and text.text == text.text.strip()
    return plain and len(variant.keys()) == 1 and tag is not None and _language(tag) == tag


def _is_raw_in_trados(properties: dict[str | None, str]) -> bool:
    machine = properties.get("x-Origin", "").endswith(("MachineTranslation", "AutomaticTranslation", "Nmt"))
    return machine and not properties.get("x-ConfirmationLevel", "").startswith(("Translated", "Approved"))


def _date(stamp: str | None) -> datetime | None:
    with suppress(ValueError, OverflowError):
        if stamp and (date := datetime.fromisoformat(stamp)).year in _YEARS:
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
            number = numbers.get(pairing) or _new_number(pairing, numbers)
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
        elif isinstance(child, etree._Entity):
            yield html.unescape(child.text or "")
        yield child.tail or ""


def _new_number(pairing: str, numbers: dict[str, int]) -> int:
    """The file's own number for a code where it has one, so that an exported unit comes back the same."""
    own = int(pairing) if pairing.isdecimal() and len(pairing) < 4 else 0
    numbers[pairing] = own if own and own not in numbers.values() else max(numbers.values(), default=0) + 1
    return numbers[pairing]
