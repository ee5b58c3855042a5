"""Two defined terms, such as the parties, that have changed places in an English source."""

from dataclasses import replace
from itertools import combinations

import regex
from rapidfuzz.distance import Levenshtein

from workbench.drafting.repair.case import Case
from workbench.language.clitics import CONJUNCTIONS, PREPOSITIONS, joined
from workbench.language.splicing import Edit, are_apart, edited
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.inflection.shapes import agreement_with


def with_terms_exchanged(case: Case, morphology: Morphology) -> Case:
    """With the two exchanged on both sides of the stored pair, where no other Arabic word need change with them.

    Word by word, "Main Contractor" for "Subcontractor" and the reverse look like no change at all.
    """
    terms = {case.source[slice(*term.span)]: term.target for term in case.terms if term.usage.is_defined}
    for one, other in combinations(terms, 2):
        source = _exchanged(case.stored_source, one, other)
        if not source or _distance(source, case.source) >= _distance(case.stored_source, case.source):
            continue
        heads = {agreement_with(NounPhrase(morphology, terms[each], each).head) for each in (one, other)}
        if len(heads) == 1 and (target := _exchanged(case.stored_target, terms[one], terms[other])):
            case = replace(case, stored_source=source, stored_target=target)
    return case


def _exchanged(text: str, one: str, other: str) -> str | None:
    """None unless the text has each once."""
    first, second = _replacements(text, one, other), _replacements(text, other, one)
    return edited(text, first + second) if len(first) == len(second) == 1 and are_apart(*first, *second) else None


def _replacements(text: str, old: str, new: str) -> list[Edit]:
    """Each keeps the preposition that is written onto the old phrase."""
    written = {old: new} | {joined(each, old): joined(each, new) for each in PREPOSITIONS}
    found = regex.finditer(rf"(?<=(?<![\w-])[{CONJUNCTIONS}]?)\L<forms>(?!\w)", text, forms=list(written))
    return [(*each.span(), written[each[0]]) for each in found]


def _distance(one: str, other: str) -> int:
    return Levenshtein.distance(one.split(), other.split())
