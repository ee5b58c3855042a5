"""The facts that a translation has changed, lost or added."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from workbench.facts.date_reading import HIJRI_YEARS
from workbench.facts.dates import are_the_same_day, is_hijri
from workbench.facts.fact import Date, Era, Fact, FactKind, Firmness, Manner, Quantity, Time, UnitName
from workbench.facts.matching import Matching, Pair, lengths_of_time, meanings, units_agree
from workbench.facts.reading import facts_in
from workbench.facts.scanning import Scan
from workbench.facts.units import MONEY, PERCENT, TIME, Unit, dual
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import bare

_MONTHS = FactKind.MONTH, FactKind.HIJRI_MONTH
_DUAL = re.compile(r"\w{3}[\u0627\u064a]\u0646\b")
# Before a noun or a pronoun a dual has no nun.
_DUAL_IN_CONSTRUCT = re.compile(r"\w\w[\u0627\u064a](?:\u0647[\u0627\u0645]?|\u0643\u0645?)?\b")
_COUNTS = re.compile(r"\)?[ \u00a0-]?[^\W\d]{2}")
_NEAR = 0.3
"""As a share of the sentence."""
_SURELY_A_NUMBER = 13
"""A language whose words are not known may have one for any smaller."""


@dataclass(frozen=True, slots=True)
class Difference:
    """A fact of the source, and what the target has for it. One of them may be missing."""

    wanted: Fact | None
    found: Fact | None
    is_of_unit: bool = False
    """Whether the numbers agree, and only their units do not."""


@dataclass(frozen=True, slots=True)
class Comparison:
    kept: Sequence[Pair]
    differences: Sequence[Difference]


@dataclass(frozen=True)
class _Side:
    text: str
    language: str

    @cached_property
    def facts(self) -> list[Fact]:
        """With a range as its two ends."""
        read = facts_in(self.text, self.language)
        return [
            each for fact in read for each in (fact.parts if isinstance(fact, Quantity) and fact.since else (fact,))
        ]

    @cached_property
    def stated(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.firmness and fact.kind is not FactKind.UNIT]

    @cached_property
    def said(self) -> set[Hashable]:
        whole = [each for fact in self.facts for each in (fact, *fact.parts * _has_meaningful_parts(fact))]
        return {key for fact in whole for key in meanings(fact)}

    @cached_property
    def hinted(self) -> set[Hashable]:
        hints = [fact for fact in self.facts if not fact.firmness or fact.kind is FactKind.UNIT]
        return {key for fact in hints for key in (*meanings(fact), *lengths_of_time(fact))}

    @cached_property
    def mentions(self) -> list[UnitName]:
        """The units that count nothing."""
        named = (each for fact in self.facts for each in (fact, getattr(fact, "per", None), *fact.parts))
        return list({each: None for each in named if isinstance(each, UnitName)})

    @cached_property
    def units(self) -> set[Unit]:
        counted = (each.unit for fact in self.facts for each in (fact, *fact.parts) if isinstance(each, Quantity))
        return {own for name in (*self.mentions, *counted) if name for own in name.units}

    def names(self, name: UnitName) -> bool:
        return any(own.agrees_with(other) for own in name.units for other in self.units)

    def place(self, fact: Fact) -> float:
        return fact.start / len(self.text)


def _has_meaningful_parts(fact: Fact) -> bool:
    """A date, a time, and a decade with its century."""
    return isinstance(fact, Date | Time) or all(part.start == fact.start for part in fact.parts)


def differences(source: str, target: str, languages: LanguagePair) -> Sequence[Difference]:
    return compared(source, target, languages).differences


@lru_cache(256)
def compared(source: str, target: str, languages: LanguagePair) -> Comparison:
    ours, theirs = _Side(source, languages.source), _Side(target, languages.target)
    matching = Matching(ours.stated, theirs.stated)
    matching.match_equals()
    matching.found = [fact for fact in matching.found if not _is_a_conversion(fact, ours, theirs)]
    matching.wanted = [
        fact for fact in matching.wanted if not (fact.kind is FactKind.NUMBER and _is_a_conversion(fact, theirs, ours))
    ]
    kept, matching.pairs = matching.pairs, []
    found = [_in_detail(*pair) for pair in matching.match(_whole_kind, lambda *_: True)]
    matching.pairs = kept
    matching.take_apart()
    matching.match_equals()
    matching.match(meanings, lambda *_: True)
    matching.match(
        _month_or_number, lambda one, other: one.kind is not other.kind and FactKind.NUMBER in (one.kind, other.kind)
    )
    kept = list(matching.pairs)
    is_bilingual = {languages.source, languages.target} == {ARABIC, ENGLISH}
    if is_bilingual:
        found += [each for pair in kept for each in _of_a_pair(*pair, ours, theirs)]
        found += _of_mentions(ours, theirs)
    found += _of_the_rest(matching, ours, theirs, is_bilingual=is_bilingual)
    return Comparison(kept, found)


def _is_a_conversion(fact: Fact, other: _Side, own: _Side) -> bool:
    """A date may be given again in the other calendar."""
    if not isinstance(fact, Date | Quantity):
        return False
    kept = (
        each
        for each in own.facts
        if isinstance(each, Date) and each is not fact and not other.said.isdisjoint(meanings(each))
    )
    return any(
        are_the_same_day(each, fact) or (isinstance(fact, Date) and are_the_same_day(fact, each)) for each in kept
    )


def _whole_kind(fact: Fact) -> list[FactKind]:
    """Whole dates and times that are left over on both sides answer to each other."""
    return (
        [fact.kind]
        if (isinstance(fact, Time) and fact.parts) or (isinstance(fact, Date) and fact.day and fact.year)
        else []
    )


def _month_or_number(fact: Fact) -> list[Hashable]:
    return list(fact.values[:1]) if fact.kind in (*_MONTHS, FactKind.NUMBER) else []


def _in_detail(wanted: Fact, found: Fact) -> Difference:
    """The one part in which two dates differ, if it is one."""
    if isinstance(wanted, Date) and isinstance(found, Date):
        parts = ((getattr(wanted, name), getattr(found, name)) for name in ("day", "month", "year", "era"))
        changed = [
            (one, other) for one, other in parts if one and other and set(meanings(one)).isdisjoint(meanings(other))
        ]
        if len(changed) == 1 and not (changed[0][0] is wanted.month and (wanted.is_numeric or found.is_numeric)):
            return Difference(*changed[0])
    return Difference(wanted, found)


def _of_a_pair(wanted: Fact, found: Fact, ours: _Side, theirs: _Side) -> Iterator[Difference]:
    """What is wrong with two facts whose values agree."""
    if isinstance(wanted, Date) and isinstance(found, Date):
        are_swapped = wanted.is_numeric and found.is_numeric and wanted.values[0] != found.values[0]
        if are_swapped and len(wanted.values) > 1:
            yield Difference(wanted, found)
        elif (
            wanted.era
            and is_hijri(wanted)
            and found.is_numeric
            and not found.era
            and (FactKind.ERA, Era.HIJRI) not in theirs.said
        ):
            yield Difference(wanted.era, None)
    elif isinstance(wanted, Time) and isinstance(found, Time):
        scan = Scan(theirs.text, theirs.language) if wanted.half and len(found.values) > 1 else None
        has_half = any(isinstance(each, Time) and each.half for each in theirs.facts)
        if wanted.zone and found.zone and wanted.zone.values != found.zone.values:
            yield Difference(wanted.zone, found.zone)
        elif scan and not has_half and not any(scan.is_a(at, "time of day") for at in range(len(scan))):
            yield Difference(wanted, found)
    elif (
        isinstance(wanted, Quantity) and isinstance(found, Quantity) and _has_lost_its_unit(wanted, found, ours, theirs)
    ):
        yield Difference(wanted, found, is_of_unit=True)


def _has_lost_its_unit(wanted: Quantity, found: Quantity, ours: _Side, theirs: _Side) -> bool:
    agree = units_agree(wanted, found)
    if agree is not None:
        return not agree and set(lengths_of_time(wanted)).isdisjoint(lengths_of_time(found))
    if wanted.unit and wanted.unit.firmness and not theirs.names(wanted.unit):
        # An age needs no "years", and a thing that is counted may have another name.
        own = wanted.unit.units[0]
        is_replaced = any(
            each.units[0].dimension == TIME and not ours.names(each) and 0 <= each.start - found.end < 20
            for each in theirs.mentions
        )
        return own.dimension != TIME or is_replaced
    added = found.unit if found.unit and found.unit.firmness and not wanted.unit else None
    return bool(added and added.units[0].dimension in (MONEY, PERCENT) and not ours.names(added))


def _of_mentions(ours: _Side, theirs: _Side) -> Iterator[Difference]:
    """The "per hour" of a speed, the "a month" of a rent, and a currency that is named alone."""
    spare = [each for each in theirs.mentions if each.firmness and not ours.names(each)]
    for name in ours.mentions:
        if not name.firmness or theirs.names(name):
            continue
        dimension = name.units[0].dimension
        is_rate = name.firmness is Firmness.FIRM
        may_differ = is_rate or name.is_period or dimension == MONEY
        other = next((each for each in spare if each.units[0].dimension == dimension), None) if may_differ else None
        if other or is_rate or (dimension == MONEY and name.is_symbol and ours.text[name.start : name.end].isalpha()):
            yield Difference(name, other)


def _of_the_rest(matching: Matching, ours: _Side, theirs: _Side, *, is_bilingual: bool) -> Iterator[Difference]:
    matching.wanted = [fact for fact in matching.wanted if not _is_hinted(fact, theirs)]
    matching.found = [fact for fact in matching.found if not _is_hinted(fact, ours)]
    binding = {id(fact) for fact in matching.wanted if _is_binding(fact, ours, theirs, is_bilingual, is_source=True)}
    binding |= {id(fact) for fact in matching.found if _is_binding(fact, theirs, ours, is_bilingual, is_source=False)}

    def are_both_binding(one: Fact, other: Fact) -> bool:
        return id(one) in binding and id(other) in binding

    def are_rivals(one: Fact, other: Fact) -> bool:
        if id(one) in binding or id(other) in binding:
            return True
        is_near = abs(ours.place(one) - theirs.place(other)) < _NEAR or len(ours.text) < 60
        are_new = theirs.said.isdisjoint(meanings(one)) or ours.said.isdisjoint(meanings(other))
        return is_bilingual and is_near and are_new and _sort(one, theirs) == _sort(other, ours) != ""

    matching.pairs = []
    matching.match(_family, lambda one, other: are_both_binding(one, other) and units_agree(one, other))
    matching.match(_family, are_both_binding)
    matching.match(_family, are_rivals)
    yield from (Difference(*pair) for pair in matching.pairs)
    yield from (Difference(fact, None) for fact in matching.wanted if id(fact) in binding)
    yield from (Difference(None, fact) for fact in matching.found if id(fact) in binding)


def _family(fact: Fact) -> list[FactKind]:
    return [FactKind.MONTH if fact.kind in _MONTHS else fact.kind]


def _is_hinted(fact: Fact, other: _Side) -> bool:
    return not other.hinted.isdisjoint((*meanings(fact), *lengths_of_time(fact)))


def _sort(fact: Fact, other: _Side) -> str:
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


def _is_binding(fact: Fact, own: _Side, other: _Side, is_bilingual: bool, *, is_source: bool) -> bool:
    """Whether the other side is wrong to have nothing for a fact."""
    is_repeated = not other.said.isdisjoint(meanings(fact))
    if not isinstance(fact, Quantity):
        is_implied = (
            fact.values[0] == Era.HIJRI and fact.kind is FactKind.ERA and _implies_hijri(other, is_source=not is_source)
        )
        return is_bilingual and fact.firmness is Firmness.FIRM and not is_repeated and not is_implied
    number = fact.number
    if fact.firmness is not Firmness.FIRM:
        return _is_kept_bare(fact, own, other) or (
            is_bilingual and is_source and _is_numbered(fact, own) and not is_repeated
        )
    if is_repeated:
        twins = [each for each in own.stated if isinstance(each, Quantity) and each.values[0] == number.value]
        return (
            is_source
            and not 1300 < number.value < 2100
            and all(each.number.digits for each in twins)
            and bool(number.digits)
        )
    if not is_bilingual:
        return bool(number.digits) and (abs(number.value) >= _SURELY_A_NUMBER or number.value.denominator > 1)
    counts = fact.unit or not number.digits or (_COUNTS.match(own.text, fact.end) and not _is_labelled(fact, own))
    counts = counts and not number.is_ordinal
    if number.value == 2 and fact.unit and other.language == ARABIC:
        duals = (dual(fact.unit.units[0].arabic[0], is_nominative=each)[:-1] for each in (True, False))
        return not any(f"{each} " in bare(other.text) for each in duals)
    if number.value == 2 and counts and other.language == ARABIC:
        pattern = _DUAL if number.digits else _DUAL_IN_CONSTRUCT
        return not (_DUAL.search(bare(other.text)) or pattern.search(bare(other.text)))
    # One of something is a plain singular, and English need not say that an Arabic dual is two.
    return not (
        counts
        and (
            number.value == 1
            or (
                number.value == 2
                and not is_source
                and other.language == ARABIC
                and bool(_DUAL_IN_CONSTRUCT.search(bare(other.text)))
                and not fact.unit
            )
        )
    )


def _implies_hijri(side: _Side, *, is_source: bool) -> bool:
    kinds = {key[0] for key in side.said if isinstance(key, tuple)}
    has_year = is_source and any((FactKind.NUMBER, year) in side.said for year in HIJRI_YEARS)
    return FactKind.HIJRI_MONTH in kinds or has_year


def _before(fact: Fact, side: _Side) -> Scan:
    return Scan(side.text[max(0, fact.start - 24) : fact.start].rstrip(" ("), side.language)


def _is_labelled(fact: Fact, side: _Side) -> bool:
    before = _before(fact, side)
    return before.is_a(len(before) - 1, "label")


def _is_numbered(fact: Quantity, side: _Side) -> bool:
    before = _before(fact, side)
    return fact.number.is_ordinal and before.is_a(len(before) - 1, "numbered")


def _is_kept_bare(fact: Quantity, own: _Side, other: _Side) -> bool:
    """Whether the other side has the letters of a name such as H1N1 without this number."""
    name = re.search(r"[A-Za-z][A-Za-z\d]*-?$", own.text[max(0, fact.start - 24) : fact.start])
    return bool(fact.number.digits and name and re.search(rf"\b{name[0].rstrip('-')}(?![a-z])", other.text))
