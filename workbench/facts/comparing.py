"""The facts that a translation has changed, lost or added."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from workbench.facts.dates import are_the_same_day, is_hijri
from workbench.facts.fact import MONTHS, Date, Era, Fact, FactKind, Firmness, Quantity, Time, UnitName
from workbench.facts.leftovers import of_leftovers
from workbench.facts.matching import Matching, Pair, lengths_of_time, meanings, units_agree
from workbench.facts.scanning import Scan, role_words
from workbench.facts.sides import Difference, Side
from workbench.facts.units import MONEY, PERCENT, TIME
from workbench.language.letters import ALEF
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.script import bare

_NEVER_IMPLIED = MONEY, "mass", "volume", "length"
"""A translator may add the "years" of an age or the "degrees" of a temperature, but not these."""
_HEADING_WORDS = 6


@dataclass(frozen=True, slots=True)
class Comparison:
    kept: Sequence[Pair]
    differences: Sequence[Difference]


def differences(source: str, target: str, languages: LanguagePair) -> Sequence[Difference]:
    return compared(source, target, languages).differences


@lru_cache(256)
def compared(source: str, target: str, languages: LanguagePair) -> Comparison:
    ours, theirs = Side(source, languages.source), Side(target, languages.target)
    matching = Matching(ours.stated, theirs.stated)
    matching.match_equals()
    matching.found = [fact for fact in matching.found if not _is_a_conversion(fact, ours, theirs)]
    matching.wanted = [
        fact for fact in matching.wanted if not (fact.kind is FactKind.NUMBER and _is_a_conversion(fact, theirs, ours))
    ]
    matching.wanted = [fact for fact in matching.wanted if not _is_round_the_clock(fact, ours, theirs)]
    matching.found = [fact for fact in matching.found if not _is_round_the_clock(fact, theirs, ours)]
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
    if ours.is_read and theirs.is_read:
        found += [each for pair in kept for each in _of_a_pair(*pair, ours, theirs)]
        found += _of_mentions(ours, theirs)
    found += of_leftovers(matching, ours, theirs)
    return Comparison(kept, found)


def _is_a_conversion(fact: Fact, other: Side, own: Side) -> bool:
    """A date may be given again in the other calendar."""
    if not isinstance(fact, Date | Quantity):
        return False
    kept = (each for each in own.dates if each is not fact and not other.said.isdisjoint(meanings(each)))
    return any(
        are_the_same_day(each, fact) or (isinstance(fact, Date) and are_the_same_day(fact, each)) for each in kept
    )


def _is_round_the_clock(fact: Fact, own: Side, other: Side) -> bool:
    """Whether it is part of a "24/7" that the other side has in words."""
    figures, *wordings = role_words("round the clock")
    is_part = figures in own.text[max(0, fact.end - len(figures)) : fact.start + len(figures)]
    return is_part and any(wording in other.text.lower() for wording in wordings)


def _whole_kind(fact: Fact) -> list[FactKind]:
    """Whole dates and times that are left over on both sides answer to each other."""
    return (
        [fact.kind]
        if (isinstance(fact, Time) and fact.parts) or (isinstance(fact, Date) and fact.day and fact.year)
        else []
    )


def _month_or_number(fact: Fact) -> list[Hashable]:
    return list(fact.values[:1]) if fact.kind in (*MONTHS, FactKind.NUMBER) else []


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


def _of_a_pair(wanted: Fact, found: Fact, ours: Side, theirs: Side) -> Iterator[Difference]:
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
        has_half = any(isinstance(each, Time) and len(each.values) == 1 for each in theirs.facts)
        if wanted.zone and found.zone and wanted.zone.values != found.zone.values:
            yield Difference(wanted.zone, found.zone)
        elif scan and not has_half and not any(scan.is_a(at, "time of day") for at in range(len(scan))):
            yield Difference(wanted, found)
    elif (
        isinstance(wanted, Quantity) and isinstance(found, Quantity) and _has_lost_its_unit(wanted, found, ours, theirs)
    ):
        yield Difference(wanted, found, is_of_unit=True)


def _has_lost_its_unit(wanted: Quantity, found: Quantity, ours: Side, theirs: Side) -> bool:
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
    if not added or ours.names(added):
        return False
    return added.units[0].dimension in (MONEY, PERCENT) or _is_invented(added, ours, theirs)


def _is_invented(name: UnitName, ours: Side, theirs: Side) -> bool:
    """A measure by its full name, where the source has none. Its other spellings are often other words."""
    unit, text = name.units[0], bare(theirs.text[name.start : name.end]).removesuffix(ALEF)
    before = theirs.text[name.start - 1 : name.start]
    is_named = text in (*unit.english, *unit.arabic[:1]) and not (before == "/" or before.isalpha())
    return is_named and unit.dimension in _NEVER_IMPLIED and all(each.dimension == TIME for each in ours.units)


def _of_mentions(ours: Side, theirs: Side) -> Iterator[Difference]:
    """The "per hour" of a speed, the "a month" of a rent, and a currency that is named alone."""
    spare = [each for each in theirs.mentions if each.firmness and not ours.names(each)]
    for name in ours.mentions:
        if not name.firmness or theirs.names(name):
            continue
        dimension = name.units[0].dimension
        amounts = (each for each in ours.stated if isinstance(each, Quantity) and each.unit and name.is_period)
        is_rate = name.firmness is Firmness.FIRM or any(0 < name.start - each.end <= len(" per ") for each in amounts)
        may_differ = is_rate or name.is_period or dimension in (MONEY, "mass", "volume")
        other = next((each for each in spare if each.units[0].dimension == dimension), None) if may_differ else None
        is_a_code = name.is_symbol and ours.text[name.start : name.end].isalpha()
        if other or is_rate or (dimension == MONEY and (is_a_code or _is_in_a_heading(name, ours))):
            yield Difference(name, other)
    # With no number, English's feet and pounds are seldom measures.
    if theirs.language == ARABIC:
        yield from (Difference(None, name) for name in spare if _is_invented(name, ours, theirs))


def _is_in_a_heading(name: UnitName, side: Side) -> bool:
    """The currency that a column's heading names is that of every amount under it."""
    return not name.is_symbol and side.text.count(" ") < _HEADING_WORDS
