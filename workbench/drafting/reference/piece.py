"""A source cut into what is looked up, what is copied and what is left to the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from workbench.text.tagged import Code, TaggedText


class Way(Enum):
    LOOKED_UP = auto()
    COPIED = auto()
    DRAFTED = auto()


@dataclass(frozen=True, slots=True)
class Piece:
    start: int
    end: int
    way: Way
    text: str = ""
    """Its translation, unless it is still to be drafted."""


def splits_a_wording(source: TaggedText, pieces: Sequence[Piece]) -> bool:
    """Whether a code stands inside words that are translated as one, so that its place would have to be guessed."""
    worded = [piece for piece in pieces if piece.way is not Way.COPIED]
    return any(piece.start < offset < piece.end for offset, _ in source.codes for piece in worded)


def joined(source: TaggedText, pieces: Sequence[Piece]) -> TaggedText:
    """The pieces, which cover the source, with its codes between them. One inside a wording goes after it."""
    parts: list[str | Code] = []
    codes = list(reversed(source.codes))
    for piece in pieces:
        done, is_aligned = 0, piece.way is Way.COPIED and len(piece.text) == piece.end - piece.start
        while codes and (codes[-1][0] <= piece.start or (is_aligned and codes[-1][0] < piece.end)):
            offset, code = codes.pop()
            upto = max(0, offset - piece.start)
            parts += [piece.text[done:upto], code]
            done = upto
        parts.append(piece.text[done:])
    return TaggedText.of([*parts, *(code for _, code in reversed(codes))])
