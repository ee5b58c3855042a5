"""From a paragraph's pieces to passages with as few codes as possible, and from translations back to pieces."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from workbench.documents import xml
from workbench.documents.office.pieces import Mark, Piece, Role, Style, Text, merged, plain_text
from workbench.text.tagged import Code, CodeKind, TaggedText

_CONTENT = re.compile(r"[^\W_]")
_BREAKS = re.compile(r"([\t\r\n]+)")
_SHOWN_ON_SPACES = frozenset({"underline", "strikethrough", "highlight", "shading", "link"})


@dataclass(slots=True)
class Stretch:
    """The pieces of one passage."""

    source: TaggedText
    base: Style
    meanings: dict[tuple[CodeKind, int], tuple[Mark | None, Style | None]] = field(default_factory=dict)
    pieces: Sequence[Piece] = ()
    loose: Sequence[Mark] = ()

    def translated(self, target: TaggedText) -> list[Piece]:
        pieces: list[Piece] = [mark for mark in self.loose if mark.role is Role.OPEN]
        styles = [self.base]
        for part in target.parts():
            if isinstance(part, str):
                pieces.append(Text(xml.writable(part), styles[-1]))
                continue
            mark, style = self.meanings[part.key]
            if mark:
                pieces.append(mark)
            if part.kind is CodeKind.OPEN:
                styles.append(style or styles[-1])
            elif part.kind is CodeKind.CLOSE:
                styles.pop()
        return pieces + [mark for mark in self.loose if mark.role is not Role.OPEN]


def divided(pieces: Sequence[Piece]) -> list[Piece | Stretch]:
    """The paragraph as its passages, and the pieces that lie round and between them."""
    divisions: list[Piece | Stretch] = []
    for line in _between(list(_lines_apart(merged(pieces))), _is_break):
        partners = _partners(line)
        # A link that runs across a break has one end here, and that end must keep its place.
        for group in _between(line, partial(_is_pinned, partners)):
            divisions += _trimmed(group, partners)
    return divisions


def _lines_apart(pieces: list[Piece]) -> Iterator[Piece]:
    for piece in pieces:
        if isinstance(piece, Text) and _BREAKS.search(piece.text):
            yield from (Text(part, piece.style) for part in _BREAKS.split(piece.text) if part)
        else:
            yield piece


def _is_break(piece: Piece) -> bool:
    return piece.role is Role.BREAK if isinstance(piece, Mark) else _BREAKS.match(piece.text) is not None


def _between(pieces: list[Piece], divides: Callable[[Piece], bool]) -> Iterator[list[Piece]]:
    """The pieces between those that divide them, and each of those alone."""
    start = 0
    for index, piece in enumerate(pieces):
        if divides(piece):
            yield pieces[start:index]
            yield [piece]
            start = index + 1
    yield pieces[start:]


def _partners(line: list[Piece]) -> dict[Mark, Mark]:
    """Both ends of each well nested pair, each with the other."""
    partners: dict[Mark, Mark] = {}
    opened: dict[Hashable, Mark] = {}
    for mark in line:
        if isinstance(mark, Text):
            continue
        if mark.role is Role.OPEN:
            opened[mark.pair] = mark
        elif mark.role is Role.CLOSE and mark.pair in opened:
            if mark.loose and next(reversed(opened)) != mark.pair:
                del opened[mark.pair]
                continue
            while (start := opened.popitem()[1]).pair != mark.pair:
                pass
            partners[start], partners[mark] = mark, start
        elif mark.role is Role.CLOSE and not mark.loose:
            opened.clear()
    return partners


def _is_pinned(partners: dict[Mark, Mark], mark: Piece) -> bool:
    return isinstance(mark, Mark) and mark.role in (Role.OPEN, Role.CLOSE) and not mark.loose and mark not in partners


def _trimmed(group: list[Piece], partners: dict[Mark, Mark]) -> list[Piece | Stretch]:
    """The passage in a group of pieces, with all that needs no code left outside it."""
    if not _CONTENT.search(plain_text(group)):
        return [*group]
    said = [index for index, piece in enumerate(group) if _is_said(piece)]
    start, end = said[0], said[-1] + 1
    if partners:
        positions = {mark: index for index, mark in enumerate(group) if isinstance(mark, Mark)}
        ends = [positions[partners[mark]] for mark in group[start:end] if isinstance(mark, Mark) and mark in partners]
        start, end = min([start, *ends]), max([end - 1, *ends]) + 1
    before, inside, after = group[:start], group[start:end], group[end:]
    if isinstance(first := inside[0], Text) and first.text[:1].isspace():
        inside[0] = Text(kept := first.text.lstrip(), first.style)
        before.append(Text(first.text[: -len(kept)], first.style))
    if isinstance(last := inside[-1], Text) and last.text[-1:].isspace():
        inside[-1] = Text(kept := last.text.rstrip(), last.style)
        after.insert(0, Text(last.text[len(kept) :], last.style))
    return [*before, _stretch(inside, partners), *after]


def _is_said(piece: Piece) -> bool:
    return bool(piece.text.strip()) if isinstance(piece, Text) else piece.role is Role.OBJECT


def _stretch(pieces: list[Piece], partners: dict[Mark, Mark]) -> Stretch:
    if len(pieces) == 1 and isinstance(only := pieces[0], Text):
        return Stretch(TaggedText(only.text), only.style, pieces=pieces)
    loose = dict.fromkeys(mark for mark in pieces if isinstance(mark, Mark) and mark.loose and mark not in partners)
    kept = _spaces_absorbed(merged([piece for piece in pieces if isinstance(piece, Text) or piece not in loose]))
    bases = _base_styles(kept)
    base = bases[None] or next(piece.style for piece in kept if isinstance(piece, Text))
    stretch = Stretch(TaggedText(), base, pieces=pieces, loose=list(loose))
    stretch.source = TaggedText.of(_coded(kept, bases, stretch))
    return stretch


def _spaces_absorbed(pieces: list[Piece]) -> list[Piece]:
    """A space between two bold words might as well be bold."""
    for index in range(1, len(pieces) - 1):
        before, space, after = pieces[index - 1 : index + 2]
        if isinstance(before, Text) and isinstance(space, Text) and isinstance(after, Text):
            alike = before.style.look == after.style.look and _SHOWN_ON_SPACES.isdisjoint(before.style.emphasis)
            if alike and _is_unseen(space):
                pieces[index] = Text(space.text, before.style)
    return merged(pieces)


def _is_unseen(text: Text) -> bool:
    return text.text.isspace() and _SHOWN_ON_SPACES.isdisjoint(text.style.emphasis)


def _base_styles(pieces: list[Piece]) -> dict[Mark | None, Style | None]:
    """The style that needs no code in the passage (None) and in each pair: the plainest, and then the commonest."""
    texts: dict[Mark | None, list[Text]] = {None: []}
    opened: list[Mark | None] = [None]
    for piece in pieces:
        if isinstance(piece, Text):
            texts[opened[-1]].append(piece)
        elif piece.role is Role.OPEN:
            opened.append(piece)
            texts[piece] = []
        elif piece.role is Role.CLOSE:
            opened.pop()
    return {mark: _plainest(own) for mark, own in texts.items()}


def _plainest(texts: list[Text]) -> Style | None:
    lengths: Counter[Hashable] = Counter()
    for text in texts:
        lengths[text.style.look] += len(text.text.strip())
    styles = (text.style for text in sorted(texts, key=lambda text: -len(text.text)))
    return min(styles, key=lambda s: (not lengths[s.look], len(s.emphasis), -lengths[s.look]), default=None)


def _coded(pieces: list[Piece], bases: dict[Mark | None, Style | None], stretch: Stretch) -> Iterator[str | Code]:
    numbers = count(1)

    def code(kind: CodeKind, number: int, label: str, mark: Mark | None = None, style: Style | None = None) -> Code:
        stretch.meanings[kind, number] = mark, style
        return Code(kind, number, label)

    opened = [(0, stretch.base)]
    for piece in pieces:
        base = opened[-1][1]
        if isinstance(piece, Text):
            if piece.style.look == base.look or (_is_unseen(piece) and _SHOWN_ON_SPACES.isdisjoint(base.emphasis)):
                yield piece.text
                continue
            number = next(numbers)
            label = ", ".join(name for name in piece.style.emphasis if name not in base.emphasis) or "font"
            yield code(CodeKind.OPEN, number, label, style=piece.style)
            yield piece.text
            yield code(CodeKind.CLOSE, number, label)
        elif piece.role is Role.OPEN:
            opened.append((next(numbers), bases[piece] or base))
            yield code(CodeKind.OPEN, opened[-1][0], piece.label, piece, bases[piece])
        elif piece.role is Role.CLOSE:
            yield code(CodeKind.CLOSE, opened.pop()[0], piece.label, piece)
        else:
            yield code(CodeKind.STANDALONE, next(numbers), piece.label, piece)
