"""A log-linear beam decoder with reordering (Koehn, 2004), which tries the most promising extensions first."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import chain
from math import inf
from operator import attrgetter, mul
from typing import NamedTuple

from workbench.statistics import phrase_table
from workbench.statistics.corpus import Tokens
from workbench.statistics.mixture import Mixture
from workbench.statistics.ngrams import NO_HISTORY, State
from workbench.statistics.phrase_table import Option, PhraseTable

FEATURES = (*phrase_table.FEATURES, "language model", "distortion")
Weights = Sequence[float]
WEIGHTS: Weights = (0.3, 0.25, 0.2, 0.15, -0.25, 0.0, 1.05, 0.5, -0.3)
"""Where tuning starts."""

Fallback = Callable[[str], Sequence[Tokens]]
"""Translations of a token that the table lacks, the best first."""

_LONGEST_JUMP = 5
_GUESS_SCORE = -4.0
_BEAM_MARGIN = 5.0


class Step(NamedTuple):
    """Source tokens from `start` to `end`, and what they became."""

    start: int
    end: int
    option: Option


@dataclass(frozen=True)
class Derivation:
    steps: tuple[Step, ...]

    @property
    def target(self) -> Tokens:
        return tuple(token for step in self.steps for token in step.option.target)

    def features(self, model: Mixture) -> list[float]:
        ends = [0, *(step.end for step in self.steps)]
        distortion = sum(abs(step.start - end) for step, end in zip(self.steps, ends, strict=False))
        summed = map(sum, zip(*(step.option.features for step in self.steps), strict=True))
        return [*summed, model.score(self.target), distortion]


@dataclass(slots=True)
class _Hypothesis:
    score: float
    covered: int
    state: State
    end: int
    step: Step | None = None
    before: _Hypothesis | None = None
    rivals: list[_Hypothesis] = field(default_factory=list)
    """Worse ways to the same future."""

    def path(self) -> list[_Hypothesis]:
        path, here = [], self
        while here.before:
            path.append(here)
            here = here.before
        return path[::-1]


# An option's score with its tokens' likelihood out of context, its score without, and the step that uses it.
_Choice = tuple[float, float, Step]
# Its cost, a tie-breaker, what it extends, its coverage, and the rank of its choice among the choices.
_Extension = tuple[float, int, _Hypothesis, int, int, list[_Choice]]


@dataclass(frozen=True)
class Decoder:
    table: PhraseTable
    model: Mixture
    weights: Weights = WEIGHTS
    fallback: Fallback = lambda token: [(token,)]
    accepts: Callable[[Tokens, Option], bool] = lambda phrase, option: True
    beam: int = 60
    """How many hypotheses are made for each number of tokens translated."""

    def translate(self, sentence: Tokens) -> Derivation:
        return next(self.derivations(sentence))

    def derivations(self, sentence: Tokens) -> Iterator[Derivation]:
        """The best, and then for tuning those that end otherwise or leave its path once."""
        finals = _Search(self, sentence).finals()
        paths = [final.path() for final in finals]
        detours = (
            [*rival.path(), *paths[0][place + 1 :]]
            for place, on_path in enumerate(paths[0])
            for rival in on_path.rivals
        )
        for path in chain(paths, detours):
            yield Derivation(tuple(each.step for each in path if each.step))

    def choices(self, sentence: Tokens) -> dict[tuple[int, int], list[_Choice]]:
        options = {
            (start, end): accepted
            for start, end, found in self.table.matches(sentence)
            if (accepted := [option for option in found if self.accepts(sentence[start:end], option)])
        }
        for place, token in enumerate(sentence):
            if (place, place + 1) not in options:
                guesses = self.fallback(token) or [(token,)]
                options[place, place + 1] = [_guess(target, rank) for rank, target in enumerate(guesses)]
        choices = {}
        for span, found in options.items():
            scored = [(sum(map(mul, self.weights, option.features)), option) for option in found]
            ranked = [
                (own + self.weights[-2] * self.model.extend(NO_HISTORY, option.target)[0], own, Step(*span, option))
                for own, option in scored
            ]
            choices[span] = sorted(ranked, key=lambda choice: -choice[0])
        return choices


def _guess(target: Tokens, rank: int) -> Option:
    score = _GUESS_SCORE - rank
    return Option(target, (score, score, score, score, 1.0, 1.0, float(len(target))))


class _Search:
    def __init__(self, decoder: Decoder, sentence: Tokens) -> None:
        self._decoder, self._size = decoder, len(sentence)
        self._starting: list[list[tuple[int, list[_Choice]]]] = [[] for _ in sentence]
        for (start, end), choices in sorted(decoder.choices(sentence).items()):
            self._starting[start].append((end, choices))
        self._stretches: dict[tuple[int, int], float] = {}
        self._futures = {(1 << self._size) - 1: 0.0}
        self._moves: dict[int, list[tuple[int, int, int, float, list[_Choice]]]] = {}

    def finals(self) -> list[_Hypothesis]:
        model, (*_, fluency, distortion) = self._decoder.model, self._decoder.weights
        extend = cache(model.extend)
        queues: list[list[_Extension]] = [[] for _ in range(self._size + 1)]
        stack, ticket = [_Hypothesis(0.0, 0, model.start, 0)], 0
        for done in range(1, self._size + 1):
            for old in stack:
                score, last = old.score, old.end
                for length, start, covered, promise, choices in self._moves_from(old.covered):
                    ticket += 1
                    cost = -(score + promise + distortion * abs(start - last))
                    queues[done - 1 + length].append((cost, ticket, old, covered, 0, choices))
            queue, made = queues[done], dict[tuple[int, State, int], _Hypothesis]()
            heapify(queue)
            best = -inf
            for _ in range(self._decoder.beam):
                if not queue or -queue[0][0] < best - _BEAM_MARGIN:
                    break
                cost, number, old, covered, rank, choices = heappop(queue)
                estimate, own, step = choices[rank]
                if rank + 1 < len(choices):
                    heappush(queue, (cost + estimate - choices[rank + 1][0], number, old, covered, rank + 1, choices))
                likelihood, state = extend(old.state, step.option.target)
                if done == self._size:
                    likelihood += model.finish(state)
                score = old.score + own + fluency * likelihood + distortion * abs(step.start - old.end)
                best = max(best, score + self._future(covered))
                _keep(made, _Hypothesis(score, covered, state, step.end, step, old))
            queue.clear()
            stack = [
                each for each in made.values() if each.score + self._future(each.covered) > best - _BEAM_MARGIN / 2
            ]
        return sorted(made.values(), key=attrgetter("score"), reverse=True) if self._size else stack

    def _moves_from(self, covered: int) -> list[tuple[int, int, int, float, list[_Choice]]]:
        """The phrases that may come next: their length, start, new coverage, promise and choices."""
        if covered not in self._moves:
            moves = self._moves[covered] = []
            gap = (~covered & covered + 1).bit_length() - 1
            for start in range(gap, min(gap + _LONGEST_JUMP + 1, self._size)):
                for end, choices in self._starting[start]:
                    span = (1 << end) - (1 << start)
                    if covered & span:
                        break
                    # Whatever is skipped must be gone back for, and that jump is charged for in advance.
                    back = self._decoder.weights[-1] * (end - gap) * (start > gap)
                    promise = choices[0][0] + self._future(covered | span) + back
                    moves.append((end - start, start, covered | span, promise, choices))
        return self._moves[covered]

    def _future(self, covered: int) -> float:
        """The best that the tokens not yet covered could score."""
        if (future := self._futures.get(covered)) is None:
            start = (~covered & covered + 1).bit_length() - 1
            beyond = covered >> start | 1 << self._size - start
            end = start + (beyond & -beyond).bit_length() - 1
            future = self._futures[covered] = self._stretch(start, end) + self._future(covered | (1 << end) - 1)
        return future

    def _stretch(self, start: int, end: int) -> float:
        if start == end:
            return 0.0
        if (start, end) not in self._stretches:
            self._stretches[start, end] = max(
                choices[0][0] + self._stretch(middle, end) for middle, choices in self._starting[start] if middle <= end
            )
        return self._stretches[start, end]


def _keep(made: dict[tuple[int, State, int], _Hypothesis], new: _Hypothesis) -> None:
    key = new.covered, new.state, new.end
    kept = made.setdefault(key, new)
    if kept.score < new.score:
        made[key], new.rivals = new, [kept, *kept.rivals]
    elif kept is not new:
        kept.rivals.append(new)
