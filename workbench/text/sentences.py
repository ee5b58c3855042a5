"""Where the sentences of a paragraph lie."""

from functools import cache

import regex
from sentencex import get_sentence_boundaries

from workbench.shipped import resource_rows
from workbench.text.script import bare

_LAST_WORD = regex.compile(r"(?r)(\d\s*)?([\p{Arabic}&&\p{L}]+)\u0640?\.$", regex.V1)
_LIST_NUMBER = regex.compile(r"\(?(?:\d{1,3}(?:\.\d{1,3})*|[A-Za-z]|[ivxIVX]{1,4})\)?\.")
_COLUMN = regex.compile(r"[^\t]+")
_CONTENT = regex.compile(r"[\p{L}\p{N}]")
# After a year, م and هـ name its era, and their full stop is the sentence's own.
_ERAS = "\N{ARABIC LETTER MEEM}\N{ARABIC LETTER HEH}"
_CLITIC_CONJUNCTION = "\N{ARABIC LETTER WAW}"


def sentence_spans(text: str, language: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the spaces round it. A tab ends one too."""
    return [
        (column.start() + start, column.start() + end)
        for column in _COLUMN.finditer(text)
        for start, end in _column_spans(column[0], language)
    ]


def _column_spans(text: str, language: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    previous = ""
    for boundary in get_sentence_boundaries(language, text):
        piece = text[boundary["start_index"] : boundary["end_index"]]
        sentence = piece.strip()
        if not sentence:
            continue
        start = boundary["start_index"] + len(piece) - len(piece.lstrip())
        end = start + len(sentence)
        # With no space before it, the stop was inside a word, a number or an address.
        runs_on = spans and (spans[-1][1] == start and previous.endswith((".", "?", "!")))
        if spans and (runs_on or _is_unfinished(previous) or not _CONTENT.search(sentence)):
            start = spans.pop()[0]
        spans.append((start, end))
        previous = text[max(start, end - 40) : end]
    return spans


def _is_unfinished(sentence: str) -> bool:
    if _LIST_NUMBER.fullmatch(sentence):
        return True
    ending = _LAST_WORD.search(bare(sentence))
    if ending is None:
        return False
    after_number, word = ending[1], ending[2]
    if after_number and word in _ERAS:
        return False
    return len(word.removeprefix(_CLITIC_CONJUNCTION)) <= 1 or word in _abbreviations()


@cache
def _abbreviations() -> frozenset[str]:
    return frozenset(row[0] for row in resource_rows("abbreviations.tsv"))
