"""Reading a time of day, in digits or in words, on either clock."""

import re
from dataclasses import replace
from fractions import Fraction

from workbench.facts.calendar_names import name_at
from workbench.facts.fact import FactKind, Firmness, Manner, Numeral, Time, plain_quantity
from workbench.facts.number_groups import fraction_after
from workbench.facts.numerals import numeral_at
from workbench.facts.scanning import Scan
from workbench.facts.units import spellings
from workbench.language.letters import WAW

HOUR, NOON = 60, 12

_CLOCK = re.compile(r"(\d\d?)([:.]|h)([0-5]\d|[\u0660-\u0665]\d)(?::(\d\d))?(?![.,:]?\d)")
_MILITARY = re.compile(r"([01]\d|2[0-3])([0-5]\d)")


def time_at(scan: Scan, at: int) -> tuple[Time, int] | None:
    is_announced = scan.is_a(at - 1, "hour before")
    if scan.form(at)[0].isdecimal() and (found := _CLOCK.match(scan.text, scan.start(at))):
        stop = at + (1 if found[2] == "." else 3) + 2 * bool(found[4])
        hour, minute = int(found[1]), int(found[3])
        start, is_sure = found.start(), found[2] != "." or is_announced
        is_of_24 = len(found[1]) == 2 and hour < 10
        return _time(scan, start, stop, hour, minute, is_sure=is_sure, is_of_24=is_of_24, seconds=found[4] or "")
    if (found := _MILITARY.fullmatch(scan.form(at))) and scan.is_a(at + 1, "o'clock") and scan.is_a(at - 1, "at"):
        return _time(scan, scan.start(at), at + 1, int(found[1]), int(found[2]), is_sure=True, is_of_24=True)
    read = numeral_at(scan, at)
    if not read:
        return _named(scan, at)
    number, stop = read
    if before := _minutes_before(scan, number, stop):
        return _time(scan, number.start, *before, is_sure=number.value < 1 or scan.form(at - 1) == "at")
    if not 0 < number.value <= 24 or (number.is_ordinal and scan.form(at).isascii()) or number.digits.count("."):
        return None
    hour, minutes = divmod(int(number.value * HOUR), HOUR)
    # "The eighth and the half" can be nothing else.
    is_announced = is_announced or bool(number.is_ordinal and minutes)
    if (not minutes and not scan.form(at).isascii()) or is_announced:
        minutes, stop = _minutes_after(scan, stop) if not minutes else (minutes, stop)
        is_announced |= minutes < 0
    is_sure = (
        is_announced and (number.is_ordinal or bool(number.digits) or number.value == 1 or bool(minutes))
    ) or scan.form(stop) == "oclock"
    # The letter for the afternoon is also that for a metre.
    if len(scan.form(stop)) == 1 and scan.form(stop + 1) != "." and not is_announced and scan.after(stop, "am") == stop:
        return None
    return _time(scan, number.start, stop, *divmod(hour * HOUR + minutes, HOUR), is_sure=is_sure)


def _named(scan: Scan, at: int) -> tuple[Time, int] | None:
    for role, half in (("midnight", "am"), ("noon", "pm")):
        if (stop := scan.after(at, role)) > at and (read := _time(scan, scan.start(at), stop, NOON, 0, is_sure=True)):
            minutes = NOON * HOUR * (half == "pm")
            return replace(read[0], values=((minutes, 0),), half=half, firmness=Firmness.SOFT, parts=()), read[1]
    return None


def _minutes_before(scan: Scan, number: Numeral, stop: int) -> tuple[int, int, int] | None:
    """The token after "half past seven" or "ten to nine", its hour and its minute."""
    step = stop + (scan.form(stop) == "minutes")
    sign = 1 if scan.form(step) == "past" else -1 if scan.form(step) == "to" and not number.digits else 0
    read = numeral_at(scan, step + 1) if sign else None
    minutes = int(number.value * HOUR) if number.value < 1 else int(number.value)
    if not read or read[0].value not in range(1, NOON + 1) or minutes > HOUR / 2 or (sign < 0 and number.value >= 1):
        return None
    return read[1], *divmod(int(read[0].value) * HOUR + sign * minutes, HOUR)


def _minutes_after(scan: Scan, at: int) -> tuple[int, int]:
    """ "And the half", "but a quarter", "and ten minutes", "and the tenth minute"."""
    if fraction := fraction_after(scan, at):
        return int(fraction[0] * HOUR), fraction[1]
    is_before = scan.is_a(at, "before the hour") and not scan.form(at).isascii()
    if not is_before and not scan.form(at).startswith(WAW):
        return 0, at
    step = at + (is_before or scan.form(at) == WAW)
    is_named_first = _is_minute(scan, step)
    read = numeral_at(scan, step + is_named_first)
    if not read or read[0].value >= HOUR or not (is_before or is_named_first or _is_minute(scan, read[1])):
        return 0, at
    minutes = int(read[0].value * HOUR if read[0].value < 1 else read[0].value)
    return -minutes if is_before else minutes, read[1] + _is_minute(scan, read[1])


def _is_minute(scan: Scan, at: int) -> bool:
    found = spellings().at(scan, at, clitics=True) if scan.form(at) else None
    return bool(found and found.values[0].key == "minute")


def _time(
    scan: Scan,
    start: int,
    stop: int,
    hour: int,
    minute: int,
    *,
    is_sure: bool,
    is_of_24: bool = False,
    seconds: str = "",
) -> tuple[Time, int] | None:
    stop += scan.form(stop) == "oclock" or (is_sure and scan.is_a(stop, "o'clock") and scan.form(stop).isascii())
    after, half = max((scan.after(stop, role), role) for role in ("am", "pm", "night"))
    if after == stop:
        half = ""
    elif half == "night":
        half = "pm" if 5 < hour < NOON else "am"
    if hour > 24 or not (is_sure or (half and hour <= NOON)):
        return None
    after -= scan.form(after - 1) == "." and after == len(scan)
    # Arabic's noon runs from eleven or so, and "12 at night" is midnight.
    hours = [hour % NOON + NOON * (half == "pm")] if half and hour <= NOON else [hour % 24]
    if not half and not is_of_24 and 1 <= hour <= NOON:
        hours.append((hour + NOON) % 24)
    zone, after = name_at(scan, after, FactKind.ZONE) or (None, after)
    end = scan.end(after)
    on_either_clock = {Fraction(each) for each in (hour, *hours, hour % NOON or NOON)} - {Fraction(hour)}
    parts = (
        Numeral(start, end, Fraction(hour), Manner.DIGITS, others=tuple(on_either_clock), digits=str(hour)),
        Numeral(start, end, Fraction(minute), Manner.DIGITS, Firmness(2 * bool(minute)), digits=f"{minute:02}"),
    )
    return Time(
        kind=FactKind.TIME,
        start=start,
        end=end,
        values=tuple((each * HOUR + minute, int(seconds or 0)) for each in hours),
        parts=tuple(map(plain_quantity, parts)),
        hour=hour,
        minute=minute,
        half=half,
        zone=zone,
        seconds=seconds and f"{int(seconds):02}",
    ), after
