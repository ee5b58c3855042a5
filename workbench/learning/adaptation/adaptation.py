"""The workspace's way to adaptation. For a memory without units, it imports and opens nothing."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from cachetools import LRUCache

from workbench.learning.adaptation.journal_files import journal_of
from workbench.models.guided import GuidedEngine
from workbench.storage.database import remove
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.learning.adaptation.adapter import Adapter
    from workbench.learning.adaptation.replacements import Replacement, Replacements
    from workbench.learning.phrases.cache import Cache
    from workbench.learning.phrases.learning import Learning
    from workbench.learning.tuning.tuning import Tuning
    from workbench.memory.memories import Memories
    from workbench.memory.terms.termbases import Termbases
    from workbench.models.engine import Engine
    from workbench.models.engines import Engines
    from workbench.morphology.analysis import Morphology
    from workbench.progress import Progress

_Engine = TypeVar("_Engine", bound="Engine")
_MOST_LOADED = 2


class Adaptation:
    """Safe to use from any thread. A client of None means the default memory."""

    def __init__(
        self,
        memories: Memories,
        learning: Learning,
        tuning: Tuning,
        engines: Engines,
        morphology: Callable[[], Morphology],
        termbases: Callable[[], Termbases],
    ) -> None:
        self._memories, self._learning, self._tuning, self._engines = memories, learning, tuning, engines
        self._morphology, self._termbases = morphology, termbases
        self._adapters: LRUCache[Cache, Adapter] = LRUCache(_MOST_LOADED)
        self._lock = threading.Lock()
        self.moments: dict[int | None, Replacements] = {}
        """The replacements as the window last heard of them, so that it can be told what has changed."""

    def of(self, client: str | None, languages: LanguagePair) -> Adapter | None:
        """None if the memory has no unit of the pair."""
        cache = self._learning.cache(client, languages)
        if not cache.count():
            remove(journal_of(cache.memory.folder, languages))
            return None
        from workbench.learning.adaptation.adapter import Adapter
        from workbench.learning.adaptation.grammar import Grammar

        with self._lock:
            if cache not in self._adapters:
                morphology, learned = self._morphology(), partial(self._learning.of, client, languages)
                grammar = Grammar(morphology, self._memories, self._termbases(), languages)
                self._adapters[cache] = Adapter(cache.memory, languages, morphology, learned, grammar)
            return self._adapters[cache]

    def engine(self, client: str | None, languages: LanguagePair, model: _Engine) -> _Engine | GuidedEngine:
        """The engine that works for this client in a model's name: with its tuned copy, while one is in use."""
        if not isinstance(model, GuidedEngine):
            return model
        tuned = self._tuning.engine(self._memories.open(client), languages, model.name)
        adapter = self.of(client, languages) if tuned else None
        return adapter.engine(model, tuned) if adapter and tuned else model

    def adapted(
        self,
        client: str | None,
        languages: LanguagePair,
        engine: Engine,
        sources: Sequence[str],
        drafts: Sequence[str],
        progress: Progress,
    ) -> Sequence[str]:
        adapter = self.of(client, languages)
        return adapter(engine, sources, drafts, progress) if adapter else drafts

    def replacements(self, client: str | None, languages: LanguagePair, progress: Progress) -> Replacements | None:
        """As they stand now. None if the memory has no unit of the pair."""

        def engine() -> Engine | None:
            return self._engines.engine(languages) if self._engines.names(languages) else None

        adapter = self.of(client, languages)
        return adapter.replacements(engine, progress) if adapter else None

    def remove(self, client: str | None, languages: LanguagePair, replacements: Sequence[Replacement]) -> None:
        if adapter := self.of(client, languages):
            adapter.remove(replacements)

    def close(self) -> None:
        with self._lock:
            self._adapters.clear()
