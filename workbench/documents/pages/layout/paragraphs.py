"""Joining lines into paragraphs, and telling headings and lists from the body."""

import unicodedata
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import regex

from workbench.documents.pages.known import frequency
from workbench.documents.pages.layout.rows import BULLET, CLAUSE_NUMBER, DASH, NUMBERING, Item, Row, is_arabic, rows_of
from workbench.documents.pages.layout.zones import Gap
from workbench.documents.pages.page import Box, PlacedWord
from workbench.documents.pages.reading import Located, Paragraph, Role
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import has_arabic
from workbench.text.sentences import sentence_spans

ENDED = regex.compile(r"[.!?؟:…][\s)\]»”\"'⁰¹²³⁴-⁹]*$")
_ABBREVIATION = regex.compile(r"(?:\p{L}{1,4}\.)+")
_CLINGING = regex.compile(r"[.,،؛]|[:!?؟)\]»][.,،؛:]?")
_HYPHENATED = regex.compile(r"(\p{Latin}+)[-\u2010]$")
_FIELD = regex.compile(r"(?!\p{Ll})(?:[\p{L}\p{M}'.]+ ){0,3}[\p{L}\p{M}.]+ ?: \S")
_LATER_NUMBER = regex.compile(r"\W*(?![1١]\b)\d.*")
# In ems.
_WIDEST_SPACE, _NARROWEST_TAB = 6, 0.8
_LONGEST_HEADING = 18


class Setting(NamedTuple):
    """What the lines of a page are judged by."""

    page: int
    right_to_left: bool
    body_size: float
    is_body_bold: bool
    slack: float
    """How far two sizes of type may differ and be the same."""
    width: float


@dataclass(frozen=True)
class Stretch:
    """The lines of a paragraph within one column."""

    rows: list[Row]
    setting: Setting
    is_open: bool = False
    """Its last line is full and ends no sentence."""
    may_continue: bool = False
    """Its first line has no marker and no indent."""
    is_centred: bool = False

    @property
    def size(self) -> float:
        return median(row.size for row in self.rows)

    def has_size_of(self, other: "Stretch") -> bool:
        return _alike(self.size, other.size, max(self.setting.slack, other.setting.slack))


def stretches(items: list[Item], span: Gap, setting: Setting) -> list[Stretch]:
    if not items:
        return []
    is_backwards = is_arabic(item.word.text for item in items) == (not setting.right_to_left)
    if is_backwards:
        items = [
            item._replace(box=Box(-item.box.right, item.box.top, -item.box.left, item.box.bottom)) for item in items
        ]
        span = -span[1], -span[0]
    rows = rows_of(items)
    pitches = sorted((low.y - high.y) / high.size for high, low in pairwise(rows))
    pitch = min(2.6, max(1.0, pitches[len(pitches) // 4])) if len(pitches) > 2 else 1.6
    column = _Column(rows, span, pitch, setting.slack, -setting.width if is_backwards else setting.width)
    groups: list[list[Row]] = []
    for row in rows:
        # Texts that are far apart on a line, such as a place and a date, have nothing to do with each other.
        first, *others = row.pieces(_WIDEST_SPACE)
        if groups and not others and column.runs_on(groups[-1], row):
            groups[-1].append(row)
        else:
            groups += [[piece] for piece in (first, *others)]
    return [
        Stretch(
            group,
            setting,
            is_open=not ENDED.search(group[-1].text) and len(group[-1].items) > 3 and column.is_full(group[-1], 4),
            may_continue=not _marker(group[0]) and group[0].box.left <= group[-1].box.left + group[0].size / 2,
            is_centred=all(map(column.is_centred, group)),
        )
        for group in groups
    ]


class _Column:
    def __init__(self, rows: list[Row], span: Gap, pitch: float, slack: float, page_width: float) -> None:
        self._span, self._pitch, self._slack = span, pitch, slack
        # A line or two, such as a letterhead's, may stick out past the rest.
        ends = sorted(row.box.right for row in rows)
        self._end = ends[-3] if len(rows) > 7 and span[1] - ends[-3] < (span[1] - span[0]) / 8 else span[1]
        wrapped = sum(self.is_full(row, 2) and not ENDED.search(row.text) for row in rows)
        self._is_prose = wrapped >= len(rows) / 4
        widest = max((row.box for row in rows), key=lambda box: box.width)
        self._measures = span, (widest.left, widest.right), (span[0], page_width - span[0])

    def is_full(self, row: Row, ems: float) -> bool:
        return self._end - row.box.right < ems * row.size

    def is_centred(self, row: Row) -> bool:
        """In the column; under its widest line, since a number may hang in the margin; or on a page of short lines."""
        sides = ((row.box.left - left, right - row.box.right) for left, right in self._measures)
        return any(
            min(before, after) > 2 * row.size and abs(before - after) < 1.5 * row.size for before, after in sides
        )

    def runs_on(self, group: list[Row], row: Row) -> bool:
        last, em = group[-1], group[-1].size
        # Sizes in a scan are estimates, and a long full line says more.
        slack = self._slack**2 if len(last.items) > 6 and self.is_full(last, 2) else self._slack
        if not _alike(em, row.size, slack) or row.y - last.y > (1.2 * self._pitch + 0.1) * max(em, row.size):
            return False
        is_ended, indent = _ends_a_sentence(last, row), row.box.left - last.box.left
        if (marker := _marker(row)) and (is_ended or not _may_be_text(marker, group, row)):
            return False
        if any(not any(map(str.isalnum, each.text)) for each in (last, row)) and len(row.text) > 3:
            return False
        if self.is_centred(last) and self.is_centred(row):
            return not is_ended and last.is_bold == row.is_bold and 2 * last.box.width > self._span[1] - self._span[0]
        if is_ended and self.is_centred(row):
            return False
        # The fields of a form have no full stops, and two of a kind are often as long as each other.
        if _FIELD.match(last.text) and _FIELD.match(row.text) and not (self._is_prose and self.is_full(last, 2)):
            return False
        is_flush = len(last.items) > 5 and any(
            abs(last.box.right - each.box.right) < em / 5 for each in [row, *group[:-1]]
        )
        is_in_brackets = last.text.count("(") > last.text.count(")") and ")" in row.text
        if not is_ended and (row.text[0].islower() or is_in_brackets) and len(last.items) > 3:
            return True
        if not (is_flush or self.is_full(last, 1.2 + row.items[0].box.width / em)):
            return False
        if last.is_bold != row.is_bold and len(group) == 1 and not self.is_full(last, 2):
            return False
        if indent > 0.8 * em and not (len(group) == 1 and _marker(last)) and not self.is_centred(row):
            return not is_ended and len(group) == 1 and row.box.left < last.box.right
        return not is_ended or (self._is_prose and self.is_full(last, 3))


def _ends_a_sentence(row: Row, following: Row) -> bool:
    """The stop of an abbreviation does not."""
    if not ENDED.search(row.text):
        return False
    word = row.items[-1].word.text
    if not _ABBREVIATION.fullmatch(word) or _marker(following):
        return True
    spans = sentence_spans(f"{word} {following.text}", ARABIC if has_arabic(word) else ENGLISH)
    return any(end == len(word) for _, end in spans)


def _alike(size: float, other: float, slack: float) -> bool:
    return max(size, other) <= slack * min(size, other)


def _may_be_text(marker: str, group: list[Row], row: Row) -> bool:
    """A dash, or a number that ends a sentence, may happen to begin a line."""
    if DASH.match(marker):
        return not _marker(group[0])
    is_next_item = _marker(group[0]) and row.box.left < group[0].box.left + row.size / 2
    is_aligned = len(group) == 1 or abs(row.box.left - group[-1].box.left) < row.size / 2
    return is_aligned and not is_next_item and not _has_tab(row) and bool(_LATER_NUMBER.fullmatch(marker))


def _has_tab(row: Row) -> bool:
    """After its first word."""
    gaps = [after.box.left - before.box.right for before, after in pairwise(row.items)]
    return bool(gaps) and gaps[0] > max(_NARROWEST_TAB * row.size, 1.5 * median(gaps[1:] or [0]))


def _marker(row: Row) -> str:
    """That of a list item, if the row begins with one."""
    first = row.items[0].word.text
    if len(row.items) > 1 and (BULLET.fullmatch(first) or DASH.fullmatch(first)):
        return first
    if CLAUSE_NUMBER.fullmatch(first) and _has_tab(row) and any(map(str.isalpha, row.items[1].word.text)):
        return first
    found = NUMBERING.match(row.text)
    after = row.text[found.end() : found.end() + 1] if found else ""
    is_glued = found and after != " " and (found[0][0].isalpha() or after.islower())
    return found[0] if found and not is_glued else ""


def paragraph(parts: list[Stretch], role: Role | None = None) -> Paragraph:
    """One paragraph, from its stretches in one or more columns."""
    first, rows = parts[0], [(row, part.setting.page) for part in parts for row in part.rows]
    lines = [([item.word for item in row.items], page) for row, page in rows]
    marker, is_bold = _marker(rows[0][0]), all(row.is_bold for row, _ in rows)
    if is_bulleted := role is None and bool(BULLET.fullmatch(marker)):
        del lines[0][0][0]
    elif marker.isdigit() and not marker.isdecimal() and marker == lines[0][0][0].text:
        # A model would drop a raised number before a note.
        lines[0][0][0] = replace(lines[0][0][0], text=f"({unicodedata.normalize('NFKC', marker)})")
    text, words = joined(lines)
    if CLAUSE_NUMBER.fullmatch(marker):
        # A tab makes it a segment of its own, which a model cannot move into the sentence.
        text = text.replace(f"{marker} ", f"{marker}\t", 1)
    setting, ratio = first.setting, first.size / first.setting.body_size
    is_short = len(rows) <= 3 and len(words) <= _LONGEST_HEADING and any(map(str.isalpha, text))
    level = 0
    if role is None and is_short and not text.endswith((".", ",", "،")):
        if ratio > setting.slack:
            level = 1 if ratio > 1.4 * setting.slack / 1.1 else 2
        elif is_bold and not setting.is_body_bold and len(rows) == 1 and ratio > 0.95 and not is_bulleted:
            level = 3
    if role is None:
        listed = Role.BULLET if is_bulleted else Role.NUMBERED if marker and not DASH.fullmatch(marker) else None
        role = Role.HEADING if level else listed or (Role.NOTE if ratio * setting.slack < 0.97 else Role.BODY)
    return Paragraph(text, words, role, level, is_bold and not setting.is_body_bold, first.is_centred)


def joined(lines: list[tuple[list[PlacedWord], int]]) -> tuple[str, tuple[Located, ...]]:
    """The text of these lines, each with its page, and where each word is in it."""
    text, located = "", list[Located]()
    for words, page in lines:
        for at, word in enumerate(words):
            broken = None if at or not word.text[0].isalpha() else _HYPHENATED.search(text[-40:])
            if broken and frequency(broken[1] + regex.split(r"\P{L}", word.text)[0]):
                text, located[-1] = text[:-1], located[-1]._replace(end=len(text) - 1)
            elif text and not broken and not (_CLINGING.fullmatch(word.text) and not text[-1].isdecimal()):
                text += " " * (not text.endswith(("(", "[", "«")))
            box = Box(*(round(float(edge), 1) for edge in word.box))
            located.append(Located(len(text), len(text) + len(word.text), page, box, bool(word.is_uncertain)))
            text += word.text
    return text, tuple(located)
