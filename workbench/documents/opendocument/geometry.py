"""Where OpenDocument's shapes stand, in hundredths of a millimetre."""

import cmath
import re
from collections.abc import Iterator

from workbench.documents.office.shapes import Bounds, round_all
from workbench.documents.opendocument.lengths import NUMBER, length, length_of
from workbench.documents.opendocument.names import DRAW, FO, STYLE, SVG
from workbench.documents.opendocument.package import Package
from workbench.documents.xml import Element, local_name

TURNED = re.compile(rf"(?:skewX ?\(({NUMBER})\) ?)?(?:rotate ?\(({NUMBER})\) ?)?translate ?\((\S+) (\S+)\)")
LINES, OUTLINES = ("line", "connector", "measure"), ("path", "polygon", "polyline")
_SHAPES = (*LINES, *OUTLINES, "frame", "rect", "ellipse", "circle", "custom-shape", "caption", "g", "regular-polygon")


def slide_sizes(package: Package) -> dict[Element, Bounds]:
    """The size of each slide and master."""
    roots = [part.root for part in package.parts if not part.is_chart]
    layouts = {each.get(STYLE + "name"): each for root in roots for each in root.iter(STYLE + "page-layout")}
    masters = {each.get(STYLE + "name"): each for root in roots for each in root.iter(STYLE + "master-page")}
    sizes = {}
    for page in (*package.content.iter(DRAW + "page"), *masters.values()):
        master = masters.get(page.get(DRAW + "master-page-name"), page)
        for size in layouts.get(master.get(STYLE + "page-layout-name"), page).iterfind(f"*[@{FO}page-width]"):
            sizes[page] = Bounds(0, 0, length_of(size, FO + "page-width"), length_of(size, FO + "page-height"))
    return sizes


def shapes_in(parent: Element) -> Iterator[Element]:
    for each in parent.iterchildren(f"{DRAW}*"):
        yield from shapes_in(each) if each.tag == DRAW + "a" else [each] * (local_name(each) in _SHAPES)


def bounds_of(shape: Element) -> Bounds:
    if inner := [bounds_of(each) for each in shapes_in(shape) if shape.tag == DRAW + "g"]:
        return round_all(inner)
    x, y, width, height = (length_of(shape, SVG + name) for name in ("x", "y", "width", "height"))
    corners = [(length_of(shape, f"{SVG}x{end}"), length_of(shape, f"{SVG}y{end}")) for end in (1, 2)]
    if turned := TURNED.fullmatch(shape.get(DRAW + "transform", "")):
        x, y, angle = length(turned[3]), length(turned[4]), float(turned[2] or 0)
        points = (complex(across, down) * cmath.rect(1, -angle) for across in (0, width) for down in (0, height))
        corners = [(round(x + point.real), round(y + point.imag)) for point in points]
    elif local_name(shape) not in LINES:
        corners = [(x, y), (x + width, y + height)]
    return round_all(Bounds(*corner, 0, 0) for corner in corners)
