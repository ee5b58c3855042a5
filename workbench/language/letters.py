"""The Arabic letters that rules name, and a word reduced to its letters."""

from workbench.text.script import (
    DIACRITICS,
    DIRECTION_MARKS,
    KASHIDA,
    ZWJ,
    ZWNJ,
    deletion_table,
    letters_for_presentation_forms,
)

HAMZA = "\N{ARABIC LETTER HAMZA}"
ALEF = "\N{ARABIC LETTER ALEF}"
BA = "\N{ARABIC LETTER BEH}"
TA_MARBUTA = "\N{ARABIC LETTER TEH MARBUTA}"
TA = "\N{ARABIC LETTER TEH}"
FA = "\N{ARABIC LETTER FEH}"
KAF = "\N{ARABIC LETTER KAF}"
LAM = "\N{ARABIC LETTER LAM}"
NUN = "\N{ARABIC LETTER NOON}"
WAW = "\N{ARABIC LETTER WAW}"
ALEF_MAKSURA = "\N{ARABIC LETTER ALEF MAKSURA}"
YA = "\N{ARABIC LETTER YEH}"
DAMMA = "\N{ARABIC DAMMA}"
SHADDA = "\N{ARABIC SHADDA}"

_LETTERS = {
    # Lexicons mark the joints of a word's morphemes with # and +.
    **deletion_table(DIACRITICS + KASHIDA + DIRECTION_MARKS + ZWJ + ZWNJ + "#+"),
    **str.maketrans("\N{ARABIC LETTER ALEF WASLA}\N{ARABIC LETTER KEHEH}\N{ARABIC LETTER FARSI YEH}", ALEF + KAF + YA),
}
# Text copied from a PDF has shaped glyphs and ligatures in place of letters.
_LETTERS |= {
    glyph: letters_for_presentation_forms(chr(glyph)).translate(_LETTERS)
    for glyph in (*range(0xFB50, 0xFDFA), *range(0xFE70, 0xFEFD))
}


def letters_of(word: str) -> str:
    """The letters of a written or vowelled word, with the Persian keyboard's kaf and ya as Arabic ones."""
    return word.translate(_LETTERS)
