"""Words side by side. Layout sees a right-to-left page in a mirror, so that reading always starts on the left."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

import regex

from workbench.documents.pages.page import Box, Page, PlacedWord
from workbench.text.script import KASHIDA, has_arabic

BULLET = regex.compile(r"[•◦▪▫■□●○◆◇❖❑❒➢➤►▶✓✔★☆*·‣⁃o]")
DASH = regex.compile(f"[-–—{KASHIDA}]")
_SPECK = regex.compile(r"[.,،:'`|]")
_COUNTER = rf"(?:\d{{1,3}}|[A-Za-z]|[ivx]{{1,4}}|[IVX]{{1,4}}|\p{{Arabic}}{KASHIDA}?)"
NUMBERING = regex.compile(rf"\(?{_COUNTER} ?[.)/\-–](?!\d)|\d{{1,2}}(?:\.\d{{1,2}})+\.|\[\d{{1,3}}\]|[⁰¹²³⁴-⁹]+|[☐☑☒]")
CLAUSE_NUMBER = regex.compile(r"\d{1,3}(?:\.\d{1,2})*")
"""It is a marker only before a tab."""


class Item(NamedTuple):
    word: PlacedWord
    box: Box
    """Upright, and mirrored on a right-to-left page."""
    line: int
    position: int


def items_of(page: Page, placed: Callable[[Box], Box]) -> list[Item]:
    """Without the specks of a scan, which were read as punctuation."""
    return [
        Item(word, placed(word.box), line, position)
        for line, words in enumerate(page.lines)
        if not (page.is_scanned and len(words) == 1 and _SPECK.fullmatch(words[0].text))
        for position, word in enumerate(words)
        if word.text.strip()
    ]


def is_arabic(texts: Iterable[str]) -> bool | None:
    """None for text without letters."""
    scripts = [has_arabic(text) for text in texts if any(map(str.isalpha, text))]
    return sum(scripts) >= 0.4 * len(scripts) if scripts else None


def is_marker(text: str) -> bool:
    return bool(BULLET.fullmatch(text) or DASH.fullmatch(text) or NUMBERING.fullmatch(text))


@dataclass(frozen=True)
class Row:
    items: tuple[Item, ...]
    """In the order of reading."""

    @cached_property
    def box(self) -> Box:
        return Box.around(item.box for item in self.items)

    @cached_property
    def y(self) -> float:
        return median(item.box.y for item in self.items)

    @cached_property
    def size(self) -> float:
        lettered = [item for item in self.items if any(map(str.isalnum, item.word.text))]
        return max(1, median(item.word.size for item in lettered or self.items))

    @cached_property
    def text(self) -> str:
        return " ".join(item.word.text for item in self.items)

    @cached_property
    def is_bold(self) -> bool:
        bold = [item.word.is_bold for item in self.items if any(map(str.isalpha, item.word.text))]
        return bool(bold) and all(bold)

    def gaps(self, least: float) -> list[tuple[float, float]]:
        """Those of at least so many ems, but for the one beside a list's marker."""
        ordered = sorted(self.items, key=lambda item: item.box.left)
        found, edge = [], ordered[0].box.right
        for at, (before, after) in enumerate(pairwise(ordered)):
            edge = max(edge, before.box.right)
            gap = after.box.left - edge
            leads = is_marker(before.word.text) and (not at or before.box.left - ordered[at - 1].box.right > gap)
            trails = is_marker(after.word.text) and at == len(ordered) - 2
            is_speck = any(_SPECK.fullmatch(ordered[end].word.text) for end in {at, at + 1} & {0, len(ordered) - 1})
            if gap >= least * self.size and not is_speck and not ((leads or trails) and gap < 3.5 * self.size):
                found.append((edge, after.box.left))
        return found

    def pieces(self, least: float) -> list["Row"]:
        """Its parts between such gaps, from the left."""
        cuts = [sum(gap) / 2 for gap in self.gaps(least)]
        sides = ([item for item in self.items if bisect(cuts, item.box.x) == side] for side in range(len(cuts) + 1))
        return [Row(tuple(items)) for items in sides if items]


def rows_of(items: Sequence[Item], backwards: bool = False) -> list[Row]:
    """From the top. `backwards` is for text that runs against the page's direction."""
    pieces = [Row(tuple(each)) for _, each in groupby(sorted(items, key=lambda item: item[2:]), lambda item: item.line)]
    gathered: list[list[Row]] = []
    for piece in sorted(pieces, key=lambda each: each.y):
        first = gathered[-1][0] if gathered else None
        if first and piece.y - first.y < 0.55 * max(first.size, piece.size) and not _is_stacked(piece, gathered[-1]):
            gathered[-1].append(piece)
        else:
            gathered.append([piece])
    ordered = (sorted(row, key=lambda piece: piece.box.x, reverse=backwards) for row in gathered)
    return [Row(tuple(item for piece in row for item in piece.items)) for row in ordered]


def _is_stacked(piece: Row, others: list[Row]) -> bool:
    return any(
        min(piece.box.right, each.box.right) - max(piece.box.left, each.box.left) > 3 * piece.size for each in others
    )
