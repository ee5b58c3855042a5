"""A list of numbers that has grown or shrunk, as "Clauses 7 and 8" does. Arabic names two by a dual."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import regex

from workbench.drafting.repair.case import Case
from workbench.language.letters import WAW
from workbench.language.splicing import Edit, edited
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.agreement import agreement_of, carried
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.inflection.shapes import DERIVED, has_pattern
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair

_NUMBER = r"(?P<number>[0-9]+(?:\.[0-9]+)*)"
_ENGLISH = regex.compile(rf"(?<=\b\p{{L}}{{3,}}s ){_NUMBER}(?:, {_NUMBER})*,? and {_NUMBER}(?![\w%(/-]|[.,]\d)")
_ARABIC = regex.compile(rf"(?<=\p{{Arabic}}\p{{M}}* ){_NUMBER}(?:(?P<link>\u060c? {WAW} ?|\u060c ){_NUMBER})+")
_TWO = regex.compile(r"(?i)\b(?:two|both|2)\b")


def with_new_list(case: Case, languages: LanguagePair, morphology: Morphology) -> Case:
    """With the source's list in both sides of the stored pair, if each has just one and the words can agree."""
    if languages != LanguagePair(ENGLISH, ARABIC):
        return case
    lists = [list(_ENGLISH.finditer(text)) for text in (case.source, case.stored_source)]
    if any(len(each) != 1 for each in lists):
        return case
    (now,), (was,) = lists
    new, old = now.captures("number"), was.captures("number")
    own = [each for each in _ARABIC.finditer(case.stored_target) if each.captures("number") == old]
    if len(new) == len(old) or len(own) != 1:
        return case
    links = own[0].captures("link")
    edits: list[Edit] = [(*own[0].span(), links[0].join(new[:-1]) + links[-1] + new[-1])]
    if 2 in (len(new), len(old)):
        if _TWO.search(edited(case.stored_source, [(*was.span(), "")])):
            return case
        if not (agreeing := _recounted(morphology, case.stored_target, own[0].start(), is_two=len(new) == 2)):
            return case
        edits += agreeing
    stored_source = edited(case.stored_source, [(*was.span(), now[0])])
    return replace(case, stored_source=stored_source, stored_target=edited(case.stored_target, edits))


def _recounted(morphology: Morphology, target: str, start: int, *, is_two: bool) -> list[Edit]:
    """The edits of the noun before the list and of what agrees with it. Empty if they cannot be made surely."""
    words = morphology.analyse(target)
    if (at := max((at for at, word in enumerate(words) if word.end < start), default=-1)) < 0:
        return []
    noun = next((each for each in words[at].readings if each.num == "dp"[is_two] and each.pos == "noun"), None)
    is_governed = bool(noun and (noun.prc1.endswith("prep") or (at and words[at - 1].best.pos in ("prep", "noun"))))
    # A plural shows neither the case that a dual needs, nor which feminine words are its own.
    if not noun or (is_two and not is_governed):
        return []
    if not (form := reinflect(morphology, noun, num="pd"[is_two], cas="g" if is_two else noun.cas)):
        return []
    changes = {each.word.start: (each.word, each.form) for each in carried(morphology, words, at, form)}
    for word in () if is_two else _agreeing_with_a_dual(words, at, is_governed):
        if not (new := _in_agreement(morphology, word.best, form)):
            return []
        changes.setdefault(word.start, (word, new))
    return [(word.start, word.end, new.spelling) for word, new in [(words[at], form), *changes.values()]]


def _agreeing_with_a_dual(words: Sequence[AnalysedWord], at: int, is_governed: bool) -> Iterator[AnalysedWord]:
    """The verb before it, and each later word that is a dual or has one for its pronoun."""
    if at and not is_governed and words[at - 1].best.pos == "verb" and words[at].best.cas == "n":
        yield words[at - 1]
    yield from (word for word in words[at + 1 :] if word.best.num == "d" or word.best.enc0.startswith("3d"))


def _in_agreement(morphology: Morphology, word: Reading, noun: Reading) -> Reading | None:
    """The word in agreement with the noun. None for a pronoun or a noun, which may stand for two of something else."""
    # The lexicon lists a participle as a noun.
    is_participle = word.pos == "noun" and not word.prefix.letters and has_pattern(DERIVED, word.stem.letters)
    is_sure = (is_participle or word.pos in ("verb", "adj")) and not word.enc0.startswith("3d")
    return reinflect(morphology, word, **agreement_of(noun)) if is_sure else None
