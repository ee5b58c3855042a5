"""Making an OpenDocument presentation run the other way. Pictures and logos change sides, and are never turned over."""

import math
import re
from itertools import islice

from workbench.documents.office.shape_mirroring import BACKGROUND, LOGO, is_small
from workbench.documents.office.shapes import Bounds, round_all
from workbench.documents.opendocument.geometry import LINES, OUTLINES, TURNED, bounds_of, shapes_in, slide_sizes
from workbench.documents.opendocument.lengths import in_centimetres, length, length_of
from workbench.documents.opendocument.names import CHART, DRAW, PRESENTATION, STYLE, SVG, TABLE
from workbench.documents.opendocument.package import CELLS, Package
from workbench.documents.xml import Element, local_name, whole_number

_SIGN = re.compile(r"(?i)math|noSmoking|forbidden|actionButton|^(?:ooxml-)?rect(?:angle)?$")
# A shape's usual places for connectors are its top, right, bottom and left.
_OTHER_SITE = {"1": "3", "3": "1"}
_OTHER_END = {"start": "end", "end": "start"}
_MOST_COMPARED = 500


def mirror(package: Package) -> None:
    for page, slide in slide_sizes(package).items():
        _mirror_shapes(page, slide)
    for table in package.content.iter(TABLE + "table"):
        _mirror_table(table)
    for part in package.parts:
        for chart in part.root.iter(CHART + "chart"):
            _mirror_chart(chart, part.root)


def _mirror_shapes(parent: Element, slide: Bounds) -> None:
    free = {shape: bounds_of(shape) for shape in shapes_in(parent)}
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
    return is_drawn and is_small(bounds, slide) and not any(kind in LINES or "arrow" in kind.lower() for kind in kinds)


def _mirror_shape(shape: Element, width: int) -> None:
    name, transform, own = local_name(shape), shape.get(DRAW + "transform", ""), length_of(shape, SVG + "width")
    geometries = shape.iterchildren(DRAW + "enhanced-geometry")
    if lopsided := [each for each in geometries if not _SIGN.search(each.get(DRAW + "type", ""))]:
        # It is turned over about its middle, after it has been rotated.
        lopsided[0].set(DRAW + "mirror-horizontal", str(lopsided[0].get(DRAW + "mirror-horizontal") != "true").lower())
        _shift(shape, width - (bounds := bounds_of(shape)).right - bounds.x)
    elif name in LINES and not transform:
        _move_ends(shape, width, -1)
        for end in (f"{DRAW}{side}-glue-point" for side in ("start", "end")):
            if site := _OTHER_SITE.get(shape.get(end, "")):
                shape.set(end, site)
    elif name in (*OUTLINES, *LINES):
        shape.set(DRAW + "transform", f"{transform} scale (-1 1) translate ({in_centimetres(width)} 0cm)".strip())
    elif not transform:
        shape.set(SVG + "x", in_centimetres(width - length_of(shape, SVG + "x") - own))
    elif turned := TURNED.fullmatch(transform):
        # A shape turns about its top left corner, whose place the top right one takes.
        skew, angle = (float(each or 0) for each in turned.group(1, 2))
        x, y = width - length(turned[3]) - own * math.cos(angle), length(turned[4]) - own * math.sin(angle)
        shape.set(
            DRAW + "transform",
            f"skewX ({-skew:f}) rotate ({-angle:f}) translate ({in_centimetres(x)} {in_centimetres(y)})",
        )


def _move_ends(line: Element, distance: int, sign: int = 1) -> None:
    """A connector's way between its ends is found anew when the file gives none."""
    for end in (SVG + "x1", SVG + "x2"):
        line.set(end, in_centimetres(distance + sign * length_of(line, end)))
    for stale in (SVG + "d", SVG + "viewBox", DRAW + "line-skew"):
        line.attrib.pop(stale, "")


def _shift(shape: Element, distance: int) -> None:
    if shape.tag == DRAW + "g":
        for each in shapes_in(shape):
            _shift(each, distance)
    elif turned := TURNED.fullmatch(transform := shape.get(DRAW + "transform", "")):
        x = in_centimetres(length(turned[3]) + distance)
        shape.set(DRAW + "transform", transform[: turned.start(3)] + x + transform[turned.end(3) :])
    elif transform:
        shape.set(DRAW + "transform", f"{transform} translate ({in_centimetres(distance)} 0cm)")
    elif local_name(shape) in LINES:
        _move_ends(shape, distance)
    else:
        shape.set(SVG + "x", in_centimetres(length_of(shape, SVG + "x") + distance))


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
        _mirror_shape(area, length_of(chart, SVG + "width"))
    # These have no width, so they go back to their usual places.
    for placed in (*chart.iterchildren(CHART + "legend"), *chart.iterfind(f"*/{CHART}axis/{CHART}title")):
        for coordinate in (SVG + "x", SVG + "y"):
            placed.attrib.pop(coordinate, "")
        if side := _OTHER_END.get(placed.get(CHART + "legend-position", "")):
            placed.set(CHART + "legend-position", side)
