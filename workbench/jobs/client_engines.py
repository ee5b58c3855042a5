"""The engines that a client's job can choose from: the installed models, its memory's phrases, and language models."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from workbench.models.engines import PHRASES, Engines

if TYPE_CHECKING:
    from workbench.learning.phrases.learning import Learning
    from workbench.models.engine import Engine
    from workbench.models.server.chat import LanguageModel
    from workbench.research.phrase_engine import PhraseEngine
    from workbench.storage.home import Home
    from workbench.text.languages import LanguagePair


class ClientEngines(Engines):
    def __init__(self, home: Home, learning: Callable[[], Learning], *, low_priority: bool) -> None:
        super().__init__(home, low_priority=low_priority)
        self._learning = learning

    def choices(self, languages: LanguagePair, client: str | None) -> list[str]:
        """`names`, the language models, and last the phrase engine, once that is trained."""
        served = [model.name for model in self.language_models.all()]
        return self.names(languages) + served + [PHRASES] * self._learning().is_trained(client, languages)

    def language_model(self, languages: LanguagePair, name: str | None) -> LanguageModel | None:
        """The one of this name. A language model is the default only for a pair that has no other engine."""
        served = self.language_models.all()
        if not served or (name in (own := self.names(languages))) or (not name and own):
            return None
        return next((model for model in served if name in (None, model.name)), None)

    def engine(self, languages: LanguagePair, name: str | None = None, client: str | None = None) -> Engine:
        """For a language model it is the pair's default, which does all but the drafting in its place."""
        name = None if self.language_model(languages, name) else name
        return self.phrases(client) if name == PHRASES else super().engine(languages, name)

    def phrases(self, client: str | None) -> PhraseEngine:
        from workbench.research.phrase_engine import PhraseEngine

        return PhraseEngine(partial(self._learning().required, client))
