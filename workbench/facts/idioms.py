"""English idioms that carry a fact, such as "20% off" and "every other day". Word for word they say another."""

from collections.abc import Iterator
from functools import cache

import regex

from workbench.language.clitics import CONJUNCTIONS
from workbench.shipped import resource_rows
from workbench.text.script import bare, western_digits


def with_plain_idioms(english: str) -> str:
    for idiom, (plain, *_) in _rows("show"):
        english = idiom.sub(plain, english)
    return english


def lost_idioms(english: str, arabic: str) -> Iterator[tuple[int, int]]:
    """Where the English has one, and the Arabic no word that could say it."""
    for idiom, (_, *said) in _rows("show"):
        for found in idiom.finditer(english) if said else ():
            if not regex.search(said[0], western_digits(bare(arabic))):
                yield found.span()


def with_senses_mended(english: str, draft: str) -> str:
    """For a sense that no plainer English brings out, such as that of "save 15%"."""
    for idiom, changes in _rows("mend"):
        for change in changes if idiom.search(english) else ():
            wrong, meant = change.split("=")
            draft = regex.sub(rf"(?<=\b[{CONJUNCTIONS}]?){wrong}\b", meant, draft)
    return draft


@cache
def _rows(kind: str) -> list[tuple[regex.Pattern[str], list[str]]]:
    parts: dict[str, str] = {}
    rows = []
    for name, short, *rest in resource_rows("facts/idioms.tsv"):
        pattern = regex.sub(r"<[a-z]+>", lambda part: parts[part[0]], short)
        if name.startswith("<"):
            parts[name] = pattern
        elif name == kind:
            rows.append((regex.compile(pattern), rest))
    return rows
