"""An Arabic word's proclitics, as far as its letters tell them: a conjunction, a preposition and the article.

Memory indexes and termbases store keys made with `after_article`, so a change to it needs a migration of both.
"""

import re

from workbench.language.letters import ALEF, BA, FA, KAF, LAM, WAW

CONJUNCTIONS = WAW + FA
PREPOSITIONS = BA + LAM + KAF
ARTICLE = ALEF + LAM


def joined(clitics: str, word: str) -> str:
    """A word with proclitics written onto it. The article loses its alif after li-."""
    return clitics + word[clitics.endswith(LAM) and word.startswith(ARTICLE) :]


_PARTICLES = [conjunction + preposition for conjunction in ("", *CONJUNCTIONS) for preposition in ("", *PREPOSITIONS)]
_WITH_ARTICLE = [joined(particles, ARTICLE) for particles in _PARTICLES]
_UP_TO_ARTICLE = re.compile(f"(?:{'|'.join(_WITH_ARTICLE)})(?=..)")

PROCLITICS = frozenset([*_PARTICLES, *_WITH_ARTICLE]) - {""}
"""Every run of proclitics, as it is written."""
_LONGEST_RUN = max(map(len, PROCLITICS))


def without_proclitics(word: str) -> list[str]:
    """The word, and then the two or more letters left after each run of proclitics that it could open with."""
    cuts = range(1, min(_LONGEST_RUN, len(word) - 2) + 1)
    return [word, *(word[cut:] for cut in cuts if word[:cut] in PROCLITICS)]


def after_article(word: str) -> str:
    """The two or more letters after the article and the clitics before it. Empty if the word does not open so."""
    found = _UP_TO_ARTICLE.match(word)
    return word[found.end() :] if found else ""
