"""Numbers that were changed, lost or added."""

import re
from collections import Counter
from collections.abc import Iterator

from workbench.checks.fidelity.quantities import Quantity, Role, quantities
from workbench.checks.finding import Finding
from workbench.checks.grammar.words import words_of
from workbench.checks.pair import Pair, Side
from workbench.checks.spelling.names import is_transliteration
from workbench.text.languages import ARABIC

# The number in COVID-19 or H5N1 is part of a name, which may be translated by another name.
_NAME_BEFORE = re.compile(r"([A-Za-z]+)$|([A-Z][A-Za-z]+)[-\u2010\u2011\u2013]$|([A-Z]{4,}) $")
_NAME_AFTER = re.compile(r"[A-Z]\b|[A-Z]+\d")
_COUNTED = re.compile(r"[ \u00a0-]?[^\W\d]|[-\u2013]\d")
_POWER = re.compile(r"(?<=[\u00b2\u00b3\u2082])|(?<=\d:)00")


def changed(pair: Pair) -> Iterator[Finding]:
    source, target = pair.source, pair.target
    ours, theirs = quantities(target), quantities(source)
    if not source.text.strip() or not (ours or theirs):
        return
    lost, added = _unmatched(theirs, source, ours, target, pair), _unmatched(ours, target, theirs, source, pair)
    # What is no fault alone, such as an Arabic number word, is one against another number.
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
    # The source's digits must be there as often in the target, which may repeat them in a gloss.
    available = Counter(value for quantity in theirs for value in quantity.values)
    unmatched = []
    for quantity in ours:
        shared = next((value for value in sorted(quantity.values) if available[value] > 0), None)
        if shared is not None and quantity.role is Role.DIGITS and side is pair.source:
            available[shared] -= 1
        if quantity.role is Role.HINT or (
            shared is not None if quantity.role is Role.DIGITS else values & quantity.values
        ):
            continue
        is_word = quantity.role is not Role.DIGITS
        # Arabic says one with a singular and two with a dual, and `m` is more often a metre than a million.
        if is_word and (quantity.worth <= 2 or quantity.end - quantity.start < 3):
            continue
        if quantity.worth == 2 and other.language == ARABIC and _counts(quantity, side) and _has_dual(pair):
            continue
        if not _POWER.match(side.text, quantity.start):
            unmatched.append(quantity)
    return unmatched


def _counts(quantity: Quantity, side: Side) -> bool:
    """Whether it stands free before a word, as a number does that counts something."""
    return bool(_COUNTED.match(side.text, quantity.end)) and not _name_before(quantity, side)


def _name_before(quantity: Quantity, side: Side) -> str:
    name = _NAME_BEFORE.search(side.text[max(0, quantity.start - 20) : quantity.start])
    return name[name.lastindex or 0] if name else ""


def _has_dual(pair: Pair) -> bool:
    return any(reading.form_num == "d" for word in words_of(pair) for reading in word.readings[:2])


def _is_kept_bare(name: str, side: Side) -> bool:
    """Whether this side has the name, in either script, without a number."""
    for at, word in enumerate(side.letters):
        is_name = word.startswith(name) or (len(name) > 2 and is_transliteration(word, [name], strictly=True))
        if is_name and not any(character.isdecimal() for character in "".join(side.letters[at + 1 : at + 3])):
            return True
    return False


def _is_binding(quantity: Quantity, side: Side, neighbours: list[Quantity], pair: Pair) -> bool:
    """Whether the other side is wrong to have nothing for it."""
    if quantity.role is not Role.DIGITS:
        after_digits = any(other.role is Role.DIGITS and other.end + 1 == quantity.start for other in neighbours)
        is_english_count = quantity.role is Role.NUMBER and side is pair.source and side.language != ARABIC
        return pair.is_bilingual and (is_english_count or (after_digits and quantity.worth > 100))
    if name := _name_before(quantity, side):
        return _is_kept_bare(name, pair.target if side is pair.source else pair.source)
    if _NAME_AFTER.match(side.text, quantity.end):
        return False
    # One of something is a plain singular, and another language may have words for small numbers that are not listed.
    smallest = 13 if not pair.is_bilingual else 2 if _counts(quantity, side) else 1
    return quantity.worth >= smallest or quantity.worth != int(quantity.worth)
