"""Putting words into a draft in the place of others."""

import re
from collections.abc import Iterable

from workbench.text.languages import ENGLISH
from workbench.text.script import has_arabic

VOWEL_SOUND = "(?i:[ai]|o(?!ne)|e(?!u)|u(?!ni|s[aeu])|hour)"
_INDEFINITE = re.compile(r"\b[Aa](n?) $")
_LONE_CLITIC = re.compile(r"(?<!\w)([\u0648\u0641]?[\u0628\u0644\u0643]|\u0648)\u0640? ?$")
_LAM = "\N{ARABIC LETTER LAM}"
_ARTICLE = "\N{ARABIC LETTER ALEF}" + _LAM

Edit = tuple[int, int, str]
"""The start and end of what goes, and what comes."""


def fitted(draft: str, span: tuple[int, int], text: str, language: str) -> Edit:
    """The edit that puts the text there, with the spaces, the capital and the "a" or "an" that it needs."""
    start, end = span
    text += " " * (start == end and draft[end : end + 1].isalnum())
    text = " " * (start == end and draft[start - 1 : start].isalnum()) + text
    if language == ENGLISH and (article := _INDEFINITE.search(draft, 0, start)):
        return article.start(1), end, "n" * bool(re.match(VOWEL_SOUND, text)) + " " + text
    is_opening = not any(map(str.isalnum, draft[:start])) and draft[start : start + 1].isupper()
    return start, end, text[0].upper() + text[1:] if is_opening and text.islower() else text


def rejoined(draft: str, edit: Edit) -> Edit:
    """A clitic stands apart before a Latin word, and must join the Arabic one that takes its place."""
    start, end, text = edit
    clitic = _LONE_CLITIC.search(draft, 0, start) if has_arabic(text[0]) and not has_arabic(draft[start]) else None
    if not clitic:
        return edit
    is_elided = clitic[1].endswith(_LAM) and text.startswith(_ARTICLE)
    return clitic.start(), end, clitic[1] + text[is_elided:]


def are_apart(one: Edit, other: Edit) -> bool:
    return one[1] <= other[0] or other[1] <= one[0]


def edited(text: str, edits: Iterable[Edit]) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text
