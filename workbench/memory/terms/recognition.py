"""Finding a phrase in a text, whatever forms its words take."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain, pairwise

from workbench.language import english_stems
from workbench.language.clitics import without_proclitics
from workbench.memory.terms import arabic
from workbench.memory.terms.arabic_forms import key as arabic_key
from workbench.morphology.analysis import Morphology
from workbench.morphology.lexicon import Lexicon
from workbench.text.buckwalter import to_buckwalter
from workbench.text.languages import ARABIC
from workbench.text.literals import Literal, LiteralKind, literals
from workbench.text.script import KASHIDA, has_arabic, letters_for_presentation_forms
from workbench.text.words import Token, token_texts, tokens

# These may stand between a term's words, or be left out. Any other mark must be in both.
_UNSPOKEN = frozenset("-\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{EN DASH}\"'«»“”\N{RIGHT SINGLE QUOTATION MARK}®™" + KASHIDA)
_QUALIFIER = re.compile(r"(?<=\S)\s+\([^()]*\)$")
# Names that are written as one word or as two: Abd al-Rahman, Abu Bakr. In Buckwalter.
_COMPOUND = re.compile("[wf]?[blk]?(?:Ebd(?=Al..)|[>A]bw(?=Al..|bkr$|Zby$|zyd$))")
_COPIED = LiteralKind.ADDRESS, LiteralKind.PATH, LiteralKind.PLACEHOLDER, LiteralKind.MARKUP


def without_qualifier(phrase: str) -> str:
    """A phrase without a qualifier or an acronym in brackets after it, as in `bank (river)`."""
    return _QUALIFIER.sub("", phrase)


def keys_of(phrase: str, language: str) -> list[str]:
    """What each word of a phrase is filed under."""
    return [_key(word, language) for word in _written_words(phrase)]


def _key(word: str, language: str) -> str:
    return arabic_key(word) if is_arabic(word, language) else english_stems.spelling(word)


class Text:
    """A text in which phrases are to be found."""

    def __init__(
        self,
        morphology: Morphology | None,
        lexicon: Lexicon | None,
        text: str,
        language: str,
        pins: Iterable[tuple[int, str]],
    ) -> None:
        """Only an Arabic text has a morphology and a lexicon."""
        self._text, self._language = text, language
        found = [part for token in tokens(text) for part in _parts(Token(_letters(token.text), token.start, token.end))]
        self._tokens = [token for token in found if token.text not in _UNSPOKEN]
        self._lexicon = lexicon
        self._arabic: dict[int, arabic.TextWord] = {}
        if morphology and lexicon:
            analysed = morphology.analyse_tokens(found, pins=dict(pins))
            self._arabic = {word.start: arabic.TextWord(word, lexicon) for word in analysed if word.best.is_arabic}
        self._keys = [
            self._arabic[token.start].keys if token.start in self._arabic else english_stems.bases(token.text)
            for token in self._tokens
        ]
        self._runs: dict[str, list[list[Token]]] = {}
        self._places: dict[str, list[int]] = {}
        for place, keys in enumerate(self._keys):
            for key in keys:
                self._places.setdefault(key, []).append(place)

    def heads(self) -> set[str]:
        """The key of each word, and of each two words, that a phrase in this text could open with."""
        pairs = (f"{a} {b}" for firsts, seconds in pairwise(self._keys) for a in firsts for b in seconds)
        return {*self._places, *pairs, *(self._compound_heads() if self._lexicon else ())}

    def _compound_heads(self) -> Iterator[str]:
        """The heads of the terms that write a compound name as one word."""
        keys, at, is_met = [], 0, False
        while at < len(self._tokens):
            both = "".join(token.text for token in self._tokens[at : at + 2])
            if _first_name(both) == len(self._tokens[at].text):
                keys.append(frozenset(map(arabic_key, without_proclitics(both))))
                at, is_met = at + 1, True
            else:
                keys.append(self._keys[at])
            at += 1
        if is_met:
            yield from chain.from_iterable(keys)
            yield from (f"{a} {b}" for firsts, seconds in pairwise(keys) for a in firsts for b in seconds)

    def spans(self, phrase: str, keys: str, meaning: str = "") -> list[tuple[int, int]]:
        """`keys` are the phrase's, parted by spaces, and `meaning` is its translation."""
        if self._lexicon and len(_words(phrase)) > keys.count(" ") + 1:
            keys = " ".join(_key(word, self._language) for word in _words(phrase))
        if (runs := self._runs.get(keys)) is None:
            runs = self._runs[keys] = self._runs_with(keys.split(" "))
        spans = []
        for run in runs:
            words = _words(phrase)
            for at, token in enumerate(run):
                if not self._matches(token, words, at, meaning):
                    break
            else:
                if self._has_sound_articles(run, words):
                    spans.append((run[0].start, run[-1].end))
        return [span for span in spans if not self._is_copied(*span)]

    def _runs_with(self, keys: list[str]) -> list[list[Token]]:
        return [
            self._tokens[place : place + len(keys)]
            for place in self._places.get(keys[0], ())
            if place + len(keys) <= len(self._keys) and all(key in self._keys[at] for at, key in enumerate(keys, place))
        ]

    def _has_sound_articles(self, run: list[Token], words: tuple[str, ...]) -> bool:
        found = [self._arabic.get(token.start) for token in run[:2]]
        if len(run) < 2 or not self._lexicon or not found[0] or not found[1]:
            return True
        return arabic.are_joined_as_listed((found[0], found[1]), (words[0], words[1]), self._lexicon)

    def _is_copied(self, start: int, end: int) -> bool:
        """A part of an address, a path or a placeholder is never translated."""
        return any(it.start <= start and end <= it.end and end - start < it.end - it.start for it in self._copied)

    @cached_property
    def _copied(self) -> list[Literal]:
        return [literal for literal in literals(self._text) if literal.kind in _COPIED]

    def _matches(self, token: Token, words: tuple[str, ...], at: int, meaning: str) -> bool:
        listed = words[at]
        if not self._lexicon or token.start not in self._arabic or not is_arabic(listed, self._language):
            return english_stems.is_form_of(token.text, listed, len(words) == 1)
        word = arabic.term_word(listed, self._lexicon, meaning, len(words) == 1)
        return self._arabic[token.start].is_form_of(word, is_first=at == 0)


def _parts(token: Token) -> list[Token]:
    if not (size := _first_name(token.text)):
        return [token]
    middle = min(token.start + size, token.end - 1)
    return [Token(token.text[:size], token.start, middle), Token(token.text[size:], middle, token.end)]


@lru_cache(1 << 12)
def _first_name(word: str) -> int:
    """How many letters the first part of a compound name has, with its clitics. 0 for any other word."""
    found = _COMPOUND.match(to_buckwalter(word))
    return found.end() if found else 0


@lru_cache(1 << 12)
def _words(phrase: str) -> tuple[str, ...]:
    return tuple(part.text for word in _written_words(phrase) for part in _parts(Token(word, 0, len(word))))


def _written_words(phrase: str) -> tuple[str, ...]:
    return tuple(word for word in token_texts(without_qualifier(_letters(phrase))) if word not in _UNSPOKEN)


def _letters(text: str) -> str:
    if unicodedata.is_normalized("NFKC", text):
        return text
    return unicodedata.normalize("NFC", letters_for_presentation_forms(text)) or text


def is_arabic(text: str, language: str) -> bool:
    return language == ARABIC and has_arabic(text)
