"""Reading a long PDF or scan a few pages at a time, with the result of reading it at one go.

The words of each page are kept as they are found, which is the slow part. Paragraphs run on from page to page, so the
layout is worked out from the first page each time.
"""

import json
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple
from typing import Any, NamedTuple

from workbench.documents.pages.file import page_count, read_pages
from workbench.documents.pages.page import Box, Page, PlacedWord
from workbench.documents.pages.reading import Part, Reading
from workbench.errors import UserError
from workbench.progress import Progress

SECONDS_AT_ONCE = 1.0
# A cover may have too few to tell the document's language by.
_FEWEST_FIRST_WORDS = 30


class Unread(NamedTuple):
    """What is needed to go on with a file."""

    language: str | None
    """The one that the translator gave, if any."""
    page_count: int
    pages: tuple[bytes, ...]
    """The words of those read so far, some of which are not laid out yet."""


class _NoMorePages(Exception):
    """Unlike the end of the file, it leaves the last paragraph open."""


def first_pages(data: bytes, language: str | None, progress: Progress) -> tuple[Reading, Unread | None]:
    """Enough to begin work on, which is all of a short file."""
    from workbench.documents.pages.layout.flow import parts_of

    total, end = page_count(data), time.monotonic() + SECONDS_AT_ONCE
    read: list[tuple[Page, int]] = []
    parts: list[Part] = []
    words = 0

    def noted() -> Iterator[tuple[Page, int]]:
        for each in read_pages(data, language, progress):
            read.append(each)
            yield each

    for part in parts_of(noted()):
        parts.append(part)
        words += sum(len(paragraph.words) for paragraph, _ in part.paragraphs())
        if len(read) < total and words >= _FEWEST_FIRST_WORDS and time.monotonic() >= end:
            return Reading(tuple(parts)), Unread(language, total, tuple(_stored(*each) for each in read))
    return Reading(tuple(parts)), None


def next_pages(data: bytes, unread: Unread, progress: Progress) -> list[bytes]:
    """One or more, if any are left."""
    end, pages = time.monotonic() + SECONDS_AT_ONCE, []
    try:
        for each in read_pages(data, unread.language, progress, len(unread.pages)):
            pages.append(_stored(*each))
            if time.monotonic() >= end:
                break
    except UserError:
        # The next call begins with the page that failed.
        if not pages:
            raise
    return pages


def laid_out(reading: Reading, unread: Unread, progress: Progress) -> Reading:
    """With the parts that the pages read since have completed. Those that it has stay as they are."""
    from workbench.documents.pages.layout.flow import parts_of

    def pages() -> Iterator[tuple[Page, int]]:
        for stored in unread.pages:
            progress(len(unread.pages), unread.page_count)
            yield _page(stored)
        if len(unread.pages) < unread.page_count:
            raise _NoMorePages

    parts: list[Part] = []
    with suppress(_NoMorePages):
        for part in parts_of(pages()):
            parts.append(part)
    return Reading((*reading.parts, *parts[len(reading.parts) :]))


def _stored(page: Page, angle: int) -> bytes:
    """A measure may be one of NumPy's numbers."""
    return zlib.compress(json.dumps((angle, *astuple(page)), default=lambda number: number.item()).encode(), 3)


def _page(stored: bytes) -> tuple[Page, int]:
    angle, width, height, lines, rules, asides, *rest = json.loads(zlib.decompress(stored))
    return Page(width, height, _lines(lines), tuple(map(Box._make, rules)), _lines(asides), *rest), angle


def _lines(stored: Any) -> tuple[tuple[PlacedWord, ...], ...]:
    return tuple(tuple(PlacedWord(text, Box(*box), *rest) for text, box, *rest in line) for line in stored)
