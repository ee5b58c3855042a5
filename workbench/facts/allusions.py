"""Numbers that are only alluded to: by a Roman numeral, a dual, or a word such as "triple"."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from workbench.facts.fact import Fact, FactKind, Firmness, Manner, Numeral, plain_quantity
from workbench.facts.scanning import Scan, form_of, readings, role_words
from workbench.facts.units import dual
from workbench.language.letters import ALEF, NUN, TA, WAW, YA
from workbench.shipped import resource_rows

_ROMAN = re.compile("(XL|L?X{0,3})(IX|IV|V?I{0,3})")
_ROMAN_TENS = ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_FEMININE_DUALS = TA + ALEF + NUN, TA + YA + NUN
_COUNTRY = form_of("\N{ARABIC LETTER SEEN}" + TA + ALEF + NUN)


class Allusion(NamedTuple):
    particles: str
    manner: Manner
    firmness: Firmness
    values: tuple[Fraction, ...]


def alluded_at(scan: Scan, at: int) -> tuple[Fact, int] | None:
    written, form, is_labelled = scan.written(at), scan.form(at), scan.is_a(at - 1, "label")
    if letter := _letter(scan, at):
        return letter, at + 1
    if roman := _ROMAN.fullmatch(written.upper()):
        value = Fraction(10 * _ROMAN_TENS.index(roman[1]) + _ROMAN_UNITS.index(roman[2]))
        firmness = Firmness.SOFT if written.isupper() and (is_labelled or len(form) > 1) else Firmness.HINT
        return plain_quantity(
            Numeral(scan.start(at), scan.end(at + 1), value, Manner.WORDS, firmness, is_ordinal=True)
        ), at + 1
    if not (found := allusion(form)):
        return None
    particles, manner, firmness, (value, *others) = found
    # A dual's adjective counts nothing more.
    noun = allusion(scan.form(at - 1)) if manner is Manner.DUAL and at and not form.startswith(WAW) else None
    if noun and noun.manner is Manner.DUAL:
        firmness = Firmness.HINT
    number = Numeral(scan.start(at, particles), scan.end(at + 1), value, manner, firmness, tuple(others))
    return plain_quantity(number), at + 1


def _letter(scan: Scan, at: int) -> Fact | None:
    """The b of 17(b)."""
    if (scan.form(at - 1), scan.form(at + 1)) != ("(", ")") or not scan.form(at - 2)[-1:].isdecimal():
        return None
    orders = (list(map(form_of, order.split())) for order in (*role_words("letters"), *role_words("alphabet")))
    places = tuple({order.index(scan.form(at)): None for order in orders if scan.form(at) in order})
    letter = Fact(
        kind=FactKind.LETTER, start=scan.start(at), end=scan.end(at + 1), values=places, firmness=Firmness.SOFT
    )
    return letter if places else None


@lru_cache(1 << 13)
def allusion(form: str) -> Allusion | None:
    for reading in readings(form):
        if listed := _allusions().get(reading.rest):
            return Allusion(reading.particles, Manner.WORDS, *listed)
    shortest = readings(form)[-1]
    is_other_word = any(each.rest in _not_duals() for each in readings(form)) or form.endswith(_COUNTRY)
    is_feminine = form.endswith(_FEMININE_DUALS) and len(shortest.rest) > 4 and not is_other_word
    if is_feminine or any(each.rest in _masculine_duals() for each in readings(form)):
        return Allusion("", Manner.DUAL, Firmness.SOFT, (Fraction(2),))
    return None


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
    return frozenset(map(form_of, role_words("not a dual")))


@cache
def _masculine_duals() -> frozenset[str]:
    return frozenset(form_of(dual(noun, is_nominative=case)) for noun in role_words("dual") for case in (False, True))
