"""What every engine offers."""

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
