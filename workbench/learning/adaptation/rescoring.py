"""How much a memory likes a translation, in the units of the model's own score: natural logs."""

from collections.abc import Sequence

from workbench.learning.phrases.learned import PhraseMatch
from workbench.statistics.corpus import Tokens
from workbench.statistics.mixture import Mixture
from workbench.statistics.phrase_table import Option
from workbench.text.words import words

MARGIN = 2.5
"""By how much a change must be better than the draft."""

# For each source word: the probability of its phrase's translation, more if that is a longer phrase, and its count.
_PROBABILITY, _LONGER, _COUNT = 4.0, 2.0, 2.0
_FLUENCY = 1.2
_RARE = -5.0
"""A token this unlikely earns nothing. A small memory's never having seen a word is no evidence against it."""
_TOKEN_PRICE = 1.5
"""Times what the draft's own tokens earn, or any longer sentence would earn more."""


class Rescorer:
    """The memory's rescoring features for the translations of one source, beside its draft."""

    def __init__(self, model: Mixture, source: str, matches: Sequence[PhraseMatch], draft: Tokens) -> None:
        self._model = model
        starts = [word.start for word in words(source)]
        covering = [(match, [at for at in starts if match.start <= at < match.end]) for match in matches]
        self._rewards = sorted(
            (_reward(option, len(covered) > 1), spaced(option.target), covered)
            for match, covered in covering
            for option in match.options
        )
        self._steps: dict[tuple[int, str], tuple[float, int]] = {}
        self._price = _TOKEN_PRICE * self._fluency(draft) / max(1, len(draft))
        self._own, self._own_length = self._earned(draft), len(draft)

    def gain(self, tokens: Tokens) -> float:
        return self._earned(tokens) - self._own - _FLUENCY * self._price * (len(tokens) - self._own_length)

    def _earned(self, tokens: Tokens) -> float:
        written = spaced(tokens)
        best = {word: reward for reward, phrase, covered in self._rewards if phrase in written for word in covered}
        return sum(best.values()) + _FLUENCY * self._fluency(tokens)

    def _fluency(self, tokens: Tokens) -> float:
        total, state = 0.0, self._model.start
        for token in tokens:
            # Candidates share most of their words.
            if (state, token) not in self._steps:
                self._steps[state, token] = self._model.extend(state, [token])
            score, state = self._steps[state, token]
            total += max(0, score - _RARE)
        return total


def spaced(tokens: Tokens) -> str:
    """So that a phrase is `in` a sentence that has it."""
    return f" {' '.join(tokens)} "


def _reward(option: Option, is_long: bool) -> float:
    return (_PROBABILITY + _LONGER * is_long) * option.probability + _COUNT * (1 - 0.5**option.count)
