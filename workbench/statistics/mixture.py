"""Language models mixed token by token, so that a small one of recent text can join a large one."""

from collections.abc import Iterable, Sequence
from math import exp, log

from workbench.statistics.ngrams import END, UNKNOWN, NgramModel, State

# What any one unknown token is given. A model's own figure is for all of them, and is large in a small model.
_UNKNOWN_SCORE = -15.0
_STATE_BITS = 32


class Mixture:
    """A linear interpolation that scores as an `NgramModel` does. A state holds the state of each model."""

    def __init__(self, parts: Sequence[tuple[NgramModel, float]]) -> None:
        total = sum(weight for _, weight in parts)
        self._parts = [(model, weight / total, number * _STATE_BITS) for number, (model, weight) in enumerate(parts)]
        self.start: State = sum(model.start << shift for model, _, shift in self._parts)

    def extend(self, state: State, tokens: Iterable[str]) -> tuple[float, State]:
        total = 0.0
        for token in tokens:
            score, state = self._step(state, token)
            total += score
        return total, state

    def finish(self, state: State) -> float:
        return self._step(state, None)[0]

    def score(self, sentence: Iterable[str]) -> float:
        total, state = self.extend(self.start, sentence)
        return total + self.finish(state)

    def _step(self, state: State, token: str | None) -> tuple[float, State]:
        probability, after = 0.0, 0
        for model, weight, shift in self._parts:
            number = END if token is None else model.vocabulary.get(token, UNKNOWN)
            if number != UNKNOWN:
                score, following = model.step_id(state >> shift & (1 << _STATE_BITS) - 1, number)
                probability += weight * exp(score)
                after |= following << shift
        return log(probability) if probability else _UNKNOWN_SCORE, after
