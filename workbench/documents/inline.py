"""Turning text with tags in it, as HTML and subtitles have, into a passage and back."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.text.tagged import Code, CodeKind, TaggedText

SPACES = " \t\r\n\f"
_LONGEST_LABEL = 120


class Piece(NamedTuple):
    """A stretch of a file: text as it reads, or, with a `kind`, a tag as it is written."""

    start: int
    end: int
    text: str
    kind: CodeKind | None = None
    name: Hashable = None
    """What the two tags of a pair share."""


_Tags = dict[tuple[CodeKind, int], Piece]


class Inline(NamedTuple):
    """What is left to translate of some pieces, once tags that only stand round the text are set aside."""

    start: int
    end: int
    source: TaggedText
    tags: _Tags


def inline_of(pieces: Sequence[Piece], written: str) -> Inline | None:
    """The passage in these pieces, or None if they have no text. `written` is the whole file."""
    worded = [at for at, piece in enumerate(pieces) if piece.kind is None and piece.text.strip()]
    if not worded:
        return None
    first, last = worded[0], worded[-1]
    if first == last:
        only = pieces[first]
        return _trimmed(only.start, only.end, TaggedText(only.text.strip(SPACES)), {}, written)
    mates = _mates(pieces)
    inner = [mates[at] for at in range(first, last) if at in mates]
    first, last = min([first, *inner]), max([last, *inner])
    parts: list[str | Code] = []
    numbers: dict[int, int] = {}
    tags = {}
    for at in range(first, last + 1):
        piece = pieces[at]
        if piece.kind is None:
            parts.append(piece.text)
            continue
        mate = mates.get(at, at)
        number = numbers.setdefault(min(at, mate), len(numbers) + 1)
        code = _code(piece.kind if mate != at else CodeKind.STANDALONE, number, piece.text[: 4 * _LONGEST_LABEL])
        tags[code.key] = piece
        parts.append(code)
    if isinstance(parts[0], str):
        parts[0] = parts[0].lstrip(SPACES)
    if isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip(SPACES)
    return _trimmed(pieces[first].start, pieces[last].end, TaggedText.of(parts), tags, written)


@lru_cache(256)
def _code(kind: CodeKind, number: int, markup: str) -> Code:
    """A file has the same few tags over and over."""
    return Code(kind, number, label(markup))


def _trimmed(start: int, end: int, source: TaggedText, tags: _Tags, written: str) -> Inline:
    stretch = written[start:end]
    return Inline(end - len(stretch.lstrip(SPACES)), start + len(stretch.rstrip(SPACES)), source, tags)


def label(markup: str) -> str:
    """Markup as a code shows it to the translator: on one line, and short."""
    text = " ".join(markup[: 4 * _LONGEST_LABEL].split())
    return text if len(text) <= _LONGEST_LABEL else text[:_LONGEST_LABEL] + "…"


def _mates(pieces: Sequence[Piece]) -> dict[int, int]:
    """Each tag of a well-nested pair, by index, with the other's."""
    mates = {}
    opened: list[int] = []
    by_name: dict[Hashable, list[int]] = {}
    for at, piece in enumerate(pieces):
        if piece.kind is CodeKind.OPEN:
            opened.append(at)
            by_name.setdefault(piece.name, []).append(at)
        elif piece.kind is CodeKind.CLOSE and by_name.get(piece.name):
            mate = by_name[piece.name][-1]
            while opened and opened[-1] >= mate:
                by_name[pieces[opened.pop()].name].pop()
            mates[at], mates[mate] = mate, at
    return mates


def spliced(text: str, edits: Sequence[tuple[int, int, str]], start: int = 0, end: int | None = None) -> str:
    """`text[start:end]` with these replacements, which are in order. One that lies inside another is left out."""
    parts = []
    for first, last, new in edits:
        if first >= start:
            parts += [text[start:first], new]
            start = last
    return "".join([*parts, text[start:end]])
