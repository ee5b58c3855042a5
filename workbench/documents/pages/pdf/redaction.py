"""Text that a page holds and does not show. It is judged from the page as it is drawn, however it was hidden."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from math import ceil, floor, sqrt

import numpy as np
import pypdfium2 as pdfium
import regex
from pypdfium2 import raw

from workbench.documents.pages.known import REDACTED
from workbench.documents.pages.page import Box, PlacedWord
from workbench.documents.pages.pdf.drawing import THICKEST_RULE, Drawn, fill_colour
from workbench.documents.pages.pdf.file import Frame
from workbench.documents.pages.pdf.glyphs import Glyph, Shape

_BLOCK = REDACTED[0]
_BLOCKS = regex.compile(rf"(?:{_BLOCK}\p{{M}}*)+")
_SCALE, _MOST_PIXELS = 1.5, 4_000_000
_GRID, _MOST_BARS = 200, 200
# Of 255.
_BLACK, _DARK, _PAPER, _FAINTEST = 40, 90, 225, 24
_BAR = 0.45
"""In ems, the side of a square that fits in any bar and in no letter's stroke."""
_SOLID = frozenset("■●◆⬛")
_HARMLESS = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)


def as_shown(page: pdfium.PdfPage, drawn: list[Drawn], glyphs: list[Glyph], frame: Frame) -> list[Glyph]:
    """Without the glyphs that cannot be seen, and with blocks where there is a bar."""
    covers = [(at, box) for at, each in enumerate(drawn) if (box := _cover(each, frame))]
    notes = list(_annotations(page, frame))
    first_text = next((at for at, each in enumerate(drawn) if each.kind == raw.FPDF_PAGEOBJ_TEXT), 0)
    # A pale shade behind dark text hides nothing, and most pages need not be drawn.
    boxes = notes + [
        box for at, box in covers if at > first_text or drawn[at].is_picture or _is_dark(drawn[at], _PAPER)
    ]
    suspects = _suspects(glyphs, boxes, frame)
    bars = [box for at, box in covers if _is_dark(drawn[at], _BLACK)]
    level = [glyph for glyph in glyphs if glyph.angle == frame.angle]
    emptied = [(bar, block) for bar in bars[:_MOST_BARS] for block in _emptied(bar, level)]
    if not (suspects or emptied):
        return glyphs
    whole = frame.width * frame.height
    sight, shown, has_pictures = _Sight(page, frame), [], any(each.is_picture for each in drawn)
    # The picture of a scan lies over its text too, and their letters do not quite agree.
    over = notes + [box for at, box in covers if at > first_text and box.width * box.height < whole / 2]
    for glyph in glyphs:
        if id(glyph) not in suspects or glyph.shape.text.isspace():
            shown.append(glyph)
        elif sight.is_barred(glyph):
            shown += _blocks(glyph)
        elif not (shade := sight.plain_shade(glyph)):
            shown.append(glyph)
        elif any(box.holds_middle_of(sight.placed(glyph, glyph.ink)) for box in over):
            shown += _blocks(glyph) if min(shade) < _PAPER else []
        elif not _is_lost_in(shade, glyph, has_pictures):
            shown.append(glyph)
    return shown + [block for bar, block in emptied if sight.is_dark(_inset(bar, 0.1, 0.1))]


def _suspects(glyphs: list[Glyph], covers: list[Box], frame: Frame) -> set[int]:
    """The ids of those that are white, turned, or near something that could hide them."""
    step = max(frame.width, frame.height, 1) / _GRID
    covered = np.zeros((_GRID + 1, _GRID + 1), bool)
    for box in covers:
        left, top, right, bottom = (min(max(int(edge / step), 0), _GRID) for edge in box)
        covered[top : bottom + 1, left : right + 1] = True
    return {
        id(glyph)
        for glyph in glyphs
        if (covers and glyph.angle != frame.angle)
        or covered[min(max(int(glyph.ink.y / step), 0), _GRID), min(max(int(glyph.ink.x / step), 0), _GRID)]
        or _is_lost_in((255, 255, 255), glyph, has_pictures=False)
    }


def marked(line: tuple[PlacedWord, ...]) -> tuple[PlacedWord, ...]:
    """With one mark for each run of blocks."""
    words: list[PlacedWord] = []
    for word in line:
        if words and words[-1].text.endswith(_BLOCK) and word.text.startswith(_BLOCK):
            words[-1] = replace(words[-1], text=words[-1].text + word.text, box=Box.around([words[-1].box, word.box]))
        else:
            words.append(word)
    return tuple(
        replace(word, text=_BLOCKS.sub(REDACTED, word.text)) if _BLOCK in word.text else word for word in words
    )


class _Sight:
    def __init__(self, page: pdfium.PdfPage, frame: Frame) -> None:
        self._frame, self._bounds = frame, page.get_bbox()
        self._scale = min(_SCALE, sqrt(_MOST_PIXELS / max(1, frame.width * frame.height)))
        with closing(page.render(self._scale, rotation=(frame.angle - page.get_rotation()) % 360)) as bitmap:
            self._pixels = np.array(bitmap.to_pil().convert("RGB"))

    def placed(self, glyph: Glyph, box: Box) -> Box:
        return box if glyph.angle == self._frame.angle else Frame(self._bounds, glyph.angle).moved_to(self._frame, box)

    def is_dark(self, box: Box) -> bool:
        shade = self._shade(box)
        return shade is not None and max(shade) < _DARK

    def is_barred(self, glyph: Glyph) -> bool:
        """A bar may be too low for the tall letters, and may end in the middle of one."""
        if glyph.floats:
            return max(self.plain_shade(glyph) or [_DARK]) < _DARK
        side, x, baseline = _BAR * glyph.size, glyph.ink.x, glyph.baseline
        body = _inset(glyph.ink, 0.25, 0)
        if (top := max(body.top, baseline - side)) < (bottom := min(body.bottom, baseline)):
            body = body._replace(top=top, bottom=bottom)
        squares = (Box(left, baseline - side, left + side, baseline) for left in (x - side / 2, x - side, x))
        return (
            self.is_dark(self.placed(glyph, body))
            and glyph.shape.text not in _SOLID
            and any(self.is_dark(self.placed(glyph, square)) for square in squares)
        )

    def plain_shade(self, glyph: Glyph) -> tuple[int, ...] | None:
        """The colour of its place, if nothing stands out there."""
        return self._shade(self.placed(glyph, glyph.ink), is_whole=True)

    def _shade(self, box: Box, *, is_whole: bool = False) -> tuple[int, ...] | None:
        """`is_whole` takes the pixels round the box too, so that a stroke cannot fill it."""
        left, top, right, bottom = (edge * self._scale for edge in box)
        if is_whole:
            left, top, right, bottom = floor(left) - 1, floor(top) - 1, ceil(right) + 1, ceil(bottom) + 1
        left, top = max(0, round(left)), max(0, round(top))
        area = self._pixels[top : max(top + 1, round(bottom)), left : max(left + 1, round(right))]
        if not area.size or np.ptp(area[..., 1]) > _FAINTEST or np.ptp(area, (0, 1)).max() > _FAINTEST:
            return None
        return tuple(area[0, 0].tolist())


def _cover(drawn: Drawn, frame: Frame) -> Box | None:
    if drawn.kind in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_SHADING):
        box = drawn.box(frame)
        return box if min(box.width, box.height) > THICKEST_RULE else None
    return None


def _annotations(page: pdfium.PdfPage, frame: Frame) -> Iterator[Box]:
    place = raw.FS_RECTF()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(annotation) not in _HARMLESS and raw.FPDFAnnot_GetRect(annotation, place):
            yield frame.box(place.left, place.bottom, place.right, place.top)
        raw.FPDFPage_CloseAnnot(annotation)


def _is_dark(drawn: Drawn, limit: int) -> bool:
    return drawn.kind == raw.FPDF_PAGEOBJ_PATH and min(fill_colour(drawn.handle)[:3]) < limit


def _is_lost_in(shade: tuple[int, ...], glyph: Glyph, has_pictures: bool) -> bool:
    """A glyph of another colour leaves its place blank only if its font is missing, and its text is still good."""
    *colour, opacity = glyph.colour
    if glyph.is_hidden or not opacity:
        return not has_pictures
    return all(abs(ours - theirs) <= _FAINTEST for ours, theirs in zip(colour, shade, strict=True))


def _inset(box: Box, across: float, down: float) -> Box:
    x, y = across * box.width, down * box.height
    return Box(box.left + x, box.top + y, box.right - x, box.bottom - y)


def _blocks(glyph: Glyph) -> list[Glyph]:
    return [] if glyph.floats else [replace(glyph, shape=Shape(glyph.shape.font, _BLOCK, ()))]


def _emptied(bar: Box, glyphs: list[Glyph]) -> list[Glyph]:
    """A bar in a line of text, from under which the words were rightly taken."""
    if bar.width < 1.5 * bar.height:
        return []
    level = [
        each for each in glyphs if bar.top < each.baseline - each.size / 4 < bar.bottom and each.shape.text.strip()
    ]
    if any(bar.left < each.x < bar.right for each in level):
        return []
    for glyph in level:
        is_beside = max(glyph.left - bar.right, bar.left - glyph.right) < glyph.size
        if is_beside and 0.7 < bar.height / glyph.size < 2.2 and not glyph.floats:
            return _blocks(replace(glyph, left=bar.left, right=bar.right, ink=bar))
    return []
