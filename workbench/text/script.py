"""The Arabic script's characters, and the normalisations that are built on them."""

import unicodedata
from collections.abc import Iterable

import regex

LRM = "\N{LEFT-TO-RIGHT MARK}"
RLM = "\N{RIGHT-TO-LEFT MARK}"
ALM = "\N{ARABIC LETTER MARK}"
LRE = "\N{LEFT-TO-RIGHT EMBEDDING}"
RLE = "\N{RIGHT-TO-LEFT EMBEDDING}"
LRO = "\N{LEFT-TO-RIGHT OVERRIDE}"
RLO = "\N{RIGHT-TO-LEFT OVERRIDE}"
PDF = "\N{POP DIRECTIONAL FORMATTING}"
LRI = "\N{LEFT-TO-RIGHT ISOLATE}"
RLI = "\N{RIGHT-TO-LEFT ISOLATE}"
FSI = "\N{FIRST STRONG ISOLATE}"
PDI = "\N{POP DIRECTIONAL ISOLATE}"
ZWJ = "\N{ZERO WIDTH JOINER}"
ZWNJ = "\N{ZERO WIDTH NON-JOINER}"
NBSP = "\N{NO-BREAK SPACE}"
KASHIDA = "\N{ARABIC TATWEEL}"
FATHATAN = "\N{ARABIC FATHATAN}"

DIRECTION_MARKS = LRM + RLM + ALM + LRE + RLE + LRO + RLO + PDF + LRI + RLI + FSI + PDI
DIACRITICS = "".join(map(chr, range(0x064B, 0x0653))) + "\N{ARABIC LETTER SUPERSCRIPT ALEF}"
EASTERN_DIGITS = "".join(map(chr, range(0x0660, 0x066A)))
ARABIC_LETTER = r"[\p{Arabic}&&\p{L}]"
"""A character class for patterns that are compiled with `regex.V1`."""

_ARABIC_LETTER = regex.compile(ARABIC_LETTER, regex.V1)
# The ornate brackets and the honorific ligatures after them are signs in their own right.
_PRESENTATION_FORMS = regex.compile("[\ufb50-\ufd3d\ufd50-\ufdc7\ufdf0-\ufdf9\ufe70-\ufefc]+")

Table = dict[int, str | None]


def deletion_table(characters: Iterable[str]) -> Table:
    """A table for `str.translate` that drops these characters."""
    return dict.fromkeys(map(ord, characters))


_NO_MARKS = deletion_table(DIRECTION_MARKS)
_BARE = deletion_table(DIRECTION_MARKS + DIACRITICS + KASHIDA)
_WESTERN_DIGITS: Table = {zero + digit: str(digit) for zero in (0x0660, 0x06F0) for digit in range(10)}
_ONE_SPELLING = {
    "\N{ARABIC LETTER ALEF}": "\u0622\u0623\u0625\u0671",  # with madda, either hamza, or wasla
    "\N{ARABIC LETTER HAMZA}": "\N{ARABIC LETTER WAW WITH HAMZA ABOVE}\N{ARABIC LETTER YEH WITH HAMZA ABOVE}",
    "\N{ARABIC LETTER YEH}": "\N{ARABIC LETTER ALEF MAKSURA}\N{ARABIC LETTER FARSI YEH}",
    "\N{ARABIC LETTER HEH}": "\N{ARABIC LETTER TEH MARBUTA}",
    "\N{ARABIC LETTER KAF}": "\N{ARABIC LETTER KEHEH}",
    " ": NBSP + "\N{NARROW NO-BREAK SPACE}",
}
_FOLDED: Table = {
    **_BARE,
    **deletion_table(ZWJ + ZWNJ + "\N{ARABIC MADDAH ABOVE}\N{ARABIC HAMZA ABOVE}\N{ARABIC HAMZA BELOW}"),
    **_WESTERN_DIGITS,
    **{ord(variant): letter for letter, variants in _ONE_SPELLING.items() for variant in variants},
}


def has_arabic(text: str) -> bool:
    return _ARABIC_LETTER.search(text) is not None


def without_marks(text: str) -> str:
    """The text without direction marks and controls."""
    return text if text.isascii() else text.translate(_NO_MARKS)


def bare(text: str) -> str:
    """The letters as spelled: no diacritics, kashida or direction marks."""
    return text.translate(_BARE)


def western_digits(text: str) -> str:
    return text.translate(_WESTERN_DIGITS)


def plain_apostrophes(text: str) -> str:
    return text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def fold(text: str) -> str:
    """The form to search by: bare, in lower case, with one spelling of hamza, ya, ta marbuta and each digit."""
    return text.translate(_FOLDED).casefold()


def fold_with_offsets(text: str) -> tuple[str, list[int]]:
    """`fold(text)`, and the offset in `text` of each of its characters and of its end."""
    folded = [fold(character) for character in text]
    offsets = [offset for offset, piece in enumerate(folded) for _ in piece]
    return "".join(folded), [*offsets, len(text)]


def letters_for_presentation_forms(text: str) -> str:
    """The text with shaped glyphs and ligatures, as PDFs hold them, turned back into letters."""
    # A diacritic's isolated form decomposes into a space and the diacritic; the space is only its seat.
    return _PRESENTATION_FORMS.sub(lambda forms: unicodedata.normalize("NFKC", forms[0]).replace(" ", ""), text)
