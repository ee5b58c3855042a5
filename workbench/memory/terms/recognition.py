"""Finding a phrase in a text, whatever forms its words take."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise

from workbench.memory.terms import arabic, english
from workbench.memory.terms.arabic_forms import key as arabic_key
from workbench.morphology.analysis import Morphology, Pins
from workbench.text.languages import ARABIC
from workbench.text.literals import Literal, LiteralKind, literals
from workbench.text.script import KASHIDA, has_arabic, letters_for_presentation_forms
from workbench.text.words import Token, token_texts, tokens

# These may stand between a term's words, or be left out. Any other mark must be in both.
_UNSPOKEN = frozenset("-\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{EN DASH}\"'«»“”\N{RIGHT SINGLE QUOTATION MARK}®™" + KASHIDA)
_QUALIFIER = re.compile(r"(?<=\S)\s+\([^()]*\)$")
_COPIED = LiteralKind.ADDRESS, LiteralKind.PATH, LiteralKind.PLACEHOLDER
_term_word = lru_cache(1 << 14)(arabic.TermWord)


def keys_of(phrase: str, language: str) -> list[str]:
    """What each word of a phrase is filed under."""
    return [arabic_key(word) if _is_arabic(word, language) else english.spelling(word) for word in _words(phrase)]


class Text:
    """A text in which phrases are to be found."""

    def __init__(self, text: str, language: str, morphology: Callable[[], Morphology], pins: Pins, other: str) -> None:
        self._text, self._language = text, language
        found = [Token(_letters(token.text), token.start, token.end) for token in tokens(text)]
        self._tokens = [token for token in found if token.text not in _UNSPOKEN]
        self._arabic: dict[int, arabic.TextWord] = {}
        self._lexicon = morphology().lexicon() if _is_arabic(text, language) else None
        if self._lexicon:
            analysed = morphology().analyse_tokens(found, english=other, pins=pins)
            self._arabic = {
                word.start: arabic.TextWord(word, self._lexicon) for word in analysed if word.best.is_arabic
            }
        self._keys = [
            self._arabic[token.start].keys if token.start in self._arabic else english.bases(token.text)
            for token in self._tokens
        ]
        self._places: dict[str, list[int]] = {}
        for place, keys in enumerate(self._keys):
            for key in keys:
                self._places.setdefault(key, []).append(place)

    def heads(self) -> set[str]:
        """The key of each word, and of each two words, that a phrase in this text could open with."""
        return {
            *self._places,
            *(f"{a} {b}" for firsts, seconds in pairwise(self._keys) for a in firsts for b in seconds),
        }

    def places(self, keys: list[str]) -> list[int]:
        """The words from which a phrase with these keys may run."""
        return [
            place
            for place in (self._places.get(keys[0], ()) if keys else ())
            if place + len(keys) <= len(self._keys) and all(key in self._keys[at] for at, key in enumerate(keys, place))
        ]

    def spans(self, phrase: str, meaning: str = "") -> Iterator[tuple[int, int]]:
        words = _words(phrase)
        for place in self.places(keys_of(phrase, self._language)):
            found = self._tokens[place : place + len(words)]
            span = found[0].start, found[-1].end
            is_match = all(self._matches(token, words, at, meaning) for at, token in enumerate(found))
            if is_match and not self._is_copied(*span):
                yield span

    def _is_copied(self, start: int, end: int) -> bool:
        """A part of an address, a path or a placeholder is never translated."""
        return any(it.start <= start and end <= it.end and end - start < it.end - it.start for it in self._copied)

    @cached_property
    def _copied(self) -> list[Literal]:
        return [literal for literal in literals(self._text) if literal.kind in _COPIED]

    def _matches(self, token: Token, words: tuple[str, ...], at: int, meaning: str) -> bool:
        listed = words[at]
        if token.start not in self._arabic or not _is_arabic(listed, self._language):
            return english.is_form_of(token.text, listed, len(words) == 1)
        word = _term_word(listed, self._lexicon, meaning, len(words) == 1)
        return word.matches(self._arabic[token.start], is_first=at == 0)


@lru_cache(1 << 14)
def _words(phrase: str) -> tuple[str, ...]:
    """Without a qualifier or an acronym in brackets after it, as in `bank (river)`."""
    return tuple(word for word in token_texts(_QUALIFIER.sub("", _letters(phrase))) if word not in _UNSPOKEN)


def _letters(text: str) -> str:
    if unicodedata.is_normalized("NFKC", text):
        return text
    return unicodedata.normalize("NFC", letters_for_presentation_forms(text)) or text


def _is_arabic(text: str, language: str) -> bool:
    return language == ARABIC and has_arabic(text)
