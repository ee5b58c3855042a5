"""A large model that has learned through a small one: proxy tuning.

Tuning 200 million weights would take gigabytes, and seconds for each unit. So the small model is tuned, and what that
changed in its log-probabilities is added to the large model's.
"""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from workbench.drafting.drafts import cancellable
from workbench.models.guided import USUAL, Decoding, GuidedEngine, Hypothesis, Score
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair

_WORTH_WEIGHING = 0.5
"""In natural logs: how much more tuning must favour a rival than the large model's own best."""


class ProxyTunedEngine(GuidedEngine):
    def __init__(self, large: GuidedEngine, small: GuidedEngine, tuned: GuidedEngine) -> None:
        self._large, self._small, self._tuned = large, small, tuned

    @property
    def name(self) -> str:
        return self._large.name

    def smaller(self, languages: LanguagePair) -> GuidedEngine:
        return self._tuned

    def hypotheses(
        self,
        texts: Sequence[str],
        languages: LanguagePair,
        decoding: Decoding = USUAL,
        *,
        prefixes: Sequence[str] | None = None,
        progress: Progress = unreported,
    ) -> list[list[Hypothesis]]:
        """Both models propose, and the large one, with what tuning has added, chooses the first."""
        own = self._large.hypotheses(texts, languages, decoding, prefixes=prefixes, progress=progress)
        progress = cancellable(progress)
        learned = self._tuned.hypotheses(texts, languages, decoding, prefixes=prefixes, progress=progress)
        pools = [
            list({(text, each.text): None for each in (*ours, theirs[0])})
            for text, ours, theirs in zip(texts, own, learned, strict=True)
        ]
        pairs = [pair for pool in pools if pool[1:] for pair in pool]
        shifts = dict(zip(pairs, self._shifts(pairs, languages, progress), strict=True))
        contests = [
            [best, *(pair for pair in rivals if shifts[pair].total > shifts[best].total + _WORTH_WEIGHING)]
            for best, *rivals in pools
        ]
        pairs = [pair for contest in contests if contest[1:] for pair in contest]
        scores = map(_shifted, self._large.score(pairs, languages, progress), map(shifts.__getitem__, pairs))
        judged = (Hypothesis(target, score.mean) for (_, target), score in zip(pairs, scores, strict=True))
        found = []
        for ours, contest in zip(own, contests, strict=True):
            winner = max(islice(judged, len(contest)), key=lambda each: each.score) if contest[1:] else ours[0]
            found.append([winner, *(each for each in ours if each.text != winner.text)][: decoding.beam])
        return found

    def score(
        self, pairs: Sequence[tuple[str, str]], languages: LanguagePair, progress: Progress = unreported
    ) -> list[Score]:
        scores = self._large.score(pairs, languages, progress)
        return list(map(_shifted, scores, self._shifts(pairs, languages, cancellable(progress))))

    def complete(self, source: str, typed: str, languages: LanguagePair, words: int | None = None) -> str:
        return self._large.complete(source, typed, languages, words)

    def next_words(self, source: str, typed: str, languages: LanguagePair, count: int = 8) -> list[Hypothesis]:
        return self._large.next_words(source, typed, languages, count)

    def attention(
        self, source: str, target: str, languages: LanguagePair, *, rough: bool = False
    ) -> NDArray[np.float64]:
        return self._large.attention(source, target, languages, rough=rough)

    def _shifts(self, pairs: Sequence[tuple[str, str]], languages: LanguagePair, progress: Progress) -> list[Score]:
        """For each token, which both models share however they cut it into pieces."""
        tuned, small = (engine.score(pairs, languages, progress) for engine in (self._tuned, self._small))
        return [
            Score(tuple(a - b for a, b in zip(new.tokens, old.tokens, strict=True)), new.end - old.end, new.pieces)
            for new, old in zip(tuned, small, strict=True)
        ]


def _shifted(score: Score, shift: Score) -> Score:
    """No token becomes more than certain."""
    tokens = tuple(min(0.0, own + added) for own, added in zip(score.tokens, shift.tokens, strict=True))
    return Score(tokens, min(0.0, score.end + shift.end), score.pieces)
