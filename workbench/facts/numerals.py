"""Reading a whole number, in words, in digits or in both. One grammar serves Arabic and English."""

from dataclasses import replace
from fractions import Fraction

from workbench.facts.digits import Read, digits_at
from workbench.facts.fact import Firmness, Manner, Numeral
from workbench.facts.number_words import HUNDRED, THOUSAND, NumberWord, number_word
from workbench.facts.scanning import Scan
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, SHADDA, WAW
from workbench.text.script import FATHATAN, has_arabic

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
    read = _group(scan, at, is_first=True)
    if not read:
        return None
    number, stop = _with_decimals(scan, *_scaled(scan, *read))
    return _after_hundreds(scan, number, stop) if number.value < HUNDRED and not number.digits else (number, stop)


def _word(scan: Scan, at: int) -> NumberWord | None:
    """A number word with no conjunction or preposition."""
    found = number_word(scan.form(at)) if scan.form(at) else None
    return found[0] if found and not found[1].particles else None


def _linked(scan: Scan, at: int) -> tuple[NumberWord, int] | None:
    """The number word after an "and", and its token."""
    if scan.is_a(at, "and"):
        step = at + 1 + (scan.form(at + 1) == "a")
        return (word, step) if (word := _word(scan, step)) else None
    found = number_word(scan.form(at)) if scan.form(at) else None
    # Without its hamza, the "and one" of eleven is spelled as "one" is.
    is_eleven = found and found[0].value == 1 and scan.form(at)[0] == WAW and _word(scan, at + 1) is not None
    return (found[0], at) if found and (found[1].particles == WAW or is_eleven) else None


def _next(scan: Scan, at: int) -> tuple[NumberWord, int] | None:
    """The number word that follows with no "and", and its token."""
    step = at + (scan.is_a(at, "dash") and scan.is_glued(at) and scan.is_glued(at + 1))
    return (word, step) if (word := _word(scan, step)) else None


def _group(scan: Scan, at: int, *, is_first: bool = False) -> Read | None:
    """Digits, or words for less than a thousand. Before a bare scale it is an unwritten one, which takes no token."""
    if read := digits_at(scan, at):
        is_ordinal = scan.is_glued(read[1]) and scan.form(read[1]) in ("st", "nd", "rd", "th")
        return (replace(read[0], end=scan.end(read[1] + 1), is_ordinal=True), read[1] + 1) if is_ordinal else read
    found = number_word(scan.form(at)) if scan.form(at) else None
    if not found or (len(scan.form(at)) < 4 and found[0].is_scale and scan.form(at).isascii()):
        return None
    word, reading = found
    start = scan.start(at, reading.particles)
    number = Numeral(start, scan.end(at + 1), Fraction(word.value), Manner.WORDS, is_ordinal=word.is_ordinal)
    if word.is_scale:
        return _bare_scale(scan, at, word, number)
    if fraction := _fraction(scan, at, word, reading.has_article):
        # "A tablet and a half", or two.
        more = (1 + fraction[0], 2 + fraction[0]) if reading.particles == WAW or scan.form(at - 2) == "and" else ()
        return replace(
            number, end=scan.end(fraction[1]), value=fraction[0], firmness=fraction[2], others=more
        ), fraction[1]
    places, stop, last = _places(scan, at, word, rises=is_first and scan.is_a(at - 1, "year before"))
    value = sum(value for value, _, _ in places)
    is_ordinal = word.is_ordinal or last.is_ordinal or (reading.has_article and _follows_its_noun(scan, at, value))
    firmness = Firmness.SOFT if value < 2 or (is_ordinal and value <= 10) or not word.times else Firmness.FIRM
    if stop == at + 1 and (word.is_bound or (value == 2 and reading.has_article and not word.is_ordinal)):
        firmness = Firmness.HINT
    elif stop == at + 1 and _is_in_a_title(scan, at):
        firmness = Firmness.SOFT
    parts: tuple[Numeral, ...] = ()
    if len(places) == 2 and scan.is_a(at - 1, "between"):
        parts = tuple(Numeral(scan.start(a), scan.end(b), Fraction(own), Manner.WORDS) for own, a, b in places)
    others = (word.fraction,) if word.denominator and stop == at + 1 else ()
    return Numeral(
        start, scan.end(stop), Fraction(value), Manner.WORDS, firmness, others, is_ordinal=is_ordinal, parts=parts
    ), stop


def _bare_scale(scan: Scan, at: int, word: NumberWord, number: Numeral) -> Read | None:
    """A thousand is spelled as "he composed" is, and its accusative as the letter alpha and as two thousand of."""
    written, following = scan.written(at), scan.form(at + 1)
    if SHADDA in written or scan.is_a(at + 1, "not counted"):
        return None
    has_alif = word.times == 1 and scan.form(at).endswith(ALEF)
    governs = has_arabic(following) and not following.startswith((ARTICLE, WAW)) and len(following) > 2
    if has_alif and governs and FATHATAN not in written:
        return replace(number, value=Fraction(2)), at
    is_vague = not word.times or ARTICLE + ALEF in scan.form(at) or (word.value == THOUSAND and has_alif)
    return replace(number, value=Fraction(1), firmness=Firmness.SOFT if is_vague else Firmness.FIRM), at


def _is_in_a_title(scan: Scan, at: int) -> bool:
    """Such as the Edinburgh Seven, which may be transliterated."""
    return scan.written(at).istitle() and scan.written(at - 1).istitle() and not scan.is_a(at - 1, "label")


def _follows_its_noun(scan: Scan, at: int, value: int) -> bool:
    """The tens and hundreds have no ordinal of their own."""
    return value >= 20 and value % 10 == 0 and scan.is_a(at - 1, "label")


def _fraction(scan: Scan, at: int, word: NumberWord, has_article: bool) -> tuple[Fraction, int, Firmness] | None:
    if not word.value and word.denominator:
        # "The eighth" is also "the price".
        is_doubtful = word.denominator == 8 and not any(scan.is_a(step, "share") for step in range(len(scan)))
        is_firm = word.times == 2 or (word.denominator in (3, 6, 8) and word.times == 1 and not is_doubtful)
        firmness = Firmness.HINT if is_doubtful or not word.times else Firmness.FIRM if is_firm else Firmness.SOFT
        return word.fraction, at + 1, firmness
    below, step = _next(scan, at + 1) or (None, 0)
    if not below or not below.denominator or word.is_ordinal or has_article or word.value >= below.denominator:
        return None
    is_fraction = scan.form(step).isascii() if word.value == 1 else not below.times
    return (Fraction(word.value, below.denominator), step + 1, Firmness.FIRM) if is_fraction else None


def _places(
    scan: Scan, at: int, word: NumberWord, *, rises: bool
) -> tuple[list[tuple[int, int, int]], int, NumberWord]:
    """The value and tokens of the hundreds, the tens and the units, the token after them, and the last word."""
    places: list[tuple[int, int, int]] = []
    is_english, stop = scan.form(at).isascii(), at
    last, step = word, at
    while True:
        value, end = word.value, step + 1
        after, after_at = _next(scan, end) or (None, 0)
        if after and after.value == HUNDRED and after.times and 0 < value < HUNDRED and not word.is_ordinal:
            value, end, word = value * HUNDRED, after_at + 1, after
        elif after and after.value == 10 and not after.is_ordinal and 0 < value < 10 and not is_english:
            value, end = value + 10, after_at + 1
        if places and not _may_follow(places, value, is_english=is_english, rises=rises):
            return places, stop, last
        places.append((value, step, end))
        stop, last = end, word
        following = _linked(scan, stop) if value >= HUNDRED or not is_english else None
        following = following or (_next(scan, stop) if is_english and not word.is_ordinal else None)
        if not following or not 0 < following[0].value < THOUSAND:
            return places, stop, last
        word, step = following


def _may_follow(places: list[tuple[int, int, int]], value: int, *, is_english: bool, rises: bool) -> bool:
    last = places[-1][0]
    if value >= HUNDRED:
        # An old way to say a year begins with its units.
        return rises and not is_english and all(each < HUNDRED for each, _, _ in places)
    if last >= HUNDRED:
        return len(places) == 1
    tens, units = (last, value) if is_english else (value, last)
    return tens >= 20 and tens % 10 == 0 and 0 < units < 10 and sum(each < HUNDRED for each, _, _ in places) == 1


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
    linked = _linked(scan, at) if first.manner is Manner.WORDS and 200 < first.value < THOUSAND else None
    is_thousand = linked and linked[0].value == THOUSAND and linked[0].times == 1
    return (
        bool(is_thousand) and not scan.form(at).isascii() and not any(scan.is_a(at - n, "between") for n in (2, 3, 4))
    )


def _scale(scan: Scan, at: int, *, is_bare: bool) -> tuple[int, int]:
    """The thousands, millions or thousand millions at a token, and the token after them. 0 if there are none."""
    step = at + (scan.form(at) == "of") + (scan.form(at + (scan.form(at) == "of")) == "a")
    found = number_word(scan.form(at)) if is_bare and scan.form(at) else None
    word, step = (found[0], at) if found else _next(scan, step) or (None, 0)
    is_of = step > at and not scan.is_a(at, "dash") and not _is_fraction(scan, at - 1)
    if not word or not word.is_scale or is_of or (word.times == 2 and not is_bare):
        return 0, at
    scale, greater = word.value * (word.times or 1), _word(scan, step + 1)
    if greater and greater.value > word.value and greater.times == 1:
        return scale * greater.value, step + 2
    return scale, step + 1


def _is_fraction(scan: Scan, at: int) -> bool:
    return bool((word := _word(scan, at)) and word.denominator)


def _with_fraction(scan: Scan, value: Fraction, at: int, scale: int) -> tuple[Fraction, int]:
    """ "And a half" is half of the last scale."""
    fraction = fraction_after(scan, at) if value >= 1 else None
    if not fraction:
        return value, at
    named = _word(scan, fraction[1])
    if scale > 1 and named and named.is_scale and named.value != scale:
        return value, at
    return value + fraction[0] * scale, fraction[1] + bool(named and named.value == scale > 1)


def fraction_after(scan: Scan, at: int) -> tuple[Fraction, int] | None:
    """The value of "and a half" at a token, and the token after it."""
    word, step = _linked(scan, at) or (None, 0)
    fraction = _fraction(scan, step, word, False) if word else None
    return fraction[:2] if fraction and fraction[2] and fraction[0].denominator < 5 else None


def _lesser_group(scan: Scan, at: int, earlier: Numeral) -> Read | None:
    if scan.form(at - 1).isascii():
        step = at + (scan.form(at) == ",")
        step += scan.form(step) == "and"
        word = _word(scan, step) if earlier.manner is Manner.WORDS else None
        return _group(scan, step) if word and 0 < word.value < THOUSAND else None
    if scan.form(at) == WAW and scan.form(at + 1).isdecimal():
        return digits_at(scan, at + 1)
    word, step = _linked(scan, at) or (None, 0)
    return _group(scan, step) if word and word.value and word.times else None


def _with_decimals(scan: Scan, number: Numeral, stop: int) -> Read:
    if number.manner is not Manner.WORDS or not scan.is_a(stop, "point") or number.value.denominator > 1:
        return number, stop
    decimals, step = "", stop + 1
    while len(decimals) < _LONGEST_DECIMAL and (read := _group(scan, step)) and read[1] > step and not read[0].digits:
        decimals, step = decimals + str(int(read[0].value)), read[1]
    if not decimals:
        return number, stop
    value = Fraction(f"{number.value}.{decimals}")
    return _scaled(scan, replace(number, end=scan.end(step), value=value, firmness=Firmness.FIRM), step)


def _after_hundreds(scan: Scan, number: Numeral, stop: int) -> Read:
    """Arabic's hundred and fifth is "the fifth after the hundred"."""
    is_after = scan.is_a(stop, "after hundreds") and scan.form(stop + 1).startswith(ARTICLE)
    read = _group(scan, stop + 1) if is_after else None
    hundreds, after = _scaled(scan, *read) if read else (number, stop)
    if after == stop or hundreds.digits or hundreds.value % HUNDRED or not hundreds.value:
        return number, stop
    value = number.value + hundreds.value
    return replace(number, end=hundreds.end, value=value, firmness=Firmness.FIRM, is_ordinal=True, others=()), after


def decimal_digits(value: Fraction) -> str:
    """With commas between the thousands of five digits or more."""
    whole, rest = divmod(round(abs(value) * 10**6), 10**6)
    return (f"{whole:,}" if whole > 9999 else str(whole)) + f".{rest:06}".rstrip("0").rstrip(".")
