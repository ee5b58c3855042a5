"""Reading a page of a PDF: from its text layer where that is sound, and by OCR where it is not."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PIL import Image

from workbench.documents.pages import known
from workbench.documents.pages.page import Box, Page, PlacedWord
from workbench.documents.pages.pdf import drawing, redaction
from workbench.documents.pages.pdf.deciphering import deciphered
from workbench.documents.pages.pdf.file import Frame, Pdf
from workbench.documents.pages.pdf.fonts import own_texts
from workbench.documents.pages.pdf.glyphs import glyphs
from workbench.documents.pages.pdf.layer import Layer
from workbench.documents.pages.pdf.pictured import pictured_text
from workbench.progress import Progress
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import has_arabic

OCR_DPI = 300
_COARSE_DPI = (60, 150)
_MOSTLY = 0.7
_FEWEST_WORDS_OF_TEXT = 12
_FEWEST_TO_TURN = 60
_MOST_PATHS_OF_A_BLANK = 8
_MOST_UNREAD = 0.02
_FEWEST_PICTURED = 5


def read_page(pdf: Pdf, index: int, language: str | None, progress: Progress) -> tuple[Page, int]:
    """The page, and the angle of its frame."""
    page, angle, layer, pictures, is_drawn_on = _from_layer(pdf, index, language)
    words = _words(page)
    # Other programs' OCR of Arabic is seldom as good as ours.
    is_guessed = page.is_scanned and any(has_arabic(word.text) for word in words)
    is_broken = language in (None, ARABIC, ENGLISH) and bool(layer.broken or _is_unread(words) or is_guessed)
    covered = sum(box.width * box.height for box in pictures) / (page.width * page.height)
    # A scanner may stamp its name on the picture, as text.
    is_scan = covered > _MOSTLY and len(words) < _FEWEST_WORDS_OF_TEXT if words else is_drawn_on
    if is_scan or is_broken:
        seen = recognised(*pdf.picture(index, _dpi(pdf, index), angle), language, progress)
        return _better(_mended(page, layer, seen) if is_broken else page, seen, is_broken), angle
    bare = [box for box in pictures if sum(box.holds_middle_of(word.box) for word in words) < _FEWEST_PICTURED]
    if printed := pictured_text(partial(pdf.picture, index, angle=angle), bare, page, OCR_DPI):
        seen = recognised(*printed, language, progress)
        if known.lexical_score(word.text for word in _words(seen) if not word.is_uncertain) >= _FEWEST_PICTURED:
            page = replace(page, lines=page.lines + _clear_of(seen.lines, words), rules=page.rules + seen.rules)
    return page, angle


def _dpi(pdf: Pdf, index: int) -> float:
    """PDFium blurs a coarse scan as it enlarges it, and whole lines are then misread."""
    with pdf.page(index) as page:
        own = drawing.scan_dpi(drawing.objects(page))
    return own if own and _COARSE_DPI[0] < own < _COARSE_DPI[1] else OCR_DPI


def _mended(page: Page, layer: Layer, seen: Page) -> Page:
    """The hidden text of a scan is another program's OCR, and no cipher."""
    read = _words(seen)
    mended = page if page.is_scanned else replace(page, lines=tuple(map(redaction.marked, deciphered(layer, read))))
    return max(_marked(page), mended, key=lambda each: sum(known.verdicts(word.text for word in _words(each))))


def _from_layer(pdf: Pdf, index: int, language: str | None) -> tuple[Page, int, Layer, list[Box], bool]:
    """The page, its angle, its layer, its pictures, and whether it may have text that is pictured or outlined."""
    with pdf.page(index) as source:
        bounds, drawn = source.get_bbox(), drawing.objects(source)
        found = glyphs(source, drawn)
        angles = Counter(glyph.angle for glyph in found)
        square = [angle for angle, count in angles.most_common(1) if angle % 90 == 0 and count > _FEWEST_TO_TURN]
        frame = Frame(bounds, square[0] if square else source.get_rotation())
        sure, dropped = own_texts(pdf.document, index, found)
        found = redaction.as_shown(source, drawn, found + dropped, frame)
        rules, pictures = drawing.rules(drawn, frame), drawing.pictures(drawn, frame)
    ticks = [_check_box(frame.box(*edges), is_ticked) for edges, is_ticked in pdf.check_boxes.get(index, ())]
    found = [glyph for glyph in found if not any(tick.box.holds_middle_of(glyph.ink) for tick in ticks)]
    layers = {
        angle: Layer([each for each in found if each.angle == angle], sure, may_be_arabic=language in (None, ARABIC))
        for angle in {frame.angle, *(glyph.angle for glyph in found)}
    }
    layer = layers.pop(frame.angle)
    asides = tuple(
        tuple(replace(word.placed, box=Frame(bounds, angle).moved_to(frame, word.placed.box)) for word in line)
        for angle, other in sorted(layers.items())
        for line in sorted(other.read(), key=lambda line: line[0].placed.box.y)
    )
    lines = tuple(redaction.marked(tuple(word.placed for word in line)) for line in layer.read()) + tuple(zip(ticks))
    is_hidden = 2 * sum(glyph.is_hidden for glyph in found) > len(found)
    page = Page(max(1, frame.width), max(1, frame.height), lines, tuple(rules), asides, is_scanned=is_hidden)
    return page, frame.angle, layer, pictures, bool(pictures) or len(drawn) - len(rules) > _MOST_PATHS_OF_A_BLANK


def _check_box(box: Box, is_ticked: bool) -> PlacedWord:
    return PlacedWord("☑" if is_ticked else "☐", box, box.height)


def recognised(picture: Image.Image, dpi: float, language: str | None, progress: Progress) -> Page:
    from workbench.documents.pages.scans.recognition import recognise

    return replace(recognise(picture, dpi, language, progress), is_scanned=True)


def _words(page: Page) -> list[PlacedWord]:
    return [word for line in page.lines for word in line]


def _is_unread(words: list[PlacedWord]) -> bool:
    return sum(word.is_uncertain and len(word.text) > 1 for word in words) > max(2, _MOST_UNREAD * len(words))


def _marked(page: Page) -> Page:
    """With each word that is not known as uncertain."""
    lines = (
        tuple(replace(word, is_uncertain=word.is_uncertain or known.lexical_score([word.text]) < 0) for word in line)
        for line in page.lines
    )
    return replace(page, lines=tuple(lines))


def _better(page: Page, seen: Page, is_broken: bool) -> Page:
    """The layer's reading, unless OCR finds clearly more words. Those of a sound layer stay either way."""
    ours, theirs = (known.verdicts(word.text for word in _words(each)) for each in (page, seen))
    if page.lines and sum(theirs) <= (sum(ours) if page.is_scanned else 1.15 * sum(ours) + 2):
        return page
    if is_broken or not page.lines:
        return replace(
            seen, rules=seen.rules or page.rules, asides=seen.asides + (() if page.is_scanned else page.asides)
        )
    return replace(seen, lines=page.lines + _clear_of(seen.lines, _words(page)), asides=page.asides + seen.asides)


def _clear_of(lines: Iterable[tuple[PlacedWord, ...]], words: list[PlacedWord]) -> tuple[tuple[PlacedWord, ...], ...]:
    kept = (
        tuple(word for word in line if not any(each.box.holds_middle_of(word.box) for each in words)) for line in lines
    )
    return tuple(filter(None, kept))
