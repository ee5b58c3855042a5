"""Listing what an OpenDocument, IDML or EPUB file hides, and writing it with each item translated or removed."""

from collections.abc import Mapping

from workbench.documents.epub import Book
from workbench.documents.hidden import epub, indesign, opendocument
from workbench.documents.hidden.item import Found
from workbench.documents.indesign.file import Publication
from workbench.documents.members import Members
from workbench.documents.opendocument.package import Package


def hidden_in(data: bytes, suffix: str) -> list[Found]:
    return _opened(data, suffix)[1]


def with_changes(data: bytes, suffix: str, changes: Mapping[str, str | None]) -> bytes:
    members, items = _opened(data, suffix)
    for item in items:
        item.apply(changes)
    return members.saved()


def _opened(data: bytes, suffix: str) -> tuple[Members, list[Found]]:
    if suffix == ".epub":
        return (book := Book(data)).members, list(epub.found(book))
    if suffix == ".idml":
        return (publication := Publication(data)).members, list(indesign.found(publication))
    return (package := Package(data)).members, list(opendocument.found(package))
