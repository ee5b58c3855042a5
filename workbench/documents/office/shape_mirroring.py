"""Mirroring the shapes of a slide. Pictures and logos change sides, and are never turned over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workbench.documents.office.package import A, P, is_true
from workbench.documents.office.shapes import (
    POINT,
    Bounds,
    bounds_of,
    geometry_of,
    has_words,
    number,
    on_the_slide,
    round_all,
    shapes_in,
    transform_of,
)
from workbench.documents.xml import Element, local_name

FULL_TURN = 360 * 60_000
LOGO = re.compile(r"(?i)(?<![a-z])logo|\u0634\u0639\u0627\u0631")
_POINTER = re.compile(r"(?i)arrow|connector|chevron|homePlate|^line|callout")
_SIGN = re.compile(r"math|noSmoking|actionButton(?:Help|Information|Home|Document|Movie|Sound)")
# Of the slide's width and height: the most that a logo or an icon takes, and the least that a background does.
_EMBLEM, _LETTER, BACKGROUND = (0.35, 0.25), 0.1, 0.85
_NEAR = 6 * POINT
_MOST_COMPARED = 500
_SYMMETRIC = {
    **dict.fromkeys(("rect", "roundRect", "diamond", "flowChartProcess", "flowChartAlternateProcess"), 4),
    **dict.fromkeys(("flowChartDecision", "flowChartTerminator", "flowChartPredefinedProcess"), 4),
    **dict.fromkeys(("ellipse", "flowChartConnector"), 8),
}
"""Outlines that look the same either way, each with its places for connectors, counted leftwards from its top."""


@dataclass(frozen=True, slots=True, eq=False)
class _Placed:
    shape: Element
    transform: Element
    own: Bounds
    """In its group's units."""
    seen: Bounds

    @property
    def is_pointer(self) -> bool:
        return points(self.shape)


def mirror_shapes(tree: Element, within: Bounds, slide: Bounds) -> None:
    unflipped = dict(_mirrored(tree, within, slide))
    for end in tree.iter(A + "stCxn", A + "endCxn"):
        if sites := unflipped.get(end.get("id", "")):
            end.set("idx", str(-number(end, "idx") % sites))


def _mirrored(parent: Element, within: Bounds, slide: Bounds) -> Iterator[tuple[str, int]]:
    """Yields the id and the number of places of each shape that has changed sides without being turned over."""
    placed = [
        _Placed(shape, transform, bounds_of(transform), on_the_slide(shape, bounds_of(transform)))
        for shape in shapes_in(parent)
        if (transform := transform_of(shape)) is not None
    ]
    worded = [each.seen for each in placed if has_words(each.shape)][:_MOST_COMPARED]
    emblems = {each for each in placed if _is_emblem(each, worded, slide)}
    figures = _figures(placed, emblems, slide) if len(placed) <= _MOST_COMPARED else []
    for figure in figures:
        whole = round_all(each.own for each in figure)
        for each in figure:
            _move(each.transform, within.x + within.right - whole.right + each.own.x - whole.x)
    in_figures = {each for figure in figures for each in figure}
    for each in placed:
        if each in in_figures:
            continue
        shape, transform = each.shape, each.transform
        for frame in (transform, *shape.iterchildren("{*}txXfrm")):
            _move(frame, within.x + within.right - bounds_of(frame).right)
            if each not in emblems and (angle := number(frame, "rot")):
                frame.set("rot", str(-angle % FULL_TURN))
        if each not in emblems and local_name(shape) == "grpSp":
            yield from _mirrored(shape, bounds_of(transform, inner=True), slide)
        elif each not in emblems and _turns_over(shape):
            transform.set("flipH", str(int(not is_true(transform.get("flipH")))))
        else:
            yield _sites(shape)
    yield from (_sites(shape) for shape in shapes_in(parent) if transform_of(shape) is None)


def _sites(shape: Element) -> tuple[str, int]:
    return _identity(shape).get("id", ""), _SYMMETRIC.get(geometry_of(shape), 0)


def _move(transform: Element, x: int) -> None:
    for corner in transform.iterchildren(A + "off"):
        corner.set("x", str(x))


def _identity(shape: Element) -> Element:
    return next(shape.iterfind("*/{*}cNvPr"), shape)


def points(shape: Element) -> bool:
    ends = (end.get("type", "none") for end in shape.iter(A + "headEnd", A + "tailEnd"))
    presets = (each.get("prst", "") for each in shape.iter(A + "prstGeom"))
    return any(end != "none" for end in ends) or any(map(_POINTER.search, presets))


def _is_picture(shape: Element) -> bool:
    return local_name(shape) == "pic" or shape.find(f"{{*}}spPr/{A}blipFill") is not None


def _turns_over(shape: Element) -> bool:
    """A picture would take a placeholder's turn. LibreOffice misplaces the connectors of a shape that is turned."""
    if local_name(shape) not in ("sp", "cxnSp") or _is_picture(shape) or shape.find(f"*/{P}nvPr/{P}ph") is not None:
        return False
    outline = geometry_of(shape)
    is_shaded = shape.find(f"{{*}}spPr/{A}gradFill") is not None
    return not _SIGN.match(outline) and (outline not in _SYMMETRIC or is_shaded)


def is_small(seen: Bounds, slide: Bounds) -> bool:
    return seen.width < _EMBLEM[0] * slide.width and seen.height < _EMBLEM[1] * slide.height


def _is_emblem(placed: _Placed, worded: Sequence[Bounds], slide: Bounds) -> bool:
    """A logo or an icon that is drawn in shapes: by its name, or as small, wordless and pointing nowhere."""
    shape, seen = placed.shape, placed.seen
    if any(LOGO.search(_identity(shape).get(name, "")) for name in ("name", "descr", "title")):
        return True
    is_drawn = local_name(shape) == "grpSp" or (local_name(shape) == "sp" and not geometry_of(shape))
    if not is_drawn or not is_small(seen, slide) or has_words(shape) or placed.is_pointer:
        return False
    return not any(map(seen.holds, worded))


def _figures(placed: Sequence[_Placed], emblems: set[_Placed], slide: Bounds) -> list[list[_Placed]]:
    """Shapes that must move as one: a picture and what marks places on it, or the letters of a drawn logo."""
    figures: list[list[_Placed]] = []
    free = [each for each in placed if each.shape.find(f"*/{P}nvPr/{P}ph") is None or _is_picture(each.shape)]
    while free:
        figure = [first := free.pop(0)]
        if _is_picture(first.shape) and first.seen.width < BACKGROUND * slide.width:
            figure += _marks_on(first, free)
        elif first in emblems and first.seen.height < _LETTER * slide.height and local_name(first.shape) == "sp":
            for each in free:
                if each not in emblems or not each.seen.meets(round_all(part.seen for part in figure), _NEAR):
                    break
                figure.append(each)
        if len(figure) > 1:
            figures.append(figure)
            free = [each for each in free if each not in figure]
    return figures


def _marks_on(picture: _Placed, above: Sequence[_Placed]) -> list[_Placed]:
    """What lies on a picture, the arrows that reach into it, and the labels at their other ends."""
    arrows = [each for each in above if each.is_pointer and picture.seen.meets(each.seen, -_NEAR)]
    lines = [each.seen for each in arrows if not has_words(each.shape)]
    return [
        each
        for each in above
        if each in arrows
        or picture.seen.holds(each.seen)
        or (has_words(each.shape) and any(line.meets(each.seen, _NEAR) for line in lines))
    ]
