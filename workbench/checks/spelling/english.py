"""English spelling, by Hunspell. Its dictionary is American, so British spellings are tried as American ones."""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache

from hunspell import Hunspell

from workbench.checks import usage
from workbench.checks.finding import Finding
from workbench.checks.pair import Pair
from workbench.checks.shelf import Shelf
from workbench.checks.spelling.familiar import is_in_memory, is_in_terms
from workbench.checks.spelling.names import is_transliteration
from workbench.memory.terms.english import spelling
from workbench.text.languages import ENGLISH

_WORD = re.compile(r"[A-Za-z][a-z]+(?:['\u2019][a-z]+)?")
# Hunspell is not safe to share between threads, and its suggestions for a longer word take too long.
_LOCK = threading.Lock()
_LONGEST_SUGGESTED = 30
_SUGGESTIONS = 6


def misspellings(pair: Pair) -> Iterator[Finding]:
    """A word with a capital is taken for a name, unless it opens a sentence and is one slip from a common word."""
    target = pair.target
    for at, token in enumerate(target.tokens):
        word = token.text
        if len(word) < 3 or not _WORD.fullmatch(word) or _is_word(word) or word in pair.shelf.word_list:
            continue
        neighbours = target.prose[max(0, token.start - 1) : token.start] + target.prose[token.end : token.end + 1]
        is_name = word[0].isupper() and at > 0 and target.letters[at - 1] not in ".?!"
        if is_name or not set(neighbours).isdisjoint("-_/@") or target.forms[at] in pair.source.forms:
            continue
        # A slip sounds like the word meant, so only a name can be accepted by its sound.
        if word[0].isupper() and is_transliteration(word, pair.source.letters):
            continue
        if not pair.shelf.ask(_is_familiar, word) and not is_in_terms(pair, word):
            yield Finding("“{word}” is not in the dictionary.", token, {"word": word}, is_misspelling=True)


def suggestions(word: str) -> list[str]:
    if len(word) > _LONGEST_SUGGESTED or not (plain := _plain(word)).isascii():
        return []
    with _LOCK:
        return list(_dictionary().suggest(plain))[:_SUGGESTIONS]


def is_ordinary(word: str) -> bool:
    """Whether this is a word of the dictionary in lower case, and so no name."""
    return word.islower() and _is_listed(word)


def _is_word(word: str) -> bool:
    owner = _plain(word).removesuffix("'s")
    return (
        _is_listed(word) or _is_listed(owner) or _is_listed(spelling(owner)) or owner.lower() in usage.counts("english")
    )


def _is_familiar(shelf: Shelf, word: str) -> bool:
    return is_in_memory(shelf, word, ENGLISH)


@lru_cache(1 << 16)
def _is_listed(word: str) -> bool:
    plain = _plain(word)
    with _LOCK:
        return plain.isascii() and bool(_dictionary().spell(plain))


def _plain(word: str) -> str:
    return word.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


@cache
def _dictionary() -> Hunspell:
    return Hunspell("en_US")
