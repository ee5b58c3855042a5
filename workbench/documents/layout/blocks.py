"""A document as blocks, one under another. Lengths are in points, and sides are the text's: its start and its end."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from workbench.documents.layout.places import Section
from workbench.text.faces import Face

USUAL_SIZE = 11.0


class Ink(NamedTuple):
    face: Face = Face.PLAIN
    size: float = USUAL_SIZE
    colour: str = ""
    """As `#rrggbb`, or empty for whatever shows on its ground."""


class Run(NamedTuple):
    """Text that stays as it is, or else a passage, whose text is its segments'."""

    text: str = ""
    ink: Ink = Ink()
    passage: int | None = None
    codes: tuple[tuple[int, "Run"], ...] = ()
    """By number: the ink of a pair, or the text of a code that stands alone."""


class Alignment(Enum):
    START = auto()
    CENTRE = auto()
    END = auto()
    JUSTIFIED = auto()


class Paragraph(NamedTuple):
    runs: tuple[Run, ...]
    alignment: Alignment = Alignment.START
    numeral: Run | None = None
    """What an item of a list begins with. It has a passage if it has words, as `Article 3.` does."""
    indent: float = 0
    first_line: float = 0
    """Beyond the indent. Less than 0 for a numeral that hangs."""
    before: float = 0
    after: float = 0
    fill: str = ""


class Picture(NamedTuple):
    name: str
    """Its member of the file, or empty for what cannot be drawn, such as a chart."""
    width: float
    height: float
    alignment: Alignment = Alignment.START


class Cell(NamedTuple):
    blocks: tuple["Block", ...]
    start: float
    width: float
    fill: str = ""
    continues: bool = False
    """It is merged with the one above."""


class Row(NamedTuple):
    cells: tuple[Cell, ...]
    width: float
    is_ruled: bool = True
    is_sheet: bool = False
    """It keeps its width, where a table's row takes the page's."""
    height: float = 0
    """The least."""


class Frame(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Box(NamedTuple):
    """A shape on a slide."""

    frame: Frame
    blocks: tuple["Block", ...] = ()
    shape: str = "rect"
    """As DrawingML names it."""
    fill: str = ""
    outline: str = ""
    picture: str | None = None
    drop: float = 0
    """How much of the height that its text leaves is above the text."""
    insets: tuple[float, float] = (0, 0)
    """At the sides, and above and below."""
    flips: tuple[bool, bool] = (False, False)
    """From side to side, and from top to bottom."""
    rotation: float = 0
    wraps: bool = True


class Slide(NamedTuple):
    width: float
    height: float
    boxes: tuple[Box, ...]


Block: TypeAlias = Paragraph | Picture | Row | Slide | Section
