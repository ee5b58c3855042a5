"""What a misspelt Arabic word may have been meant to be."""

from functools import partial

from workbench.checks.context import CheckContext
from workbench.checks.spelling.neighbours import LONGEST_WORD, is_in_lexicon, reseated, slips, spellings
from workbench.language import usage
from workbench.language.letters import letters_of

_SUGGESTIONS = 6


def arabic(context: CheckContext, word: str) -> list[str]:
    """Other hamzas and endings first; then, commonest first, words one slip away and two words run together."""
    letters = letters_of(word)
    if len(letters) > LONGEST_WORD:
        return []
    is_right = partial(is_in_lexicon, context)
    near = sorted({*spellings(context, letters), *filter(is_right, reseated(letters))}, key=_commonest)
    close = {slip for slip in slips(letters) if usage.count(slip) > 20 or is_right(slip)}
    halves = ((letters[:cut], letters[cut:]) for cut in range(2, len(letters) - 1))
    close |= {" ".join(pair) for pair in halves if all(usage.count(half) > 50 and is_right(half) for half in pair)}
    ranked = dict.fromkeys([*near, *sorted(close, key=_commonest)])
    return [candidate for candidate in ranked if candidate != letters][:_SUGGESTIONS]


def _commonest(candidate: str) -> tuple[float, str]:
    first, *second = map(usage.count, candidate.split())
    return -(min(first, *second) / 20 if second else first), candidate
