"""Translations that are longer than their file allows, or than their box can show."""

from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.documents.room import Unit
from workbench.text.widths import widest_word


def too_long(pair: Pair) -> Iterator[Finding]:
    if not (fit := pair.fit) or not fit.is_over or fit.unit in (Unit.LINES, Unit.WIDTH):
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
    elif fit and fit.is_over and fit.unit is Unit.WIDTH:
        start = pair.target.text.find(word := widest_word(pair.target.text))
        yield Finding(
            "“{word}” may be broken across lines: its column is narrow, and the table has little room to spare.",
            Span(start, start + len(word)),
            {"word": word},
        )
