"""Listing what an Office file hides, and writing it with each item translated or removed."""

from collections.abc import Iterator, Mapping
from itertools import chain

from workbench.documents.hidden import properties, sheets, slides, word
from workbench.documents.hidden.item import Found, Kind
from workbench.documents.hidden.pruning import without_orphans
from workbench.documents.hidden.word_deletions import close_gaps
from workbench.documents.office.docx import stories
from workbench.documents.office.package import Package

_FINDERS = {".docx": word.found, ".pptx": slides.found, ".xlsx": sheets.found}


def hidden_in(data: bytes, suffix: str) -> list[Found]:
    return list(_found(Package(data, suffix), suffix))


def with_changes(data: bytes, suffix: str, changes: Mapping[str, str | None]) -> bytes:
    package = Package(data, suffix)
    showing = word.showing_properties(package) if suffix == ".docx" else []
    items = list(_found(package, suffix))
    for item in items:
        item.apply(changes)
    if any(item.kind is Kind.DELETION and changes.get(item.id, "") is None for item in items):
        for part, _ in stories(package):
            close_gaps(part.root)
            part.changed = True
    word.follow_properties(package, showing)
    return without_orphans(package.saved(), data, suffix)


def _found(package: Package, suffix: str) -> Iterator[Found]:
    found = chain(_FINDERS[suffix](package), properties.found(package))
    return word.as_fields_show(package, found) if suffix == ".docx" else found
