"""A model and its tuned copy as one engine, which gives each sentence to one of the two."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from workbench.drafting.drafts import part_of
from workbench.models.guided import USUAL, Decoding, GuidedEngine, Hypothesis, Score
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair

_Result = TypeVar("_Result")


class TunedEngine(GuidedEngine):
    """The copy takes the sentences on its memory's subject. On any other it has only forgotten things."""

    def __init__(self, model: GuidedEngine, tuned: GuidedEngine, is_for_tuned: Callable[[str], bool]) -> None:
        self.model, self.tuned, self.is_for_tuned = model, tuned, is_for_tuned

    @property
    def name(self) -> str:
        return self.model.name

    def smaller(self, languages: LanguagePair) -> GuidedEngine:
        model = self.model.smaller(languages)
        return self if model is self.model else TunedEngine(model, self.tuned.smaller(languages), self.is_for_tuned)

    def hypotheses(
        self,
        texts: Sequence[str],
        languages: LanguagePair,
        decoding: Decoding = USUAL,
        *,
        prefixes: Sequence[str] | None = None,
        progress: Progress = unreported,
    ) -> list[list[Hypothesis]]:
        def search(engine: GuidedEngine, own: list[int], progress: Progress) -> list[list[Hypothesis]]:
            begun = [prefixes[at] for at in own] if prefixes else None
            return engine.hypotheses([texts[at] for at in own], languages, decoding, prefixes=begun, progress=progress)

        return self._shared_out(texts, search, progress)

    def score(
        self, pairs: Sequence[tuple[str, str]], languages: LanguagePair, progress: Progress = unreported
    ) -> list[Score]:
        def score(engine: GuidedEngine, own: list[int], progress: Progress) -> list[Score]:
            return engine.score([pairs[at] for at in own], languages, progress)

        return self._shared_out([source for source, _ in pairs], score, progress)

    def complete(self, source: str, typed: str, languages: LanguagePair, words: int | None = None) -> str:
        return self._for(source).complete(source, typed, languages, words)

    def next_words(self, source: str, typed: str, languages: LanguagePair, count: int = 8) -> list[Hypothesis]:
        return self._for(source).next_words(source, typed, languages, count)

    def attention(
        self, source: str, target: str, languages: LanguagePair, *, rough: bool = False
    ) -> NDArray[np.float64]:
        return self._for(source).attention(source, target, languages, rough=rough)

    def _for(self, source: str) -> GuidedEngine:
        return self.tuned if self.is_for_tuned(source) else self.model

    def _shared_out(
        self,
        sources: Sequence[str],
        work: Callable[[GuidedEngine, list[int], Progress], list[_Result]],
        progress: Progress,
    ) -> list[_Result]:
        """The result for each source. `work` is given an engine and the indexes of its sources."""
        shares: dict[GuidedEngine, list[int]] = {}
        for at, source in enumerate(sources):
            progress(0, len(sources))
            shares.setdefault(self._for(source), []).append(at)
        results: dict[int, _Result] = {}
        for engine, own in shares.items():
            found = work(engine, own, part_of(progress, len(results), len(own), len(sources)))
            results.update(zip(own, found, strict=True))
        return [results[at] for at in range(len(sources))]
