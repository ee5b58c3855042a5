"""A PDF or a picture as a format. Its translation is a new Word document."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from workbench.documents.content import is_pdf
from workbench.documents.document import Document, Translation
from workbench.documents.pages.page import Box, DamagedPage, Page, PlacedWord
from workbench.documents.pages.reading import Part, Reading
from workbench.errors import UserError
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from PIL import Image

    from workbench.documents.pages.pdf.file import Pdf
    from workbench.documents.pages.pictures import Pictures

MAX_PAGES = 2000
_A4 = 595, 842


@dataclass(frozen=True)
class Paged:
    """The format of a file that has been read. It does not look at the file again."""

    stored: bytes

    @cached_property
    def reading(self) -> Reading:
        return Reading.from_stored(self.stored)

    def read(self, data: bytes, languages: LanguagePair) -> Document:
        return self.reading.document()

    def write(self, data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
        from workbench.documents.pages.word import word_document

        return word_document(self.reading, translations, languages)


def read(data: bytes, languages: LanguagePair) -> Document:
    return Reading(tuple(read_parts(data))).document()


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    return Paged(Reading(tuple(read_parts(data))).stored()).write(data, translations, languages)


def read_parts(data: bytes, language: str | None = None, progress: Progress = unreported) -> Iterator[Part]:
    """A part for each page, once one or two more are read. `progress` counts pages, and is called during OCR."""
    from workbench.documents.pages.layout.flow import parts_of

    return parts_of(read_pages(data, language, progress))


def page_picture(data: bytes, index: int, part: Part, dpi: float) -> "Image.Image":
    """The page of this part. Its width is `part.width` points, which is what the boxes of words are measured in."""
    if is_pdf(data):
        from workbench.documents.pages.pdf.file import Pdf

        with closing(Pdf(data)) as pdf:
            return pdf.picture(index, dpi, part.angle)[0]
    from workbench.documents.pages.pictures import Pictures

    with closing(Pictures(data)) as pictures:
        picture = pictures.picture(index)[0]
    picture.thumbnail((part.width * dpi / 72, part.height * dpi / 72))
    return picture


def page_count(data: bytes) -> int:
    with closing(_opened(data)) as file:
        return file.page_count


def _opened(data: bytes) -> "Pdf | Pictures":
    from workbench.documents.pages.pdf.file import Pdf
    from workbench.documents.pages.pictures import Pictures

    return Pdf(data) if is_pdf(data) else Pictures(data)


def read_pages(data: bytes, language: str | None, progress: Progress, first: int = 0) -> Iterator[tuple[Page, int]]:
    """The words of each page, and the angle of its frame. A damaged page is named, unless no page is sound."""
    from workbench.documents.pages.pdf.file import Pdf
    from workbench.documents.pages.pdf.reader import read_page, recognised

    with closing(_opened(data)) as file:
        if file.page_count > MAX_PAGES:
            raise UserError("the file has over {limit:,} pages. Split it, and open the parts.", limit=MAX_PAGES)
        damaged: list[tuple[Page, int]] = []
        for index in range(first, file.page_count):

            def waiting(done: int = 0, total: int = 0, index: int = index) -> None:
                progress(index, file.page_count)

            waiting()
            try:
                if isinstance(file, Pdf):
                    read = read_page(file, index, language, waiting)
                else:
                    read = recognised(*file.picture(index), language, waiting), 0
            except DamagedPage:
                damaged.append((_in_place_of(index), 0))
                if len(damaged) == file.page_count:
                    raise
            else:
                yield from (*damaged, read)
                damaged.clear()
        yield from damaged


def _in_place_of(index: int) -> Page:
    """A note that is a segment, so that neither the translator nor the client can miss the gap."""
    note = f"[Page {index + 1} of the original is damaged, and could not be read.]"
    words = tuple(PlacedWord(word, Box(60, 60, 535, 80), 10, is_uncertain=True) for word in note.split())
    return Page(*_A4, (), asides=(words,))
