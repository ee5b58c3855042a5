"""Tuning the decoder's weights for expected BLEU, which a hundred sentences suffice for (Smith and Eisner, 2006)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.progress import Progress, unreported
from workbench.statistics.corpus import Array, Tokens
from workbench.statistics.decoder import Decoder, Weights

_ORDERS = 4
_STEPS = 60
_SHARPNESS = 3.0
_RATE = 0.01
# The pull back to the weights that tuning started from, which keeps a small sample from misleading it.
_PULL = 0.1
_MOST_DISTORTION = -0.05


def tuned(
    decoder: Decoder, pairs: Sequence[tuple[Tokens, Tokens]], rounds: int = 3, progress: Progress = unreported
) -> Weights:
    """Weights under which these sources, which the decoder has not seen, come nearest to their references."""
    pools: list[dict[Tokens, list[float]]] = [{} for _ in pairs]
    start = decoder.weights
    for number in range(rounds if pairs else 0):
        for done, ((source, reference), pool) in enumerate(zip(pairs, pools, strict=True)):
            progress(number * len(pairs) + done, rounds * len(pairs))
            wanted = _ngrams(reference)
            for derivation in decoder.derivations(source):
                if (target := derivation.target) not in pool:
                    pool[target] = derivation.features(decoder.model) + _matches(target, wanted)
        length = sum(len(reference) for _, reference in pairs)
        decoder = replace(decoder, weights=_climbed(pools, length, np.array(start), np.array(decoder.weights)))
    return decoder.weights


def _ngrams(tokens: Tokens) -> Counter[Tokens]:
    return Counter(tokens[at : at + size] for size in range(1, _ORDERS + 1) for at in range(len(tokens) - size + 1))


def _matches(target: Tokens, wanted: Counter[Tokens]) -> list[float]:
    """For each length the n-grams that are right, and then all the n-grams."""
    right = [0.0] * _ORDERS
    for ngram, count in (_ngrams(target) & wanted).items():
        right[len(ngram) - 1] += count
    return right + [max(0, len(target) - shorter) for shorter in range(_ORDERS)]


def _climbed(pools: list[dict[Tokens, list[float]]], length: int, start: Array, weights: Array) -> Weights:
    rows = np.array([row for pool in pools for row in pool.values()])
    features, counts = rows[:, : len(weights)], rows[:, len(weights) :]
    sentence = np.repeat(np.arange(len(pools)), [len(pool) for pool in pools])
    firsts = np.flatnonzero(np.diff(sentence, prepend=-1))
    # Each weight moves in steps that suit how much its feature varies among one sentence's translations.
    spreads = (features - features[firsts][sentence]).std(axis=0) + 0.5
    for _ in range(_STEPS):
        scores = _SHARPNESS * (features @ weights) * abs(start).sum() / abs(weights).sum()
        chances = np.exp(scores - np.maximum.reduceat(scores, firsts)[sentence])
        chances /= np.add.reduceat(chances, firsts)[sentence]
        expected = chances @ counts + 1
        slopes = np.repeat([1, -1], _ORDERS) / expected / _ORDERS
        if expected[_ORDERS] < length:
            slopes[_ORDERS] += length / expected[_ORDERS] ** 2
        gains = counts @ slopes
        gains -= np.add.reduceat(chances * gains, firsts)[sentence]
        gradient = (_SHARPNESS * (chances * gains) @ features - _PULL * (weights - start)) / spreads
        weights = weights + _RATE * gradient / spreads / (np.linalg.norm(gradient) + 1e-3)
        weights[-1] = min(weights[-1], _MOST_DISTORTION)
    return tuple(weights.tolist())
