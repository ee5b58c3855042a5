"""A Marian Transformer's loss on some sentences, and the gradient of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, takewhile

import numpy as np
from numpy.typing import NDArray

from workbench.learning.tuning.examples import Example
from workbench.learning.tuning.tape import Array, Optimiser, Tape, Value, softmax
from workbench.models.model_file import ModelFile

# By CTranslate2's number for the activation: ReLU, swish, and three ways to compute GELU.
_SHARPNESS = {0: 1e4, 2: 1.0} | dict.fromkeys((1, 3, 4), 1.702)
_SMOOTHING = 0.1
"""The share of each piece's probability that is spread over the vocabulary, as when such models are trained."""
_UNSEEN = -1e9


@dataclass(frozen=True)
class Shape:
    heads: int
    sharpness: float
    scales_embeddings: bool

    @classmethod
    def of(cls, file: ModelFile) -> "Shape":
        sharpness = _SHARPNESS.get(file.setting("decoder/activation"), 1.0)
        return cls(file.setting("decoder/num_heads"), sharpness, bool(file.setting("decoder/scale_embeddings")))


class Transformer:
    """The sentences of one step stand in a row, and masks keep them apart. Only the layers' matrices learn."""

    def __init__(
        self, shape: Shape, weights: Mapping[str, Array], optimiser: Optimiser, dropout: float, seed: int = 0
    ) -> None:
        self._shape, self._weights, self._dropout = shape, weights, dropout
        self._tape, self._random = Tape(weights, optimiser), np.random.default_rng(seed)
        self._width = weights["decoder/embeddings/weight"].shape[1]

    def step(self, examples: Sequence[Example]) -> Array:
        """Take one step of training on the examples. Returns the log-probability that each target piece had before."""
        sources, targets = [each.source for each in examples], [each.target[:-1] for each in examples]
        source_owners, target_owners = _owners(sources), _owners(targets)
        known, mask = self._embedded("encoder", "embeddings_0", sources), _mask(source_owners[:, None] == source_owners)
        for layer in self._layers("encoder"):
            known = self._fed_forward(layer, self._attended_to_itself(layer, known, mask))
        state, across = self._embedded("decoder", "embeddings", targets), _mask(target_owners[:, None] == source_owners)
        earlier = _mask(np.tril(target_owners[:, None] == target_owners))
        for layer in self._layers("decoder"):
            state = self._attended_to_itself(layer, state, earlier)
            state = self._fed_forward(layer, self._attended_to_source(layer, state, known, across))
        scores = self._tape.linear("decoder/projection", state, learns=False)
        shares = softmax(scores.data)
        wanted = np.arange(len(shares)), np.concatenate([each.target[1:] for each in examples])
        logs: Array = np.log(shares[wanted])
        shares[wanted] -= 1 - _SMOOTHING
        shares -= _SMOOTHING / shares.shape[1]
        shares *= np.array([each.weight for each in examples], np.float32)[target_owners, None]
        scores.add_gradient(shares)
        self._tape.backward()
        return logs

    def _layers(self, side: str) -> list[str]:
        names = (f"{side}/layer_{number}" for number in count())
        return list(takewhile(lambda name: f"{name}/ffn/linear_0/weight" in self._weights, names))

    def _embedded(self, side: str, table: str, sentences: Sequence[list[int]]) -> Value:
        words = self._weights[f"{side}/{table}/weight"][np.concatenate(sentences)]
        places = np.concatenate([np.arange(len(each)) for each in sentences])
        scale = np.float32(self._width**0.5 if self._shape.scales_embeddings else 1)
        value = Value(words * scale + self._weights[f"{side}/position_encodings/encodings"][places])
        name = f"{side}/layernorm_embedding"
        return self._tape.norm(name, value) if f"{name}/gamma" in self._weights else value

    def _attended_to_itself(self, layer: str, state: Value, mask: Array) -> Value:
        name, tape = f"{layer}/self_attention", self._tape
        mixed = tape.linear(f"{name}/linear_0", state)
        seen = tape.attention(mixed, mixed, self._shape.heads, self._width, mask)
        return self._joined(name, state, tape.linear(f"{name}/linear_1", seen))

    def _attended_to_source(self, layer: str, state: Value, source: Value, mask: Array) -> Value:
        name, tape = f"{layer}/attention", self._tape
        asking, known = tape.linear(f"{name}/linear_0", state), tape.linear(f"{name}/linear_1", source)
        seen = tape.attention(asking, known, self._shape.heads, self._width, mask)
        return self._joined(name, state, tape.linear(f"{name}/linear_2", seen))

    def _fed_forward(self, layer: str, state: Value) -> Value:
        name, tape = f"{layer}/ffn", self._tape
        inner = tape.gate(tape.linear(f"{name}/linear_0", state), self._shape.sharpness)
        return self._joined(name, state, tape.linear(f"{name}/linear_1", inner))

    def _joined(self, name: str, state: Value, branch: Value) -> Value:
        kept = (self._random.random(branch.data.shape, np.float32) >= self._dropout).astype(np.float32)
        kept /= 1 - self._dropout
        return self._tape.norm(f"{name}/layer_norm", self._tape.residual(state, branch, kept))


def _owners(sentences: Sequence[list[int]]) -> NDArray[np.intp]:
    return np.repeat(np.arange(len(sentences)), list(map(len, sentences)))


def _mask(is_seen: NDArray[np.bool_]) -> Array:
    return np.where(is_seen, np.float32(0), np.float32(_UNSEEN))
