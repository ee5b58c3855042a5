"""How wide a text is, about, in an ordinary font and with no font at hand."""

import re
import unicodedata
from functools import cache, lru_cache
from math import ceil

from workbench.shipped import resource_rows

BOLD = 1.12
"""How much wider bold text is."""
_USUAL = 0.55
_ADDRESS = re.compile(r"://|www\.|\w@\w|\S{30}")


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


def widest_word(text: str) -> str:
    """The widest stretch that a line is not broken in. An address is broken in any language, and does not count."""
    words = (word for each in re.split(r"[ \t\n]", text) if not _ADDRESS.search(each) for word in each.split("-"))
    return max(words, key=word_width, default="")


def room_for(word: str) -> float:
    """The ems in which a word stays whole in any usual font. Arabic fonts differ more than Latin ones."""
    return word_width(word) * (1.25 if any(unicodedata.bidirectional(each) == "AL" for each in word) else 1.05)


def line_width(text: str) -> float:
    """In ems, all on one line."""
    words = text.split(" ")
    return sum(map(word_width, words)) + (len(words) - 1) * word_width(" ")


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
