"""A Hijri date's day in the Gregorian calendar, by the Umm al-Qura tables."""

import datetime

from hijridate import Hijri

from workbench.facts.calendar_names import written_name
from workbench.facts.fact import Date, Era, FactKind, Quantity
from workbench.facts.reading import facts_in
from workbench.language.splicing import Edit
from workbench.text.languages import ARABIC

# Countries that sight the moon begin a month up to two days apart.
_LEEWAY = datetime.timedelta(2)


def with_gregorian_dates(text: str, language: str) -> list[Edit]:
    """The edits that add its Gregorian date in brackets after each whole Hijri date that the text gives alone."""
    dates = [fact for fact in facts_in(text, language) if isinstance(fact, Date)]
    edits = []
    for date in dates:
        day = _first_day(date) if is_hijri(date) and date.day and date.month else None
        if day and not any(are_the_same_day(date, other) for other in dates):
            era = written_name(FactKind.ERA, Era.COMMON, language) * (language == ARABIC)
            month = written_name(FactKind.MONTH, day.month, language)
            edits.append((date.end, date.end, f" ({day.day} {month} {day.year}{era})"))
    return edits


def is_hijri(date: Date) -> bool:
    if date.era:
        return date.era.values[0] == Era.HIJRI
    return date.month is not None and date.month.kind is FactKind.HIJRI_MONTH


def are_the_same_day(hijri: Date, other: Date | Quantity) -> bool:
    """Whether a Gregorian date, or a bare year, is what a Hijri date or year comes to."""
    first = _first_day(hijri) if is_hijri(hijri) else None
    if not first or (isinstance(other, Date) and is_hijri(other)):
        return False
    if isinstance(other, Date) and other.day and hijri.day:
        return any(abs(day - first) <= _LEEWAY for day in _days(other))
    year = other.year if isinstance(other, Date) else other
    return year is not None and year.number.value - first.year in ((0,) if hijri.month else (0, 1))


def _first_day(hijri: Date) -> datetime.date | None:
    day, month, year = (int(str(part.values[0])) if part else 1 for part in (hijri.day, hijri.month, hijri.year))
    try:
        # The 30th of a month that the tables give 29 days is the day after them.
        return Hijri(year, month, 1).to_gregorian() + datetime.timedelta(day - 1)
    except (OverflowError, ValueError):
        return None


def _days(date: Date) -> list[datetime.date]:
    days = []
    for reading in date.values:
        assert isinstance(reading, tuple)
        try:
            days.append(datetime.date(*(int(part or 0) for part in reading[2::-1])))
        except ValueError:
            continue
    return days
