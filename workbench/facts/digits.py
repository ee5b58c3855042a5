"""Reading a number in digits of any style, with its sign, fraction or power."""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction

import regex

from workbench.facts.fact import Firmness, Manner, Numeral
from workbench.facts.scanning import Scan
from workbench.text.languages import ENGLISH

SEPARATORS = str.maketrans("\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC THOUSANDS SEPARATOR}\N{ARABIC COMMA}", ".,,")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,])\d{3})(?:\1\d{3})*(?:(?!\1)[.,]\d+)?|[1-9]\d?(,)(?:\d\d,)+\d{3}")
_SUPERSCRIPTS = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-", strict=True))
_POSTCODE = regex.compile(r"(?<=\b[A-Z]{1,2}\d[A-Z\d]? )\d[A-Z]{2}\b")
_SLASHES = ("/", "\N{FRACTION SLASH}")
_MOST_DIGITS, _HIGHEST_POWER, _LARGEST_DENOMINATOR = 40, 99, 16

Read = tuple[Numeral, int]
"""A numeral, and the token after it."""


def digits_at(scan: Scan, at: int) -> Read | None:
    form = scan.form(at)
    if is_vulgar_fraction(form):
        return Numeral(scan.start(at), scan.end(at + 1), _vulgar(form), Manner.DIGITS, digits=form), at + 1
    if not form[:1].isdecimal() or len(form) > _MOST_DIGITS:
        return None
    number = _single(scan, at)
    if is_in_a_name(scan, at):
        # COVID-19 may be translated by another name.
        return (replace(number, firmness=Firmness.SOFT) if len(form) < 3 else number), at + 1
    readers = (_with_fraction, _with_power, _in_groups)
    return next(filter(None, (reader(scan, at, number) for reader in readers)), (number, at + 1))


def is_vulgar_fraction(form: str) -> bool:
    return len(form) == 1 and form > "\xbb" and unicodedata.name(form, "").startswith("VULGAR")


def whole_at(scan: Scan, at: int) -> int | None:
    """The value of plain digits."""
    return int(form) if (form := scan.form(at)).isdecimal() and len(form) <= _MOST_DIGITS else None


def _single(scan: Scan, at: int) -> Numeral:
    """A comma or a full stop may part thousands, decimals, or the numbers of a list or of a clause."""
    digits, start = scan.form(at).translate(SEPARATORS), scan.start(at)
    number = Numeral(start, scan.end(at + 1), Fraction(0), Manner.DIGITS, digits=digits)
    if digits.isdecimal():
        return replace(number, value=Fraction(int(digits)))
    pieces, readings = list(re.finditer(r"\d+", digits)), []
    if grouped := _GROUPED.fullmatch(digits):
        mark = grouped[1] or grouped[2]
        readings.append(digits if mark == "," else digits.translate(str.maketrans(".,", ",.")))
    if len(pieces) == 2:
        readings.insert(len(readings) if "," in digits else 0, digits.replace(",", "."))
        # English keeps to its own separators. Others may part thousands with a full stop, as French does.
        readings = readings[:1] if scan.language == ENGLISH or "," in digits else readings
    parts = tuple(
        Numeral(start + piece.start(), start + piece.end(), Fraction(int(piece[0])), Manner.DIGITS, digits=piece[0])
        for piece in pieces
    )
    if not readings:
        # A clause's number, which may be typed backwards for right-to-left text.
        value, backwards = (
            Fraction(f"{own[0][0]}.{'0'.join(each[0] for each in own[1:])}") for own in (pieces, pieces[::-1])
        )
        return replace(number, value=value, others=(backwards,), parts=parts)
    value, *others = (Fraction(each.replace(",", "")) for each in readings)
    return replace(number, value=value, others=tuple(others), digits=readings[0], parts=() if grouped else parts)


def is_in_a_name(scan: Scan, at: int) -> bool:
    before = at - 1 - (scan.is_a(at - 1, "dash") and scan.is_glued(at - 1))
    word = scan.written(before)
    is_latin = word.isascii() and word.isalpha() and scan.is_glued(at)
    # The 2JD of the British postcode CB1 2JD is no sum in dinars.
    is_postcode = bool(_POSTCODE.match(scan.text, scan.start(at))) if 0 <= at < len(scan) else False
    return is_postcode or (is_latin and (before == at - 1 or word[0].isupper()))


def _vulgar(form: str) -> Fraction:
    return Fraction(unicodedata.normalize("NFKC", form).replace(_SLASHES[1], "/"))


def _slashed(scan: Scan, at: int) -> Fraction | None:
    """The value of a fraction with a slash. None for a date, a reference or a score."""
    if scan.form(at + 1) not in _SLASHES or scan.form(at + 3) in _SLASHES or scan.form(at - 1) in _SLASHES:
        return None
    above, below = whole_at(scan, at), whole_at(scan, at + 2)
    is_plain = not scan.form(at).startswith("0") and not scan.form(at + 2).startswith("0")
    return Fraction(above, below) if above and below and above < below <= _LARGEST_DENOMINATOR and is_plain else None


def _with_fraction(scan: Scan, at: int, number: Numeral) -> Read | None:
    if not scan.form(at).isdecimal():
        return None
    parts: tuple[int, ...]
    if is_vulgar_fraction(scan.form(at + 1)):
        value, stop, parts = number.value + _vulgar(scan.form(at + 1)), at + 2, ()
    elif fraction := _slashed(scan, at):
        value, stop, parts = fraction, at + 3, (at, at + 2)
    elif number.value < 100 and (fraction := _slashed(scan, at + 1)):
        value, stop, parts = number.value + fraction, at + 4, (at, at + 1, at + 3)
    else:
        return None
    digits = "".join(" " * (step > at and not scan.is_glued(step)) + scan.form(step) for step in range(at, stop))
    own = tuple(_single(scan, step) for step in parts)
    return replace(number, end=scan.end(stop), value=value, digits=digits, parts=own), stop


def _with_power(scan: Scan, at: int, number: Numeral) -> Read | None:
    stop = at + 1
    while scan.form(stop) in _SUPERSCRIPTS and scan.is_glued(stop):
        stop += 1
    power = "".join(_SUPERSCRIPTS[scan.form(step)] for step in range(at + 1, stop))
    if not power and scan.form(stop) == "^":
        stop += 2 + scan.is_a(stop + 1, "dash")
        power = "-" * (stop == at + 4) + scan.form(stop - 1)
    if not re.fullmatch(r"-?\d{1,2}", power) or not 1 < number.value <= _HIGHEST_POWER:
        return None
    digits = "".join(map(scan.form, range(at, stop)))
    return replace(number, end=scan.end(stop), value=number.value ** int(power), digits=digits), stop


def _in_groups(scan: Scan, at: int, number: Numeral) -> Read | None:
    """Thousands may be parted by a space or an Arabic comma, which also part two numbers."""
    if len(scan.form(at)) > 3 or not scan.form(at).isdecimal():
        return None
    groups, stop = [at], at + 1
    has_commas = scan.form(stop) == "\N{ARABIC COMMA}" and scan.is_glued(stop + 1)
    while re.fullmatch(r"\d{3}(?:[.,]\d\d?)?", scan.form(stop + has_commas)) and len(groups) < 5:
        if has_commas and not (scan.form(stop) == "\N{ARABIC COMMA}" and scan.is_glued(stop + 1)):
            break
        groups.append(stop + has_commas)
        stop += 1 + has_commas
        if not scan.form(stop - 1).isdecimal():
            break
    forms = [scan.form(step).replace(",", ".") for step in groups]
    if has_commas and len(groups) == 1 and len(scan.form(at + 2)) < 3 and scan.form(at + 2).isdecimal():
        groups, stop, forms = [at, at + 2], at + 3, [f"{forms[0]}.{scan.form(at + 2)}"]
    if len(groups) == 1:
        return None
    # Groups are often typed backwards, so that right-to-left text shows them in order.
    digits = ",".join(forms[::-1] if forms[0] == "000" and "." not in forms[-1] else forms)
    parts = tuple(_single(scan, step) for step in groups)
    return replace(
        number, end=scan.end(stop), value=Fraction(digits.replace(",", "")), digits=digits, parts=parts
    ), stop
