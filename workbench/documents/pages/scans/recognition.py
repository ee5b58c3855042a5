"""From the picture of a page to its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import regex
from PIL import Image

from workbench.documents.pages.page import Box, Page, PlacedWord
from workbench.documents.pages.scans import bars, cleaning, straightening
from workbench.documents.pages.scans.blobs import weighted_quantile
from workbench.documents.pages.scans.covers import covers, large_shapes, marked_under
from workbench.documents.pages.scans.doubt import needed
from workbench.documents.pages.scans.lines import Line, text_height
from workbench.documents.pages.scans.mending import is_known
from workbench.documents.pages.scans.rules import take_rules
from workbench.documents.pages.scans.seals import find_seals, lines_among, round_seals
from workbench.documents.pages.scans.stamps import without_stamps
from workbench.documents.pages.scans.straightening import Straightened
from workbench.documents.pages.scans.wording import Word, read_lines
from workbench.progress import Progress, unreported
from workbench.text.languages import ENGLISH
from workbench.text.script import EASTERN_DIGITS, has_arabic

_UPRIGHT = 0.5
"""The share of a page's letters that are in sound words, above which no other way up is tried."""
_MOST_INK = 0.25
"""A darker page is a picture, which reads no better another way up."""
_SAMPLE_LINES = 6
_SEEN = 0.7
_LETTER_TO_SIZE = 1.35
_SEAL, _ARABIC_SEAL = "[Seal]", "[\N{ARABIC LETTER KHAH}\N{ARABIC LETTER TEH}\N{ARABIC LETTER MEEM}]"
_ONES = ("1", EASTERN_DIGITS[1])
_LONE_DIGITS = dict.fromkeys(".•", EASTERN_DIGITS[0]) | dict.fromkeys("!|ا", EASTERN_DIGITS[1])
"""What the Arabic zero and one are taken for when they stand alone."""


@dataclass(frozen=True)
class _Sheet:
    straightened: Straightened
    rules: list[Box]
    lines: list[Line]
    seals: list[Box]


def recognise(image: Image.Image, dpi: float, language: str | None, progress: Progress = unreported) -> Page:
    """`language` is None when it is unknown. `progress` is called with (0, 0), only so that it can cancel."""
    grey, stamps = (image, []) if image.mode == "L" else without_stamps(image.convert("RGB"))
    grey, barred = bars.without_bars(grey)
    clean = cleaning.cleaned(cleaning.resized(grey))

    def sheet(angle: float) -> _Sheet:
        progress(0, 0)
        page = straightening.straightened(clean, angle)
        pixels = np.array(page.picture)
        if not (height := text_height(pixels)):
            return _Sheet(page, [], [], [])
        rules = take_rules(pixels, height)
        seals = find_seals(pixels, height)
        rules = [rule for rule in rules if not any(Box.around([seal, rule]) == seal for seal in seals)]
        return _Sheet(page, rules, lines_among(seals, pixels, height, rules), seals)

    def read(lines: Sequence[Line]) -> list[list[Word]]:
        return read_lines([line.picture for line in lines], language == ENGLISH, progress)

    def promise(sheet: _Sheet) -> float:
        return _soundness(read(_longest(sheet.lines)))

    likeliest, *others = straightening.angles(clean)
    best = sheet(likeliest)
    words = read(best.lines)
    if (soundness := _soundness(words)) < _UPRIGHT and cleaning.ink(np.asarray(clean)).mean() < _MOST_INK:
        for turned in map(sheet, others):
            if promise(turned) > soundness + 0.2 and _soundness(again := read(turned.lines)) > soundness:
                best, words = turned, again
                if (soundness := _soundness(words)) >= _UPRIGHT:
                    break
    shapes, unfaded = large_shapes(grey), image.convert("L")
    seals = round_seals(unfaded, large_shapes(unfaded) if stamps else shapes)
    stamps, shapes, barred, seals = (
        [Box(*(edge * 72 / dpi for edge in box)) for box in boxes] for boxes in (stamps, shapes, barred, seals)
    )
    page = _page(best, words, image.width / clean.width * 72 / dpi)
    marks = bars.marks(barred, [word for line in page.lines for word in line])
    lines = marked_under([*stamps, *covers(shapes, page.lines)], page.lines) + tuple(zip(marks))
    return replace(page, lines=lines, asides=tuple(zip(_notes(seals, page))))


def _notes(seals: Sequence[Box], page: Page) -> Iterator[PlacedWord]:
    """A translator says where the original has a seal. The note is a segment, in the language of its page."""
    words = [word for line in page.lines for word in line]
    note = _ARABIC_SEAL if 2 * sum(has_arabic(word.text) for word in words) > len(words) else _SEAL
    return (PlacedWord(note, seal, words[-1].size) for seal in seals if words)


def _longest(lines: Sequence[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.picture.width / line.picture.height)[:_SAMPLE_LINES]


def _is_sound(word: Word) -> bool:
    letters = regex.sub(r"\P{L}", "", word.text)
    return len(letters) > 2 and word.confidence > _SEEN and (not has_arabic(letters) or is_known(letters))


def _soundness(lines: list[list[Word]]) -> float:
    """Numbers are left out, since many read as well upside down."""
    words = [word for line in lines for word in line if not _has_digits(word)]
    return sum(len(word.text) for word in words if _is_sound(word)) / (sum(len(word.text) for word in words) + 4)


def _has_digits(word: Word) -> bool:
    return any(map(str.isdigit, word.text))


def _text(sheet: _Sheet, words: list[list[Word]]) -> Iterator[tuple[Line, list[Word]]]:
    """The lines that are not ornaments, signatures or pieces of pictures. Nothing in a table's cell is one."""
    has_eastern_digits = any(not word.text.isascii() and word.text.isdigit() for line in words for word in line)
    legible = [
        line.box(0, line.picture.width) for line, read in zip(sheet.lines, words, strict=True) if _is_legible(read)
    ]
    for line, read in zip(sheet.lines, words, strict=True):
        box = line.box(0, line.picture.width)
        if any(seal.holds_middle_of(box) and box.width < seal.width + box.height for seal in sheet.seals):
            is_text = any(_is_sound(word) or (_is_long_number(word) and word.confidence > _SEEN) for word in read)
        elif is_text := bool(read) and _is_in_cell(box, sheet.rules, sheet.straightened.picture.width / 2):
            if has_eastern_digits and len(read) == 1 and (digit := _LONE_DIGITS.get(read[0].text)):
                read = [read[0]._replace(text=digit, confidence=0)]  # noqa: PLW2901
        else:
            is_text = _is_legible(read) or _is_faint_line(read, box, legible)
        if is_text:
            yield line, read


def _is_in_cell(box: Box, rules: Sequence[Box], widest: float) -> bool:
    """And not in the frame of a picture, or between the two lines of a page's border."""

    def room(offsets: list[float]) -> float:
        return next((after - before for before, after in pairwise(sorted(offsets)) if before < 0 < after), 0)

    across = room([rule.x - box.x for rule in rules if rule.height > rule.width and rule.top < box.y < rule.bottom])
    down = room([rule.y - box.y for rule in rules if rule.width > rule.height and rule.left < box.x < rule.right])
    return 2 * box.height < across < widest and 0 < down < min(8 * box.height, widest / 4)


def _is_long_number(word: Word) -> bool:
    return _has_digits(word) and len(word.text) > 3


def _is_legible(line: list[Word]) -> bool:
    words = [word for word in line if any(map(str.isalnum, word.text))]
    # A row of ornaments reads as many doubtful digits.
    if len(words) > 5 and not any(_letter_count([word]) > 3 or word.confidence > _SEEN for word in words):
        return False
    if len(words) > 5 or any(_is_sound(word) or _is_long_number(word) for word in words):
        return True
    # Any upright stroke looks like a one.
    is_telling = any(len(word.text) > 2 or (_has_digits(word) and word.text not in _ONES) for word in words)
    return bool(words) and sum(word.confidence for word in words) > (0.4 if is_telling else 0.85) * len(words)


def _letter_count(words: list[Word]) -> int:
    return sum(letter.isalpha() for word in words for letter in word.text)


def _is_faint_line(line: list[Word], box: Box, legible: Sequence[Box]) -> bool:
    """It is badly read, but it is set as the lines round it are. It is better marked than lost."""
    near = [each for each in legible if abs(each.y - box.y) < 5 * each.height and 0.5 < box.height / each.height < 1.5]
    in_step = sum(min(abs(each.left - box.left), abs(each.right - box.right)) < each.height / 2 for each in near)
    return _letter_count(line) >= 3 and in_step >= 2


def _is_under(seals: Sequence[Box], box: Box) -> bool:
    return any(seal.left < box.right and box.left < seal.right and seal.top < box.y < seal.bottom for seal in seals)


def _is_in_a_bold_row(line: Line, lines: Sequence[Line], usual_stroke: float) -> bool:
    """A table's header is in small type, where bold adds little. Its cells bear each other out."""
    least = 1.12 * usual_stroke
    if line.stroke <= least:
        return False
    row = [each for each in lines if abs(each.top - line.top) < line.letter_height]
    return len(row) > 1 and all(each.stroke > least for each in row)


def _page(sheet: _Sheet, words: list[list[Word]], points: float) -> Page:
    def shown(box: Box) -> Box:
        return Box(*(edge * points for edge in sheet.straightened.shown(box)))

    def is_uncertain(word: Word, box: Box) -> bool:
        return _is_under(sheet.seals, box) or word.confidence < needed(word.text)

    read = list(_text(sheet, words))
    lines = []
    if read:
        widths = np.array([line.picture.width for line, _ in read])
        height = weighted_quantile(np.array([line.letter_height for line, _ in read]), widths, 0.5)
        stroke = weighted_quantile(np.array([line.stroke for line, _ in read]), widths, 0.4)
        lettered = [line for line, each in read if _letter_count(each) > 1]
        for line, each in read:
            # The fewer its letters, the less their height says of the size of their type.
            slack = 1.2 if len(each) > 3 else 1.35
            scale = line.letter_height / height
            scale = 1 if 1 / slack < scale < slack or (scale < 1 and len(each) < 3) else scale
            size = round(scale * height * points * _LETTER_TO_SIZE, 1)
            is_bold = line.stroke > 1.25 * stroke * scale or _is_in_a_bold_row(line, lettered, stroke)
            boxes = (line.box(word.start, word.end) for word in each)
            lines.append(
                tuple(
                    PlacedWord(word.text, shown(box), size, is_bold, is_uncertain(word, box))
                    for word, box in zip(each, boxes, strict=True)
                )
            )
    width, height = (side * points for side in sheet.straightened.shown_size)
    return Page(width, height, tuple(lines), tuple(map(shown, sheet.rules)))
