"""The workspace's way to what each memory teaches. Nothing heavy is imported until it is asked for."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from workbench.engines.phrases.cache import Cache, Summary
from workbench.engines.phrases.recipe import Recipe
from workbench.errors import UserError
from workbench.memory.memories import Memories
from workbench.progress import Progress, unreported
from workbench.storage.files import explained
from workbench.storage.home import Home
from workbench.storage.lock import Lock
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.engines.phrases.growth import Growth
    from workbench.engines.phrases.learned import Learned
    from workbench.morphology.analysis import Morphology

_MOST_LOADED = 2


class Learning:
    """Safe to use from any thread. A memory's name of None means the default memory."""

    def __init__(self, home: Home, memories: Memories, morphology: Callable[[], Morphology]) -> None:
        self.home = home
        self._memories, self._morphology = memories, morphology
        self._loaded: dict[Cache, Growth] = {}
        self._lock = threading.Lock()

    def cache(self, memory_name: str | None, languages: LanguagePair) -> Cache:
        return Cache(self._memories.open(memory_name), languages)

    def of(self, memory_name: str | None, languages: LanguagePair) -> Learned | None:
        """What the memory teaches now, with its latest confirmation. None if it has no unit of the pair."""
        cache = self.cache(memory_name, languages)
        if not cache.count(most=1):
            return None
        from workbench.engines.phrases.growth import Growth

        with self._lock:
            summary, growth = cache.summary(), self._loaded.pop(cache, None)
            if growth is None or growth.summary != summary:
                growth = None  # The old model goes before the new one is loaded.
                growth = Growth(cache, self.home, self._morphology(), summary)
            self._loaded = dict([*self._loaded.items(), (cache, growth)][-_MOST_LOADED:])
            return growth.learned()

    def train(self, memory_name: str | None, languages: LanguagePair, progress: Progress = unreported) -> Summary:
        """Train in this process, by the memory's recipe."""
        from workbench.engines.phrases.method import Method
        from workbench.engines.phrases.training import train

        cache = self.cache(memory_name, languages)
        recipe = Recipe.of(cache.memory.folder, languages)
        method = Method(self._morphology(), languages, recipe, recipe.checked(self.home, languages))
        with explained(cache.folder):
            cache.folder.parent.mkdir(exist_ok=True)
            cache.folder.mkdir(exist_ok=True)
        lock = Lock(cache.folder / "lock")
        if not lock.acquire():
            raise UserError("The memory “{name}” is being learned already.", name=cache.memory.name)
        try:
            return train(cache, method, progress)
        finally:
            lock.release()

    def close(self) -> None:
        """Unload every model. They load again when they are next wanted."""
        with self._lock:
            self._loaded.clear()
