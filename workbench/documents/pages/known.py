"""Telling words from nonsense, which is how a reading of a page is judged."""

from collections.abc import Iterable
from functools import lru_cache

import regex

from workbench.language import usage
from workbench.language.english_words import is_listed
from workbench.language.letters import WAW, letters_of
from workbench.text.script import has_arabic

UNREAD = "\N{REPLACEMENT CHARACTER}"
"""Stands for a glyph whose text the file does not give."""
REDACTED = 4 * "\N{FULL BLOCK}"
"""Stands for whatever a bar covers, long or short."""

_EDGES = regex.compile(rf"^[^\p{{L}}{UNREAD}]+|[^\p{{L}}{UNREAD}]+$")
_PUNCTUATION = regex.compile(r"[\p{P}--['\u2019]]+", regex.V1)
# Nearly any two letters are a word.
_SHORTEST_TELLING = 3


@lru_cache(20_000)
def frequency(word: str) -> int:
    """How usual a word without punctuation is. Nonsense has 0, and so have many names."""
    if not has_arabic(word):
        return int(is_listed(word) or is_listed(word.capitalize()))
    letters = letters_of(word)
    return usage.count(letters) or min(1, usage.count(letters.removeprefix(WAW)) + usage.is_rare_word(letters))


def verdicts(texts: Iterable[str]) -> list[bool]:
    """For each word in these texts that is long enough to tell, whether it is known."""
    words = (_EDGES.sub("", word) for text in texts for word in _PUNCTUATION.split(letters_of(text)))
    return [frequency(word) > 0 for word in words if len(word) >= _SHORTEST_TELLING]


def lexical_score(texts: Iterable[str]) -> int:
    """The words less the nonsense."""
    return sum(1 if is_known else -1 for is_known in verdicts(texts))
