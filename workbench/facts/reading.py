"""Every fact that a text states."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache

from workbench.facts.date_reading import date_at
from workbench.facts.fact import Fact, FactKind, Firmness, Manner, Numeral, Quantity, plain_quantity
from workbench.facts.quantities import quantity_at
from workbench.facts.scanning import Scan, form_of, readings, small_words
from workbench.facts.time_reading import time_at
from workbench.facts.units import dual
from workbench.language.letters import ALEF, NUN, TA, YA
from workbench.language.splicing import edited
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.literals import LiteralKind, literals
from workbench.text.script import western_digits

_BLANK = "\N{OBJECT REPLACEMENT CHARACTER}"
_ROMAN = re.compile("(XL|L?X{0,3})(IX|IV|V?I{0,3})")
_ROMAN_TENS = ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_FEMININE_DUALS = TA + ALEF + NUN, TA + YA + NUN
_COUNTRY = form_of("\N{ARABIC LETTER SEEN}" + TA + ALEF + NUN)


@lru_cache(1024)
def facts_in(text: str, language: str) -> tuple[Fact, ...]:
    """In reading order, and none inside an address or a placeholder. Of a third language, only the digits are read."""
    found = literals(text)
    phones = {each.start: each.end for each in found if each.kind is LiteralKind.PHONE}
    blanks = ((each.start, each.end, _BLANK * (each.end - each.start)) for each in found if each.start not in phones)
    scan = Scan(edited(text, blanks), language)
    facts: list[Fact] = []
    at = 0
    while at < len(scan):
        read = date_at(scan, at) or time_at(scan, at) or quantity_at(scan, at) or _alluded(scan, at)
        fact, stop = read or (None, at + 1)
        if (end := phones.get(scan.start(at))) and (not fact or fact.end < end):
            fact, stop = _phone(scan, at, end)
        if fact and (language in (ARABIC, ENGLISH) or any(map(str.isdecimal, text[fact.start : fact.end]))):
            facts.append(fact)
        at = max(stop, at + 1)
    return tuple(_with_shared_scales(scan.text, facts))


def _phone(scan: Scan, at: int, end: int) -> tuple[Fact, int]:
    """Its groups may be cut otherwise, or be turned round for right-to-left text."""
    start = scan.start(at)
    groups = [
        Numeral(
            start + each.start(),
            start + each.end(),
            Fraction(int(each[0])),
            Manner.DIGITS,
            digits=western_digits(each[0]),
        )
        for each in re.finditer(r"\d{1,40}", scan.text[start:end])
    ]
    value = Fraction(int("".join(each.digits for each in groups)))
    number = Numeral(start, end, value, Manner.DIGITS, digits=western_digits(scan.text[start:end]), parts=tuple(groups))
    return plain_quantity(number), next((step for step in range(at, len(scan)) if scan.start(step) >= end), len(scan))


def _alluded(scan: Scan, at: int) -> tuple[Fact, int] | None:
    """A Roman numeral, a dual, or a word such as "triple"."""
    written, form, is_labelled = scan.written(at), scan.form(at), scan.is_a(at - 1, "label")
    if roman := _ROMAN.fullmatch(written.upper()):
        value = Fraction(10 * _ROMAN_TENS.index(roman[1]) + _ROMAN_UNITS.index(roman[2]))
        firmness = Firmness.SOFT if written.isupper() and (is_labelled or len(form) > 1) else Firmness.HINT
        return plain_quantity(
            Numeral(scan.start(at), scan.end(at + 1), value, Manner.WORDS, firmness, is_ordinal=True)
        ), at + 1
    if not (found := _allusion(form)):
        return None
    particles, manner, firmness, (value, *others) = found
    number = Numeral(scan.start(at, particles), scan.end(at + 1), value, manner, firmness, tuple(others))
    return plain_quantity(number), at + 1


@lru_cache(1 << 13)
def _allusion(form: str) -> tuple[str, Manner, Firmness, tuple[Fraction, ...]] | None:
    for reading in readings(form):
        if listed := _allusions().get(reading.rest):
            return reading.particles, Manner.WORDS, *listed
    shortest = readings(form)[-1]
    is_other_word = any(each.rest in _not_duals() for each in readings(form)) or form.endswith(_COUNTRY)
    is_feminine = form.endswith(_FEMININE_DUALS) and len(shortest.rest) > 4 and not is_other_word
    if is_feminine or any(each.rest in _masculine_duals() for each in readings(form)):
        return "", Manner.DUAL, Firmness.SOFT, (Fraction(2),)
    return None


def _with_shared_scales(text: str, facts: list[Fact]) -> list[Fact]:
    """The 5 of "between 5 and 10 million" may be five million."""
    for at in range(len(facts) - 1, 0, -1):
        first, last = facts[at - 1 : at + 1]
        if not isinstance(first, Quantity) or not isinstance(last, Quantity) or last.number.value < 1000:
            continue
        gap = form_of(text[first.end : last.start].strip() or ".")
        if first.kind is FactKind.NUMBER and 0 < first.number.value < 1000 and gap in map(form_of, small_words("to")):
            scale = last.number.scale if last.number.digits else 1000 ** ((len(str(int(last.number.value))) - 1) // 3)
            facts[at - 1] = replace(first, values=(*first.values, first.number.value * scale))
    return facts


@cache
def _allusions() -> dict[str, tuple[Firmness, tuple[Fraction, ...]]]:
    found: dict[str, tuple[Firmness, tuple[Fraction, ...]]] = {}
    for firmness, value, words in resource_rows("facts/allusions.tsv"):
        for form in map(form_of, words.split()):
            earlier = found.get(form, (Firmness[firmness.upper()], ()))
            found[form] = earlier[0], (*earlier[1], Fraction(value))
    return found


@cache
def _not_duals() -> frozenset[str]:
    return frozenset(map(form_of, small_words("not a dual")))


@cache
def _masculine_duals() -> frozenset[str]:
    return frozenset(form_of(dual(noun, is_nominative=case)) for noun in small_words("dual") for case in (False, True))
