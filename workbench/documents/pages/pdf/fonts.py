"""What an embedded font says of its own glyphs. Word often gives them the wrong text, and digits too."""

import io
import logging
import unicodedata
from collections import defaultdict
from contextlib import closing
from ctypes import c_size_t, c_ubyte
from functools import cache, lru_cache

import pypdfium2 as pdfium
from fontTools.ttLib import TTFont
from pypdfium2 import raw

from workbench.documents.pages.known import UNREAD
from workbench.documents.pages.pdf.file import page_alone
from workbench.documents.pages.pdf.glyphs import Font, Glyph, Shape, glyphs, places
from workbench.documents.pages.pdf.order import mirrored
from workbench.documents.pages.pdf.spelling import given_text
from workbench.shipped import resource_rows
from workbench.text.script import has_arabic, western_digits

logging.getLogger("fontTools").addHandler(logging.NullHandler())

_ALLAH = unicodedata.normalize("NFKC", "\N{ARABIC LIGATURE ALLAH ISOLATED FORM}")
_LAST_ARABIC = "\N{ARABIC SUKUN}"
_MOST_INK_ERROR = 30
_LEAST_FITTING = 0.5
_MOST_DROPPED = 200


class _Outlines:
    """A TrueType font's characters by glyph."""

    def __init__(self, data: bytes) -> None:
        self._font = TTFont(io.BytesIO(data), lazy=True)
        self.texts: dict[str, set[str]] = defaultdict(set)
        for table in self._font["cmap"].tables:
            for code, name in table.cmap.items() if table.isUnicode() or table.isSymbol() else ():
                text = _symbol_codes().get(code) or unicodedata.normalize("NFKC", chr(code)).strip() or " "
                if unicodedata.category(text[0]) not in ("Co", "Cc", "Cs", "Cn"):
                    self.texts[name].add(text)
        self.is_arabic = has_arabic("".join(map("".join, self.texts.values())))

    def texts_of(self, numbers: dict[Shape, int]) -> dict[Shape, set[str]]:
        """None unless most of these numbers are those of the shapes' outlines, for a file may have its own."""
        names = {shape: self._font.getGlyphName(number) for shape, number in numbers.items()}
        names = {shape: name for shape, name in names.items() if name in self.texts}
        fitting = {shape: self.texts[name] for shape, name in names.items() if self._fits(name, shape.ink)}
        return fitting if len(fitting) >= _LEAST_FITTING * len(names) else {}

    def _fits(self, name: str, ink: tuple[int, ...]) -> bool:
        outline, scale = self._font["glyf"][name], 1000 / self._font["head"].unitsPerEm
        if not outline.numberOfContours:
            return " " in self.texts[name] and not any(ink[:2])
        errors = (outline.xMax - outline.xMin) * scale - (ink[2] - ink[0]), outline.yMin * scale - ink[1]
        return bool(max(map(abs, errors)) <= _MOST_INK_ERROR)


def own_texts(document: pdfium.PdfDocument, index: int, found: list[Glyph]) -> tuple[dict[Shape, str], list[Glyph]]:
    """The text of each shape that a font on this open page knows, and the glyphs that `found` lacks.

    Only a font that is Arabic or has gaps is asked. A shape that has no text, whatever PDFium says, gets `UNREAD`.
    """
    shapes = {glyph.shape for glyph in found if glyph.shape.ink}
    gappy = {shape.font for shape in shapes if given_text(shape) == UNREAD}
    if not gappy and not any(_is_arabic(font) for font in {shape.font for shape in shapes}):
        return {}, []
    # PDFium gives a glyph's number only if it has no text, so a copy of the page loses its texts.
    with closing(pdfium.PdfDocument(page_alone(document, index).replace(b"/ToUnicode", b"/NoUnicode"))) as copy:
        numbers = _glyph_numbers(page := copy[0])
        dropped = _dropped(page, numbers, found)
        gappy |= {glyph.shape.font for glyph in dropped}
        by_font: dict[Font, dict[Shape, int]] = defaultdict(dict)
        for glyph in (each for each in found + dropped if each.shape.ink and each.place in numbers):
            by_font[glyph.shape.font][glyph.shape] = numbers[glyph.place]
        texts: dict[Shape, str] = {}
        for font, own in by_font.items():
            if font in gappy and any(has_arabic(shape.text) for shape in shapes if shape.font is font):
                texts |= _false_signs(own)
            if _is_arabic(font):
                texts |= _named(font, own)
            elif font in gappy:
                texts |= {shape: text for shape, text in _named(font, own).items() if given_text(shape) == UNREAD}
    return texts, dropped


def _named(font: Font, numbers: dict[Shape, int]) -> dict[Shape, str]:
    try:
        offered = outlines.texts_of(numbers) if (outlines := _outlines(_data(font))) else {}
    except Exception:  # fontTools raises any kind for a damaged font.
        return {}
    return {shape: text for shape, each in offered.items() if (text := _chosen(each, shape.text))}


def _dropped(copy: pdfium.PdfPage, numbers: dict[tuple[float, ...], int], found: list[Glyph]) -> list[Glyph]:
    """Word gives a glyph that it cannot name as a space, and PDFium drops a space that follows another."""
    missing = {place for place in numbers if place[3] - place[1] > 1} - {glyph.place for glyph in found}
    if not 0 < len(missing) <= _MOST_DROPPED:
        return []
    inked = [glyph for glyph in found if not glyph.shape.text.isspace()]
    return [
        glyph
        for glyph in glyphs(copy, [])
        if glyph.place in missing and not glyph.floats
        if not any(
            each.left < glyph.x < each.right and abs(each.baseline - glyph.baseline) < each.size for each in inked
        )
    ]


def _false_signs(numbers: dict[Shape, int]) -> dict[Shape, str]:
    """After an Arabic letter, PDFium forgets that a glyph has no text, and gives the sign that has its number."""
    same = {shape for shape, code in numbers.items() if code and chr(code) in (shape.text, mirrored(shape.text))}
    # Some programs do number glyphs by their characters.
    numbered = {shape.font for shape in same if has_arabic(shape.text)}
    return {shape: UNREAD for shape in same if shape.font not in numbered and any(shape.ink[:2])}


def _chosen(offered: set[str], given: str) -> str | None:
    """Several characters may share a glyph. And this ligature is drawn with its alef in some fonts only."""
    if same := offered & {given, given[::-1]}:
        return min(same)
    if _ALLAH in offered and len(given) > 1:
        return None
    # Old fonts draw Arabic letters for Latin ones, and new ones draw a letter and its dots apart.
    usable = [text for text in offered if not text.isalpha() or (has_arabic(text) and max(text) <= _LAST_ARABIC)]
    return min(usable, key=lambda text: (western_digits(text) == text, text), default=None)


def _data(font: Font) -> bytes:
    size = c_size_t()
    if not (raw.FPDFFont_GetIsEmbedded(font.handle) and raw.FPDFFont_GetFontData(font.handle, None, 0, size)):
        return b""
    data = (c_ubyte * size.value)()
    raw.FPDFFont_GetFontData(font.handle, data, len(data), size)
    return bytes(data)


def _is_arabic(font: Font) -> bool:
    outlines = _outlines(_data(font))
    return bool(outlines and outlines.is_arabic)


@lru_cache(16)
def _outlines(data: bytes) -> _Outlines | None:
    try:
        return _Outlines(data)
    except Exception:  # It is another kind of font, or was stripped of its table of characters.
        return None


def _glyph_numbers(page: pdfium.PdfPage) -> dict[tuple[float, ...], int]:
    """By place, of those that have no text."""
    with closing(page.get_textpage()) as text:
        return {
            place: raw.FPDFText_GetUnicode(text.raw, at)
            for at, place in places(text.raw)
            if raw.FPDFText_HasUnicodeMapError(text.raw, at)
        }


@cache
def _symbol_codes() -> dict[int, str]:
    return {int(code, 16): text for codes, text in resource_rows("pages/symbol_fonts.tsv") for code in codes.split()}
