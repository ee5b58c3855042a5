"""The best tree for a table of arcs' scores, by Chu, Liu and Edmonds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_ROOT_COST = 1e9
"""More than any other arc can gain, so that one word alone takes the root."""


def best_heads(scores: NDArray[np.floating]) -> list[int]:
    """`scores[word, head]`, with the root at 0, gives the head of each word. The root's own is 0."""
    heads: list[int] = [0, *scores[1:].argmax(1).tolist()]
    if heads.count(0) == 2 and not _cycle(heads):
        return heads
    table = scores.astype(float)
    table[:, 0] -= _ROOT_COST
    np.fill_diagonal(table, -np.inf)
    return _spanning(table)


def _spanning(table: NDArray[np.float64]) -> list[int]:
    heads: list[int] = [0, *table[1:].argmax(1).tolist()]
    if not (cycle := _cycle(heads)):
        return heads
    # The cycle becomes one word, the last, which any of its members may attach or be attached to.
    rest = sorted(set(range(len(heads))) - set(cycle))
    gains = table[cycle][:, rest] - table[cycle, [heads[word] for word in cycle]][:, None]
    inward = table[rest][:, cycle]
    smaller = np.full((len(rest) + 1,) * 2, -np.inf)
    smaller[:-1, :-1], smaller[:-1, -1], smaller[-1, :-1] = table[rest][:, rest], inward.max(1), gains.max(0)
    *others, outer = _spanning(smaller)
    for place, head in enumerate(others):
        heads[rest[place]] = rest[head] if head < len(rest) else cycle[inward[place].argmax()]
    heads[cycle[gains[:, outer].argmax()]] = rest[outer]
    return heads


def _cycle(heads: Sequence[int]) -> list[int]:
    walks = {0: 0}
    for first in range(1, len(heads)):
        path, word = [], first
        while word not in walks:
            walks[word] = first
            path.append(word)
            word = heads[word]
        if walks[word] == first:
            return path[path.index(word) :]
    return []
