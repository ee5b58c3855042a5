"""Writing units as TMX 1.4."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from importlib.metadata import version
from itertools import chain
from pathlib import Path

from lxml import etree

from workbench.documents.xml import parse, writable
from workbench.errors import UserError
from workbench.memory.exchange.tmx import CONTEXT, MACHINE, ORIGIN, SUPERSEDED, side_keys, variants_of
from workbench.memory.units import Unit
from workbench.progress import Progress
from workbench.storage.files import replacing
from workbench.text.languages import ENGLISH, primary_language
from workbench.text.tagged import CodeKind, TaggedText

_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4">
<header creationtool="Arabic Workbench" creationtoolversion="{version}" segtype="sentence" o-tmf="SQLite"\
 adminlang="en" srclang="{language}" datatype="plaintext"/>
<body>
"""
_primary = lru_cache(256)(primary_language)
_DATE = "%Y%m%dT%H%M%SZ"
_OLD_LANGUAGE = re.compile(r'(<tuv(?: (?!xml:lang=)[^ =<>]+="[^"]*")*?) lang=(?![^<>]* xml:lang=)')
_OWN_SOURCE_LANGUAGE = re.compile(r'^(<tu(?: [^<>]*)?) srclang="[^"]*"')
_TAG = re.compile(r'<tuv [^<>]*\bxml:lang="([^"]*)"')


def write_tmx(
    path: Path, units: Iterable[Unit], total: int, progress: Progress, superseded: Mapping[int, Sequence[Unit]] = {}
) -> int:
    """`superseded` are those of the units that go inside another, by its id."""
    if path.is_file() and path.suffix.lower() not in (".tmx", ".xml"):
        raise UserError("{path} is another kind of file. Give the memory a name that ends in .tmx.", path=path)
    units = iter(units)
    first = next(units, None)
    language = _source_tag(first, _element(first)) if first else ENGLISH
    waiting = dict(superseded)
    written, inside = 0, {unit.id for earlier in superseded.values() for unit in earlier}
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        file.write(_HEAD.format(version=version("arabic-workbench"), language=language))
        for written, unit in enumerate(chain([first] if first else [], units), 1):
            if unit.id not in inside:
                earlier = (_escaped(_in_file(each, language)) for each in waiting.pop(unit.id, ()))
                history = "".join(f'<prop type="{SUPERSEDED}">{each}</prop>' for each in earlier)
                file.write(_in_file(unit, language).replace(">", ">" + history, 1) + "\n")
            if not written % 1000:
                progress(written, total)
        # Those whose successor was removed while the file was being written.
        file.writelines(_in_file(unit, language) + "\n" for unit in chain(*waiting.values()))
        file.write("</body>\n</tmx>\n")
    return written


def _in_file(unit: Unit, language: str) -> str:
    """Its element in a file with this source language."""
    element = _element(unit)
    if (tag := _source_tag(unit, element)) != language or _OWN_SOURCE_LANGUAGE.match(element):
        return _OWN_SOURCE_LANGUAGE.sub(r"\1", element, 1).replace("<tu", f'<tu srclang="{tag}"', 1)
    return element


def _element(unit: Unit) -> str:
    return _OLD_LANGUAGE.sub(r"\1 xml:lang=", unit.markup) if unit.markup else unit_markup(unit)


def _source_tag(unit: Unit, element: str) -> str:
    """TMX has `srclang` be the very tag of a variant, such as `en-US`."""
    tags: list[str] = _TAG.findall(element) if unit.markup else []
    return next((tag for tag in tags if _primary(tag) == unit.languages.source), unit.languages.source)


def revised_markup(edited: Unit) -> str | None:
    """An imported unit's markup with its new texts, date and author, and everything else as it was."""
    if not edited.markup or not edited.date:
        return None
    element = parse(edited.markup.encode())
    source, target = (variants_of(element)[key] for key in side_keys(edited.languages))
    for variant, text in ((source, edited.source), (target, edited.target)):
        for segment in variant.findall("{*}seg"):
            variant.replace(segment, parse(_segment_markup(text).encode()))
    for stamped in (element, target):
        stamped.attrib.update({"changedate": edited.date.strftime(_DATE), "changeid": writable(edited.author)})
    return etree.tostring(element, encoding="unicode")


def unit_markup(unit: Unit) -> str:
    stamps = f' changedate="{unit.date.strftime(_DATE)}"' if unit.date else ""
    if unit.author:
        stamps += f' changeid="{_escaped(unit.author).replace(chr(34), "&quot;")}"'
    facts = (ORIGIN, unit.origin), (CONTEXT, unit.context), (MACHINE, _content(unit.machine or TaggedText()))
    properties = "".join(f'<prop type="{kind}">{_escaped(value)}</prop>' for kind, value in facts if value)
    # OmegaT looks for the date and the author on the translation, and Trados on the unit.
    return (
        f'<tu{stamps}>{properties}<tuv xml:lang="{unit.languages.source}">{_segment_markup(unit.source)}</tuv>'
        f'<tuv xml:lang="{unit.languages.target}"{stamps}>{_segment_markup(unit.target)}</tuv></tu>'
    )


def _segment_markup(tagged: TaggedText) -> str:
    return f"<seg>{_content(tagged)}</seg>"


def _content(tagged: TaggedText) -> str:
    if not tagged.codes:
        return _escaped(tagged.text)
    keys = {code.key for _, code in tagged.codes}
    pieces = []
    for part in tagged.parts():
        if isinstance(part, str):
            pieces.append(_escaped(part))
            continue
        number, opens = part.number, part.kind is CodeKind.OPEN
        if part.kind is CodeKind.STANDALONE:
            name, attributes = "ph", f'x="{number}"'
        elif {(CodeKind.OPEN, number), (CodeKind.CLOSE, number)} <= keys:
            name, attributes = ("bpt", f'i="{number}" x="{number}"') if opens else ("ept", f'i="{number}"')
        else:
            name, attributes = "it", f'pos="{"begin" if opens else "end"}" x="{number}"'
        pieces.append(f"<{name} {attributes}>{_escaped(part.data)}</{name}>")
    return "".join(pieces)


def _escaped(text: str) -> str:
    # A parser would read a raw carriage return as a line feed.
    return writable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#13;")
