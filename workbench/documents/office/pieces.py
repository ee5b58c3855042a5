"""A paragraph of any Office format, flattened into a row of styled texts and marks."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from typing import Any

from workbench.documents.office.scripts import script_spans
from workbench.documents.xml import Element


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    look: Hashable
    """Equal for runs that a reader cannot tell apart."""
    emphasis: tuple[str, ...]
    """What sets it off from plain text, in the translator's words."""
    properties: Element | None


PLAIN = Style(frozenset(), (), None)
BASIC_EMPHASIS = {"b": "bold", "i": "italic", "u": "underline", "strike": "strikethrough"}
"""The properties that Word, PowerPoint and Excel all name alike."""
LINE_BREAK = "line break"
"""The label of a break that ends neither a paragraph, a column nor a page."""


@dataclass(slots=True)
class Text:
    text: str
    style: Style


class Role(Enum):
    OPEN = auto()
    CLOSE = auto()
    OBJECT = auto()
    """Stands for a word, as a page number or an icon does."""
    ASIDE = auto()
    """Is attached to the text, as a footnote is. It needs a code only in the middle of a passage."""
    BREAK = auto()
    """Ends a passage."""


@dataclass(slots=True, eq=False)
class Mark:
    """Anything in a paragraph that is not text. `markup` is the format's own."""

    role: Role
    label: str
    markup: Any
    pair: Hashable = None
    """Equal for an OPEN and its CLOSE."""
    loose: bool = False
    """Nothing is lost if it moves to the edge of its passage, which it does unless it is one of a well nested pair."""


Piece = Text | Mark


def merged(pieces: Sequence[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    for _, group in groupby(pieces, lambda piece: piece.style.look if isinstance(piece, Text) else piece):
        first, *rest = group
        if rest and isinstance(first, Text):
            texts = [first, *(piece for piece in rest if isinstance(piece, Text))]
            first = Text(plain_text(texts), max(texts, key=lambda text: len(text.text)).style)
        joined.append(first)
    return joined


def plain_text(pieces: Iterable[Piece]) -> str:
    return "".join([piece.text for piece in pieces if isinstance(piece, Text)])


def by_script(pieces: Sequence[Piece], right_to_left: bool) -> Iterator[tuple[Piece, bool]]:
    """The pieces of a paragraph with this direction, cut where the script changes, and whether each runs leftwards."""
    pieces = merged(pieces)
    whole = "".join(piece.text if isinstance(piece, Text) else "\n" * (piece.role is Role.BREAK) for piece in pieces)
    spans = script_spans(whole, right_to_left)
    position, end, leftwards = 0, 0, False
    for piece in pieces:
        if isinstance(piece, Mark):
            position += piece.role is Role.BREAK
            yield piece, False
            continue
        stop = position + len(piece.text)
        while position < stop:
            while end <= position:
                end, leftwards = next(spans)
            yield Text(whole[position : min(end, stop)], piece.style), leftwards
            position = min(end, stop)


def fingerprint(element: Element) -> Hashable:
    """Equal for elements with the same tag, attributes and children."""
    return str(element.tag), frozenset(element.items()), tuple(map(fingerprint, element))
