"""Brands that were lost or translated by their meaning, and codes such as SAVE20 that were changed."""

from collections.abc import Iterator

import regex

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.checks.spelling.names import is_transliteration
from workbench.facts.brands import Brand, lost_brands

_PART = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+")


def lost(pair: Pair) -> Iterator[Finding]:
    brands = lost_brands(pair.source.text, pair.target.text, pair.languages)
    for brand in {each.name: each for each in reversed(brands)}.values():
        values, where = {"wanted": brand.name}, Span(brand.start, brand.end)
        if recased := regex.search(f"(?i){regex.escape(brand.name)}", pair.target.text):
            values["found"] = recased[0]
            yield Finding("{found} should be {wanted}.", Span(*recased.span()), values, brand.name, where)
        elif brand.is_code or not (_is_spelled_out(brand, pair) or _is_a_term(brand, pair)):
            yield Finding("{wanted} is missing.", values=values, in_source=where, offers=(brand.name,))


def _is_spelled_out(brand: Brand, pair: Pair) -> bool:
    """Whether the target has it in Arabic letters, as one word or part by part."""
    words = pair.target.letters
    return is_transliteration(brand.name, words) or all(
        part in words or is_transliteration(part, words) for part in _PART.findall(brand.name) if len(part) > 2
    )


def _is_a_term(brand: Brand, pair: Pair) -> bool:
    """The client's own word for it is the term check's to ask for."""
    hits = pair.context.termbases.find(pair.context.client, pair.source.text, pair.languages)
    return any(brand.name.lower() in hit.term.source.lower() for hit in hits)
