"""From the picture of a page to its words."""

from itertools import groupby

import regex
from PIL import Image

from workbench.documents.pages.page import Box, Page, PlacedWord
from workbench.documents.pages.scans import tesseract
from workbench.progress import Progress, unreported
from workbench.text.languages import ENGLISH


def recognise(image: Image.Image, dpi: float, language: str | None, progress: Progress = unreported) -> Page:
    """`language` is None when it is unknown. `progress` is called with (0, 0), only so that it can cancel."""
    points = 72 / dpi
    data = "eng" if language == ENGLISH else "ara+eng"
    [words] = tesseract.read([image.convert("L")], data, tesseract.Segmentation.PAGE, progress)
    lines = []
    for _, group in groupby(words, lambda word: word.line):
        line = list(group)
        size = max(word.box.bottom - word.box.top for word in line) * points
        boxes = [Box(*(edge * points for edge in word.box)) for word in line]
        lines.append(
            tuple(
                PlacedWord(regex.sub(r"\p{Cf}", "", word.text), box, size, is_uncertain=word.confidence < 0.6)
                for word, box in zip(line, boxes, strict=True)
            )
        )
    return Page(image.width * points, image.height * points, tuple(lines))
