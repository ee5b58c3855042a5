"""A party to a case or contract, a court's act, an article's bis or a legal form that the English lacks."""

from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.facts.legal import acts, citations, legal_forms, parties
from workbench.text.languages import ARABIC


def lost(pair: Pair) -> Iterator[Finding]:
    if pair.source.language != ARABIC:
        return
    source = pair.source.text
    wordings = *parties(source), *citations(source), *legal_forms(source)
    # A translator has more ways of wording an act than any list.
    if pair.is_raw_draft:
        wordings += tuple(acts(source))
    for english, each in {each.english: each for each in wordings if not each.is_in(pair.target.text)}.items():
        where = Span(each.start, each.end)
        yield Finding("{wanted} is missing.", values={"wanted": f"“{english}”"}, in_source=where, offers=(english,))
