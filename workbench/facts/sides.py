"""The two sides of a comparison, and a difference between them."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

from workbench.facts.fact import Date, Fact, FactKind, Quantity, Time, UnitName
from workbench.facts.matching import lengths_of_time, meanings
from workbench.facts.reading import facts_in
from workbench.facts.units import Unit
from workbench.text.languages import ARABIC, ENGLISH


@dataclass(frozen=True, slots=True)
class Difference:
    """A fact of the source, and what the target has for it. One of them may be missing."""

    wanted: Fact | None
    found: Fact | None
    is_of_unit: bool = False
    """Whether the numbers agree, and only their units do not."""


@dataclass(frozen=True)
class Side:
    """A source or a target, and what it says."""

    text: str
    language: str

    @property
    def is_read(self) -> bool:
        """Whether its words are known, and not only its digits."""
        return self.language in (ARABIC, ENGLISH)

    @cached_property
    def facts(self) -> list[Fact]:
        """With a range as its two ends."""
        read = facts_in(self.text, self.language)
        return [
            each for fact in read for each in (fact.parts if isinstance(fact, Quantity) and fact.since else (fact,))
        ]

    @cached_property
    def stated(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.firmness and fact.kind is not FactKind.UNIT]

    @cached_property
    def dates(self) -> list[Date]:
        return [fact for fact in self.facts if isinstance(fact, Date)]

    @cached_property
    def said(self) -> set[Hashable]:
        whole = [each for fact in self.facts for each in (fact, *fact.parts * _has_meaningful_parts(fact))]
        return {key for fact in whole for key in meanings(fact)}

    @cached_property
    def hinted(self) -> set[Hashable]:
        hints = [fact for fact in self.facts if not fact.firmness or fact.kind is FactKind.UNIT]
        return {key for fact in hints for key in (*meanings(fact), *lengths_of_time(fact))}

    @cached_property
    def mentions(self) -> list[UnitName]:
        """The units that count nothing."""
        named = (each for fact in self.facts for each in (fact, getattr(fact, "per", None), *fact.parts))
        return list({each: None for each in named if isinstance(each, UnitName)})

    @cached_property
    def units(self) -> set[Unit]:
        counted = (each.unit for fact in self.facts for each in (fact, *fact.parts) if isinstance(each, Quantity))
        return {own for name in (*self.mentions, *counted) if name for own in name.units}

    def names(self, name: UnitName) -> bool:
        return any(own.agrees_with(other) for own in name.units for other in self.units)

    def place(self, fact: Fact) -> float:
        return fact.start / len(self.text)


def _has_meaningful_parts(fact: Fact) -> bool:
    """A date, a time, and a decade with its century."""
    return isinstance(fact, Date | Time) or all(part.start == fact.start for part in fact.parts)
