"""Gathering glyphs into lines and words, as they are seen from left to right."""

import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from workbench.documents.pages.known import UNREAD
from workbench.documents.pages.pdf.glyphs import Glyph, Shape
from workbench.text.script import has_arabic

Key = Mapping[Shape, str]
"""The text of each shape."""

SEATED_HAMZAS = ("\u0622", "\u0623", "\u0625")
"""Some fonts draw an alef and then a hamza, and give the hamza the text of both."""

# In ems.
_WIDEST_SPACE, _WIDEST_BEFORE_RISE = 1.0, 0.7
_LEAST_SPACE, _LEAST_SPACE_AMONG_DRAWN = 0.12, 0.19
_MOST_RISE, _MOST_WOBBLE = 0.62, 0.2
_MOST_SHADOW = 0.13
_BAND = 6
_LEADERS = ("_", ".", "\N{HORIZONTAL ELLIPSIS}")
_SHORTEST_LEADER = 8


@dataclass(slots=True)
class Letter:
    glyph: Glyph
    marks: list[Glyph] = field(default_factory=list)
    follows_space: bool = False
    follows_drawn_space: bool = False
    """Rather than a mere gap."""


@dataclass(slots=True)
class _Line:
    glyphs: list[Glyph]
    lead: Glyph
    """The first of the largest, which gives the baseline."""
    right: float


def lines(glyphs: list[Glyph], key: Key) -> list[list[Letter]]:
    """They end at any gap that could part two columns."""
    marks = [glyph for glyph in glyphs if _is_mark(glyph, key[glyph.shape])]
    apart = set(map(id, marks))
    found = [_letters(line.glyphs, key) for line in _gathered([each for each in glyphs if id(each) not in apart], key)]
    found = list(filter(None, found))
    for mark in marks:
        _attach(mark, found)
    return found


def between_spaces(line: list[Letter]) -> Iterator[list[Letter]]:
    starts = [at for at, letter in enumerate(line) if letter.follows_space or not at]
    return (line[start:end] for start, end in zip(starts, [*starts[1:], len(line)], strict=True))


@lru_cache(512)
def is_diacritic(text: str) -> bool:
    return bool(text.strip()) and all(unicodedata.category(each) == "Mn" for each in text.strip())


def _is_mark(glyph: Glyph, text: str) -> bool:
    """A glyph with no text is one if it floats over or under the line and takes no room on it. So is a loose hamza."""
    if text == UNREAD or text in SEATED_HAMZAS:
        overhangs = text == UNREAD and glyph.ink.x < glyph.left + glyph.size / 50 and glyph.ink.height < glyph.size / 2
        return (glyph.floats or overhangs) and glyph.right - glyph.ink.right < glyph.size / 100
    return is_diacritic(text) or is_dot(glyph.shape, text)


def is_dot(shape: Shape, text: str) -> bool:
    """Word gives the last letter of a ligature to the dots that are drawn on it."""
    if not shape.ink or shape.ink[0] > -60 or text != shape.text or not has_arabic(text):
        return False
    left, bottom, right, top = shape.ink
    return top - bottom < 260 and right < 200 and right - left < 330


def _gathered(glyphs: list[Glyph], key: Key) -> list[_Line]:
    found: list[_Line] = []
    by_band: dict[int, list[_Line]] = defaultdict(list)
    for glyph in sorted(glyphs, key=lambda each: each.x):
        reach, nearest, least = glyph.size, None, glyph.size
        for band in range(int((glyph.baseline - reach) // _BAND), int((glyph.baseline + reach) // _BAND) + 1):
            for line in by_band[band][-3:]:
                rise, size = abs(line.lead.baseline - glyph.baseline), min(glyph.size, line.lead.size)
                most = max(_MOST_RISE * size, min(size, 0.47 * max(glyph.size, line.lead.size)))
                # The lines of the next column may be close, but are at other heights.
                widest = _WIDEST_SPACE if rise < _MOST_WOBBLE * size else _WIDEST_BEFORE_RISE
                if rise < min(least, most) and glyph.left - line.right < widest * size:
                    nearest, least = line, rise
        is_space = key[glyph.shape].isspace()
        if nearest:
            nearest.glyphs.append(glyph)
            if not is_space:
                nearest.right = max(nearest.right, glyph.right)
                nearest.lead = glyph if glyph.size > nearest.lead.size * 1.1 else nearest.lead
        elif not is_space:
            found.append(_Line([glyph], glyph, glyph.right))
            by_band[int(glyph.baseline // _BAND)].append(found[-1])
    return found


def _letters(glyphs: list[Glyph], key: Key) -> list[Letter]:
    glyphs = _without_leaders_under_text(glyphs, key)
    texts = "".join(key[each.shape] for each in glyphs)
    # Latin letters may be spaced out, and Arabic ones cannot.
    least = _LEAST_SPACE_AMONG_DRAWN if " " in texts and not has_arabic(texts) else _LEAST_SPACE
    letters: list[Letter] = []
    edge, space = 0.0, None
    for glyph in glyphs:
        if key[glyph.shape].isspace():
            space = glyph if glyph.right - glyph.left > glyph.size / 20 else space
        elif original := next((each for each in letters[-3:] if _is_overprint(glyph, each.glyph)), None):
            original.glyph.is_bold = True
        else:
            is_drawn = bool(space and letters and _parts(space, letters[-1].glyph, glyph))
            is_apart = bool(letters) and glyph.left - edge > least * glyph.size
            letters.append(Letter(glyph, [], is_drawn or is_apart, is_drawn))
            edge, space = max(edge, glyph.right), None
    if "...." in texts:
        _part_leaders(letters, key)
    return letters


def _part_leaders(letters: list[Letter], key: Key) -> None:
    """A dotted line is a word of its own."""
    start = 0
    for is_dotted, run in groupby(letters, lambda letter: key[letter.glyph.shape] == "."):
        end = start + len(list(run))
        if is_dotted and end - start >= _SHORTEST_LEADER:
            for at in {start, end} - {0, len(letters)}:
                letters[at].follows_space = True
        start = end


def _parts(space: Glyph, left: Glyph, right: Glyph) -> bool:
    """Some programs draw a space under a letter. But a letter's ink may also hang over a true one."""
    if left.ink.right < left.right - left.size / 200:
        return right.left - left.right > left.size / 25
    return right.left >= space.x and space.left > left.x and space.right > left.right - left.size / 5


def _is_overprint(glyph: Glyph, other: Glyph) -> bool:
    """Bold type and shadows are imitated by drawing the text again."""
    most = min(_MOST_SHADOW * glyph.size, (glyph.right - glyph.left) / 2)
    is_same = (glyph.shape.text, glyph.shape.number) == (other.shape.text, other.shape.number)
    return is_same and abs(glyph.left - other.left) < most


def _without_leaders_under_text(glyphs: list[Glyph], key: Key) -> list[Glyph]:
    """A form is filled in on top of its dotted lines."""
    if sum(key[each.shape] in _LEADERS for each in glyphs) < _SHORTEST_LEADER:
        return glyphs
    written = [each for each in glyphs if key[each.shape] not in _LEADERS]
    return [
        glyph
        for glyph in glyphs
        if key[glyph.shape] not in _LEADERS or not any(each.left < glyph.x < each.ink.right for each in written)
    ]


def _attach(mark: Glyph, found: list[list[Letter]]) -> None:
    """To the letter that it stands over or under."""

    def distance(letter: Letter) -> float:
        base = letter.glyph
        aside = max(base.left - x, x - base.right, 0) + abs(base.x - x) / 10
        return 2 * aside + abs(base.baseline - mark.baseline) + mark.size * (not _may_bear(base.shape.text))

    x = mark.ink.x
    near = []
    for line in found:
        if abs(line[0].glyph.baseline - mark.baseline) < mark.size * 1.2:
            at = bisect_left(line, x, key=lambda letter: letter.glyph.x)
            near += line[max(0, at - 2) : at + 2]
    if near and distance(nearest := min(near, key=distance)) < 2 * mark.size:
        nearest.marks.append(mark)


def _may_bear(text: str) -> bool:
    return text == UNREAD or text.isalpha() or has_arabic(text)
