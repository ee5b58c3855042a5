"""Every fact that a text states."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from workbench.facts.allusions import alluded_at, allusion
from workbench.facts.calendar_names import may_open_a_name, name_at
from workbench.facts.date_reading import date_at
from workbench.facts.fact import MONTHS, Fact, FactKind, Manner, Numeral, Quantity, plain_quantity
from workbench.facts.number_words import number_word
from workbench.facts.quantities import quantity_at
from workbench.facts.scanning import Scan, form_of, opens_a, role_words
from workbench.facts.time_reading import time_at
from workbench.facts.unit_names import spellings_at
from workbench.facts.units import spellings
from workbench.language.splicing import edited
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.literals import LiteralKind, literals
from workbench.text.script import western_digits

_BLANK = "\N{OBJECT REPLACEMENT CHARACTER}"
_ROLES_IN_FACTS = ("am", "pm", "noon", "midnight", "night", "o'clock", "first day", "minus", "point", "before unit")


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
        if not _may_open_a_fact(scan.form(at)) or scan.after(at - 1, "no fact") > at:
            at += 1
            continue
        read = date_at(scan, at) or time_at(scan, at) or quantity_at(scan, at) or alluded_at(scan, at)
        fact, stop = read or (None, at + 1)
        if (end := phones.get(scan.start(at))) and (not fact or fact.end < end):
            fact, stop = _phone(scan, at, end)
        if fact and (language in (ARABIC, ENGLISH) or any(map(str.isdecimal, text[fact.start : fact.end]))):
            facts.append(fact)
            facts += _calendars(scan, fact, range(at, stop))
        at = max(stop, at + 1)
    return tuple(_with_shared_scales(scan.text, facts))


@lru_cache(1 << 13)
def _may_open_a_fact(form: str) -> bool:
    """Most words cannot, and this is far quicker to tell than to read them. A short token may be a sign or a letter."""
    is_listed = number_word(form) or allusion(form) or spellings().may_open_with(form) or may_open_a_name(form)
    is_named = any(opens_a(role, form) for role in ("first day", "midnight", "noon"))
    return bool(len(form) == 1 or form[0].isdecimal() or not form.strip("ivxl") or is_listed or is_named)


@lru_cache(1 << 13)
def may_state_a_fact(word: str, language: str) -> bool:
    """Whether a word is a number, a unit, or a name of the calendar or the clock. Far quicker than reading it."""
    scan = Scan(word, language)
    return any(
        scan.form(at)[0].isdecimal()
        or number_word(scan.form(at))
        or spellings_at(scan, at, clitics=True)
        or name_at(scan, at, *MONTHS, FactKind.WEEKDAY, FactKind.ERA)
        or any(scan.is_a(at, role) for role in _ROLES_IN_FACTS)
        or alluded_at(scan, at)
        for at in range(len(scan))
    )


def _calendars(scan: Scan, fact: Fact, words: range) -> list[Fact]:
    """The "Hijri" of "one Hijri year" stands inside the quantity, and is a fact of its own."""
    if not isinstance(fact, Quantity) or not fact.is_qualified(scan.text):
        return []
    return [found[0] for at in words if (found := name_at(scan, at, FactKind.ERA)) and found[0].firmness]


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


def _with_shared_scales(text: str, facts: list[Fact]) -> list[Fact]:
    """The 5 of "5 to 10 million" may be five million, and that of "5 to 10 below zero" may be minus five."""
    for at in range(len(facts) - 1, 0, -1):
        first, last = facts[at - 1 : at + 1]
        if not isinstance(first, Quantity) or not isinstance(last, Quantity) or 0 <= last.number.value < 1000:
            continue
        gap = form_of(text[first.end : last.start].strip() or ".")
        if first.kind is FactKind.NUMBER and 0 < first.number.value < 1000 and gap in map(form_of, role_words("to")):
            scale = (
                last.number.scale if last.number.digits else 1000 ** ((len(str(int(abs(last.number.value)))) - 1) // 3)
            )
            shared = first.number.value * (scale if last.number.value > 0 else -1)
            facts[at - 1] = replace(first, values=(*first.values, shared))
    return facts
