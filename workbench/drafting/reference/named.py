"""The names in a form, which are spelled and never looked up."""

from functools import cache

import regex

from workbench.drafting.reference.entries import key
from workbench.facts.names.reading import names_in
from workbench.facts.names.writing import spellings, written
from workbench.shipped import resource_rows
from workbench.text.script import bare

_TAKES_A_NAME = regex.compile(
    r"(?i)\b(?:(?:sur|nick)?name|father|mother|husband|wife|witness|signature|by|mrs?|ms|dr)\b(?!'s (?!.*name))"
)


def takes_a_name(label: str) -> bool:
    """Whether what follows a label, which is given in English, is likely to be somebody's name."""
    return bool(_TAKES_A_NAME.search(label))


def name_at(text: str, start: int, end: int, language: str) -> str | None:
    """The spelling of a value that is a person's name. Its label may be all that tells it from a word."""
    own = (name for name in names_in(text, language) if (name.start, name.end) == (start, end) and name.parts)
    return next(map(written, own), None) or value_as_a_name(text[start:end])


def value_as_a_name(text: str) -> str | None:
    """The spelling of a listed value that people are also called, such as Najih, "passed"."""
    return next(spellings(bare(text))) if key(text) in _also_names() else None


@cache
def _also_names() -> frozenset[str]:
    return frozenset(key(word) for (word,) in resource_rows("reference/names.tsv"))
