"""The workspace's way to adaptation. For a memory without units, it imports and opens nothing."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.learning.adaptation.adapter import Adapter
    from workbench.learning.adaptation.fitting import Mistakes
    from workbench.learning.adaptation.replacements import Replacement, Replacements
    from workbench.learning.phrases.learning import Learning
    from workbench.learning.tuning.tuning import Tuning
    from workbench.memory.memory import Memory
    from workbench.models.engine import Engine
    from workbench.models.engines import Engines
    from workbench.morphology.analysis import Morphology
    from workbench.progress import Progress

_MOST_LOADED = 2


class Adaptation:
    """Safe to use from any thread. A client of None means the default memory."""

    def __init__(
        self,
        learning: Learning,
        tuning: Tuning,
        engines: Engines,
        morphology: Callable[[], Morphology],
        grammar: Callable[[LanguagePair], Mistakes],
    ) -> None:
        self._learning, self._tuning, self._engines = learning, tuning, engines
        self._morphology, self._grammar = morphology, grammar
        self._loaded: dict[object, Adapter] = {}
        self._lock = threading.Lock()

    def of(self, client: str | None, languages: LanguagePair) -> Adapter | None:
        """None if the memory has no unit of the pair."""
        cache = self._learning.cache(client, languages)
        if not cache.count(most=1):
            journal_of(cache.memory.folder, languages).unlink(missing_ok=True)
            return None
        from workbench.learning.adaptation.adapter import Adapter

        with self._lock:
            adapter = self._loaded.pop(cache, None)
            if adapter is None:
                learned = partial(self._learning.of, client, languages)
                tuned, mistakes = partial(self._tuning.engine, cache.memory, languages), self._grammar(languages)
                adapter = Adapter(cache.memory, languages, self._morphology(), learned, tuned, mistakes)
            self._loaded = dict([*self._loaded.items(), (cache, adapter)][-_MOST_LOADED:])
            return adapter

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
            self._loaded.clear()


def corrected_pairs(memory: Memory) -> list[LanguagePair]:
    """The directions in which machine drafts were confirmed."""
    with memory.store.reading() as db:
        query = "SELECT DISTINCT source_language, target_language FROM units WHERE machine IS NOT NULL"
        return [LanguagePair(*pair) for pair in db.conn.execute(query)]


def journal_of(folder: Path, languages: LanguagePair) -> Path:
    return folder / f"corrections.{languages}.sqlite"
