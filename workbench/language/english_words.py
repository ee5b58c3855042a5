"""Hunspell's American dictionary, and what it tells of a sentence in capitals."""

import re
import threading
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from workbench.language.splicing import edited
from workbench.shipped import resource_rows
from workbench.storage.file_names import unlimited
from workbench.text.literals import literals
from workbench.text.script import plain_apostrophes

# Hunspell is not safe to share between threads, and its suggestions for a longer word take too long.
_LOCK = threading.Lock()
_LONGEST_SUGGESTED = 30
_SUGGESTIONS = 6
_WORD = re.compile(r"(?<![\w.])[A-Z]+(?:['\u2019][A-Z]+)?(?![\w]|\.[A-Z]|-\d)")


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


def in_sentence_case(sentence: str, kept: Iterable[tuple[int, int]] = ()) -> str:
    """Words in capitals are gibberish to a model. Acronyms stay, and so do literals and the `kept` spans."""
    spans = {*kept, *((each.start, each.end) for each in literals(sentence))}
    hidden = {at for start, end in spans for at in range(start, end)}
    prose = "".join(" " if at in hidden else letter for at, letter in enumerate(sentence))
    # In a heading that is all in capitals, a short word is likelier than its acronym.
    is_heading = prose.isupper() and len(prose.split()) > 1
    words = [
        word
        for word in _WORD.finditer(prose)
        if is_heading or (len(word[0]) > 1 and word[0] not in _acronyms() and _is_a_word(word[0]))
        # SAVE20 is a code.
        if not sentence[word.end() : word.end() + 1].isdigit()
    ]
    lowered = edited(sentence, [(*word.span(), _as_listed(word[0])) for word in words])
    return sentence[:1] + lowered[1:]


def _is_a_word(capitals: str) -> bool:
    """The dictionary lists many a short abbreviation in lower case too."""
    if len(capitals) <= 3:
        return capitals.lower() in _short_words()
    return is_listed(capitals.lower()) or is_listed(capitals.capitalize())


@cache
def _acronyms() -> frozenset[str]:
    return frozenset(resource_rows("engines/capitals.tsv")[0])


@cache
def _short_words() -> frozenset[str]:
    return frozenset(resource_rows("engines/capitals.tsv")[1])


def _as_listed(word: str) -> str:
    forms = () if word == "I" else (word.lower(), word.capitalize())
    return next(filter(is_listed, forms), word)


@cache
def _dictionary() -> Any:
    import hunspell

    folder = unlimited(Path(hunspell.__file__).with_name("dictionaries"))
    # On Windows it reads a path as UTF-8 only in the unlimited form. Told "utf-8", it would add that prefix itself,
    # and wrongly for a share.
    return hunspell.Hunspell("en_US", str(folder), "utf_8")
