"""Reading a whole number, in words, in digits or in both. One grammar serves Arabic and English."""

from dataclasses import replace
from fractions import Fraction

from workbench.facts.digits import Read, digits_at
from workbench.facts.fact import Firmness, Manner, Numeral
from workbench.facts.number_groups import fraction_after, group_at, linked_word, next_word, word_at
from workbench.facts.number_words import HUNDRED, THOUSAND, number_word
from workbench.facts.scanning import Scan
from workbench.language.clitics import ARTICLE
from workbench.language.letters import WAW

_LONGEST_DECIMAL = 6


def numeral_at(scan: Scan, at: int) -> Read | None:
    """With its repetition in brackets, if that says the same."""
    read = _plain_at(scan, at)
    if read and scan.form(read[1]) == "(" and (gloss := _plain_at(scan, read[1] + 1)) and scan.form(gloss[1]) == ")":
        return _glossed(read[0], gloss[0], scan.end(gloss[1] + 1), gloss[1] + 1) or read
    if read and scan.form(at - 1) == "(" and scan.form(read[1]) == ")" and (gloss := _plain_at(scan, read[1] + 1)):
        return _glossed(replace(read[0], start=scan.start(at - 1)), gloss[0], gloss[0].end, gloss[1]) or read
    return read


def _glossed(first: Numeral, second: Numeral, end: int, stop: int) -> Read | None:
    if first.value != second.value or first.manner is second.manner:
        return None
    digits, words = (first, second) if first.manner is Manner.DIGITS else (second, first)
    return replace(digits, start=first.start, end=end, manner=Manner.GLOSSED, is_ordinal=words.is_ordinal), stop


def _plain_at(scan: Scan, at: int) -> Read | None:
    read = group_at(scan, at, is_first=True)
    if not read:
        return None
    number, stop = _with_decimals(scan, *_scaled(scan, *read))
    return _after_hundreds(scan, number, stop) if number.value < HUNDRED and not number.digits else (number, stop)


def _scaled(scan: Scan, number: Numeral, stop: int) -> Read:
    """A first group with its scale, and the lesser groups after it."""
    first, total, last_scale = number, Fraction(0), 0
    group, step = number, stop
    while True:
        value, step = _with_fraction(scan, group.value, step, 1)
        scale, after = _scale(scan, step, is_bare=scan.start(min(step, len(scan) - 1)) < group.end)
        is_bare = after > step and scan.start(step) < group.end
        if last_scale and (scale or value) >= last_scale and not (is_bare and scale <= 2 * last_scale):
            break
        if not scale and not last_scale and _has_thousand_after(scan, step, first):
            total, stop = value + THOUSAND, step + 1 + scan.is_a(step, "and")
            break
        total, stop = total + value * (scale or 1), after
        if not scale:
            break
        if not last_scale and first.manner is Manner.DIGITS and value == first.value:
            number = replace(first, scale=scale, others=tuple(each * scale for each in first.others), parts=())
        last_scale = 10 ** (len(str(scale)) - 1)
        total, stop = _with_fraction(scan, total, stop, last_scale)
        if not (read := _lesser_group(scan, stop, group)):
            break
        group, step = read
        if group.is_ordinal:
            number = replace(number, is_ordinal=scan.form(step - 1).isascii())
    if total == first.value and not last_scale:
        return first, stop
    if total != first.value * number.scale:
        number = replace(number, digits=decimal_digits(total) * bool(number.digits), scale=1, others=())
    is_alone = first.manner is Manner.WORDS and first.value == 1 and first.end == scan.end(stop)
    firmness = first.firmness if is_alone else Firmness.FIRM
    others = number.others if first.manner is Manner.DIGITS else ()
    return replace(number, end=scan.end(stop), value=total, firmness=firmness, others=others, parts=()), stop


def _has_thousand_after(scan: Scan, at: int, first: Numeral) -> bool:
    """As in the old way to say a year: "five and forty and four hundred and a thousand"."""
    linked = linked_word(scan, at) if first.manner is Manner.WORDS and 200 < first.value < THOUSAND else None
    is_thousand = linked and linked[0].value == THOUSAND and linked[0].times == 1
    return (
        bool(is_thousand) and not scan.form(at).isascii() and not any(scan.is_a(at - n, "between") for n in (2, 3, 4))
    )


def _scale(scan: Scan, at: int, *, is_bare: bool) -> tuple[int, int]:
    """The thousands, millions or thousand millions at a token, and the token after them. 0 if there are none."""
    step = at + (scan.form(at) == "of") + (scan.form(at + (scan.form(at) == "of")) == "a")
    found = number_word(scan.form(at)) if is_bare and scan.form(at) else None
    word, step = (found[0], at) if found else next_word(scan, step) or (None, 0)
    is_of = step > at and not scan.is_a(at, "dash") and not _is_fraction(scan, at - 1)
    if not word or not word.is_scale or is_of or (word.times == 2 and not is_bare):
        return 0, at
    scale, greater = word.value * (word.times or 1), word_at(scan, step + 1)
    if greater and greater.value > word.value and greater.times == 1:
        return scale * greater.value, step + 2
    return scale, step + 1


def _is_fraction(scan: Scan, at: int) -> bool:
    return bool((word := word_at(scan, at)) and word.denominator)


def _with_fraction(scan: Scan, value: Fraction, at: int, scale: int) -> tuple[Fraction, int]:
    """ "And a half" is half of the last scale."""
    fraction = fraction_after(scan, at) if value >= 1 else None
    if not fraction:
        return value, at
    named = word_at(scan, fraction[1])
    if scale > 1 and named and named.is_scale and named.value != scale:
        return value, at
    return value + fraction[0] * scale, fraction[1] + bool(named and named.value == scale > 1)


def _lesser_group(scan: Scan, at: int, earlier: Numeral) -> Read | None:
    if scan.form(at - 1).isascii():
        step = at + (scan.form(at) == ",")
        step += scan.form(step) == "and"
        word = word_at(scan, step) if earlier.manner is Manner.WORDS else None
        return group_at(scan, step) if word and 0 < word.value < THOUSAND else None
    if scan.form(at) == WAW and scan.form(at + 1).isdecimal():
        return digits_at(scan, at + 1)
    word, step = linked_word(scan, at) or (None, 0)
    return group_at(scan, step) if word and word.value and word.times else None


def _with_decimals(scan: Scan, number: Numeral, stop: int) -> Read:
    if number.manner is not Manner.WORDS or not scan.is_a(stop, "point") or number.value.denominator > 1:
        return number, stop
    decimals, step = "", stop + 1
    while len(decimals) < _LONGEST_DECIMAL and (read := group_at(scan, step)) and read[1] > step and not read[0].digits:
        decimals, step = decimals + str(int(read[0].value)), read[1]
    if not decimals:
        return number, stop
    value = Fraction(f"{number.value}.{decimals}")
    return _scaled(scan, replace(number, end=scan.end(step), value=value, firmness=Firmness.FIRM), step)


def _after_hundreds(scan: Scan, number: Numeral, stop: int) -> Read:
    """Arabic's hundred and fifth is "the fifth after the hundred"."""
    is_after = scan.is_a(stop, "after hundreds") and scan.form(stop + 1).startswith(ARTICLE)
    read = group_at(scan, stop + 1) if is_after else None
    hundreds, after = _scaled(scan, *read) if read else (number, stop)
    if after == stop or hundreds.digits or hundreds.value % HUNDRED or not hundreds.value:
        return number, stop
    value = number.value + hundreds.value
    return replace(number, end=hundreds.end, value=value, firmness=Firmness.FIRM, is_ordinal=True, others=()), after


def decimal_digits(value: Fraction) -> str:
    """With commas between the thousands of five digits or more."""
    whole, rest = divmod(round(abs(value) * 10**6), 10**6)
    return (f"{whole:,}" if whole > 9999 else str(whole)) + f".{rest:06}".rstrip("0").rstrip(".")
