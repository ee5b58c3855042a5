"""How the items of a list are counted: in digits, Roman numerals, or the letters of either alphabet."""

import string
from enum import Enum, auto
from functools import cache

from workbench.shipped import resource_rows

_ROMAN = dict(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ["m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"],
        strict=True,
    )
)
_HIGHEST = 3999


class Counting(Enum):
    DIGITS = auto()
    TWO_DIGITS = auto()
    LOWER_ROMAN = auto()
    UPPER_ROMAN = auto()
    LOWER_LETTERS = auto()
    UPPER_LETTERS = auto()
    ABJAD = auto()
    """Alif, ba, jim, dal: the order of laws and contracts."""
    HIJAI = auto()
    """Alif, ba, ta, tha: the dictionary's order."""

    @property
    def letters(self) -> str:
        """Empty for numerals."""
        return _alphabets().get(self, "")

    def written(self, number: int) -> str:
        """Past the last letter, letters are doubled, as Office does."""
        if not 0 < number <= _HIGHEST or self in (Counting.DIGITS, Counting.TWO_DIGITS):
            return f"{number:02}" if self is Counting.TWO_DIGITS else str(number)
        if self.letters:
            rounds, at = divmod(number - 1, len(self.letters))
            return self.letters[at] * (rounds + 1)
        numeral = ""
        for value, letters in _ROMAN.items():
            times, number = divmod(number, value)
            numeral += letters * times
        return numeral.upper() if self is Counting.UPPER_ROMAN else numeral


@cache
def _alphabets() -> dict[Counting, str]:
    arabic = {Counting[name.upper()]: letters.replace(" ", "") for name, letters in resource_rows("list_letters.tsv")}
    return {Counting.LOWER_LETTERS: string.ascii_lowercase, Counting.UPPER_LETTERS: string.ascii_uppercase, **arabic}
