"""Keeping a sentence's numbers through translation."""

from collections import Counter
from functools import cache
from itertools import pairwise

import regex
from rapidfuzz.distance import Indel

from workbench.language.clitics import without_proclitics
from workbench.language.stems import forms, searchable
from workbench.shipped import resource_rows
from workbench.text.literals import literals
from workbench.text.script import western_digits

_SEPARATORS = str.maketrans("\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC THOUSANDS SEPARATOR}", ".,")
_ARABIC_COMMA_IN_NUMBER = regex.compile(r"(?<=(?<!\d)\d{1,3})\u060c(?=\d{3}(?!\d))")
_GLUED = regex.compile(r"(?<=\p{Arabic}\u0640?)(?=\d)|(?<=\d)(?=[\p{Arabic}&&\p{L}])", regex.V1)
_NUMBER = regex.compile(r"\d+(?:[.,\u066b\u066c]\d+)*")
_RUN = regex.compile(r"\d+(?:[-.,:/\u2013\u060c\u066b\u066c]\d+)*")
"""A number with those that are written against it, as in a range, a time or a date."""
_NAMED_RUN = regex.compile(rf"(?<![A-Za-z])[A-Za-z]++\d[A-Za-z\d]*+|{_RUN.pattern}")
_THOUSANDS = regex.compile(r",(?=\d{3}(?!\d))")
_COUNTS_TWO = regex.compile(r"2 (?:[a-z]+ )?[a-z]+s\b")
_DUAL = regex.compile(r"\w{3}[\u0627\u064a]\u0646\b")
_DECADE = regex.compile(r"(?:19)?(\d0)['\u2019]?s\b")
_NEXT_WORD = regex.compile(r" ?(\p{L}*)")
_ALIKE = 0.5

Span = tuple[int, int]


def with_plain_numbers(source: str) -> str:
    """With Western digits, apart from the Arabic words beside them. Models garble numbers written otherwise."""
    parts = enumerate(split_at_literals(source))
    return "".join(part if at % 2 else _GLUED.sub(" ", _plain(part)) for at, part in parts)


def split_at_literals(text: str) -> list[str]:
    """Prose and literals by turns, beginning and ending with prose."""
    edges = [0, *(edge for literal in literals(text) for edge in (literal.start, literal.end)), len(text)]
    return [text[start:end] for start, end in pairwise(edges)]


def lost_numbers(source: str, output: str) -> list[Span]:
    """The source's numbers that the output has neither in digits nor in words."""
    available = Counter(map(_value, _NUMBER.findall(output)))
    lost = []
    for number in _NUMBER.finditer(source):
        value = _value(number[0])
        available[value] -= 1
        if available[value] < 0 and not _is_in_words(number, output):
            lost.append(number.span())
    return lost


def lost_runs(source: str, output: str) -> list[Span]:
    """`lost_numbers`, each with the rest of its range, time or date, or of a name such as H5N1."""
    lost = lost_numbers(source, output)
    return [run.span() for run in _NAMED_RUN.finditer(source) if any(run.start() <= at < run.end() for at, _ in lost)]


def with_numbers_mended(source: str, output: str) -> str:
    """The output with the source's number in place of each garbled one, as 9,000 for 90000."""
    given = {_value(number) for number in _NUMBER.findall(source)}
    for start, end in lost_runs(source, output):
        wanted = source[start:end]
        garbled = [
            (likeness, run.span())
            for run in _RUN.finditer(output)
            if not given.issuperset(map(_value, _NUMBER.findall(run[0])))
            # 10,000 may rightly have become "10 thousand".
            and _scale(source, end) == _scale(output, run.end())
            and (likeness := Indel.normalized_similarity(wanted, run[0])) >= _ALIKE
        ]
        if garbled and wanted[0].isdigit():
            _, span = max(garbled)
            output = output[: span[0]] + wanted + output[span[1] :]
    return output


def _plain(text: str) -> str:
    return _ARABIC_COMMA_IN_NUMBER.sub(",", western_digits(text).translate(_SEPARATORS))


def _value(number: str) -> str:
    return _THOUSANDS.sub("", _plain(number)).replace(",", ".").lstrip("0")


def _scale(text: str, at: int) -> str | None:
    word = _NEXT_WORD.match(text, at)
    return _number_words("scale").get(searchable(word[1])) if word else None


def _is_in_words(number: regex.Match[str], output: str) -> bool:
    source = number.string
    if _COUNTS_TWO.match(source, number.start()) and _DUAL.search(output):
        return True
    decade = _DECADE.match(source, number.start())
    value, said = decade[1] if decade else _value(number[0]), _said(output) - _said(source)
    return value in said or (len(value) == 2 and value[0] + "0" in said and value[1] in said)


def _said(text: str) -> Counter[str]:
    known = _number_words("number", "hint")
    return Counter(known[rest] for word in forms(text) for rest in without_proclitics(word) if rest in known)


@cache
def _number_words(*kinds: str) -> dict[str, str]:
    rows = reversed(resource_rows("checks/numbers.tsv"))
    return {searchable(word): value for kind, value, words in rows if kind in kinds for word in words.split()}
