"""The closed classes of words that the rules know."""

from functools import cache

from workbench.language.clitics import CONJUNCTIONS, PREPOSITIONS
from workbench.shipped import resource_rows


@cache
def members(kind: str) -> tuple[str, ...]:
    """The words of a kind in `resources/checks/words.tsv`, in order."""
    return tuple(word.replace("_", " ") for name, words in _rows() if name == kind for word in words.split())


@cache
def listed(*kinds: str, joined: bool = False) -> frozenset[str]:
    """The words of these kinds, alone and after a conjunction, and if `joined` after a preposition too."""
    prepositions = ("", *PREPOSITIONS) if joined else ("",)
    return frozenset(
        conjunction + preposition + word
        for kind in kinds
        for word in members(kind)
        for conjunction in ("", *CONJUNCTIONS)
        for preposition in prepositions
    )


def either(kind: str) -> str:
    """A pattern for any word of a kind."""
    return f"(?:{'|'.join(sorted(members(kind), key=len, reverse=True))})"


@cache
def _rows() -> list[list[str]]:
    return resource_rows("checks/words.tsv")
