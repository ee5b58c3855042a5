"""Which of the facts that have no equal on the other side are faults, and which stand for each other."""

import re
from collections.abc import Iterator
from itertools import pairwise

from workbench.facts.date_reading import HIJRI_YEARS
from workbench.facts.fact import MONTHS, Era, Fact, FactKind, Firmness, Manner, Quantity
from workbench.facts.matching import Matching, lengths_of_time, meanings, units_agree
from workbench.facts.scanning import follows
from workbench.facts.sides import Difference, Side
from workbench.facts.units import dual
from workbench.language.sounds import sounds_like
from workbench.text.languages import ARABIC
from workbench.text.script import bare, has_arabic

_DUAL = re.compile(r"\w{3}[\u0627\u064a]\u0646\b")
# Before a noun or a pronoun a dual has no nun.
_DUAL_IN_CONSTRUCT = re.compile(r"\w\w[\u0627\u064a](?:\u0647[\u0627\u0645]?|\u0643\u0645?)?\b")
_COUNTS = re.compile(r"\)?[ \u00a0-]?[^\W\d]{2}")
_NAME_BEFORE = re.compile(r"([A-Za-z][A-Za-z\d]*)[-\u2010\u2011\u2013]?$")
_WITHOUT_A_NUMBER = re.compile(r"\b[^\W\d]\w*+(?<!\d)(?! ?[-\u2010\u2011\u2013]? ?\d)")
_NEAR = 0.3
"""As a share of the sentence."""
_SURELY_A_NUMBER = 13
"""A language whose words are not known may have one for any smaller."""


def of_leftovers(matching: Matching, ours: Side, theirs: Side) -> Iterator[Difference]:
    matching.wanted = [
        fact for fact in matching.wanted if not _is_hinted(fact, theirs) or _is_kept_bare(fact, ours, theirs)
    ]
    matching.found = [fact for fact in matching.found if not _is_hinted(fact, ours)]
    binding = {id(fact) for fact in matching.wanted if _is_binding(fact, ours, theirs, is_source=True)}
    binding |= {id(fact) for fact in matching.found if _is_binding(fact, theirs, ours, is_source=False)}

    def are_both_binding(one: Fact, other: Fact) -> bool:
        return id(one) in binding and id(other) in binding

    def are_rivals(one: Fact, other: Fact) -> bool:
        if id(one) in binding or id(other) in binding:
            return True
        is_near = abs(ours.place(one) - theirs.place(other)) < _NEAR or len(ours.text) < 60
        is_near |= one.kind is not FactKind.NUMBER
        are_new = theirs.said.isdisjoint(meanings(one)) or ours.said.isdisjoint(meanings(other))
        return (
            ours.is_read and theirs.is_read and is_near and are_new and _sort(one, theirs) == _sort(other, ours) != ""
        )

    matching.pairs = []
    matching.match(_family, lambda one, other: are_both_binding(one, other) and units_agree(one, other))
    matching.match(_family, are_both_binding)
    matching.match(_family, are_rivals)
    yield from (Difference(*pair) for pair in matching.pairs)
    yield from (Difference(fact, None) for fact in matching.wanted if id(fact) in binding)
    yield from (Difference(None, fact) for fact in matching.found if id(fact) in binding)


def _family(fact: Fact) -> list[FactKind]:
    return [FactKind.MONTH if fact.kind in MONTHS else fact.kind]


def _is_hinted(fact: Fact, other: Side) -> bool:
    return not other.hinted.isdisjoint((*meanings(fact), *lengths_of_time(fact)))


def _sort(fact: Fact, other: Side) -> str:
    """Soft facts are rivals only within a sort."""
    if not isinstance(fact, Quantity):
        return fact.kind
    number = fact.number
    if number.value == 2 and not number.is_ordinal and other.language == ARABIC and _DUAL.search(bare(other.text)):
        return ""
    if number.manner is Manner.DIGITS and fact.firmness is Firmness.SOFT:
        return "name"
    return (
        "ordinal"
        if number.is_ordinal
        else "fraction"
        if number.value.denominator > 1
        else "few"
        if number.value < 10
        else "many"
    )


def _is_binding(fact: Fact, own: Side, other: Side, *, is_source: bool) -> bool:
    """Whether the other side is wrong to have nothing for a fact."""
    is_repeated, is_bilingual = not other.said.isdisjoint(meanings(fact)), own.is_read and other.is_read
    if not isinstance(fact, Quantity):
        is_implied = meanings(fact) == [(FactKind.ERA, Era.HIJRI)] and _implies_hijri(other, is_source=not is_source)
        return is_bilingual and fact.firmness is Firmness.FIRM and not is_repeated and not is_implied
    number = fact.number
    if fact.firmness is not Firmness.FIRM:
        is_numbered = number.is_ordinal and follows(own.text, fact.start, "numbered")
        return _is_kept_bare(fact, own, other) or (is_bilingual and is_source and is_numbered and not is_repeated)
    if is_repeated:
        # A year, or an amount that is given in words too, may be said once.
        twins = [each for each in own.stated if isinstance(each, Quantity) and each.values[0] == number.value]
        return is_source and not _shares_its_year(fact, own) and all(each.number.digits for each in (fact, *twins))
    if not is_bilingual:
        return bool(number.digits) and (abs(number.value) >= _SURELY_A_NUMBER or number.value.denominator > 1)
    return not _is_said_by_its_noun(fact, own, other)


def _is_said_by_its_noun(fact: Quantity, own: Side, other: Side) -> bool:
    """One of something is a plain singular, and in Arabic two of it are a dual."""
    number, letters = fact.number, bare(other.text)
    has_noun = _COUNTS.match(own.text, fact.end) and not follows(own.text, fact.start, "label")
    if number.is_ordinal or not (fact.unit or has_noun or not number.digits):
        return False
    if number.value != 2 or other.language != ARABIC:
        return number.value == 1
    if fact.unit:
        duals = (dual(fact.unit.units[0].arabic[0], is_nominative=each)[:-1] for each in (True, False))
        return any(f"{each} " in letters for each in duals)
    return bool(_DUAL.search(letters) or (not number.digits and _DUAL_IN_CONSTRUCT.search(letters)))


def _implies_hijri(side: Side, *, is_source: bool) -> bool:
    kinds = {key[0] for key in side.said if isinstance(key, tuple)}
    has_year = is_source and any((FactKind.NUMBER, year) in side.said for year in HIJRI_YEARS)
    return FactKind.HIJRI_MONTH in kinds or has_year


def _is_kept_bare(fact: Fact, own: Side, other: Side) -> bool:
    """Whether the other side has a name such as H1N1 or COVID-19, in either script, without this number."""
    is_in_a_name = isinstance(fact, Quantity) and fact.number.digits and fact.firmness is Firmness.SOFT
    found = _NAME_BEFORE.search(own.text[max(0, fact.start - 24) : fact.start]) if is_in_a_name else None
    if not found:
        return False
    name, letters = found[1], found[1].rstrip("0123456789")
    bare_words = (word[0] for word in _WITHOUT_A_NUMBER.finditer(bare(other.text)))
    kept = sum(
        word == name or (len(letters) > 2 and has_arabic(word) and sounds_like(letters, word)) for word in bare_words
    )
    return kept > len(re.findall(rf"\b{name}\b(?![-\u2010\u2011\u2013]?\d)", own.text))


def _shares_its_year(fact: Fact, own: Side) -> bool:
    """ "From 1 May 2020 to 3 June 2020" may have its year once."""
    spans = ((one, two) for one, two in pairwise(own.dates) if two.start - one.end <= len(" through "))
    return any(fact in (one.year, two.year) for one, two in spans)
