"""Sequences of diacritics that no Arabic word has. The patterns are in Buckwalter."""

import re

from workbench.morphology.reading import Reading
from workbench.text.buckwalter import to_buckwalter

_PRONOUN = "(?:h[iu](?:mo?|mA|maA|n~a)?|ha?A|k[ai]|kum.*|kun~a|na?A)"
_IMPOSSIBLE = {
    "two vowels on a letter": "[aiuoFNK]~?[aiuoFNK]|~[aiuFNK]?~|~o|o~",
    "a case vowel on a long vowel": f"(?:iy[iuNK]|uw[iuK])(?:{_PRONOUN})?$",
    "a mark on an alif": ".[AY|][aiuo~NK]|^[Y|][aiuo~FNK]|^Ao",
    "nunation inside a word": "[NK].|F(?![AY]?$)",
    "a shadda on the first letter": "^.~",
    # A name such as Abd al-Aziz is two words written as one.
    "another vowel before an alif or a ta marbuta": "[iuo][Yp]|(?<!Eabod)uA|iA$|[^w]oA$",
    "a fatha or a damma under an alif": "<[au]",
}
_OF_A_PRONOUN = {
    "a pronoun's damma after a kasra or a ya": "(?:i|iy|ayo)hu(?:m[ou]?|maA|n~a)?$",
    "a pronoun's kasra after another vowel": "(?:uw|A|[au]|[^y]o)hi(?:m[ou]?|maA|n~a)?$",
}
_WITH_THE_ARTICLE = {"nunation with the article": "[FNK]"}


def impossible_marks(word: str, reading: Reading) -> list[str]:
    """The reading tells only whether a first alif and lam are the article, and whether a final ha is a pronoun."""
    patterns = _IMPOSSIBLE | (_OF_A_PRONOUN if reading.enc0[0] == "3" else {})
    patterns |= _WITH_THE_ARTICLE if reading.prc0 == "Al_det" else {}
    return [name for name, pattern in patterns.items() if re.search(pattern, to_buckwalter(word))]
