"""Numbers that were changed, lost or added."""

import re
from collections.abc import Iterator

from workbench.checks.fidelity.quantities import Quantity, Role, quantities
from workbench.checks.finding import Finding
from workbench.checks.grammar.words import words_of
from workbench.checks.pair import Pair, Side
from workbench.text.languages import ARABIC

# The number in COVID-19 or H5N1 is part of a name, which may be translated by another name.
_NAME_BEFORE = re.compile(r"(?:[A-Za-z]|[A-Z][A-Za-z]+[-\u2010\u2011\u2013]|[A-Z]{4} )$")
_NAME_AFTER = re.compile(r"[A-Z]\b|[A-Z]+\d")
_POWER = re.compile(r"(?<=[\u00b2\u00b3\u2082])|(?<=\d:)00")


def changed(pair: Pair) -> Iterator[Finding]:
    source, target = pair.source, pair.target
    ours, theirs = quantities(target), quantities(source)
    if not source.text.strip() or not (ours or theirs):
        return
    lost, added = _unmatched(theirs, source, ours, target, pair), _unmatched(ours, target, theirs, source, pair)
    # A number in words is often an idiom, so it counts only against another number.
    while lost and added:
        was, now = (_take(side) for side in (lost, added))
        values = {"found": target.text[now.start : now.end], "wanted": source.text[was.start : was.end]}
        yield Finding("The source has {wanted}, and the target {found}.", now, values, in_source=was)
    for was in lost:
        if _is_binding(was, source, theirs, pair):
            values = {"wanted": source.text[was.start : was.end]}
            yield Finding("The number {wanted} is missing.", values=values, in_source=was)
    for now in added:
        if _is_binding(now, target, ours, pair):
            yield Finding("The number {found} is not in the source.", now, {"found": target.text[now.start : now.end]})


def _take(found: list[Quantity]) -> Quantity:
    """The first in digits, or else the first."""
    return found.pop(next((at for at, quantity in enumerate(found) if quantity.role is Role.DIGITS), 0))


def _unmatched(ours: list[Quantity], side: Side, theirs: list[Quantity], other: Side, pair: Pair) -> list[Quantity]:
    values = {value for quantity in theirs for value in quantity.values}
    unmatched = []
    for quantity in ours:
        if quantity.role is Role.HINT or not values.isdisjoint(quantity.values):
            continue
        is_word = quantity.role is not Role.DIGITS
        # Arabic says one with a singular and two with a dual, and `m` is more often a metre than a million.
        if is_word and (quantity.worth <= 2 or quantity.end - quantity.start < 3):
            continue
        if quantity.worth == 2 and other.language == ARABIC and _has_dual(pair):
            continue
        if not _POWER.match(side.text, quantity.start):
            unmatched.append(quantity)
    return unmatched


def _has_dual(pair: Pair) -> bool:
    return any(reading.form_num == "d" for word in words_of(pair) for reading in word.readings[:3])


def _is_binding(quantity: Quantity, side: Side, neighbours: list[Quantity], pair: Pair) -> bool:
    """Whether the other side is wrong to have nothing for it."""
    if quantity.role is not Role.DIGITS:
        after_digits = any(other.role is Role.DIGITS and other.end + 1 == quantity.start for other in neighbours)
        return pair.is_bilingual and quantity.role is Role.SCALE and after_digits and quantity.worth > 100
    if _NAME_BEFORE.search(side.text[max(0, quantity.start - 20) : quantity.start]):
        return False
    if _NAME_AFTER.match(side.text, quantity.end):
        return False
    # Another language may have put a small number in words that are not listed.
    smallest = 2 if pair.is_bilingual else 13
    return quantity.worth >= smallest or quantity.worth != int(quantity.worth)
