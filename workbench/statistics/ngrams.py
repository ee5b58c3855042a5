"""The one n-gram model: interpolated, modified Kneser-Ney over words or characters, held as a trie in arrays."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

import numpy as np

from workbench.statistics.corpus import Array
from workbench.storage.arrays import read_arrays, write_arrays

State = int
"""As much of a history as the model can use. Equal states have equal futures, so a search may merge them."""

NO_HISTORY: State = 0
UNKNOWN, START, END = range(3)
"""The ids that come before those of the tokens."""

_FEW_COUNTS_DISCOUNTS = np.array([0, 0.5, 1, 1.5])


class NgramModel:
    """Scores are natural logarithms of probabilities. A sentence is a list of words, or a string of characters.

    Node 0 is the empty history. The n-grams follow by length, and then by history and last token.
    """

    def __init__(self, tokens: Sequence[str], ids: Array, children: Array, scores: Array, backoffs: Array) -> None:
        self.vocabulary: Mapping[str, int] = dict(zip(tokens, count(END + 1)))
        first = np.cumsum(np.insert(children, 0, 1), dtype=np.int32)
        shorter, following, self.order = _links(ids, children, first)
        # Only a history has children, a backoff or a shorter history, and the longest n-grams are none.
        histories = len(children) - int(np.argmax(children[::-1] > 0))
        # A memoryview hands Python one number several times faster than an array does.
        self._ids = ids.astype(np.min_scalar_type(len(tokens) + END)).data
        self._first, self._shorter = first[: histories + 1].copy().data, shorter[:histories].copy().data
        self._following = following.data
        self._scores, self._backoffs = (array.astype(np.float32).data for array in (scores, backoffs[:histories]))
        self.start: State = self._following[1 + START]

    @classmethod
    def train(
        cls,
        sentences: Iterable[Iterable[str]],
        order: int = 3,
        *,
        min_count: int = 1,
        about: Callable[[str], bool] | None = None,
    ) -> NgramModel:
        """Beyond single tokens, keep the n-grams seen `min_count` times that hold a token for which `about` is true."""
        vocabulary: defaultdict[str, int] = defaultdict(count(END + 1).__next__)
        padded = (chain((START,), map(vocabulary.__getitem__, sentence), (END,)) for sentence in sentences)
        text = np.fromiter(chain.from_iterable(padded), np.int32)
        wanted = np.array([about is None] * (END + 1) + [about is None or about(token) for token in vocabulary])
        levels = _counted(text, len(wanted), order)
        return cls(list(vocabulary), *_as_trie(levels, _smoothed(levels), _kept(levels, wanted, min_count)))

    @classmethod
    def load(cls, path: Path) -> NgramModel:
        stored = read_arrays(path)
        letters, ends = stored["letters"].tobytes().decode(), np.cumsum(stored["lengths"]).tolist()
        tokens = [letters[start:end] for start, end in zip([0, *ends], ends, strict=False)]
        return cls(tokens, *(stored[name] for name in ("ids", "children", "scores", "backoffs")))

    def save(self, path: Path) -> None:
        """Write an `.npz` file, with scores at half precision."""
        longest = 0, len(self._ids) - len(self._backoffs)
        arrays: dict[str, Array] = {
            "ids": np.array(self._ids, np.int32),
            "children": np.pad(np.diff(self._first), longest),
            "scores": np.array(self._scores, np.float16),
            "backoffs": np.pad(np.array(self._backoffs, np.float16), longest),
            "letters": np.frombuffer("".join(self.vocabulary).encode(), np.uint8),
            "lengths": np.fromiter(map(len, self.vocabulary), np.int32),
        }
        write_arrays(path, arrays.items(), compressed=True)

    def step(self, state: State, token: str) -> tuple[float, State]:
        """The score of a token after a history, and the history that it leaves."""
        return self.step_id(state, self.vocabulary.get(token, UNKNOWN))

    def step_id(self, state: State, token: int) -> tuple[float, State]:
        """`step` for a token's id in `vocabulary`, or for `UNKNOWN` or `END`."""
        ids, first, score = self._ids, self._first, 0.0
        while state:
            end = first[state + 1]
            node = bisect_left(ids, token, first[state], end)
            if node < end and ids[node] == token:
                break
            score += self._backoffs[state]
            state = self._shorter[state]
        else:
            node = token + 1
        return score + self._scores[node], self._following[node]

    def extend(self, state: State, tokens: Iterable[str]) -> tuple[float, State]:
        """`step` for several tokens."""
        total, known = 0.0, self.vocabulary.get
        for token in tokens:
            score, state = self.step_id(state, known(token, UNKNOWN))
            total += score
        return total, state

    def finish(self, state: State) -> float:
        """The score of the sentence ending here."""
        return self.step_id(state, END)[0]

    def score(self, sentence: Iterable[str]) -> float:
        """The score of a whole sentence, with its start and end."""
        total, state = self.extend(self.start, sentence)
        return total + self.finish(state)


@dataclass(frozen=True)
class _Level:
    """The n-grams of one length. `histories` and `shorter` index the level below: all but the last or first token."""

    ids: Array
    histories: Array
    shorter: Array
    counts: Array


def _counted(text: Array, size: int, order: int) -> list[_Level]:
    root = np.zeros(size, np.int64)
    levels = [_Level(np.arange(size), root, root, np.bincount(text, minlength=size))]
    ending_here = text.astype(np.int64)
    for _ in range(order - 1):
        places = 1 + np.flatnonzero((ending_here[:-1] >= 0) & (text[1:] != START))
        keys = ending_here[places - 1] * size + text[places]
        keys, grams, counts = np.unique(keys, return_inverse=True, return_counts=True)
        shorter = np.empty(len(keys), np.int64)
        shorter[grams] = ending_here[places]
        levels.append(_Level(keys % size, keys // size, shorter, counts))
        ending_here = np.full(len(text), -1)
        ending_here[places] = grams
    return levels


def _smoothed(levels: list[_Level]) -> list[Array]:
    """Each n-gram's probability, as Chen and Goodman (1998) interpolate it."""
    probabilities = [np.array([1 / (len(levels[0].ids) - 1)])]
    for length, level in enumerate(levels, 1):
        counts = level.counts
        if length < len(levels):
            # A shorter n-gram counts once for each token seen before it. Nothing stands before a sentence's start.
            contexts = np.bincount(levels[length].shorter, minlength=len(counts))
            counts = np.where(contexts, contexts, counts)
        counts = np.where(level.ids == START, 0, counts)
        discounts = _discounts(counts)[np.minimum(counts, 3)]
        totals, spared = (np.bincount(level.histories, weights)[level.histories] for weights in (counts, discounts))
        lower = probabilities[-1][level.shorter]
        probabilities.append(np.where(totals, (counts - discounts + spared * lower) / np.maximum(totals, 1), lower))
    return probabilities[1:]


def _discounts(counts: Array) -> Array:
    seen = np.bincount(np.minimum(counts, 5), minlength=6)[1:5]
    if not seen.all():
        return _FEW_COUNTS_DISCOUNTS
    times = np.arange(1, 4)
    discounts = times - (times + 1) * seen[0] / (seen[0] + 2 * seen[1]) * seen[1:] / seen[:-1]
    return np.concatenate([[0], discounts]) if (discounts > 0).all() else _FEW_COUNTS_DISCOUNTS


def _kept(levels: list[_Level], wanted: Array, min_count: int) -> list[Array]:
    kept, holds_wanted = [np.ones(len(wanted), bool)], wanted
    for level in levels[1:]:
        holds_wanted = holds_wanted[level.histories] | wanted[level.ids]
        kept.append(holds_wanted & (level.counts >= min_count))
    for length in range(len(levels) - 1, 0, -1):
        for part in (levels[length].histories, levels[length].shorter):
            kept[length - 1][part[kept[length]]] = True
    return kept


def _as_trie(levels: list[_Level], probabilities: list[Array], kept: list[Array]) -> list[Array]:
    ids, scores = [np.zeros(1, np.int64)], [np.zeros(1)]
    children, backoffs = [np.array([len(kept[0])])], [np.zeros(1)]
    for length, (level, keep) in enumerate(zip(levels, kept, strict=True), 1):
        ids.append(level.ids[keep])
        scores.append(np.log(probabilities[length - 1][keep]))
        if length == len(levels):
            children.append(np.zeros(keep.sum(), np.int64))
            backoffs.append(np.zeros(keep.sum()))
            break
        longer, stays = levels[length], kept[length]
        histories = longer.histories[stays]
        # What a history leaves to the tokens that it does not list, over what the shorter history gives them.
        left, given = (
            np.maximum(1 - np.bincount(histories, listed, len(keep))[keep], 1e-12)
            for listed in (probabilities[length][stays], probabilities[length - 1][longer.shorter[stays]])
        )
        children.append(np.bincount(histories, minlength=len(keep))[keep])
        backoffs.append(np.log(left / given))
    return [np.concatenate(parts) for parts in (ids, children, scores, backoffs)]


def _links(ids: Array, children: Array, first: Array) -> tuple[Array, Array, int]:
    """For each node, the node without its first token and the state after it; and the model's order."""
    size = np.int64(children[0])
    parents = np.insert(np.repeat(np.arange(len(ids), dtype=np.int32), children), 0, -1)
    keys = parents * size + ids
    shorter, following = np.zeros(len(ids), np.int32), np.zeros(len(ids), np.int32)
    start, order = 1, 0
    while start < len(ids):
        level = slice(start, first[start])
        if order:
            shorter[level] = np.searchsorted(keys, shorter[parents[level]] * size + ids[level])
        following[level] = np.where(children[level], np.arange(start, first[start]), following[shorter[level]])
        start, order = int(first[start]), order + 1
    return shorter, following, order
