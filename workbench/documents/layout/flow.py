"""The layout of a format that has a structure but no pages: headings, lists and tables in one plain style."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from workbench.documents.layout.blocks import USUAL_SIZE, Alignment, Block, Cell, Ink, Paragraph, Row, Run
from workbench.documents.layout.layout import Layout
from workbench.documents.layout.places import Place, Role, Section
from workbench.text.faces import Dress, Face

MOST_IN_A_ROW = 60
"""A row is laid out whole. One with more paragraphs is only the frame of a page, and they are shown without it."""
_HEADING_SIZES = {1: 17.0, 2: 14.0, 3: 12.0}
_INDENT, _GAP = 18, 6
_NAME_INK = Ink(size=8.5, colour="#687076")


class Item(NamedTuple):
    """A passage, and what the file says of its place."""

    passage: int
    source: str
    section: Section = Section()
    level: int = 0
    numeral: str = ""
    depth: int = 0
    name: str = ""
    face: Face = Face.PLAIN
    is_centred: bool = False
    row: Hashable = None
    """Equal for the passages of one row of a table."""
    cell: tuple[int, int] = (0, 0)
    """Its row and its column, from 1."""
    columns: int = 0
    paragraph: Hashable = None
    """Equal for the passages that the file has cut one paragraph into."""
    row_texts: tuple[str, ...] = ()
    """Those of the cells of its row, to show any that is no passage, such as a number."""


def add_flow(layout: Layout, items: Iterable[Item]) -> None:
    for (section, row), group in groupby(items, lambda item: (item.section, item.row)):
        layout.begin(section)
        own = list(group)
        is_row = row is not None and len(own) <= MOST_IN_A_ROW
        layout.add([_row(layout, own)] if is_row else _paragraphs(layout, own, _GAP))


def _row(layout: Layout, items: Sequence[Item]) -> Row:
    columns = min(max(max(item.columns, item.cell[1]) for item in items), MOST_IN_A_ROW)
    by_column = {
        column: [item for item in items if min(item.cell[1], columns) == column + 1] for column in range(columns)
    }
    kept = {column: (Paragraph((Run(text),)),) for column, text in enumerate(items[0].row_texts) if text}
    cells = (
        Cell(tuple(_paragraphs(layout, own, 0)) or kept.get(column, ()), column, 1) for column, own in by_column.items()
    )
    return Row(tuple(cells), columns)


def _paragraphs(layout: Layout, items: Iterable[Item], gap: float) -> Iterator[Block]:
    for _, group in groupby(items, lambda item: item.paragraph or item):
        runs: list[Run] = []
        for item in group:
            ink = Ink(item.face | Face.BOLD if item.level else item.face, _HEADING_SIZES.get(item.level, USUAL_SIZE))
            layout.place(item.passage, item.source, _place(item, ink))
            lead = Run(" ") if runs else Run(f"{item.name}\n" * bool(item.name and item.row is None), _NAME_INK)
            runs += [lead, Run("", ink, item.passage)] if lead.text else [Run("", ink, item.passage)]
        yield Paragraph(
            tuple(runs),
            Alignment.CENTRE if item.is_centred else Alignment.START,
            numeral=Run(item.numeral) if item.numeral else None,
            indent=_INDENT * item.depth,
            first_line=-_INDENT * bool(item.numeral and item.depth),
            before=gap * bool(item.level),
            after=gap / 2 if item.depth else gap,
        )


def _place(item: Item, ink: Ink) -> Place:
    if item.name:
        role, label = Role.NAMED, item.name
    elif item.row is not None and not item.level:
        role, label = Role.TABLE_CELL, "{}:{}".format(*item.cell)
    else:
        role, label = Role.HEADING if item.level else Role.TEXT, item.numeral
    return Place(role=role, label=label, level=item.level, dress=Dress(ink.face))
