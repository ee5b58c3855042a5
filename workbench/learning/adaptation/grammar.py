"""The checks that a change to a draft must not fail more often than the draft did."""

from workbench.checks.checker import Checker
from workbench.checks.context import CheckContext
from workbench.checks.finding import Kind
from workbench.checks.spelling.word_list import WordList
from workbench.checks.table import RULES
from workbench.memory.memories import Memories
from workbench.memory.terms.termbases import Termbases
from workbench.morphology.analysis import Morphology
from workbench.text.languages import LanguagePair
from workbench.text.style import Style
from workbench.text.tagged import TaggedText

_OFF = [rule.name for rule in RULES if rule.kind is not Kind.GRAMMAR and rule.name != "doubled-word"]
# It reads versions of one draft at a time, and a word takes 3 KB.
_WORDS_KEPT = 512


class Grammar:
    def __init__(
        self, morphology: Morphology, memories: Memories, termbases: Termbases, languages: LanguagePair
    ) -> None:
        context = CheckContext(
            morphology, memories, termbases, WordList(memories, None), Style(), most_remembered=_WORDS_KEPT
        )
        self._checker = Checker(context, languages, _OFF)

    def mistakes(self, source: str, target: str) -> int:
        return len(self._checker.check(TaggedText(source), TaggedText(target)))
