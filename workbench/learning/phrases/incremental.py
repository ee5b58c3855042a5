"""Keeping up with a memory between trainings: new units join at once, and deleted ones are hidden."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from workbench.errors import UserError
from workbench.learning.phrases.cache import Cache, Summary
from workbench.learning.phrases.learned import Learned
from workbench.learning.phrases.method import Method, Pair
from workbench.learning.phrases.recipe import Recipe
from workbench.learning.phrases.training import ORDER, Trained, ids_of, stamps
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


@dataclass(frozen=True)
class _Recent:
    pair: Pair
    links: Array
    corrects: frozenset[int]
    """The earlier translations of its source."""


class Growth:
    """One memory in one direction. It is not for two threads at once."""

    def __init__(self, cache: Cache, home: Home, morphology: Morphology, summary: Summary | None) -> None:
        self.cache, self.summary = cache, summary
        self._trained = self._loaded(summary) if summary else None
        recipe = self._trained.summary.recipe if self._trained else Recipe.of(cache.memory.folder, cache.languages)
        self.recipe = recipe
        capitals = self._trained.capitals if self._trained else {}
        self._method = Method(morphology, cache.languages, recipe, recipe.checked(home, cache.languages), capitals)
        self._recent: dict[int, _Recent | None] = {}
        self._gone: set[int] = set()
        self._count = self._last_id = 0
        self._learned: Learned | None = None

    def learned(self) -> Learned:
        with self.cache.memory.store.reading() as db:
            query = "SELECT (SELECT count(*) FROM units), (SELECT ifnull(max(id), 0) FROM units)"
            count, last_id = db.conn.execute(query).fetchone()
        if self._learned is None or (count, last_id) != (self._count, self._last_id):
            self._learned = self._caught_up(count, last_id)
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

    def _caught_up(self, count: int, last_id: int) -> Learned:
        memory = self.cache.memory
        with memory.store.reading() as db:
            query = f"SELECT id FROM units WHERE id > ? AND id <= ? ORDER BY id LIMIT {_MOST_RECENT}"
            added = [number for (number,) in db.conn.execute(query, (self._last_id, last_id))]
        if self._learned and self._count + len(added) == count and added[-1:] == [last_id]:
            wanted = [*self._recent, *added][-_MOST_RECENT:]
        else:
            now = stamps(memory)
            then = self._trained.stamps if self._trained else now[:0]
            self._gone = set(ids_of(np.setdiff1d(then, now, assume_unique=True)))
            wanted = ids_of(np.setdiff1d(now, then, assume_unique=True)[-_MOST_RECENT:])
        joined = self._joined([number for number in wanted if number not in self._recent])
        self._recent = {number: self._recent.get(number) or joined.get(number) for number in wanted}
        self._count, self._last_id = count, last_id
        return self._assembled()

    def _joined(self, ids: list[int]) -> dict[int, _Recent]:
        languages = self.cache.languages
        stored = self.cache.memory.get(ids)
        facing = (unit.facing(languages) for unit in stored.values())
        pairs = self._method.pairs(
            [(each.id, each.source.text, each.target.text) for each in facing if each.languages == languages]
        )
        links = self._method.align(pairs, self._trained.experience if self._trained else None).links
        links = links[np.argsort(links["pair"])]
        each_pairs = np.split(links, np.searchsorted(links["pair"], np.arange(1, len(pairs))))
        return {
            pair.unit: _Recent(pair, own, self._corrected_by(stored[pair.unit]))
            for pair, own in zip(pairs, each_pairs, strict=False)
        }

    def _corrected_by(self, unit: Unit) -> frozenset[int]:
        rivals = [
            old.id for old in self.cache.memory.history(unit.source.text, unit.languages) if old.context == unit.context
        ]
        return frozenset(rivals[1:])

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
            trained.experience if trained else None,
        )
