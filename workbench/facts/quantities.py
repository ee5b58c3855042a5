"""Reading a number together with its sign, its unit or currency, and the start of its range."""

import re
from dataclasses import replace
from fractions import Fraction

from workbench.facts.digits import is_in_a_name
from workbench.facts.fact import Fact, Firmness, Manner, Numeral, Quantity, UnitName, plain_quantity
from workbench.facts.number_groups import fraction_after
from workbench.facts.number_words import number_word
from workbench.facts.numerals import decimal_digits, numeral_at
from workbench.facts.scanning import Scan
from workbench.facts.unit_names import named_by, spellings_at, unit_after, with_per
from workbench.facts.units import COIN, MONEY, PERCENT, TIME, unit
from workbench.language.letters import WAW
from workbench.text.languages import ENGLISH

_LETTER_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "b": 10**9, "t": 10**12}
_BRACKETS = {"(": ")", "[": "]"}
_PLURAL = re.compile(r"[a-z]{3,}(?<!s)s|people|children|men|women")
_DECADE = re.compile(r"['\u2019]?s\b")


def quantity_at(scan: Scan, at: int) -> tuple[Fact, int] | None:
    """Or a unit that stands alone."""
    read = _prefixed(scan, at) or _counted(scan, at, None) or _alone(scan, at)
    return _signed(scan, at, *read) if read else None


def _prefixed(scan: Scan, at: int) -> tuple[Quantity, int] | None:
    """A currency or a percent sign before its number."""
    found = spellings_at(scan, at, clitics=True)
    if not found or found.reading.has_article:
        return None
    name, _, stop = named_by(scan, at, found)
    dimension, following = name.units[0].dimension, scan.form(stop + (scan.form(stop) in ("-", "(")))
    if dimension == PERCENT:
        is_prefix = name.is_symbol and scan.language != ENGLISH and following[:1].isdecimal()
    else:
        is_formal = name.is_symbol or (scan.written(stop - 1)[0].isupper() and scan.written(stop)[:1].isupper())
        is_prefix = dimension == MONEY and is_formal and bool(name.firmness)
    is_negative = scan.is_a(stop, "dash") and scan.is_glued(stop + 1)
    read = _counted(scan, stop + is_negative + (scan.form(stop) == "("), name) if is_prefix else None
    if not read or read[0].number.firmness is Firmness.HINT:
        return None
    quantity = replace(read[0], start=name.start)
    return (_negated(quantity) if is_negative else quantity), read[1]


def _counted(scan: Scan, at: int, prefix: UnitName | None) -> tuple[Quantity, int] | None:
    read = numeral_at(scan, at)
    if not read:
        return None
    number, stop = _with_letter_scale(scan, *read, is_money=bool(prefix))
    if number.manner is Manner.DIGITS and scan.is_a(stop, "dash") and scan.form(stop + 1)[:1].isdecimal():
        is_in_a_run = scan.is_a(stop + 2, "dash") and not scan.form(stop + 3).isalpha()
        is_in_a_run |= scan.is_a(at - 1, "dash") and scan.form(at - 2)[-1:].isalnum() and scan.is_glued(at - 1)
        until = None if is_in_a_run else _counted(scan, stop + 1, prefix)
        if until and (until[0].unit or until[0].number.scale > 1) and not until[0].since and not number.is_ordinal:
            return _range(number, until[0]), until[1]
    quantity = plain_quantity(_with_year_readings(scan, at, number))
    is_bracketed = number.manner is Manner.DIGITS and _BRACKETS.get(scan.form(at - 1)) == scan.form(stop)
    step = stop + is_bracketed
    skipped = step
    while scan.is_a(skipped, "before unit") and skipped < step + 2 and not unit_after(scan, skipped):
        skipped += 1
    is_decade = _is_year(scan, at, number) and _DECADE.match(scan.text, number.end)
    is_label = number.is_ordinal or is_decade or (not prefix and is_in_a_name(scan, at))
    named = None if is_label else unit_after(scan, skipped)
    if named and prefix and not (named[0].units[0].dimension == MONEY and skipped == step):
        named = None
    if named and (number.firmness is Firmness.HINT or (_is_year(scan, at, number) and not named[0].firmness)):
        named = None
    if is_bracketed and (prefix or named):
        quantity, stop = replace(quantity, start=scan.start(at - 1), end=scan.end(step)), step
    if not named and prefix:
        _, per, stop = with_per(scan, prefix, stop)
        return replace(_with_unit(quantity, prefix, per), end=scan.end(stop)), stop
    if not named:
        return quantity, stop
    name, per, stop = named
    more_exact = prefix if prefix and prefix.units[0].broader else name
    quantity = replace(_with_unit(quantity, more_exact, per), end=scan.end(stop))
    return _with_remainder(scan, quantity, stop)


def _with_unit(quantity: Quantity, name: UnitName | None, per: UnitName | None) -> Quantity:
    quantity = _with_own_decimals(quantity, name) if name else quantity
    # Not "millions of dollars".
    is_vague = quantity.firmness is Firmness.SOFT and quantity.number.value >= 10
    is_sure = name and name.firmness and quantity.number.value != 1 and quantity.firmness and not is_vague
    parts = tuple(replace(part, unit=name) for part in quantity.parts if isinstance(part, Quantity))
    return replace(quantity, unit=name, per=per, parts=parts, firmness=Firmness.FIRM if is_sure else quantity.firmness)


def _with_own_decimals(quantity: Quantity, name: UnitName) -> Quantity:
    """20.000 is twenty in a currency of a thousand coins, and twenty thousand in one of a hundred."""
    number, coin = quantity.number, name.units[0].coin
    if not coin or number.scale > 1 or number.others != (number.value * 1000,):
        return quantity
    if coin[1] == 100:
        number = replace(number, value=number.others[0], digits=number.digits.replace(".", ","))
    return replace(quantity, number=replace(number, others=()), values=(number.value,))


def _with_letter_scale(scan: Scan, number: Numeral, stop: int, *, is_money: bool) -> tuple[Numeral, int]:
    """The m of $3m is a million, and that of 3m a metre, unless it counts something."""
    letter, written = scan.form(stop), scan.written(stop)
    if letter not in _LETTER_SCALES or number.scale > 1 or not number.digits or not (is_money or scan.is_glued(stop)):
        return number, stop
    if scan.is_glued(stop + 1) and scan.form(stop + 1)[:1].isalnum():
        return number, stop
    scale, named = _LETTER_SCALES[letter], unit_after(scan, stop + 1)
    is_money = is_money or bool(named and named[0].units[0].dimension == MONEY)
    counts = written in ("k", "K", "m", "M", "B") and (named or _PLURAL.fullmatch(scan.form(stop + 1)))
    if is_money or counts or written == "k":
        return replace(number, end=scan.end(stop + 1), value=number.value * scale, scale=scale, parts=()), stop + 1
    return (replace(number, others=(number.value * scale,)) if written in ("K", "M", "B", "m") else number), stop


def _is_year(scan: Scan, at: int, number: Numeral) -> bool:
    return len(scan.form(at)) == 4 and scan.form(at).isdecimal() and 1000 <= number.value < 2100


def _with_year_readings(scan: Scan, at: int, number: Numeral) -> Numeral:
    if _is_year(scan, at, number) and number.value % 10 == 0 and _DECADE.match(scan.text, number.end):
        # The 1960s are "the sixties of the twentieth century".
        decade, century = (
            replace(number, value=value) for value in (number.value % 100, Fraction(number.value // 100 + 1))
        )
        if number.value >= 2000:
            return replace(number, firmness=Firmness.HINT, others=(decade.value, century.value))
        others = (decade.value,) if number.value >= 1900 else ()
        return replace(
            number, others=others, parts=(replace(decade, firmness=Firmness(2 * bool(decade.value))), century)
        )
    earlier = scan.form(at - 2)
    is_span = scan.is_a(at - 1, "dash") or scan.form(at - 1) == "/"
    if is_span and len(earlier) == 4 and len(scan.form(at)) == 2 and (earlier + scan.form(at)).isdecimal():
        return replace(number, others=(Fraction(int(earlier[:2] + scan.form(at))),))
    return number


def _range(since: Numeral, until: Quantity) -> Quantity:
    if until.number.scale > since.scale:
        since = replace(since, others=(since.value * until.number.scale, *since.others))
    first = _with_unit(plain_quantity(since), until.unit, None)
    return replace(until, start=since.start, values=(), since=since, parts=(first, until))


def _with_remainder(scan: Scan, quantity: Quantity, stop: int) -> tuple[Quantity, int]:
    """ "An hour and a half", and "ten riyals and fifty halalas"."""
    assert quantity.unit
    first, rest = quantity.unit.units[0], Fraction(0)
    is_linked = scan.is_a(stop, "and") or scan.form(stop).startswith(WAW)
    if not is_linked or quantity.number.value.denominator > 1:
        return quantity, stop
    if (fraction := fraction_after(scan, stop)) and not number_word(scan.form(fraction[1]) or "."):
        named = unit_after(scan, fraction[1])
        # Square metres and "a half of the metre"
        if not named or any(each == first or each.arabic[:1] == first.arabic[:1] != () for each in named[0].units):
            rest, stop = fraction[0], named[2] if named else fraction[1]
    elif first.dimension == MONEY and (read := _counted(scan, stop + scan.is_a(stop, "and"), None)):
        coins, after = read
        if coins.unit and coins.unit.units[0].dimension == COIN:
            sizes = (first.coin[1],) if first.coin else (1000, 100) if first.key == "dinar" else (100, 1000)
            values = tuple(quantity.number.value + coins.number.value / size for size in sizes)
            return replace(quantity, end=coins.end, values=values, parts=(quantity, coins)), after
    if not rest:
        return quantity, stop
    value = quantity.number.value + rest
    digits = decimal_digits(value) * bool(quantity.number.digits)
    number = replace(quantity.number, value=value, digits=digits, manner=Manner.DIGITS if digits else Manner.WORDS)
    return replace(quantity, end=scan.end(stop), values=(value,), number=number, firmness=Firmness.FIRM), stop


def _alone(scan: Scan, at: int) -> tuple[Fact, int] | None:
    """A unit with no number before it: a dual, a singular with "one" or "and a half" after it, or a mere mention."""
    found = spellings_at(scan, at, clitics=True, is_counted=False)
    if not found:
        return None
    name, per, stop = named_by(scan, at, found)
    # A dual in construct is spelled like the accusative that follows a number.
    is_dual, is_arabic = any(each.is_dual for each in found.values), not scan.form(at).isascii()
    if name.units[0].key == "fortnight":
        is_dual, name = True, replace(name, units=(unit("week"),), start=scan.start(at - (scan.form(at - 1) == "a")))
    number = Numeral(name.start, name.end, Fraction(1 + is_dual), Manner.DUAL, Firmness.SOFT)
    if name.firmness and not name.is_period and not name.is_symbol:
        read = numeral_at(scan, stop + (scan.form(stop) == "(")) if is_arabic else None
        if read and read[0].value == number.value and not read[0].is_ordinal and read[0].firmness:
            is_bracketed = scan.form(stop) == "("
            if read[0].start == scan.start(stop + is_bracketed) and (
                is_bracketed or read[0].manner is not Manner.DIGITS
            ):
                stop = read[1] + (is_bracketed and scan.form(read[1]) == ")")
                manner = Manner.GLOSSED if read[0].digits else Manner.WORDS
                number = replace(
                    number, end=scan.end(stop), manner=manner, digits=read[0].digits, firmness=Firmness.FIRM
                )
        quantity = _with_unit(plain_quantity(number), name, per)
        if found.reading.has_article and is_dual:
            quantity = replace(quantity, firmness=Firmness.SOFT)
        quantity, after = _with_remainder(scan, quantity, stop)
        if is_dual or after > stop or number.manner is not Manner.DUAL:
            return quantity, after
    if is_dual:
        return plain_quantity(replace(number, firmness=Firmness.HINT)), stop
    is_period = name.is_period or (
        name.units[0].dimension == TIME and scan.is_a(at - 1, "per") and not scan.is_a(at - 1, "of")
    )
    is_telling = name.firmness and (is_period or name.units[0].dimension not in (TIME, COIN))
    parts = (per,) if per else ()
    return replace(
        name, firmness=Firmness.SOFT if is_telling else Firmness.HINT, is_period=is_period, parts=parts
    ), stop


def _signed(scan: Scan, at: int, fact: Fact, stop: int) -> tuple[Fact, int]:
    if not isinstance(fact, Quantity) or fact.number.is_ordinal:
        return fact, stop
    if (after := scan.after(stop, "below zero")) > stop:
        return replace(_negated(fact), end=scan.end(after)), after
    before = scan.form(at - 2)
    # Not a bullet, a range or a hyphen.
    is_free = not scan.is_glued(at - 1) or before in ("(", "=", ":", WAW, "<", ">", "/")
    is_sign = scan.is_a(at - 1, "dash") and scan.is_glued(at) and is_free and not before[-1:].isdecimal()
    if (is_sign and fact.number.manner is not Manner.WORDS and scan.form(at - 1) != "\N{EM DASH}") or (
        scan.is_a(at - 1, "minus") and not before[-1:].isdecimal() and scan.after(at - 3, "tolerance") < at
    ):
        return replace(_negated(fact), start=scan.start(at - 1)), stop
    return fact, stop


def _negated(quantity: Quantity) -> Quantity:
    if quantity.since:
        first, until = quantity.parts
        assert isinstance(first, Quantity)
        first = _negated(first)
        return replace(quantity, since=first.number, parts=(first, until))
    number = quantity.number
    number = replace(number, value=-abs(number.value), others=tuple(-abs(each) for each in number.others), parts=())
    return replace(quantity, number=number, values=(number.value, *number.others), parts=(), firmness=Firmness.FIRM)
