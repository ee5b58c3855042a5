"""How sure the reading of a word must be, to go unmarked. The less the lexicon can vouch for it, the surer."""

import regex

from workbench.documents.pages import known
from workbench.documents.pages.scans.mending import is_known
from workbench.facts.names import people
from workbench.text.script import has_arabic

WORD, NAME, NUMBER, UNKNOWN = 0.8, 0.85, 0.95, 0.97
UNKNOWN_IN_LATIN = 0.88
"""Tesseract is never surer than 0.97."""
_NEVER = 2
_DATE = regex.compile(r"(?|\d{4}/(\d+)/(\d+)|(\d+)/(\d+)/\d{4})")


def needed(text: str) -> float:
    if any(map(str.isdigit, text)):
        return _NEVER if _is_malformed(text) else NUMBER
    return max(map(_needed_of_word, regex.findall(r"\p{L}+", text)), default=WORD)


def _needed_of_word(word: str) -> float:
    if not has_arabic(word):
        return WORD if known.frequency(word) else UNKNOWN_IN_LATIN
    if not is_known(word) and not known.frequency(word):
        return UNKNOWN
    return NAME if people.in_arabic(word) else WORD


def _is_malformed(number: str) -> bool:
    """With digits of both kinds, a slash that nothing follows, or a day or a month that no calendar has."""
    if date := _DATE.search(number):
        month, day = sorted(map(int, date.groups()))
        if not 1 <= month <= 12 or day > 31:
            return True
    return len({digit.isascii() for digit in number if digit.isdigit()}) > 1 or bool(regex.search(r"\d/\W*$", number))
