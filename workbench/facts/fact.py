"""The typed facts that a text states."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, StrEnum
from fractions import Fraction

from workbench.facts.units import Unit


class FactKind(StrEnum):
    NUMBER = "number"
    UNIT = "unit"
    DATE = "date"
    MONTH = "month"
    HIJRI_MONTH = "hijri"
    WEEKDAY = "weekday"
    ERA = "era"
    TIME = "time"
    ZONE = "zone"
    LETTER = "letter"
    """The letter that labels a sub-clause."""


MONTHS = FactKind.MONTH, FactKind.HIJRI_MONTH


class Firmness(IntEnum):
    HINT = 0
    """It accounts for a fact of the other side, and needs none there."""
    SOFT = 1
    """Translators often leave it out, so it is a fault only where it stands against another of its sort."""
    FIRM = 2


class Manner(Enum):
    DIGITS = "digits"
    WORDS = "words"
    GLOSSED = "glossed"
    """In words and again in digits, as contracts have it: thirty (30)."""
    DUAL = "dual"
    """Two, said by the ending of the counted noun."""


class Era(IntEnum):
    HIJRI = 1
    COMMON = 2
    BEFORE_COMMON = 3


@dataclass(frozen=True, slots=True)
class Numeral:
    """A number as it is written, without what it counts. Its place leaves out a conjunction or preposition."""

    start: int
    end: int
    value: Fraction
    manner: Manner
    firmness: Firmness = Firmness.FIRM
    others: tuple[Fraction, ...] = ()
    """What else it may mean."""
    digits: str = ""
    """Western digits and separators, without sign or scale."""
    scale: int = 1
    """The thousand or million that follows the digits."""
    is_ordinal: bool = False
    parts: tuple["Numeral", ...] = ()
    """The numbers that it may be instead, or that another language may write apart."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    kind: FactKind
    start: int
    end: int
    values: tuple[Hashable, ...]
    """What it may mean, the likeliest first."""
    firmness: Firmness = Firmness.FIRM
    parts: tuple["Fact", ...] = ()
    """They are compared where the other side does not have the whole."""


@dataclass(frozen=True, slots=True, kw_only=True)
class UnitName(Fact):
    """A unit or currency, with a number or without. Some names are those of several."""

    units: tuple[Unit, ...]
    is_symbol: bool = False
    is_period: bool = False
    """Whether it names the period of a rate, as "a year" and "monthly" do."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Quantity(Fact):
    number: Numeral
    unit: UnitName | None = None
    per: UnitName | None = None
    since: Numeral | None = None
    """Where a range begins, if the number ends one."""

    def is_qualified(self, text: str) -> bool:
        """Whether a word stands between the number and its unit, as in "5 business days"."""
        return self.unit is not None and any(map(str.isalpha, text[self.number.end : self.unit.start]))

    def without_unit(self) -> "Quantity":
        return replace(plain_quantity(self.number), firmness=self.firmness)


@dataclass(frozen=True, slots=True, kw_only=True)
class Date(Fact):
    day: Quantity | None = None
    month: Fact | None = None
    year: Quantity | None = None
    era: Fact | None = None
    is_numeric: bool = False
    is_decade: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Time(Fact):
    """Its values are minutes after midnight: two of them, where the half of the day is not said."""

    hour: int
    minute: int
    half: str = ""
    """`am` or `pm`, if it says so."""
    seconds: str = ""
    zone: Fact | None = None


def plain_quantity(number: Numeral) -> Quantity:
    return Quantity(
        kind=FactKind.NUMBER,
        start=number.start,
        end=number.end,
        values=(number.value, *number.others),
        firmness=number.firmness,
        parts=tuple(map(plain_quantity, number.parts)),
        number=number,
    )
