"""What the rules consult beyond the segment: the lexicon, and a client's memory and terms."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from workbench.checks.spelling.word_list import WordList
from workbench.memory.memories import Memories
from workbench.memory.terms.termbases import Termbases
from workbench.morphology.analysis import Morphology
from workbench.text.style import Style

_Answer = TypeVar("_Answer")
# A word's readings take several KB, and the window checks a job of any length within one budget.
_MOST_REMEMBERED = 15_000


@dataclass(frozen=True)
class Shelf:
    morphology: Morphology
    memories: Memories
    termbases: Termbases
    word_list: WordList
    style: Style
    memory_name: str | None = None
    _answers: dict[object, dict[str, Any]] = field(default_factory=dict, repr=False, compare=False)

    def ask(self, question: Callable[["Shelf", str], _Answer], word: str) -> _Answer:
        """`question(shelf, word)`, worked out once for as long as this shelf lasts."""
        answers: dict[str, _Answer] = self._answers.get(question) or self._answers.setdefault(question, {})
        try:
            return answers[word]
        except KeyError:
            if len(answers) > _MOST_REMEMBERED:
                answers.clear()
            return answers.setdefault(word, question(self, word))
