"""Numbers that were changed, lost or added."""

import re
from collections import Counter
from collections.abc import Iterator

from workbench.checks.fidelity.quantities import NumberRole, Quantity, quantities
from workbench.checks.finding import Finding
from workbench.checks.grammar.words import words_of
from workbench.checks.pair import Pair, Side
from workbench.checks.spelling.names import is_transliteration
from workbench.checks.vocabulary import listed
from workbench.language.letters import ALEF, NUN, YA
from workbench.text.languages import ARABIC
from workbench.text.script import western_digits

# The number in COVID-19 or H5N1 is part of a name, which may be translated by another name.
_NAME_BEFORE = re.compile(r"([A-Za-z]+)$|([A-Z][A-Za-z]+)[-\u2010\u2011\u2013]$|([A-Z]{4,}) $")
_NAME_AFTER = re.compile(r"[A-Z]\b|[A-Z]+\d")
_COUNTED = re.compile(r"[ \u00a0-]?(?![A-Z]\b)([^\W\d]+)|[-\u2013]\d")
_DIGIT = re.compile(r"\d")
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
        yield Finding(
            "The source has {wanted}, and the target {found}.", now, values, in_source=was, offers=_copy(was, source)
        )
    for was in lost:
        if _is_binding(was, source, theirs, pair):
            values = {"wanted": source.text[was.start : was.end]}
            yield Finding("The number {wanted} is missing.", values=values, in_source=was, offers=_copy(was, source))
    for now in added:
        if _is_binding(now, target, ours, pair):
            yield Finding("The number {found} is not in the source.", now, {"found": target.text[now.start : now.end]})


def _copy(quantity: Quantity, side: Side) -> tuple[str, ...]:
    return (western_digits(side.text[quantity.start : quantity.end]),) if quantity.role is NumberRole.DIGITS else ()


def _take(found: list[Quantity]) -> Quantity:
    """Remove and give the first quantity in digits, or else the first."""
    return found.pop(next((at for at, quantity in enumerate(found) if quantity.role is NumberRole.DIGITS), 0))


def _unmatched(ours: list[Quantity], side: Side, theirs: list[Quantity], other: Side, pair: Pair) -> list[Quantity]:
    values = {value for quantity in theirs for value in quantity.values}
    # The source's digits must be there as often in the target, which may repeat them in a gloss.
    available = Counter(value for quantity in _spare(theirs, ours) for value in quantity.values)
    unmatched = []
    for quantity in ours:
        shared = next((value for value in sorted(quantity.values) if available[value] > 0), None)
        is_word = quantity.role is not NumberRole.DIGITS
        if shared is not None and not is_word and side is pair.source:
            available[shared] -= 1
        if quantity.role is NumberRole.HINT or (values & quantity.values if is_word else shared is not None):
            continue
        # Arabic says one with a singular and two with a dual, and `m` is more often a metre than a million.
        if is_word and (quantity.worth <= 2 or quantity.end - quantity.start < 3):
            continue
        if quantity.worth == 2 and other.language == ARABIC and _counts(quantity, side) and _has_dual(pair):
            continue
        if not _POWER.match(side.text, quantity.start):
            unmatched.append(quantity)
    return unmatched


def _spare(theirs: list[Quantity], ours: list[Quantity]) -> Iterator[Quantity]:
    """Their quantities, less the words that answer to words of ours. The month in "3 March" does not say the day."""
    said = Counter(quantity.worth for quantity in ours if quantity.role is not NumberRole.DIGITS and quantity.worth > 2)
    for quantity in theirs:
        if quantity.role is NumberRole.HINT and quantity.values == {quantity.worth} and said[quantity.worth]:
            said[quantity.worth] -= 1
        else:
            yield quantity


def _counts(quantity: Quantity, side: Side) -> bool:
    """Whether a number stands free before a word, as one does that counts something."""
    counted = _COUNTED.match(side.text, quantity.end)
    is_link = counted and counted[1] and counted[1] in listed("english link", "preposition")
    return bool(counted) and not is_link and not _name_before(quantity, side)


def _name_before(quantity: Quantity, side: Side) -> str:
    name = _NAME_BEFORE.search(side.text[max(0, quantity.start - 20) : quantity.start])
    return name[name.lastindex or 0] if name else ""


def _has_dual(pair: Pair) -> bool:
    """The lexicon lacks the dual of many a measure, such as the kilometre."""
    return any(
        any(reading.form_num == "d" for reading in word.readings[:2])
        or (word.letters[-2:] in (ALEF + NUN, YA + NUN) and word.letters[:-2] in listed("measure", joined=True))
        for word in words_of(pair)
    )


def _is_kept_bare(name: str, side: Side) -> bool:
    """Whether this side has the name, in either script, without a number."""
    words, spelled = side.letters, listed("latin letter", joined=True)
    for at, word in enumerate(words):
        is_name = word.startswith(name) or (len(name) > 2 and is_transliteration(word, [name], strictly=True))
        # An acronym may be spelled out, a word for each of its letters.
        is_spelled = name.isupper() and at > 0 and spelled.issuperset(words[at - 1 : at + 1])
        if (is_name or is_spelled) and not _DIGIT.search("".join(words[at + 1 : at + 3 + 2 * is_spelled])):
            return True
    return False


def _is_miscopied(quantity: Quantity, side: Side, other: Side) -> bool:
    """Whether the other side has a name such as H1N1 or 5G with the same letters and other digits."""
    name = next((token.text for token in side.tokens if token.start <= quantity.start < token.end), "")
    letters = _DIGIT.sub("", name)
    is_name = letters.isascii() and letters.isalpha() and not letters.islower()
    return is_name and any(_DIGIT.sub("", word) == letters and word not in side.letters for word in other.letters)


def _is_binding(quantity: Quantity, side: Side, neighbours: list[Quantity], pair: Pair) -> bool:
    """Whether the other side is wrong to have nothing for a quantity."""
    if quantity.role is not NumberRole.DIGITS:
        after_digits = any(other.role is NumberRole.DIGITS and other.end + 1 == quantity.start for other in neighbours)
        is_english_count = quantity.role is NumberRole.NUMBER and side is pair.source and side.language != ARABIC
        # A capital inside a sentence makes it part of a name.
        is_english_count &= (
            side.text[quantity.start].islower() or not side.text[: quantity.start].rstrip()[-1:].isalpha()
        )
        return pair.is_bilingual and (is_english_count or (after_digits and quantity.worth > 100))
    other = pair.target if side is pair.source else pair.source
    if _is_miscopied(quantity, side, other):
        return True
    if name := _name_before(quantity, side):
        return _is_kept_bare(name, other)
    if _NAME_AFTER.match(side.text, quantity.end):
        return False
    # One of something is a plain singular, and another language may have words for small numbers that are not listed.
    smallest = 13 if not pair.is_bilingual else 2 if _counts(quantity, side) else 1
    return quantity.worth >= smallest or quantity.worth != int(quantity.worth)
