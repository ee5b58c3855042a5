"""The Tesseract program. Pictures go in and words come out through pipes, so a client's page is never in a file."""

import io
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from workbench.errors import UserError
from workbench.progress import Progress, unreported

MAX_SECONDS = 180
_GLANCE_SECONDS = 0.1
_WORD_LEVEL, _RAW_LINE = "5", "13"


class Word(NamedTuple):
    text: str
    start: int
    end: int
    """Columns of its picture."""
    confidence: float
    """From 0 to 1."""


def read(lines: Sequence[Image.Image], progress: Progress = unreported) -> list[list[Word]]:
    """The words in each picture of a line of English."""
    pages = io.BytesIO()
    lines[0].save(pages, "TIFF", save_all=True, append_images=lines[1:], dpi=(300, 300), compression="raw")
    settings = ["--psm", _RAW_LINE, "-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0"]
    table = _run(["stdin", "stdout", "-l", "eng", *settings], pages.getvalue(), progress)
    found: list[list[Word]] = [[] for _ in lines]
    for row in (line.split("\t") for line in table.splitlines()):
        if row[0] == _WORD_LEVEL and (text := row[11].strip()):
            found[int(row[1]) - 1].append(Word(text, int(row[6]), int(row[6]) + int(row[8]), float(row[10]) / 100))
    return found


def program() -> str | None:
    """A copy that came with the workbench is preferred. The installers for Windows do not put theirs on the path."""
    beside = Path(sys.executable).parent
    homes = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    windows = [Path(home, within, "Tesseract-OCR") for home in homes for within in ("", "Programs")]
    folders = [beside / "tesseract", beside.parent / "tesseract", os.environ.get("PATH", ""), *windows]
    return shutil.which("tesseract", path=os.pathsep.join(map(str, [*folders, "/opt/homebrew/bin", "/usr/local/bin"])))


def _run(arguments: list[str], pictures: bytes, progress: Progress) -> str:
    process = _start(arguments)
    with process, ThreadPoolExecutor(1) as thread:
        # On Windows, `communicate` ignores its time-out while it writes.
        talk = thread.submit(process.communicate, pictures)
        try:
            for _ in range(round(MAX_SECONDS / _GLANCE_SECONDS)):
                if wait([talk], _GLANCE_SECONDS).done:
                    break
                progress(0, 0)
            else:
                raise UserError("Tesseract did not read a page within {seconds} seconds.", seconds=MAX_SECONDS)
        finally:
            process.kill()
    output, complaints = (stream.decode(errors="replace") for stream in talk.result())
    if "Failed loading language" in complaints:
        raise UserError(
            "Tesseract lacks its data for English, eng.traineddata. Install it again. On Debian or Ubuntu: sudo apt "
            "install tesseract-ocr-eng."
        )
    if process.returncode:
        raise UserError("Tesseract could not read a page: {cause}", cause=complaints.strip().rpartition("\n")[2])
    return output


def required() -> str:
    if (path := program()) is None:
        raise UserError(
            "the Latin letters in this scan need Tesseract, which is not installed. On Windows: winget install "
            "UB-Mannheim.TesseractOCR. On macOS: brew install tesseract. On Debian or Ubuntu: sudo apt install "
            "tesseract-ocr."
        )
    return path


def _start(arguments: list[str]) -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            [required(), *arguments],
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            # Its threads spend more time waiting for each other than they save.
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise UserError("Tesseract could not be started: {cause}.", cause=error.strerror) from error
