"""Making each numeral of a draft and the noun that it counts suit each other."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from workbench.facts.fact import Manner, Quantity
from workbench.facts.reading import facts_in
from workbench.facts.spelling import Case, Count, arabic_cardinal
from workbench.language.letters import TA_MARBUTA
from workbench.language.splicing import Edit, are_apart, edited
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import bare, has_arabic

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology
    from workbench.morphology.reading import Reading

_ENDINGS = {Count.FEW: ("p", "g"), Count.MANY: ("s", "a"), Count.OTHER: ("s", "g")}
"""The number and the case that each count asks for."""

_PLURAL_FOLLOWS = re.compile(
    r"(?: (?!of\b|and\b|or\b|to\b|in\b|is\b|was\b)[a-z]+){0,2} (?:[a-z]{2,}[^su]s|people|children|women|men)\b"
)


def with_counted_nouns(morphology: Callable[[], Morphology], source: str, draft: str, former: str = "") -> str:
    """An Arabic draft in which each noun suits its number, where the English source shows that the number counts it.

    A number of the `former` source, whose translation was repaired into the draft, keeps the translator's noun.
    """
    kept = {_with_next_word(fact, former) for fact in _counts(former, ENGLISH)}
    counting = (fact for fact in _counts(source, ENGLISH) if _counts_a_plural(fact, source))
    counts = {fact.number.value for fact in counting if _with_next_word(fact, source) not in kept}
    numbers = [fact for fact in _counts(draft, ARABIC) if fact.number.value in counts] if counts else []
    numbers = [fact for fact in numbers if has_arabic(draft[fact.number.end + 1 : fact.number.end + 2])]
    if not numbers:
        return draft
    from workbench.facts.counted_nouns import counted_form, noun_edits

    words = morphology().analyse(draft)
    starts = {word.start: at for at, word in enumerate(words)}
    edits: list[Edit] = []
    for fact in numbers:
        at = starts.get(fact.number.end + 1) if not (fact.unit and fact.unit.is_symbol) else None
        number, case = _ENDINGS[Count.of(fact.number.value) if fact.number.scale == 1 else Count.OTHER]
        if at and (form := counted_form(words, at, number, case, morphology())):
            own = [*noun_edits(words, at, form, case, morphology()), *_numeral_edits(fact, form, draft)]
            edits += own if all(are_apart(edit, other) for edit in own for other in edits) else []
    return edited(draft, edits)


def _counts(text: str, language: str) -> list[Quantity]:
    facts = (fact for fact in facts_in(text, language) if isinstance(fact, Quantity) and fact.firmness)
    return [
        fact
        for fact in facts
        if fact.number.value > 2 and fact.number.value.denominator == 1 and not fact.number.is_ordinal
    ]


def _with_next_word(fact: Quantity, text: str) -> tuple[str, ...]:
    return text[fact.number.start : fact.number.end], *text[fact.number.end :].split(maxsplit=1)[:1]


def _counts_a_plural(fact: Quantity, source: str) -> bool:
    """Whether it counts a noun, unlike "the 2008 elections". Units other than of time have their own table."""
    if fact.unit:
        return fact.unit.units[0].dimension == "time"
    is_year = 1000 <= fact.number.value < 2100 and "," not in fact.number.digits
    return not is_year and bool(_PLURAL_FOLLOWS.match(source, fact.end))


def _numeral_edits(fact: Quantity, noun: Reading, draft: str) -> list[Edit]:
    """From three to ten, a numeral has the gender that its noun has not. Only a thing's own ending is trusted."""
    number, singular = fact.number, bare(noun.lex)
    if number.manner is Manner.DIGITS or number.value > 10 or not (fact.unit or singular.endswith(TA_MARBUTA)):
        return []
    is_feminine = fact.unit.units[0].is_feminine if fact.unit and not singular.endswith(TA_MARBUTA) else noun.rat != "r"
    right, wrong = (
        arabic_cardinal(int(number.value), Case.GENITIVE, is_feminine=each, governs=True)
        for each in (is_feminine, not is_feminine)
    )
    is_wrong = (
        draft[number.start : number.end].split()[0] == wrong
        and noun.rat != "r"
        and (not fact.unit or singular == bare(fact.unit.units[0].arabic[0]))
    )
    return [(number.start, number.start + len(wrong), right)] if is_wrong else []
