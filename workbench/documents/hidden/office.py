"""Listing what an Office file hides, and writing it with each item translated or removed."""

from collections.abc import Iterator, Mapping

from workbench.documents.hidden import properties, sheets, slides, word
from workbench.documents.hidden.item import Found
from workbench.documents.hidden.pruning import without_orphans
from workbench.documents.office.package import Package

_FINDERS = {".docx": word.found, ".pptx": slides.found, ".xlsx": sheets.found}


def hidden_in(data: bytes, suffix: str) -> list[Found]:
    return list(_found(Package(data, suffix), suffix))


def with_changes(data: bytes, suffix: str, changes: Mapping[str, str | None]) -> bytes:
    package = Package(data, suffix)
    for item in list(_found(package, suffix)):
        item.apply(changes)
    return without_orphans(package.saved(), data, suffix)


def _found(package: Package, suffix: str) -> Iterator[Found]:
    yield from _FINDERS[suffix](package)
    yield from properties.found(package)
