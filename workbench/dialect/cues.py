"""The cheap tests, which keep Standard Arabic and English away from everything else in this package."""

import re
from collections.abc import Collection
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from workbench.dialect.arabizi.typed import latin_words
from workbench.dialect.tables import read_table
from workbench.shipped import MODELS
from workbench.text.script import bare

DIALECT_CUES = MODELS / "dialect" / "cues.tsv.xz"
ARABIZI_CUES = MODELS / "arabizi" / "cues.tsv.xz"

_ARABIC_WORD = re.compile("[\u0621-\u064a\u067e\u0686\u06a4\u06a8\u06af\u0763]+")
_HAS_LATIN = re.compile("[A-Za-z]")
# A digit that stands for a letter touches a vowel, as it does not in mp3, h2, 3rd or 5km.
_DIGIT_AS_LETTER = re.compile(r"(?=.{4})[a-z']*(?:[379][aeiou]|[aeiou][379][a-z]|[a-z][aeiou][379]$)[a-z23579']*")
_STRETCHED = re.compile(r"([اوي])\1\1")
# The two halves of a dialect's negation, round a word that does not end as the few Standard verbs in ش do.
_NEGATED = re.compile(r"(?<!\w)و?ما \w{3,}(?<!عي|عا|اي|اق|ده|نع|تع|فت|شو|فر|نق|ام|جي|خد|حر)ش(?!\w)")
_WORDS_TO_A_CUE, _WORDS_TO_A_HINT = 20, 6


class Dialect(StrEnum):
    EGYPTIAN = "egyptian"
    LEVANTINE = "levantine"
    GULF = "gulf"
    MAGHREBI = "maghrebi"


class Cue(NamedTuple):
    is_sure: bool
    """Otherwise it is a hint: Standard Arabic has the word too, though seldom."""
    dialects: tuple[Dialect, ...]
    """Empty if it points to none in particular."""

    def __str__(self) -> str:
        return " ".join(["cue" if self.is_sure else "hint", *self.dialects])


@cache
def dialect_cues() -> dict[str, Cue]:
    return read_table(DIALECT_CUES, lambda value: Cue(value[:3] == "cue", tuple(map(Dialect, value.split()[1:]))))


def may_be_dialect(text: str, own_words: Collection[str] = ()) -> bool:
    """One cue in a long sentence is more likely to be a name."""
    if not (words := _ARABIC_WORD.findall(text := bare(text))):
        return False
    cues = dialect_cues()
    found = [cues[word] for word in set(words) if word in cues]
    sure = sum(cue.is_sure for cue in found) + len(_STRETCHED.findall(text)) + len(_NEGATED.findall(text))
    if sure * _WORDS_TO_A_CUE >= len(words) or (len(found) > 1 and len(found) * _WORDS_TO_A_HINT >= len(words)):
        return True
    spaced = " ".join(["", *words, ""])
    return any(f" {each} " in spaced for each in own_words)


def arabizi_share(text: str) -> float:
    """The share of a text's Latin words that can only be Arabizi."""
    words = latin_words(text) if _HAS_LATIN.search(text) else []
    # In Arabic script, a capital marks a name or an abbreviation.
    among_arabic = _ARABIC_WORD.search(text) is not None
    found = sum(_is_cue(word.text) for word in words if word.text.islower() or not among_arabic)
    return found / len(words) if found else 0


def is_arabizi(text: str) -> bool:
    """Whether a document in Latin letters is Arabic. In real Arabizi about a third of the words are cues."""
    return arabizi_share(text[:5000]) >= 0.15


def _is_cue(word: str) -> bool:
    return word.lower() in _arabizi_cues() or _DIGIT_AS_LETTER.fullmatch(word[0].lower() + word[1:]) is not None


@cache
def _arabizi_cues() -> dict[str, str]:
    return read_table(ARABIZI_CUES, str)
