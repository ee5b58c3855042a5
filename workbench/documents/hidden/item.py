"""One thing that a file holds out of sight."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    TEXT = "hidden text"
    DELETION = "tracked deletion"
    INDEX_ENTRY = "index entry"
    PROPERTY = "property"
    FILING = "filing property"
    """A name, or a custom property, which a document management system may read."""
    CACHE = "stored preview"
    """The thumbnail and the list of titles, which Office makes again on saving."""
    LEFTOVER = "text of deleted cells"
    REMARK = "HTML comment"
    PRINTED = "printed header or footer"
    PROMPT = "validation message"
    COMMENTS = "comments"
    NOTES = "speaker notes"
    SLIDE = "hidden slide"
    SHEET = "hidden sheet"
    CELLS = "hidden rows or columns"

    @property
    def has_segments(self) -> bool:
        """Whether its text is in the grid, and is translated there."""
        return self in (Kind.COMMENTS, Kind.NOTES, Kind.SLIDE, Kind.SHEET, Kind.CELLS)


@dataclass(frozen=True)
class Found:
    """An item in an open package, with what changes it there."""

    kind: Kind
    place: str
    text: str
    remove: Callable[[], object] | None
    """None where the rest of the file depends on it."""
    rewrite: Callable[[str], object] | None = None
    part: str = ""
    """What tells it from the others, where translating the file changes its text."""

    @property
    def id(self) -> str:
        """The same in a file and in its translation."""
        return f"{self.kind.name}:{self.part or self.text}"

    def apply(self, changes: Mapping[str, str | None]) -> None:
        """`changes` has the new text of an item by its id, or None to remove it."""
        if (text := changes.get(self.id, "")) is None and self.remove:
            self.remove()
        elif text and self.rewrite and text != self.text:
            self.rewrite(text)
