"""Translating through English, for languages that no one model joins."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from workbench.models.guided import USUAL, Decoding, GuidedEngine, Hypothesis, Score
from workbench.progress import Progress, unreported
from workbench.text.languages import ENGLISH, LanguagePair

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def legs(languages: LanguagePair) -> tuple[LanguagePair, LanguagePair]:
    return LanguagePair(languages.source, ENGLISH), LanguagePair(ENGLISH, languages.target)


class PivotEngine(GuidedEngine):
    """Its second model does the steering and weighing, from the first one's best English."""

    def __init__(self, name: str, first: GuidedEngine, second: GuidedEngine) -> None:
        self._name = name
        self._first, self._second = first, second

    @property
    def name(self) -> str:
        return self._name

    def hypotheses(
        self,
        texts: Sequence[str],
        languages: LanguagePair,
        decoding: Decoding = USUAL,
        *,
        prefixes: Sequence[str] | None = None,
        progress: Progress = unreported,
    ) -> list[list[Hypothesis]]:
        english = self._all_english(texts, languages, progress)
        return self._second.hypotheses(
            english, legs(languages)[1], decoding, prefixes=prefixes, progress=_second_half(progress)
        )

    def score(
        self, pairs: Sequence[tuple[str, str]], languages: LanguagePair, progress: Progress = unreported
    ) -> list[Score]:
        english = self._all_english([source for source, _ in pairs], languages, progress)
        through = [(source, target) for source, (_, target) in zip(english, pairs, strict=True)]
        return self._second.score(through, legs(languages)[1], _second_half(progress))

    def complete(self, source: str, typed: str, languages: LanguagePair, words: int | None = None) -> str:
        return self._second.complete(self._english(source, languages), typed, legs(languages)[1], words)

    def next_words(self, source: str, typed: str, languages: LanguagePair, count: int = 8) -> list[Hypothesis]:
        return self._second.next_words(self._english(source, languages), typed, legs(languages)[1], count)

    def attention(
        self, source: str, target: str, languages: LanguagePair, *, rough: bool = False
    ) -> "NDArray[np.float64]":
        english, (inward, outward) = self._english(source, languages), legs(languages)
        second = self._second.attention(english, target, outward, rough=rough)
        return second @ self._first.attention(source, english, inward)

    def _english(self, source: str, languages: LanguagePair) -> str:
        return self._all_english([source], languages, unreported)[0]

    def _all_english(self, texts: Sequence[str], languages: LanguagePair, progress: Progress) -> list[str]:
        return self._first.translate(texts, legs(languages)[0], lambda done, total: progress(done, 2 * total))


def _second_half(progress: Progress) -> Progress:
    return lambda done, total: progress(total + done, 2 * total)
