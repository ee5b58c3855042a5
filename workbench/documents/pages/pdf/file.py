"""Opening a PDF and its pages with PDFium."""

import io
import re
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from ctypes import c_ushort, sizeof
from math import cos, radians, sin, sqrt

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from workbench.documents.pages.page import Box, DamagedPage
from workbench.errors import UserError

Edges = tuple[float, float, float, float]
"""Left, bottom, right and top, in a PDF's coordinates."""

# PDFium is not safe to share between threads, even for different files.
_LOCK = threading.RLock()
_MOST_PIXELS = 20_000_000
_WRITTEN_ON = (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT)
_UNTICKED = "Off\0".encode("utf-16-le")
_PACKED_STREAM = re.compile(rb"/Filter ?/FlateDecode[^>]*>>stream\r\n")


class Frame:
    """Turns a PDF's coordinates into those of its page when text at this angle runs level."""

    def __init__(self, bounds: Edges, angle: int) -> None:
        self.angle = angle
        self._cos, self._sin = round(cos(radians(angle)), 9), round(sin(radians(angle)), 9)
        self._left = self._top = 0.0
        whole = self.box(*bounds)
        self._left, self._top, self.width, self.height = whole.left, whole.top, whole.width, whole.height

    def point(self, x: float, y: float) -> tuple[float, float]:
        return x * self._cos + y * self._sin - self._left, x * self._sin - y * self._cos - self._top

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        if not self.angle:
            return Box(left - self._left, -top - self._top, right - self._left, -bottom - self._top)
        return _around([self.point(x, y) for x in (left, right) for y in (bottom, top)])

    def moved_to(self, other: "Frame", box: Box) -> Box:
        corners = [(x + self._left, y + self._top) for x in (box.left, box.right) for y in (box.top, box.bottom)]
        return _around([other.point(x * self._cos + y * self._sin, x * self._sin - y * self._cos) for x, y in corners])


def _around(points: list[tuple[float, float]]) -> Box:
    return Box.around(Box(x, y, x, y) for x, y in points)


class Pdf:
    def __init__(self, data: bytes) -> None:
        with _LOCK:
            try:
                self.document = pdfium.PdfDocument(data)
            except pdfium.PdfiumError as error:
                if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                    raise UserError("the PDF needs a password. Ask for a copy without one.") from error
                raise UserError("the PDF is damaged or cut short. Ask for another copy.") from error
            self.page_count = len(self.document)
        self.check_boxes: dict[int, list[tuple[Edges, bool]]] = {}
        """Those of each page that has been opened, and whether each is ticked."""

    @contextmanager
    def page(self, index: int) -> Iterator[pdfium.PdfPage]:
        """Nothing else can use PDFium meanwhile. What was filled into a form is part of the page."""
        with _LOCK:
            try:
                with closing(self.document[index]) as page:
                    if not raw.FPDFPage_CountObjects(page) and _has_broken_stream(page_alone(self.document, index)):
                        raise pdfium.PdfiumError("Failed to unpack the page.")
                    is_written_on, check_boxes = _annotations(page)
                    self.check_boxes.setdefault(index, check_boxes)
                    if not (is_written_on and raw.FPDFPage_Flatten(page, 0) == raw.FLATTEN_SUCCESS):
                        yield page
                        return
                with closing(self.document[index]) as page:
                    yield page
            except pdfium.PdfiumError as error:
                raise DamagedPage("page {page} of the PDF is damaged. Ask for another copy.", page=index + 1) from error

    def picture(self, index: int, dpi: float, angle: int) -> tuple[Image.Image, float]:
        """The page in the frame of this angle, and its resolution, which is lower for a poster."""
        with self.page(index) as page:
            width, height = page.get_size()
            scale = min(dpi / 72, sqrt(_MOST_PIXELS / max(1, width * height)))
            with closing(page.render(scale, rotation=(angle - page.get_rotation()) % 360)) as bitmap:
                return bitmap.to_pil().copy(), scale * 72

    def close(self) -> None:
        with _LOCK:
            self.document.close()


def page_alone(document: pdfium.PdfDocument, index: int) -> bytes:
    """A PDF of one page, with no encryption and no packed objects."""
    saved = io.BytesIO()
    with closing(pdfium.PdfDocument.new()) as copy:
        copy.import_pages(document, [index])
        copy.save(saved)
    return saved.getvalue()


def _has_broken_stream(data: bytes) -> bool:
    """PDFium shows a page that it cannot unpack as a blank one."""
    for start in _PACKED_STREAM.finditer(data):
        packed = data[start.end() : start.end() + 4096].partition(b"\r\nendstream")[0]
        try:
            zlib.decompressobj().decompress(packed)
        except zlib.error:
            return True
    return False


def _annotations(page: pdfium.PdfPage) -> tuple[bool, list[tuple[Edges, bool]]]:
    """Whether anything is written on the page, and its check boxes, whose ticks are drawings."""
    kinds, boxes, state, place = set(), [], (c_ushort * 8)(), raw.FS_RECTF()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kinds.add(kind := raw.FPDFAnnot_GetSubtype(annotation))
        if kind == raw.FPDF_ANNOT_WIDGET and raw.FPDFAnnot_HasKey(annotation, b"AS"):
            length = raw.FPDFAnnot_GetStringValue(annotation, b"AS", state, sizeof(state))
            raw.FPDFAnnot_GetRect(annotation, place)
            boxes.append(((place.left, place.bottom, place.right, place.top), bytes(state)[:length] != _UNTICKED))
        raw.FPDFPage_CloseAnnot(annotation)
    return not kinds.isdisjoint(_WRITTEN_ON), boxes
