"""HTML: a passage for each block of text and each attribute that people read. The page is written in UTF-8."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape
from itertools import chain

from workbench.documents.document import Document, Passage, Translation
from workbench.documents.encoding import decode_declared, encode
from workbench.documents.html.labels import Edit, declared_utf8, kept_left_to_right, set_value, turned
from workbench.documents.html.parts import SPACE, Attribute, Run, Tag
from workbench.documents.html.scanner import Page
from workbench.documents.inline import Inline, spliced
from workbench.documents.targets import readable
from workbench.text.languages import LanguagePair, is_right_to_left, primary_language
from workbench.text.script import LRM, NBSP, RLM, has_arabic
from workbench.text.tagged import CodeKind, TaggedText

_CHARSET = re.compile(rb"""(?i)<(?:meta\s[^<>]*?charset|\?xml[^<>]*?encoding)\s*=\s*["']?([\w-]+)""")
_READ_ATTRIBUTES = {"alt", "title", "placeholder", "label", "abbr", "summary", "aria-label", "aria-description"}
_READ_METADATA = re.compile(r"description|keywords|(?:og|twitter):(?:title|description|image:alt)")
_ENTITIES = {NBSP: "&nbsp;", LRM: "&lrm;", RLM: "&rlm;"}
_NAMED = str.maketrans(_ENTITIES)
_NUMBERED = str.maketrans({character: f"&#{ord(character)};" for character in _ENTITIES})


@dataclass(frozen=True, slots=True)
class Slot:
    """Where a passage is written: in an attribute of `tag`, or as text inside it."""

    start: int
    source: TaggedText
    place: str
    tag: Tag | None
    holder: Attribute | Inline
    around: tuple[Tag, ...] = ()


def scanned(data: bytes) -> Page:
    return Page(decode_declared(data, _CHARSET))


def read(data: bytes, languages: LanguagePair) -> Document:
    page = scanned(data)
    passages = tuple(Passage(slot.source, place=slot.place) for slot in slots(page))
    tag = next((tag.get("lang") or tag.get("xml:lang") for tag in page.tags if tag.name == "html"), "")
    language = primary_language(tag)
    # Arabic pages often keep their template's `lang="en"`.
    mislabelled = not is_right_to_left(language or "") and _is_mostly_arabic(passages)
    return Document(passages, None if mislabelled else language)


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    if not translations:
        return data
    page = scanned(data)
    done = [(slot, translations[index].target) for index, slot in enumerate(slots(page)) if index in translations]
    changed = [(slot, readable(target)) for slot, target in done if target != slot.source]
    edits = [set_value(slot.holder, target.text) for slot, target in changed if isinstance(slot.holder, Attribute)]
    for tag in _translated_tags(done, languages):
        edits += turned(tag, page.text, languages)
    if is_right_to_left(languages.target):
        edits += kept_left_to_right(page)
    edits = sorted([*edits, *declared_utf8(page)])
    # XML knows no named entities without a DTD.
    entities = _NUMBERED if "http://www.w3.org/1999/xhtml" in page.text[:2000] else _NAMED
    texts = [
        (slot.holder.start, slot.holder.end, _written(target, slot.holder, slot.tag, page, edits, entities))
        for slot, target in changed
        if isinstance(slot.holder, Inline)
    ]
    return encode(spliced(page.text, sorted(edits + texts)), data)


def slots(page: Page) -> list[Slot]:
    found = [_text_slot(run) for run in page.runs]
    found += [slot for tag in page.tags if tag.translated for slot in _attribute_slots(tag)]
    return sorted(found, key=lambda slot: slot.start)


def _text_slot(run: Run) -> Slot:
    place = f"<{run.block.name}>" if run.block else ""
    return Slot(run.inline.start, run.inline.source, place, run.block, run.inline, run.around)


def _attribute_slots(tag: Tag) -> Iterator[Slot]:
    for name, attribute in tag.attributes.items():
        if _is_read(tag, name) and (text := SPACE.sub(" ", attribute.value).strip()):
            yield Slot(attribute.start, TaggedText(text), f"<{tag.name} {name}>", tag, attribute)


def _is_read(tag: Tag, attribute: str) -> bool:
    if attribute == "value":
        return tag.name == "input" and tag.get("type") in ("button", "reset", "submit")
    if attribute == "content":
        return tag.name == "meta" and _READ_METADATA.fullmatch(tag.get("name") or tag.get("property")) is not None
    return attribute in _READ_ATTRIBUTES


def _is_mostly_arabic(passages: tuple[Passage, ...]) -> bool:
    return 2 * sum(has_arabic(passage.source.text) for passage in passages) > len(passages)


def _translated_tags(done: list[tuple[Slot, TaggedText]], languages: LanguagePair) -> set[Tag]:
    """The blocks that hold a translation, and the inline elements whose own text is in the target's script."""
    blocks: set[Tag] = set()
    inline: set[Tag] = set()
    for slot, target in done:
        tag = slot.tag if isinstance(slot.holder, Inline) or slot.tag is None else slot.tag.parent
        while tag is not None and tag not in blocks:
            blocks.add(tag)
            tag = tag.parent
        if isinstance(slot.holder, Attribute):
            continue
        into_rtl = is_right_to_left(languages.target)
        enclosed = chain(((tag, target.text) for tag in slot.around), _enclosed(target, slot.holder))
        inline.update(tag for tag, text in enclosed if isinstance(tag, Tag) and has_arabic(text) == into_rtl)
    return blocks | inline


def _enclosed(target: TaggedText, inline: Inline) -> Iterator[tuple[object, str]]:
    """Each pair's tag, and the text inside it."""
    opened = {code.number: at for at, code in target.codes if code.kind is CodeKind.OPEN}
    for at, code in target.codes:
        if code.kind is CodeKind.CLOSE:
            yield inline.tags[code.key].name, target.text[opened[code.number] : at]


def _written(
    target: TaggedText, inline: Inline, block: Tag | None, page: Page, edits: list[Edit], entities: dict[int, str]
) -> str:
    """The target, with its tags as they are written, but for the `edits` to their attributes."""
    takes_breaks = block is None or not (block.preformatted or block.name in ("title", "option"))
    parts = []
    for part in target.parts():
        if isinstance(part, str):
            text = escape(part, quote=False).translate(entities)
            parts.append(text.replace("\n", "<br/>") if takes_breaks else text)
        else:
            tag = inline.tags[part.key]
            inside = edits[bisect_left(edits, (tag.start + 1,)) : bisect_left(edits, (tag.end,))]
            parts.append(spliced(page.text, inside, tag.start, tag.end))
    return "".join(parts)
