"""Arabic words that no list has, but that are made regularly from ones that it has."""

from workbench.checks.context import CheckContext
from workbench.checks.spelling.neighbours import is_in_lexicon
from workbench.checks.spelling.typos import slips
from workbench.checks.vocabulary import members
from workbench.language import usage
from workbench.language.clitics import ARTICLE, without_proclitics
from workbench.language.letters import TA_MARBUTA, YA

_ENDING_LETTERS, _LONGEST_ENDING = frozenset(members("ending letter")), 4
_LIKELY_MEANT = 60


def is_derived(context: CheckContext, letters: str) -> bool:
    """Whether the corpus has a word under other clitics, or else with other affixes while it is no likely slip."""
    rests = [rest for rest in without_proclitics(letters) if len(rest) > 3]
    if any(usage.count(rest) + usage.habits(rest).definite >= 2 for rest in rests):
        return True
    return _has_kin(context, rests) and all(usage.count(slip) < _LIKELY_MEANT for slip in slips(letters))


def _has_kin(context: CheckContext, rests: list[str]) -> bool:
    stems = {
        rest[start : len(rest) - cut]
        for rest in rests
        for start in range(1 + (rest[0] in members("verb prefix")))
        for cut in range(min(_LONGEST_ENDING + 1, len(rest) - start - 2))
        if _ENDING_LETTERS.issuperset(rest[len(rest) - cut :])
    }
    forms = [before + stem + ending for stem in stems for before in ("", ARTICLE) for ending in ("", TA_MARBUTA, YA)]
    return any(map(usage.count, forms)) or any(len(stem) > 3 and is_in_lexicon(context, stem) for stem in stems)
