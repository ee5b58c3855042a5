"""Which words of a source and of any translation of it belong together.

No one witness is trusted. Attention is vague in models trained without guided alignment, the lexicon misses
free translations, and position knows nothing of words; together they seldom agree on a wrong link.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from workbench.aligner.word_evidence import Matrix, glossed, is_content_word, is_function_word, same_spelling
from workbench.aligner.word_links import Alignment
from workbench.models.engine import Engine
from workbench.models.guided import GuidedEngine
from workbench.morphology.analysis import Morphology
from workbench.progress import Progress, unreported
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.words import Token, tokens

MOST_TOKENS = 400
"""With more tokens on either side, nothing is linked."""
_MOST_TOKENS_LEFT_OUT = 90
_LEFT_OUT_AT_ONCE = 4
# What each witness counts for, where the same spelling counts for 1.
_GLOSS, _ATTENTION, _LOSS, _POSITION, _NEIGHBOUR = 0.7, 0.6, 0.8, 0.25, 0.25
_MISMATCH = 0.4
_ENOUGH = 0.35
_BETTER_WITHOUT = 1.0
"""In natural logs: a source word is untranslated if the target is this much likelier without it."""


@dataclass(frozen=True)
class WordAligner:
    languages: LanguagePair
    engine: Engine | None = None
    """It counts only if it is a `GuidedEngine`."""
    morphology: Morphology | None = None
    rough: bool = False
    """Whether to make do with the attention that the engine's search left behind, where there is any."""

    def align(self, source: str, target: str, *, thorough: bool = False, progress: Progress = unreported) -> Alignment:
        """A thorough alignment also scores the target once without each source word, and takes that much longer."""
        source_tokens, target_tokens = tuple(tokens(source)), tuple(tokens(target))
        if not (0 < len(source_tokens) <= MOST_TOKENS and 0 < len(target_tokens) <= MOST_TOKENS):
            return Alignment(source_tokens, target_tokens, {})
        words = [token.text for token in source_tokens], [token.text for token in target_tokens]
        evidence = lexical = self.lexical(*words)
        gains = None
        if isinstance(self.engine, GuidedEngine):
            engine = self.engine.smaller(self.languages)
            attention = engine.attention(source, target, self.languages, rough=self.rough).T
            evidence = evidence + _ATTENTION * np.sqrt(attention * _shares(attention, axis=1))
            if thorough and len(source_tokens) <= _MOST_TOKENS_LEFT_OUT:
                losses, gains = self._without_each(engine, source, source_tokens, target, progress)
                evidence += _LOSS * np.tanh(losses / 2) * np.sqrt(_shares(losses, 0) * _shares(losses, 1))
        links = self._links(evidence, *words)
        untranslated = tuple(
            token
            for at, token in enumerate(source_tokens)
            if gains is not None
            and gains[at] > _BETTER_WITHOUT
            and lexical[at].max() < 0.5
            and is_content_word(token.text, self.languages.source, self.morphology)
        )
        missing = {at for at, token in enumerate(source_tokens) if token in untranslated}
        kept = {link: strength for link, strength in links.items() if link[0] not in missing}
        return Alignment(source_tokens, target_tokens, kept, untranslated)

    def lexical(self, source: list[str], target: list[str]) -> Matrix:
        """The evidence of spelling and glosses for each pair of words, which asks nothing of the engine."""
        evidence = same_spelling(source, target)
        if self.morphology and self.languages == LanguagePair(ARABIC, ENGLISH):
            evidence += _GLOSS * glossed(self.morphology, source, target)
        elif self.morphology and self.languages == LanguagePair(ENGLISH, ARABIC):
            evidence += _GLOSS * glossed(self.morphology, target, source).T
        return evidence

    def _without_each(
        self, engine: GuidedEngine, source: str, words: tuple[Token, ...], target: str, progress: Progress
    ) -> tuple[Matrix, Matrix]:
        """How much less likely each target token is without each source token, and how much likelier the whole."""
        sources = [source, *(source[: word.start] + source[word.end :] for word in words)]
        scores = []
        # A few at a time, so that the work can be dropped and a completion never waits long for a core.
        for start in range(0, len(sources), _LEFT_OUT_AT_ONCE):
            progress(start, len(sources))
            scores += engine.score([(each, target) for each in sources[start:][:_LEFT_OUT_AT_ONCE]], self.languages)
        whole, *rest = scores
        losses = np.array(whole.tokens) - np.array([score.tokens for score in rest])
        return np.maximum(losses, 0), np.array([score.total - whole.total for score in rest])

    def _links(self, evidence: Matrix, source: list[str], target: list[str]) -> dict[tuple[int, int], float]:
        """Each token's best partner on the other side, if the evidence is enough."""
        if self.morphology and ARABIC in (self.languages.source, self.languages.target):
            # A function word may become part of an Arabic noun or verb, but a content word seldom becomes a particle.
            rows, columns = (
                np.array([is_content_word(word, language, self.morphology) != (language == ARABIC) for word in side])
                for side, language in ((source, self.languages.source), (target, self.languages.target))
            )
            evidence = evidence * (1 - _MISMATCH * np.outer(rows, columns))
        places = [(np.arange(size) + 0.5) / size for size in evidence.shape]
        distance = np.abs(places[0][:, None] - places[1][None, :])
        evidence = evidence * (1 - distance / 2) + _POSITION * np.exp(-5 * distance)
        sure = np.pad(np.minimum(evidence, 1) * _is_best(evidence, 0) * _is_best(evidence, 1), 1)
        # Neighbours of linked words tend to be linked, in either order: an Arabic adjective follows its noun.
        diagonal = np.maximum.reduce([sure[:-2, :-2], sure[2:, 2:], 0.7 * sure[:-2, 2:], 0.7 * sure[2:, :-2]])
        # An English function word belongs with the next word, as the clitic that it becomes in Arabic.
        leaning = [
            np.array([is_function_word(word, language) for word in side])
            for side, language in ((source, self.languages.source), (target, self.languages.target))
        ]
        beside = np.maximum(sure[2:, 1:-1] * leaning[0][:, None], sure[1:-1, 2:] * leaning[1][None, :])
        evidence += _NEIGHBOUR * np.maximum(diagonal, beside)
        signs = [np.array([not word[0].isalnum() for word in side]) for side in (source, target)]
        evidence *= signs[0][:, None] == signs[1][None, :]
        chosen = (_is_best(evidence, 0) | _is_best(evidence, 1)) & (evidence > _ENOUGH)
        return {(int(i), int(j)): float(evidence[i, j]) for i, j in zip(*np.nonzero(chosen), strict=True)}


def _shares(values: Matrix, axis: int) -> Matrix:
    shares: Matrix = values / np.maximum(values.max(axis, keepdims=True), 1e-9)
    return shares


def _is_best(values: Matrix, axis: int) -> NDArray[np.bool_]:
    return np.asarray(values == values.max(axis, keepdims=True))
