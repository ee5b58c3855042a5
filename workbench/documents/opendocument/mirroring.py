"""Making an OpenDocument presentation run the other way. Pictures and logos change sides, and are never turned over."""

import cmath
import math
import re
from collections.abc import Iterator
from itertools import islice

from workbench.documents.office.shape_mirroring import BACKGROUND, LOGO, is_small
from workbench.documents.office.shapes import Bounds, round_all
from workbench.documents.opendocument.names import CHART, DRAW, FO, PRESENTATION, STYLE, SVG, TABLE
from workbench.documents.opendocument.package import CELLS, Package
from workbench.documents.xml import Element, local_name, whole_number

_UNITS = {"cm": 1000, "mm": 100, "in": 2540, "pt": 2540 / 72, "pc": 2540 / 6}
"""In hundredths of a millimetre, which all lengths here are in."""
_NUMBER = r"-?\d{1,9}(?:\.\d*)?(?:[Ee]-\d+)?"
_LENGTH = re.compile(rf"({_NUMBER})({'|'.join(_UNITS)})")
_TURNED = re.compile(rf"(?:skewX ?\(({_NUMBER})\) ?)?(?:rotate ?\(({_NUMBER})\) ?)?translate ?\((\S+) (\S+)\)")
_LINES, _OUTLINES = ("line", "connector", "measure"), ("path", "polygon", "polyline")
_SHAPES = (*_LINES, *_OUTLINES, "frame", "rect", "ellipse", "circle", "custom-shape", "caption", "g", "regular-polygon")
_SIGN = re.compile(r"(?i)math|noSmoking|forbidden|actionButton|^(?:ooxml-)?rect(?:angle)?$")
# A shape's usual places for connectors are its top, right, bottom and left.
_OTHER_SITE = {"1": "3", "3": "1"}
_OTHER_END = {"start": "end", "end": "start"}
_MOST_COMPARED = 500


def mirror(package: Package) -> None:
    roots = [part.root for part in package.parts if not part.is_chart]
    layouts = {each.get(STYLE + "name"): each for root in roots for each in root.iter(STYLE + "page-layout")}
    masters = {each.get(STYLE + "name"): each for root in roots for each in root.iter(STYLE + "master-page")}
    for page in (*package.content.iter(DRAW + "page"), *masters.values()):
        master = masters.get(page.get(DRAW + "master-page-name"), page)
        for size in layouts.get(master.get(STYLE + "page-layout-name"), page).iterfind(f"*[@{FO}page-width]"):
            slide = Bounds(0, 0, _length(size, FO + "page-width"), _length(size, FO + "page-height"))
            _mirror_shapes(page, slide)
    for table in package.content.iter(TABLE + "table"):
        _mirror_table(table)
    for part in package.parts:
        for chart in part.root.iter(CHART + "chart"):
            _mirror_chart(chart, part.root)


def _mirror_shapes(parent: Element, slide: Bounds) -> None:
    free = {shape: _bounds(shape) for shape in _shapes_in(parent)}
    while free:
        shape = next(iter(free))
        bounds = free.pop(shape)
        is_picture = shape.find(DRAW + "image") is not None and bounds.width < BACKGROUND * slide.width
        above = islice(free, _MOST_COMPARED if is_picture else 0)
        marks = [each for each in above if bounds.holds(free[each]) and PRESENTATION + "class" not in each.attrib]
        if marks or _is_emblem(shape, bounds, slide):
            whole = round_all([bounds, *map(free.pop, marks)])
            for each in (shape, *marks):
                _shift(each, slide.width - whole.right - whole.x)
        elif shape.tag == DRAW + "g":
            _mirror_shapes(shape, slide)
        else:
            _mirror_shape(shape, slide.width)


def _is_emblem(shape: Element, bounds: Bounds, slide: Bounds) -> bool:
    """A logo or an icon that is drawn in shapes: by its name, or as small, wordless and pointing nowhere."""
    if LOGO.search(shape.get(DRAW + "name", "")):
        return True
    is_drawn = local_name(shape) in ("g", "path") and not "".join(map(str, shape.itertext())).strip()
    kinds = (each.get(DRAW + "type", local_name(each)) for each in shape.iter(f"{DRAW}*"))
    return is_drawn and is_small(bounds, slide) and not any(kind in _LINES or "arrow" in kind.lower() for kind in kinds)


def _mirror_shape(shape: Element, width: int) -> None:
    name, transform, own = local_name(shape), shape.get(DRAW + "transform", ""), _length(shape, SVG + "width")
    geometries = shape.iterchildren(DRAW + "enhanced-geometry")
    if lopsided := [each for each in geometries if not _SIGN.search(each.get(DRAW + "type", ""))]:
        # It is turned over about its middle, after it has been rotated.
        lopsided[0].set(DRAW + "mirror-horizontal", str(lopsided[0].get(DRAW + "mirror-horizontal") != "true").lower())
        _shift(shape, width - (bounds := _bounds(shape)).right - bounds.x)
    elif name in _LINES and not transform:
        _move_ends(shape, width, -1)
        for end in (f"{DRAW}{side}-glue-point" for side in ("start", "end")):
            if site := _OTHER_SITE.get(shape.get(end, "")):
                shape.set(end, site)
    elif name in (*_OUTLINES, *_LINES):
        shape.set(DRAW + "transform", f"{transform} scale (-1 1) translate ({_written(width)} 0cm)".strip())
    elif not transform:
        shape.set(SVG + "x", _written(width - _length(shape, SVG + "x") - own))
    elif turned := _TURNED.fullmatch(transform):
        # A shape turns about its top left corner, whose place the top right one takes.
        skew, angle = (float(each or 0) for each in turned.group(1, 2))
        x, y = width - _parsed(turned[3]) - own * math.cos(angle), _parsed(turned[4]) - own * math.sin(angle)
        shape.set(DRAW + "transform", f"skewX ({-skew:f}) rotate ({-angle:f}) translate ({_written(x)} {_written(y)})")


def _move_ends(line: Element, distance: int, sign: int = 1) -> None:
    """A connector's way between its ends is found anew when the file gives none."""
    for end in (SVG + "x1", SVG + "x2"):
        line.set(end, _written(distance + sign * _length(line, end)))
    for stale in (SVG + "d", SVG + "viewBox", DRAW + "line-skew"):
        line.attrib.pop(stale, "")


def _shift(shape: Element, distance: int) -> None:
    if shape.tag == DRAW + "g":
        for each in _shapes_in(shape):
            _shift(each, distance)
    elif turned := _TURNED.fullmatch(transform := shape.get(DRAW + "transform", "")):
        x = _written(_parsed(turned[3]) + distance)
        shape.set(DRAW + "transform", transform[: turned.start(3)] + x + transform[turned.end(3) :])
    elif transform:
        shape.set(DRAW + "transform", f"{transform} translate ({_written(distance)} 0cm)")
    elif local_name(shape) in _LINES:
        _move_ends(shape, distance)
    else:
        shape.set(SVG + "x", _written(_length(shape, SVG + "x") + distance))


def _shapes_in(parent: Element) -> Iterator[Element]:
    for each in parent.iterchildren(f"{DRAW}*"):
        yield from _shapes_in(each) if each.tag == DRAW + "a" else [each] * (local_name(each) in _SHAPES)


def _bounds(shape: Element) -> Bounds:
    if inner := [_bounds(each) for each in _shapes_in(shape) if shape.tag == DRAW + "g"]:
        return round_all(inner)
    x, y, width, height = (_length(shape, SVG + name) for name in ("x", "y", "width", "height"))
    corners = [(_length(shape, f"{SVG}x{end}"), _length(shape, f"{SVG}y{end}")) for end in (1, 2)]
    if turned := _TURNED.fullmatch(shape.get(DRAW + "transform", "")):
        x, y, angle = _parsed(turned[3]), _parsed(turned[4]), float(turned[2] or 0)
        points = (complex(across, down) * cmath.rect(1, -angle) for across in (0, width) for down in (0, height))
        corners = [(round(x + point.real), round(y + point.imag)) for point in points]
    elif local_name(shape) not in _LINES:
        corners = [(x, y), (x + width, y + height)]
    return round_all(Bounds(*corner, 0, 0) for corner in corners)


def _mirror_table(table: Element) -> None:
    """Impress has no right-to-left tables, so the columns themselves change places."""
    for column in table.findall(TABLE + "table-column"):
        table.insert(0, column)
    for row in table.iterchildren(TABLE + "table-row"):
        cells = iter(list(row.iterchildren(*CELLS)))
        for cell in cells:
            spanned = whole_number(cell.get(TABLE + "number-columns-spanned", "")) or 1
            own = [cell]
            while spanned > 1 and (covered := next(cells, None)) is not None:
                own.append(covered)
                spanned -= whole_number(covered.get(TABLE + "number-columns-repeated", "")) or 1
            for each in reversed(own):
                row.insert(0, each)
    first, last = (f"{TABLE}use-{side}-column-styles" for side in ("first", "last"))
    table.attrib.update({first: table.get(last, "false"), last: table.get(first, "false")})


def _mirror_chart(chart: Element, root: Element) -> None:
    if chart.get(CHART + "class", "").partition(":")[2] not in ("bar", "line", "area"):
        return
    styles = {each.get(STYLE + "name"): each.find(STYLE + "chart-properties") for each in root.iter(STYLE + "style")}
    for plot in chart.iterchildren(CHART + "plot-area"):
        own = styles.get(plot.get(CHART + "style-name"))
        across = "y" if own is not None and own.get(CHART + "vertical") == "true" else "x"
        for axis in plot.iterfind(f"{CHART}axis[@{CHART}dimension='{across}']"):
            if (own := styles.get(axis.get(CHART + "style-name"))) is not None:
                own.set(CHART + "reverse-direction", str(own.get(CHART + "reverse-direction") != "true").lower())
    for area in chart.iterfind(f".//*[@{SVG}x][@{SVG}width]"):
        _mirror_shape(area, _length(chart, SVG + "width"))
    # These have no width, so they go back to their usual places.
    for placed in (*chart.iterchildren(CHART + "legend"), *chart.iterfind(f"*/{CHART}axis/{CHART}title")):
        for coordinate in (SVG + "x", SVG + "y"):
            placed.attrib.pop(coordinate, "")
        if side := _OTHER_END.get(placed.get(CHART + "legend-position", "")):
            placed.set(CHART + "legend-position", side)


def _length(element: Element, attribute: str) -> int:
    return _parsed(element.get(attribute, ""))


def _parsed(length: str) -> int:
    found = _LENGTH.fullmatch(length)
    return round(float(found[1]) * _UNITS[found[2]]) if found else 0


def _written(length: float) -> str:
    return f"{length / _UNITS['cm']:.3f}cm"
