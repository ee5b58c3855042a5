"""Putting words into a draft in the place of others."""

import re
from collections.abc import Iterable

from workbench.language.clitics import CONJUNCTIONS, PREPOSITIONS, joined
from workbench.language.letters import WAW
from workbench.text.languages import ENGLISH
from workbench.text.script import KASHIDA, has_arabic
from workbench.text.spans import overlap

VOWEL_SOUND = "(?i:[ai]|o(?!ne)|e(?!u)|u(?!ni|s[aeu])|hour)"
_INDEFINITE = re.compile(r"\b[Aa](n?) $")
_SAID_WITH_A_VOWEL = re.compile(r"8|1[18](?!\d)")
_LONE_CLITIC = re.compile(rf"(?<!\w)(?<!\b\w\.)([{CONJUNCTIONS}]?[{PREPOSITIONS}]|{WAW}){KASHIDA}? ?$")
"""A clitic that stands apart from its word, unlike the last letter of a dotted abbreviation."""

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
    return (clitic.start(), end, joined(clitic[1], text)) if clitic else edit


def in_place_of(draft: str, span: tuple[int, int], text: str) -> Edit:
    """The edit that puts the text there, after whatever clitic, "a" or "an" stands before it."""
    start, end = span
    near = max(0, start - 8)
    # An abbreviation's stop serves the sentence too.
    end += text.endswith(".") and draft[end : end + 1] == "."
    if article := _INDEFINITE.search(draft, near, start):
        takes_an = re.match(VOWEL_SOUND, text) or _SAID_WITH_A_VOWEL.match(text)
        return article.start(1), end, "n" * bool(takes_an) + " " + text
    clitic = _LONE_CLITIC.search(draft, near, start)
    if not clitic or not text:
        return start, end, text
    if has_arabic(text[0]):
        return clitic.start(), end, joined(clitic[1], text)
    # Before digits or Latin letters, a preposition is drawn out with a kashida.
    return clitic.start(), end, clitic[1] + KASHIDA * (clitic[1] != WAW) + text


def are_apart(one: Edit, other: Edit) -> bool:
    return not overlap(one[:2], other[:2])


def edited(text: str, edits: Iterable[Edit]) -> str:
    pieces: list[str] = []
    at = 0
    for start, end, new in sorted(edits):
        pieces += text[at:start], new
        at = end
    return "".join(pieces) + text[at:]
