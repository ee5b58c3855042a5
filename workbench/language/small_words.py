"""The lists of small words that decide the form of a term in its sentence."""

from functools import cache

from workbench.shipped import resource_rows


@cache
def small_words(kind: str) -> frozenset[str]:
    return frozenset(next(words for own, words in resource_rows("terms/grammar.tsv") if own == kind).split())
