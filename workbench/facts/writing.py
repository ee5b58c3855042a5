"""Writing a fact in Arabic or in English. Nothing is converted."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from workbench.facts import spelling
from workbench.facts.calendar_names import written_name
from workbench.facts.fact import Date, Era, Fact, FactKind, Manner, Numeral, Quantity, Time, UnitName
from workbench.facts.number_words import fraction_names, names
from workbench.facts.numerals import decimal_digits
from workbench.facts.scanning import Scan, role_words
from workbench.facts.spelling import Case, Count
from workbench.facts.units import MONEY, PERCENT, TIME, Unit, dual
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, NUN, TA, TA_MARBUTA, WAW, YA
from workbench.language.splicing import edited
from workbench.text.languages import ARABIC
from workbench.text.script import has_arabic, western_digits

_CONTEXT = 40


@dataclass(frozen=True)
class Setting:
    """What the words round a fact ask of it."""

    language: str
    case: Case = Case.GENITIVE
    is_feminine: bool = False
    """The gender of the noun that the number counts or describes, where that is no unit."""
    governs: bool = False
    """Whether that noun follows."""
    is_construct: bool = False
    """Whether a unit has a noun after it, as in "working days" or "a 30-day term"."""

    @classmethod
    def at(cls, text: str, start: int, end: int, language: str, *, is_ordinal: bool = False) -> "Setting":
        """Judged by letters alone. Where the case is unclear the genitive serves, since it is spelled most plainly."""
        if language != ARABIC:
            return cls(language, is_construct=bool(re.search(r"\w-[a-z]+$", text[start:end])) and text[end - 1] != "s")
        before, after = (
            Scan(text[max(0, start - _CONTEXT) : start], language),
            Scan(text[end : end + _CONTEXT], language),
        )
        last = len(before) - 1 - is_ordinal
        is_subject = last < 0 or before.form(last) in (":", "(") or before.is_a(last, "nominative after")
        noun = before.written(last + 1) if is_ordinal else after.written(0)
        is_feminine = noun.rstrip("\u064b\u064d").endswith((TA_MARBUTA, ALEF + TA))
        return cls(
            language,
            Case.NOMINATIVE if is_subject else Case.GENITIVE,
            is_feminine,
            has_arabic(after.form(0)),
            after.is_a(0, "governed"),
        )


def written(fact: Fact, text: str, setting: Setting) -> str:
    """`text` is where the fact was read."""
    if isinstance(fact, Quantity):
        return written_quantity(fact, setting)
    if isinstance(fact, Date):
        return _date(fact, text, setting.language)
    if isinstance(fact, Time):
        return _time(fact, setting.language) + (f" {written(fact.zone, text, setting)}" if fact.zone else "")
    if isinstance(fact, UnitName):
        own = fact.units[0]
        return _noun(own, Count.OTHER) if setting.language == ARABIC else _english_unit(fact, is_plural=True)
    assert isinstance(fact.values[0], int)
    if fact.kind is FactKind.LETTER:
        return role_words("letters")[setting.language == ARABIC].split()[fact.values[0]]
    return written_name(fact.kind, fact.values[0], setting.language)


def written_quantity(quantity: Quantity, setting: Setting) -> str:
    is_arabic = setting.language == ARABIC
    if quantity.unit and not quantity.since and quantity.values[0] != quantity.number.value:
        amounts = (written_quantity(part, setting) for part in quantity.parts if isinstance(part, Quantity))
        return (f" {WAW}" if is_arabic else " and ").join(amounts)
    if since := quantity.since:
        first = _number(since, replace(setting, governs=True))
        last = replace(quantity.number, digits=f"{first}\N{EN DASH}{quantity.number.digits}")
        quantity = replace(quantity, number=last)
    if not quantity.unit:
        return _number(quantity.number, setting)
    if quantity.unit.units[0].dimension == PERCENT and quantity.unit.units[0].symbol in "%‰":
        own, number = quantity.unit.units[0], quantity.number
        if number.manner is Manner.DIGITS:
            return _number(number, setting) + own.symbol
        words = _number(replace(number, manner=Manner.WORDS), replace(setting, is_feminine=False, governs=False))
        gloss = f" ({number.digits}{own.symbol})" * (number.manner is Manner.GLOSSED)
        return f"{words} {(own.arabic if is_arabic else own.english)[0]}{gloss}"
    return _in_arabic(quantity, quantity.unit, setting) if is_arabic else _in_english(quantity, quantity.unit, setting)


def _number(number: Numeral, setting: Setting) -> str:
    is_arabic, size = setting.language == ARABIC, abs(number.value)
    digits = "-" * (number.value < 0) + (number.digits or decimal_digits(size))
    if number.scale > 1 and number.scale in names():
        count = size / number.scale
        scale = spelling.scale_noun(count, number.scale, governs=True) if is_arabic else names()[number.scale].cardinal
        digits += f" {scale}"
    elif number.scale > 1:
        digits = "-" * (number.value < 0) + decimal_digits(size)
    words = _words(number, setting) if number.manner is not Manner.DIGITS else None
    if not words:
        return digits + spelling.english_suffix(int(size)) * (number.is_ordinal and not is_arabic)
    if number.value < 0:
        words = f"{role_words('minus')[2 * is_arabic]} {words}"
    return f"{words} ({digits})" if number.manner is Manner.GLOSSED else words


def _words(number: Numeral, setting: Setting) -> str | None:
    """None for a number that reads better in digits."""
    whole, part = divmod(abs(number.value), 1)
    is_arabic, case = setting.language == ARABIC, setting.case
    if whole > spelling.LARGEST or (part and part.denominator not in (fraction_names() if not whole else (2, 4))):
        return None
    if part and not whole:
        return spelling.arabic_fraction(part, case) if is_arabic else spelling.english_fraction(part)
    if not is_arabic:
        words = spelling.english_ordinal(whole) if number.is_ordinal else spelling.english_cardinal(whole)
        return f"{words} and {'a ' * (part.denominator == 2)}{spelling.english_fraction(part)}" if part else words
    if number.is_ordinal and whole:
        return spelling.arabic_ordinal(whole, case, is_feminine=setting.is_feminine)
    words = spelling.arabic_cardinal(whole, case, is_feminine=setting.is_feminine, governs=setting.governs and not part)
    return f"{words} {WAW}{spelling.arabic_fraction(part, case)}" if part else words


def _in_arabic(quantity: Quantity, name: UnitName, setting: Setting) -> str:
    own, number = name.units[0], quantity.number
    whole, part = divmod(number.value, 1)
    setting = replace(setting, is_feminine=own.is_feminine, governs=True)
    is_plain = number.manner is Manner.DIGITS or whole < 0 or not _words(number, setting)
    if own.key == "degree" and name.is_symbol:
        text = _number(number, setting) + own.symbol
    elif whole and part and not is_plain:
        counted = _in_arabic(
            replace(quantity, number=replace(number, value=Fraction(whole), manner=Manner.DUAL), per=None),
            name,
            setting,
        )
        text = f"{counted} {WAW}{spelling.arabic_fraction(part, setting.case)}"
    elif number.value in (1, 2) and not quantity.since and (not is_plain or own.dimension == TIME):
        text = _one_or_two(own, number, setting)
    else:
        count = Count.of(number.value) if number.scale == 1 else Count.OTHER
        count = Count.OTHER if setting.is_construct and count is Count.MANY else count
        text = f"{_number(number, setting)} {_noun(own, count)}"
    return text + written_per(quantity, ARABIC)


def written_per(quantity: Quantity, language: str, *, is_short: bool = False) -> str:
    """The " per hour" of a rate, or nothing."""
    if not quantity.per:
        return ""
    per, (in_the, for_each) = quantity.per.units[0], role_words("in each")
    if language != ARABIC:
        return f"/{per.symbol}" if is_short and per.symbol else f" per {per.english[0]}"
    return f" {in_the} {ARTICLE}{per.arabic[0]}" if per.dimension == TIME else f" {for_each} {_noun(per, Count.OTHER)}"


def _one_or_two(own: Unit, number: Numeral, setting: Setting) -> str:
    """The noun comes first, and the number is at most its adjective."""
    is_accusative = setting.case is Case.ACCUSATIVE
    numeral = spelling.arabic_cardinal(int(number.value), setting.case, is_feminine=own.is_feminine)
    if number.value == 1:
        noun = _noun(own, Count.MANY if is_accusative else Count.OTHER)
        text = noun if number.manner is Manner.DUAL else f"{noun} {numeral}"
    elif own.dimension == TIME and " " in own.arabic[0] and len(own.arabic) > 1:
        head, rest = own.arabic[0].split(maxsplit=1)
        text = f"{dual(head, is_nominative=setting.case is Case.NOMINATIVE)[:-1]} {rest}"
    elif len(own.arabic) == 1 or " " in own.arabic[0]:
        return f"2 {_noun(own, Count.OTHER)}"
    else:
        text = " ".join(
            dual(word, is_nominative=setting.case is Case.NOMINATIVE) for word in _noun(own, Count.OTHER).split()
        )
        text = text.removesuffix(NUN) if setting.is_construct else text
    return f"{text} ({number.value})" if number.manner is Manner.GLOSSED else text


def _noun(own: Unit, count: Count) -> str:
    """Only a noun with a plural of its own takes an accusative's ending."""
    is_plural, changes = count is Count.FEW and len(own.arabic) > 1, len(own.arabic) > 1
    head, space, rest = own.arabic[is_plural].partition(" ")
    adjective = own.adjective + TA_MARBUTA * bool(own.adjective and (is_plural or own.is_feminine))
    if count is Count.MANY and changes and not rest:
        head, adjective = spelling.accusative(head), adjective and spelling.accusative(adjective)
    return f"{head}{space}{rest} {adjective}".strip()


def _in_english(quantity: Quantity, name: UnitName, setting: Setting) -> str:
    own, number = name.units[0], quantity.number
    text = _number(number, setting)
    is_short = name.is_symbol and number.manner is Manner.DIGITS and own.dimension != TIME
    # A dirham or a riyal of no named country has no code.
    is_short &= own.dimension != MONEY or own.symbol.isupper() or own.key == "dollar"
    named = _english_unit(
        replace(name, is_symbol=is_short), is_plural=not 0 < abs(number.value) <= 1 and not setting.is_construct
    )
    if 0 < number.value < 1 and not text[0].isdigit():
        text += " a" if number.value.denominator == 2 else " of a"
        text += "n" * (named[0] in "aeio" or named == "hour")
    if is_short and own.dimension == MONEY and own.symbol:
        text = f"{own.symbol}{' ' * own.symbol.isalpha()}{text}"
    else:
        text += ("-" if setting.is_construct and not is_short else " " * (not named.startswith("°"))) + named
    return text + written_per(quantity, setting.language, is_short=is_short)


def _english_unit(name: UnitName, *, is_plural: bool) -> str:
    own = name.units[0]
    return own.symbol if name.is_symbol and own.symbol else own.english[is_plural]


def _date(date: Date, text: str, language: str) -> str:
    if date.is_decade and date.year:
        return f"the {date.year.number.digits}s" if language != ARABIC else text[date.start : date.end]
    numbers = [part for part in (date.day, date.month, date.year) if part]
    if date.is_numeric:
        words = western_digits(text[min(part.start for part in numbers) : max(part.end for part in numbers)])
        if date.day and date.month and date.year and date.month.start < date.day.start < date.year.start:
            # Only American English has the month first.
            spans = (date.month, date.day), (date.day, date.month)
            edits = [(old.start, old.end, text[new.start : new.end]) for old, new in spans]
            words = western_digits(edited(text[: date.year.end], edits)[date.month.start :])
    else:
        words = " ".join(
            str(part.number.value) if isinstance(part, Quantity) else written(part, text, Setting(language))
            for part in numbers
        )
        if date.day and date.month and date.month.kind is FactKind.HIJRI_MONTH:
            # After a day, the "Dhu" of the last two months is in the genitive.
            words = words.replace(f"\N{ARABIC LETTER THAL}{WAW} ", f"\N{ARABIC LETTER THAL}{YA} ")
    is_usual = date.era and date.era.values[0] == Era.COMMON and date.year and date.year.number.value > 1500
    if not date.era or (is_usual and language != ARABIC):
        return words
    era = written(date.era, text, Setting(language))
    return words + " " * (language != ARABIC or date.era.values[0] == Era.BEFORE_COMMON) + era


def _time(time: Time, language: str) -> str:
    is_hour = time.half and not time.minute and not time.seconds
    clock = str(time.hour) if is_hour else f"{time.hour}:{time.minute:02}" + f":{time.seconds}" * bool(time.seconds)
    if not time.half or time.hour > 12:
        return clock
    is_noon = time.half == "pm" and time.hour in (12, 1, 2) and language == ARABIC
    return f"{clock} {role_words('at noon' if is_noon else time.half)[language != ARABIC]}"
