"""An XML file's elements with where each is written. Serialising would change its quotes, entities and line ends."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.sax.saxutils import escape

from lxml import etree

from workbench.documents import xml
from workbench.documents.content import unsupported_error
from workbench.documents.encoding import decode_declared, line_end
from workbench.documents.strings.listing import Edit, Span, Value
from workbench.documents.xml import Element

_ENCODING = r"""\A\s*<\?xml[^>]*?encoding\s*=\s*["']([\w-]+)"""
_MARKUP = re.compile(
    r"""(?sx)<(?: !--.*?--> | !\[CDATA\[.*?\]\]> | \?.*?\?> | !(?:[^>"'\[]|"[^"]*"|'[^']*')*+[>\[]
      | (?P<close>/?)(?P<name>[^\s/>]++)(?:[^>"']++|"[^"]*+"|'[^']*+')*+> )"""
)


class Place(NamedTuple):
    outer: Span
    inner: Span
    """Empty and at the end, for an element that is written as `<a/>`."""
    name: str


class XmlSource:
    def __init__(self, data: bytes, root: str) -> None:
        self.text = text = decode_declared(data, re.compile(_ENCODING.encode()))
        if (declared := re.match(_ENCODING, text)) and declared[1].lower() != "utf-8":
            self.text = text[: declared.start(1)] + "UTF-8" + text[declared.end(1) :]
        self.root = xml.parse(self.text.encode())
        if self.root.tag != root:
            raise unsupported_error()
        self.newline = line_end(self.text)
        self.places = dict(self._places())

    def value(self, element: Element) -> Value:
        """The value of an element that holds only text."""
        return self.value_as(element, text_of(element), self.escaped)

    def value_as(self, element: Element, text: str, written: Callable[[str], str]) -> Value:
        place = self.places[element]
        if place.inner[1] < place.outer[1]:
            return Value(text, place.inner, written)
        return Value(text, (place.outer[1] - len("/>"), place.outer[1]), lambda new: f">{written(new)}</{place.name}>")

    def escaped(self, text: str) -> str:
        return escape(xml.writable(text), {"\r": "&#13;"}).replace("\n", self.newline)

    def start_tag(self, element: Element) -> str:
        place = self.places[element]
        return self.text[place.outer[0] : place.inner[0]]

    def attribute(self, element: Element, name: str) -> Span | None:
        """Where its value is written, inside the quotation marks."""
        place = self.places[element]
        written = re.compile(r"""([^\s=]++)\s*+=\s*+(["'])(.*?)\2""", re.DOTALL)
        found = written.finditer(self.text, place.outer[0], place.inner[0])
        return next((each.span(3) for each in found if each[1] == name), None)

    def with_attribute(self, element: Element, name: str, value: str) -> Edit:
        place = self.places[element]
        at = place.outer[0] + len("<") + len(place.name)
        return (*span, value) if (span := self.attribute(element, name)) else (at, at, f' {name}="{value}"')

    def _places(self) -> Iterator[tuple[Element, Place]]:
        """The file is well formed, so its start tags are the parser's elements in order."""
        elements = self.root.iter("*")
        opened: list[tuple[Element, re.Match[str]]] = []
        for tag in _MARKUP.finditer(self.text):
            if tag["close"]:
                element, first = opened.pop()
                yield element, Place((first.start(), tag.end()), (first.end(), tag.start()), tag["name"])
            elif tag["name"] and tag[0].endswith("/>"):
                yield next(elements), Place(tag.span(), (tag.end(), tag.end()), tag["name"])
            elif tag["name"]:
                opened.append((next(elements), tag))


def text_of(element: Element | None) -> str:
    return "" if element is None else str(element.xpath("string()")) if len(element) else element.text or ""


def comments_on(element: Element) -> list[str]:
    """Those right above it, and one that follows it on its line."""
    comments: list[str] = []
    for sibling in element.itersiblings(preceding=True):
        if not isinstance(sibling, etree._Comment) or (sibling.tail or "").count("\n") > 1 or _trails(sibling):
            break
        comments.insert(0, sibling.text or "")
    following = element.getnext()
    return (
        [*comments, following.text or ""] if isinstance(following, etree._Comment) and _trails(following) else comments
    )


def _trails(comment: Element) -> bool:
    previous = comment.getprevious()
    return previous is not None and "\n" not in (previous.tail or "") and "\n" in (comment.tail or "")
