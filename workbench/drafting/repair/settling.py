"""The changes to a stored pair that rules can make, before any word is weighed."""

import re
from dataclasses import replace

from workbench.drafting.repair.case import Case
from workbench.drafting.repair.new_facts import with_new_facts
from workbench.drafting.repair.number_lists import with_new_list
from workbench.drafting.repair.set_phrases import with_new_set_phrases
from workbench.morphology.analysis import Morphology
from workbench.text.languages import LanguagePair
from workbench.text.list_labels import relabelling

_DENIED = r"\b({})(?:n?['’]t| ?not)\b"
_QUOTE = re.compile('["«»“”]')


def settled(case: Case, languages: LanguagePair, morphology: Morphology) -> Case:
    """Labels and lists go first, so that their numbers are not paired off as facts."""
    case = with_new_list(_with_like_label(case), languages, morphology)
    case = with_new_facts(case, languages, morphology)
    case = _with_like_contractions(_with_like_quotes(case))
    return with_new_set_phrases(case, languages, morphology)


def _with_like_label(case: Case) -> Case:
    """With the stored pair numbered as the source is, so that a clause's number is not taken for one of its facts."""
    ours, theirs, label = relabelling(case.source, case.stored_source, case.stored_target) or (0, 0, "")
    return replace(
        case, stored_source=label + case.stored_source[ours:], stored_target=label + case.stored_target[theirs:]
    )


def _with_like_quotes(case: Case) -> Case:
    """Quotation marks come in pairs, and cannot be changed one at a time. If the sources differ, they are set aside."""
    new, old, target = (len(_QUOTE.findall(text)) for text in (case.source, case.stored_source, case.stored_target))
    if new == old:
        return case
    stored_target = _QUOTE.sub("", case.stored_target) if not new and target == old else case.stored_target
    source, stored_source = (_QUOTE.sub(" ", text) for text in (case.source, case.stored_source))
    return replace(case, source=source, stored_source=stored_source, stored_target=stored_target)


def _with_like_contractions(case: Case) -> Case:
    """With each negated verb of the stored source contracted, or not, as the new source has it."""
    stored = case.stored_source
    for found in re.finditer(_DENIED.format(r"can|\w+?"), case.source):
        stored = re.sub(_DENIED.format(found[1]), found[0], stored)
    return replace(case, stored_source=stored)
