"""A page's text layer, read as words."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

import regex

from workbench.documents.pages import known
from workbench.documents.pages.known import UNREAD
from workbench.documents.pages.page import Box, PlacedWord
from workbench.documents.pages.pdf import spelling
from workbench.documents.pages.pdf.glyphs import Font, Glyph, Shape
from workbench.documents.pages.pdf.lines import SEATED_HAMZAS, Key, Letter, is_diacritic, is_dot, lines
from workbench.documents.pages.pdf.mending import mend
from workbench.documents.pages.pdf.order import class_of, mirrored, reading_order
from workbench.language.letters import ALEF, LAM
from workbench.text.script import KASHIDA, has_arabic, western_digits

BULLET = "\N{BULLET}"

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SYMBOL_FONT = regex.compile(r"(?i)wingding|webding|dingbat|symbol")
_FRACTION = regex.compile(r"\p{No}\u2044\d(?!\d)")
_FRACTIONS = {unicodedata.normalize("NFKC", each): each for each in "¼½¾⅓⅔⅕⅙⅛⅜⅝⅞"}
_PRIVATE = regex.compile(r"\p{Co}")
# A kashida is spelling after a lone letter, such as that of the Hijri year, and after the article of a Latin word.
_LETTER = r"(?:(?=\p{Arabic})\p{L}\p{M}*)"
_STRETCH = regex.compile(rf"(?<={_LETTER}{{2}})(?<!{ALEF}{LAM}){KASHIDA}|(?<={_LETTER}){KASHIDA}(?=\p{{M}}*{_LETTER})")
_STOP_ON_THE_LEFT = regex.compile(r"[.,:;!?](\p{Latin}\p{Ll}*)\b.*[^.,:;!?]")
_DOUBLED_ALEF = regex.compile(rf"{ALEF}(?={ALEF}{LAM}{LAM})")
_REPEATED = regex.compile(rf"([\p{{M}}{KASHIDA}])\1+")
_LEAST_SOUND_SHARE = 0.6
_FEWEST_TELLING = 5
_MOST_SHAPES_OF_A_DIGIT = 2


class LayerWord(NamedTuple):
    placed: PlacedWord
    shapes: tuple[Shape, ...]
    """From left to right, without diacritics."""


class Layer:
    """The glyphs that run at one angle. `sure` is what their fonts say of them."""

    def __init__(self, glyphs: list[Glyph], sure: Key, *, may_be_arabic: bool) -> None:
        self._glyphs, self._may_be_arabic = glyphs, may_be_arabic
        given = {shape: spelling.given_text(shape) for shape in dict.fromkeys(glyph.shape for glyph in glyphs)}
        given |= {shape: UNREAD for shape in given if sure.get(shape) == UNREAD}
        self._given = given
        self._sure = {shape: spelling.plain(sure[shape]) for shape in given if sure.get(shape, UNREAD) != UNREAD}
        self.respell({})
        # A font may misuse the codes of letters, and then the file knows better.
        if self.broken and any(text != given[shape] for shape, text in self._sure.items()):
            theirs, lexical_score = self._sure, self._lexical_score()
            self._sure = {shape: text for shape, text in theirs.items() if shape.font not in self.broken}
            self.respell({})
            if self._lexical_score() <= lexical_score:
                self._sure = theirs
                self.respell({})

    def respell(self, seen: Key, unread: Collection[Font] = ()) -> None:
        """Read it again with these texts, and with none for the other glyphs of the `unread` fonts."""
        blank = {shape: UNREAD for shape, text in self._given.items() if shape.font in unread and text.strip()}
        sure = {**self._sure, **seen}
        self.key = key = self._given | blank | sure
        self._lines = lines(self._glyphs, key)
        self._words = spelling.words_in(self._lines, key)
        open_shapes = [shape for shape in key if shape not in sure or key[shape] in spelling.LOOK_ALIKES]
        self._doubtful = spelling.settle(key, self._words, open_shapes, is_arabic=self._may_be_arabic)
        self._doubtful |= self._false_digits(open_shapes)
        for line in self._lines:
            mend(line, key)
        spelling.face_brackets(key, self._lines, self._sure)
        self.broken = self._broken_fonts()

    def read(self) -> list[list[LayerWord]]:
        counts = Counter(class_of(self.key[glyph.shape]) for glyph in self._glyphs)
        return [words for line in self._lines if (words := list(self._read(line, counts["R"] > counts["L"] * 0.7)))]

    def is_in_doubt(self, shape: Shape) -> bool:
        return shape in self._doubtful or UNREAD in self.key[shape]

    def _lexical_score(self) -> int:
        return known.lexical_score(spelling.spelled(word, self.key) for word in self._words)

    def _broken_fonts(self) -> set[Font]:
        by_font: dict[Font, list[bool]] = defaultdict(list)
        for word in self._words:
            verdicts = known.verdicts([_PRIVATE.sub(UNREAD, spelling.spelled(word, self.key))])
            by_font[word[0].font] += [each and self._doubtful.isdisjoint(word) for each in verdicts]
        return {
            font
            for font, verdicts in by_font.items()
            if verdicts.count(False) >= _FEWEST_TELLING and sum(verdicts) < _LEAST_SOUND_SHARE * len(verdicts)
        }

    def _false_digits(self, shapes: list[Shape]) -> set[Shape]:
        """A digit has an eastern and a western shape. Where a font has more, some are other digits."""
        alike: dict[tuple[Font, str], set[Shape]] = defaultdict(set)
        for shape in shapes:
            if shape.text.isdecimal():
                alike[shape.font, shape.text].add(shape)
        return {shape for each in alike.values() if len(each) > _MOST_SHAPES_OF_A_DIGIT for shape in each}

    def _read(self, line: list[Letter], is_arabic_page: bool) -> Iterator[LayerWord]:
        largest = max((letter.glyph for letter in line), key=lambda glyph: glyph.size)
        seen: list[tuple[str, Letter | None]] = []
        for letter in line:
            text = self._text(letter, largest)
            # No Arabic word begins straight after a Latin one. The space between them was put on the wrong side.
            is_glued = bool(seen) and class_of(seen[-1][0]) == "R" and class_of(text) == "L" and is_arabic_page
            seen += [(" ", None)] * (letter.follows_space or is_glued)
            seen.append((text, letter))
        texts = [text for text, _ in seen]
        order = reading_order(texts, _runs_leftwards(texts, is_arabic_page))
        for is_space, group in groupby(order, lambda each: seen[each[0]][1] is None):
            if is_space:
                continue
            members = [(mirrored(texts[at]) if leftwards else texts[at], seen[at][1]) for at, leftwards in group]
            glyphs = [letter.glyph for _, letter in members if letter]
            if text := _tidied("".join(text for text, _ in members), glyphs[0].shape.font):
                shapes = tuple(glyph.shape for glyph in sorted(glyphs, key=lambda glyph: glyph.x))
                size = max(glyph.size for glyph in glyphs)
                left, right = min(glyph.left for glyph in glyphs), max(glyph.right for glyph in glyphs)
                baseline = sorted(glyph.baseline for glyph in glyphs)[len(glyphs) // 2]
                box = Box(left, baseline - 0.8 * size, right, baseline + 0.25 * size)
                is_bold = 2 * sum(glyph.is_bold for glyph in glyphs) > len(glyphs)
                is_uncertain = UNREAD in text or not self._doubtful.isdisjoint(shapes)
                yield LayerWord(PlacedWord(text, box, size, is_bold, is_uncertain), shapes)

    def _text(self, letter: Letter, largest: Glyph) -> str:
        glyph, text = letter.glyph, self.key[letter.glyph.shape]
        # A note's number must not become one more digit of the number that it follows.
        if text.isdecimal() and glyph.size < 0.8 * largest.size and glyph.baseline < largest.baseline - glyph.size / 4:
            return western_digits(text).translate(_RAISED)
        marks = [self.key[mark.shape] for mark in letter.marks]
        if hamza := next((mark for mark in marks if mark in SEATED_HAMZAS), None):
            text = text.removesuffix(ALEF) + hamza
        dots = (self.key[mark.shape] for mark in letter.marks if is_dot(mark.shape, self.key[mark.shape]) and not hamza)
        return text + "".join(dots) + "".join(filter(is_diacritic, marks))


def _runs_leftwards(seen: list[str], is_arabic_page: bool) -> bool:
    classes = "".join(map(class_of, seen))
    arabic, latin = classes.count("R"), classes.count("L")
    if arabic:
        return arabic * (4 if is_arabic_page else 1) >= latin
    # English in a right-to-left paragraph has its full stop on the left.
    if stop := _STOP_ON_THE_LEFT.fullmatch("".join(seen)):
        return is_arabic_page or known.frequency(stop[1]) > 0
    return is_arabic_page and (not latin or classes.startswith("sL"))


def _tidied(text: str, font: Font) -> str:
    if len(text) == 1 and (text == UNREAD or _PRIVATE.match(text)) and _SYMBOL_FONT.search(font.name):
        return BULLET
    if text.isascii():
        return text
    text = _FRACTION.sub(lambda found: _FRACTIONS.get(unicodedata.normalize("NFKC", found[0]), found[0]), text)
    if has_arabic(text):
        text = _DOUBLED_ALEF.sub("", _STRETCH.sub("", _REPEATED.sub(r"\1", text)))
    return unicodedata.normalize("NFC", _PRIVATE.sub(BULLET if len(text) == 1 else UNREAD, text)).strip()
