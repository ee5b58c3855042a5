"""Moving the floating pictures, shapes and frames of a Word document to the other side, with its text.

Word measures their places from the left whichever way the text runs.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from workbench.documents.office.floats import Float, Place, floats_in
from workbench.documents.office.package import W
from workbench.documents.office.shape_mirroring import BACKGROUND
from workbench.documents.office.shapes import POINT, Bounds, number
from workbench.documents.office.word_columns import Columns
from workbench.documents.office.word_direction import Styles, style_name
from workbench.documents.office.word_sections import TWIPS, Page, Sections
from workbench.documents.xml import Element

_TWIP = POINT // TWIPS
_FLUSH = 4 * POINT
_OTHER = {"left": "right", "right": "left", "leftMargin": "rightMargin", "rightMargin": "leftMargin"}
_MOST_COMPARED = 100


def mirror_floats(root: Element, styles: Styles, sections: Sections, right_to_left: bool) -> None:
    anchored: defaultdict[Element, list[Float]] = defaultdict(list)
    for each in floats_in(root):
        anchored[each.paragraph].append(each)
    tables: dict[Element, Columns] = {}
    for paragraph, floats in anchored.items():
        page = sections.page(paragraph)
        cell = next(paragraph.iterancestors(W + "tc"), None)
        if cell is not None and (table := next(cell.iterancestors(W + "tbl"), None)) is not None:
            tables[table] = tables.get(table) or Columns(table, styles, sections)
            page = Page(width := tables[table].inside(cell), 0, width, width)
        page = Page(*(length * _TWIP for length in page))
        pictures = [each.place for each in floats if each.is_picture][:_MOST_COMPARED]
        for each in floats:
            grounds = [(own.bounds, _mirrored(own, page).bounds.x) for own in pictures if own.base == each.place.base]
            if each.place.base in ("column", "margin"):
                grounds += _inline_pictures(paragraph, styles, page, right_to_left)
            _move(each, page, grounds, is_alone=len(floats) == 1)


def _move(item: Float, page: Page, grounds: list[tuple[Bounds, int]], *, is_alone: bool) -> None:
    """`grounds` are the pictures near it, each with its new left edge. A mark on one moves with it."""
    place, bounds = item.place, item.place.bounds
    for ground, x in grounds if item.is_over_text and not place.side else ():
        if ground.holds(bounds):
            item.put(place._replace(bounds=bounds._replace(x=bounds.x + x - ground.x)))
            return
    if place.base not in ("insideMargin", "outsideMargin") and page.column > 0:
        new = _mirrored(place, page)
        item.put(new if item.is_over_text and not is_alone else _aligned(new, page))
        item.turn()


def _mirrored(place: Place, page: Page) -> Place:
    own = place.bounds
    # The margins stay as they are, so a place on the page is mirrored about the middle of the text.
    across = {"page": 2 * page.left + page.text, "margin": page.text, "column": page.column, "character": 0}
    x = across.get(place.base, page.left) - own.right
    if place.base == "page" and own.width >= BACKGROUND * page.width:
        x = page.width - own.right
    elif place.base == "page" and own.x >= 0 and own.right <= page.width:
        x = min(max(x, 0), page.width - own.width)
    return Place(_OTHER.get(place.base, place.base), _OTHER.get(place.side, place.side), own._replace(x=x))


def _aligned(place: Place, page: Page) -> Place:
    """Programs disagree on where an offset starts in right-to-left text, and agree on an alignment."""
    if place.side or not (width := {"page": page.width, "margin": page.text, "column": page.column}.get(place.base)):
        return place
    free = width - place.bounds.width
    sides = {"left": 0, "right": free, "center": free // 2}
    return place._replace(side=next((side for side, x in sides.items() if abs(place.bounds.x - x) <= _FLUSH), ""))


def _inline_pictures(paragraph: Element, styles: Styles, page: Page, to_right: bool) -> Iterator[tuple[Bounds, int]]:
    """Those that are alone in this paragraph or one beside it. Their tops are taken from this one's."""
    before, after = (list(islice(paragraph.itersiblings(W + "p", preceding=back), 1)) for back in (True, False))
    for each in (paragraph, *after, *before):
        sizes = each.findall(f"{W}r/{W}drawing/{{*}}inline/{{*}}extent")
        if len(sizes) != 1 or any(text.text and text.text.strip() for text in each.iterfind(f"{W}r/{W}t")):
            continue
        width, height = number(sizes[0], "cx"), number(sizes[0], "cy")
        stated = [*each.iterfind(f"{W}pPr/{W}jc"), styles.resolved("pPr", style_name(each)).get(W + "jc")]
        side, free = "" if stated[0] is None else stated[0].get(W + "val"), page.column - width
        x = free // 2 if side == "center" else free if (side in ("right", "end")) == to_right else 0
        yield Bounds(x, -height if each in before else 0, width, height), free - x
