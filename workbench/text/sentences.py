"""Where the sentences of a paragraph lie."""

from collections import deque
from functools import cache
from itertools import pairwise

import regex
from sentencex import get_sentence_boundaries

from workbench.shipped import resource_rows
from workbench.text.markup.scanning import indivisible_spans
from workbench.text.script import ARABIC_LETTER, bare

_LAST_WORD = regex.compile(r"(?r)(\d\s*)?([\p{Arabic}&&\p{L}]+)\u0640?\.$", regex.V1)
_LIST_NUMBER = regex.compile(r"\(?(?:\d{1,3}(?:\.\d{1,3})*|[A-Za-z]|[ivxIVX]{1,4})\)?\.")
_LAST_LATIN_WORD = regex.compile(r"(?r)(?<![\w'\u2019])([A-Za-z]+(?:\.[A-Za-z]+)*)\.$")
_NUMBERED = regex.compile(r"[(\[]\w{1,4}[)\]]|[\d\p{Sc}§+#]|[IVX]{2,}\b|[B-HJ-Z]\b|[A-Z][-.]?\d|[A-Z]{3} ?\d")
# The splitter takes "two (2) days" and "Article (5)" for items of a list. An item follows some mark, and not a word.
_FIGURE = regex.compile(r"(?<=[\p{L}\p{M}] )\(\d{1,3}\)")
_SMALL_WORD = regex.compile(r"[a-z]+\b(?![@/]|[.:]\S)")
_LONGEST_ABBREVIATION = 6
_VOWELS = frozenset("aeiouy")
# Arabic is often typed with no space after a stop, or with the space before it. An initial is one or two letters.
_GLUED_STOP = regex.compile(
    rf"[.!\u061f](?<=(?:{ARABIC_LETTER}\p{{M}}*){{3}}[)»\"]? ?.)(?=(?:{ARABIC_LETTER}\p{{M}}*){{2}})", regex.V1
)
_ADDRESS_SO_FAR = regex.compile(r"(?r)(?:www\.|[/@\\])\S{0,80}")
_COLUMN = regex.compile(r"[^\t]+")
_CONTENT = regex.compile(r"[\p{L}\p{N}]")
# After a year, م and هـ name its era, and their full stop is the sentence's own.
_ERAS = "\N{ARABIC LETTER MEEM}\N{ARABIC LETTER HEH}"
_CLITIC_CONJUNCTION = "\N{ARABIC LETTER WAW}"


def sentence_spans(text: str, language: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the spaces round it. A tab ends one too.

    None ends inside markup, a pair of tags in the text, or a plural.
    """
    spans: list[tuple[int, int]] = []
    whole, reach = None, 0
    for column in _COLUMN.finditer(text):
        for start, end in _column_spans(column[0], language):
            if spans and whole is None:
                whole = deque(indivisible_spans(text))
            while whole and whole[0][0] < column.start() + start:
                reach = max(reach, whole.popleft()[1])
            is_inside = reach > column.start() + start
            spans.append((spans.pop()[0] if is_inside else column.start() + start, column.start() + end))
    return spans


def _column_spans(text: str, language: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    previous = ""
    glued = {stop.end() for stop in _GLUED_STOP.finditer(text) if not _is_address(text, stop.start())}
    shown = _FIGURE.sub(lambda figure: "x" * len(figure[0]), text)
    edges = {0, len(text), *glued, *(each["start_index"] for each in get_sentence_boundaries(language, shown))}
    for first, last in pairwise(sorted(edges)):
        piece = text[first:last]
        sentence = piece.strip()
        if not sentence:
            continue
        start = first + len(piece) - len(piece.lstrip())
        end = start + len(sentence)
        # With no space before it, the stop was inside a word, a number or an address.
        runs_on = spans and (spans[-1][1] == start and previous.endswith((".", "?", "!")) and start not in glued)
        if spans and (
            runs_on or _is_unfinished(previous) or _is_abbreviated(previous, sentence) or not _CONTENT.search(sentence)
        ):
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


def _is_abbreviated(previous: str, following: str) -> bool:
    """Whether the full stop between them is an English abbreviation's. Some of those are words too, as "no" is."""
    word = _LAST_LATIN_WORD.search(previous)
    if word is None:
        return False
    kind = _english_abbreviations().get(word[1].lower())
    if kind == "title":
        return word[1][0].isupper()
    if kind == "leading" or (kind and _NUMBERED.match(following)):
        return True
    # A writer who uses capitals begins a sentence with one.
    is_short = len(word[1]) <= _LONGEST_ABBREVIATION and previous != previous.lower()
    has_no_vowel = word[1].islower() and _VOWELS.isdisjoint(word[1])
    return bool((kind or is_short) and _SMALL_WORD.match(following)) or (has_no_vowel and following[0].isdigit())


def _is_address(text: str, stop: int) -> bool:
    return _ADDRESS_SO_FAR.match(text, 0, stop) is not None


@cache
def _english_abbreviations() -> dict[str, str]:
    return {word: kind for kind, words in resource_rows("english_abbreviations.tsv") for word in words.split()}


@cache
def _abbreviations() -> frozenset[str]:
    return frozenset(row[0] for row in resource_rows("abbreviations.tsv"))
