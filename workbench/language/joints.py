"""Mending the impossible spellings that a model makes by joining pieces of Arabic words without changing them."""

from functools import cache

import regex

from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic
from workbench.text.script import KASHIDA

_PRONOUN = "|".join(to_arabic("h hA hmA hm hn k kmA km kn").split())
_ARTICLE_BEFORE_DIGITS = regex.compile(r"(?<=(?<!\w)\u0648?(?:\u0628?\u0627|\u0644)\u0644) (?=\d)")
_OPEN_QUOTE = regex.compile(r'(?<![^\s(\u0648])(["“]) ?([^"“”]*["”])')
_WAW_BEFORE_LATIN = regex.compile(r"(?<= \u0648) (?=[A-Za-z])")
_PREPOSITION_BEFORE_LATIN = regex.compile(r"(?<= \u0648?[\u0628\u0644\u0643]) (?=[A-Za-z])")
_COMMA_AFTER_A_YEAR = regex.compile(r"(?<=\p{Arabic} \d{4}),(?= \d)")
_SUSPECT = regex.compile(r"(?<![\w/])\w*?(?:[\u0629\u0649]\p{L}|\u0627\u0621\w)\w*")


def with_joints_mended(source: str, output: str) -> str:
    """A word that the source has too is being quoted, and stays."""
    output = _OPEN_QUOTE.sub(r"\1\2", _ARTICLE_BEFORE_DIGITS.sub(KASHIDA, output))
    output = _COMMA_AFTER_A_YEAR.sub("\N{ARABIC COMMA}", _WAW_BEFORE_LATIN.sub("", output))
    output = _PREPOSITION_BEFORE_LATIN.sub(KASHIDA, output)
    return _SUSPECT.sub(lambda word: word[0] if word[0] in source else _mended(word[0]), output)


def _mended(word: str) -> str:
    return next((rule.sub(letters, word, count=1) for rule, letters in _rules() if rule.search(word)), word)


@cache
def _rules() -> list[tuple[regex.Pattern[str], str]]:
    rows = resource_rows("engines/joints.tsv")
    return [(regex.compile(pattern.replace("PRONOUN", _PRONOUN)), letters) for pattern, letters, _ in rows]
