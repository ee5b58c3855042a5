"""Confidence estimation: the words of a translation that the model itself is unsure of."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.drafting.plain import as_given
from workbench.models.guided import GuidedEngine, Score
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair
from workbench.text.literals import literals
from workbench.text.words import Token, tokens

DOUBTFUL = 1 / 6
"""A word is doubtful below this probability."""
# Marks on every other word would tell nothing.
_MOST_MARKED = 1 / 3


@dataclass(frozen=True)
class LowConfidence:
    words: tuple[Token, ...]
    """The doubtful words, in reading order."""
    degree: float
    """The chance that the model would have chosen another word, on average over the whole translation."""


def doubts(
    engine: GuidedEngine, pairs: Sequence[tuple[str, str]], languages: LanguagePair, progress: Progress = unreported
) -> list[LowConfidence]:
    """Where the model's confidence is low, for each (source, target)."""
    scores = engine.score([(as_given(source, languages), target) for source, target in pairs], languages, progress)
    return [_doubt(source, target, score) for (source, target), score in zip(pairs, scores, strict=True)]


def _doubt(source: str, target: str, score: Score) -> LowConfidence:
    copied = [(literal.start, literal.end) for literal in literals(target)]
    in_source = {token.text for token in tokens(source)}
    weighed = [
        (math.exp(log), token)
        for token, log in zip(tokens(target), score.tokens, strict=True)
        if token.text[0].isalnum()
        and token.text not in in_source
        and not any(start <= token.start < end for start, end in copied)
    ]
    if not weighed:
        return LowConfidence((), 0.0)
    least_likely = sorted(weighed, key=lambda each: each[0])[: math.ceil(_MOST_MARKED * len(weighed))]
    marked = sorted((token for chance, token in least_likely if chance < DOUBTFUL), key=lambda token: token.start)
    chances = [*(chance for chance, _ in weighed), math.exp(score.end)]
    return LowConfidence(tuple(marked), 1 - sum(chances) / len(chances))
