"""An Office file's properties, and the previews of it that are stored with them."""

import re
from collections.abc import Iterator
from functools import partial

from workbench.documents.hidden.item import Found, Kind
from workbench.documents.hidden.pruning import detach, root_of, unlink
from workbench.documents.office.package import Package, Part, remove
from workbench.documents.xml import Element, local_name, writable

_DESCRIPTIVE = ("title", "subject", "description", "keywords", "category", "contentStatus")
_NAMES = ("creator", "lastModifiedBy", "Company", "Manager")
# Sensitivity labels, SharePoint's columns, Word's own and identifiers are no one's words.
_FOR_PROGRAMS = re.compile(r"MSIP_|_|ContentTypeId|KSO|ICV|Grammarly")
_IDENTIFIER = re.compile(r"\S*[\d_/\\]\S*")
_LONGEST_ATTRIBUTE = 255


def found(package: Package) -> Iterator[Found]:
    root = root_of(package)
    for part in root.related("core-properties", "extended-properties", "extendedProperties"):
        for element in part.root.iterchildren(*(f"{{*}}{name}" for name in (*_DESCRIPTIVE, *_NAMES))):
            name = local_name(element)
            yield _property(Kind.PROPERTY if name in _DESCRIPTIVE else Kind.FILING, name, part, element, element)
        if titles := " ".join(title.text or "" for title in part.root.iterfind("{*}TitlesOfParts//{*}lpstr")).strip():
            yield Found(Kind.CACHE, "titles", titles, partial(_forget_titles, part), part=part.name)
    for part in root.related("custom-properties", "customProperties"):
        for entry in part.root.iterchildren("{*}property"):
            for value in entry.iterchildren("{*}lpwstr", "{*}lpstr"):
                if not _FOR_PROGRAMS.match(name := entry.get("name", "")) and not _IDENTIFIER.fullmatch(
                    value.text or ""
                ):
                    yield _property(Kind.FILING, name, part, value, entry)
    for picture in root.related("thumbnail"):
        yield Found(Kind.CACHE, "thumbnail", "", partial(unlink, root, [picture]), part=picture.name)


def in_attribute(place: str, part: Part, element: Element, attribute: str, *, is_all: bool = True) -> Iterator[Found]:
    """Words that a macro or a field may read. `is_all` says that the element is there only to hold them."""

    def rewrite(text: str) -> None:
        element.set(attribute, writable(text)[:_LONGEST_ATTRIBUTE])
        part.changed = True

    def drop() -> None:
        detach(element) if is_all else element.attrib.pop(attribute)
        part.changed = True

    if (words := " ".join(element.get(attribute, "").split())) and not _IDENTIFIER.fullmatch(words):
        yield Found(Kind.FILING, place, words, drop, rewrite)


def _property(kind: Kind, name: str, part: Part, value: Element, entry: Element) -> Found:
    def rewrite(text: str) -> None:
        value.text, value[:], part.changed = writable(text), [], True

    def drop() -> None:
        detach(entry)
        part.changed = True

    return Found(kind, name, " ".join("".join(map(str, value.itertext())).split()), drop, rewrite)


def _forget_titles(part: Part) -> None:
    remove(part.root, "{*}HeadingPairs", "{*}TitlesOfParts")
    part.changed = True
