"""Where a message is cut into the pieces that an engine translates apart."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import regex

from workbench.text.markup.scanning import marks
from workbench.text.markup.tags import breaks_the_line
from workbench.text.tagged import TaggedText

# A model loses count of more placeholders than this, and the search for each lost one takes ever longer.
_MOST_PLACEHOLDERS, _PLACEHOLDERS_A_PIECE = 12, 6
_PAUSE = regex.compile(r"(?r)(?<=[.,;:!?\u060c\u061b]) ")
_AFTER_ARGUMENT = regex.compile(r"(['\u2019]s\b)?[^\w\s%{]* *")


class Cut(NamedTuple):
    """What lies between two pieces, by atom index."""

    start: int
    end: int
    written: str | None = None
    """What the draft has there, if not the same."""


def cut_at(tagged: TaggedText, start: int, end: int, written: str | None = None) -> Cut:
    """From offsets into the text. The codes at its edges stay with the pieces."""
    first = tagged.atom_index(start, after_codes=True)
    return Cut(first, max(first, tagged.atom_index(end)), written)


def block_cuts(tagged: TaggedText) -> Iterator[Cut]:
    """At `<br>`, `<p>` and `<li>`."""
    for earlier, (offset, code) in enumerate(tagged.codes):
        if breaks_the_line(code.data):
            yield Cut(offset + earlier, offset + earlier + 1)


def length_cuts(tagged: TaggedText) -> Iterator[Cut]:
    """After every few placeholders of a message that has very many: at a pause, if there is one."""
    text, found = tagged.text, marks(tagged.text)
    start = 0
    for mark in found[_PLACEHOLDERS_A_PIECE::_PLACEHOLDERS_A_PIECE] if len(found) > _MOST_PLACEHOLDERS else ():
        pause = _PAUSE.search(text, start, mark.start)
        if (at := pause.start() if pause else text.rfind(" ", start, mark.start)) > 0:
            yield cut_at(tagged, at, start := at + 1)


def order_cuts(tagged: TaggedText) -> Iterator[Cut]:
    """After each argument but the last, so that they cannot change places. An owner becomes a label."""
    holders = [at + earlier for earlier, (at, code) in enumerate(tagged.codes) if "%" in code.data]
    yield from (Cut(index, index + 1) for index in holders)
    for mark in marks(tagged.text)[:-1]:
        after = _AFTER_ARGUMENT.match(tagged.text, mark.end)
        assert after
        yield cut_at(tagged, *after.span(), ": " if after[1] else None)


def cut_up(tagged: TaggedText, cuts: Iterable[Cut]) -> tuple[list[TaggedText], list[TaggedText]]:
    """The pieces, and the gaps before, between and after them."""
    pieces, gaps, done = [], [TaggedText()], 0
    for cut in [*sorted(cuts, key=lambda cut: cut[:2]), Cut(tagged.atom_count, tagged.atom_count)]:
        start = max(done, cut.start)
        piece, done = tagged.between(done, start), max(done, cut.end)
        if piece.text.strip():
            pieces.append(piece)
            gaps.append(TaggedText())
        gap = tagged.between(start, done)
        if cut.written is not None:
            gap = gap.replace(0, len(gap.text), cut.written)
        gaps[-1] = TaggedText.of([gaps[-1], "" if piece.text.strip() else piece, gap])
    return pieces, gaps
