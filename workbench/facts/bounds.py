"""The "under" of "under two minutes" and the "up from" of "up from 5%": without them a number says something else."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from workbench.facts.comparing import compared
from workbench.facts.fact import Firmness, Quantity
from workbench.facts.reading import facts_in
from workbench.facts.scanning import form_of, readings
from workbench.facts.units import MONEY, PERCENT, TIME
from workbench.language.clitics import CONJUNCTIONS, PREPOSITIONS
from workbench.language.opposites import Pole, limits
from workbench.shipped import rows_of_kind
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.spans import overlap
from workbench.text.words import word_texts

_TABLE = "facts/bounds.tsv"
_NEAR = 4
"""So many words before a number are searched for a free translation of its bound."""
_LONG_WORD, _LONGEST_SUBJECT = 30, 8
_MOST_INSTALMENTS = 12
"""Up to so many, "over 6" may say how something is spread."""


@dataclass(frozen=True, slots=True)
class Bound:
    """The words before a number that make it a limit, or the origin of a change."""

    start: int
    end: int
    quantity: Quantity
    translation: str
    is_origin: bool
    is_a_verb: bool


class _Wording(NamedTuple):
    translation: str
    is_origin: bool
    is_a_verb: bool


@lru_cache(256)
def bounds_in(text: str, language: str) -> tuple[Bound, ...]:
    found = []
    facts = facts_in(text, language)
    for before, fact in zip((None, *facts), facts, strict=False):
        if not isinstance(fact, Quantity) or not _is_a_measure(fact):
            continue
        words = _pattern(language).match(text, 0, fact.start)
        # The pattern matches a Turkish dotted capital I too, which does not lower to a listed word.
        if not words or not (wording := _wordings(language).get(words[1].lower())):
            continue
        # The "min." of "10 min." is that number's unit.
        if isinstance(before, Quantity) and before.number.digits and before.end > words.start():
            continue
        is_a_fraction = isinstance(before, Quantity) and text[before.end : words.start()] == " "
        if not (words[1].lower() in _listed("also a span") and (is_a_fraction or _may_be_a_span(fact))):
            found.append(Bound(words.start(1), words.end(1), fact, *wording))
    return tuple(found)


def lost_bounds(source: str, target: str, languages: LanguagePair) -> Iterator[Bound]:
    """The source's bounds whose number the target has, with no word that could bound it so."""
    ours = bounds_in(source, languages.source) if languages.is_arabic_and_english else ()
    if not ours:
        return
    theirs, in_target = bounds_in(target, languages.target), dict(compared(source, target, languages).kept)
    our_limits, their_limits = limits(source), limits(target)
    for bound in ours:
        if not (found := in_target.get(bound.quantity)):
            continue
        before = word_texts(target[max(0, found.start - _NEAR * _LONG_WORD) : found.start])[-_NEAR:]
        if bound.is_origin:
            is_kept = _has("said origin", before)
        else:
            wanted = {pole.side for pole in our_limits if overlap(pole, bound)}
            others = [each for each in theirs if each.quantity != found]
            # One word may serve several numbers, so it is another number's alone only if both sides have as many.
            taken = others if len(others) + 1 >= len(ours) else []
            is_said = any(pole.side in wanted and not _is_of_any(pole, taken) for pole in their_limits)
            is_kept = not wanted or is_said or _has_a_sign(target, found.start, found.end)
            is_kept |= not theirs and _has("said limit", before)
            is_kept |= any(_is_compared(side, target[: found.start]) for side in wanted)
        if not is_kept:
            yield bound


def added_bounds(source: str, target: str, languages: LanguagePair) -> Iterator[Bound]:
    """The limits that only the target sets on a price or a rate. On other numbers a verb may imply one."""
    for bound in lost_bounds(target, source, languages.reversed()):
        unit = bound.quantity.unit
        if unit and unit.units[0].dimension in (MONEY, PERCENT) and not bound.is_origin and not limits(source):
            yield bound


def _has(kind: str, words: list[str]) -> bool:
    return any(each.rest in _listed(kind) for word in words for each in readings(form_of(word)))


def _is_compared(side: str, before: str) -> bool:
    """Arabic's "falls below" is a verb, then any subject, and a preposition just before the number."""
    words = word_texts(before[-_LONGEST_SUBJECT * _LONG_WORD :])[-_LONGEST_SUBJECT:]
    return _has("compared with", words[-1:]) and _has(f"said {side}", words)


def _is_of_any(pole: Pole, bounds: list[Bound]) -> bool:
    return any(pole.start < each.end <= pole.end for each in bounds)


def _has_a_sign(text: str, start: int, end: int) -> bool:
    return any(sign in text[max(0, start - 2) : end + 1] for sign in "<>≤≥+")


def _is_a_measure(fact: Quantity) -> bool:
    """Whether it measures something, unlike the "one" of "under one roof" or the year of "under 2019 rules"."""
    number = fact.number
    is_label = not fact.unit and (number.value == 1 or (number.value in range(1900, 2100) and "," not in number.digits))
    return (fact.firmness is Firmness.FIRM or bool(fact.unit)) and not number.is_ordinal and not is_label


def _may_be_a_span(fact: Quantity) -> bool:
    """Whether "over" may mean "in the course of" before it."""
    return fact.unit.units[0].dimension == TIME if fact.unit else fact.number.value <= _MOST_INSTALMENTS


@cache
def _listed(kind: str) -> frozenset[str]:
    cells = (cell for row in rows_of_kind(_TABLE, kind) for cell in row)
    return frozenset(form_of(word) for cell in cells for word in cell.split("|") if word)


@cache
def _wordings(language: str) -> dict[str, _Wording]:
    found: dict[str, _Wording] = {}
    for kind in ("limit", "origin"):
        for english, arabic, *is_a_verb in rows_of_kind(_TABLE, kind):
            own, other = (arabic, english) if language == ARABIC else (english, arabic)
            found |= dict.fromkeys(own.split("|"), _Wording(other.split("|")[0], kind == "origin", bool(is_a_verb)))
    return found


@cache
def _pattern(language: str) -> regex.Pattern[str]:
    opening = rf"(?<=(?<![\w-])[{CONJUNCTIONS}]?[{PREPOSITIONS}]?)"
    return regex.compile(rf"(?ir){opening}(\L<words>) ", words=list(_wordings(language)))
