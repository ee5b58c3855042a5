"""Settling the text of each shape on a page, by which choice makes the most words."""

import unicodedata
from collections import ChainMap, Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import log1p

import regex

from workbench.documents.pages.known import UNREAD, frequency
from workbench.documents.pages.pdf.glyphs import Shape
from workbench.documents.pages.pdf.lines import SEATED_HAMZAS, Key, Letter, between_spaces, is_diacritic
from workbench.documents.pages.pdf.order import class_of, mirrored
from workbench.language.letters import ALEF, ALEF_MAKSURA, KAF, LAM, YA
from workbench.shipped import resource_rows
from workbench.text.script import KASHIDA, bare, has_arabic, letters_for_presentation_forms

Word = tuple[Shape, ...]
"""In the order of reading."""

_UNSEEN = regex.compile(r"[\p{Cf}--\u00ad]", regex.V1)
_FLAT = regex.compile(r"[\p{Pd}\p{Pc}\p{S}\p{Co}.\u2026\u00ad\p{Arabic}]")
_LATIN_LIGATURE = regex.compile("[\ufb00-\ufb06]")
_SYMBOL_FAMILY = regex.compile(r"Symbol|Wingdings(?: ?\d)?")
_ALEFS = "\u0622\u0623\u0625\u0627"
_ARABIC_LETTERS = [*map(chr, range(0x0621, 0x063B)), *map(chr, range(0x0641, 0x064B))]
_LATIN_LIGATURES = ("fi", "fl", "ff", "ffi", "ffl", "ft", "ti", "tt", "Th")
_HEH = "\N{ARABIC LETTER HEH}"
LOOK_ALIKES = {
    "\N{ARABIC LETTER FARSI YEH}": (YA, ALEF_MAKSURA),
    "\N{ARABIC LETTER KEHEH}": (KAF,),
    "\N{ARABIC LETTER HEH DOACHASHMEE}": (_HEH,),
    "\N{ARABIC LETTER HEH GOAL}": (_HEH,),
}
_BRACKETS = {each: pair for pair in ("()", "[]", "{}", "«»") for each in pair}
_LETTERS = regex.compile(r"\?*(?:R[R?]*|L[L?]*)|\?+")
# In thousandths of an em.
_FLATTEST, _TALLEST_KASHIDA = 40, 200
_MOST_WORDS_ASKED = 25
_LEAST_MARGIN = 4


def given_text(shape: Shape) -> str:
    """Word gives the signs of symbol fonts as private characters, and a glyph that it cannot name as a space."""
    text = shape.text
    if len(text) == 1 and 0xF000 < ord(text) < 0xF100 and (family := _SYMBOL_FAMILY.search(shape.font.name)):
        return _symbols().get((family[0].replace(" ", ""), ord(text) - 0xF000), text)
    # LibreOffice gives the kashida of a justified line the text of whatever stood near the first one.
    is_stroke = shape.ink and shape.ink[0] <= 0 and -60 < shape.ink[1] < 200 and _FLATTEST < _height(shape) < 150
    if is_stroke and (abs(shape.ink[1]) < 10 if is_diacritic(text) else not _FLAT.fullmatch(text)):
        return KASHIDA
    if text.isspace() and shape.ink and any(shape.ink[:2]) and _height(shape) > _FLATTEST:
        return UNREAD
    return plain(text)


def _height(shape: Shape) -> int:
    return shape.ink[3] - shape.ink[1]


def plain(text: str) -> str:
    """In ordinary letters."""
    text = _LATIN_LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _UNSEEN.sub("", letters_for_presentation_forms(text)).replace("\N{SOFT HYPHEN}", "-")
    return text.strip() if is_diacritic(text) else text


def words_in(found: list[list[Letter]], key: Key) -> list[Word]:
    """Unbroken runs of letters."""

    words = []
    for spaced in (word for line in found for word in between_spaces(line)):
        shapes = [letter.glyph.shape for letter in spaced]
        for run in _LETTERS.finditer("".join(_kind(key[shape]) for shape in shapes)):
            word = tuple(shapes[run.start() : run.end()])
            words.append(word[::-1] if "R" in run[0] else word)
    return words


@lru_cache(2048)
def _kind(text: str) -> str:
    """Its class for ordering, or `?` for what could be a letter of either script."""
    letters = bare(text)
    if not letters or UNREAD in letters or unicodedata.category(letters[0]) == "Co":
        return "?"
    return class_of(letters) if letters.isalpha() else " "


def spelled(word: Word, key: Key) -> str:
    return "".join(map(key.__getitem__, word))


def settle(key: dict[Shape, str], words: list[Word], open_shapes: Iterable[Shape], *, is_arabic: bool) -> set[Shape]:
    """Put ligatures in order, and find the letters of glyphs that have none. Returns those that remain in doubt."""
    holding: dict[Shape, list[Word]] = defaultdict(list)
    for word in dict.fromkeys(words):
        for shape in set(word):
            holding[shape].append(word)
    choices = {shape: each for shape in open_shapes if (each := _choices(shape, key, holding[shape], is_arabic))}
    key.update({shape: options[0] for shape, options in choices.items()})
    _try_lam_alefs(key, words, {shape for shape, options in choices.items() if LAM in options[1:]})
    doubtful = set()
    # The commonest first, and twice, since a word may hold several.
    for shape in 2 * sorted((each for each in choices if choices[each][1:]), key=lambda each: -len(holding[each])):
        scores = {text: _score(shape, text, holding[shape], key) for text in choices[shape]}
        best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
        key[shape] = best
        doubtful.discard(shape)
        if choices[shape][0] == UNREAD and scores[best] - scores[second] < _LEAST_MARGIN:
            doubtful.add(shape)
    return doubtful


def _try_lam_alefs(key: dict[Shape, str], words: list[Word], unread: set[Shape]) -> None:
    """A font may draw this ligature in two parts, and neither makes a word until the other is known."""
    for word in words:
        for first, second in pairwise(word):
            if {first, second} <= unread and key[second] == UNREAD and key[first] in (UNREAD, LAM):
                tried = ({first: LAM, second: alef} for alef in _ALEFS)
                best = max(tried, key=lambda texts: frequency(spelled(word, ChainMap(texts, key))))
                key |= best if frequency(spelled(word, ChainMap(best, key))) else {}


def _choices(shape: Shape, key: Key, words: list[Word], is_arabic: bool) -> Sequence[str]:
    """The likeliest first."""
    text = key[shape]
    if text in LOOK_ALIKES:
        return LOOK_ALIKES[text] if is_arabic else ()
    if len(text) > 1 and has_arabic(text) and shape.ink:
        # An alef joins nothing after it, so it cannot begin a ligature of two letters.
        if (
            len(letters := bare(text)) == 2
            and LAM in letters
            and letters.strip(LAM + _ALEFS) == "" != letters.strip(LAM)
        ):
            return [text if letters[0] == LAM else text[::-1]]
        return [text[::-1], text]
    if shape.ink and _height(shape) < _TALLEST_KASHIDA and text in _ARABIC_LETTERS and text not in SEATED_HAMZAS:
        return [KASHIDA, text] if text == ALEF else [text, KASHIDA]
    if words and text and (UNREAD in text or unicodedata.category(text[0]) == "Co"):
        neighbours = "".join(spelled(word, key) for word in words[:_MOST_WORDS_ASKED])
        if has_arabic(neighbours):
            return [UNREAD, "", *_arabic_pieces()]
        if any(map(str.isalpha, neighbours)):
            return [UNREAD, *_LATIN_LIGATURES]
    return ()


def _score(shape: Shape, text: str, words: list[Word], key: dict[Shape, str]) -> float:
    key[shape] = text
    counts = (frequency(spelled(word, key)) for word in words[:_MOST_WORDS_ASKED] if len(word) > 1 or len(text) > 1)
    return sum(4 + 2 * (not text) + log1p(count) / 2 for count in counts if count)


@cache
def _symbols() -> dict[tuple[str, int], str]:
    return {(font, int(code, 16)): sign for font, code, sign in resource_rows("pages/symbol_signs.tsv")}


@cache
def _arabic_pieces() -> list[str]:
    return [*_ARABIC_LETTERS, *(row[0] for row in resource_rows("pages/ligatures.tsv"))]


def face_brackets(key: dict[Shape, str], found: list[list[Letter]], sure: Key) -> None:
    """Give each bracket among Arabic the text of what it looks like. Programs disagree on whether to mirror it."""
    opening: Counter[Shape] = Counter()
    for line in found:
        at_brackets = [at for at, letter in enumerate(line) if key[letter.glyph.shape] in _BRACKETS]
        if not at_brackets or not has_arabic("".join(key[letter.glyph.shape] for letter in line)):
            continue
        for number, at in enumerate(at_brackets):
            after = line[at + 1] if at + 1 < len(line) else None
            holds_left = at > 0 and not line[at].follows_space and key[line[at - 1].glyph.shape].isalnum()
            holds_right = bool(after and not after.follows_space and key[after.glyph.shape].isalnum())
            is_paired = len(at_brackets) % 2 == 0
            opening[line[at].glyph.shape] += 2 * (holds_right - holds_left) + is_paired * (-1 if number % 2 else 1)
    for shape, votes in opening.items():
        if shape not in sure and shape.ink:
            key[shape] = _BRACKETS[key[shape]][votes < 0] if votes else key[shape]
        elif not shape.ink:
            key[shape] = mirrored(key[shape])
