"""The places in a Word document that cut off or break what does not fit: text boxes, fixed rows, narrow columns."""

from workbench.documents.office.floats import css, css_length
from workbench.documents.office.package import A, Package, W
from workbench.documents.office.shapes import POINT, bounds_of, number, on_the_slide, transform_of
from workbench.documents.office.word_columns import Columns
from workbench.documents.office.word_direction import Styles, style_name
from workbench.documents.office.word_sections import TWIPS, Sections
from workbench.documents.room import LEADING, Room
from workbench.documents.xml import Element, local_name, parent_of

_MARGINS = (14.4, 3.6)
_LONGEST_WORD = 9
"""In ems. A column that can be made this wide needs no watching."""


class Boxes:
    def __init__(self, package: Package) -> None:
        self._styles, self._sections = Styles(package), Sections(package)
        self._numbers: dict[Element, int] = {}
        self._tables: dict[Element, Columns] = {}

    def room(self, paragraph: Element) -> Room | None:
        holder, word = parent_of(paragraph), 0.0
        width, height = _inside(holder)
        if holder.tag == W + "tc" and (table := next(holder.iterancestors(W + "tbl"), None)) is not None:
            if table not in self._tables:
                self._tables[table] = Columns(table, self._styles, self._sections)
            width, word = self._tables[table].inside(holder) / TWIPS, self._tables[table].widest_word(paragraph)
        word *= word < _LONGEST_WORD
        box = self._numbers.setdefault(holder, len(self._numbers))
        if width <= 0 or height <= 0:
            return Room(box, 0, 0, 0, 0, word=word).rounded() if word else None
        style = style_name(paragraph)
        size = (self._styles.size(paragraph.find(f".//{W}r/{W}rPr"), style, "sz") or 20) / 2
        layers = [paragraph.find(f"{W}pPr/{W}spacing"), self._styles.resolved("pPr", style).get(W + "spacing")]
        stated = {name: each for each in reversed(layers) if each is not None for name in each.attrib}
        line, before, after = (number(stated.get(W + name), W + name) for name in ("line", "before", "after"))
        is_fixed = W + "lineRule" in stated and stated[W + "lineRule"].get(W + "lineRule") != "auto"
        pitch = line / TWIPS if is_fixed and line > 0 else size * LEADING * (line / 240 if line > 0 else 1)
        # The space below the last paragraph may be cut off unseen.
        gap = (before + after * (paragraph.getnext() is not None)) / TWIPS
        return Room(box, width, height, size, pitch, gap, word).rounded()


def is_boxed(paragraph: Element) -> bool:
    return _inside(parent_of(paragraph))[1] > 0


def _inside(holder: Element) -> tuple[float, float]:
    """The width and the height that the text of a cell or a text box has: 0 if it grows, or is its table's to say."""
    if holder.tag == W + "tc":
        row = parent_of(holder).find(f"{W}trPr/{W}trHeight[@{W}hRule='exact']")
        if row is None or holder.find(f"{W}tcPr/{W}vMerge") is not None:
            return 0, 0
        return 0, number(row, W + "val") / TWIPS
    if holder.tag != W + "txbxContent" or (shape := parent_of(holder).getparent()) is None:
        return 0, 0
    if local_name(parent_of(holder)) == "textbox":
        width, height = (css_length(css(shape).get(name)) / POINT for name in ("width", "height"))
        grows = css(parent_of(holder)).get("mso-fit-shape-to-text", "").startswith("t")
        return width - _MARGINS[0], 0 if grows else height - _MARGINS[1]
    frame = shape.find("{*}bodyPr")
    if frame is None or frame.find(A + "spAutoFit") is not None or frame.get("vert", "horz") != "horz":
        return 0, 0
    bounds = on_the_slide(shape, bounds_of(transform_of(shape)))
    across = number(frame, "lIns", 91_440) + number(frame, "rIns", 91_440)
    return (bounds.width - across) / POINT, (bounds.height - number(frame, "tIns", 45_720)) / POINT
