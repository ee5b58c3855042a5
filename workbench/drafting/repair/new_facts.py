"""Putting a new source's numbers, amounts and dates into a stored pair, and checking those of the result."""

from dataclasses import replace

from workbench.drafting.repair.case import Case
from workbench.drafting.repair.counting import NEXT_WORD, with_its_noun
from workbench.facts.comparing import compared, differences
from workbench.facts.fact import Fact, Manner, Quantity
from workbench.facts.restating import changed_facts, is_a_dual_noun
from workbench.facts.writing import Setting, written
from workbench.language.splicing import Edit, are_apart, edited
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import reinflect
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.letter_references import unanswered
from workbench.text.literals import lost_literals, placeholders
from workbench.text.spans import Span


def with_new_facts(case: Case, languages: LanguagePair, morphology: Morphology) -> Case:
    """With the source's numbers, amounts and dates in both sides of the stored pair, as far as they pair off."""
    ours: list[Edit] = []
    theirs: list[Edit] = []
    for now, was, own in changed_facts(case.source, case.stored_source, case.stored_target, languages):
        edit = own or (_recounted(case, now, was, languages, morphology) if now and was else None)
        own_edits = [edit] if edit else []
        if edit and isinstance(was, Quantity) and isinstance(now, Quantity) and languages.target == ARABIC:
            own_edits = with_its_noun(morphology, case.stored_target, edit, was.number.value, now.number.value)
        if now and was and own_edits and all(are_apart(each, other) for each in own_edits for other in theirs):
            ours.append(_in_stored_source(case, now, was, morphology))
            theirs += own_edits
    return replace(
        case, stored_source=edited(case.stored_source, ours), stored_target=edited(case.stored_target, theirs)
    )


def _in_stored_source(case: Case, now: Fact, was: Fact, morphology: Morphology) -> Edit:
    """An Arabic dual is its noun too, so that noun neither comes nor goes with the number."""
    new, old = case.source[now.start : now.end], case.stored_source[was.start : was.end]

    def counted(dual: str, text: str, end: int) -> str:
        """The word after a number, with its space, if it is the dual's noun."""
        found = NEXT_WORD.match(text, end)
        lemmas = [{each.lex for each in morphology.readings(word)} for word in (dual, found[1])] if found else []
        return found[0] if found and lemmas[0] & lemmas[1] else ""

    if is_a_dual_noun(was) and not is_a_dual_noun(now):
        return was.start, was.end, new + (counted(old, case.source, now.end) or f" {old}")
    if is_a_dual_noun(now) and not is_a_dual_noun(was):
        noun = counted(new, case.stored_source, was.end)
        # Another noun is left to be changed like any word.
        return was.start, was.end + len(noun), new if noun else ""
    return was.start, was.end, new


def _recounted(case: Case, now: Fact, was: Fact, languages: LanguagePair, morphology: Morphology) -> Edit | None:
    """For an Arabic dual, the new number and the noun in the form that it counts."""
    found = dict(compared(case.stored_source, case.stored_target, languages).kept).get(was)
    if not (found and is_a_dual_noun(found) and isinstance(now, Quantity) and now.number.value > 2):
        return None
    dual = next(
        (each for each in morphology.readings(case.stored_target[found.start : found.end]) if each.num == "d"), None
    )
    rest = now.number.value % 100
    noun = dual and reinflect(morphology, dual, num="p" if 3 <= rest <= 10 else "s", cas="a" if rest > 10 else "g")
    if not (dual and noun):
        return None
    setting = Setting.at(case.stored_target, found.start, found.end, languages.target)
    setting = replace(setting, is_feminine=dual.gen == "f", governs=True)
    manner = Manner.WORDS if now.number.manner is Manner.DUAL else now.number.manner
    number = written(replace(now, number=replace(now.number, manner=manner), unit=None), case.source, setting)
    return found.start, found.end, f"{number} {noun.spelling}"


def wrong_facts(case: Case, text: str, languages: LanguagePair) -> list[Span]:
    """Where a repair differs from its source in a fact or a placeholder, unless the stored pair differed so too."""

    def said(source: str, target: str) -> dict[tuple[str, ...], Span]:
        return {
            tuple(
                own[fact.start : fact.end] if fact else ""
                for own, fact in ((source, each.wanted), (target, each.found))
            ): ((each.found.start, each.found.end) if each.found else (0, len(target)))
            for each in differences(source, target, languages)
        }

    if _literals_astray(case.source, text) > _literals_astray(case.stored_source, case.stored_target):
        return [(0, len(text))]
    now = said(case.source, text)
    before = said(case.stored_source, case.stored_target) if now else {}
    return [span for difference, span in now.items() if difference not in before]


def _literals_astray(source: str, target: str) -> int:
    """With the letters of references, such as the C of "Annex C"."""
    added = max(0, len(placeholders(target)) - len(placeholders(source)))
    return len(lost_literals(source, target)) + added + len(unanswered(source, target))
