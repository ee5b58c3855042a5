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
_FLUSH, _NEAR = 4 * POINT, 36 * POINT
"""How far from a margin a shape, or a picture by itself, may be and still be aligned to it."""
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
        if page.column > 0:
            _move(floats, page, list(_inline_pictures(paragraph, styles, page, right_to_left)))


def _move(floats: list[Float], page: Page, inline: list[tuple[Bounds, int]]) -> None:
    """Those of one paragraph. `inline` has the pictures in the text near them, each with its new left edge."""
    pictures = [each.place for each in floats if each.is_picture][:_MOST_COMPARED]
    mirrored = {}
    for item in floats:
        place, bounds = item.place, item.place.bounds
        grounds = [(own.bounds, _mirrored(own, page).bounds.x) for own in pictures if own.base == place.base]
        grounds += inline if place.base in ("column", "margin") else []
        shifts = [x - ground.x for ground, x in grounds if ground.holds(bounds)]
        if shifts and item.is_over_text and not place.side:
            # A mark on a picture moves with it.
            item.put(place._replace(bounds=bounds._replace(x=bounds.x + shifts[0])))
        elif place.base not in ("insideMargin", "outsideMargin"):
            mirrored[item] = _mirrored(place, page)
    is_lone_picture = len(floats) == 1 and floats[0].is_picture and floats[0].place.base != "page"
    aligned = {item: _aligned(own, page, _NEAR if is_lone_picture else _FLUSH) for item, own in mirrored.items()}
    # Some of them aligned and some not would lose their places among each other.
    are_aligned = sum(bool(place.side) for place in aligned.values()) == len(floats)
    for item, place in (aligned if are_aligned else mirrored).items():
        item.put(place)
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


def _aligned(place: Place, page: Page, most: int) -> Place:
    """Programs disagree on where an offset starts in right-to-left text, and agree on an alignment."""
    if place.side or not (width := {"page": page.width, "margin": page.text, "column": page.column}.get(place.base)):
        return place
    free = width - place.bounds.width
    sides = {"left": 0, "right": free, "center": free // 2}
    distance, side = min((abs(place.bounds.x - x), side) for side, x in sides.items())
    # LibreOffice takes a paragraph's indent off its column. A cell has no margin, and is its own column.
    base = "margin" if place.base == "column" and page.left and page.column == page.text else place.base
    return Place(base, side, place.bounds) if distance <= most else place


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
