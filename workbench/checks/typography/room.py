"""Translations that are longer than their file allows, or than their box can show."""

from collections.abc import Iterator

from workbench.checks.finding import Finding
from workbench.checks.pair import Pair
from workbench.documents.room import Unit


def too_long(pair: Pair) -> Iterator[Finding]:
    if not (fit := pair.fit) or not fit.is_over or fit.unit is Unit.LINES:
        return
    values = {"used": fit.used, "allowed": fit.allowed}
    if fit.unit is Unit.CHARACTERS:
        yield Finding("The translation has {used} characters, and the file allows {allowed}.", values=values)
    else:
        yield Finding("The translation takes {used} bytes, and the file allows {allowed}.", values=values)


def overflowing(pair: Pair) -> Iterator[Finding]:
    if (fit := pair.fit) and fit.is_over and fit.unit is Unit.LINES:
        values = {"used": fit.used, "allowed": fit.allowed}
        yield Finding(
            "The text will overflow its box. Lines needed: about {used}, with room for {allowed}.", values=values
        )
