"""Subscripts and superscripts. They are part of a formula, a power or a note's mark, and never enclose other words."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from workbench.text.script import western_digits
from workbench.text.tagged import Code, CodeKind, TaggedText

LONGEST = 8
"""Raised text that is longer is words, to be translated."""
_NAMED = regex.compile(r"(?i)(?<![a-z])su[bp](?:er)?(?:script)?(?![a-z])|raised or lowered")
_LOWERED = regex.compile(r"(?i)(?<![a-z])sub")
_NOTE = regex.compile(r"\[?\d{1,3}(?:[-,\u2013] ?\d{1,3})*\]?|[*†‡]+")
# After a unit or a variable, which are short, it is a power.
NOTED = regex.compile(r"(?r)(?:\p{L}[\p{Ll}\p{Lo}\p{M}]{2}(?<!\b(?:sin|cos|tan|log|mol))|[.,;:!?\"”»\u060c\u061f])")
_BASE = regex.compile(r"(?r)[\p{L}\p{N}]{0,12}")


def is_raised(code: Code) -> bool:
    return _NAMED.search(code.data) is not None


def collapsed(source: TaggedText, translation: str = "") -> tuple[TaggedText, dict[str | Code, TaggedText]]:
    """The source with one code for each note's mark that the translation lacks, and what each such code stands for.

    An engine that is shown `safe12` neither translates the word nor keeps the mark.
    """
    notes: dict[str | Code, TaggedText] = {}
    text, halves = source.text, list(enumerate(source.codes))
    for (index, (start, code)), (_, (end, close)) in reversed(list(pairwise(halves))):
        is_pair = code.kind is CodeKind.OPEN and close.key == (CodeKind.CLOSE, code.number)
        if not (is_pair and is_raised(code) and not _LOWERED.search(code.data)):
            continue
        mark = text[start:end]
        if _NOTE.fullmatch(mark) and NOTED.match(text, 0, start) and translation.count(mark) < text.count(mark):
            whole = Code(CodeKind.STANDALONE, code.number, code.data)
            notes[whole] = TaggedText.of([code, mark, close])
            source = source.spliced(start + index, end + index + 2, TaggedText.of([whole]))
    return source, notes


def places(source: str, span: tuple[int, int], translation: str, room: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """Where the translation has the same characters: after the same base, or else at the end of a word or a number."""
    base = _BASE.match(source, 0, span[0])
    assert base
    own, text = regex.escape(western_digits(source[slice(*span)])), western_digits(translation)
    patterns = [rf"(?<={regex.escape(western_digits(base[0]))}){own}"] * bool(base[0])
    if not base[0][-1:].isdigit():
        patterns += [rf"(?<=\p{{L}}|(?<!\p{{L}})\p{{L}} ){own}(?!\w)"] if base[0] else [rf"(?<!\w){own}"]
    return (found.span() for pattern in patterns for found in regex.compile(pattern).finditer(text, *room))
