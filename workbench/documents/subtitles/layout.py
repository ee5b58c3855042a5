"""How a subtitle is broken into lines, and whether it can be read in its time on screen."""

from dataclasses import dataclass
from math import ceil

import regex

from workbench.errors import Phrase
from workbench.shipped import resource_rows
from workbench.text.script import bare
from workbench.text.tagged import TaggedText

MAX_LINE = 42
MAX_LINES = 2
MAX_CHARACTERS_PER_SECOND = 20

_UNSEEN = regex.compile(r"[\p{Mn}\p{Cf}]")
_NEXT_SPEAKER = regex.compile(r"(?<=[.!?…؟،,\"»)\]]\p{Cf}*) (?=\p{Cf}*[-–—])")
_SPACED_DASH = regex.compile(r" (?=[-–—] )")
_PAUSES = tuple(".,;:!?…،؛؟")
_LEANING_WORDS = frozenset(word for row in resource_rows("line_openers.tsv") for word in row)
# What a break after punctuation is worth, in characters of difference between the two lines.
_PAUSE_WORTH = 20


@dataclass(frozen=True)
class Legibility:
    longest_line: int
    lines: int
    characters_per_second: float

    @property
    def too_long(self) -> bool:
        return self.longest_line > MAX_LINE or self.lines > MAX_LINES

    @property
    def too_fast(self) -> bool:
        return self.characters_per_second > MAX_CHARACTERS_PER_SECOND

    @property
    def complaint(self) -> Phrase | None:
        if self.lines > MAX_LINES:
            return Phrase("Lines in this subtitle: {count}. The limit is {limit}.", count=self.lines, limit=MAX_LINES)
        if self.too_long:
            return Phrase(
                "Characters in a line: {count}. The limit is {limit}.", count=self.longest_line, limit=MAX_LINE
            )
        if self.too_fast:
            speed, limit = ceil(self.characters_per_second), MAX_CHARACTERS_PER_SECOND
            return Phrase("Characters a second: {count}. The limit is {limit}.", count=speed, limit=limit)
        return None


def legibility(text: str, seconds: float) -> Legibility:
    """The legibility of the lines that will be exported. Diacritics and direction marks take no room."""
    widths = [_width(line) for line in laid_out(TaggedText(text)).text.split("\n")]
    return Legibility(max(widths), len(widths), sum(widths) / max(seconds, 0.001))


def laid_out(target: TaggedText) -> TaggedText:
    """A one-line target with a line for each speaker, or in two lines if one is too long. Typed breaks stay."""
    text = target.text
    if "\n" in text:
        return target
    breaks = []
    if bare(text).startswith(("-", "–", "—")):
        breaks = [found.start() for found in list(_NEXT_SPEAKER.finditer(text)) or _SPACED_DASH.finditer(text)]
    if not breaks and _width(text) > MAX_LINE:
        middle = range(max(1, len(text) // 2 - MAX_LINE), min(len(text) - 1, len(text) // 2 + MAX_LINE))
        breaks = sorted((at for at in middle if text[at] == " "), key=lambda at: _cost(text[:at], text[at + 1 :]))[:1]
    for at in breaks:
        target = target.replace(at, at + 1, "\n")
    return target


def _cost(top: str, bottom: str) -> tuple[int, float]:
    overflow = max(_width(top), _width(bottom), MAX_LINE) - MAX_LINE
    # Of two even breaks, the one with the shorter line on top hides less of the picture.
    cost = abs(_width(top) - _width(bottom) + 0.5)
    last_word, next_word = bare(top).rpartition(" ")[2], bare(bottom).partition(" ")[0]
    if last_word.endswith(_PAUSES):
        cost -= _PAUSE_WORTH
    elif last_word.lower() in _LEANING_WORDS or last_word.isdigit() or not any(map(str.isalpha, next_word)):
        cost += _PAUSE_WORTH
    return overflow, cost


def _width(line: str) -> int:
    return len(_UNSEEN.sub("", line).strip())
