"""How tokens are written: their alphabet, and how far their spelling is reduced."""

import re
from dataclasses import dataclass
from enum import Enum

from workbench.text.buckwalter import to_arabic, to_buckwalter

# Safe Buckwalter uses letters alone, so that it passes through XML, regular expressions and file names.
_PLAIN, _SAFE = "'|>&<}*$`{V", "CMOWIQVceLB"
_TO_SAFE = {ord(to_arabic(plain)): safe for plain, safe in zip(_PLAIN, _SAFE, strict=True)}
_FROM_SAFE = {ord(safe): chr(code) for code, safe in _TO_SAFE.items()}
_LATIN_LETTER = re.compile("[A-Za-z]")
_RUN = re.compile(r"[^\s+]+")


class Alphabet(Enum):
    ARABIC = "arabic"
    BUCKWALTER = "buckwalter"
    SAFE_BUCKWALTER = "safe-buckwalter"

    def write(self, arabic: str) -> str:
        if self is Alphabet.ARABIC:
            return arabic
        return to_buckwalter(arabic.translate(_TO_SAFE) if self is Alphabet.SAFE_BUCKWALTER else arabic)

    def read(self, text: str) -> str:
        """Text in the Arabic script. A word with a Latin letter that the alphabet lacks is foreign, and stays."""
        return text if self is Alphabet.ARABIC else _RUN.sub(self._read_word, text)

    def _read_word(self, found: re.Match[str]) -> str:
        word = found[0]
        if self is Alphabet.SAFE_BUCKWALTER:
            arabic = re.sub("[A-Za-z~_]+", lambda letters: to_arabic(letters[0].translate(_FROM_SAFE)), word)
        else:
            arabic = to_arabic(word)
        return word if _LATIN_LETTER.search(arabic) else arabic


class Normalisation(Enum):
    ENRICHED = "enriched"
    """Hamza, ya and ta marbuta as the chosen reading spells them."""
    REDUCED = "reduced"
    """One alif and one ya."""
    FULLY_REDUCED = "fully-reduced"
    """Also ha for ta marbuta, and hamza without its seat."""

    def apply(self, text: str) -> str:
        return text.translate(_REDUCTIONS[self])


_REDUCTIONS = {
    Normalisation.ENRICHED: {},
    Normalisation.REDUCED: str.maketrans(to_arabic("><|{Y"), to_arabic("AAAAy")),
    Normalisation.FULLY_REDUCED: str.maketrans(to_arabic("><|{Yp&}"), to_arabic("AAAAyh''")),
}


@dataclass(frozen=True)
class Notation:
    alphabet: Alphabet = Alphabet.ARABIC
    normalisation: Normalisation = Normalisation.ENRICHED

    def write(self, arabic: str) -> str:
        return self.alphabet.write(self.normalisation.apply(arabic))
