"""Training a memory's phrase model, saving it, and loading it again."""

from __future__ import annotations

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from workbench.learning.phrases.cache import MOST_UNITS, Cache, Summary
from workbench.learning.phrases.method import Method, Pair
from workbench.learning.phrases.tokenising import usual_capitals
from workbench.memory.memory import Memory
from workbench.models.machine import give_back_memory
from workbench.progress import Progress, unreported
from workbench.statistics.corpus import Array
from workbench.statistics.decoder import WEIGHTS, Decoder, Weights
from workbench.statistics.mixture import Mixture
from workbench.statistics.ngrams import NgramModel
from workbench.statistics.phrase_index import PhraseIndex
from workbench.statistics.phrase_table import Part, PhraseTable
from workbench.statistics.tuning import tuned
from workbench.statistics.word_alignment import PriorCounts, WordPairs
from workbench.storage.arrays import reading_arrays, write_arrays
from workbench.text.languages import LanguagePair

ORDER = 4
"""The order of the language model. With clitics split off, three tokens are often one word."""
_TUNING_PAIRS = 120
_LEAST_PAIRS_TO_TUNE = 1_000
_TUNING_LENGTHS = range(5, 40)


@dataclass(frozen=True)
class Trained:
    summary: Summary
    index: PhraseIndex
    model: NgramModel
    prior: PriorCounts
    capitals: Mapping[str, str]
    stamps: Array
    """The stamps of all the units that the memory had."""

    @classmethod
    def load(cls, cache: Cache, summary: Summary) -> Trained:
        # First, since it takes several times its size while it loads.
        model = NgramModel.load(cache.folder / f"{summary.files}.ngrams.npz")
        with reading_arrays(cache.folder / f"{summary.files}.npz") as (_, read):
            index = PhraseIndex.unpacked(read)
            words = WordPairs(index.source.corpus, index.target.corpus, read("keys"), read("counts"))
            return cls(
                summary, index, model, PriorCounts(words), json.loads(read("capitals").tobytes()), read("stamps")
            )


def current_units(memory: Memory, languages: LanguagePair, last_id: int | None = None) -> list[tuple[int, str, str]]:
    """The ids and texts of the units to learn from, oldest first. A translation gives way to its correction."""
    newest: dict[tuple[LanguagePair, str, str], tuple[float, int, str, str]] = {}
    for stored in memory.units():
        unit = stored.facing(languages)
        if unit.languages == languages and (last_id is None or unit.id <= last_id):
            key = stored.languages, stored.source.text, stored.context
            entry = unit.date.timestamp() if unit.date else 0, unit.id, unit.source.text, unit.target.text
            newest[key] = max(newest.pop(key, entry), entry)
            if len(newest) > MOST_UNITS:
                del newest[next(iter(newest))]
    return [entry[1:] for entry in newest.values()]


def stage(progress: Progress, start: int, end: int) -> Progress:
    """The progress of one part of a work, which lasts from one percentage of it to another."""
    return lambda done, total: progress(start + (end - start) * done // max(total, 1), 100)


def train(cache: Cache, method: Method, progress: Progress = unreported) -> Summary:
    """Learn from the memory as it stands, and put the model in the place of the last."""
    bookmark, stamps = cache.memory.feed.stamps()
    units = current_units(cache.memory, cache.languages, bookmark.last_id)
    capitals = usual_capitals(target for _, _, target in units)
    pairs = method.pairs(units, stage(progress, 0, 45))
    del units
    give_back_memory()
    found = method.align(pairs, progress=stage(progress, 45, 80))
    index = PhraseIndex.of(found.source, found.target, found.links, [pair.unit for pair in pairs])
    weights = _weights(index, pairs, stage(progress, 80, 95))
    model = NgramModel.train((pair.target.tokens for pair in pairs), ORDER)
    progress(99, 100)
    summary = Summary(secrets.token_hex(4), method.recipe, len(pairs), tuple(weights), *bookmark)
    arrays = index.packed() | {
        "keys": found.words.keys,
        "counts": found.words.counts,
        "capitals": np.frombuffer(json.dumps(capitals).encode(), np.uint8),
        "stamps": stamps,
    }
    write_arrays(cache.folder / f"{summary.files}.npz", arrays.items())
    model.save(cache.folder / f"{summary.files}.ngrams.npz")
    cache.publish(summary)
    return summary


def _weights(index: PhraseIndex, pairs: Sequence[Pair], progress: Progress) -> Weights:
    """The decoder's weights, tuned on a sample that the phrase table and the language model are made to do without."""
    fitting = [pair for pair in pairs if len(pair.source.tokens) in _TUNING_LENGTHS]
    if len(fitting) < _LEAST_PAIRS_TO_TUNE:
        return WEIGHTS
    sample = fitting[:: len(fitting) // _TUNING_PAIRS][:_TUNING_PAIRS]
    sources = {pair.source.tokens for pair in sample}
    hidden = {pair.unit for pair in pairs if pair.source.tokens in sources}
    model = NgramModel.train((pair.target.tokens for pair in pairs if pair.unit not in hidden), ORDER)
    decoder = Decoder(PhraseTable([Part(index, hidden=hidden)]), Mixture([(model, 1)]))
    return tuned(decoder, [(pair.source.tokens, pair.target.tokens) for pair in sample], progress=progress)
