"""Departures from the client's style."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.checks.finding import Finding
from workbench.checks.pair import Pair
from workbench.text.style import Punctuation, departures


def departures_from_style(pair: Pair) -> Iterator[Finding]:
    # The rules for punctuation and spacing have said that already.
    style = replace(pair.context.style, punctuation=Punctuation.ANY)
    for departure in departures(pair.target.text, style):
        yield Finding("The client's style writes “{wanted}”.", departure, {"wanted": departure.fix}, departure.fix)
