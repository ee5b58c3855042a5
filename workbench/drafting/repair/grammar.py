"""The breaks in grammar that an option makes where its words meet the stored ones."""

from collections.abc import Sequence

from workbench.drafting.repair.bitext import Word
from workbench.drafting.repair.evidence import Evidence
from workbench.drafting.repair.fitting import clitics_of, is_verb
from workbench.drafting.repair.options import Option
from workbench.language.letters import BA
from workbench.language.stems import is_negation
from workbench.text.languages import ARABIC
from workbench.text.script import has_arabic

_BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1, '"': 0}
_PAUSES = (",", ";", ":")
MODALS = dict.fromkeys(("shall", "must", "should"), "duty") | dict.fromkeys(("may", "can", "might"), "leave")


def garbled(evidence: Evidence, option: Option, removed: Sequence[Word]) -> int:
    """What no sentence has: a word or a mark twice, half a pair of brackets, a word in the wrong script."""
    site, added = evidence.site, option.added
    joints = [(one, other) for one, other in evidence.joints(option) if one and other]
    may_repeat = len({word.lemma for word in site.new}) < len(site.new)
    count = sum(
        one.form == other.form if one.is_sign else one.lemma == other.lemma and not may_repeat
        for one, other in joints
        if one.form in _PAUSES or not one.is_sign
    )
    if any(word.form in _BRACKETS for word in (*added, *removed)):
        count += _balance(added) - _balance(removed) != _balance(site.new) - _balance(site.old)
        count += sum(word.form == '"' for word in (*added, *removed, *site.new, *site.old)) % 2
    if evidence.linker.languages.target != ARABIC:
        return count + sum(has_arabic(word.text) and word not in removed for word in added)
    return count + _breaks_a_verb(evidence, option, removed) + _breaks_a_construct(evidence, option, removed, joints)


def _breaks_a_verb(evidence: Evidence, option: Option, removed: Sequence[Word]) -> bool:
    """A modal or "not" is said by an Arabic verb, or by a particle right before one."""
    site, morphology = evidence.site, evidence.linker.morphology
    changed = [word for word in (*site.old, *site.new) if word.form in MODALS or word.form == "not"]
    if not changed or any(word.is_content and word not in changed for word in (*site.old, *site.new)):
        return False

    words, run, added = evidence.words, option.run, option.added
    if not (added or removed) or (all(is_negation(word.form) for word in removed) and not added):
        return False
    if not removed:
        is_particle = len(added) == 1 and is_negation(added[0].form)
        return not (is_particle and any(is_verb(morphology, word.text) for word in words[run.stop : run.stop + 1]))
    if not any(is_verb(morphology, word.text) and not word.is_among(added) for word in removed):
        return True
    # A verb such as "undertakes" governs a preposition, which another put in its place would not.
    following = words[run.stop : run.stop + 3]
    is_governed = any(BA in clitics_of(morphology, word.text)[0] for word in following)
    return is_governed or not any(is_verb(morphology, word.text) for word in added)


def _breaks_a_construct(
    evidence: Evidence, option: Option, removed: Sequence[Word], joints: Sequence[tuple[Word, Word]]
) -> bool:
    """A noun has no article before its owner, and needs one when it loses the name that made it definite."""
    morphology = evidence.linker.morphology

    def is_noun(word: Word) -> bool:
        return morphology.readings(word.text)[0].pos == "noun"

    if evidence.site.strays and not option.added and joints:
        return is_noun(joints[0][0]) and not clitics_of(morphology, joints[0][0].text)[1]
    if not (len(removed) == len(option.added) == 1 and joints) or (owner := joints[-1][1]) in option.added:
        return False
    was, now, following = (clitics_of(morphology, word.text) for word in (*removed, *option.added, owner))
    return all(map(is_noun, (*removed, *option.added))) and now[1] and not was[1] and following == ((), True)


def _balance(words: Sequence[Word]) -> int:
    return sum(_BRACKETS.get(word.form, 0) for word in words)
