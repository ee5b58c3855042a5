"""The engines that a client's job can choose from: the installed models, and the phrase engine of its memory."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from workbench.models.engines import PHRASES, Engines

if TYPE_CHECKING:
    from workbench.learning.phrases.learning import Learning
    from workbench.models.engine import Engine
    from workbench.research.phrase_engine import PhraseEngine
    from workbench.storage.home import Home
    from workbench.text.languages import LanguagePair


class ClientEngines(Engines):
    def __init__(self, home: Home, learning: Callable[[], Learning], *, low_priority: bool) -> None:
        super().__init__(home, low_priority=low_priority)
        self._learning = learning

    def choices(self, languages: LanguagePair, client: str | None) -> list[str]:
        """`names`, and last the phrase engine, once that is trained."""
        return self.names(languages) + [PHRASES] * self._learning().is_trained(client, languages)

    def engine(self, languages: LanguagePair, name: str | None = None, client: str | None = None) -> Engine:
        return self.phrases(client) if name == PHRASES else super().engine(languages, name)

    def phrases(self, client: str | None) -> PhraseEngine:
        from workbench.research.phrase_engine import PhraseEngine

        return PhraseEngine(partial(self._learning().required, client))
