"""Putting one fact in the place of another, in the manner in which that one is written."""

import re
from collections import Counter
from dataclasses import replace
from difflib import SequenceMatcher

from rapidfuzz.distance import Indel

from workbench.facts.comparing import compared
from workbench.facts.fact import Date, Fact, FactKind, Manner, Quantity, UnitName
from workbench.facts.matching import meanings, units_agree
from workbench.facts.numerals import decimal_digits
from workbench.facts.reading import facts_in
from workbench.facts.scanning import form_of
from workbench.facts.sides import Difference
from workbench.facts.spelling import Case, Count, arabic_cardinal, arabic_ordinal
from workbench.facts.units import unit_words
from workbench.facts.writing import Setting, written
from workbench.language.splicing import Edit, are_apart, edited, in_place_of
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.months import month_name
from workbench.text.script import EASTERN_DIGITS, bare, has_arabic

_EASTERN = str.maketrans("0123456789", EASTERN_DIGITS)
_EASTERN_DIGIT = re.compile("[\u0660-\u0669]")
_REGIONS = 4
_ALIKE = 0.5


def mending(difference: Difference, source: str, target: str, language: str) -> Edit | None:
    """The edit of the target that ends a difference, if both of its facts are there."""
    wanted, found = difference.wanted, difference.found
    return restated(wanted, source, found, target, language) if wanted and found else None


def with_facts_mended(source: str, draft: str, languages: LanguagePair, *, insists: bool = False) -> str:
    """A draft with the source's fact in the place of each that is plainly a garbling of it, or of each rival at all."""
    if not languages.is_arabic_and_english:
        return draft
    edits: list[Edit] = []
    for difference in compared(source, draft, languages).differences:
        edit = mending(difference, source, draft, languages.target) if insists or _is_garbled(difference) else None
        if edit and all(are_apart(edit, other) for other in edits):
            edits.append(edit)
    return edited(draft, edits)


def _is_garbled(difference: Difference) -> bool:
    wanted, found = difference.wanted, difference.found
    if not isinstance(wanted, Quantity) or not isinstance(found, Quantity):
        return True
    if difference.is_of_unit:
        return bool(wanted.unit and found.unit)
    ours, theirs = (decimal_digits(each.number.value).replace(",", "") for each in (wanted, found))
    return bool(units_agree(wanted, found)) or Indel.normalized_similarity(ours, theirs) >= _ALIKE


def changed_facts(
    new_source: str, old_source: str, old_target: str, languages: LanguagePair
) -> list[tuple[Fact | None, Fact | None, Edit | None]]:
    """Each fact of the new source that the old lacks or the reverse: the new, the old, and the target's edit if any."""
    new, old = (
        [fact for fact in facts_in(text, languages.source) if fact.firmness] for text in (new_source, old_source)
    )
    in_target = dict(compared(old_source, old_target, languages).kept)
    changes: list[tuple[Fact | None, Fact | None, Edit | None]] = []
    for now, was in _paired(new, old):
        whole = not (now and was and was not in in_target and len(now.parts) == len(was.parts) > 0)
        for now_part, was_part in (
            [(now, was)] if whole or not now or not was else zip(now.parts, was.parts, strict=True)
        ):
            if now_part and was_part and _identity(now_part) == _identity(was_part):
                continue
            found = in_target.get(was_part) if was_part and now_part and _are_alike(now_part, was_part) else None
            found = None if is_a_dual_noun(found) else found
            edit = restated(now_part, new_source, found, old_target, languages.target) if now_part and found else None
            changes.append((now_part, was_part, edit))
    return changes


def is_a_dual_noun(fact: Fact | None) -> bool:
    """Whether the fact is the very word that it counts, which only a lexicon can put in another number."""
    return isinstance(fact, Quantity) and fact.number.manner is Manner.DUAL and not fact.unit


def _paired(new: list[Fact], old: list[Fact]) -> list[tuple[Fact | None, Fact | None]]:
    """Place by place if both have as many, since `3 of 5` is not `5 of 3`."""
    if len(new) == len(old):
        return list(zip(new, old, strict=True))
    pairs: list[tuple[Fact | None, Fact | None]] = []
    matcher = SequenceMatcher(None, list(map(_identity, new)), list(map(_identity, old)), autojunk=False)
    for _, start, stop, old_start, old_stop in matcher.get_opcodes():
        if stop - start == old_stop - old_start:
            pairs += zip(new[start:stop], old[old_start:old_stop], strict=True)
        else:
            pairs += _paired_by_unit(new[start:stop], old[old_start:old_stop])
    return pairs


def _paired_by_unit(new: list[Fact], old: list[Fact]) -> list[tuple[Fact | None, Fact | None]]:
    """Where a fact has come or gone, the only sum in riyals is still the only sum in riyals."""
    alike = [(now, was) for now in new for was in old if units_agree(now, was)]
    new_partners, old_partners = Counter(now for now, _ in alike), Counter(was for _, was in alike)
    sure = {now: was for now, was in alike if new_partners[now] == old_partners[was] == 1}
    return [*((now, sure.get(now)) for now in new), *((None, was) for was in old if was not in sure.values())]


def _identity(fact: Fact) -> object:
    names = (fact, getattr(fact, "unit", None), getattr(fact, "per", None))
    units = tuple(name.units for name in names if isinstance(name, UnitName))
    return tuple(meanings(fact)[:1]) or tuple(map(_identity, fact.parts)), units


def _are_alike(one: Fact, other: Fact) -> bool:
    return one.kind is other.kind or {one.kind, other.kind} == {FactKind.MONTH, FactKind.HIJRI_MONTH}


def restated(wanted: Fact, source: str, found: Fact, target: str, language: str) -> Edit:
    """The edit that makes a fact of the target say what one of the source says."""
    start, end, old = found.start, found.end, target[found.start : found.end]
    if isinstance(wanted, Quantity) and isinstance(found, Quantity):
        start, end, text = _quantity(wanted, found, target, language)
    elif isinstance(wanted, Date) and isinstance(found, Date) and _have_the_same_parts(wanted, found):
        pairs = ((getattr(wanted, name), getattr(found, name)) for name in ("day", "month", "year"))
        edits = [
            restated(one, source, other, target, language)
            for one, other in pairs
            if one and meanings(one)[0] not in meanings(other)
        ]
        start = min([start, *(edit[0] for edit in edits)])
        return start, end, edited(target[:end], edits)[start:]
    elif isinstance(wanted, UnitName) and isinstance(found, UnitName) and found.is_period:
        adverbs = next((words for key, *words in unit_words("every") if key == wanted.units[0].key), [])
        is_adverb = any(form_of(old) in map(form_of, words[1:]) for words in unit_words("every"))
        fitting = [word for word in adverbs if has_arabic(word) == (language == ARABIC)] * is_adverb
        noun = written(replace(wanted, is_symbol=False), source, Setting(language)).removesuffix("s")
        text = fitting[0] if fitting else old[:2] * (form_of(old)[:2] == "\u0627\u0644") + noun
    elif wanted.kind is FactKind.MONTH or wanted.kind is FactKind.HIJRI_MONTH:
        text = _month(wanted, source, found, old, language)
    else:
        text = written(wanted, source, Setting(language))
    return in_place_of(target, (start, end), text.translate(_EASTERN) if _EASTERN_DIGIT.search(old) else text)


def _have_the_same_parts(one: Date, other: Date) -> bool:
    are_alike = one.month and other.month and one.month.kind is other.month.kind
    return bool(are_alike) and bool(one.day) == bool(other.day) and bool(one.year) == bool(other.year)


def _month(wanted: Fact, source: str, found: Fact, old: str, language: str) -> str:
    """The month as the old one was written: by number, or by the name of the same region, or of both regions."""
    number = int(str(wanted.values[0]))
    if old.isdecimal():
        return str(number).zfill(len(old) if int(old[0]) == 0 else 1)
    if language != ARABIC or wanted.kind is not FactKind.MONTH or found.kind is not FactKind.MONTH:
        return written(wanted, source, Setting(language))
    names = {form_of(month_name(int(str(found.values[0])), region)): region for region in reversed(range(_REGIONS))}
    return re.sub(r"\w[\w ]*\w", lambda name: month_name(number, names.get(form_of(name[0]), 0)), bare(old))


def _quantity(wanted: Quantity, found: Quantity, target: str, language: str) -> Edit:
    if found.is_qualified(target) and units_agree(wanted, found):
        wanted, found = wanted.without_unit(), found.without_unit()
    was, now = found.number, wanted.number
    manner = was.manner if now.value.denominator == 1 else Manner.DIGITS if now.digits else Manner.WORDS
    manner = Manner.DIGITS if manner is Manner.DUAL and now.digits and now.manner is Manner.DIGITS else manner
    manner = Manner.WORDS if manner is Manner.DUAL else manner
    number = replace(now, manner=manner, is_ordinal=was.is_ordinal, digits=now.digits or decimal_digits(now.value))
    if manner is Manner.DIGITS and target[was.start] == "0" and number.digits.isdecimal():
        number = replace(number, digits=number.digits.zfill(was.end - was.start))
    setting = _setting(found, target, language)
    keeps_unit = units_agree(wanted, found) or not (wanted.unit and wanted.unit.firmness)
    is_plain = was.manner is manner is Manner.DIGITS and (now.value < 0) == (was.value < 0) and now.scale == was.scale
    has_same_noun = (
        Count.of(now.value) is Count.of(was.value) if language == ARABIC else (now.value == 1) == (was.value == 1)
    )
    if (
        keeps_unit
        and is_plain
        and not found.parts[1:2] * bool(found.unit and found.values[0] != was.value)
        and (has_same_noun or not found.unit or found.unit.is_symbol)
    ):
        return (
            was.start,
            was.end,
            written(
                replace(wanted, number=replace(number, value=abs(number.value)), unit=None, since=None), "", setting
            ),
        )
    unit = found.unit if keeps_unit else wanted.unit
    if unit and found.unit and not keeps_unit:
        unit = replace(unit, is_symbol=found.unit.is_symbol or unit.is_symbol)
    per = wanted.per or (found.per if keeps_unit else None)
    return found.start, found.end, written(replace(wanted, number=number, unit=unit, per=per), "", setting)


def _setting(found: Quantity, target: str, language: str) -> Setting:
    """The old number's own words tell the gender and the case better than its neighbours do."""
    number = found.number
    guess = Setting.at(target, found.start, found.end, language, is_ordinal=number.is_ordinal)
    if language != ARABIC or number.manner is Manner.DIGITS or number.value.denominator > 1 or number.value < 1:
        return guess
    old = form_of(target[number.start : number.end]).partition(" (")[0]
    for case in (guess.case, *Case):
        for is_feminine in (guess.is_feminine, not guess.is_feminine):
            if number.is_ordinal:
                words = arabic_ordinal(int(number.value), case, is_feminine=is_feminine)
            else:
                words = arabic_cardinal(
                    int(number.value), case, is_feminine=is_feminine, governs=guess.governs or bool(found.unit)
                )
            if form_of(words) == old:
                return replace(guess, case=case, is_feminine=is_feminine)
    return guess
