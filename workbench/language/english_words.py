"""Hunspell's American dictionary, and what it tells of a sentence in capitals."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

from workbench.drafting.numbers import split_at_literals

# Hunspell is not safe to share between threads, and its suggestions for a longer word take too long.
_LOCK = threading.Lock()
_LONGEST_SUGGESTED = 30
_SUGGESTIONS = 6
_WORD = re.compile(r"(?<![\w.])[A-Z]+(?:['\u2019][A-Z]+)?(?![\w]|\.[A-Z]|-\d)")
_MAY_BE_ACRONYMS = ("WHO", "US", "IT", "AM", "SAT", "AIDS")


@lru_cache(4096)
def is_listed(word: str) -> bool:
    plain = with_plain_apostrophes(word)
    with _LOCK:
        return plain.isascii() and bool(_dictionary().spell(plain))


def suggestions(word: str) -> list[str]:
    if len(word) > _LONGEST_SUGGESTED or not (plain := with_plain_apostrophes(word)).isascii():
        return []
    with _LOCK:
        return list(_dictionary().suggest(plain))[:_SUGGESTIONS]


def with_plain_apostrophes(word: str) -> str:
    return word.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def in_sentence_case(sentence: str) -> str:
    """A heading in capitals is gibberish to a model. Acronyms stay, and so does any sentence with a small letter."""
    parts = split_at_literals(sentence)
    if not "".join(parts[::2]).isupper() or sentence.strip(" .:") in _MAY_BE_ACRONYMS:
        return sentence
    lowered = "".join(part if at % 2 else _WORD.sub(_as_listed, part) for at, part in enumerate(parts))
    return sentence[0] + lowered[1:]


def _as_listed(word: re.Match[str]) -> str:
    forms = () if word[0] == "I" else (word[0].lower(), word[0].capitalize())
    return next(filter(is_listed, forms), word[0])


@cache
def _dictionary() -> Any:
    from hunspell import Hunspell

    return Hunspell("en_US")
