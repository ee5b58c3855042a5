"""Where the clauses of a sentence lie, told by its marks and by the words that open a clause."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

import regex
from rapidfuzz.distance import Indel

from workbench.shipped import resource_rows
from workbench.text.script import fold
from workbench.text.sentences import sentence_spans
from workbench.text.spans import Span
from workbench.text.words import words

LEAST_WORDS = 4
"""Fewer are a label or an item of a list, and no clause."""
_LEAST_UNMARKED = 6
_LONGEST_OPENER = 3
_PAUSE = regex.compile(r"(?:([;:\u061b])|[,\u060c])(?:\p{Cf}*\s[\s\p{Cf}]*|(?<=\D.)(?=\p{Arabic}))")
_ENCLOSED = regex.compile(r"""\([^()]*\)|\[[^][]*\]|«[^«»]*»|“[^“”]*”|(?<!\S)"[^"]*\"""")


def clause_spans(text: str, language: str, parsed: Iterable[int] = ()) -> list[Span]:
    """Each with its closing mark, and without the spaces round it. Nothing is cut inside brackets or a quotation.

    `parsed` has the offsets at which a parser found further clauses.
    """
    starts = [word.start for word in words(text)]
    enclosed = {at for found in _ENCLOSED.finditer(text) for at in range(found.start() + 1, found.end())}
    cuts, begun = [0], 0
    for cut, least in sorted([*_cuts(text, language), *((at, LEAST_WORDS) for at in parsed if text[at - 1].isspace())]):
        before = bisect_left(starts, cut)
        if cut not in enclosed and min(before - begun, len(starts) - before) >= least:
            cuts.append(cut)
            begun = before
    return spans_between(text, cuts)


def added_clause(text: str, former: str, language: str) -> Span | None:
    """The clause of a text that an earlier version of it lacks: without it, the two are nearer by all of its words."""
    own, theirs = ([(word.start, fold(word.text)) for word in words(each)] for each in (text, former))
    if len(own) <= len(theirs) or len(spans := clause_spans(text, language)) < 2:
        return None

    def distance(start: int, end: int) -> int:
        return Indel.distance([form for at, form in own if not start <= at < end], [form for _, form in theirs])

    whole = distance(0, 0)
    added = (span for span in spans if whole - distance(*span) == sum(span[0] <= at < span[1] for at, _ in own))
    return next(added, None)


def pauses(text: str, language: str) -> list[int]:
    """Every place where a clause might start, such as after any comma, with the text's start and end."""
    marked = (found.end() for found in _PAUSE.finditer(text))
    return sorted({0, len(text), *marked, *(cut for cut, _ in _cuts(text, language))})


def spans_between(text: str, cuts: list[int]) -> list[Span]:
    pieces = ((start, text[start:end]) for start, end in pairwise([*cuts, len(text)]))
    return [(at + len(own) - len(own.lstrip()), at + len(own.rstrip())) for at, own in pieces if own.strip()]


def _cuts(text: str, language: str) -> Iterator[tuple[int, int]]:
    """Each place, with the fewest words that must stand on either side of it."""
    found = words(text)
    starts, forms = [word.start for word in found], [fold(word.text) for word in found]

    def opens(kind: str, offset: int) -> bool:
        at = bisect_left(starts, offset)
        return bool(_openers(language, kind).match(" ".join(forms[at : at + _LONGEST_OPENER])))

    sentences = {start for start, _ in sentence_spans(text, language)}
    marks = {pause.end(): bool(pause[1]) for pause in _PAUSE.finditer(text)}
    awaits_main_clause = False
    for cut in sorted({*sentences, *marks}):
        if cut in sentences or marks[cut] or awaits_main_clause or opens("after-comma", cut):
            yield cut, LEAST_WORDS
            awaits_main_clause = opens("leading", cut)
    for start in starts:
        if text[start - 1 : start].isspace() and opens("anywhere", start):
            yield start, _LEAST_UNMARKED


@cache
def _openers(language: str, kind: str) -> regex.Pattern[str]:
    listed = (row[2].split() for row in resource_rows("clause_openers.tsv") if row[:2] == [language, kind])
    phrases = [fold(phrase).replace("-", " ").replace("*", r"\w+") for row in listed for phrase in row]
    return regex.compile(rf"(?:{'|'.join(phrases)})(?!\w)" if phrases else "(?!)")
