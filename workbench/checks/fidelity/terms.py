"""Terms whose translation is missing, or forbidden."""

from collections.abc import Iterator
from itertools import groupby

from workbench.aligner.word_evidence import is_function_word
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, Side
from workbench.memory.terms.term import Status, Term
from workbench.morphology.analysis import NO_PINS
from workbench.text.languages import ARABIC


def missing_or_forbidden(pair: Pair) -> Iterator[Finding]:
    context, source, target = pair.context, pair.source, pair.target
    source_pins, target_pins = ((side.language == ARABIC and pair.pins) or NO_PINS for side in (source, target))

    def places(term: Term) -> list[tuple[int, int]]:
        return context.termbases.locate(term.target, target.text, target.language, pins=target_pins)

    hits = context.termbases.find(context.client, source.text, pair.languages, pins=source_pins)
    reached, judged = 0, set()
    for (start, end), group in groupby(hits, lambda hit: (hit.start, hit.end)):
        terms = tuple(hit.term for hit in group)
        # A term inside a longer one is translated as the longer one says.
        is_judged, reached = end <= reached or terms in judged, max(reached, end)
        is_grammar = is_function_word(source.text[start:end], source.language) and len(source.text.split()) > 1
        if is_judged or is_grammar:
            continue
        judged.add(terms)
        allowed = [term for term in terms if term.status is not Status.FORBIDDEN]
        # Reading the target in context is slow, and most terms stand in it as they are listed.
        if len(allowed) == len(terms) and any(_stands_as_listed(term, target) for term in allowed):
            continue
        used = [place for term in allowed for place in places(term)]
        forbidden = [
            Span(*place)
            for term in terms
            if term.status is Status.FORBIDDEN
            for place in places(term)
            if not any(first < place[1] and place[0] < last for first, last in used)
        ]
        values = {"term": terms[0].source, "wanted": " / ".join(term.target for term in allowed)}
        where, offers = Span(start, end), tuple(term.target for term in allowed)
        for span in forbidden:
            if allowed:
                yield Finding(
                    "This is forbidden for “{term}”. Use “{wanted}”.", span, values, None, where, offers=offers
                )
            else:
                yield Finding("This is forbidden for “{term}”.", span, values, None, where)
        if allowed and not used and not forbidden:
            yield Finding("The term “{term}” should be “{wanted}”.", values=values, in_source=where, offers=offers)


def _stands_as_listed(term: Term, target: Side) -> bool:
    return f" {term.target} " in f" {' '.join(target.letters)} "
