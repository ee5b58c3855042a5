"""Reading a number of less than a thousand in words, or a fraction: the groups of which larger numbers are made."""

from dataclasses import replace
from fractions import Fraction

from workbench.facts.digits import Read, digits_at
from workbench.facts.fact import Firmness, Manner, Numeral
from workbench.facts.number_words import HUNDRED, THOUSAND, NumberWord, fraction_names, number_word
from workbench.facts.scanning import Scan, form_of
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, DAMMA, SHADDA, TA_MARBUTA, WAW, YA
from workbench.text.script import FATHATAN, has_arabic


def word_at(scan: Scan, at: int) -> NumberWord | None:
    """A number word with no conjunction or preposition."""
    found = number_word(scan.form(at)) if scan.form(at) else None
    return found[0] if found and not found[1].particles else None


def linked_word(scan: Scan, at: int) -> tuple[NumberWord, int] | None:
    """The number word after an "and", and its token."""
    if scan.is_a(at, "and"):
        step = at + 1 + (scan.form(at + 1) == "a")
        return (word, step) if (word := word_at(scan, step)) else None
    found = number_word(scan.form(at)) if scan.form(at) else None
    # Without its hamza, the "and one" of eleven is spelled as "one" is.
    is_eleven = found and found[0].value == 1 and scan.form(at)[0] == WAW and word_at(scan, at + 1) is not None
    return (found[0], at) if found and (found[1].particles == WAW or is_eleven) else None


def next_word(scan: Scan, at: int) -> tuple[NumberWord, int] | None:
    """The number word that follows with no "and", and its token."""
    step = at + (scan.is_a(at, "dash") and scan.is_glued(at) and scan.is_glued(at + 1))
    return (word, step) if (word := word_at(scan, step)) else None


def group_at(scan: Scan, at: int, *, is_first: bool = False) -> Read | None:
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
    if _is_an_adjective(scan, at, word, reading.has_article):
        return replace(number, value=Fraction(word.denominator), firmness=Firmness.HINT), at + 1
    if _is_dual_in_construct(scan, at, word):
        denominator = word.denominator or word.value
        return replace(number, value=Fraction(2, denominator), others=(number.value or word.fraction,)), at + 1
    if fraction := _fraction(scan, at, word, reading.has_article):
        # "A tablet and a half", or two.
        more: tuple[Fraction, ...] = (
            (1 + fraction[0], 2 + fraction[0]) if reading.particles == WAW or scan.form(at - 2) == "and" else ()
        )
        # A fifth is "one in five".
        more += (Fraction(fraction[0].denominator),) * (fraction[0].numerator == 1 and DAMMA in scan.written(at))
        return replace(
            number, end=scan.end(fraction[1]), value=fraction[0], firmness=fraction[2], others=more
        ), fraction[1]
    places, stop, last = _places(scan, at, word, rises=is_first and scan.is_a(at - 1, "year before"))
    value = sum(value for value, _, _ in places)
    if value in (18, 19, 20) and (year := _rest_of_a_year(scan, stop)):
        value, stop = value * HUNDRED + year[0], year[1]
    elif 20 < value < HUNDRED and scan.form(stop) == "hundred":
        value, stop = value * HUNDRED, stop + 1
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


def _is_an_adjective(scan: Scan, at: int, word: NumberWord, has_article: bool) -> bool:
    """A "five-year" plan or period has the letters of "two fifths of"."""
    if word.times != 2 or word.denominator < 5:
        return False
    is_construct = not has_article and _may_be_governed(scan.form(at + 1))
    return TA_MARBUTA in scan.written(at) or (scan.form(at).endswith(YA) and not is_construct)


def _is_dual_in_construct(scan: Scan, at: int, word: NumberWord) -> bool:
    """Two thirds of a price are spelled as the accusative of a third is, and two fifths of it as that of five."""
    if not scan.form(at).endswith(ALEF) or FATHATAN in scan.written(at) or word.is_ordinal or word.times != 1:
        return False
    if word.value:
        return word.value in (5, 7) and scan.form(at + 1).startswith(ARTICLE)
    return word.denominator in (3, 6) and _may_be_governed(scan.form(at + 1))


def _may_be_governed(form: str) -> bool:
    return has_arabic(form) and not form.startswith(WAW) and len(form) > 2


def _rest_of_a_year(scan: Scan, at: int) -> tuple[int, int] | None:
    """The "eighty-four" of "nineteen eighty-four"."""
    word = word_at(scan, at) if scan.form(at).isascii() else None
    if not word or word.is_ordinal or not 10 <= word.value < HUNDRED:
        return None
    places, stop, _ = _places(scan, at, word, rises=False)
    return None if scan.is_a(stop, "dash") else (sum(value for value, _, _ in places), stop)


def _bare_scale(scan: Scan, at: int, word: NumberWord, number: Numeral) -> Read | None:
    """A thousand is spelled as "he composed" is, and its accusative as the letter alpha and as two thousand of."""
    written, following = scan.written(at), scan.form(at + 1)
    if SHADDA in written or scan.is_a(at + 1, "not counted") or scan.is_a(at - 1, "alpha after"):
        return None
    has_alif = word.times == 1 and scan.form(at).endswith(ALEF)
    governs = _may_be_governed(following) and not following.startswith(ARTICLE)
    if has_alif and governs and FATHATAN not in written:
        return replace(number, value=Fraction(2)), at
    is_vague = not word.times or ARTICLE + ALEF in scan.form(at) or (word.value == THOUSAND and has_alif)
    return replace(number, value=Fraction(1), firmness=Firmness.SOFT if is_vague else Firmness.FIRM), at


def _is_in_a_title(scan: Scan, at: int) -> bool:
    """Whether the number is part of a name, such as the Edinburgh Seven, which may be transliterated."""
    return scan.written(at).istitle() and scan.written(at - 1).istitle() and not scan.is_a(at - 1, "label")


def _follows_its_noun(scan: Scan, at: int, value: int) -> bool:
    """The tens and hundreds have no ordinal of their own."""
    return value >= 20 and value % 10 == 0 and scan.is_a(at - 1, "label")


def _fraction(scan: Scan, at: int, word: NumberWord, has_article: bool) -> tuple[Fraction, int, Firmness] | None:
    if word.denominator and not word.is_ordinal and DAMMA in scan.written(at)[:-2]:
        return word.fraction, at + 1, Firmness.FIRM
    if not word.value and word.denominator:
        # A dialect's "half" is also "a text", and its "third" is "she read out".
        is_in_dialect = scan.form(at).endswith(tuple(map(form_of, fraction_names()[word.denominator][4:])))
        if is_in_dialect and not (scan.form(at)[0] == WAW and (word_at(scan, at - 1) or scan.form(at - 1).isdecimal())):
            return word.fraction, at + 1, Firmness.HINT
        # "The eighth" is also "the price".
        is_doubtful = word.denominator == 8 and not any(scan.is_a(step, "share") for step in range(len(scan)))
        is_firm = word.times == 2 or (word.denominator in (3, 6, 8) and word.times == 1 and not is_doubtful)
        firmness = Firmness.HINT if is_doubtful or not word.times else Firmness.FIRM if is_firm else Firmness.SOFT
        return word.fraction, at + 1, firmness
    below, step = next_word(scan, at + 1) or (None, 0)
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
        after, after_at = next_word(scan, end) or (None, 0)
        is_after_tens = is_english and places and places[-1][0] < HUNDRED
        if (
            after
            and after.value == HUNDRED
            and after.times
            and 0 < value < HUNDRED
            and not (word.is_ordinal or is_after_tens)
        ):
            value, end, word = value * HUNDRED, after_at + 1, after
        elif after and after.value == 10 and not after.is_ordinal and 0 < value < 10 and not is_english:
            value, end = value + 10, after_at + 1
        if places and not _may_follow(places, value, is_english=is_english, rises=rises):
            return places, stop, last
        places.append((value, step, end))
        stop, last = end, word
        following = linked_word(scan, stop) if value >= HUNDRED or not is_english else None
        following = following or (next_word(scan, stop) if is_english and not word.is_ordinal else None)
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


def fraction_after(scan: Scan, at: int) -> tuple[Fraction, int] | None:
    """The value of "and a half" at a token, and the token after it."""
    word, step = linked_word(scan, at) or (None, 0)
    fraction = _fraction(scan, step, word, False) if word else None
    # "2024 and the first half of 2025" is not 2024.5.
    after = word_at(scan, step + 1) if scan.form(step + 1).startswith(ARTICLE) else None
    is_a_period = after and after.is_ordinal
    return fraction[:2] if fraction and fraction[2] and fraction[0].denominator < 5 and not is_a_period else None
