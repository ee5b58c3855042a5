"""The incremental phrase table: between trainings, new units join at once and deleted ones are hidden."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from workbench.errors import UserError
from workbench.learning.phrases.cache import Cache, Summary
from workbench.learning.phrases.learned import Learned
from workbench.learning.phrases.method import Method, Pair
from workbench.learning.phrases.recipe import Recipe
from workbench.learning.phrases.training import ORDER, Trained
from workbench.memory.feed import Changes, Selection, unit_id
from workbench.memory.units import Unit
from workbench.models.machine import give_back_memory
from workbench.morphology.analysis import Morphology
from workbench.statistics.corpus import Array, Corpus
from workbench.statistics.decoder import WEIGHTS
from workbench.statistics.mixture import Mixture
from workbench.statistics.ngrams import NgramModel
from workbench.statistics.phrase_index import PhraseIndex
from workbench.statistics.phrase_table import Part, PhraseTable
from workbench.storage.home import Home

_MOST_RECENT = 1_200
"""After a large import only so many join at once. The rest wait for training."""
_RECENT_WEIGHT = 3.0
_RECENT_SHARE = 0.25


@dataclass(frozen=True, slots=True)
class _Recent:
    pair: Pair
    links: Array
    corrects: tuple[int, ...]
    """The earlier translations of its source."""


class IncrementalPhraseTable:
    """The incremental phrase table of one memory in one direction. It is for one thread at a time."""

    def __init__(self, cache: Cache, home: Home, morphology: Morphology, summary: Summary | None) -> None:
        self.cache, self.summary = cache, summary
        self._trained = self._loaded(summary) if summary else None
        recipe = self._trained.summary.recipe if self._trained else Recipe.of(cache.memory.folder, cache.languages)
        self.recipe = recipe
        capitals = self._trained.capitals if self._trained else {}
        self._method = Method(morphology, cache.languages, recipe, recipe.checked(home, cache.languages), capitals)
        self._bookmark = self._trained.summary.bookmark if self._trained else None
        self._recent: dict[int, _Recent | None] = {}
        """The untrained units by stamp, the oldest first. None stands for a unit that teaches nothing."""
        self._gone: set[int] = set()
        self._learned: Learned | None = None

    def learned(self) -> Learned:
        changes = self._changes()
        if changes.added or changes.removed:
            self._learned = None
            self._take_in(changes)
        self._bookmark = changes.bookmark
        self._learned = self._learned or self._assembled()
        return self._learned

    def _loaded(self, summary: Summary) -> Trained | None:
        try:
            return Trained.load(self.cache, summary)
        except UserError:
            # A damaged cache is only trained again.
            if self.cache.summary() == summary:
                self.cache.discard()
            return None
        finally:
            give_back_memory()

    def _changes(self) -> Changes:
        feed, selection = self.cache.memory.feed, Selection(self.cache.languages, _MOST_RECENT)
        if changes := feed.since(self._bookmark, selection):
            return changes
        # A restored backup may have brought back units that were hidden.
        self._gone, self._learned = set(), None
        return feed.compared([*(self._trained.stamps.tolist() if self._trained else ()), *self._recent], selection)

    def _take_in(self, changes: Changes) -> None:
        joined = self._joined([each.id for each in changes.added])
        recent = self._recent | {each.stamp: joined.get(each.id) for each in changes.added}
        self._gone.update(map(unit_id, changes.removed - self._recent.keys()))
        self._recent = {stamp: recent[stamp] for stamp in sorted(recent.keys() - changes.removed)[-_MOST_RECENT:]}

    def _joined(self, ids: list[int]) -> dict[int, _Recent]:
        languages = self.cache.languages
        stored = self.cache.memory.get(ids)
        facing = (unit.facing(languages) for unit in stored.values())
        pairs = self._method.pairs([(each.id, each.source.text, each.target.text) for each in facing])
        links = self._method.align(pairs, self._trained.prior if self._trained else None).links
        links = links[np.argsort(links["pair"])]
        each_pairs = np.split(links, np.searchsorted(links["pair"], np.arange(1, len(pairs))))
        return {
            pair.unit: _Recent(pair, own, self._corrected_by(stored[pair.unit]))
            for pair, own in zip(pairs, each_pairs, strict=False)
        }

    def _corrected_by(self, unit: Unit) -> tuple[int, ...]:
        rivals = [
            old.id for old in self.cache.memory.history(unit.source.text, unit.languages) if old.context == unit.context
        ]
        return tuple(rivals[1:])

    def _assembled(self) -> Learned:
        trained, recent = self._trained, [each for each in self._recent.values() if each]
        corrected = {number for each in recent for number in each.corrects}
        recent = [each for each in recent if each.pair.unit not in corrected]
        parts = [Part(trained.index, hidden=self._gone | corrected)] if trained else []
        models = [(trained.model, 1 - _RECENT_SHARE)] if trained else []
        if recent:
            source, target = (
                Corpus.of(side)
                for side in zip(*((e.pair.source.tokens, e.pair.target.tokens) for e in recent), strict=True)
            )
            links = np.concatenate([each.links for each in recent])
            links["pair"] = np.repeat(np.arange(len(recent)), [len(each.links) for each in recent])
            index = PhraseIndex.of(source, target, links, [each.pair.unit for each in recent])
            parts.append(Part(index, _RECENT_WEIGHT if trained else 1.0))
            models.append((NgramModel.train((each.pair.target.tokens for each in recent), ORDER), _RECENT_SHARE))
        return Learned(
            self._method,
            PhraseTable(parts),
            Mixture(models),
            trained.summary.weights if trained else WEIGHTS,
            trained.prior if trained else None,
        )
