"""Short lists of function words and auxiliaries, English and Arabic, which rules of grammar ask for by name."""

from functools import cache

from workbench.shipped import rows_of_kind


@cache
def small_words(kind: str) -> frozenset[str]:
    [[words]] = rows_of_kind("terms/grammar.tsv", kind)
    return frozenset(words.split())
