"""The phrase engine: it translates with nothing but one client's memory, and can say where each phrase came from."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from workbench.learning.phrases.fragments import Fragment, keeps_numbers
from workbench.learning.phrases.learned import Learned
from workbench.models.engines import PHRASES
from workbench.progress import Progress, unreported
from workbench.research.unknown_tokens import Guesser
from workbench.statistics.decoder import Decoder, Derivation
from workbench.text.languages import LanguagePair
from workbench.text.literals import literals
from workbench.text.words import Token

_LONGEST_STRETCH = 80
_FIGURES = re.compile(r"\d+(?:[-–:/.]\d+)+")


@dataclass(frozen=True)
class Translation:
    text: str
    phrases: Sequence[Fragment]
    """In the order of the translation. One without units is a guess at an unknown word."""


@dataclass(frozen=True)
class PhraseEngine:
    learned: Callable[[LanguagePair], Learned]
    name: str = PHRASES

    def translate(self, texts: Sequence[str], languages: LanguagePair, progress: Progress = unreported) -> list[str]:
        return [translation.text for translation in self.explained(texts, languages, progress)]

    def explained(
        self, texts: Sequence[str], languages: LanguagePair, progress: Progress = unreported
    ) -> Iterator[Translation]:
        learned = self.learned(languages)
        guesser = Guesser(learned)
        for done, text in enumerate(texts):
            progress(done, len(texts))
            steps = [
                (stretch[step.start : step.end], step.option)
                for stretch in _stretches(_with_literals_whole(text, learned.source_tokens(text)))
                for step in _decoded(learned, guesser, text, stretch).steps
            ]
            whole = learned.text_of([token for _, option in steps for token in option.target])
            phrases = [
                Fragment(source[0].start, source[-1].end, learned.text_of(option.target), option)
                for source, option in steps
            ]
            is_copied = phrases and phrases[0].text == text[phrases[0].start : phrases[0].end]
            yield Translation(whole if is_copied or text[:1].islower() else whole[:1].upper() + whole[1:], phrases)


def _decoded(learned: Learned, guesser: Guesser, text: str, tokens: Sequence[Token]) -> Derivation:
    written = {token.text: text[token.start : token.end] for token in tokens}
    decoder = Decoder(
        learned.table,
        learned.model,
        learned.weights,
        fallback=lambda token: guesser.guesses(token, written[token]),
        accepts=keeps_numbers,
    )
    return decoder.translate(tuple(token.text for token in tokens))


def _with_literals_whole(text: str, tokens: list[Token]) -> list[Token]:
    """An address, a placeholder, a time or a date becomes one token, which no table has and so is copied."""
    spans = [(each.start, each.end) for each in literals(text)] + [each.span() for each in _FIGURES.finditer(text)]
    wholes = {at: Token(text[start:end], start, end) for start, end in reversed(spans) for at in range(start, end)}
    found = (wholes.get(token.start, token) for token in tokens)
    return [token for token, _ in groupby(found)]


def _stretches(tokens: list[Token]) -> Iterator[list[Token]]:
    """A very long sentence is cut, after a punctuation mark if it can be."""
    start = 0
    while len(tokens) - start > _LONGEST_STRETCH:
        ends = range(start + _LONGEST_STRETCH, start + _LONGEST_STRETCH // 2, -1)
        end = next((end for end in ends if not any(map(str.isalnum, tokens[end - 1].text))), ends[0])
        yield tokens[start:end]
        start = end
    yield tokens[start:]
