"""The classifiers: a small two-way LSTM that says, for each token, which features and lemmas its context expects."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from workbench.shipped import MODELS
from workbench.storage.arrays import read_arrays

Floats = NDArray[np.float32]

WIDTH = 64
"""The width of a lemma's or a tag's vector, both as the network's input and as what it expects."""
AFFINITY = 8
"""The width of the vectors whose product says how well a lemma takes an inflection."""
HIDDEN = 96
CLUE_SLOTS = 2**20
RULES = MODELS / "disambiguator" / "rules.tsv"


def clue_slot(clue: str) -> int:
    return crc32(clue.encode("utf-8", "replace")) % CLUE_SLOTS


@cache
def rule_weights() -> dict[str, float]:
    """What the rules beside the network add to a score, and how scores are made into probabilities."""
    lines = RULES.read_text("utf-8").splitlines()[1:]
    return {rule: float(weight) for rule, weight in (line.split("\t") for line in lines)}


class ContextNetwork:
    """Row 0 of the lemma and tag tables is all zeros, and stands for what training never met."""

    def __init__(self, path: Path) -> None:
        stored = read_arrays(path)
        names = {name: stored[name].tobytes().decode().split("\n") for name in ("lemma_names", "tag_names")}
        self._weights = {name: stored[name].astype(np.float32) for name in stored if name not in names}
        self.lemma_rows, self.tag_rows = ({name: row for row, name in enumerate(rows)} for rows in names.values())
        self.lemmas = _parts(self._weights.pop("lemmas") * self._weights["lemma_scales"])
        self.tags: Floats = self._weights["tags"]
        self.tag_biases: Floats = self._weights["tag_biases"]
        self._clues = self._weights["clues"].data
        self.flaws: Floats = self._weights["flaws"]
        self.gloss_matches: Floats = self._weights["gloss_matches"]

    def bias(self, clues: list[str]) -> float:
        return sum([self._clues[clue_slot(clue)] for clue in clues])

    def expectations(self, inputs: Floats, lengths: Sequence[int], *, blind: bool = False) -> Floats:
        """A vector for each token of sentences that lie end to end. Its product with a reading's is the score.

        `blind` keeps each token out of its own view, so that other words can be tried in its place.
        """
        weights = self._weights
        sizes = np.sort(lengths)[::-1]
        ends = np.cumsum(lengths)[np.argsort(lengths, kind="stable")[::-1]]
        around = np.empty((len(inputs), 2 * HIDDEN), np.float32)
        self._read(inputs, "forward", ends - sizes, sizes, 1, around[:, :HIDDEN])
        self._read(inputs, "backward", ends - 1, sizes, -1, around[:, HIDDEN:])
        context = np.maximum(around @ weights["context"] + weights["context_bias"], 0)
        expected = np.asarray(context @ weights["expected"] + weights["expected_bias"])
        if blind:
            return expected
        joint = np.maximum(np.hstack([context, inputs]) @ weights["joint"] + weights["joint_bias"], 0)
        return np.asarray(expected + joint @ weights["correction"])

    def _read(
        self, inputs: Floats, direction: str, firsts: NDArray[np.int_], sizes: NDArray[np.int_], step: int, out: Floats
    ) -> None:
        """Write at each token the state after its neighbour, so that it does not see itself. Longest sentence first."""
        weights, bias = self._weights[direction], self._weights[f"{direction}_bias"]
        state = np.zeros((len(sizes), WIDTH + HIDDEN), np.float32)
        state[:, :WIDTH] = self._weights["boundary"]
        cell: NDArray[np.floating] = np.zeros((len(sizes), HIDDEN), np.float32)
        for time, active in enumerate(np.searchsorted(-sizes, -np.arange(sizes[0])).tolist()):
            state, cell = state[:active], cell[:active]
            # The weights of the three gates are stored halved, since a sigmoid is (1 + tanh(x / 2)) / 2.
            gates = np.tanh(state @ weights + bias)
            opened = gates[:, : 3 * HIDDEN] * 0.5 + 0.5
            cell = opened[:, HIDDEN : 2 * HIDDEN] * cell + opened[:, :HIDDEN] * gates[:, 3 * HIDDEN :]
            tokens = firsts[:active] + step * time
            out[tokens] = state[:, WIDTH:] = opened[:, 2 * HIDDEN :] * np.tanh(cell)
            state[:, :WIDTH] = inputs[tokens]


def _parts(table: Floats) -> list[Floats]:
    """A table's input, expected and affinity columns."""
    return [np.ascontiguousarray(part) for part in np.split(table, [WIDTH, 2 * WIDTH], axis=1)]
