"""The names and dates in a form, which are never looked up."""

from functools import cache

import regex

from workbench.drafting.reference.entries import key
from workbench.facts.fact import Date
from workbench.facts.names.cues import listed
from workbench.facts.names.name import Bearer
from workbench.facts.names.reading import names_in
from workbench.facts.names.writing import spellings, written
from workbench.facts.reading import facts_in
from workbench.language.letters import BA
from workbench.shipped import resource_rows
from workbench.text.script import bare

_TAKES_A_NAME = regex.compile(
    r"(?i)\b(?:(?:sur|nick)?name|father|mother|husband|wife|witness|signature|by|mrs?|ms|dr)\b(?!'s (?!.*name))"
)
_MOST_TITLES = 3


def takes_a_name(label: str) -> bool:
    """Whether what follows a label, which is given in English, is likely to be somebody's name."""
    return bool(_TAKES_A_NAME.search(label))


def name_at(text: str, start: int, end: int, language: str) -> str | None:
    """The spelling of a value that is a person's name. Its label may be all that tells it from a word."""
    own = (name for name in names_in(text, language) if (name.start, name.end) == (start, end) and name.parts)
    return next(map(written, own), None) or value_as_a_name(text[start:end])


def place_ending_at(text: str, end: int, language: str) -> tuple[int, str] | None:
    """Where the Arabic for " in Buraidah" starts, and its English."""
    for name in names_in(text, language):
        if name.end == end and name.bearer is Bearer.PLACE and name.entities:
            for preposition in (f" {BA}", f" {listed('place preposition')[0]} "):
                if text.endswith(preposition, 0, name.start):
                    return name.start - len(preposition), f" in {'the ' * name.entities[0].takes_the}{written(name)}"
    return None


def opens_with_a_date(text: str, language: str) -> bool:
    return any(isinstance(fact, Date) and not fact.start for fact in facts_in(text, language))


def opens_with_a_person(text: str, language: str) -> bool:
    """Whether a person's name opens the text, after any titles."""
    return any(name.parts and text.count(" ", 0, name.start) <= _MOST_TITLES for name in names_in(text, language))


def value_as_a_name(text: str) -> str | None:
    """The spelling of a listed value that people are also called, such as Najih, "passed"."""
    return next(spellings(bare(text))) if key(text) in _also_names() else None


@cache
def _also_names() -> frozenset[str]:
    return frozenset(key(word) for (word,) in resource_rows("reference/names.tsv"))
