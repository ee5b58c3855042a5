"""The words of a text that may be Arabizi, and the one form in which the models see each."""

import re
import unicodedata
from dataclasses import dataclass

from workbench.text.literals import literals
from workbench.text.words import Token

LONGEST_WORD = 24

_LETTERS = "A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u00ff"
_WORD = re.compile(rf"[{_LETTERS}0-9]+(?:['\u2019][{_LETTERS}0-9]+)*")
_MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|&#?\w+;|[#@]\w+|\b[\w-]+\.(?:com|net|org|fr|dz|tn|ma)\b")
# Numbers, amounts such as 5km and 3eme, codes, and the letters of faces such as :p and xD. But 3am is عم.
_NO_WORD = re.compile(
    r"\d+|.*(?:[016]\d|\d[01]|\d{3}).*|1.*|(?!3am)\d+(?:st|nd|rd|th|eme|er|km|kg|gb|mb|am|pm|[gdhkx])|mp\d|x+d+"
)
_REPEATS = re.compile(r"(.)\1{2,}")
_OTHER_SIGNS = re.compile("[^a-z2-9']")


@dataclass(frozen=True, slots=True)
class Word:
    """A word in Latin letters. Its first spelling is the chosen one, and one of them is the word as typed."""

    typed: str
    start: int
    end: int
    spellings: tuple[str, ...]
    context: str

    @property
    def is_kept(self) -> bool:
        return self.spellings[0] == self.typed


def latin_words(text: str) -> list[Token]:
    """Without numbers, links, tags and placeholders."""
    kept = [(each.start, each.end) for each in literals(text)] + [found.span() for found in _MARKUP.finditer(text)]
    covered = {offset for start, end in kept for offset in range(start, end)}
    return [
        Token(found[0], *found.span())
        for found in _WORD.finditer(text)
        if found.start() not in covered
        and not _NO_WORD.fullmatch(found[0].lower().replace("\u00e8", "e"))
        and not (len(found[0]) == 1 and text[found.start() - 1 : found.start()] in (":", ";", "="))
        and 0 < len(key_of(found[0])) <= LONGEST_WORD
    ]


def key_of(word: str) -> str:
    """In lower case, without accents, and with no letter more than twice in a row."""
    word = word.lower().replace("\u2019", "'").replace("\u00e7", "s").replace("0", "o")
    return _REPEATS.sub(r"\1\1", _OTHER_SIGNS.sub("", unicodedata.normalize("NFD", word)))
