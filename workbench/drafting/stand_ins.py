"""What an engine is shown for a fact: a plain one of the same kind, which any engine translates well."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain, count

from workbench.facts.fact import Date, Fact, FactKind, Manner, Quantity, Time, UnitName
from workbench.facts.reading import facts_in
from workbench.facts.spelling import Count, english_cardinal, english_suffix
from workbench.facts.units import COIN, MONEY, PERCENT, TIME, Unit
from workbench.language.clitics import ARTICLE
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH

# A stand-in asks the same of the noun after it as the true number does.
_NUMBERS = {
    Count.FEW: (7, 8, 6, 9, 4, 5, 3),
    Count.MANY: (47, 58, 36, 69, 72, 83, 24, 95, 61, 29, 43, 54),
    Count.OTHER: (300, 400, 600, 700, 800, 900, 500),
}
_YEARS = (2015, 2016, 2017, 2018, 2014, 2013, 2012, 2011)


class StandIns:
    """The stand-ins of one attempt at one sentence. None has the value of another, or of another of its facts."""

    def __init__(self, sentence: str, language: str, attempt: int) -> None:
        self._sentence, self._language, self._attempt = sentence, language, attempt
        facts = [fact for fact in facts_in(sentence, language) if fact.firmness]
        self._taken = Counter(value for fact in facts for each in (fact, *fact.parts) for value in each.values)

    def of(self, fact: Fact) -> str | None:
        if isinstance(fact, Quantity):
            return self._quantity(fact)
        if isinstance(fact, Time):
            return f"{self._unused(range(9, 0, -1), otherwise=11)}:{self._unused(range(15, 60, 5), otherwise=7):02}"
        if isinstance(fact, UnitName):
            is_currency = fact.units[0].dimension == MONEY and not fact.parts
            return stand_in_words(MONEY, self._language) if is_currency else None
        if not isinstance(fact, Date):
            return None if fact.kind is FactKind.LETTER else self.of_kind(fact.kind)
        day = self._unused(range(15, 29), otherwise=14) if fact.day else None
        year = self._unused(chain(_YEARS, count(1950))) if fact.year else None
        return " ".join(str(part) for part in (day, fact.month and self.of_kind(FactKind.MONTH), year) if part)

    def of_code(self, code: str) -> str:
        return "Y" * (code[0].isalpha() and self._attempt < 2) + str(self._number(Count.MANY))

    def _unused(self, numbers: Iterable[int], otherwise: int = 0) -> int:
        free = (number for number in numbers if number not in self._taken)
        number = next((number for passed, number in enumerate(free) if passed == self._attempt), otherwise)
        self._taken[number] += 1
        return number

    def _number(self, kind: Count) -> int:
        return self._unused(chain(_NUMBERS[kind], _NUMBERS[Count.MANY], count(111)))

    def of_kind(self, kind: FactKind) -> str:
        names = stand_in_words("weekdays" if kind is FactKind.WEEKDAY else "months", self._language).split(",")
        free = (name for name in names[self._attempt :] if name not in self._sentence and name not in self._taken)
        self._taken[name := next(free, names[0])] += 1
        return name

    def _quantity(self, fact: Quantity) -> str | None:
        number, name, is_english = fact.number, fact.unit, self._language == ENGLISH
        if number.manner is Manner.DUAL and not name:
            return None
        if is_a_share(fact):
            has_owner = self._sentence.startswith(f" {ARTICLE}", fact.end)
            governs = has_owner and not self._sentence.startswith(ARTICLE, fact.start)
            return f"{self._number(Count.MANY)}%" + f" {stand_in_words('share', ARABIC)}" * governs
        is_small = number.value in range(1, 11) and not name and not number.is_ordinal
        if number.manner is Manner.GLOSSED and is_small and is_english and not self._attempt:
            # The engine knows the noun's gender, and its dual.
            return english_cardinal(int(number.value))
        # The true number is the best, where it is a plain one: it keeps the sense of the words round it.
        is_plain = number.value in range(3 if name else 1, 1000) and self._taken[number.value] == 1
        kind = Count.OTHER if name or number.scale > 1 else Count.of(number.value)
        value = int(number.value) if is_plain and self._attempt <= (not number.digits) else self._number(kind)
        if number.is_ordinal and is_english:
            return f"{value}{english_suffix(value)}"
        return self._with_unit(value, name.units[0]) if name and self._attempt < 2 else str(value)

    def _with_unit(self, value: int, unit: Unit) -> str:
        if unit.dimension == PERCENT:
            return f"{value}%"
        if unit.dimension == TIME:
            return f"{value} {unit.english[1] if self._language == ENGLISH else unit.arabic[-(value <= 10)]}"
        is_money = unit.dimension in (MONEY, COIN)
        role = MONEY if is_money else "other" if self._attempt else unit.dimension
        return f"{value} {stand_in_words(role, self._language)}"


def is_a_share(fact: Quantity) -> bool:
    """A fraction in words. Its stand-in is a percentage."""
    return not fact.unit and not fact.number.digits and 0 < fact.number.value < 1


@cache
def stand_in_words(role: str, language: str) -> str:
    rows = {name: words for name, *words in resource_rows("facts/stand-ins.tsv")}
    return rows.get(role, rows["other"])[language == ARABIC]
