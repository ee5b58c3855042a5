"""The headings, lists and tables that were read from a PDF or a scan, page by page."""

from collections.abc import Iterator
from itertools import count

from workbench.documents.layout.flow import Item
from workbench.documents.layout.places import Section, Story
from workbench.documents.pages.reading import Paragraph, Reading, Role, Table
from workbench.text.faces import Face

_HEADS = {Role.HEADER: Story.HEADER, Role.FOOTER: Story.FOOTER}


def items(stored: bytes) -> Iterator[Item]:
    indexes = count()

    def item(paragraph: Paragraph) -> Item:
        head, is_bullet = _HEADS.get(paragraph.role), paragraph.role is Role.BULLET
        return Item(
            next(indexes),
            paragraph.text,
            Section(head) if head else Section(Story.PAGE, str(paragraph.words[0].page + 1)),
            level=max(paragraph.level, 1) if paragraph.role is Role.HEADING else 0,
            numeral="\N{BULLET}" * is_bullet,
            depth=int(is_bullet),
            face=Face.BOLD if paragraph.is_bold else Face.PLAIN,
            is_centred=paragraph.is_centred,
        )

    for block in (block for part in Reading.from_stored(stored).parts for block in part.blocks):
        if not isinstance(block, Table):
            yield from [item(block)] if block.is_passage else []
            continue
        for number, row in enumerate(block.rows, 1):
            identity, column = object(), 1
            for cell in row:
                for each in (each for each in cell.paragraphs if each.is_passage):
                    yield item(each)._replace(row=identity, cell=(number, column), columns=len(block.widths))
                column += cell.columns
