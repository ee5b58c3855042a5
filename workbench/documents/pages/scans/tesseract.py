"""Tesseract, which reads the Latin letters of a scan. It runs in this process, so a page is never in a file."""

import locale
import sys
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from workbench.progress import Progress, unreported
from workbench.shipped import MODELS

TESSDATA = MODELS / "scans"
_DPI = 300
_WORD_LEVEL = "5"


class Word(NamedTuple):
    text: str
    start: int
    end: int
    """Columns of its picture."""
    confidence: float
    """From 0 to 1."""


def read(lines: Sequence[Image.Image], progress: Progress = unreported) -> list[list[Word]]:
    """The words in each picture of a line of English."""
    from tesserocr import PSM, PyTessBaseAPI

    if sys.platform == "win32":
        # Its data is opened through the C library, whose usual code page cannot spell every user's folder.
        locale.setlocale(locale.LC_CTYPE, ".UTF-8")
    found = []
    with PyTessBaseAPI(str(TESSDATA), "eng", psm=PSM.RAW_LINE, variables={"tessedit_do_invert": "0"}) as reader:
        for line in lines:
            progress(0, 0)
            reader.SetImage(line)
            reader.SetSourceResolution(_DPI)
            rows = (row.split("\t") for row in reader.GetTSVText(0).splitlines())
            found.append([_word(row) for row in rows if row[0] == _WORD_LEVEL and row[11].strip()])
    return found


def _word(row: list[str]) -> Word:
    left, _, width, _, confidence, text = row[6:]
    return Word(text.strip(), int(left), int(left) + int(width), float(confidence) / 100)
