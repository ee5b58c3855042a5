"""The places in a Word document that cut off what does not fit: text boxes, and rows of a fixed height."""

import re

from workbench.documents.office.package import A, Package, W
from workbench.documents.office.shapes import POINT, bounds_of, number, on_the_slide, transform_of
from workbench.documents.office.word_direction import Styles, style_name
from workbench.documents.room import LEADING, Room
from workbench.documents.xml import Element, local_name, parent_of

_TWIPS = 20
"""In a point."""
_MARGINS, _CELL_MARGINS = (14.4, 3.6), 10.8
_CSS_LENGTH = re.compile(r"(?:^|;)\s*(width|height):(\d{1,6}(?:\.\d+)?)(pt|in)")


class Boxes:
    def __init__(self, package: Package) -> None:
        self._styles = Styles(package)
        self._numbers: dict[Element, int] = {}

    def room(self, paragraph: Element) -> Room | None:
        holder = parent_of(paragraph)
        width, height = _inside(holder)
        if width <= 0 or height <= 0:
            return None
        style = style_name(paragraph)
        size = (self._styles.size(paragraph.find(f".//{W}r/{W}rPr"), style, "sz") or 20) / 2
        layers = [paragraph.find(f"{W}pPr/{W}spacing"), self._styles.resolved("pPr", style).get(W + "spacing")]
        stated = {name: each for each in reversed(layers) if each is not None for name in each.attrib}
        line, before, after = (number(stated.get(W + name), W + name) for name in ("line", "before", "after"))
        is_fixed = W + "lineRule" in stated and stated[W + "lineRule"].get(W + "lineRule") != "auto"
        pitch = line / _TWIPS if is_fixed and line > 0 else size * LEADING * (line / 240 if line > 0 else 1)
        # The space below the last paragraph may be cut off unseen.
        gap = (before + after * (paragraph.getnext() is not None)) / _TWIPS
        return Room(self._numbers.setdefault(holder, len(self._numbers)), width, height, size, pitch, gap).rounded()


def is_boxed(paragraph: Element) -> bool:
    return min(_inside(parent_of(paragraph))) > 0


def _inside(holder: Element) -> tuple[float, float]:
    """The width and the height that the text of a cell or a text box has. Either is 0 if it grows."""
    if holder.tag == W + "tc":
        row = parent_of(holder).find(f"{W}trPr/{W}trHeight[@{W}hRule='exact']")
        if row is None or holder.find(f"{W}tcPr/{W}vMerge") is not None:
            return 0, 0
        return _cell_width(holder) / _TWIPS - _CELL_MARGINS, number(row, W + "val") / _TWIPS
    if holder.tag != W + "txbxContent" or (shape := parent_of(holder).getparent()) is None:
        return 0, 0
    if local_name(parent_of(holder)) == "textbox":
        lengths = {name: float(n) * (72 if unit == "in" else 1) for name, n, unit in _CSS_LENGTH.findall(_css(shape))}
        grows = "mso-fit-shape-to-text:t" in _css(parent_of(holder))
        return lengths.get("width", 0) - _MARGINS[0], 0 if grows else lengths.get("height", 0) - _MARGINS[1]
    frame = shape.find("{*}bodyPr")
    if frame is None or frame.find(A + "spAutoFit") is not None or frame.get("vert", "horz") != "horz":
        return 0, 0
    bounds = on_the_slide(shape, bounds_of(transform_of(shape)))
    across = number(frame, "lIns", 91_440) + number(frame, "rIns", 91_440)
    return (bounds.width - across) / POINT, (bounds.height - number(frame, "tIns", 45_720)) / POINT


def _cell_width(cell: Element) -> int:
    spans = [number(each.find(f"{W}tcPr/{W}gridSpan"), W + "val", 1) for each in cell.itersiblings(preceding=True)]
    table = next(cell.iterancestors(W + "tbl"), cell)
    first = sum(spans) - sum(each.tag != W + "tc" for each in cell.itersiblings(preceding=True))
    columns = table.findall(f"{W}tblGrid/{W}gridCol")[first:][: number(cell.find(f"{W}tcPr/{W}gridSpan"), W + "val", 1)]
    return sum(number(column, W + "w") for column in columns)


def _css(element: Element) -> str:
    return element.get("style", "")
