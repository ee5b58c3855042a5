"""What is laid out for a tagged text: chips, and the controls that keep them in place. None of it is ever stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile
from operator import eq

import regex

from workbench.text import script
from workbench.text.literals import placeholders
from workbench.text.script import ALM, LRI, LRM, NBSP, PDI, RLI, RLM, ZWJ
from workbench.text.tagged import Code, CodeKind, TaggedText

# Holds a chip's room. It has no direction, and no line breaks between it and a word.
CHIP_SEAT = "\N{BROKEN BAR}"
# A segment is one paragraph, and has no tab stops.
_STAND_INS = {**dict.fromkeys("\n\r\v\f\x1c\x1d\x1e\x85\u2029", "\N{LINE SEPARATOR}"), "\t": "\N{EM SPACE}"}
_INVISIBLES = {
    **{getattr(script, name): name for name in ("LRM", "RLM", "ALM", "LRE", "RLE", "LRO", "RLO", "PDF")},
    **{getattr(script, name): name for name in ("LRI", "RLI", "FSI", "PDI", "ZWJ", "ZWNJ")},
    "\N{ZERO WIDTH SPACE}": "ZWSP",
    "\N{SOFT HYPHEN}": "SHY",
    "\N{WORD JOINER}": "WJ",
    "\N{ZERO WIDTH NO-BREAK SPACE}": "BOM",
}
_MARKED_NUMBER = regex.compile(rf"{LRM}(?:[+().\d-]|(?P<space> ))+{LRM}")
_CLUSTER = regex.compile(r"\X")
_STRONG = r"(?P<L>\p{Bidi_Class=L})|(?P<R>[\p{Bidi_Class=R}\p{Bidi_Class=AL}])"
_NEXT_STRONG, _LAST_STRONG = regex.compile(_STRONG), regex.compile(f"(?r){_STRONG}")
_JOINS_FORWARD = regex.compile(r"(?r)[\p{Joining_Type=D}\p{Joining_Type=C}]\p{Joining_Type=T}*")
_JOINS_BACK = regex.compile(r"\p{Joining_Type=T}*[\p{Joining_Type=D}\p{Joining_Type=R}\p{Joining_Type=C}]")
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}\p{M}\u200e\u200f]")


class ChipKind(Enum):
    OPEN = auto()
    CLOSE = auto()
    STANDALONE = auto()
    PLACEHOLDER = auto()
    INVISIBLE = auto()


@dataclass(frozen=True, slots=True)
class Chip:
    kind: ChipKind
    label: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Cell:
    """What the caret steps over: a letter with its diacritics, an emoji, or a chip.

    `start` and `end` index the text's atoms; `position` and `end_position` are UTF-16 offsets in the display text.
    """

    start: int
    end: int
    position: int
    end_position: int
    chip: Chip | None = None


class Display:
    def __init__(
        self, tagged: TaggedText, right_to_left: bool, *, source: TaggedText | None = None, invisibles: bool = False
    ) -> None:
        """`source` gives a target's placeholders the numbers that they have there."""
        self.tagged = tagged
        self.atoms = tagged.atoms()
        self._unbroken = _unbroken_spaces(tagged)
        self._right_to_left = right_to_left
        self._chips = _placeholder_chips(tagged, source or tagged)
        self._before: dict[int, str] = {}
        self._after: dict[int, str] = {}
        self.pairs = self._place_codes()
        """The atom indexes of each well-nested pair's halves."""
        if invisibles:
            self._place_invisibles()
        self.chips: list[Cell] = []
        self.positions: list[int] = []
        """The display position of each atom, and of the end."""
        self.text = self._compose()

    @cached_property
    def cells(self) -> list[Cell]:
        cells = []
        start = 0
        for chip in [*self.chips, None]:
            end = chip.start if chip else len(self.atoms)
            for cluster in _CLUSTER.finditer("".join(map(str, self.atoms[start:end]))):
                position = self.positions[start + cluster.start()]
                width = utf16_length(cluster[0])
                cells.append(Cell(start + cluster.start(), start + cluster.end(), position, position + width))
            if chip:
                cells.append(chip)
                start = chip.end
        return cells

    def _compose(self) -> str:
        pieces = []
        position = index = 0
        while index < len(self.atoms):
            if index not in self._chips:
                character = str(self.atoms[index])
                pieces.append(NBSP if index in self._unbroken else _STAND_INS.get(character, character))
                self.positions.append(position)
                position += 2 if character > "\uffff" else 1
                index += 1
                continue
            end, chip = self._chips[index]
            before, after = self._before.get(index, ""), self._after.get(index, "")
            pieces += [before, CHIP_SEAT, after]
            position += len(before)
            self.chips.append(Cell(index, end, position, position + 1, chip))
            self.positions += [position] * (end - index)
            position += 1 + len(after)
            index = end
        self.positions.append(position)
        return "".join(pieces)

    def _place_codes(self) -> list[tuple[int, int]]:
        text = self.tagged.text
        pairs = []
        open_now: list[tuple[int, int, Code]] = []
        for earlier, (offset, code) in enumerate(self.tagged.codes):
            index = offset + earlier
            self._chips[index] = index + 1, Chip(ChipKind[code.kind.name], str(code.number), code.data)
            if code.kind is CodeKind.OPEN:
                open_now.append((index, offset, code))
            elif code.kind is CodeKind.CLOSE and open_now and open_now[-1][2].number == code.number:
                opening, start, _ = open_now.pop()
                self._before[opening], self._after[index] = self._isolation(start, offset)
                pairs.append((opening, index))
        for offset in {offset for offset, _ in self.tagged.codes}:
            # A chip inside a word would part its letters: each is given an invisible letter to join instead.
            if _JOINS_FORWARD.match(text, 0, offset) and _JOINS_BACK.match(text, offset):
                first, last = self.tagged.atom_index(offset), self.tagged.atom_index(offset, after_codes=True) - 1
                self._before[first] = ZWJ + self._before.get(first, "")
                self._after[last] = self._after.get(last, "") + ZWJ
        return pairs

    def _isolation(self, start: int, end: int) -> tuple[str, str]:
        """What goes round a pair so that its chips enclose its words, which keep the order they have in the file."""
        text = self.tagged.text
        own, other = ("R", "L") if self._right_to_left else ("L", "R")
        inside = [strong.lastgroup for strong in _NEXT_STRONG.finditer(text, start, end)]
        previous, following = _LAST_STRONG.search(text, 0, start), _NEXT_STRONG.search(text, end)
        words = text[start:end].strip()
        led = (previous and previous.lastgroup == other) or (inside and _NEXT_STRONG.match(words))
        trailed = (following and following.lastgroup == other) or (words and _LETTER_OR_DIGIT.match(words[-1]))
        direction = other if own not in inside and led and trailed else own
        if direction == "L":
            return LRM + LRI, PDI + LRM
        # Numbers after Arabic letters are ordered differently, and an isolate would hide those letters from them.
        after_arabic = ALM if previous and script.has_arabic(previous[0]) else ""
        return RLM + RLI + after_arabic, PDI + (ALM if script.has_arabic(words) else after_arabic or RLM)

    def _place_invisibles(self) -> None:
        for index, atom in enumerate(self.atoms):
            if isinstance(atom, str) and atom in _INVISIBLES and index not in self._chips:
                self._chips[index] = index + 1, Chip(ChipKind.INVISIBLE, _INVISIBLES[atom], atom)
                self._before[index] = atom
                self._after[index] = atom if atom in (LRM, RLM, ALM, ZWJ) else ""


def _placeholder_chips(tagged: TaggedText, source: TaggedText) -> dict[int, tuple[int, Chip]]:
    found = placeholders(tagged.text)
    if not found:
        return {}
    known = [source.text[literal.start : literal.end] for literal in placeholders(source.text)]
    first_number = 1 + max((code.number for _, code in source.codes), default=0)
    chips = {}
    for literal in found:
        name = tagged.text[literal.start : literal.end]
        start, end = tagged.atom_index(literal.start, after_codes=True), tagged.atom_index(literal.end)
        if end - start > len(name):
            continue
        number = ""
        if name in known:
            number = f"{first_number + known.index(name)} "
            known[known.index(name)] = ""
        chips[start] = end, Chip(ChipKind.PLACEHOLDER, number + name, name)
    return chips


def _unbroken_spaces(tagged: TaggedText) -> set[int]:
    """The spaces in a number that is marked to read left to right: split over two lines, it could not be read."""
    numbers = _MARKED_NUMBER.finditer(tagged.text)
    return {tagged.atom_index(at, after_codes=True) for number in numbers for at in number.starts("space")}


def shared_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """How many items two versions of a text share at their start, and how many of the rest at their end."""

    def shared(one: Sequence[object], other: Sequence[object]) -> int:
        return sum(1 for _ in takewhile(bool, map(eq, one, other)))

    start = shared(old, new)
    return start, shared(old[start:][::-1], new[start:][::-1])


def utf16_length(text: str) -> int:
    return len(text) + sum(character > "\uffff" for character in text)
