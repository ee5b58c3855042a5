"""What was read from a PDF or a scan. A job stores it, so that its segments and its export never change."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from workbench.documents.document import Document, Passage
from workbench.documents.pages.page import Box
from workbench.text.tagged import TaggedText


class Role(StrEnum):
    BODY = "body"
    HEADING = "heading"
    BULLET = "bullet"
    NUMBERED = "numbered"
    """Its number is part of its text."""
    NOTE = "note"
    """In small type, as footnotes and captions are."""
    HEADER = "header"
    FOOTER = "footer"


class Located(NamedTuple):
    """A word of a paragraph, and where it is printed."""

    start: int
    end: int
    page: int
    """From 0."""
    box: Box
    is_uncertain: bool


class Paragraph(NamedTuple):
    text: str
    words: tuple[Located, ...]
    role: Role = Role.BODY
    level: int = 0
    """A heading's level, from 1."""
    is_bold: bool = False
    is_centred: bool = False

    @property
    def is_passage(self) -> bool:
        return any(map(str.isalnum, self.text))


class Cell(NamedTuple):
    paragraphs: tuple[Paragraph, ...] = ()
    columns: int = 1
    continues: bool = False
    """It is one with the cell above it."""


class Table(NamedTuple):
    rows: tuple[tuple[Cell, ...], ...]
    widths: tuple[float, ...]
    """Like the cells, in the order of reading."""
    is_ruled: bool
    continues: bool = False
    """It is more rows of the table before it."""
    repeats_header: bool = False
    """The first row of the whole table stood again on each page."""


Block = Paragraph | Table


class Part(NamedTuple):
    """A page, and the blocks that are complete once it is read. A paragraph that may run on comes with a later one."""

    width: float
    height: float
    angle: int
    """What `page_picture` needs, to show the page as its boxes have it."""
    blocks: tuple[Block, ...]
    """A running head is among those of the first page that has it."""
    heads: tuple[str, ...] = ()
    """The text of each running head on the page."""
    is_numbered: bool = False

    def paragraphs(self) -> Iterator[tuple[Paragraph, bool]]:
        """Those that are passages, and whether each is in a table."""
        for block in self.blocks:
            if isinstance(block, Table):
                within = (each for row in block.rows for cell in row for each in cell.paragraphs)
                yield from ((each, True) for each in within if each.is_passage)
            elif block.is_passage:
                yield block, False


@dataclass(frozen=True)
class Reading:
    """Adding parts leaves the numbers of the passages before them as they are."""

    parts: tuple[Part, ...]

    def words_of(self, passage: int, start: int = 0, end: int | None = None) -> list[Located]:
        """The words of a passage, or of a stretch of its source, each with its page, its box and its certainty."""
        words = self._paragraphs[passage][0].words
        return [word for word in words if word.end > start and (end is None or word.start < end)]

    def document(self) -> Document:
        return Document(tuple(_passage(*each) for each in self._paragraphs))

    def stored(self) -> bytes:
        return zlib.compress(json.dumps(self.parts, ensure_ascii=False, separators=(",", ":")).encode(), 3)

    @classmethod
    def from_stored(cls, data: bytes) -> "Reading":
        parts = map(Part._make, json.loads(zlib.decompress(data)))
        return cls(tuple(part._replace(blocks=tuple(map(_block, part.blocks)), heads=(*part.heads,)) for part in parts))

    @cached_property
    def _paragraphs(self) -> list[tuple[Paragraph, bool]]:
        return [each for part in self.parts for each in part.paragraphs()]


def _passage(paragraph: Paragraph, is_in_table: bool) -> Passage:
    place = {Role.HEADER: "Header", Role.FOOTER: "Footer"}.get(paragraph.role, f"Page {paragraph.words[0].page + 1}")
    uncertain = dict.fromkeys(paragraph.text[word.start : word.end] for word in paragraph.words if word.is_uncertain)
    return Passage(TaggedText(paragraph.text), place=place + ", table" * is_in_table, uncertain=tuple(uncertain))


def _block(stored: Any) -> Block:
    if isinstance(stored[0], str):
        return _paragraph(stored)
    rows = (tuple(Cell(tuple(map(_paragraph, cell[0])), *cell[1:]) for cell in row) for row in stored[0])
    return Table(tuple(rows), tuple(stored[1]), *stored[2:])


def _paragraph(stored: Any) -> Paragraph:
    words = tuple(Located(start, end, page, Box(*box), doubt) for start, end, page, box, doubt in stored[1])
    return Paragraph(stored[0], words, Role(stored[2]), *stored[3:])
