"""A word's sound key: the classes of its consonants, which come out the same in Latin and in Arabic letters."""

import re
import unicodedata
from itertools import groupby

from rapidfuzz.distance import Levenshtein

from workbench.language.clitics import without_proclitics
from workbench.language.letters import letters_of
from workbench.text.buckwalter import to_buckwalter
from workbench.text.script import has_arabic

_LATIN_SOUNDS = [("ph", "f"), ("t?ch|t?sh|ti(?=on)", "s"), ("c(?=[eiy])", "s"), ("x", "ks"), ("dj|dg", "j")]
_LATIN_CLASSES = str.maketrans("pvcqzj", "bfkksg", "aeiouyhw")
# Letters that no accent can be taken off, and the signs that scholars write for ayn and hamza
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys(map(chr, range(0x02B9, 0x02C0)), "")
)
_ARABIC_CLASSES = str.maketrans("PVvTD*jGJqxSzZ$", "bfttddggskkssss", "'|>&<}AwyYhHEp")


def plain(word: str) -> str:
    """A word's letters only: no vowel signs, accents or capitals."""
    letters = letters_of(word) if has_arabic(word) else unicodedata.normalize("NFKD", word.casefold()).translate(_PLAIN)
    return "".join(filter(str.isalpha, letters))


def sound_key(word: str) -> str:
    word = plain(word)
    if has_arabic(word):
        classes = to_buckwalter(word).replace("t$", "s").translate(_ARABIC_CLASSES)
    else:
        for letters, sound in _LATIN_SOUNDS:
            word = re.sub(letters, sound, word)
        classes = word.translate(_LATIN_CLASSES)
    return "".join(sound for sound, _ in groupby(classes))


def sounds_like(latin: str, arabic: str) -> bool:
    """Whether an Arabic word, which may have proclitics, could be a transliteration of a Latin one."""
    wanted = sound_key(latin)
    return bool(wanted) and any(
        Levenshtein.distance(wanted, sound_key(word)) <= len(wanted) // 4 for word in without_proclitics(plain(arabic))
    )
