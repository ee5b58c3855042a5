"""What every engine offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair


class Engine(Protocol):
    @property
    def name(self) -> str: ...

    def translate(self, texts: Sequence[str], languages: LanguagePair, progress: Progress = unreported) -> list[str]:
        """A translation of each sentence, however long. It may be called from several threads at once."""
        ...


class ReadingEngine(ABC):
    """A language model. It copies facts and literals well, so it reads a sentence as it is written, and whole."""

    @abstractmethod
    def for_retries(self) -> Engine:
        """The same, but giving an empty translation where this one would raise an error for a bad reply."""
