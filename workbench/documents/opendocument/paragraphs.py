"""Reading and rewriting the content of one paragraph."""

import re
from collections.abc import Iterable, Iterator

from lxml import etree

from workbench.documents.opendocument.names import DRAW, TEXT
from workbench.documents.opendocument.styles import Styles, look_label
from workbench.documents.tree_text import Mark, append_text
from workbench.documents.xml import Element, local_name, whole_number
from workbench.text.tagged import CodeKind

_MOST_SPACES = 1000
_WHITE = re.compile(r"[ \t\r\n]+")
_WRITTEN_AS_ELEMENTS = re.compile(r"(\t|\n|^ +|(?<=[ \t\n]) +)")
_CHARACTERS = {TEXT + "tab": "\t", TEXT + "line-break": "\n"}
_ELEMENTS = {character: tag for tag, character in _CHARACTERS.items()}
_PAIRS = {TEXT + "a": "link", TEXT + "meta": "metadata", TEXT + "meta-field": "field"}
# These fields show words of the source language.
_PAIRS |= {TEXT + name: "field" for name in ("text-input", "placeholder")}
_REFERENCES = (TEXT + "bookmark-ref", TEXT + "reference-ref")
FIELDS = (*_REFERENCES, TEXT + "text-input", TEXT + "placeholder")
_OBJECTS = {"note": "footnote", "annotation": "comment", "frame": "picture or frame", "span": "hidden text"}


def content_of(paragraph: Element, styles: Styles) -> Iterator[str | Mark]:
    """White space in the XML counts as one space, and as none at the start or after another."""
    after_space = True

    def text(written: str | None) -> str:
        nonlocal after_space
        shown = _WHITE.sub(" ", written or "")
        shown = shown.removeprefix(" ") if after_space else shown
        after_space = shown.endswith(" ") if shown else after_space
        return shown

    def inside(parent: Element) -> Iterator[str | Mark]:
        nonlocal after_space
        yield text(parent.text)
        for child in parent:
            if child.tag == TEXT + "span" and not styles.hides(child):
                look = styles.look(child)
                yield from pair(child, look_label(look), look) if look else inside(child)
            elif child.tag in _PAIRS:
                yield from pair(child, _PAIRS[str(child.tag)], None)
            elif child.tag in _REFERENCES and child.get(TEXT + "reference-format") == "text":
                yield from pair(child, "reference", None)
            # Where a page ended when it was last laid out says nothing of the translation.
            elif child.tag != TEXT + "soft-page-break":
                yield _leaf(child)
                after_space = False
            yield text(child.tail)

    def pair(element: Element, label: str, look: object) -> Iterator[str | Mark]:
        yield Mark(CodeKind.OPEN, element, label, look)
        yield from inside(element)
        yield Mark(CodeKind.CLOSE, element, label, look)

    return inside(paragraph)


def rewrite(paragraph: Element, content: Iterable[str | Mark]) -> None:
    parts = list(content)
    paragraph.text, paragraph[:] = None, []
    parents = [paragraph]
    for part in parts:
        if isinstance(part, str):
            _write_text(parents[-1], part)
        elif part.kind is CodeKind.OPEN and parents[-1].tag in FIELDS:
            parents.append(parents[-1])
        elif part.kind is CodeKind.OPEN:
            parents.append(etree.SubElement(parents[-1], part.element.tag, dict(part.element.attrib)))
        elif part.kind is CodeKind.CLOSE:
            parents.pop()
        else:
            part.element.tail = None
            parents[-1].append(part.element)


def _leaf(element: Element) -> str | Mark:
    if element.tag == TEXT + "s":
        return " " * min(whole_number(element.get(TEXT + "c", "")) or 1, _MOST_SPACES)
    if element.tag in _CHARACTERS:
        return _CHARACTERS[str(element.tag)]
    name = local_name(element)
    label = _OBJECTS.get(name) or ("shape" if str(element.tag).startswith(DRAW) else name.replace("-", " "))
    return Mark(CodeKind.STANDALONE, element, f"{label}: {element.text}" if element.text and name != "span" else label)


def _write_text(parent: Element, text: str) -> None:
    for at, piece in enumerate(_WRITTEN_AS_ELEMENTS.split(text)):
        # A field can hold only characters.
        if not at % 2 or parent.tag in FIELDS:
            append_text(parent, piece)
        elif piece in _ELEMENTS:
            etree.SubElement(parent, _ELEMENTS[piece])
        elif piece == " " and _ends_in_word(parent):
            append_text(parent, piece)
        else:
            etree.SubElement(parent, TEXT + "s", {TEXT + "c": str(len(piece))})


def _ends_in_word(parent: Element) -> bool:
    """Whether one plain space would be kept here."""
    last = next(parent.iterchildren(reversed=True), None)
    if last is None or last.tail:
        return bool(((parent.text if last is None else last.tail) or "")[-1:].strip(" "))
    return last.tag in (TEXT + "span", *_PAIRS) and _ends_in_word(last)
