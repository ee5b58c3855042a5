"""Dialect identification: logistic regression on words, word pairs and character n-grams.

It is all that Standard Arabic and English meet of this package, so it is quick and loads little.
"""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import pairwise

from workbench.dialect.arabizi.typed import key_of, latin_words
from workbench.dialect.tables import read_table
from workbench.shipped import MODELS
from workbench.text.script import fold, has_arabic

WEIGHTS = MODELS / "dialect"
SPOKEN, ARABIZI = "spoken", "arabizi"
"""The classifiers of any dialect against Standard Arabic, and of Arabizi against other languages in Latin letters."""
BIAS = "*"
NGRAM_VALUE = 0.3
"""What a character n-gram counts for, where a word counts for 1."""
INITIALS = re.compile(r"(?<!\w)(?:[\u0621-\u064a]\.)+[\u0621-\u064a](?!\w)")
"""A company's legal form or a currency, whose letters alone would be words of a dialect."""

_ARABIC_WORD = re.compile("[\u0621-\u064a\u067e\u0686\u06a4\u06a8\u06af\u0763]+")
_HAS_LATIN = re.compile("[A-Za-z]")
_STRETCHED = re.compile(r"(.)\1{2,}")
# In log-odds: what it takes to be sure, and how near the likeliest dialect another must be to be named with it.
SURE, _CLOSE = 3.0, 0.7
_SAMPLE = 5000


class Dialect(StrEnum):
    EGYPTIAN = "egyptian"
    LEVANTINE = "levantine"
    GULF = "gulf"
    MAGHREBI = "maghrebi"


class Classifier:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self._of_word = lru_cache(1 << 13)(self._word_weight)

    def log_odds(self, words: Sequence[str]) -> float:
        if not words:
            return -math.inf
        weight = self._weights.get
        total = sum(map(self._of_word, words)) + sum(weight(pair, 0) for pair in word_pairs(words))
        return self._weights[BIAS] + total / math.sqrt(len(words))

    def _word_weight(self, word: str) -> float:
        weight = self._weights.get
        return weight(f"={word}", 0) + NGRAM_VALUE * sum(weight(ngram, 0) for ngram in ngrams(word))


def ngrams(word: str) -> list[str]:
    """With the word's two ends together, for circumfixes such as the negation م…ش."""
    marked = f"<{word}>"
    ends = [f"{word[:size]}…{word[-1]}" for size in (1, 2, 3) if size + 1 < len(word)]
    return ends + [marked[at : at + size] for size in (2, 3, 4) for at in range(len(marked) - size + 1)]


def word_pairs(words: Sequence[str]) -> Iterator[str]:
    return map(" ".join, pairwise(words))


def arabic_keys(text: str) -> list[str]:
    """The Arabic words, folded, since careless spelling is no sign of dialect."""
    return _ARABIC_WORD.findall(_STRETCHED.sub(r"\1", INITIALS.sub("", fold(text))))


def latin_keys(text: str) -> list[str]:
    """The Latin words without the names, which a capital marks unless it opens the text."""
    words = [word.text for word in latin_words(text)] if _HAS_LATIN.search(text) else []
    if has_arabic(text):
        return [key_of(word) for word in words if word.islower()]
    return [key_of(word) for at, word in enumerate(words) if not at or word[0].isdigit() or not word.istitle()]


def dialect_odds(text: str) -> float:
    """The log-odds that a text in Arabic script is in a dialect."""
    return _classifier(SPOKEN).log_odds(arabic_keys(text))


def likely_dialects(text: str) -> tuple[Dialect, ...]:
    """The likeliest dialect of a sentence, and then any that are nearly as likely."""
    words = arabic_keys(text)
    odds = {dialect: _classifier(dialect).log_odds(words) for dialect in Dialect}
    ranked = sorted(Dialect, key=lambda dialect: -odds[dialect])
    return tuple(dialect for dialect in ranked if odds[dialect] > odds[ranked[0]] - _CLOSE)


def is_arabizi(text: str) -> bool:
    """Whether a sentence's Latin words are Arabic. Among Arabic script they are nearly always names or terms."""
    words = latin_keys(text)
    return bool(words) and _classifier(ARABIZI).log_odds(words) > (SURE if has_arabic(text) else 0)


def is_mostly_arabizi(text: str) -> bool:
    """Whether a document is to be read as Arabic. A chat in Arabizi has messages in English and French too."""
    lines = text[:_SAMPLE].splitlines()
    # A word alone is too little to turn a job round: "Call" looks like Arabizi.
    own = (line for line in lines if is_arabizi(line) and len(latin_keys(line)) > 1)
    return 3 * sum(map(len, own)) > sum(map(len, lines))


@cache
def _classifier(name: str) -> Classifier:
    return Classifier(read_table(WEIGHTS / f"{name}.tsv.xz", float))
