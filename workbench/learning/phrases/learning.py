"""The workspace's way to what each memory teaches. Nothing heavy is imported until it is asked for."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cachetools import LRUCache

from workbench.errors import UserError
from workbench.learning.phrases.cache import Cache, Summary
from workbench.learning.phrases.recipe import Recipe
from workbench.memory.memories import Memories
from workbench.progress import Progress, unreported
from workbench.storage.client_folders import learning_lock
from workbench.storage.files import explained
from workbench.storage.home import Home
from workbench.text.languages import LanguagePair
from workbench.text.spans import overlaps_any

if TYPE_CHECKING:
    from workbench.learning.phrases.candidates import Candidate
    from workbench.learning.phrases.incremental import IncrementalPhraseTable
    from workbench.learning.phrases.learned import Learned, Span
    from workbench.memory.hits import Hit
    from workbench.memory.terms.termbases import Termbases
    from workbench.morphology.analysis import Morphology

_MOST_LOADED = 2


class Learning:
    """Safe to use from any thread. A memory's name of None means the default memory."""

    def __init__(self, home: Home, memories: Memories, morphology: Callable[[], Morphology]) -> None:
        self.home = home
        self._memories, self._morphology = memories, morphology
        self._loaded: LRUCache[Cache, IncrementalPhraseTable] = LRUCache(_MOST_LOADED)
        self._lock = threading.Lock()

    def cache(self, client: str | None, languages: LanguagePair) -> Cache:
        return Cache(self._memories.open(client), languages)

    def of(self, client: str | None, languages: LanguagePair) -> Learned | None:
        """What the memory teaches now, with its latest confirmation. None if it has no unit of the pair."""
        cache = self.cache(client, languages)
        return self._learned(cache) if cache.count() else None

    def required(self, client: str | None, languages: LanguagePair) -> Learned:
        cache = self.cache(client, languages)
        cache.require_units()
        return self._learned(cache)

    def is_trained(self, client: str | None, languages: LanguagePair) -> bool:
        try:
            return self.cache(client, languages).summary() is not None
        except UserError:
            return False

    def due(self, client: str | None, languages: LanguagePair, *, forgetting: bool = True) -> list[LanguagePair]:
        """The directions to train: this one if it is behind, and any whose files hold units that have been deleted."""
        cache = self.cache(client, languages)
        stale = [each.languages for each in cache.of_every_direction() if forgetting and each.holds_deleted_units()]
        return list(dict.fromkeys([languages] * cache.is_behind() + stale))

    def catch_up(self, client: str | None, languages: LanguagePair, progress: Progress = unreported) -> None:
        """Train whatever is due."""
        for pair in self.due(client, languages):
            cache = self.cache(client, pair)
            self.train(client, pair, progress) if cache.count() else cache.discard()

    def candidates(
        self, client: str | None, languages: LanguagePair, termbases: Termbases, limit: int, progress: Progress
    ) -> list[Candidate]:
        """Terms and expressions that the client's termbases lack."""
        from workbench.learning.phrases.candidates import candidates, key_of

        self.catch_up(client, languages, progress)
        learned, memory = self.required(client, languages), self._memories.open(client)
        known = {key_of(term.source) for each in termbases.sizes(client) for term in termbases.terms(each, languages)}
        return candidates(learned, memory, known, limit, progress)

    def counterparts(
        self, hits: Sequence[Hit], languages: LanguagePair, progress: Progress = unreported
    ) -> list[list[Span]]:
        """For each concordance hit, the words of its other side that translate those that were found."""
        found: list[list[Span]] = []
        for hit in hits:
            progress(len(found), len(hits))
            unit = hit.unit.facing(languages)
            learned = self.of(hit.memory, languages) if unit.languages == languages else None
            links = learned.links([(unit.source.text, unit.target.text)])[0] if learned else set()
            facing = (link if hit.language == languages.source else link[::-1] for link in links)
            found.append(sorted({there for here, there in facing if overlaps_any(here, hit.spans)}))
        return found

    def train(self, client: str | None, languages: LanguagePair, progress: Progress = unreported) -> Summary:
        """Train in this process, by the memory's recipe. If another is training it, wait for that."""
        from workbench.learning.phrases.method import Method
        from workbench.learning.phrases.training import train

        cache = self.cache(client, languages)
        cache.require_units()
        recipe = Recipe.of(cache.memory.folder, languages)
        method = Method(self._morphology(), languages, recipe, recipe.checked(self.home, languages))
        with explained(cache.folder):
            cache.folder.parent.mkdir(exist_ok=True)
            cache.folder.mkdir(exist_ok=True)
        before = cache.summary()
        with learning_lock(cache.memory.folder, f"phrases-{languages}").held(progress):
            if (meanwhile := cache.summary()) and meanwhile != before and meanwhile.recipe == recipe:
                return meanwhile
            return train(cache, method, progress)

    def close(self) -> None:
        """Unload every model. They load again when they are next wanted."""
        with self._lock:
            self._loaded.clear()

    def _learned(self, cache: Cache) -> Learned:
        from workbench.learning.phrases.incremental import IncrementalPhraseTable

        with self._lock:
            summary, growth = cache.summary(), self._loaded.pop(cache, None)
            recipe = summary.recipe if summary else Recipe.of(cache.memory.folder, cache.languages)
            if growth is None or (growth.summary, growth.recipe) != (summary, recipe):
                growth = None  # The old model goes before the new one is loaded.
                growth = IncrementalPhraseTable(cache, self.home, self._morphology(), summary)
            self._loaded[cache] = growth
            return growth.learned()
