"""Numbers, amounts, units, dates, times and signs that were changed, lost or added."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from workbench.checks.fidelity.swaps import swapped_numbers
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, once_a_pair
from workbench.checks.spelling.names import is_source_name
from workbench.facts.comparing import differences
from workbench.facts.contradictions import contradictions
from workbench.facts.fact import Fact, FactKind, Quantity, UnitName
from workbench.facts.names.comparing import renderings
from workbench.facts.names.reading import is_in_a_feast
from workbench.facts.restating import mending, restated
from workbench.facts.shorthand import lost_periods
from workbench.facts.sides import Difference
from workbench.facts.symbols import lost_symbols, written_symbol
from workbench.facts.units import COIN, MONEY
from workbench.facts.writing import Setting, written
from workbench.text.languages import ARABIC
from workbench.text.letter_references import stray_references
from workbench.text.script import has_arabic

_ACRONYM = re.compile(r"(?<![A-Za-z\d])[A-Z]{3,8}(?![A-Za-z\d])")
_UNPLACED = re.compile(r"\[\[(.+?)\]\]")


def numbers(pair: Pair) -> Iterator[Finding]:
    source, target = pair.source, pair.target
    contradicted = contradictions(target.prose, target.language)
    changed = {each.found for each in _differences(pair)}
    for words, digits in contradicted:
        if digits in changed:
            continue
        values = {"words": _text(words, target.text), "digits": _text(digits, target.text)}
        start, end, fix = restated(replace(digits, unit=None), target.text, words, target.text, target.language)
        # A source that contradicts itself is translated as it stands, and is for the client to mend.
        is_the_sources = any(own.values == words.values for own, _ in contradictions(source.prose, source.language))
        certain = None if is_the_sources or not source.text.strip() else fix
        yield Finding("The words say {words}, and the digits {digits}.", Span(start, end), values, certain)
    yield from swapped_numbers(pair)
    for each in stray_references(source.prose, target.prose):
        yield Finding("{found} is not in the source.", Span(*each.span(1)), {"found": f"“{each[1]}”"})
    yield from _changed(pair, "number", told={words for words, digits in contradicted if digits not in changed})


def units(pair: Pair) -> Iterator[Finding]:
    return _changed(pair, "unit")


def dates(pair: Pair) -> Iterator[Finding]:
    yield from _changed(pair, "date")
    for period in lost_periods(pair.source.prose, pair.target.text, pair.languages):
        where = Span(period.start, period.end)
        yield Finding("{wanted} is missing.", values={"wanted": period.code}, in_source=where, offers=(period.arabic,))


def symbols(pair: Pair) -> Iterator[Finding]:
    source = pair.source.text
    ours, theirs = (list(_ACRONYM.finditer(side.prose)) for side in (pair.source, pair.target))
    lost = [each for each in ours if each[0].lower() not in pair.target.text.lower()]
    added = [each for each in theirs if each[0].lower() not in source.lower()]
    # English has acronyms of its own for what Arabic spells out, so only Arabic's are taken for copies.
    if len(lost) == len(added) == 1 and pair.target.language == ARABIC:
        values = {"wanted": lost[0][0], "found": added[0][0]}
        yield Finding("The source has {wanted}, and the target {found}.", Span(*added[0].span()), values, lost[0][0])
    for start, end in lost_symbols(source, pair.target.text, pair.languages):
        offers = (written_symbol(source[start:end], pair.target.language),)
        yield Finding(
            "{wanted} is missing.", values={"wanted": source[start:end]}, in_source=Span(start, end), offers=offers
        )


def unplaced(pair: Pair) -> Iterator[Finding]:
    """Drafting puts double brackets round a fact whose place it had to guess."""
    for found in _UNPLACED.finditer(pair.target.text) if "[[" not in pair.source.text else ():
        template_values = {"wanted": found[1]}
        yield Finding(
            "The draft could not place {wanted}. Move it if need be.",
            Span(*found.span()),
            template_values,
            offers=(found[1],),
        )


@once_a_pair
def _differences(pair: Pair) -> list[Difference]:
    """Not those of a name, such as Stone, whose Arabic spelling is that of "sixty"."""
    found = differences(pair.source.prose, pair.target.prose, pair.languages) if pair.source.text.strip() else ()
    source = pair.source.text, pair.source.language
    found = [each for each in found if each.found or not each.wanted or not is_in_a_feast(*source, each.wanted.start)]
    return [each for each in found if each.wanted or not each.found or not _is_a_name(each.found, pair)]


def _is_a_name(fact: Fact, pair: Pair) -> bool:
    word, rendered = _text(fact, pair.target.text), renderings(pair.source.text, pair.target.text, pair.languages)
    is_in_a_name = any(each.span and each.span[0] <= fact.start < each.span[1] for each in rendered)
    return is_in_a_name or (has_arabic(word) and word.isalpha() and is_source_name(word, pair.source.letters))


def _changed(pair: Pair, rule: str, told: Collection[Fact] = ()) -> Iterator[Finding]:
    source, target, language = pair.source.text, pair.target.text, pair.target.language
    can_write = pair.languages.is_arabic_and_english
    for difference in _differences(pair):
        wanted, found = difference.wanted, difference.found
        if _rule(difference) != rule or found in told:
            continue
        values = {"wanted": _text(wanted, source), "found": _text(found, target)}
        if wanted and found:
            edit = mending(difference, source, target, language) if can_write else None
            place, fix = (Span(*edit[:2]), edit[2]) if edit else (Span(found.start, found.end), None)
            yield _differing(difference, place, values, fix)
        elif wanted:
            offer = written(wanted, source, Setting(language)) if can_write else values["wanted"]
            yield Finding(
                "{wanted} is missing.", values=values, in_source=Span(wanted.start, wanted.end), offers=(offer,)
            )
        elif found:
            yield Finding("{found} is not in the source.", Span(found.start, found.end), values)


def _differing(difference: Difference, place: Span, values: dict[str, str], fix: str | None) -> Finding:
    wanted = difference.wanted
    assert wanted
    name = wanted.unit if isinstance(wanted, Quantity) else wanted if isinstance(wanted, UnitName) else None
    if _rule(difference) != "unit":
        kind: str = wanted.kind
    else:
        kind = MONEY if name and name.units[0].dimension in (MONEY, COIN) else FactKind.UNIT
    return Finding(
        _TEMPLATES.get(kind, _TEMPLATES[FactKind.DATE]).template, place, values, fix, Span(wanted.start, wanted.end)
    )


_TEMPLATES: dict[str, Finding] = {
    FactKind.NUMBER: Finding("The number differs: the source has {wanted}, and the target {found}."),
    FactKind.LETTER: Finding("The source has {wanted}, and the target {found}."),
    MONEY: Finding("The currency differs: the source has {wanted}, and the target {found}."),
    FactKind.UNIT: Finding("The unit differs: the source has {wanted}, and the target {found}."),
    FactKind.DATE: Finding("The date differs: the source has {wanted}, and the target {found}."),
    FactKind.TIME: Finding("The time differs: the source has {wanted}, and the target {found}."),
}


def _rule(difference: Difference) -> str:
    fact = difference.wanted or difference.found
    assert fact
    if difference.is_of_unit or fact.kind is FactKind.UNIT:
        return "unit"
    return "number" if fact.kind in (FactKind.NUMBER, FactKind.LETTER) else "date"


def _text(fact: Fact | None, text: str) -> str:
    return text[fact.start : fact.end] if fact else ""
