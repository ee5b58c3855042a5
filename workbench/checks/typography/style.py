"""Departures from the client's style."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.checks.fidelity.names import own_spellings
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.drafting.client_style import gregorian_dates
from workbench.text.style import Punctuation, departures


def departures_from_style(pair: Pair) -> Iterator[Finding]:
    # The rules for punctuation and spacing have said that already.
    style = replace(pair.context.style, punctuation=Punctuation.ANY)
    for departure in departures(pair.target.text, style, pair.target.language, pair.source.text):
        if departure.aspect == "article" and any(a <= departure.start < b for a, b in own_spellings(pair)):
            continue
        yield Finding("The client's style writes “{wanted}”.", departure, {"wanted": departure.fix}, departure.fix)
    for start, end, added in gregorian_dates(pair.target.text, pair.target.language, style, pair.source.text):
        # The date's last word is marked, since an insertion has no length.
        word = Span(pair.target.text.rfind(" ", 0, start) + 1, end)
        fix = pair.target.text[word.start : end] + added
        yield Finding("The client's style adds the Gregorian date: “{wanted}”.", word, {"wanted": added.strip()}, fix)
