"""The check context: what the rules consult beyond the segment: the lexicon, and a client's memory and terms."""

import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, TypeVar

from workbench.checks.spelling.word_list import WordList
from workbench.memory.memories import Memories
from workbench.memory.terms.termbases import Termbases
from workbench.morphology.analysis import Morphology
from workbench.storage.choices import Choices
from workbench.text.style import Style

_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class CheckContext:
    morphology: Morphology
    memories: Memories
    termbases: Termbases
    word_list: WordList
    style: Style
    client: str | None = None
    choices: Choices | None = None
    """Where the client's corrected trees are, if the rules are to follow them."""
    most_remembered: int = 4096
    """A word's readings take several KB, and the window checks a job of any length within one budget."""
    _questions: dict[object, Callable[[str], Any]] = field(default_factory=dict, repr=False, compare=False)

    def ask(self, question: Callable[["CheckContext", str], _Answer], word: str) -> _Answer:
        """`question(context, word)`, remembered for the words that were met last."""
        if question not in self._questions:
            # Held weakly, so that a context's answers are freed with it and not at the next full collection.
            self._questions[question] = lru_cache(self.most_remembered)(partial(question, weakref.proxy(self)))
        answer: _Answer = self._questions[question](word)
        return answer
