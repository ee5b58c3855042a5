"""The glyphs of a page and their places. PDFium's own order and spaces are wrong for Arabic, and are not used."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from ctypes import addressof, c_double, c_ubyte, c_ulong, create_string_buffer
from dataclasses import dataclass, replace
from functools import cache, partial
from math import atan2, degrees, hypot
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from workbench.documents.pages.known import UNREAD
from workbench.documents.pages.page import Box
from workbench.documents.pages.pdf.drawing import Drawn, fill_colour
from workbench.documents.pages.pdf.file import Frame
from workbench.errors import UserError
from workbench.text.script import bare

MAX_CHARACTERS = 50_000
"""On one page. A broadsheet has half as many."""

_BOLD = re.compile(r"(?i)bold|black|heavy|demi|cmbx|sfbx")
_LINE_END_HYPHEN = 2
_MOST_SKEW = 4
_LONGEST_CLUSTER = 8


@dataclass(frozen=True, eq=False)
class Font:
    handle: Any
    """Valid while the page is open."""
    name: str


class Shape(NamedTuple):
    """One glyph of a font, wherever it is drawn. A broken file gives several the same text."""

    font: Font
    text: str
    """PDFium reverses the letters of some ligatures."""
    ink: tuple[int, ...]
    """Its left, bottom, right and top from its origin, in thousandths of the type size. A cluster has none."""
    number: int = 0
    """In its font, if it has no text."""


@dataclass(slots=True)
class Glyph:
    shape: Shape
    left: float
    right: float
    baseline: float
    ink: Box
    size: float
    angle: int
    """That of the frame which its places are in."""
    is_bold: bool
    is_hidden: bool
    """As is the text that a scanner lays over its picture."""
    place: tuple[float, ...]
    """Its box as PDFium has it."""
    colour: tuple[int, ...] = (0, 0, 0, 255)

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def floats(self) -> bool:
        """Over or under its line, as a diacritic does."""
        return self.ink.bottom < self.baseline - self.size / 4 or self.ink.top > self.baseline


class _Run(NamedTuple):
    font: Font
    size: float
    em_width: float
    angle: int
    is_bold: bool
    is_hidden: bool
    colour: tuple[int, ...]


def glyphs(page: pdfium.PdfPage, drawn: list[Drawn]) -> list[Glyph]:
    clusters = _take_actual_texts(drawn)
    members: dict[tuple[int, str], list[Glyph]] = defaultdict(list)
    found: list[Glyph] = []
    with closing(page.get_textpage()) as text:
        if text.count_chars() > MAX_CHARACTERS:
            raise UserError("a page has over {limit:,} characters. Ask for the original.", limit=MAX_CHARACTERS)
        for holder, glyph in _glyphs(text.raw, page.get_bbox()):
            (members[clusters[holder]] if holder in clusters else found).append(glyph)
    found += (glyph for (_, actual), each in members.items() for glyph in _cluster(each, actual))
    return _without_echoes(found)


def places(text: Any) -> Iterator[tuple[int, tuple[float, ...]]]:
    """The index and box of each character of a text page."""
    left, right, bottom, top = (c_double() for _ in range(4))
    for index in range(raw.FPDFText_CountChars(text)):
        raw.FPDFText_GetCharBox(text, index, left, right, bottom, top)
        yield index, (left.value, bottom.value, right.value, top.value)


def _glyphs(text: Any, bounds: tuple[float, float, float, float]) -> Iterator[tuple[int, Glyph]]:
    """Each with the address of the object that draws it."""
    # The letters of a ligature follow each other, with one box.
    ligatures: list[tuple[int, tuple[float, ...], list[str]]] = []
    for index, place in places(text):
        if place[0] != place[2] and place[2] > bounds[0] and place[0] < bounds[2] and bounds[1] < place[3] <= bounds[3]:
            if not ligatures or ligatures[-1][1] != place:
                ligatures.append((index, place, []))
            ligatures[-1][2].append(_character(text, index))
    runs: dict[int, _Run] = {}
    fonts: dict[int, Font] = {}
    frames = cache(partial(Frame, bounds))
    x, y, loose = c_double(), c_double(), raw.FS_RECTF()
    for index, place, letters in ligatures:
        if not (holder := raw.FPDFText_GetTextObject(text, index)):
            continue
        address = addressof(holder.contents)
        run = runs.get(address) or runs.setdefault(address, _run(text, index, holder, fonts))
        if not (run.size and run.em_width):
            continue
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetLooseCharBox(text, index, loose)
        frame = frames(run.angle)
        (left, baseline), ink = frame.point(x.value, y.value), frame.box(*place)
        right = frame.box(loose.left, loose.bottom, loose.right, loose.top).right
        across, up = 1000 / run.em_width, 1000 / run.size
        edges = (ink.left - left) * across, (baseline - ink.bottom) * up, (ink.right - left) * across
        # Beyond the first 65,536 characters, PDFium gives surrogates.
        spelled = "".join(letters).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        number = raw.FPDFText_GetUnicode(text, index) if spelled == UNREAD else 0
        shape = Shape(run.font, spelled, tuple(map(round, (*edges, (baseline - ink.top) * up))), number)
        style = run.size, run.angle, run.is_bold, run.is_hidden
        yield address, Glyph(shape, left, right, baseline, ink, *style, place, run.colour)


def _character(text: Any, index: int) -> str:
    code = raw.FPDFText_GetUnicode(text, index)
    if code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text, index):
        return "-"
    if raw.FPDFText_HasUnicodeMapError(text, index) or code > 0x10FFFF:
        return UNREAD
    return UNREAD if unicodedata.category(chr(code)) in ("Cc", "Cn") and code != ord("\t") else chr(code)


def _run(text: Any, index: int, holder: Any, fonts: dict[int, Font]) -> _Run:
    handle, matrix, name = raw.FPDFTextObj_GetFont(holder), raw.FS_MATRIX(), create_string_buffer(256)
    if (address := addressof(handle.contents)) not in fonts:
        raw.FPDFFont_GetBaseFontName(handle, name, len(name))
        fonts[address] = Font(handle, name.value.decode("latin-1"))
    raw.FPDFText_GetMatrix(text, index, matrix)
    size, mode = raw.FPDFText_GetFontSize(text, index), raw.FPDFTextObj_GetTextRenderMode(holder)
    angle = round(degrees(atan2(size * matrix.b, size * matrix.a)))
    square = 90 * round(angle / 90)
    across = hypot(matrix.a, matrix.b)
    return _Run(
        fonts[address],
        abs(size * (matrix.a * matrix.d - matrix.b * matrix.c)) / across if across else 0,
        abs(size) * across,
        (square if abs(angle - square) <= _MOST_SKEW else angle) % 360,
        mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE or bool(_BOLD.search(fonts[address].name)),
        mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        fill_colour(holder),
    )


def _take_actual_texts(drawn: list[Drawn]) -> dict[int, tuple[int, str]]:
    """By object, the span that it lies in and the text that the file gives for that span.

    The spans are taken off the page, since PDFium would give the place of only their first glyphs.
    """
    found, marked, length = {}, [], c_ulong()
    for handle in (each.handle for each in drawn if each.kind == raw.FPDF_PAGEOBJ_TEXT):
        for mark in [raw.FPDFPageObj_GetMark(handle, at) for at in range(raw.FPDFPageObj_CountMarks(handle))]:
            if raw.FPDFPageObjMark_GetParamBlobValue(mark, b"ActualText", None, 0, length):
                stored = (c_ubyte * length.value)()
                raw.FPDFPageObjMark_GetParamBlobValue(mark, b"ActualText", stored, len(stored), length)
                data = bytes(stored)
                encoding = "utf-16" if data.startswith((b"\xfe\xff", b"\xff\xfe")) else "utf-8-sig"
                found[addressof(handle.contents)] = addressof(mark.contents), data.decode(encoding, "replace")
                marked.append((handle, mark))
    for handle, mark in marked:
        raw.FPDFPageObj_RemoveMark(handle, mark)
    return found


def _cluster(members: list[Glyph], text: str) -> list[Glyph]:
    """Glyphs that have one text, such as a letter and its dots."""
    is_read = all(UNREAD not in each.shape.text for each in members)
    if is_read and (len(members) > _LONGEST_CLUSTER or UNREAD in text):
        return members
    base = max(members, key=lambda each: (not each.floats, each.right - each.left))
    bodies = [
        each for each in members if each is base or each.ink.top < base.baseline < each.ink.bottom + each.size / 9
    ]
    left, right = min(each.left for each in bodies), max(each.right for each in bodies)
    return [replace(base, shape=Shape(base.shape.font, text, ()), left=left, right=right)]


def _without_echoes(found: list[Glyph]) -> list[Glyph]:
    """Typst gives the text of a letter with its diacritics to each of their glyphs."""
    alike: dict[frozenset[str], list[Glyph]] = defaultdict(list)
    for glyph in found:
        if len(text := glyph.shape.text) > 1 and text != bare(text) != "":
            alike[frozenset(text)].append(glyph)
    echoes = {id(mark) for group in alike.values() for mark in group if any(_is_on(mark, each) for each in group)}
    return [glyph for glyph in found if id(glyph) not in echoes]


def _is_on(mark: Glyph, base: Glyph) -> bool:
    if abs(mark.baseline - base.baseline) > base.size * 0.7 or abs(mark.ink.x - base.ink.x) > base.size / 2:
        return False
    return mark.ink.height < min(base.size / 2, base.ink.height - base.size / 100)
