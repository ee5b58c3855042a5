"""Where a job's segments are printed on the pages of its PDF or scan."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from workbench.documents.layout.reading import Pixels
from workbench.documents.pages.file import page_picture
from workbench.documents.pages.page import Box
from workbench.documents.pages.reading import Reading
from workbench.jobs.segment import Key, Segment
from workbench.jobs.source_file import SourceFile

_MOST_PIXELS = 6_000_000


class PrintedWord(NamedTuple):
    key: Key
    """Where it starts in the file."""
    text: str
    box: Box
    is_uncertain: bool

    def is_in(self, segment: Segment) -> bool:
        start, end = segment.key.start, segment.key.start + len(segment.file_source.text)
        return self.key[:2] == segment.key[:2] and start - len(self.text) < self.key.start < end


class PrintedPage(NamedTuple):
    file: int
    number: int
    """From 0."""
    page_count: int
    """The number of pages that have been read."""
    box: Box
    words: tuple[PrintedWord, ...]


def page_of(stored: bytes, key: Key) -> int:
    """The one on which a segment begins."""
    reading = _reading(stored)
    return (reading.words_of(key.passage, key.start) or reading.words_of(key.passage)[-1:])[0].page


def printed_page(stored: bytes, file: int, number: int) -> PrintedPage:
    reading = _reading(stored)

    def words() -> Iterator[PrintedWord]:
        paragraphs = (paragraph for part in reading.parts for paragraph, _ in part.paragraphs())
        for passage, paragraph in enumerate(paragraphs):
            if paragraph.words[0].page <= number <= paragraph.words[-1].page:
                for start, end, page, box, is_uncertain in paragraph.words:
                    if page == number:
                        yield PrintedWord(Key(file, passage, start), paragraph.text[start:end], box, is_uncertain)

    part = reading.parts[number]
    return PrintedPage(file, number, len(reading.parts), Box(0, 0, part.width, part.height), tuple(words()))


def picture_of(file: SourceFile, number: int, pixels_a_point: float) -> Pixels:
    assert file.reading
    part = _reading(file.reading).parts[number]
    scale = min(pixels_a_point, (_MOST_PIXELS / (part.width * part.height)) ** 0.5)
    picture = page_picture(file.data, number, part, 72 * scale)
    return Pixels(picture.width, picture.height, picture.convert("RGBA").tobytes())


_reading = lru_cache(1)(Reading.from_stored)
