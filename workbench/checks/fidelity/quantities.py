"""The numbers that a text states, in digits of any style or in words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import cache, lru_cache
from itertools import pairwise

from workbench.checks.pair import Side
from workbench.language.clitics import without_proclitics
from workbench.language.letters import WAW
from workbench.language.stems import searchable
from workbench.shipped import resource_rows

_SEPARATORS = str.maketrans("\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC THOUSANDS SEPARATOR}\N{ARABIC COMMA}", ".,,")
_DIGITS = re.compile(r"\d+(?:[.,\u066b\u066c]\d+)*")
# Thousands may be parted by a space or an Arabic comma, which also part two numbers.
_GROUPED = re.compile(
    r"(?<![\d.,])\d{1,3}(?:(?:[ \u00a0\u202f\u060c]|[,\u060c] )\d{3})+(?!\d)|\d+\u060c\d+|\b000(?: \d{1,3})+"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_AFTERNOON = re.compile(r":\d\d|\s?[ap]\.?m\b", re.IGNORECASE)
_DECADE = re.compile("['\u2019]?s\\b")
_YEARS = re.compile(r"(\d\d)\d\d ?[-\u2013/] ?(\d\d)$")
_ROMAN = re.compile("(XL|L?X{0,3})(IX|IV|V?I{0,3})")
_ROMAN_TENS = ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_LINKS = frozenset(["and", "a", "-", WAW])
_LONGEST_RUN = 12
_MOST_DIGITS = 40


class NumberRole(StrEnum):
    DIGITS = "digits"
    NUMBER = "number"
    SCALE = "scale"
    HINT = "hint"


@dataclass(slots=True)
class Quantity:
    """One word or run of digits."""

    start: int
    end: int
    role: NumberRole
    values: set[Decimal]
    """Whatever it may mean, alone or with its neighbours."""
    worth: Decimal
    """What it adds to a number of several words."""


def quantities(side: Side) -> list[Quantity]:
    found = [_in_digits(digits) for digits in _DIGITS.finditer(side.prose) if len(digits[0]) <= _MOST_DIGITS]
    for group in _GROUPED.finditer(side.prose) if len(found) > 1 else ():
        # Groups parted by spaces are often typed backwards, so that right-to-left text shows them in order.
        parts = group[0][:_MOST_DIGITS].split()
        values = _values("".join(parts[::-1] if int(parts[0][0]) == 0 else parts).rstrip(",\u060c"))
        for quantity in found:
            if group.start() <= quantity.start < group.end():
                quantity.values.update(values)
    for token, form in zip(side.tokens, side.forms, strict=True):
        if meanings := number_word(form) or _roman(token.text):
            role, worth = meanings[0]
            found.append(Quantity(token.start, token.end, role, {value for _, value in meanings}, worth))
    found.sort(key=lambda quantity: quantity.start)
    for first in range(len(found)):
        run = list(_run(found[first : first + _LONGEST_RUN], side.prose))
        for size, total in enumerate(_totals(run), 1):
            for quantity in run[:size]:
                quantity.values.add(total)
    return found


@lru_cache(4096)
def number_word(form: str) -> tuple[tuple[NumberRole, Decimal], ...]:
    """What a word may mean as a number. Its clitics are ignored."""
    return next((tuple(_words()[rest]) for rest in without_proclitics(form) if rest in _words()), ())


def _in_digits(digits: re.Match[str]) -> Quantity:
    values = _values(digits[0])
    worth, after = values[0], digits.string[digits.end() : digits.end() + 6]
    if _AFTERNOON.match(after) and worth <= 24:
        values += [worth + 12, abs(worth - 12)]
    elif short_year := _YEARS.search(digits.string[max(0, digits.start() - 7) : digits.end()]):
        values.append(Decimal(short_year[1] + short_year[2]))
    elif _DECADE.match(after) and 1000 <= worth < 2100:
        # The 1960s are "the sixties of the twentieth century".
        values += [worth % 100, worth // 100 + 1]
    return Quantity(*digits.span(), NumberRole.DIGITS, set(values), worth)


def _values(digits: str) -> list[Decimal]:
    """What digits may mean, likeliest first. A comma or a full stop may part thousands, decimals or a date."""
    digits = digits.translate(_SEPARATORS)
    parts, values = re.split("[.,]", digits), []
    if grouped := _THOUSANDS.fullmatch(searchable(digits)):
        values.append(Decimal(grouped[0].replace(grouped[1], "").replace(",", ".")))
    if len(parts) <= 2:
        values.insert(len(values) if "," in digits else 0, Decimal(".".join(parts)))
        # 11.30 may be a time and 1,2 a list, but their parts must not pass for another decimal's.
        if len(parts) == 2 and not grouped and len(parts[1]) == 2 and int(parts[1]) % 15 == 0 and int(parts[0]) < 25:
            values += map(Decimal, parts)
    return values or [Decimal(parts[0] + "." + "0".join(parts[1:]))]


def _roman(word: str) -> tuple[tuple[NumberRole, Decimal], ...]:
    if found := word[0] in "IVXLivx" and _ROMAN.fullmatch(word.upper()):
        return ((NumberRole.HINT, Decimal(10 * _ROMAN_TENS.index(found[1]) + _ROMAN_UNITS.index(found[2]))),)
    return ()


def _run(found: list[Quantity], text: str) -> Iterator[Quantity]:
    """The first quantity, and those after it that could belong to the same number."""
    yield found[0]
    for last, following in pairwise(found):
        # Digits take only a scale or a fraction after them: "25 February" is not 27.
        is_whole = following.role is not NumberRole.SCALE and following.worth > 1
        opens_another = following.role is NumberRole.DIGITS and last.role is not NumberRole.SCALE
        is_sum = opens_another or (last.role is NumberRole.DIGITS and is_whole)
        if is_sum or not _LINKS.issuperset(text[last.end : following.start].lower().split()):
            return
        yield following


def _totals(run: list[Quantity]) -> Iterator[Decimal]:
    """The value of the run's first word, of its first two, and so on."""
    total = part = Decimal(0)
    scale = Decimal(1)
    for quantity in run:
        if quantity.role is not NumberRole.SCALE:
            is_article = quantity.role is NumberRole.HINT and quantity.worth == 1 and (total or part % 10)
            part += 0 if is_article else quantity.worth * (scale if quantity.worth < 1 and not part else 1)
        elif quantity.worth == 100:
            part = (part or 1) * quantity.worth
        else:
            total, part, scale = total + (part or 1) * quantity.worth, Decimal(0), quantity.worth
        yield total + part


@cache
def _words() -> dict[str, list[tuple[NumberRole, Decimal]]]:
    meanings: dict[str, list[tuple[NumberRole, Decimal]]] = {}
    for role, value, words in resource_rows("checks/numbers.tsv"):
        for word in words.split():
            meanings.setdefault(searchable(word), []).append((NumberRole(role), Decimal(value)))
    return meanings
