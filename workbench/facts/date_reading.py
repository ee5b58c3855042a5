"""Reading dates of either calendar, in digits or in words, and weekdays."""

import re
from dataclasses import replace
from fractions import Fraction

from workbench.facts.allusions import allusion
from workbench.facts.calendar_names import name_at
from workbench.facts.fact import MONTHS, Date, Era, Fact, FactKind, Firmness, Manner, Numeral, Quantity, plain_quantity
from workbench.facts.number_words import cardinal_value
from workbench.facts.numerals import numeral_at
from workbench.facts.scanning import Scan, form_of
from workbench.facts.units import spellings
from workbench.text.languages import ENGLISH
from workbench.text.months import months

HIJRI_YEARS = range(1300, 1501)

_NUMERIC = re.compile(r"(\d{1,4}) ?([-/.\\]) ?(\d\d?) ?\2 ?(\d{1,4})(?![-/]?\d|\.\d)")
_PAUSES = ",", "\N{ARABIC COMMA}", "."
_MOST_FILLERS = 4


def date_at(scan: Scan, at: int) -> tuple[Fact, int] | None:
    # RAMADAN30 is a code.
    if scan.written(at).isupper() and len(scan.form(at)) > 3 and scan.is_glued(at + 1) and scan.form(at + 1).isdigit():
        return None
    return _numeric(scan, at) or _from_number(scan, at) or _from_name(scan, at) or _decade(scan, at)


def _date(day: Quantity | None, month: Fact | None, year: Quantity | None, era: Fact | None) -> Date:
    parts = tuple(part for part in (day, month, year, era) if part)
    reading = tuple(part and part.values[0] for part in (day, month, year))
    is_hijri = month.kind is FactKind.HIJRI_MONTH if month else False
    is_other_era = era and era.values[0] != (Era.HIJRI if is_hijri else Era.COMMON)
    return Date(
        kind=FactKind.DATE,
        start=min(part.start for part in parts),
        end=max(part.end for part in parts),
        values=((*reading, is_hijri, era.values[0] if era and is_other_era else None),),
        parts=parts,
        day=day,
        month=month,
        year=year,
        era=era,
    )


def _numeric(scan: Scan, at: int) -> tuple[Date, int] | None:
    is_inside = scan.is_glued(at) and scan.form(at - 1) in ("/", "-") and scan.is_glued(at - 1)
    is_inside = is_inside and scan.form(at - 2)[-1:].isalnum() and len(scan.form(at - 2)) != 4
    found = _NUMERIC.match(scan.text, scan.start(at)) if scan.form(at)[0].isdecimal() and not is_inside else None
    if not found or ((len(found[1]) == 4) == (len(found[4]) == 4) and (found[2] != "/" or len(found[4]) != 2)):
        return None
    first, second, last = (
        plain_quantity(Numeral(*found.span(n), Fraction(int(found[n])), Manner.DIGITS, digits=str(int(found[n]))))
        for n in (1, 3, 4)
    )
    stop = at + (1 if found[2] == "." and " " not in found[0] else 5)
    era, stop = _era(scan, stop)
    orders = [(last, second, first)] if len(found[1]) == 4 else [(first, second, last), (second, first, last)]
    dates = []
    for day, month, year in orders:
        if 1 <= day.number.value <= 31 and 1 <= month.number.value <= 12:
            is_hijri = era.values[0] == Era.HIJRI if era else year.number.value in HIJRI_YEARS
            kind, number = MONTHS[is_hijri], int(month.number.value)
            named = Fact(kind=kind, start=month.start, end=month.end, values=(number,))
            dates.append(_date(day, named, _with_centuries(year, is_hijri=is_hijri), era))
    if not dates:
        return None
    # Only English puts the month first where the day could be.
    values = tuple(each.values[0] for each in (dates if scan.language == ENGLISH else dates[:1]))
    return replace(dates[0], values=values, is_numeric=True), stop


def _with_centuries(year: Quantity, *, is_hijri: bool) -> Quantity:
    value, centuries = year.number.value, (1400,) if is_hijri else (2000, 1900)
    return replace(year, values=(*(value + each for each in centuries if value < 100), value), parts=())


def _from_number(scan: Scan, at: int) -> tuple[Date, int] | None:
    read = numeral_at(scan, at)
    if not read and scan.is_a(at, "first day"):
        read = Numeral(scan.start(at), scan.end(at + 1), Fraction(1), Manner.WORDS, is_ordinal=True), at + 1
    if not read or read[0].value.denominator > 1:
        return None
    number, stop = read
    own = plain_quantity(replace(number, firmness=Firmness.FIRM, others=(), parts=()))
    if 1 <= number.value <= 31 and number.firmness and (month := _month_after(scan, stop)):
        year, era, stop = _year(scan, month[1], is_dated=True)
        return _date(own, month[0], year, era), stop
    era, stop = _era(scan, stop)
    if scan.is_a(stop, "year before") or scan.form(stop) in ("years", "month", "months"):
        return None
    return (_date(None, None, own, era), stop) if era and not _is_a_measure(scan, at, number, era) else None


def _is_a_measure(scan: Scan, at: int, number: Numeral, era: Fact) -> bool:
    """The letter of an era is also that of a metre or of an hour."""
    if len(form_of(scan.text[era.start : era.end])) > 1 or scan.is_a(at - 1, "year before"):
        return False
    unit = spellings().at(scan, at + 1)
    earliest = HIJRI_YEARS[0] if era.values[0] == Era.HIJRI else 1800
    return not earliest <= number.value < 2100 or "," in number.digits or bool(unit and unit.stop > at + 2)


def _month_after(scan: Scan, at: int) -> tuple[Fact, int] | None:
    for step in range(at, at + _MOST_FILLERS):
        month = _month(scan, step)
        if month and month[0].start == scan.start(step) and scan.form(step - 1) not in _PAUSES:
            return month
        if not scan.is_a(step, "of"):
            break
    return None


def _month(scan: Scan, at: int, *, is_sure: bool = True) -> tuple[Fact, int] | None:
    """With the second name that the press adds, if it is the same month's."""
    read = name_at(scan, at, *MONTHS)
    if not read:
        return None
    month, stop = read
    is_bracketed = scan.form(stop) == "("
    second = name_at(scan, stop + (is_bracketed or scan.form(stop) in ("/", "-")), month.kind)
    if second and second[0].values == month.values:
        stop = second[1] + (is_bracketed and scan.form(second[1]) == ")")
        return replace(month, end=scan.end(stop), firmness=Firmness.FIRM), stop
    return (replace(month, firmness=Firmness.FIRM) if is_sure else month), stop


def _year(scan: Scan, at: int, *, is_dated: bool) -> tuple[Quantity | None, Fact | None, int]:
    step = at
    while step < at + _MOST_FILLERS and (scan.is_a(step, "of") or scan.is_a(step, "year before")):
        step += 1
    is_next_sentence = any(scan.form(each) == "." for each in range(at, step)) and len(scan.form(at - 1)) > 4
    read = numeral_at(scan, step) if not is_next_sentence else None
    if read and read[0].value.denominator == 1 and read[0].start == scan.start(step):
        number, (era, stop) = read[0], _era(scan, read[1])
        is_short = is_dated and number.value < 100 and scan.form(at) == "-" and scan.is_glued(at + 1)
        counts = (
            not era
            and (found := spellings().at(scan, stop))
            and not all(each.is_doubtful or each.is_period or each.needs_number for each in found.values)
        )
        if (
            (1000 <= number.value < 2200 and "," not in number.digits and not counts)
            or is_short
            or (era and number.value < 2200)
        ):
            year = replace(plain_quantity(number), values=(number.value,), parts=())
            return _with_centuries(year, is_hijri=False) if is_short else year, era, stop
    return None, None, at


def _era(scan: Scan, at: int) -> tuple[Fact | None, int]:
    read = name_at(scan, at, FactKind.ERA)
    if not read or read[0].start > scan.start(at) or scan.text[read[0].start : read[0].end].islower():
        return None, at
    era, stop = read
    # The H of H1N1.
    if scan.is_glued(stop) and scan.form(stop).isdecimal() and scan.form(at).isascii():
        return None, at
    # A final stop may be the sentence's too.
    if scan.form(stop - 1) == "." and stop == len(scan):
        era, stop = replace(era, end=scan.end(stop - 1)), stop - 1
    end = era.end + scan.text.startswith("\N{ARABIC TATWEEL}", era.end)
    return replace(era, end=end, firmness=Firmness.SOFT if era.values[0] == Era.COMMON else Firmness.FIRM), stop


def _from_name(scan: Scan, at: int) -> tuple[Fact, int] | None:
    if read := _month(scan, at, is_sure=False):
        month, stop = read
        sure = replace(month, firmness=Firmness.FIRM)
        day = None
        step = stop + (scan.form(stop) == "." and len(scan.form(at)) <= 4) + (scan.form(stop) == "the")
        if scan.form(at).isascii() and (first := numeral_at(scan, step)) and not _is_no_day(scan, first[1]):
            number = first[0]
            if number.value in range(1, 32) and (number.digits or number.is_ordinal):
                day, stop = plain_quantity(replace(number, firmness=Firmness.FIRM, others=())), first[1]
        year, era, stop = _year(scan, stop, is_dated=bool(day))
        if day or year:
            return _date(day, sure, year, era), stop
        return _lone_month(scan, at, month, stop)
    # "One" is no "and Sunday".
    if (read := name_at(scan, at, FactKind.WEEKDAY)) and not (
        read[0].start > scan.start(at) and cardinal_value(scan.form(at)) == 1
    ):
        weekday, stop = read
        following = stop + (scan.form(stop) in (",", ".", "\N{ARABIC COMMA}"))
        is_dated = following < len(scan) and scan.form(following) != scan.form(at) and date_at(scan, following)
        is_listed = scan.is_a(stop, "dash") or scan.is_a(at - 1, "dash") or scan.is_a(stop, "to")
        counted = numeral_at(scan, at)
        # Monday has the letters of the two of "two and forty".
        if counted and counted[1] > stop and counted[0].value > 20 and not scan.is_a(at - 1, "weekday before"):
            return None
        if weekday.firmness or scan.is_a(at - 1, "weekday before") or is_dated or is_listed:
            return replace(weekday, firmness=Firmness.FIRM if len(scan.form(at)) > 3 else Firmness.SOFT), stop
        return (weekday, stop) if not counted or len(scan.form(at)) > 5 else None
    if (
        scan.written(at) in ("AD", "AH")
        and (read := name_at(scan, at, FactKind.ERA))
        and (first := numeral_at(scan, read[1]))
    ):
        return _date(None, None, plain_quantity(first[0]), _era(scan, at)[0]), first[1]
    # As in "five Hijri years".
    era, stop = _era(scan, at) if len(scan.form(at)) > 1 else (None, at)
    return (replace(era, firmness=Firmness.SOFT), stop) if era else None


def _is_no_day(scan: Scan, at: int) -> bool:
    """Whether the number before is an hour or a percentage. The colon of "Feb 15: launch" makes it neither."""
    return scan.form(at) == "%" or (
        scan.form(at) == ":" and scan.form(at + 1)[:1].isdecimal() and scan.is_glued(at + 1)
    )


def _decade(scan: Scan, at: int) -> tuple[Fact, int] | None:
    """Arabic's "nineties of the twentieth century", or of the last."""
    step = at + 1 + scan.is_a(at + 1, "partitive")
    found = allusion(scan.form(at)) if scan.is_a(step, "century") else None
    read = numeral_at(scan, step + 1) if found else None
    century, stop = (read[0].value, read[1]) if read else (20 * scan.is_a(step + 1, "last"), step + 2)
    if not found or found.values[0] not in range(20, 100, 10) or not 10 < century <= 21:
        return None
    value = 100 * (century - 1) + found.values[0]
    year = Numeral(scan.start(at, found.particles), scan.end(stop), value, Manner.DIGITS, digits=str(value))
    return replace(
        _date(None, None, replace(plain_quantity(year), values=(value, found.values[0])), None), is_decade=True
    ), stop


def _lone_month(scan: Scan, at: int, month: Fact, stop: int) -> tuple[Fact, int] | None:
    if month.firmness:
        is_sure = True
    elif scan.form(at).isascii():
        is_sure = scan.is_a(at - 1, "month before")
    elif month.kind is FactKind.MONTH:
        is_sure = any(each.start == month.start for each in months(scan.text))
    else:
        # "From zero" and "of a forbidden" are likelier than the first two months.
        is_plain_word = month.values[0] in (1, 2) and len(scan.form(at - 1)) == 2
        is_sure = scan.is_a(at - 1, "hijri month before") and not is_plain_word
    if not is_sure and numeral_at(scan, at):
        return None
    return replace(month, firmness=Firmness.FIRM if is_sure else Firmness.HINT), stop
