"""The closed classes of words that the rules know, and the clitics that can be told without a lexicon."""

import re
from functools import cache

from workbench.shipped import resource_rows

TA_MARBUTA = "\N{ARABIC LETTER TEH MARBUTA}"
ALEF = "\N{ARABIC LETTER ALEF}"
WAW = "\N{ARABIC LETTER WAW}"
YA = "\N{ARABIC LETTER YEH}"
LAM = "\N{ARABIC LETTER LAM}"
NUN = "\N{ARABIC LETTER NOON}"
ARTICLE = ALEF + LAM


@cache
def members(kind: str) -> tuple[str, ...]:
    """The words of a kind in `resources/checks/words.tsv`, in order."""
    return tuple(word.replace("_", " ") for name, words in _rows() if name == kind for word in words.split())


@cache
def listed(*kinds: str, joined: bool = False) -> frozenset[str]:
    """The words of these kinds, alone and after a conjunction, and if `joined` after a preposition too."""
    prepositions = ("", *members("joined preposition")) if joined else ("",)
    return frozenset(
        conjunction + preposition + word
        for kind in kinds
        for word in members(kind)
        for conjunction in ("", *members("conjunction"))
        for preposition in prepositions
    )


def either(kind: str) -> str:
    """A pattern for any word of a kind."""
    return f"(?:{'|'.join(sorted(members(kind), key=len, reverse=True))})"


def after_article(word: str) -> str:
    """What follows the article and the clitics before it. Empty if the word does not open like that."""
    found = _article().match(word)
    return word[found.end() :] if found else ""


def without_proclitics(word: str) -> list[str]:
    """The word itself, and what is left of it after each run of clitics that it could open with."""
    rests = [word[len(clitics) :] for clitics in members("proclitics") if word.startswith(clitics)]
    return [word, *(rest for rest in rests if len(rest) > 1)]


@cache
def _article() -> re.Pattern[str]:
    return re.compile(f"{either('conjunction')}?{either('article')}(?=..)")


@cache
def _rows() -> list[list[str]]:
    return resource_rows("checks/words.tsv")
