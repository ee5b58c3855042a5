"""Words that no dictionary has, but that this client's texts do."""

from workbench.checks.context import CheckContext
from workbench.checks.pair import Pair
from workbench.memory.hits import Mode
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import bare, has_arabic
from workbench.text.words import word_texts

# One confirmed segment may hold the very slip that is being looked for.
_COMMON = 2
_UNITS_READ = 20


def is_familiar(pair: Pair, word: str) -> bool:
    return pair.context.ask(_is_in_memory, word) or _is_in_terms(pair, word)


def _is_in_memory(context: CheckContext, word: str) -> bool:
    language = ARABIC if has_arabic(word) else ENGLISH
    hits = context.memories.concordance(context.client, word, language, Mode.NORMALISED, _UNITS_READ)
    texts = {(hit.unit.source if hit.unit.languages.source == language else hit.unit.target).text for hit in hits}
    return sum(word.casefold() in word_texts(bare(text).casefold()) for text in texts) >= _COMMON


def _is_in_terms(pair: Pair, word: str) -> bool:
    """Whether a word is part of a translation that the termbase gives for something in the source."""
    hits = pair.context.termbases.find(pair.context.client, pair.source.text, pair.languages)
    parts = (part for hit in hits for part in word_texts(bare(hit.term.target).casefold()))
    return any(len(part) > 3 and part in word.casefold() for part in parts)
