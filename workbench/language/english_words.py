"""Hunspell's American dictionary, and what it tells of a sentence in capitals."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

from workbench.language.splicing import edited
from workbench.text.literals import literals
from workbench.text.script import plain_apostrophes

# Hunspell is not safe to share between threads, and its suggestions for a longer word take too long.
_LOCK = threading.Lock()
_LONGEST_SUGGESTED = 30
_SUGGESTIONS = 6
_WORD = re.compile(r"(?<![\w.])[A-Z]+(?:['\u2019][A-Z]+)?(?![\w]|\.[A-Z]|-\d)")
_MAY_BE_ACRONYMS = ("WHO", "US", "IT", "AM", "SAT", "AIDS")


@lru_cache(4096)
def is_listed(word: str) -> bool:
    plain = plain_apostrophes(word)
    with _LOCK:
        return plain.isascii() and bool(_dictionary().spell(plain))


def suggestions(word: str) -> list[str]:
    if len(word) > _LONGEST_SUGGESTED or not (plain := plain_apostrophes(word)).isascii():
        return []
    with _LOCK:
        return list(_dictionary().suggest(plain))[:_SUGGESTIONS]


def in_sentence_case(sentence: str) -> str:
    """A heading in capitals is gibberish to a model. Acronyms stay, and so does any sentence with a small letter."""
    prose = edited(sentence, [(each.start, each.end, " " * (each.end - each.start)) for each in literals(sentence)])
    if not prose.isupper() or sentence.strip(" .:") in _MAY_BE_ACRONYMS:
        return sentence
    lowered = edited(sentence, [(*word.span(), _as_listed(word[0])) for word in _WORD.finditer(prose)])
    return sentence[0] + lowered[1:]


def _as_listed(word: str) -> str:
    forms = () if word == "I" else (word.lower(), word.capitalize())
    return next(filter(is_listed, forms), word)


@cache
def _dictionary() -> Any:
    from hunspell import Hunspell

    return Hunspell("en_US")
