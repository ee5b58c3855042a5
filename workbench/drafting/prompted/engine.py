"""A language model as the engine of one segment."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from workbench.drafting.prompted.replies import Dropped, copying_fault, dropped, is_lost, translation_fault, unwrapped
from workbench.models.engine import ReadingEngine
from workbench.models.server.chat import LanguageModel, Reply
from workbench.models.server.prompts import Brief, prompt
from workbench.progress import Progress, Stream, unreported
from workbench.text.languages import LanguagePair
from workbench.text.rewrites import Task

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology

MAX_CHARACTERS = 2000


@dataclass(frozen=True)
class PromptedEngine(ReadingEngine):
    model: LanguageModel
    brief: Brief
    morphology: Callable[[], Morphology]
    stream: Stream
    is_strict: bool = True
    """Whether a reply that is no translation raises `Dropped`. If not, it is taken for an empty one."""

    @property
    def name(self) -> str:
        return self.model.name

    def for_retries(self) -> PromptedEngine:
        return replace(self, is_strict=False)

    def translate(self, texts: Sequence[str], languages: LanguagePair, progress: Progress = unreported) -> list[str]:
        return [self._translated(text, languages, progress) for text in texts]

    def ask(self, task: Task, text: str, progress: Progress, limit: int = 0, temperature: float = 0) -> Reply:
        if len(text) > MAX_CHARACTERS:
            raise Dropped("A language model is given at most {limit} characters at once.", limit=MAX_CHARACTERS)
        messages = prompt(task, text, self.brief, limit)

        def show(written: str) -> None:
            self.stream(unwrapped(written, text))

        reply = self.model.reply(messages, 3 * len(text) + 200, progress, show, temperature, partial(is_lost, text))
        return replace(reply, text=unwrapped(reply.text, text))

    def _translated(self, text: str, languages: LanguagePair, progress: Progress) -> str:
        reply = self.ask(Task.TRANSLATE, text, progress)
        fault = translation_fault(text, reply, languages, self.morphology)
        shown = [*self.brief.matches, (self.brief.neighbours.before, self.brief.neighbours.before_translated)]
        fault = fault or copying_fault(text, reply.text, shown, languages.source)
        if fault and self.is_strict:
            raise dropped(self.name, fault)
        return "" if fault else reply.text
