"""Running heads and page numbers."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import NamedTuple

import regex
from rapidfuzz.fuzz import ratio

from workbench.documents.pages.layout.rows import Item, Row, rows_of
from workbench.shipped import resource_rows
from workbench.text.script import fold

_PAGE, _OF = ("|".join(map(fold, row)) for row in resource_rows("pages/page_numbers.tsv"))
_PAGE_NUMBER = regex.compile(rf"\W*(?:(?:{_PAGE})\W*)?(\d{{1,4}})(?:(?:{_OF}|/)\d{{1,4}})?\W*(?:{_PAGE})?\W*")
_NUMBER = regex.compile(r"\W*(\d{1,4})\W*")
# Of the page's height.
_MARGIN, _EDGE = 0.15, 0.085
_DIGITS = regex.compile(r"\d+")
_LEAST_LIKENESS = 88
_MOST_ROWS = 2
_LARGEST_UNSEEN_NUMBER = 999


class Head(NamedTuple):
    """A piece of text in a margin."""

    row: Row
    is_footer: bool
    page: int
    is_outermost: bool
    stands_apart: bool
    is_scanned: bool

    @property
    def key(self) -> str:
        return _key(self.row.text)

    def repeats(self, other: "Head") -> bool:
        """OCR may read it a little differently each time."""
        if self.is_footer != other.is_footer or _DIGITS.findall(self.key) != _DIGITS.findall(other.key):
            return False
        return self.key == other.key or (self.is_scanned and ratio(self.key, other.key) >= _LEAST_LIKENESS)

    @property
    def number(self) -> int | None:
        found = _PAGE_NUMBER.fullmatch(self.key)
        return int(found[1]) if found else None


@lru_cache(256)
def _key(text: str) -> str:
    return "".join(fold(text).split())


def candidates(items: list[Item], page: int, height: float, is_scanned: bool) -> list[Head]:
    rows = rows_of(items)
    found = []
    for is_footer, inwards in ((False, rows), (True, rows[::-1])):
        for at, row in enumerate(inwards[:_MOST_ROWS]):
            depth = (height - row.y if is_footer else row.y) / height
            gaps = [abs(each.y - row.y) / max(row.size, each.size) for each in inwards[at + 1 : _MOST_ROWS + 1]]
            stands_apart = not gaps or gaps[0] > 2.2
            if depth < _EDGE or (depth < _MARGIN and (stands_apart or gaps[-1] > 3.5)):
                found += [Head(piece, is_footer, page, not at, stands_apart, is_scanned) for piece in row.pieces(1.2)]
    return found


def running(heads: list[Head], others: Iterable[Head], largest: float) -> tuple[list[Head], list[Head]]:
    """Which of a page's candidates are running heads, without their page numbers, and which are page numbers.

    `others` are those of the pages round it. Any other number that changes is part of the body.
    """
    others = list(others)
    texts, numbers = [], []
    for head in heads:
        level = [each for each in others if each.is_footer == head.is_footer and abs(each.row.y - head.row.y) < 12]
        if head.number is not None:
            counts_on = any(each.number == head.number + each.page - head.page for each in level)
            is_alone = (
                head.is_outermost
                and head.stands_apart
                and sum(each.is_footer == head.is_footer and each.number is not None for each in heads) == 1
            )
            if counts_on or (is_alone and head.number <= _LARGEST_UNSEEN_NUMBER):
                numbers.append(head)
        elif head.row.size <= largest and any(map(str.isalpha, head.key)):
            if any(map(head.repeats, level)):
                texts.append(head)
            elif split := next(filter(None, (_numbered(head, each) for each in level)), None):
                texts.append(split[0])
                numbers.append(split[1])
    return texts, numbers


def may_alternate(heads: list[Head], others: list[Head]) -> bool:
    """A book has one head on its odd pages and another on its even ones, so the first of each has no match yet."""
    texts, numbers = running(heads, others, inf)
    taken = {item for head in texts + numbers for item in head.row.items}
    return any(
        head.stands_apart and any(map(str.isalpha, head.key)) and taken.isdisjoint(head.row.items) for head in heads
    )


def _numbered(head: Head, other: Head) -> tuple[Head, Head] | None:
    """A title and the page number at one end of it. `Article 5` and `Article 6` are too short to be that."""
    ours, theirs = head.row.items, other.row.items
    for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
        numbers = [_NUMBER.fullmatch(each[end].word.text) for each in (ours, theirs)]
        is_same = [item.word.text for item in ours[rest]] == [item.word.text for item in theirs[rest]]
        if numbers[0] and numbers[1] and is_same and len(ours) > 3:
            number = int(numbers[0][1])
            if number - int(numbers[1][1]) == head.page - other.page and number <= _LARGEST_UNSEEN_NUMBER:
                return head._replace(row=Row(ours[rest])), head._replace(row=Row((ours[end],)))
    return None
