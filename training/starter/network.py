"""The starter's Transformer in torch, over weights that keep CTranslate2's names."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count, takewhile

import torch
from torch import Tensor
from torch.nn import functional

from training.starter.weights import BIAS, POSITIONS, TABLE

PADDING = -100
_HEADS = 12
_SMOOTHING = 0.1


@dataclass(frozen=True)
class Network:
    weights: Mapping[str, Tensor]
    dropout: float = 0.0
    """With none, the labels are not smoothed either, and the loss is the model's own log-probability."""

    def loss(self, sources: Tensor, targets: Tensor) -> Tensor:
        """For each piece. A row of `targets` runs from the start token to the end token, and then `PADDING`."""
        wanted, smoothing = targets[:, 1:], _SMOOTHING if self.dropout else 0.0
        scores = self._scores(sources, targets)
        return functional.cross_entropy(scores, wanted[wanted != PADDING], label_smoothing=smoothing)

    def divergence(self, teacher: "Network", sources: Tensor, targets: Tensor) -> Tensor:
        """Kullback and Leibler's, from the teacher's choice of each piece."""
        theirs, ours = (each._scores(sources, targets).log_softmax(-1) for each in (teacher, self))
        return functional.kl_div(ours, theirs, reduction="batchmean", log_target=True)

    def _scores(self, sources: Tensor, targets: Tensor) -> Tensor:
        is_seen = (sources != PADDING)[:, None, None, :]
        known = self._embedded("encoder", sources)
        for layer in self._layers("encoder"):
            known = self._fed_forward(layer, self._attended_to_itself(layer, known, is_seen))
        state = self._embedded("decoder", targets[:, :-1])
        for layer in self._layers("decoder"):
            state = self._attended_to_itself(layer, state, None)
            state = self._fed_forward(layer, self._attended_to_source(layer, state, known, is_seen))
        return functional.linear(state[targets[:, 1:] != PADDING], self.weights[TABLE], self.weights[BIAS]).float()

    def _layers(self, side: str) -> list[str]:
        names = (f"{side}/layer_{number}" for number in count())
        return list(takewhile(lambda name: f"{name}/ffn/linear_0/weight" in self.weights, names))

    def _embedded(self, side: str, pieces: Tensor) -> Tensor:
        table = self.weights[TABLE]
        words = functional.embedding(pieces.clamp(min=0), table) * table.shape[1] ** 0.5
        placed = self._norm(f"{side}/layernorm_embedding", words + self.weights[POSITIONS][: pieces.shape[1]])
        return functional.dropout(placed, self.dropout)

    def _attended_to_itself(self, layer: str, state: Tensor, is_seen: Tensor | None) -> Tensor:
        name = f"{layer}/self_attention"
        seen = _attention(*self._linear(f"{name}/linear_0", state).chunk(3, -1), is_seen=is_seen)
        return self._joined(name, state, self._linear(f"{name}/linear_1", seen))

    def _attended_to_source(self, layer: str, state: Tensor, source: Tensor, is_seen: Tensor) -> Tensor:
        name = f"{layer}/attention"
        asking, known = self._linear(f"{name}/linear_0", state), self._linear(f"{name}/linear_1", source)
        seen = _attention(asking, *known.chunk(2, -1), is_seen=is_seen)
        return self._joined(name, state, self._linear(f"{name}/linear_2", seen))

    def _fed_forward(self, layer: str, state: Tensor) -> Tensor:
        name = f"{layer}/ffn"
        inner = self._linear(f"{name}/linear_0", state)
        return self._joined(name, state, self._linear(f"{name}/linear_1", inner * torch.sigmoid(1.702 * inner)))

    def _joined(self, name: str, state: Tensor, branch: Tensor) -> Tensor:
        return self._norm(f"{name}/layer_norm", state + functional.dropout(branch, self.dropout))

    def _linear(self, name: str, given: Tensor) -> Tensor:
        return functional.linear(given, self.weights[f"{name}/weight"], self.weights[f"{name}/bias"])

    def _norm(self, name: str, given: Tensor) -> Tensor:
        return functional.layer_norm(given, given.shape[-1:], *(self.weights[f"{name}/{p}"] for p in ("gamma", "beta")))


def _attention(*queries_keys_values: Tensor, is_seen: Tensor | None) -> Tensor:
    """Without a mask, each place sees those before it."""
    by_head = (each.unflatten(-1, (_HEADS, -1)).transpose(1, 2) for each in queries_keys_values)
    seen = functional.scaled_dot_product_attention(*by_head, is_seen, is_causal=is_seen is None)
    return seen.transpose(1, 2).flatten(2)
