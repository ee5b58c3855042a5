"""A quotation of the Qur'an that still stands in the source's words. No draft translates one."""

from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.language.quran import quotations


def left_to_the_translator(pair: Pair) -> Iterator[Finding]:
    if not pair.is_bilingual:
        return
    for start, end in quotations(pair.source.text):
        if (at := pair.target.text.find(pair.source.text[start:end])) >= 0:
            yield Finding(
                "This quotes the Qur'an and is left to you. Take its wording from a published text.",
                Span(at, at + end - start),
                in_source=Span(start, end),
            )
