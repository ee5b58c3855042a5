"""DrawingML text, which slides, charts, SmartArt and the shapes on sheets are all written in."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import partial

from lxml import etree

from workbench.documents.office import charts
from workbench.documents.office.package import A, Part, child, is_true, remove
from workbench.documents.office.paragraphs import Paragraph, alternative, changes_script
from workbench.documents.office.pieces import (
    BASIC_EMPHASIS,
    LINE_BREAK,
    Mark,
    Piece,
    Role,
    Style,
    Text,
    by_script,
    fingerprint,
)
from workbench.documents.office.scripts import run_language
from workbench.documents.xml import Element, local_name, parent_of, whole_number
from workbench.text.languages import ARABIC, is_right_to_left

Inheritance = Callable[[Element], list[Element]]
"""From a text body to the lists of styles by level that it inherits, nearest first."""

_UNSEEN = {"lang", "altLang", "dirty", "err", "noProof", "smtClean", "smtId", "bmk", "rtl", "ea", "kern"}
_EMPHASIS = BASIC_EMPHASIS | {
    "baseline": "raised or lowered",
    "cap": "capitals",
    "solidFill": "colour",
    "highlight": "highlight",
    "hlinkClick": "link",
}
_NO_EMPHASIS = ("0", "false", "none", "noStrike")
_BEFORE_COMPLEX_FONT = (
    *("ln", "noFill", "solidFill", "gradFill", "blipFill", "pattFill", "grpFill", "effectLst", "effectDag"),
    *("highlight", "uLnTx", "uLn", "uFillTx", "uFill", "latin", "ea"),
)
_OTHER_SIDE = {"l": "r", "r": "l"}


def paragraphs(part: Part, place: str, inheritance: Inheritance = lambda body: []) -> Iterator[Paragraph]:
    for element in list(part.root.iter(A + "p")):
        yield paragraph(part, element, place, inheritance)


def paragraph(part: Part, element: Element, place: str, inheritance: Inheritance) -> Paragraph:
    pieces = list(_pieces(element))
    rewrite = partial(_rewrite, element, inheritance, pieces)
    return Paragraph(part, place, pieces, rewrite, *alternative(element), element=element)


def graphics(part: Part, place: str) -> Iterator[Paragraph]:
    """The text of the charts and SmartArt that a part shows."""
    for chart in part.related("chart"):
        within = f"{place}, chart" if place else "Chart"
        for holder in (chart, *chart.related("chartUserShapes")):
            yield from (found for found in paragraphs(holder, within) if found.pieces)
        yield from charts.labels(chart, within)
    # SmartArt holds its text twice: as data, and as the shapes that were last drawn from it.
    for kind in ("diagramData", "diagramDrawing"):
        for diagram in part.related(kind):
            for found in paragraphs(diagram, f"{place}, SmartArt" if place else "SmartArt"):
                if found.pieces:
                    yield replace(found, family=part, is_copy=kind == "diagramDrawing")


def _pieces(element: Element) -> Iterator[Piece]:
    for part in element:
        name = local_name(part)
        if name == "r":
            if text := part.findtext(A + "t"):
                yield Text(text, _style(part.find(A + "rPr")))
        elif name == "br":
            yield Mark(Role.BREAK, LINE_BREAK, part)
        elif name == "fld":
            yield Mark(Role.OBJECT, f"field {part.get('type', '')}".strip(), part)
        elif name not in ("pPr", "endParaRPr"):
            yield Mark(Role.OBJECT, "equation", part)


def _style(properties: Element | None) -> Style:
    found: dict[str, Hashable] = {}
    if properties is not None:
        found = {**properties.attrib, **{local_name(element): fingerprint(element) for element in properties}}
        # Only the typeface counts, and PowerPoint adds the one for complex scripts as it pleases.
        fonts = (font.get("typeface") for font in properties.iterchildren(A + "latin"))
        if len(properties.get("spc", "").lstrip("-")) <= len("99"):
            # Letter spacing is in hundredths of a point, and less than a point goes unnoticed.
            found["spc"] = None
        found |= {"latin": next(fonts, None), "cs": None}
    look = frozenset((name, value) for name, value in found.items() if name not in _UNSEEN and value is not None)
    emphasis = tuple(label for name, label in _EMPHASIS.items() if found.get(name, "0") not in _NO_EMPHASIS)
    return Style(look, emphasis, properties)


def _rewrite(
    element: Element, inheritance: Inheritance, source: Sequence[Piece], pieces: Sequence[Piece], language: str
) -> None:
    right_to_left = is_right_to_left(language)
    _turn(element, inheritance, language, changes_script(source, right_to_left))
    end = element.find(A + "endParaRPr")
    del element[1:]
    for piece, leftwards in by_script(pieces, right_to_left):
        if isinstance(piece, Mark):
            element.append(piece.markup)
            continue
        for index, line in enumerate(piece.text.split("\n")):
            if index:
                _add_run(element, "br", piece.style, leftwards, language)
            if line:
                etree.SubElement(_add_run(element, "r", piece.style, leftwards, language), A + "t").text = line
    if end is not None:
        element.append(end)


def _add_run(element: Element, tag: str, style: Style, right_to_left: bool, language: str) -> Element:
    """PowerPoint takes a run's direction from its language."""
    run = etree.SubElement(element, A + tag)
    if style.properties is not None:
        run.append(copy(style.properties))
    properties = child(run, A + "rPr")
    properties.set("lang", run_language(language, right_to_left, properties.get("lang")))
    properties.attrib.pop("err", "")
    if not right_to_left:
        remove(properties, A + "rtl")
    elif "spc" in properties.attrib:
        # Space between letters breaks their joins.
        properties.set("spc", "0")
    latin = properties.find(A + "latin")
    if right_to_left and latin is not None and properties.find(A + "cs") is None:
        typeface = latin.get("typeface", "")
        theme = typeface.startswith("+")
        set_complex_font(properties, f"{typeface[:3]}-cs" if theme else typeface)
    return run


def set_complex_font(properties: Element, typeface: str) -> None:
    font = child(properties, A + "cs", _BEFORE_COMPLEX_FONT)
    font.attrib.clear()
    font.set("typeface", typeface)


def _turn(element: Element, inheritance: Inheritance, language: str, new_script: bool) -> None:
    """Left and right are the slide's own here, whatever the direction, so the alignment is mirrored too."""
    right_to_left = is_right_to_left(language)
    properties, body = child(element, A + "pPr"), parent_of(element)
    level = whole_number(properties.get("lvl", "")) or 0
    tag = f"{A}lvl{level + 1}pPr"
    lists = [*body.iterchildren(A + "lstStyle"), *inheritance(body)]
    layers = [properties, *(found for styles in lists for found in styles.iterchildren(tag))]
    was_right_to_left = is_true(next((layer.get("rtl") for layer in layers if "rtl" in layer.attrib), None))
    # In charts and SmartArt, text without an alignment is centred by the graphic.
    usual = "l" if lists[1:] or local_name(body) == "txBody" else ""
    alignment = next((layer.get("algn", "") for layer in layers if "algn" in layer.attrib), usual)
    at_far_side = alignment == ("l" if right_to_left else "r")
    if alignment in _OTHER_SIDE and (was_right_to_left != right_to_left or (new_script and at_far_side)):
        properties.set("algn", _OTHER_SIDE[alignment])
    elif alignment in _OTHER_SIDE and lists[1:]:
        # The master's styles may change sides.
        properties.set("algn", alignment)
    if right_to_left or was_right_to_left:
        properties.set("rtl", str(int(right_to_left)))
    for numbering in properties.iterfind(A + "buAutoNum"):
        _change_alphabet(numbering, language)
    for frame in body.iterfind(f"{A}bodyPr[@numCol]"):
        frame.set("rtlCol", str(int(right_to_left)))


def _change_alphabet(numbering: Element, language: str) -> None:
    """PowerPoint's second Arabic scheme is the abjad order."""
    scheme = numbering.get("type", "")
    if scheme.startswith("alpha") and language == ARABIC:
        numbering.set("type", "arabic2Minus")
    elif scheme in ("arabic1Minus", "arabic2Minus") and not is_right_to_left(language):
        numbering.set("type", "alphaLcPeriod")
