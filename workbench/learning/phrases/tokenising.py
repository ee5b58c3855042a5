"""From text to the tokens that are learned from, and back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import Protocol

import regex

from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import Reading
from workbench.morphology.schemes.desegmenting import Desegmenter
from workbench.morphology.schemes.scheme import Scheme, Technique
from workbench.morphology.schemes.segmenting import READING_KEY, segment_lines, tokens_of
from workbench.statistics.corpus import Tokens
from workbench.text.script import letters_for_presentation_forms, western_digits, without_marks
from workbench.text.words import Token, token_texts, tokens

Words = list[Tokens]
"""A sentence as the tokens of each of its words and marks."""

_POSSESSIVE = "'s"
_WORDS_KEPT, _WORDS_KEPT_BETWEEN_CALLS = 400_000, 2_000
"""A corpus is split in one call. A long sitting makes many calls, and would go on adding words."""
_NEEDLESS_SPACE = regex.compile(
    r" (?=(?:[.,;:!?%)\]}»”\u060c\u061b\u061f\u066a]|'s)(?!\S))|(?<=[(\[{«“$]) |(?<=\w) (?=[-/] \w)|(?<=\w [-/]) (?=\w)"
)
# Clitics with no Arabic word to lean on.
_STRAY_ARTICLE = regex.compile(r"(?<!\S)\u0627\u0644\+(?: (?![\p{Arabic}&&\p{L}]+(?: |$))|$)", regex.V1)
_STRAY_PRONOUN = regex.compile(r"(?<=^|[^\p{L}+] )\+\p{Arabic}+ ?")
_QUOTED = regex.compile(r'" (.*?) "')


class Tokeniser(Protocol):
    def split(self, texts: Iterable[str]) -> Iterator[Words]:
        """For each text, an entry for each of its `text.words.tokens`."""
        ...

    def join(self, sentence: Sequence[str]) -> str: ...


def flat(words: Words) -> Tokens:
    return tuple(chain.from_iterable(words))


def is_clitic(token: str) -> bool:
    return token == _POSSESSIVE or (len(token) > 1 and "+" in (token[0], token[-1]))


def placed(tokeniser: Tokeniser, text: str) -> list[Token]:
    """A text's tokens, each with the span of the whole word that it is part of."""
    [words] = tokeniser.split([text])
    return [
        Token(part, word.start, word.end) for word, parts in zip(tokens(text), words, strict=True) for part in parts
    ]


class PlainTokeniser:
    """As Habash and Sadat prepare English: in lower case, with punctuation and 's split off."""

    def __init__(self, capitals: Mapping[str, str] | None = None) -> None:
        self._capitals = capitals or {}

    def split(self, texts: Iterable[str]) -> Iterator[Words]:
        return (list(map(_plain, token_texts(text))) for text in texts)

    def join(self, sentence: Sequence[str]) -> str:
        return _spaced(" ".join(self._capitals.get(token, token) for token in sentence))


class ArabicTokeniser:
    def __init__(
        self, morphology: Morphology, scheme: Scheme, technique: Technique, capitals: Mapping[str, str] | None = None
    ) -> None:
        self._morphology, self._scheme, self._technique = morphology, scheme, technique
        self._capitals = capitals or {}
        self._known: dict[object, Tokens] = {}
        self.needs_readings = technique is Technique.MADA and scheme.needs_lexicon(technique)

    def split(self, texts: Iterable[str]) -> Iterator[Words]:
        if len(self._known) > _WORDS_KEPT_BETWEEN_CALLS:
            self._known = {}
        sentences = map(arabic_words, texts)
        if self.needs_readings:
            return map(self.of_readings, self._morphology.best_readings(sentences))
        return map(self.of_words, sentences)

    def of_readings(self, readings: Sequence[Reading]) -> Words:
        return self._remembered(list(map(READING_KEY, readings)), lambda at: tokens_of(readings[at], self._scheme))

    def of_words(self, words: Sequence[str]) -> Words:
        def segmented(at: int) -> list[str]:
            return next(segment_lines(self._morphology, [words[at]], self._scheme, self._technique)).split()

        return self._remembered(words, segmented)

    def join(self, sentence: Sequence[str]) -> str:
        line = " ".join(self._capitals.get(token, token) for token in sentence)
        line = _STRAY_PRONOUN.sub("", _STRAY_ARTICLE.sub("", line)).strip() or line
        return _spaced(self._desegmenter.join(line) if "+" in line else line)

    def _remembered(self, keys: Sequence[object], segmented: Callable[[int], Sequence[str]]) -> Words:
        if len(self._known) > _WORDS_KEPT:
            self._known = {}
        known, words = self._known, []
        for at, key in enumerate(keys):
            if (parts := known.get(key)) is None:
                # Lower case is for Latin words. A tag, such as +P_3MS, has an underscore.
                parts = known[key] = tuple(
                    part if "_" in part else western_digits(part).lower() for part in segmented(at)
                )
            words.append(parts)
        return words

    @cached_property
    def _desegmenter(self) -> Desegmenter:
        return Desegmenter(self._morphology, self._scheme)


def arabic_words(text: str) -> list[str]:
    words = token_texts(text)
    return words if letters_for_presentation_forms(text) == text else list(map(letters_for_presentation_forms, words))


def usual_capitals(texts: Iterable[str]) -> dict[str, str]:
    """The words that mostly have capitals even inside a sentence, by their lower case."""
    pieces = Counter(chain.from_iterable(text.split()[1:] for text in texts))
    written: Counter[str] = Counter()
    for piece, count in pieces.items():
        for word in token_texts(piece):
            written[word] += count
    usual = {word.lower(): word for word, _ in reversed(written.most_common())}
    return {lower: word for lower, word in usual.items() if word != lower}


@lru_cache(1 << 12)
def _plain(word: str) -> Tokens:
    word = without_marks(word).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return (word[:-2], _POSSESSIVE) if word.endswith(_POSSESSIVE) else tuple(word.split())


def _spaced(line: str) -> str:
    return _QUOTED.sub(r'"\1"', _NEEDLESS_SPACE.sub("", line))
