"""The workspace's way to each client's tuned models. Nothing heavy is imported until there is one to make or run."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.learning.tuning.tuned_copy import LEAST_WAITING, Record, TunedCopy, forget_deleted_units, tuned_folder
from workbench.models.model import Model
from workbench.progress import Progress, unreported
from workbench.storage.client_folders import learning_lock
from workbench.storage.files import explained
from workbench.storage.held_files import remove_folder

if TYPE_CHECKING:
    from collections.abc import Sequence

    from workbench.memory.memories import Memories
    from workbench.memory.memory import Memory
    from workbench.models.engines import Engines
    from workbench.models.guided import GuidedEngine
    from workbench.text.languages import LanguagePair

_OFF = "no-tuning"


class Tuning:
    """Safe to use from any thread. A client of None is the default memory, and a name of None the default model."""

    def __init__(self, memories: Memories, engines: Engines) -> None:
        self._memories, self._engines = memories, engines
        self._loaded: tuple[object, GuidedEngine | None] = None, None
        self._lock = threading.Lock()

    def is_due(self, client: str | None, languages: LanguagePair, name: str | None) -> bool:
        """Whether to tune without being asked, which a large model for other languages than the starter's is not."""
        memory = self._memories.open(client)
        forget_deleted_units(memory)
        copy = self._copy(memory, languages, name)
        if copy is None or not self.is_on(client) or len(copy.waiting()) < LEAST_WAITING:
            return False
        return not copy.model.is_large and copy.is_possible

    def tune(
        self,
        client: str | None,
        languages: LanguagePair,
        name: str | None = None,
        progress: Progress = unreported,
        document: Sequence[str] = (),
    ) -> Record:
        """Learn the waiting units, or those most like a document, in this process. Another's tuning is waited for."""
        from workbench.learning.tuning.tuner import Tuner

        memory = self._memories.open(client)
        copy = self._copy(memory, languages, name)
        if copy is None or not copy.is_possible:
            raise UserError("Only a Marian model for {pair}, such as the starter, can be tuned.", pair=languages)
        self.switch(client, True)
        learned = memory.folder / "learned"
        with explained(learned):
            learned.mkdir(exist_ok=True)
        with learning_lock(memory.folder, "tuning").held(progress):
            forget_deleted_units(memory)
            return Tuner(copy).catch_up(progress, document) if copy.waiting(document) else copy.record()

    def record(self, client: str | None, languages: LanguagePair, name: str | None) -> Record | None:
        copy = self._copy(self._memories.open(client), languages, name)
        return copy.record() if copy and copy.version() else None

    def is_on(self, client: str | None) -> bool:
        return not (self._memories.open(client).folder / _OFF).exists()

    def switch(self, client: str | None, is_on: bool) -> None:
        """Switching off deletes the client's tuned models."""
        memory = self._memories.open(client)
        with explained(memory.folder):
            if is_on:
                (memory.folder / _OFF).unlink(missing_ok=True)
            else:
                (memory.folder / _OFF).touch()
                remove_folder(tuned_folder(memory), ignore_errors=True)

    def engine(self, memory: Memory, languages: LanguagePair, name: str) -> GuidedEngine | None:
        """The tuned copy of this model, while it foresees the memory's new units better than the model does."""
        copy = self._copy(memory, languages, name)
        if not copy or not (version := copy.version()) or (memory.folder / _OFF).exists():
            return None
        with self._lock:
            if self._loaded[0] != (copy.folder, version):
                self._loaded = None, None  # The old model goes before the new one is loaded.
                self._loaded = (copy.folder, version), _load(copy, self._engines.low_priority)
            return self._loaded[1]

    def close(self) -> None:
        with self._lock:
            self._loaded = None, None

    def _copy(self, memory: Memory, languages: LanguagePair, name: str | None) -> TunedCopy | None:
        """A large model learns through the starter's copy."""
        models = (model for model in self._engines.models() if model.translates(languages))
        model = next((model for model in models if name in (None, model.name)), None)
        return TunedCopy(memory, languages, self._engines.smaller(model, languages)) if model else None


def _load(copy: TunedCopy, low_priority: bool) -> GuidedEngine | None:
    from workbench.models.neural import NeuralEngine

    forget_deleted_units(copy.memory)
    try:
        return NeuralEngine(Model.read(copy.folder), low_priority=low_priority) if copy.record().is_in_use else None
    except UserError:
        copy.discard()
        return None
