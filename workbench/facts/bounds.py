"""The "under" of "under two minutes" and the "up from" of "up from 5%": without them a number says something else."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import regex

from workbench.facts.comparing import compared
from workbench.facts.fact import Firmness, Quantity
from workbench.facts.reading import facts_in
from workbench.facts.scanning import form_of, readings
from workbench.facts.units import MONEY, PERCENT, TIME
from workbench.language.clitics import CONJUNCTIONS, PREPOSITIONS
from workbench.language.opposites import Pole, limits
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.spans import overlap
from workbench.text.words import word_texts

_NEAR = 4
_FEW = 13


@dataclass(frozen=True, slots=True)
class Bound:
    start: int
    end: int
    quantity: Quantity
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
        # The "min." of "10 min." is that number's unit.
        if not words or (isinstance(before, Quantity) and before.number.digits and before.end > words.start()):
            continue
        is_a_fraction = isinstance(before, Quantity) and text[before.end : words.start()] == " "
        if not (words[1].lower() in _listed("also a span") and (is_a_fraction or _may_be_a_span(fact))):
            found.append(Bound(words.start(1), words.end(1), fact, *_wordings(language)[words[1].lower()]))
    return tuple(found)


def lost_bounds(source: str, target: str, languages: LanguagePair) -> Iterator[Bound]:
    """Those whose number the target has, and no word that could bound it so."""
    for bound in bounds_in(source, languages.source) if languages.is_arabic_and_english else ():
        found = dict(compared(source, target, languages).kept).get(bound.quantity)
        if not found:
            continue
        before = word_texts(target[: found.start])
        if bound.is_origin:
            is_kept = _has("said origin", before[-_NEAR:])
        else:
            wanted = {pole.side for pole in limits(source) if overlap(pole, bound)}
            others = [each for each in bounds_in(target, languages.target) if each.quantity != found]
            said = {pole.side for pole in limits(target) if not _belongs(pole, others, source, languages)}
            is_kept = not wanted or bool(wanted & said) or _has_a_sign(target, found.start, found.end)
            is_kept |= not bounds_in(target, languages.target) and _has("said limit", before[-_NEAR:])
        if not is_kept:
            yield bound


def added_bounds(source: str, target: str, languages: LanguagePair) -> Iterator[Bound]:
    """On a price or a rate, where the source has no word that could be a limit. Elsewhere a verb may imply one."""
    for bound in lost_bounds(target, source, languages.reversed()):
        unit = bound.quantity.unit
        if unit and unit.units[0].dimension in (MONEY, PERCENT) and not bound.is_origin and not limits(source):
            yield bound


def _has(kind: str, words: list[str]) -> bool:
    return any(each.rest in _listed(kind) for word in words for each in readings(form_of(word)))


def _belongs(pole: Pole, others: list[Bound], source: str, languages: LanguagePair) -> bool:
    """Whether it bounds another number. One word may serve several, so the two sides must have as many."""
    is_shared = len(others) + 1 < len(bounds_in(source, languages.source))
    return not is_shared and any(pole.start < each.end <= pole.end for each in others)


def _has_a_sign(text: str, start: int, end: int) -> bool:
    return any(sign in text[max(0, start - 2) : end + 1] for sign in "<>≤≥+")


def _is_a_measure(fact: Quantity) -> bool:
    """Not the "one" of "under one roof", or the year of "under 2019 rules"."""
    number = fact.number
    is_label = not fact.unit and (number.value == 1 or (number.value in range(1900, 2100) and "," not in number.digits))
    return (fact.firmness is Firmness.FIRM or bool(fact.unit)) and not number.is_ordinal and not is_label


def _may_be_a_span(fact: Quantity) -> bool:
    return fact.unit.units[0].dimension == TIME if fact.unit else fact.number.value < _FEW


@cache
def _listed(kind: str) -> frozenset[str]:
    cells = (cell for own, *cells in resource_rows("facts/bounds.tsv") if own == kind for cell in cells)
    return frozenset(form_of(word) for cell in cells for word in cell.split("|") if word)


@cache
def _wordings(language: str) -> dict[str, tuple[str, bool, bool]]:
    found: dict[str, tuple[str, bool, bool]] = {}
    for kind, *cells in resource_rows("facts/bounds.tsv"):
        if kind in ("limit", "origin"):
            own, other = (cells[1], cells[0]) if language == ARABIC else cells[:2]
            found |= dict.fromkeys(own.split("|"), (other.split("|")[0], kind == "origin", len(cells) > 2))
    return found


@cache
def _pattern(language: str) -> regex.Pattern[str]:
    opening = rf"(?<=(?<![\w-])[{CONJUNCTIONS}]?[{PREPOSITIONS}]?)"
    return regex.compile(rf"(?ir){opening}(\L<words>) ", words=list(_wordings(language)))
