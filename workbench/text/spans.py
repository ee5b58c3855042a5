"""Stretches of a text, and whether they overlap."""

from collections.abc import Iterable
from typing import Protocol, cast

Span = tuple[int, int]
"""The offsets of a stretch's start and end, as in a slice."""


class Place(Protocol):
    """Whatever knows where it stands in a text: a word, a fact, a finding."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def overlap(one: Place | Span, other: Place | Span) -> bool:
    """Stretches that only meet do not overlap. An empty one overlaps the stretch that it divides."""
    return overlaps_any(one, (other,))


def overlaps_any(one: Place | Span, others: Iterable[Place | Span]) -> bool:
    start, end = _span(one)
    return any(start < other_end and other_start < end for other_start, other_end in map(_span, others))


def _span(place: Place | Span) -> Span:
    # Not `isinstance`: a word is a named tuple, whose first fields need not be its offsets.
    if type(place) is tuple:
        return place
    named = cast(Place, place)
    return named.start, named.end
