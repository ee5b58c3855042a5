"""Making a presentation run the other way: its slides, layouts and masters, charts, SmartArt and animations."""

import re

from workbench.documents.office.package import A, C, P, Package, Part, child, is_true
from workbench.documents.office.shape_mirroring import mirror_shapes
from workbench.documents.office.shapes import Bounds, bounds_of, slide_bounds, transform_of
from workbench.documents.office.slide_masters import slides
from workbench.documents.xml import Element, local_name, parent_of

_DIAGRAM = "{http://schemas.openxmlformats.org/drawingml/2006/diagram}"


def _both_ways(*pairs: tuple[str, str]) -> dict[str, str]:
    return {**dict(pairs), **{second: first for first, second in pairs}}


_OTHER_SIDE = _both_ways(("l", "r"), ("lu", "ru"), ("ld", "rd"))
_OTHER_INSET = _both_ways(("lIns", "rIns"))
_OFF_THE_SLIDE = _both_ways(("0-#ppt_w/2", "1+#ppt_w/2"), ("0-ppt_w/2", "1+ppt_w/2"))
_OTHER_WIPE = _both_ways(("wipe(left)", "wipe(right)"), ("slide(fromLeft)", "slide(fromRight)"))
# Fly, peek and wipe keep their direction in bits: 2 is the right and 8 the left.
_DIRECTED_EFFECTS, _OTHER_SUBTYPE = ("2", "12", "22"), _both_ways(("2", "8"), ("3", "9"), ("6", "12"))
_PATH_POINT = re.compile(r"(-?[\d.]+(?:[Ee]-?\d+)?)([ ,]+-?[\d.]+(?:[Ee]-?\d+)?)")


def mirror(package: Package, right_to_left: bool) -> None:
    mirror_places(package)
    for chart in dict.fromkeys(chart for slide in slides(package) for chart in slide.related("chart")):
        _mirror_chart(chart)
    for master in package.main.related("slideMaster"):
        _turn_styles(master, right_to_left)


def mirror_places(package: Package) -> None:
    size, masters = slide_bounds(package), package.main.related("slideMaster")
    layouts = [layout for master in masters for layout in master.related("slideLayout")]
    for part in dict.fromkeys([*slides(package), *layouts, *masters]):
        for tree in part.root.iterfind(f"{P}cSld/{P}spTree"):
            mirror_shapes(tree, size, size)
        _swap_insets(part.root)
        _mirror_motion(part.root)
        _mirror_diagrams(part, size)
        part.changed = True


def _swap(element: Element, attribute: str, others: dict[str, str]) -> None:
    if (value := element.get(attribute, "")) in others:
        element.set(attribute, others[value])


def _swap_insets(root: Element) -> None:
    for frame in root.iter(A + "bodyPr"):
        frame.attrib.update({new: frame.attrib.pop(old) for old, new in _OTHER_INSET.items() if old in frame.attrib})


def _turn_styles(master: Part, right_to_left: bool) -> None:
    """So that a slide that the client adds runs the same way."""
    first = master.root.find(f"{P}txStyles/{P}bodyStyle/{A}lvl1pPr")
    if first is None or is_true(first.get("rtl")) == right_to_left:
        return
    for part in (master, *master.related("slideLayout")):
        for level in part.root.iter(*(f"{A}lvl{depth}pPr" for depth in range(1, 10))):
            is_base = parent_of(level).tag != A + "lstStyle"
            if is_base:
                level.set("algn", level.get("algn", "l"))
            _swap(level, "algn", _OTHER_SIDE)
            if is_base or "rtl" in level.attrib:
                level.set("rtl", str(int(right_to_left)))


def _mirror_motion(root: Element) -> None:
    for effect in root.iterfind(f".//{P}cTn[@presetID]"):
        if effect.get("presetID") in _DIRECTED_EFFECTS and effect.get("presetClass") in ("entr", "exit"):
            _swap(effect, "presetSubtype", _OTHER_SUBTYPE)
    for value in root.iter(P + "strVal"):
        _swap(value, "val", _OFF_THE_SLIDE)
    for effect in root.iter(P + "animEffect"):
        _swap(effect, "filter", _OTHER_WIPE)
    for motion in root.iterfind(f".//{P}animMotion[@path]"):
        motion.set("path", _PATH_POINT.sub(lambda at: f"-{at[1]}{at[2]}".removeprefix("--"), motion.get("path", "")))
    for transition in root.iterfind(f".//{P}transition/*"):
        if local_name(transition) in ("push", "wipe", "cover", "pull"):
            transition.set("dir", transition.get("dir", "l"))
        _swap(transition, "dir", _OTHER_SIDE)


def _mirror_chart(chart: Part) -> None:
    """A scatter chart's axes are a graph's, which runs the same way in both languages."""
    for plot in chart.root.iter(C + "plotArea"):
        if plot.find(C + "catAx") is None and plot.find(C + "dateAx") is None:
            continue
        for axis in plot.iterchildren(C + "catAx", C + "dateAx", C + "valAx") if _is_flat(plot) else ():
            if any(side.get("val") in ("b", "t") for side in axis.iterfind(C + "axPos")):
                order = child(child(axis, C + "scaling", ("axId",)), C + "orientation", ("logBase",))
                order.set("val", "minMax" if order.get("val") == "maxMin" else "maxMin")
    # A legend that does not say where it is stands on the right.
    for legend in chart.root.iter(C + "legend"):
        place = child(legend, C + "legendPos")
        place.set("val", place.get("val", "r"))
    for side in chart.root.iter(C + "legendPos", C + "axPos"):
        _swap(side, "val", _OTHER_SIDE)
    for layout in chart.root.iter(C + "manualLayout"):
        _mirror_layout(layout)
    chart.changed = True


def _is_flat(plot: Element) -> bool:
    return plot.find(C + "radarChart") is None


def _mirror_layout(layout: Element) -> None:
    """A part that was placed by hand. One with no width, such as a title, goes back to its usual place."""
    x, width = layout.find(C + "x"), layout.find(C + "w")
    is_from_edge = layout.find(f"{C}xMode[@val='edge']") is not None
    try:
        if x is not None and not is_from_edge:
            x.set("val", str(-float(x.get("val", ""))))
        elif x is not None and width is not None:
            x.set("val", str(1 - float(x.get("val", "")) - float(width.get("val", ""))))
        elif x is not None:
            parent_of(layout).remove(layout)
    except ValueError:
        return


def _mirror_diagrams(part: Part, slide: Bounds) -> None:
    """SmartArt is drawn again from its data when it is edited, and until then from the shapes stored with it."""
    for reference in part.root.iter(_DIAGRAM + "relIds"):
        frame = next(reference.iterancestors(P + "graphicFrame"), reference)
        named = next((value for name, value in reference.items() if name.endswith("}dm")), "")
        if named not in part.links:
            continue
        data = part.links[named][1]
        for variables in data.root.iter(_DIAGRAM + "presLayoutVars"):
            if (direction := variables.find(_DIAGRAM + "dir")) is not None:
                direction.set("val", "norm" if direction.get("val") == "rev" else "rev")
                data.changed = True
        for link in data.root.iter("{*}dataModelExt"):
            for _, drawing in filter(None, [part.links.get(link.get("relId", ""))]):
                for tree in drawing.root.iterfind("{*}spTree"):
                    mirror_shapes(tree, bounds_of(transform_of(frame))._replace(x=0, y=0), slide)
                _swap_insets(drawing.root)
                drawing.changed = True
