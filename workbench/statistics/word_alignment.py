"""Word alignment, learned in both directions at once so that they agree (Liang, Taskar and Klein, 2006)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from workbench.progress import Progress, unreported
from workbench.statistics.corpus import BOUNDARY, Array, Corpus
from workbench.statistics.hmm import hmm, ibm_model_1

LINK = np.dtype([("pair", "i4"), ("source", "i2"), ("target", "i2"), ("forward", "f4"), ("backward", "f4")])
"""Two places in one sentence pair, with p(target token | source token) and the reverse."""

Hints = Callable[[Corpus, Corpus], Iterable[tuple[int, int]]]
"""The ids of source and target tokens that a dictionary says may translate each other."""

_ROUNDS = (ibm_model_1, ibm_model_1, ibm_model_1, hmm, hmm, hmm)
_ROUNDS_AFTER_TRAINING = (hmm,)
# Each token keeps this much count for translations not yet seen, so that a rare one cannot claim a whole sentence.
_UNSEEN_COUNT, _UNSEEN_TOKENS = 1.0, 20_000
_HINT_COUNT = 1.0
_LEAST_POSTERIOR = 0.4
_LEAST_AGREED = 0.2
_LEAST_COUNT = 0.05
_BATCH_CELLS = 200_000
_SUMMED_AT_ONCE = 1 << 19
_LENGTH_BAND = 6


@dataclass(frozen=True, eq=False)
class WordPairs:
    """How often tokens translate each other. A key is source id × target vocabulary + target id."""

    source: Corpus
    target: Corpus
    keys: Array
    counts: Array

    def totals(self) -> tuple[Array, Array]:
        sources, targets = np.divmod(self.keys, len(self.target.tokens))
        return (
            np.bincount(sources, self.counts, len(self.source.tokens)),
            np.bincount(targets, self.counts, len(self.target.tokens)),
        )


class PriorCounts:
    """The counts that training found, as the prior with which new sentences are aligned."""

    def __init__(self, pairs: WordPairs) -> None:
        self.pairs = pairs
        self.totals = pairs.totals()


def align(
    source: Corpus,
    target: Corpus,
    *,
    prior: PriorCounts | None = None,
    hints: Hints | None = None,
    progress: Progress = unreported,
) -> tuple[Array, WordPairs]:
    """The `LINK`s of sentence pairs, none of them empty, and the counts behind them."""
    if not len(source):
        return np.empty(0, LINK), WordPairs(source, target, np.empty(0, np.int64), np.empty(0, np.float32))
    batches = [_Batch(source, target, pairs) for pairs in _grouped(source.lengths, target.lengths)]
    tables = _Tables(source, target, _numbered(batches), prior, hints)
    rounds = _ROUNDS_AFTER_TRAINING if prior else _ROUNDS
    counts = np.zeros(len(tables.keys), np.float32)
    for number, model in enumerate(rounds):
        tables.estimate(counts)
        counts = np.zeros_like(counts)
        for done, batch in enumerate(batches):
            progress(number * len(batches) + done, (len(rounds) + 1) * len(batches))
            forward, backward = batch.posteriors(tables, model)
            # Without word order both directions are vague, and their product would be lost in the smoothing.
            agreed = forward * backward if model is hmm else np.sqrt(forward * backward)
            counts[batch.entries] += np.bincount(batch.cells.ravel(), agreed.ravel(), len(batch.entries))
    tables.estimate(counts)
    links = np.concatenate([batch.links(tables) for batch in batches])
    kept = counts >= _LEAST_COUNT
    return links, WordPairs(source, target, tables.keys[kept].astype(np.int64), counts[kept])


class _Tables:
    """p(target | source) and p(source | target) for each pair of tokens that meet in a sentence pair."""

    def __init__(
        self, source: Corpus, target: Corpus, keys: Array, prior: PriorCounts | None, hints: Hints | None
    ) -> None:
        self.keys, size = keys, len(target.tokens)
        self._ids = [
            part(keys, size).astype(np.min_scalar_type(len(side.tokens)))
            for part, side in ((np.floor_divide, source), (np.remainder, target))
        ]
        self._prior = np.zeros(len(keys), np.float32)
        same = [(number, other) for number, other in enumerate(source.ids_in(target).tolist()) if other]
        hinted = np.array([*same, *(hints(source, target) if hints else ())], np.int64).reshape(-1, 2)
        places, found = _places(keys, (hinted[:, 0] * size + hinted[:, 1]).astype(keys.dtype))
        self._prior[places[found]] = _HINT_COUNT
        self._totals = [
            _sums(ids, self._prior, len(side.tokens)) for ids, side in zip(self._ids, (source, target), strict=True)
        ]
        frequencies = [source.frequencies, target.frequencies]
        sizes = [len(source.ids), len(target.ids)]
        if prior:
            known = prior.pairs
            old = source.ids_in(known.source), target.ids_in(known.target)
            places, found = _places(known.keys, old[0][self._ids[0]] * len(known.target.tokens) + old[1][self._ids[1]])
            self._prior[found] += known.counts[places[found]]
            for side, corpus in enumerate((known.source, known.target)):
                self._totals[side] = self._totals[side] + prior.totals[side][old[side]]
                frequencies[side] = frequencies[side] + corpus.frequencies[old[side]] * (old[side] != BOUNDARY)
                sizes[side] += len(corpus.ids)
        self.nulls = [
            (each / (size + _UNSEEN_TOKENS)).astype(np.float32) for each, size in zip(frequencies, sizes, strict=True)
        ]
        self.nulls[0][BOUNDARY] = self.nulls[1][BOUNDARY] = 1

    def estimate(self, counts: Array) -> None:
        self.forward = self.backward = counts[:0]  # The old tables go before the new ones are made.
        smoothed = counts + self._prior
        smoothed += np.float32(_UNSEEN_COUNT / _UNSEEN_TOKENS)
        smoothed[(self._ids[0] == BOUNDARY) | (self._ids[1] == BOUNDARY)] = 0
        self.forward, self.backward = (
            smoothed / (_sums(ids, counts, len(known)) + known + _UNSEEN_COUNT).astype(np.float32)[ids]
            for ids, known in zip(self._ids, self._totals, strict=True)
        )


class _Batch:
    """Pairs of about one size. `entries[cells[j, b, i]]` places target token j and source token i in the tables."""

    def __init__(self, source: Corpus, target: Corpus, pairs: Array) -> None:
        self._pairs = pairs
        self._lengths = source.lengths[pairs], target.lengths[pairs]
        self._source, self._target = _padded(source, pairs), _padded(target, pairs)
        keys = self._source.T[None].astype(np.int64) * len(target.tokens) + self._target[:, :, None]
        keys = keys.astype(np.min_scalar_type(len(source.tokens) * len(target.tokens)))
        self.entries, cells = np.unique(keys.ravel(), return_inverse=True)
        self.cells = cells.astype(np.int32).reshape(keys.shape)

    def posteriors(self, tables: _Tables, model: Callable[[Array, Array, Array], Array]) -> tuple[Array, Array]:
        forward = tables.forward[self.entries].take(self.cells)
        backward = tables.backward[self.entries].take(np.ascontiguousarray(self.cells.T))
        return (
            model(forward, tables.nulls[1][self._target], self._lengths[0]),
            model(backward, tables.nulls[0][self._source], self._lengths[1]).T,
        )

    def links(self, tables: _Tables) -> Array:
        targets, rows, sources = places = np.nonzero(_symmetrised(*self.posteriors(tables, hmm)))
        entries = self.entries[self.cells[places]]
        links = np.empty(len(rows), LINK)
        links["pair"], links["source"], links["target"] = self._pairs[rows], sources, targets
        links["forward"], links["backward"] = tables.forward[entries], tables.backward[entries]
        return links


def _symmetrised(forward: Array, backward: Array) -> Array:
    """Koehn's grow-diag-final-and, on posteriors: what both directions find, and then each lone token's best link."""
    linked: Array = np.minimum(forward, backward) > _LEAST_AGREED
    either = (forward + backward) * (np.maximum(forward, backward) > _LEAST_POSTERIOR)
    for is_final in (False, False, True):
        lone = [~linked.any(axis=axis, keepdims=True) for axis in (0, 2)]
        allowed = either * (lone[0] & lone[1] if is_final else _neighbours(linked))
        for axis, is_lone in zip((0, 2), lone, strict=True):
            linked |= is_lone & (allowed >= np.maximum(allowed.max(axis=axis, keepdims=True), _LEAST_POSTERIOR))
    return linked


def _neighbours(linked: Array) -> Array:
    padded = np.pad(linked, ((1, 1), (0, 0), (1, 1)))
    beside = padded[:-2] | padded[1:-1] | padded[2:]
    around: Array = beside[:, :, :-2] | beside[:, :, 1:-1] | beside[:, :, 2:]
    return around


def _grouped(source_lengths: Array, target_lengths: Array) -> Iterator[Array]:
    bands = source_lengths // _LENGTH_BAND
    for band in np.unique(bands):
        pairs = np.flatnonzero(bands == band)
        pairs = pairs[np.argsort(target_lengths[pairs], kind="stable")]
        cells = np.cumsum(source_lengths[pairs] * target_lengths[pairs])
        yield from np.split(pairs, 1 + np.flatnonzero(np.diff(cells // _BATCH_CELLS)))


def _padded(corpus: Corpus, sentences: Array) -> Array:
    """A column of ids for each sentence, filled out with the boundary that ends it."""
    lengths = corpus.lengths[sentences]
    padded: Array = corpus.ids[corpus.starts[sentences] + np.minimum(np.arange(lengths.max())[:, None], lengths)]
    return padded


def _numbered(batches: list[_Batch]) -> Array:
    """All the batches' keys, sorted. Each batch's own are replaced by their places among them."""
    keys: Array = np.concatenate([batch.entries for batch in batches])
    keys.sort()
    keys = keys[np.concatenate([[True], keys[1:] != keys[:-1]])]
    for batch in batches:
        batch.entries = np.searchsorted(keys, batch.entries).astype(np.int32)
    return np.asarray(keys)


def _sums(ids: Array, weights: Array, size: int) -> Array:
    """`np.bincount` a part at a time, since it first widens all that it is given to eight bytes a number."""
    parts = (slice(start, start + _SUMMED_AT_ONCE) for start in range(0, len(ids), _SUMMED_AT_ONCE))
    return sum((np.bincount(ids[part], weights[part], size) for part in parts), np.zeros(size))


def _places(keys: Array, wanted: Array) -> tuple[Array, Array]:
    """Where each wanted key is among the sorted keys, and whether it is there at all."""
    places = np.searchsorted(keys, wanted)
    found = places < len(keys)
    found[found] = keys[places[found]] == wanted[found]
    return places, found
