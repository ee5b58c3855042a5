"""The headings, lists, tables, slides and sheets of OpenDocument."""

import re
from collections.abc import Iterator
from functools import cache

from workbench.documents.layout.flow import Item
from workbench.documents.layout.places import Section, Story
from workbench.documents.opendocument import file
from workbench.documents.opendocument.names import DRAW, PARAGRAPHS, PRESENTATION, TABLE, TEXT
from workbench.documents.opendocument.package import CELLS, Package
from workbench.documents.xml import Element, parent_of, whole_number
from workbench.text.faces import Face, face_of

_STORIES = {"Header": Story.HEADER, "Footer": Story.FOOTER, "Note": Story.FOOTNOTES, "Comment": Story.COMMENTS}
_SLIDE = re.compile(r"Slide (\d+)( notes)?")


def items(data: bytes) -> Iterator[Item]:
    numbers = cache(lambda parent, *tags: {child: at for at, child in enumerate(parent.iterchildren(*tags), 1)})
    for index, (slot, *_) in enumerate(file.passage_slots(Package(data))):
        element = slot.element
        if element.tag not in PARAGRAPHS or slot.part.is_chart:
            continue
        sheet, _, name = slot.place.rpartition("!") if slot.is_cell else ("", "", "")
        depth = len(list(element.iterancestors(TEXT + "list-item")))
        opens_item = parent_of(element).tag == TEXT + "list-item" and element.getprevious() is None
        item = Item(
            index,
            slot.text.source.text,
            Section(Story.SHEET, sheet) if sheet else _section(slot.place),
            level=_level(element),
            numeral="\N{BULLET}" * (opens_item and element.tag != TEXT + "h"),
            depth=depth * (element.tag != TEXT + "h"),
            name=name,
            face=face_of(slot.usual.label) if slot.usual else Face.PLAIN,
        )
        if (cell := parent_of(element)).tag in CELLS:
            row = parent_of(cell)
            cells = numbers(row, *CELLS)
            at = numbers(parent_of(row), TABLE + "table-row").get(row, 1), cells[cell]
            # A sheet's row ends with one empty cell that stands for all the rest.
            item = item._replace(row=row, cell=at, columns=len(cells) - (bool(sheet) and not len(row[-1])))
        yield item


def _section(place: str) -> Section:
    if slide := _SLIDE.match(place):
        return Section(Story.SLIDE_NOTES if slide[2] else Story.SLIDE, slide[1])
    return Section(_STORIES.get(place.rpartition(" ")[2], Story.BODY))


def _level(paragraph: Element) -> int:
    if paragraph.tag == TEXT + "h":
        return whole_number(paragraph.get(TEXT + "outline-level", "")) or 1
    return int(any(frame.get(PRESENTATION + "class") == "title" for frame in paragraph.iterancestors(DRAW + "frame")))
