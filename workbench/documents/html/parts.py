"""What a page is made of: elements with their attributes, and runs of text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape

from workbench.documents.inline import SPACES, Inline, Piece, inline_of
from workbench.text.tagged import CodeKind

SPACE = re.compile(f"[{SPACES}]+")


def names_in(names: str) -> frozenset[str]:
    return frozenset(names.split())


INLINE = names_in(
    "a abbr acronym b bdi bdo big br cite code data del dfn em font i img input ins kbd label mark math nobr o:p "
    "output picture q rb rp rt ruby s samp small source span strike strong sub sup svg time tt u var wbr"
)


@dataclass(frozen=True, slots=True)
class Attribute:
    start: int
    value_start: int
    """Before any quotation mark."""
    end: int
    value: str


@dataclass(eq=False, slots=True)
class Tag:
    """An element, by its start tag."""

    name: str
    start: int
    end: int
    attributes: dict[str, Attribute]
    parent: "Tag | None"
    translated: bool = True
    preformatted: bool = False
    content_end: int | None = None

    @property
    def is_inline(self) -> bool:
        # Custom elements are inline unless a style sheet says otherwise, but most hold whole blocks.
        return self.name in INLINE

    def get(self, attribute: str) -> str:
        """An attribute's value, in lower case."""
        return self.attributes[attribute].value.strip().lower() if attribute in self.attributes else ""


@dataclass(frozen=True, slots=True)
class Run:
    """Text and inline tags between two block boundaries. A tag's piece is named by its `Tag`."""

    block: Tag | None
    inline: Inline
    around: tuple[Tag, ...]
    """Inline elements that enclose all of the text."""


def run_of(block: Tag | None, pieces: list[Piece], page: str) -> Run | None:
    inline = inline_of(list(_as_read(pieces, block is not None and block.preformatted)), page)
    if inline is None:
        return None
    before = (piece.name for piece in pieces if piece.kind is CodeKind.OPEN and piece.end <= inline.start)
    around = (tag for tag in before if isinstance(tag, Tag) and (tag.content_end or inline.end) >= inline.end)
    return Run(block, inline, tuple(around))


def _as_read(pieces: list[Piece], preformatted: bool) -> Iterator[Piece]:
    """The pieces with their text as a browser shows it."""
    after_space = False
    for piece in pieces:
        if piece.kind is None:
            text = piece.text.replace("\r\n", "\n") if preformatted else SPACE.sub(" ", piece.text)
            after_space = text.endswith(" ")
            yield Piece(piece.start, piece.end, unescape(text))
            continue
        if isinstance(piece.name, Tag) and piece.name.name == "br" and not (after_space or preformatted):
            # Codes take no room, so the words on either side would run together.
            yield Piece(piece.start, piece.start, " ")
            after_space = True
        yield piece
