"""How wide a text is, about, in an ordinary font and with no font at hand."""

import unicodedata
from functools import cache, lru_cache
from math import ceil

from workbench.shipped import resource_rows

_USUAL = 0.55


@cache
def _widths() -> dict[str, tuple[float, float]]:
    """Each character's, in ems: within a word, and at its end, where an Arabic letter has its tail."""
    rows = resource_rows("letter_widths.tsv")
    return {chr(int(code, 16)): (float(within), float(last)) for code, within, last in rows}


@lru_cache(8192)
def word_width(word: str) -> float:
    """In ems."""
    widths = _widths()
    letters = [each for each in word if unicodedata.category(each) not in ("Mn", "Cf")]
    last = max((at for at, each in enumerate(letters) if each.isalpha()), default=-1)
    return sum(widths.get(each, (_USUAL, _USUAL))[at == last] for at, each in enumerate(letters))


def line_count(text: str, width: float) -> int:
    """How many lines a text takes in a column so many ems wide. A word that is wider is broken."""
    count, space, width = 0, word_width(" "), max(width, 1)
    for line in text.split("\n"):
        count, used = count + 1, -space
        for own in map(word_width, line.replace("-", "- ").split(" ")):
            if used > 0 and used + space + own > width:
                count, used = count + 1, -space
            broken = max(0, ceil(own / width) - 1)
            count, used = count + broken, used + space + own - broken * width
    return count
