"""What a page draws besides text: rules and pictures."""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from itertools import islice, pairwise
from math import sqrt
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from workbench.documents.pages.page import Box
from workbench.documents.pages.pdf.file import Frame

# A map has far more than any table.
_MOST_PATHS, _MOST_SEGMENTS = 6000, 600
THICKEST_RULE, _SHORTEST_RULE = 3.2, 5
_RECTANGLE_SEGMENTS = 5


class Drawn(NamedTuple):
    handle: Any
    kind: int
    matrix: pdfium.PdfMatrix
    """From the form that holds it to the page."""

    @property
    def is_picture(self) -> bool:
        return bool(self.kind == raw.FPDF_PAGEOBJ_IMAGE)

    def box(self, frame: Frame) -> Box:
        edges = [c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(self.handle, *edges)
        return frame.box(*self.matrix.on_rect(*(edge.value for edge in edges)))

    def full_matrix(self) -> pdfium.PdfMatrix:
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(self.handle, own)
        return pdfium.PdfMatrix.from_raw(own).multiply(self.matrix)


def objects(page: pdfium.PdfPage) -> list[Drawn]:
    def within(handles: Iterator[Any], matrix: pdfium.PdfMatrix) -> Iterator[Drawn]:
        for handle in handles:
            yield (drawn := Drawn(handle, raw.FPDFPageObj_GetType(handle), matrix))
            if drawn.kind == raw.FPDF_PAGEOBJ_FORM:
                members = (raw.FPDFFormObj_GetObject(handle, at) for at in range(raw.FPDFFormObj_CountObjects(handle)))
                yield from within(members, drawn.full_matrix())

    top = (raw.FPDFPage_GetObject(page, at) for at in range(raw.FPDFPage_CountObjects(page)))
    return list(within(top, pdfium.PdfMatrix()))


def fill_colour(handle: Any) -> tuple[int, ...]:
    """Red, green, blue and opacity, each of 255."""
    parts = [c_uint(part) for part in (0, 0, 0, 255)]
    raw.FPDFPageObj_GetFillColor(handle, *parts)
    return tuple(part.value for part in parts)


def pictures(drawn: list[Drawn], frame: Frame) -> list[Box]:
    return [each.box(frame) for each in drawn if each.is_picture]


def scan_dpi(drawn: list[Drawn]) -> float | None:
    """The resolution of a page that is one picture and nothing else."""
    if len(shown := [each for each in drawn if each.kind != raw.FPDF_PAGEOBJ_FORM]) != 1 or not shown[0].is_picture:
        return None
    width, height, matrix = c_uint(), c_uint(), shown[0].full_matrix()
    raw.FPDFImageObj_GetImagePixelSize(shown[0].handle, width, height)
    area = abs(matrix.a * matrix.d - matrix.b * matrix.c)
    return 72 * sqrt(width.value * height.value / area) if area else None


def rules(drawn: list[Drawn], frame: Frame) -> list[Box]:
    """A rule is stroked, or is a thin filled rectangle."""
    found = []
    for path in islice((each for each in drawn if each.kind == raw.FPDF_PAGEOBJ_PATH), _MOST_PATHS):
        box = path.box(frame)
        if min(box.width, box.height) <= THICKEST_RULE:
            found.append(box)
        elif max(box.width, box.height) > _SHORTEST_RULE:
            found += _parts(path, frame)
    return [
        box
        for box in found
        if min(box.width, box.height) <= THICKEST_RULE and max(box.width, box.height) >= _SHORTEST_RULE
    ]


def _parts(path: Drawn, frame: Frame) -> Iterator[Box]:
    fill, is_stroked, x, y = c_int(), c_int(), c_float(), c_float()
    raw.FPDFPath_GetDrawMode(path.handle, fill, is_stroked)
    count = raw.FPDFPath_CountSegments(path.handle)
    if count > _MOST_SEGMENTS or (count <= _RECTANGLE_SEGMENTS and not is_stroked.value):
        return
    matrix = path.full_matrix()
    figures: list[list[Box]] = [[]]
    for at in range(count):
        segment = raw.FPDFPath_GetPathSegment(path.handle, at)
        if raw.FPDFPathSegment_GetType(segment) != raw.FPDF_SEGMENT_LINETO:
            figures.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point = frame.point(*matrix.on_point(x.value, y.value))
        figures[-1].append(Box(*point, *point))
    for figure in figures:
        if is_stroked.value:
            yield from map(Box.around, pairwise(figure))
        elif len(figure) >= _RECTANGLE_SEGMENTS - 1:
            yield Box.around(figure)
