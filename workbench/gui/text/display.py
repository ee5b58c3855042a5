"""What is laid out for a tagged text: chips, and the controls that keep them in place. None of it is ever stored."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache, cached_property, lru_cache
from itertools import accumulate, compress, takewhile
from operator import eq
from typing import NamedTuple

import regex

from workbench.gui.text.markup_chips import labelled_marks
from workbench.text import script
from workbench.text.markup.mark import MarkKind
from workbench.text.markup.scanning import marks
from workbench.text.script import ALM, LRI, LRM, NBSP, PDI, RLI, RLM, ZWJ
from workbench.text.tagged import Code, CodeKind, TaggedText

# Holds a chip's room. It has no direction, and no line breaks between it and a word.
CHIP_SEAT = "\N{BROKEN BAR}"
# A segment is one paragraph, and has no tab stops.
_LINE_BREAK = regex.compile("[\n\r\v\f\x1c\x1d\x1e\x85\u2029]")
_INVISIBLES = {
    **{getattr(script, name): name for name in ("LRM", "RLM", "ALM", "LRE", "RLE", "LRO", "RLO", "PDF")},
    **{getattr(script, name): name for name in ("LRI", "RLI", "FSI", "PDI", "ZWJ", "ZWNJ")},
    "\N{ZERO WIDTH SPACE}": "ZWSP",
    "\N{SOFT HYPHEN}": "SHY",
    "\N{WORD JOINER}": "WJ",
    "\N{ZERO WIDTH NO-BREAK SPACE}": "BOM",
}
_INVISIBLE = regex.compile(f"[{''.join(_INVISIBLES)}]")
_MARKED_NUMBER = regex.compile(rf"{LRM}[+().\d -]+{LRM}")
_CLUSTER = regex.compile(r"\X")
# A cluster always ends between two characters that are neither marks, controls nor halves of anything.
_CLUSTER_START = regex.compile(r"(?r)(?<=\p{Grapheme_Cluster_Break=Other})\p{Grapheme_Cluster_Break=Other}")
_STRONG = regex.compile(r"(?P<L>\p{Bidi_Class=L})|(?P<R>[\p{Bidi_Class=R}\p{Bidi_Class=AL}])")
_JOINS_FORWARD = regex.compile(r"(?r)[\p{Joining_Type=D}\p{Joining_Type=C}]\p{Joining_Type=T}*")
_JOINS_BACK = regex.compile(r"\p{Joining_Type=T}*[\p{Joining_Type=D}\p{Joining_Type=R}\p{Joining_Type=C}]")
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}\p{M}\u200e\u200f]")


class ChipKind(Enum):
    OPEN = auto()
    CLOSE = auto()
    STANDALONE = auto()
    PLACEHOLDER = auto()
    MARKUP = auto()
    INVISIBLE = auto()


_CHIP_KINDS = {kind: ChipKind[kind.name] for kind in CodeKind}


class Chip(NamedTuple):
    kind: ChipKind
    label: str
    meaning: str
    shown: str = ""
    """The text that a code stands for, where that is known."""

    @property
    def text(self) -> str:
        return self.shown or self.label


class Cell(NamedTuple):
    """What the caret steps over: a letter with its diacritics, an emoji, or a chip.

    `start` and `end` index the text's atoms; `position` and `end_position` are UTF-16 offsets in the display text.
    """

    start: int
    end: int
    position: int
    end_position: int
    chip: Chip | None = None


class Display:
    """The display text of a tagged text. It is made at each keystroke, so a cell is made only when it is asked for."""

    def __init__(
        self,
        tagged: TaggedText,
        right_to_left: bool,
        *,
        source: TaggedText | None = None,
        invisibles: bool = False,
        shown: Sequence[tuple[int, str]] = (),
    ) -> None:
        """`source` gives a target's placeholders the numbers that they have there. `shown` is as in a `Dress`."""
        self.tagged = tagged
        self._right_to_left = right_to_left
        self._chips: dict[int, tuple[int, Chip]] = {}
        self._before: dict[int, str] = {}
        self._after: dict[int, str] = {}
        self.pairs = self._place_codes(dict(shown)) + self._place_markup(source or tagged, is_written_out=invisibles)
        """The atom indexes of each well-nested pair's halves."""
        if invisibles:
            self._place_invisibles()
        self.chips: list[Cell] = []
        self._starts, self._positions = [0], [0]
        """The atom index and the display position at which the text starts, and at which it goes on after each chip."""
        self._characters = _with_seats(tagged)
        self.text = self._compose()

    @cached_property
    def atoms(self) -> list[str | Code]:
        return self.tagged.atoms()

    def is_line_break(self, index: int) -> bool:
        return self._characters[index] in "\n\N{LINE SEPARATOR}"

    def position(self, index: int) -> int:
        """The display position of an atom, or of the end."""
        stretch = bisect_right(self._starts, index) - 1
        if stretch < len(self.chips) and index >= self.chips[stretch].start:
            return self.chips[stretch].position
        return self._positions[stretch] + utf16_length(self._characters[self._starts[stretch] : index])

    def index_at(self, position: int) -> int:
        """The first atom of the first cell that starts at a display position or after it."""
        index = bisect_left(range(len(self._characters)), position, key=self.position)
        return self.cell_at(index - 1).end if index else 0

    def cell_at(self, index: int) -> Cell:
        stretch = bisect_right(self._starts, index) - 1
        chip = self.chips[stretch] if stretch < len(self.chips) else None
        if chip and index >= chip.start:
            return chip
        near = _CLUSTER_START.search(self._characters, self._starts[stretch] + 1, index + 1)
        end = near.start() if near else self._starts[stretch]
        for cluster in _CLUSTER.finditer(self._characters[end : chip.start if chip else None]):
            start, end = end, end + len(cluster[0])
            if index < end:
                position = self.position(start)
                return Cell(start, end, position, position + utf16_length(cluster[0]))
        raise IndexError(index)

    def cells(self, start: int, end: int) -> Iterator[Cell]:
        """The cells that a span of atoms touches, in the order of the text."""
        while start < end:
            yield (cell := self.cell_at(start))
            start = cell.end

    def cells_after(self, index: int) -> Iterator[Cell]:
        """The cells that end after an atom index, nearest first."""
        return self.cells(index, len(self._characters))

    def cells_before(self, index: int) -> Iterator[Cell]:
        """The cells that start before an atom index, nearest first."""
        while index > 0:
            yield (cell := self.cell_at(index - 1))
            index = cell.start

    def _compose(self) -> str:
        characters = on_one_paragraph(self._characters)
        pieces = []
        position = start = 0
        length = len if utf16_length(characters) == len(characters) else utf16_length
        for index, (end, chip) in sorted(self._chips.items()):
            if index < start:
                # An invisible character in a placeholder's name is part of the placeholder's chip.
                continue
            lead, after = characters[start:index] + self._before.get(index, ""), self._after.get(index, "")
            pieces += [lead, CHIP_SEAT, after]
            position += length(lead)
            self.chips.append(Cell(index, end, position, position + 1, chip))
            position, start = position + 1 + len(after), end
            self._starts.append(start)
            self._positions.append(position)
        return "".join(pieces) + characters[start:]

    def _place_codes(self, shown: dict[int, str]) -> list[tuple[int, int]]:
        text = self.tagged.text
        pairs = []
        open_now: list[tuple[int, int, Code]] = []
        for earlier, (offset, code) in enumerate(self.tagged.codes):
            index = offset + earlier
            own = shown.get(code.number, "") if shown and code.kind is CodeKind.STANDALONE else ""
            self._chips[index] = index + 1, _code_chip(code.kind, code.number, code.data, own)
            if code.kind is CodeKind.OPEN:
                open_now.append((index, offset, code))
            elif code.kind is CodeKind.CLOSE and open_now and open_now[-1][2].number == code.number:
                opening, start, _ = open_now.pop()
                self._before[opening], self._after[index] = self._isolation(start, offset)
                pairs.append((opening, index))
        for offset in {offset for offset, _ in self.tagged.codes}:
            # A chip inside a word would part its letters: each is given an invisible letter to join instead.
            if joins_at(text, offset):
                first, last = self.tagged.atom_index(offset), self.tagged.atom_index(offset, after_codes=True) - 1
                self._before[first] = ZWJ + self._before.get(first, "")
                self._after[last] = self._after.get(last, "") + ZWJ
        return pairs

    def _place_markup(self, source: TaggedText, *, is_written_out: bool) -> list[tuple[int, int]]:
        """With the invisible characters shown, tags are too, so that an attribute or a selector can be edited."""
        tagged, pairs = self.tagged, []
        opened: dict[int, tuple[int, int]] = {}
        for mark, label in labelled_marks(tagged, source):
            start, end = tagged.atom_index(mark.start, after_codes=True), tagged.atom_index(mark.end)
            kind = ChipKind.PLACEHOLDER if mark.kind is MarkKind.PLACEHOLDER else ChipKind.MARKUP
            if end - start != mark.end - mark.start or (is_written_out and kind is ChipKind.MARKUP):
                continue
            if mark.mate > mark.start:
                kind, opened[mark.start] = ChipKind.OPEN, (start, mark.end)
            elif mark.mate in opened:
                kind, (opening, inside) = ChipKind.CLOSE, opened[mark.mate]
                self._before[opening], self._after[start] = self._isolation(inside, mark.start)
                pairs.append((opening, start))
            self._chips[start] = end, Chip(kind, label, tagged.text[mark.start : mark.end])
        return pairs

    @cached_property
    def _strong(self) -> tuple[str, str, list[int]]:
        """The letters that have a direction, the direction of each, and how many of them stand before each offset."""
        directions = list(map(_direction, self.tagged.text))
        for mark in marks(self.tagged.text):
            directions[mark.start : mark.end] = [""] * (mark.end - mark.start)
        letters = "".join(compress(self.tagged.text, directions))
        return letters, "".join(directions), [0, *accumulate(map(len, directions))]

    def _isolation(self, start: int, end: int) -> tuple[str, str]:
        """What goes round a pair so that its chips enclose its words, which keep the order they have in the file."""
        letters, directions, counts = self._strong
        own, other = ("R", "L") if self._right_to_left else ("L", "R")
        first, last = counts[start], counts[end]
        previous = letters[first - 1] if first else ""
        words = self.tagged.text[start:end].strip()
        goes_against = (
            own not in directions[first:last]
            and (_direction(previous) == other or (first < last and _direction(words[:1])))
            and (directions[last : last + 1] == other or _LETTER_OR_DIGIT.match(words[-1:]))
        )
        if (other if goes_against else own) == "L":
            return LRM + LRI, PDI + LRM
        # Numbers after Arabic letters are ordered differently, and an isolate would hide those letters from them.
        after_arabic = ALM if script.has_arabic(previous) else ""
        return RLM + RLI + after_arabic, PDI + (ALM if script.has_arabic(words) else after_arabic or RLM)

    def _place_invisibles(self) -> None:
        for found in _INVISIBLE.finditer(self.tagged.text):
            index, mark = self.tagged.atom_index(found.start(), after_codes=True), found[0]
            self._chips[index] = index + 1, Chip(ChipKind.INVISIBLE, _INVISIBLES[mark], mark)
            self._before[index] = mark
            self._after[index] = mark if mark in (LRM, RLM, ALM, ZWJ) else ""


@lru_cache(4096)
def _code_chip(kind: CodeKind, number: int, meaning: str, shown: str) -> Chip:
    return Chip(_CHIP_KINDS[kind], str(number), meaning, shown)


def joins_at(text: str, offset: int) -> bool:
    """Whether the Arabic letters on either side of an offset are joined."""
    if " " in text[max(offset - 1, 0) : offset + 1]:
        return False
    return bool(_JOINS_BACK.match(text, offset) and _JOINS_FORWARD.match(text, 0, offset))


def on_one_paragraph(text: str) -> str:
    return _LINE_BREAK.sub("\N{LINE SEPARATOR}", text).replace("\t", "\N{EM SPACE}")


@cache
def _direction(character: str) -> str:
    """`L` or `R`, or nothing for a character that takes its direction from its neighbours."""
    strong = _STRONG.match(character)
    return (strong and strong.lastgroup) or ""


def _with_seats(tagged: TaggedText) -> str:
    """A character for each atom. A number marked to read left to right is kept on one line, or it could not be read."""
    text = _MARKED_NUMBER.sub(lambda number: number[0].replace(" ", NBSP), tagged.text)
    offsets = [offset for offset, _ in tagged.codes]
    return CHIP_SEAT.join([text[start:end] for start, end in zip([0, *offsets], [*offsets, len(text)], strict=True)])


def shared_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """How many items two versions of a text share at their start, and how many of the rest at their end."""

    def shared(one: Sequence[object], other: Sequence[object]) -> int:
        return sum(1 for _ in takewhile(bool, map(eq, one, other)))

    start = shared(old, new)
    return start, shared(old[start:][::-1], new[start:][::-1])


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2
