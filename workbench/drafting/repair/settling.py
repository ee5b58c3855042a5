"""The changes to a stored pair that rules can make, before any word is weighed."""

import re
from dataclasses import replace

from workbench.drafting.repair.case import Case
from workbench.drafting.repair.exchanges import with_terms_exchanged
from workbench.drafting.repair.new_facts import with_new_facts
from workbench.drafting.repair.number_lists import with_new_list
from workbench.drafting.repair.set_phrases import with_new_set_phrases
from workbench.facts.names.reading import names_in
from workbench.language.splicing import edited
from workbench.morphology.analysis import Morphology
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.letter_references import in_alphabet_of, ranks, references
from workbench.text.list_labels import label_of, relabelling, relettering
from workbench.text.list_letters import relettered
from workbench.text.script import bare
from workbench.text.tagged import TaggedText

_DENIED = r"\b({})(?:n?['’]t| ?not)\b"
_QUOTE = re.compile('["«»“”]')


def settled(case: Case, languages: LanguagePair, morphology: Morphology) -> Case:
    """Labels and lists go first, so that their numbers are not paired off as facts."""
    case = with_new_list(_with_new_letters(_with_like_label(case, languages)), languages, morphology)
    case = with_new_facts(case, languages, morphology)
    case = with_terms_exchanged(case, morphology) if languages == LanguagePair(ENGLISH, ARABIC) else case
    case = _with_like_contractions(_with_like_quotes(_with_like_colon(case)))
    return with_new_set_phrases(case, languages, morphology)


def _with_like_label(case: Case, languages: LanguagePair) -> Case:
    """With the stored pair numbered as the source is, so that a clause's number is not taken for one of its facts."""
    sides = relettering(case.source, case.stored_source, case.stored_target)
    # "B. Smith" opens with an initial.
    if sides and all(name.start for name in names_in(case.source, languages.source)):
        return replace(case, stored_source=sides[0], stored_target=sides[1])
    ours, theirs, label = relabelling(case.source, case.stored_source, case.stored_target) or (0, 0, "")
    if not any(map(label_of, (case.stored_source, case.stored_target))):
        label = label_of(case.source)
    own = relettered(case.source, TaggedText(label), languages.target).text
    return replace(
        case, stored_source=label + case.stored_source[ours:], stored_target=own + case.stored_target[theirs:]
    )


def _with_new_letters(case: Case) -> Case:
    """With "Appendix C" for "Appendix A" on both sides. As a word, a letter has no translation to be linked to."""
    new, old, own = map(references, (case.source, case.stored_source, case.stored_target))
    if not len(new) == len(old) == len(own):
        return case
    changed = [each for each in zip(new, old, own, strict=True) if each[0][1] != each[1][1]]
    if any(ranks(was[1]).isdisjoint(ranks(said[1])) for _, was, said in changed):
        return case
    ours = [(*was.span(1), now[1]) for now, was, _ in changed]
    theirs = [(*said.span(1), in_alphabet_of(now[1], said[1])) for now, _, said in changed]
    return replace(
        case, stored_source=edited(case.stored_source, ours), stored_target=edited(case.stored_target, theirs)
    )


def _with_like_colon(case: Case) -> Case:
    """With the colon that a label has gained."""
    if case.source.endswith(":") and case.stored_source[-1:].isalpha() and bare(case.stored_target)[-1:].isalpha():
        return replace(case, stored_source=case.stored_source + ":", stored_target=case.stored_target + ":")
    return case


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
