"""The room that text has in a frame or a shape: on a slide, or in one of a fixed height on a page."""

from workbench.documents.office.shapes import Bounds, free_height
from workbench.documents.office.slide_rooms import LEAST_SCALE, inside_share
from workbench.documents.opendocument.geometry import bounds_of, shapes_in, slide_sizes
from workbench.documents.opendocument.lengths import POINT, length
from workbench.documents.opendocument.names import DRAW, FO, PRESENTATION, STYLE, SVG, TEXT
from workbench.documents.opendocument.package import Package
from workbench.documents.opendocument.styles import Styles
from workbench.documents.room import LEADING, Room
from workbench.documents.xml import Element, local_name, parent_of, whole_number

_WITHIN = ("list", "list-item", "list-header", "text-box")
_SHAPES = ("frame", "custom-shape", "rect", "ellipse", "circle", "caption")
_LIST_INDENT = 0.9 * 72 / 2.54
"""Impress's usual one for each level, in points."""


class Boxes:
    def __init__(self, package: Package) -> None:
        self._slides = {} if package.is_text or package.sheets else slide_sizes(package)
        self._numbers: dict[Element, int] = {}

    def room(self, paragraph: Element, styles: Styles) -> Room | None:
        shape = next((each for each in paragraph.iterancestors() if local_name(each) not in _WITHIN), paragraph)
        if local_name(shape) not in _SHAPES or next(shape.iterancestors(PRESENTATION + "notes"), None) is not None:
            return None
        family = "presentation" if PRESENTATION + "style-name" in shape.attrib else "graphic"

        def setting(name: str) -> str:
            return styles.stated(shape, family, "graphic-properties", name) or ""

        def padding(*sides: str) -> int:
            return sum(length(setting(f"{FO}padding-{side}") or setting(FO + "padding")) for side in sides)

        outline = next((each.get(DRAW + "type", "") for each in shape.iterchildren(DRAW + "enhanced-geometry")), "")
        share = inside_share(outline.removeprefix("ooxml-") or local_name(shape))
        width, height = (length(shape.get(SVG + name, "")) * share for name in ("width", "height"))
        slide = next((self._slides[each] for each in shape.iterancestors() if each in self._slides), None)
        shrinks = setting(STYLE + "shrink-to-fit") == "true" or setting(DRAW + "fit-to-size") == "shrink-to-fit"
        if not shrinks and _grows(shape, setting(DRAW + "auto-grow-height"), is_on_slide=slide is not None):
            height = _grown(shape, slide, setting(DRAW + "textarea-vertical-align")) if slide else 0
        is_free = "true" in (setting(DRAW + "auto-grow-width"), setting(DRAW + "fit-to-size"))
        if not width or not height or is_free or (outline and setting(FO + "wrap-option") == "no-wrap"):
            return None
        levels = sum(1 for _ in paragraph.iterancestors(TEXT + "list"))
        size = styles.font_size(paragraph, levels) * (LEAST_SCALE if shrinks else 1)
        left, right, above, below = (
            length(styles.of_paragraph(paragraph, f"{FO}margin-{side}") or "") / POINT
            for side in ("left", "right", "top", "bottom")
        )
        across = (width - padding("left", "right")) / POINT - right - (left or levels * _LIST_INDENT)
        # A little text in the margin is not noticed.
        down = (height - padding("top", "bottom") / 2) / POINT
        line = _pitch(styles.of_paragraph(paragraph, FO + "line-height") or "", size)
        return Room(
            self._numbers.setdefault(shape, len(self._numbers)), across, down, size, line, above + below
        ).rounded()


def _grows(shape: Element, stated: str, *, is_on_slide: bool) -> bool:
    """Unless its style says otherwise, a frame on a slide does, and a shape does not."""
    if shape.find(f"{DRAW}text-box[@{FO}min-height]") is not None:
        return True
    return stated == "true" or (not stated and is_on_slide and shape.tag == DRAW + "frame")


def _grown(shape: Element, slide: Bounds, anchor: str) -> int:
    """A shape grows away from the side that its text is anchored to."""
    own, others = bounds_of(shape), [bounds_of(each) for each in shapes_in(parent_of(shape))]
    down = free_height(own, others, slide.height)
    upside_down = [each._replace(y=slide.height - each.bottom) for each in (own, *others)]
    up = free_height(upside_down[0], upside_down[1:], slide.height)
    return {"bottom": up, "middle": 2 * min(up, down) - own.height}.get(anchor, down)


def _pitch(stated: str, size: float) -> float:
    return length(stated) / POINT or size * LEADING * (whole_number(stated.removesuffix("%")) or 100) / 100
