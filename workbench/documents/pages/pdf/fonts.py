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
from workbench.documents.pages.pdf.glyphs import Font, Glyph, Shape, places
from workbench.documents.pages.pdf.order import mirrored
from workbench.shipped import resource_rows
from workbench.text.script import has_arabic, western_digits

logging.getLogger("fontTools").addHandler(logging.NullHandler())

_ALLAH = unicodedata.normalize("NFKC", "\N{ARABIC LIGATURE ALLAH ISOLATED FORM}")
_LAST_ARABIC = "\N{ARABIC SUKUN}"
_MOST_INK_ERROR = 30
_LEAST_FITTING = 0.5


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


def own_texts(document: pdfium.PdfDocument, index: int, found: list[Glyph]) -> dict[Shape, str]:
    """The text of each shape that an Arabic font on this open page knows, and `UNREAD` for those that have none."""
    samples = {glyph.shape: glyph.place for glyph in found if glyph.shape.ink}
    arabic = {font: each for font in {shape.font for shape in samples} if (each := _arabic_font(_data(font)))}
    gappy = {shape.font for shape in samples if shape.text == UNREAD}
    gappy &= {shape.font for shape in samples if has_arabic(shape.text)}
    numbers = _glyph_numbers(document, index) if arabic or gappy else {}
    texts = _false_signs({shape: numbers.get(place) for shape, place in samples.items() if shape.font in gappy})
    for font, outlines in arabic.items():
        own = {shape: numbers[place] for shape, place in samples.items() if shape.font is font and place in numbers}
        try:
            offered = outlines.texts_of(own)
        except Exception:  # fontTools raises any kind for a damaged font.
            continue
        texts |= {shape: text for shape, each in offered.items() if (text := _chosen(each, shape.text))}
    return texts


def _false_signs(numbers: dict[Shape, int | None]) -> dict[Shape, str]:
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


@lru_cache(16)
def _arabic_font(data: bytes) -> _Outlines | None:
    try:
        outlines = _Outlines(data)
    except Exception:  # It is another kind of font, or was stripped of its table of characters.
        return None
    return outlines if has_arabic("".join(map("".join, outlines.texts.values()))) else None


def _glyph_numbers(document: pdfium.PdfDocument, index: int) -> dict[tuple[float, ...], int]:
    """By place. PDFium gives a glyph's number only if it has no text, so a copy of the page loses its texts."""
    with closing(pdfium.PdfDocument(page_alone(document, index).replace(b"/ToUnicode", b"/NoUnicode"))) as copy:
        text = copy[0].get_textpage()
        return {
            place: raw.FPDFText_GetUnicode(text.raw, at)
            for at, place in places(text.raw)
            if raw.FPDFText_HasUnicodeMapError(text.raw, at)
        }


@cache
def _symbol_codes() -> dict[int, str]:
    return {int(code, 16): text for codes, text in resource_rows("pages/symbol_fonts.tsv") for code in codes.split()}
