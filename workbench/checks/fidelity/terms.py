"""Terms whose translation is missing, broken or forbidden. A word in another class or sense is no term."""

import re
from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, Side, once_a_pair
from workbench.checks.vocabulary import listed
from workbench.drafting.source_terms import Use, Uses
from workbench.memory.terms.term import Term
from workbench.morphology.analysis import NO_PINS
from workbench.morphology.pins import Pins
from workbench.text.languages import ARABIC
from workbench.text.script import bare
from workbench.text.spans import overlaps_any
from workbench.text.words import word_texts


def finder(pair: Pair) -> Uses:
    context = pair.context
    return Uses(context.termbases, context.morphology, context.client, pair.languages)


@once_a_pair
def uses_of(pair: Pair) -> list[Use]:
    return finder(pair).of(pair.source.text, pair.target.text, _pins(pair, pair.source))


def missing_or_forbidden(pair: Pair) -> Iterator[Finding]:
    uses, target, pins = finder(pair), pair.target, _pins(pair, pair.target)
    for use in {use.terms: use for use in reversed(uses_of(pair))}.values():
        # Reading the target in context is slow, and most terms stand in it as they are listed.
        if not use.forbidden and any(_stands_as_listed(term, target) for term in use.allowed):
            continue
        used = uses.places(use.allowed, target.text, pins)
        forbidden = [
            Span(*place) for place in uses.places(use.forbidden, target.text, pins) if not overlaps_any(place, used)
        ]
        values = {"term": use.terms[0].source, "wanted": " / ".join(term.target for term in use.allowed)}
        where, offers = Span(use.start, use.end), tuple(term.target for term in use.allowed)
        for span in forbidden:
            if use.allowed:
                yield Finding(
                    "This is forbidden for “{term}”. Use “{wanted}”.", span, values, None, where, offers=offers
                )
            else:
                yield Finding("This is forbidden for “{term}”.", span, values, None, where)
        if not use.allowed or used or forbidden or uses.derived(use, target.text) or _is_its_holder(pair, use):
            continue
        if broken := uses.broken(use.allowed, target.text):
            yield Finding(
                "This is not a sound form of “{wanted}”.", Span(*broken[0]), values, None, where, offers=offers
            )
        elif use.is_doubtful:
            yield Finding(
                "“{term}” may have another sense here. If not, it should be “{wanted}”.",
                values=values,
                in_source=where,
                offers=offers,
            )
        else:
            yield Finding("The term “{term}” should be “{wanted}”.", values=values, in_source=where, offers=offers)


def _is_its_holder(pair: Pair, use: Use) -> bool:
    """Whether the English names the term's holder by a suffix: Arabic's "owners of the bids" are bidders."""
    before = word_texts(bare(pair.source.text[: use.start]))[-1:]
    if listed("holder", joined=True).isdisjoint(before):
        return False
    stems = (re.escape(term.target.removesuffix("e")) for term in use.allowed)
    return bool(re.search(rf"(?i)\b(?:{'|'.join(stems)})\w?(?:er|or|ee|ant|holder|owner)s?\b", pair.target.text))


def _pins(pair: Pair, side: Side) -> Pins:
    return (side.language == ARABIC and pair.pins) or NO_PINS


def _stands_as_listed(term: Term, target: Side) -> bool:
    return f" {term.target} " in f" {' '.join(target.letters)} "
