"""The spellings that lie near an Arabic word's, and those to suggest for a misspelt one."""

import re
from collections.abc import Iterator
from functools import partial

from workbench.checks.context import CheckContext
from workbench.checks.spelling.typos import halves, slips
from workbench.checks.vocabulary import members
from workbench.language import usage
from workbench.language.letters import letters_of

_CONFUSED = [(re.compile(pair[: pair.index(">")]), pair.partition(">")[2]) for pair in members("confused")]
LONGEST_WORD = 30
_SUGGESTIONS = 6


def spellings(context: CheckContext, letters: str) -> set[str]:
    """How the lexicon spells the words that these letters could be."""
    lexicon = context.morphology.lexicon()
    assert lexicon
    return {
        prefix.letters + stem.letters + suffix.letters
        for stem, affixes in lexicon.matches(letters)
        for prefix, suffix in affixes
    }


def is_in_lexicon(context: CheckContext, letters: str) -> bool:
    """Whether the lexicon has a word with this very spelling."""
    return letters in spellings(context, letters)


def reseated(letters: str) -> Iterator[str]:
    """The word with a hamza on another seat, or with the open ta for ta marbuta or the reverse."""
    for written, meant in _CONFUSED:
        for found in written.finditer(letters):
            yield letters[: found.start()] + meant + letters[found.end() :]


def run_together(context: CheckContext, letters: str) -> list[str]:
    """Each way to part the letters into two common words."""
    pairs = (pair for pair in halves(letters) if all(usage.count(half) > 50 for half in pair))
    return [" ".join(pair) for pair in pairs if all(is_in_lexicon(context, half) for half in pair)]


def suggestions(context: CheckContext, word: str) -> list[str]:
    """Other hamzas and endings first; then, commonest first, words one slip away and two words run together."""
    letters = letters_of(word)
    if len(letters) > LONGEST_WORD:
        return []
    is_right = partial(is_in_lexicon, context)
    near = sorted({*spellings(context, letters), *filter(is_right, reseated(letters))}, key=_commonest)
    close = {slip for slip in slips(letters) if usage.count(slip) > 20 or is_right(slip)}
    close |= set(run_together(context, letters))
    ranked = dict.fromkeys([*near, *sorted(close, key=_commonest)])
    return [candidate for candidate in ranked if candidate != letters][:_SUGGESTIONS]


def _commonest(candidate: str) -> tuple[float, str]:
    first, *second = map(usage.count, candidate.split())
    return -(min(first, *second) / 20 if second else first), candidate
