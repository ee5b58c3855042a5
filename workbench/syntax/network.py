"""The parser's network: a two-way LSTM over the words' clues, under Dozat and Manning's biaffine scorers."""

from collections.abc import Sequence
from itertools import accumulate, chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.morphology.network import Floats
from workbench.storage.arrays import read_arrays
from workbench.syntax.distances import DISTANCES, distance_classes
from workbench.syntax.tags import TAG_COLUMNS

LAYERS, TIES = 3, 5
ROOT_CLUE = "root"
IMPOSSIBLE = -1e4


class Scores(NamedTuple):
    """Row 0 is the root's, and each word has the next."""

    arcs: Floats
    """The log probability of each head."""
    tags: Floats
    """The log probability of each of `TAG_VALUES`."""
    as_dependant: Floats
    as_head: Floats
    states: Floats


class ParserNetwork:
    def __init__(self, path: Path) -> None:
        stored = read_arrays(path)
        self._rows = {clue: row for row, clue in enumerate(stored.pop("clue_names").tobytes().decode().split("\n"))}
        # The clues' vectors stay in eight bits, since a sentence needs few of them.
        self._clues, self._clue_scales = stored.pop("clues"), stored.pop("clues_scales")
        self._weights = {
            name: np.asarray(array * stored.get(f"{name}_scales", 1), np.float32)
            for name, array in stored.items()
            if not name.endswith("_scales")
        }

    def scores(self, words: Sequence[Sequence[str]]) -> Scores:
        """`words` has the clues of each. Row 0 of the clues' vectors is zeros, for those that training never met."""
        words = [(ROOT_CLUE,), *words]
        rows = [self._rows.get(clue, 0) for clue in chain.from_iterable(words)]
        vectors = self._clues[rows] * self._clue_scales[rows]
        states = np.add.reduceat(vectors, list(accumulate(map(len, words[:-1]), initial=0)))
        for layer in range(LAYERS):
            states = self._read(states, layer)
        views = self._linear("views", states)
        arcs, labels = len(self._weights["arcs"]), len(self._weights["tags"])
        edges = list(accumulate([arcs, arcs, labels, labels]))
        child, parent, as_dependant, as_head, tagged = np.split(_leaky(views), edges, axis=1)
        wanted = self._linear("arcs", child)
        heads = wanted[:, :-DISTANCES] @ parent.T
        heads += np.take_along_axis(wanted[:, -DISTANCES:], distance_classes(len(words)), 1)
        np.fill_diagonal(heads, IMPOSSIBLE)
        tags = self._linear("tags", tagged)
        tags = np.hstack([_log_softmax(tags[:, columns]) for columns in TAG_COLUMNS.values()])
        return Scores(_log_softmax(heads), tags, as_dependant, as_head, states)

    def relations(self, scores: Scores, words: NDArray[np.intp], heads: NDArray[np.intp]) -> Floats:
        """The log probability of each relation, for each of these rows if it has that head."""
        own, theirs = scores.as_dependant[words], scores.as_head[heads]
        return _log_softmax(self._linear("relations", np.hstack([own, theirs, own * theirs])))

    def faults(self, scores: Scores) -> Floats:
        """For each row, the log odds that its word is in the wrong gender for its likely head and dependants."""
        alone, child, head, parent, dependant = np.split(_leaky(self._linear("ties", scores.states)), TIES, axis=1)
        shares = np.exp(scores.arcs)
        shares[0] = 0
        ties = np.hstack([alone, child * (shares @ head), parent * (shares.T @ dependant)])
        return self._linear("faults", ties)[:, 0]

    def _linear(self, name: str, inputs: Floats) -> Floats:
        return np.asarray(inputs @ self._weights[name] + self._weights[f"{name}_bias"])

    def _read(self, inputs: Floats, layer: int) -> Floats:
        """Both ways at once. The three gates' weights are stored halved, since a sigmoid is (1 + tanh(x / 2)) / 2."""
        recurrent = self._weights[f"recurrent{layer}"]
        size = recurrent.shape[1]
        forward, backward = np.split(self._linear(f"input{layer}", inputs), 2, axis=1)
        steps = np.stack([forward, backward[::-1]], axis=1)[:, :, None]
        states = np.empty((len(inputs), 2, 1, size), np.float32)
        state = cell = np.zeros((2, 1, size), np.float32)
        for step, out in zip(steps, states, strict=True):
            gates = np.tanh(state @ recurrent + step)
            opened = gates[..., : 3 * size] * 0.5 + 0.5
            cell = opened[..., size : 2 * size] * cell + opened[..., :size] * gates[..., 3 * size :]
            state = np.multiply(opened[..., 2 * size :], np.tanh(cell), out=out)
        return np.hstack([states[:, 0, 0], states[::-1, 1, 0]])


def _leaky(values: Floats) -> Floats:
    return np.asarray(np.maximum(values, 0.1 * values))


def _log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(1, keepdims=True)))
