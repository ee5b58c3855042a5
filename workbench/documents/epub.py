"""EPUB 2 and 3: the book's title and description, its pages in reading order, and its tables of contents."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from urllib.parse import unquote

from workbench.documents.document import Document, Passage, Translation
from workbench.documents.html import page
from workbench.documents.members import Members
from workbench.documents.targets import readable
from workbench.documents.xml import XML_LANG, Element, ensured_child, local_name, parent_of, writable
from workbench.errors import UserError
from workbench.storage.files import naming
from workbench.text.languages import LanguagePair, is_right_to_left, primary_language
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

DC = "{http://purl.org/dc/elements/1.1/}"
_PAGES = ("application/xhtml+xml", "text/html")
_CONTENTS = "application/x-dtbncx+xml"
_SIDES = {"page-spread-left": "page-spread-right", "page-spread-right": "page-spread-left"}


class Book:
    def __init__(self, data: bytes) -> None:
        self.members = Members(data)
        rootfile = self.members.root("META-INF/container.xml").find(".//{*}rootfile")
        path = "content.opf" if rootfile is None else rootfile.get("full-path", "")
        self.package = self.members.root(path)
        self.metadata = ensured_child(self.package, "{http://www.idpf.org/2007/opf}metadata")
        order = {each.get("idref"): at for at, each in enumerate(self.package.iterfind("{*}spine/{*}itemref"))}
        items = sorted(self.package.iterfind("{*}manifest/{*}item"), key=lambda it: order.get(it.get("id"), len(order)))
        types = {_member_name(path, item.get("href", "")): item.get("media-type") for item in items}
        self.pages = [name for name, type in types.items() if type in _PAGES and name in self.members.archive]
        self._refuse_encrypted()
        self.contents = self.members.present(*(name for name, type in types.items() if type == _CONTENTS))

    def labels(self) -> Iterator[tuple[Element, str | None, Passage]]:
        """The plain texts outside the pages, each with its element, and its attribute if it is in one."""
        about = self.metadata.iter(DC + "title", DC + "description", DC + "subject")
        found: list[tuple[Element, str | None, str]] = [(each, None, f"Book {local_name(each)}") for each in about]
        found += [(each, "title", "Guide") for each in self.package.iterfind("{*}guide/{*}reference")]
        for root in self.contents:
            texts = (each for each in root.iter("{*}text") if local_name(parent_of(each)) != "docAuthor")
            found += [(each, None, "Table of contents") for each in texts]
        for element, attribute, place in found:
            text = " ".join(((element.get(attribute) if attribute else element.text) or "").split())
            if any(map(str.isalpha, text)):
                yield element, attribute, Passage(TaggedText(text), place=place)

    def read_page(self, name: str, languages: LanguagePair) -> tuple[Passage, ...]:
        data = self.members.archive.read(name)
        with naming(name):
            return page.read(data, languages).passages if data else ()

    def turn(self, languages: LanguagePair) -> None:
        """Say what language the book is in, and which way its pages turn."""
        direction = "rtl" if is_right_to_left(languages.target) else "ltr"
        ensured_child(self.metadata, DC + "language").text = languages.target
        for root in self.contents:
            root.set(XML_LANG, languages.target)
        is_third = not self.package.get("version", "").startswith(("1", "2"))
        if is_third:
            self.package.attrib.update({XML_LANG: languages.target, "dir": direction})
        for spine in self.package.iterchildren("{*}spine"):
            if (spine.get("page-progression-direction") == "rtl") == (direction == "rtl"):
                continue
            # EPUB 2 has no such attribute, but it is the only way to say so, and reading systems follow it there too.
            spine.set("page-progression-direction", direction)
            for item in spine.iterfind("{*}itemref[@properties]"):
                item.set(
                    "properties", re.sub("|".join(_SIDES), lambda side: _SIDES[side[0]], item.attrib["properties"])
                )

    def _refuse_encrypted(self) -> None:
        """Fonts are often obfuscated, which does no harm."""
        for root in self.members.present("META-INF/encryption.xml"):
            if {unquote(each.get("URI", "")) for each in root.iter("{*}CipherReference")} & set(self.pages):
                raise UserError("the book is protected by DRM. Ask the publisher for a copy without it.")


def read(data: bytes, languages: LanguagePair) -> Document:
    book = Book(data)
    passages = [passage for _, _, passage in book.labels()]
    for name in book.pages:
        file = posixpath.basename(name)
        passages += [replace(each, place=f"{file} {each.place}") for each in book.read_page(name, languages)]
    language = primary_language(book.metadata.findtext(f".//{DC}language") or "")
    # Books often keep their template's language.
    is_arabic = 2 * sum(has_arabic(each.source.text) for each in passages) > len(passages)
    return Document(tuple(passages), language if is_right_to_left(language or "") == is_arabic else None)


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    if not translations:
        return data
    book = Book(data)
    labels = list(book.labels())
    for index, (element, attribute, _) in enumerate(labels):
        if index in translations:
            _relabel(element, attribute, writable(readable(translations[index].target).text), languages)
    first = len(labels)
    for name in book.pages:
        count = len(book.read_page(name, languages))
        if own := {at: translations[first + at] for at in range(count) if first + at in translations}:
            book.members.replaced[name] = _as_xml(page.write(book.members.archive.read(name), own, languages))
        first += count
    book.turn(languages)
    return book.members.saved()


def _member_name(package: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(package), unquote(address)))


def _relabel(element: Element, attribute: str | None, text: str, languages: LanguagePair) -> None:
    if attribute:
        element.set(attribute, text)
        return
    element.text = text
    element.attrib.pop("dir", "")
    if XML_LANG in element.attrib:
        element.set(XML_LANG, languages.target)


def _as_xml(written: bytes) -> bytes:
    """A browser forgives a control character and knows HTML's entities, but a reading system shows an error page."""
    text = writable(written.decode())
    return text.replace("&nbsp;", "&#160;").replace("&lrm;", "&#8206;").replace("&rlm;", "&#8207;").encode()
