"""The layers of a Transformer in NumPy, each noting how to pass its gradient back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
Optimiser = Callable[[str, Array], None]
"""Takes a parameter's name and gradient. It may change both the gradient and the parameter in place."""

_EPSILON = 1e-5


@dataclass(eq=False)
class Value:
    """A row for each token."""

    data: Array
    gradient: Array | None = None

    def add_gradient(self, gradient: Array) -> None:
        self.gradient = gradient if self.gradient is None else self.gradient + gradient


class Tape:
    """One forward and backward pass. Each gradient is handed over at once, so they never all take room together."""

    def __init__(self, weights: Mapping[str, Array], optimiser: Optimiser) -> None:
        self._weights, self._optimiser = weights, optimiser
        self._steps: list[tuple[Value, Callable[[Array], None]]] = []

    def backward(self) -> None:
        while self._steps:
            value, back = self._steps.pop()
            if value.gradient is not None:
                back(value.gradient)

    def linear(self, name: str, given: Value, *, learns: bool = True) -> Value:
        weight, bias = self._weights[f"{name}/weight"], self._weights.get(f"{name}/bias")

        def back(gradient: Array) -> None:
            given.add_gradient(gradient @ weight)
            if learns:
                self._optimiser(f"{name}/weight", gradient.T @ given.data)

        result = given.data @ weight.T
        if bias is not None:
            result += bias
        return self._noted(result, back)

    def norm(self, name: str, given: Value) -> Value:
        gain, centred = self._weights[f"{name}/gamma"], given.data - _mean(given.data)
        spread = np.sqrt(_mean(centred * centred) + _EPSILON)
        standard = centred / spread

        def back(gradient: Array) -> None:
            scaled = gradient * gain
            given.add_gradient((scaled - _mean(scaled) - standard * _mean(scaled * standard)) / spread)

        return self._noted(standard * gain + self._weights[f"{name}/beta"], back)

    def gate(self, given: Value, sharpness: float) -> Value:
        """x times the sigmoid of a multiple of x, which is each of swish, GELU and ReLU."""
        half = np.float32(sharpness / 2) * given.data
        swing = np.tanh(half)

        def back(gradient: Array) -> None:
            given.add_gradient(gradient * 0.5 * (1 + swing + half * (1 - swing * swing)))

        return self._noted(0.5 * given.data * (1 + swing), back)

    def residual(self, given: Value, branch: Value, kept: Array) -> Value:
        def back(gradient: Array) -> None:
            given.add_gradient(gradient)
            branch.add_gradient(gradient * kept)

        return self._noted(given.data + branch.data * kept, back)

    def attention(self, asking: Value, known: Value, heads: int, width: int, mask: Array) -> Value:
        """The queries are the first columns of `asking`; the keys and then the values are the last of `known`."""
        scale = np.float32((width // heads) ** -0.5)

        def by_head(array: Array) -> Array:
            return array.reshape(len(array), heads, -1).transpose(1, 0, 2)

        def by_token(array: Array) -> Array:
            return array.transpose(1, 0, 2).reshape(-1, width)

        queries = by_head(asking.data[:, :width] * scale)
        keys, values = map(by_head, np.hsplit(known.data[:, -2 * width :], 2))
        shares = softmax(queries @ keys.mT + mask)

        def back(gradient: Array) -> None:
            own = by_head(gradient)
            scores = own @ values.mT
            scores = shares * (scores - (scores * shares).sum(axis=-1, keepdims=True))
            parts = [by_token(each) for each in (scores @ keys * scale, scores.mT @ queries, shares.mT @ own)]
            if asking is not known:
                asking.add_gradient(parts.pop(0))
            known.add_gradient(np.hstack(parts))

        return self._noted(by_token(shares @ values), back)

    def _noted(self, data: Array, back: Callable[[Array], None]) -> Value:
        value = Value(data)
        self._steps.append((value, back))
        return value


def softmax(scores: Array) -> Array:
    """The softmax of each row, in place."""
    scores -= scores.max(axis=-1, keepdims=True)
    # Smaller numbers than these are subnormal, and arithmetic on them is many times slower.
    np.exp(np.maximum(scores, -40, out=scores), out=scores)
    scores /= scores.sum(axis=-1, keepdims=True)
    return scores


def _mean(array: Array) -> Array:
    mean: Array = array.mean(axis=-1, keepdims=True)
    return mean
