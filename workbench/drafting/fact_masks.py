"""Carrying numbers, amounts, dates and times through an engine under stand-ins."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import regex

from workbench.drafting.hard_facts import is_hard, run_of
from workbench.drafting.masking import Mask, coded_mask
from workbench.drafting.stand_ins import StandIns, is_a_share, stand_in_words
from workbench.facts.bounds import bounds_in, lost_bounds
from workbench.facts.comparing import differences
from workbench.facts.fact import Date, Fact, FactKind, Manner, Quantity, UnitName
from workbench.facts.matching import units_agree
from workbench.facts.names.cues import is_definite, is_verb
from workbench.facts.names.reading import is_in_a_feast
from workbench.facts.reading import facts_in
from workbench.facts.scanning import follows, role_words
from workbench.facts.spelling import Case
from workbench.facts.writing import Setting, written
from workbench.language.clitics import ARTICLE
from workbench.language.splicing import Edit, in_place_of
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import KASHIDA, bare
from workbench.text.words import word_texts

_COMPARISON = re.compile(r"[≥≤≈±] ?$")
_ARTICLE_BEFORE_DIGITS = re.compile(rf"(?<!\w){ARTICLE}{KASHIDA}? ?$")
_BEFORE_A_SUBJECT = re.compile(r"(?i)\W*(?:(?:at least|at most|only|exactly|altogether|in all),? )?")
NO_ECHO = regex.compile("(?!)")
"""For a mask that finds its stand-in by reading the facts of the output."""


@dataclass(frozen=True)
class FactMask(Mask):
    """Its echo is read as a fact, however the engine writes it, and the true one is written to suit the place."""

    fact: Fact
    source: str
    languages: LanguagePair
    lead: str

    def places(self, output: str) -> Iterator[Edit]:
        shown = next((each for each in facts_in(self.stand_in, self.languages.source) if each.firmness), None)
        for echo in facts_in(output, self.languages.target) if shown else ():
            if shown and echoes(shown, echo):
                yield self._edit(output, echo)

    def _edit(self, output: str, echo: Fact) -> Edit:
        fact, language, start, end = self.fact, self.languages.target, echo.start, echo.end
        is_ordinal = isinstance(fact, Quantity) and fact.number.is_ordinal
        if is_ordinal and (article := _ARTICLE_BEFORE_DIGITS.search(output, max(0, start - 5), start)):
            start = article.start()
        if isinstance(fact, Quantity) and isinstance(echo, Quantity):
            is_glossed = fact.number.manner is Manner.GLOSSED and not fact.unit and language == ARABIC
            if is_glossed and not echo.number.digits and echo.number.value == fact.number.value:
                return start, end, f"{output[start:end]} ({fact.number.digits})"
            # The engine may have read a unit into what follows, or have put a word of its own before the unit.
            if (
                echo.unit
                and not is_a_share(fact)
                and (not fact.unit or (echo.is_qualified(output) and units_agree(fact, echo)))
            ):
                start, end, fact = echo.number.start, echo.number.end, fact.without_unit()
            fact = self._suited(fact, echo)
            partitive = f" {stand_in_words('share', ARABIC)}"
            end += len(partitive) * (is_a_share(fact) and output.startswith(f"{partitive} ", end))
        setting = Setting.at(output, start, end, language, is_ordinal=is_ordinal)
        if language == ARABIC and _is_nominative(self.source[: fact.start], output[:start]):
            setting = replace(setting, case=Case.NOMINATIVE)
        text = self.lead + written(fact, self.source, setting)
        is_opening = language == ENGLISH and not output[:start].strip()
        return in_place_of(output, (start, end), text[0].upper() + text[1:] if is_opening else text)

    def _suited(self, fact: Quantity, echo: Quantity) -> Quantity:
        """English has Article 37 and the year 1963 in digits."""
        is_year = follows(self.source, fact.start, "year before") and fact.number.value > 1000 and not fact.unit
        if self.languages.target == ENGLISH and (fact.number.is_ordinal or is_year):
            return replace(fact, number=replace(fact.number, manner=Manner.DIGITS, is_ordinal=echo.number.is_ordinal))
        return fact


@dataclass(frozen=True)
class StemMask(Mask):
    def places(self, output: str) -> Iterator[Edit]:
        return ((*found.span(), self.written) for found in self.echo.finditer(output))


def fact_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    is_bilingual = languages.is_arabic_and_english
    stand_ins, copied_to = StandIns(sentence, languages.source, attempt), 0
    bounded = _bounded(sentence, languages, output)
    wanted = _wanted(sentence, languages, output, bounded) if is_bilingual or output is not None else []
    for fact in wanted:
        run = run_of(fact, sentence) or (None if is_bilingual else (fact.start, fact.end))
        if fact.start < copied_to or is_in_a_feast(sentence, languages.source, fact.start):
            continue
        if run:
            text, copied_to = sentence[slice(*run)], run[1]
            yield coded_mask(*run, stand_ins.of_code(text), text)
        elif fact.kind is FactKind.ERA:
            yield from _calendar_masks(fact, sentence, languages)
        elif stand_in := stand_ins.of(fact):
            start, lead = bounded.get(fact.start) or _lead(fact, sentence, languages)
            text = lead + written(fact, sentence, Setting(languages.target))
            yield FactMask(start, fact.end, stand_in, NO_ECHO, text, fact, sentence, languages, lead)


def _is_nominative(english: str, arabic: str) -> bool:
    """Whether a number is a subject after its verb, or a predicate with no verb, by the text before it on each side."""
    words = [word for word in word_texts(bare(arabic)) if word not in role_words("before a verb")]
    if _BEFORE_A_SUBJECT.fullmatch(english):
        return len(words) == 1 and words[0] not in role_words("no verb")
    has_verb = any(is_verb(word) or word in role_words("verb of amount") for word in words)
    return english.endswith((" is ", " are ")) and bool(words) and is_definite(words[-1]) and not has_verb


def _calendar_masks(fact: Fact, sentence: str, languages: LanguagePair) -> Iterator[Mask]:
    """The adjective in "a Hijri year". Only its stem is masked, so that it agrees as its stand-in does."""
    ours, theirs = (stand_in_words("calendars", each).split(",") for each in (languages.source, languages.target))
    for own, translated in zip(ours[:-1], theirs[:-1], strict=True):
        if (start := sentence.find(own, fact.start, fact.end)) >= 0 and ours[-1] not in sentence:
            yield StemMask(start, start + len(own), ours[-1], regex.compile(theirs[-1]), translated)


def _bounded(sentence: str, languages: LanguagePair, output: str | None) -> dict[int, tuple[int, str]]:
    """For each number's start: where its bound starts, and how that is written. A limit is first left to the engine."""
    if output:
        bounds = list(lost_bounds(sentence, output, languages))
    else:
        every = bounds_in(sentence, languages.source) if languages.is_arabic_and_english else ()
        bounds = [each for each in every if each.is_origin or output is not None]
    return {each.quantity.start: (each.start, f"{each.translation} ") for each in bounds if not each.is_a_verb}


def _wanted(sentence: str, languages: LanguagePair, output: str | None, bounded: Collection[int]) -> list[Fact]:
    facts = [fact for fact in facts_in(sentence, languages.source) if fact.firmness]
    if output is None:
        facts = [
            f
            for f in facts
            if f.start in bounded or _lead(f, sentence, languages)[1] or is_hard(f, sentence, languages.source)
        ]
    elif output:
        lost = [*bounded, *(each.wanted.start for each in differences(sentence, output, languages) if each.wanted)]
        facts = [fact for fact in facts if any(fact.start <= start < fact.end for start in lost)]
    # The "business" of "five business days" is for the engine to translate.
    return [f.without_unit() if isinstance(f, Quantity) and f.is_qualified(sentence) else f for f in facts]


def _lead(fact: Fact, sentence: str, languages: LanguagePair) -> tuple[int, str]:
    """Where a sign or the "corresponding to" of a second date begins, and how it is written. Models lose both."""
    if sign := _COMPARISON.search(sentence, max(0, fact.start - 2), fact.start):
        return sign.start(), sign[0]
    ours, theirs = (stand_in_words("corresponds", language) + " " for language in (languages.source, languages.target))
    if isinstance(fact, Date) and sentence.endswith(ours, 0, fact.start):
        return fact.start - len(ours), theirs
    return fact.start, ""


def echoes(shown: Fact, echo: Fact) -> bool:
    """Whether a fact of the output is the engine's translation of the stand-in that it was shown."""
    if isinstance(shown, UnitName):
        return isinstance(echo, UnitName) and shown.units[0].agrees_with(echo.units[0])
    if shown.kind is not echo.kind or not echo.firmness or set(shown.values).isdisjoint(echo.values):
        return False
    # A number whose unit is not read again may have a garbled one after it.
    return not (isinstance(shown, Quantity) and shown.unit) or (isinstance(echo, Quantity) and echo.unit is not None)
