"""The lists of people's names, looked up by any spelling in either script."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from workbench.facts.names.cues import is_ordinary
from workbench.facts.names.name import Doubt
from workbench.language import usage
from workbench.language.letters import ALEF_MAKSURA
from workbench.language.sounds import plain
from workbench.shipped import resource_rows
from workbench.text.script import fold

MAN, WOMAN, FAMILY = "m", "f", "-"
_MARKS = {"": Doubt.NEVER, "?": Doubt.SELDOM, "*": Doubt.OFTEN, "**": Doubt.MOSTLY, "***": Doubt.ALWAYS}
_COMMON_WORD = 60
_HAMZAS = "".join(map(chr, range(0x0622, 0x0626)))
# What differs between the English, French and local spellings of one Arab name.
_ROMANISATIONS = [
    (re.compile(pattern), letters)
    for pattern, letters in (
        (r"^abd[aeou]l?(?:[ae]l)?|^abd(?=l)", "abd"),
        (r"^el|(?<=...)ul(?=...)", "al"),
        ("ch", "sh"),
        ("dj|g(?!h)", "j"),
        ("q", "k"),
        ("ee|ie$|y", "i"),
        ("ei", "ai"),
        ("oo|ou|o", "u"),
        (r"(?<=[ae])h$|(?<=in)e$", ""),
        ("e", "a"),
        (r"(.)\1", r"\1"),
    )
]


@dataclass(frozen=True, slots=True)
class Listed:
    gender: str
    arabic: tuple[str, ...]
    latin: tuple[str, ...]
    doubt: Doubt
    """In the script by which it was looked up."""
    is_arab: bool


def unmarked(name: str) -> tuple[str, Doubt]:
    """A name as the lists write it, and what its stars say."""
    bare_name = name.rstrip("*?")
    return bare_name, _MARKS[name[len(bare_name) :]]


@lru_cache(1 << 12)
def in_arabic(word: str) -> Listed | None:
    """`word` has only letters, and may be several words."""
    found = _by_arabic().get(fold(word).replace(" ", ""), ())
    if exact := next((each for each in found if each.arabic[0].replace(" ", "") == word.replace(" ", "")), None):
        is_word = not exact.is_arab and (len(word) < 3 or is_ordinary(word))
        return replace(exact, doubt=Doubt.MOSTLY) if is_word else exact
    found = [each for each in found if _is_loosely(word.replace(" ", ""), each.arabic[0].replace(" ", ""))]
    if not found:
        return None
    # Without its hamza or its dots, a name may be spelled like a commoner word.
    is_common = usage.count(word) > max(_COMMON_WORD, usage.count(found[0].arabic[0]))
    is_word = is_ordinary(word) and (is_common or not found[0].is_arab or word.endswith(ALEF_MAKSURA))
    return replace(found[0], doubt=Doubt.MOSTLY) if is_word else found[0]


def _is_loosely(word: str, name: str) -> bool:
    """Whether a word that folds as a name does has no hamza of its own that the name lacks."""
    return all(ours == theirs or ours not in _HAMZAS for ours, theirs in zip(word, name, strict=False))


def in_latin(word: str) -> Listed | None:
    """The name that has this listed spelling, whatever the accents, hyphens, spaces and capitals."""
    return next(iter(all_in_latin(word)), None)


def all_in_latin(word: str) -> list[Listed]:
    return _by_latin().get(plain(word), [])


def romanised_as(word: str) -> Listed | None:
    """The Arab name of which this is an unlisted spelling."""
    return _by_romanisation().get(romanisation_key(plain(word)))


def known_as(name: str) -> tuple[str, ...]:
    """What a famous person is called in the other script, the usual name first: Ibn Rushd is also Averroes."""
    return _famous().get(fold(plain(name)), ())


@cache
def _famous() -> dict[str, tuple[str, ...]]:
    rows = [[tuple(cell.split(",")) for cell in row] for row in resource_rows("names/famous.tsv")]
    return {fold(plain(name)): other for row in rows for own, other in (row, row[::-1]) for name in own}


def romanisation_key(word: str) -> str:
    for pattern, letters in _ROMANISATIONS:
        word = pattern.sub(letters, word)
    return word


@cache
def _arab() -> list[Listed]:
    rows = ((gender, *unmarked(name), latin) for gender, name, latin in resource_rows("names/arab.tsv"))
    return [Listed(gender, (name,), tuple(latin.split(",")), doubt, True) for gender, name, doubt, latin in rows]


@cache
def _foreign() -> list[Listed]:
    rows = ((gender, *unmarked(name), arabic) for gender, name, arabic in resource_rows("names/foreign.tsv"))
    return [Listed(gender, tuple(arabic.split(",")), (name,), doubt, False) for gender, name, doubt, arabic in rows]


@cache
def _by_arabic() -> dict[str, list[Listed]]:
    table: dict[str, list[Listed]] = {}
    for each in (*_arab(), *(replace(each, doubt=Doubt.NEVER) for each in _foreign())):
        table.setdefault(fold(each.arabic[0]).replace(" ", ""), []).append(each)
    return table


@cache
def _by_latin() -> dict[str, list[Listed]]:
    table: dict[str, list[Listed]] = {}
    arab = [replace(each, doubt=Doubt.NEVER) for each in _arab()]
    usual = [(each.latin[0], each) for each in (*_foreign(), *arab)]
    others = [(latin, each) for each in arab for latin in each.latin[1:]]
    for latin, each in usual + others:
        table.setdefault(plain(latin), []).append(each)
    return table


@cache
def _by_romanisation() -> dict[str, Listed]:
    spelled = [(latin, replace(each, doubt=Doubt.NEVER)) for each in _arab() for latin in each.latin]
    return {romanisation_key(plain(latin)): each for latin, each in reversed(spelled)}
