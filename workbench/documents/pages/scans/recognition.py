"""From the picture of a page to its words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import regex
from PIL import Image

from workbench.documents.pages.page import Box, Page, PlacedWord
from workbench.documents.pages.scans import cleaning, straightening
from workbench.documents.pages.scans.blobs import weighted_quantile
from workbench.documents.pages.scans.lines import Line, find_lines, text_height
from workbench.documents.pages.scans.mending import is_known
from workbench.documents.pages.scans.rules import take_rules
from workbench.documents.pages.scans.straightening import Straightened
from workbench.documents.pages.scans.wording import Word, read_lines
from workbench.progress import Progress, unreported
from workbench.text.languages import ENGLISH
from workbench.text.script import has_arabic

SURE_WORD, SURE_NUMBER = 0.8, 0.95
_UPRIGHT = 0.5
"""The share of a page's letters that are in sound words, above which no other way up is tried."""
_SAMPLE_LINES = 6
_LETTER_TO_SIZE = 1.35


@dataclass(frozen=True)
class _Sheet:
    straightened: Straightened
    rules: list[Box]
    lines: list[Line]


def recognise(image: Image.Image, dpi: float, language: str | None, progress: Progress = unreported) -> Page:
    """`language` is None when it is unknown. `progress` is called with (0, 0), only so that it can cancel."""
    clean = cleaning.cleaned(cleaning.greyed(image))

    def sheet(angle: float) -> _Sheet:
        progress(0, 0)
        page = straightening.straightened(clean, angle)
        pixels = np.array(page.picture)
        if not (height := text_height(pixels)):
            return _Sheet(page, [], [])
        rules = take_rules(pixels, height)
        return _Sheet(page, rules, find_lines(pixels, height, rules))

    def read(lines: Sequence[Line]) -> list[list[Word]]:
        return read_lines([line.picture for line in lines], language == ENGLISH, progress)

    def promise(sheet: _Sheet) -> float:
        return _soundness(read(_longest(sheet.lines)))

    likeliest, *others = straightening.angles(clean)
    best = sheet(likeliest)
    words = read(best.lines)
    if (soundness := _soundness(words)) < _UPRIGHT:
        for turned in map(sheet, others):
            if promise(turned) > soundness + 0.2 and _soundness(again := read(turned.lines)) > soundness:
                best, words = turned, again
                if (soundness := _soundness(words)) >= _UPRIGHT:
                    break
    return _page(best, words, image.width / clean.width * 72 / dpi)


def _longest(lines: Sequence[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.picture.width / line.picture.height)[:_SAMPLE_LINES]


def _is_sound(word: Word) -> bool:
    letters = regex.sub(r"\P{L}", "", word.text)
    return len(letters) > 2 and word.confidence > 0.7 and (not has_arabic(letters) or is_known(letters))


def _soundness(lines: list[list[Word]]) -> float:
    """Numbers are left out, since many read as well upside down."""
    words = [word for line in lines for word in line if not _has_digits(word)]
    return sum(len(word.text) for word in words if _is_sound(word)) / (sum(len(word.text) for word in words) + 4)


def _has_digits(word: Word) -> bool:
    return any(map(str.isdigit, word.text))


def _is_text(line: list[Word]) -> bool:
    """Or else an ornament, a signature or a piece of a picture."""
    words = [word for word in line if any(map(str.isalnum, word.text))]
    if len(words) > 5 or any(map(_is_sound, words)) or any(_has_digits(word) and len(word.text) > 3 for word in words):
        return True
    least = 0.4 if any(len(word.text) > 2 or _has_digits(word) for word in words) else 0.85
    return bool(words) and sum(word.confidence for word in words) > least * len(words)


def _is_uncertain(word: Word) -> bool:
    return word.confidence < (SURE_NUMBER if _has_digits(word) else SURE_WORD)


def _page(sheet: _Sheet, words: list[list[Word]], points: float) -> Page:
    def shown(box: Box) -> Box:
        return Box(*(edge * points for edge in sheet.straightened.shown(box)))

    read = [(line, each) for line, each in zip(sheet.lines, words, strict=True) if _is_text(each)]
    lines = []
    if read:
        widths = np.array([line.picture.width for line, _ in read])
        height = weighted_quantile(np.array([line.letter_height for line, _ in read]), widths, 0.5)
        stroke = weighted_quantile(np.array([line.stroke for line, _ in read]), widths, 0.4)
        for line, each in read:
            # The fewer its letters, the less their height says of the size of their type.
            slack = 1.2 if len(each) > 3 else 1.35
            scale = line.letter_height / height
            scale = 1 if 1 / slack < scale < slack or (scale < 1 and len(each) < 3) else scale
            size, is_bold = round(scale * height * points * _LETTER_TO_SIZE, 1), line.stroke > 1.25 * stroke * scale
            boxes = (shown(line.box(word.start, word.end)) for word in each)
            lines.append(
                tuple(
                    PlacedWord(word.text, box, size, is_bold, _is_uncertain(word))
                    for word, box in zip(each, boxes, strict=True)
                )
            )
    width, height = (side * points for side in sheet.straightened.shown_size)
    return Page(width, height, tuple(lines), tuple(map(shown, sheet.rules)))
