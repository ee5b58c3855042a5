"""How Word's paragraphs and runs look, with what they inherit."""

from collections.abc import Mapping
from functools import cache

from workbench.documents.layout.blocks import USUAL_SIZE, Alignment, Ink, Paragraph
from workbench.documents.layout.office_text import colour_of, legible, number_in
from workbench.documents.office.package import Package, W
from workbench.documents.office.word_direction import Styles, style_name
from workbench.documents.office.word_looks import is_on
from workbench.documents.xml import Element
from workbench.text.faces import Face

Properties = Mapping[object, Element]
TWIPS_A_POINT = 20
_ALIGNMENTS = {
    "center": Alignment.CENTRE,
    **dict.fromkeys(("right", "end"), Alignment.END),
    **dict.fromkeys(("both", "distribute", "lowKashida", "mediumKashida", "highKashida"), Alignment.JUSTIFIED),
}
_SHIFTS = {"superscript": Face.RAISED, "subscript": Face.LOWERED}
_MOST_SPACE, _MOST_INDENT = 36, 144
_BODY_LEVEL = 9


class WordStyles:
    def __init__(self, package: Package) -> None:
        self._styles = Styles(package)
        styles = [style for part in package.main.related("styles") for style in part.root.iter(W + "style")]
        self._titles = {each.get(W + "styleId") for each in styles if value(each.find(W + "name")).lower() == "title"}
        self._ruled = {each.get(W + "styleId") for each in styles if _has_borders(each)}
        self.ink = cache(self._ink)

    def properties(self, paragraph: Element, level: Element | None) -> Properties:
        """`level` is the definition of its level in a list."""
        own = (each for holder in (level, paragraph) if holder is not None for each in holder.iterfind(f"{W}pPr/*"))
        return self._styles.resolved("pPr", style_name(paragraph)) | {each.tag: each for each in own}

    def is_title(self, paragraph: Element) -> bool:
        return bool(self._titles) and style_name(paragraph) in self._titles

    def is_ruled(self, table: Element) -> bool:
        cells = table.find(f"{W}tr/{W}tc/{W}tcPr/{W}tcBorders") is not None
        return cells or _has_borders(table) or value(table.find(f"{W}tblPr/{W}tblStyle")) in self._ruled

    def _ink(self, paragraph_style: str | None, own: Element | None) -> Ink:
        named = None if own is None else value(own.find(W + "rStyle"))
        found = self._styles.resolved("rPr", paragraph_style, named or None)
        found = found | {each.tag: each for each in (() if own is None else own)}
        script = "Cs" if is_on(found.get(W + "rtl")) or is_on(found.get(W + "cs")) else ""
        face = _SHIFTS.get(value(found.get(W + "vertAlign")), Face.PLAIN)
        for name, one in {f"b{script}": Face.BOLD, f"i{script}": Face.ITALIC, "strike": Face.STRUCK}.items():
            face |= one if is_on(found.get(W + name)) else Face.PLAIN
        face |= Face.UNDERLINED if value(found.get(W + "u")) not in ("", "none") else Face.PLAIN
        size = number_in(found.get(f"{W}sz{script}", found.get(W + "sz")), W + "val", 2 * USUAL_SIZE) / 2
        return Ink(face, legible(size), colour_of(value(found.get(W + "color"))))


def value(element: Element | None) -> str:
    return "" if element is None else element.get(W + "val", "")


def fill_of(shading: Element | None) -> str:
    return "" if shading is None else colour_of(shading.get(W + "fill"))


def outline_level(properties: Properties) -> int:
    """From 1, or 0 for body text."""
    level = int(number_in(properties.get(W + "outlineLvl"), W + "val", _BODY_LEVEL))
    return level + 1 if 0 <= level < _BODY_LEVEL else 0


def shaped(properties: Properties, is_arabic: bool) -> Paragraph:
    """A paragraph without runs. `is_arabic` says that its text runs leftwards, whatever its own direction."""
    indent, spacing = properties.get(W + "ind"), properties.get(W + "spacing")
    alignment = _ALIGNMENTS.get(value(properties.get(W + "jc")), Alignment.START)
    if alignment is Alignment.END and is_arabic != is_on(properties.get(W + "bidi")):
        alignment = Alignment.START

    def points(element: Element | None, name: str, most: float) -> float:
        return min(max(number_in(element, W + name) / TWIPS_A_POINT, 0), most)

    start = points(indent, "left", _MOST_INDENT) or points(indent, "start", _MOST_INDENT)
    first = points(indent, "firstLine", _MOST_INDENT) - points(indent, "hanging", start)
    before, after = (points(spacing, name, _MOST_SPACE) for name in ("before", "after"))
    after *= not is_on(properties.get(W + "contextualSpacing"))
    return Paragraph((), alignment, None, start, first, before, after, fill_of(properties.get(W + "shd")))


def _has_borders(holder: Element) -> bool:
    return any(value(side) not in ("none", "nil") for side in holder.iterfind(f"{W}tblPr/{W}tblBorders/*"))
