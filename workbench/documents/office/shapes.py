"""Where DrawingML shapes stand."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from workbench.documents.office.package import MC, A, P, Package
from workbench.documents.xml import Element, local_name

POINT = 12_700
"""In English Metric Units, which all lengths here are in."""
_SHAPES = ("sp", "pic", "grpSp", "cxnSp", "graphicFrame", "contentPart")
_INTEGER = re.compile(r"-?\d{1,15}")


class Bounds(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def meets(self, other: "Bounds", gap: float = 0) -> bool:
        """Whether they overlap, or lie within `gap` of each other. A negative one asks for so much overlap."""
        across = self.x < other.right + gap and other.x < self.right + gap
        return across and self.y < other.bottom + gap and other.y < self.bottom + gap

    def holds(self, other: "Bounds") -> bool:
        """Whether the other is smaller, and has its middle in this one."""
        middle = Bounds(other.x + other.width // 2, other.y + other.height // 2, 0, 0)
        return other.width < self.width and other.height < self.height and self.meets(middle)


def number(element: Element | None, attribute: str, default: int = 0) -> int:
    value = "" if element is None else element.get(attribute, "")
    return int(value) if _INTEGER.fullmatch(value) else default


def slide_bounds(package: Package) -> Bounds:
    size = package.main.root.find(P + "sldSz")
    return Bounds(0, 0, number(size, "cx", 720 * POINT), number(size, "cy", 540 * POINT))


def shapes_in(parent: Element) -> Iterator[Element]:
    """Those of a slide's tree or of a group, from the back to the front."""
    for each in parent:
        if each.tag in (MC + "AlternateContent", MC + "Choice", MC + "Fallback"):
            yield from shapes_in(each)
        elif local_name(each) in _SHAPES:
            yield each


def transform_of(shape: Element) -> Element | None:
    """None for a placeholder that stands where its layout says."""
    found = (each for path in ("{*}spPr/", "{*}grpSpPr/", "") for each in shape.iterfind(path + "{*}xfrm"))
    return next((each for each in found if each.find(A + "off") is not None), None)


def bounds_of(transform: Element | None, *, inner: bool = False) -> Bounds:
    """`inner` asks for those of a group in the units of its shapes."""
    names = ("chOff", "chExt") if inner else ("off", "ext")
    corner, size = (None if transform is None else transform.find(A + name) for name in names)
    return Bounds(number(corner, "x"), number(corner, "y"), number(size, "cx"), number(size, "cy"))


def on_the_slide(shape: Element, bounds: Bounds) -> Bounds:
    """The bounds of a shape, scaled and moved by the groups that it is in."""
    for group in shape.iterancestors("{*}grpSp"):
        outer, inner = bounds_of(transform_of(group)), bounds_of(transform_of(group), inner=True)
        across, down = outer.width / (inner.width or 1), outer.height / (inner.height or 1)
        x, y = outer.x + (bounds.x - inner.x) * across, outer.y + (bounds.y - inner.y) * down
        bounds = Bounds(*map(round, (x, y, bounds.width * across, bounds.height * down)))
    return bounds


def round_all(bounds: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*((each.x, each.y, each.right, each.bottom) for each in bounds), strict=True)
    return Bounds(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def free_height(own: Bounds, others: Iterable[Bounds], slide_height: int, overlap: float = 0) -> int:
    """Down to the next shape, which it may `overlap` a little, or to the edge of the slide or of what it lies on."""
    below = own._replace(y=own.bottom, height=slide_height)
    edges = [each.y if each.y >= own.bottom - overlap else each.bottom for each in others if each.meets(below)]
    return max(min([*edges, slide_height]), own.bottom) - own.y


def geometry_of(shape: Element) -> str:
    """The name of its outline, or "" for one that was drawn by hand."""
    if shape.find(f"{{*}}spPr/{A}custGeom") is not None:
        return ""
    preset = shape.find(f"{{*}}spPr/{A}prstGeom")
    return "rect" if preset is None else preset.get("prst", "rect")


def has_words(shape: Element) -> bool:
    return any((text.text or "").strip() for text in shape.iter(A + "t"))
