"""Telling whether two words are forms of one word."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from workbench.language.stems import searchable, stem_and_skeleton
from workbench.morphology.analysis import Morphology
from workbench.text.script import has_arabic
from workbench.text.words import word_texts

Lexeme = frozenset[str]
"""A word's stem and likeliest lemmas. Two words that share any of them are forms of one."""

_LEMMAS = 2


def stem(word: str) -> str:
    return stem_and_skeleton(searchable(word) or word)[0]


@lru_cache(1 << 12)
def key_of(text: str) -> str:
    """Stems between spaces, so that a phrase's key is `in` the key of any text that has it in some form."""
    return f" {' '.join(map(stem, word_texts(text)))} "


class Vocabulary:
    def __init__(self, morphology: Morphology) -> None:
        self.morphology = morphology
        self.lexeme = lru_cache(1 << 11)(self._lexeme)
        self.lexemes = lru_cache(1 << 9)(self._lexemes)

    def places(self, phrase: str, text: str) -> list[range]:
        """Which of the text's `words` are the phrase, in any form."""
        return list(_runs(self.lexemes(phrase), self.lexemes(text)))

    def _lexemes(self, text: str) -> tuple[Lexeme, ...]:
        return tuple(map(self.lexeme, word_texts(text)))

    def _lexeme(self, word: str) -> Lexeme:
        if not word[0].isalpha():
            return frozenset([searchable(word)])
        return frozenset([stem(word), *(self.morphology.lemmas(word)[:_LEMMAS] if has_arabic(word) else ())])


def _runs(phrase: Sequence[Lexeme], text: Sequence[Lexeme]) -> Iterator[range]:
    for start in range(len(text) - len(phrase) + 1):
        if all(own & text[start + at] for at, own in enumerate(phrase)):
            yield range(start, start + len(phrase))
