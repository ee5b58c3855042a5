"""Which fact of a translation answers to which of its source."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from workbench.facts.fact import Date, Fact, Quantity, Time, UnitName
from workbench.facts.units import unit_words

Pair = tuple[Fact, Fact]
_Keys = Callable[[Fact], Iterable[Hashable]]


@dataclass
class Matching:
    """Facts move from the two sides into the pairs. Hints take no part."""

    wanted: list[Fact]
    found: list[Fact]
    pairs: list[Pair] = field(default_factory=list)

    def match_equals(self) -> None:
        self.match(
            _likeliest, lambda one, other: units_agree(one, other) is not False and _has_unit(one) == _has_unit(other)
        )
        self.match(meanings, lambda one, other: units_agree(one, other) is not False)
        self.match(lengths_of_time, lambda *_: True)

    def match(self, keys: _Keys, fits: Callable[[Fact, Fact], object]) -> list[Pair]:
        """Pair off, in order, facts that share a key and fit. The new pairs."""
        waiting: defaultdict[Hashable, list[Fact]] = defaultdict(list)
        for fact in self.found if self.wanted else ():
            for key in keys(fact):
                waiting[key].append(fact)
        taken: set[int] = set()
        pairs = []
        for fact in self.wanted if waiting else ():
            others = (other for key in keys(fact) for other in waiting.get(key, ()) if id(other) not in taken)
            if other := next((other for other in others if fits(fact, other)), None):
                pairs.append((fact, other))
                taken |= {id(other)}
        self.remove(pairs)
        self.pairs += pairs
        return pairs

    def remove(self, pairs: Sequence[Pair]) -> None:
        wanted, found = ({id(pair[side]) for pair in pairs} for side in (0, 1))
        self.wanted = [fact for fact in self.wanted if id(fact) not in wanted]
        self.found = [fact for fact in self.found if id(fact) not in found]

    def take_apart(self) -> None:
        """Dates and times that are left, and numbers whose parts the other side has."""
        wanted, found = self.wanted, self.found
        self.wanted, self.found = list(_apart(wanted, found)), list(_apart(found, wanted))


def meanings(fact: Fact) -> list[Hashable]:
    return [(fact.kind, value) for value in fact.values]


def lengths_of_time(fact: Fact) -> list[Hashable]:
    """Twelve months are a year. A unit with no number is one of it."""
    name = fact.unit if isinstance(fact, Quantity) else fact if isinstance(fact, UnitName) else None
    count = fact.number.value if isinstance(fact, Quantity) else 1
    return [(size[0], count * size[1]) for own in (name.units if name else ()) if (size := _sizes().get(own.key))]


def units_agree(one: Fact, other: Fact) -> bool | None:
    """None unless both have a unit. One that is as often something else contradicts only its own dimension."""
    ours, theirs = (fact.unit if isinstance(fact, Quantity) else None for fact in (one, other))
    if not ours or not theirs:
        return None
    if any(own.agrees_with(their) for own in ours.units for their in theirs.units):
        return True
    are_alike = ours.units[0].dimension == theirs.units[0].dimension != "other"
    return False if (ours.firmness and theirs.firmness) or are_alike else None


def _has_unit(fact: Fact) -> bool:
    return isinstance(fact, Quantity) and fact.unit is not None


def _likeliest(fact: Fact) -> list[Hashable]:
    return meanings(fact)[:1]


def _apart(facts: list[Fact], others: list[Fact]) -> Iterator[Fact]:
    offered = {key for other in others for each in (other, *_loose_parts(other)) for key in meanings(each)}
    for fact in facts:
        parts = [part for part in fact.parts if part.firmness]
        is_offered = parts and all(not offered.isdisjoint(meanings(part)) for part in parts)
        yield from (
            parts
            if (parts and isinstance(fact, Date | Time)) or (is_offered and not (_is_decimal(fact) and _has_unit(fact)))
            else (fact,)
        )


def _loose_parts(fact: Fact) -> tuple[Fact, ...]:
    """The parts of a decimal or of a clause's number must not pass for another's."""
    return () if _is_decimal(fact) else fact.parts


def _is_decimal(fact: Fact) -> bool:
    return isinstance(fact, Quantity) and len(fact.parts) > 1 and fact.number.digits.count(".") == len(fact.parts) - 1


@cache
def _sizes() -> dict[str, tuple[str, Fraction]]:
    rows = ((sort, entry.split()) for sort in ("seconds", "months") for entry in unit_words(sort)[0])
    return {key: (sort, Fraction(size)) for sort, (key, size) in rows}
