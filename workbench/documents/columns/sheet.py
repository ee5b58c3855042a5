"""The cells of a sheet, a Word table or a delimited file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[list[str]]
    """Counted from 0, empty rows included."""
    hidden: bool = False
    bold: frozenset[int] = frozenset()
    """The rows whose every cell is bold."""
    struck: frozenset[tuple[int, int]] = frozenset()
    """The row and column of each cell that is struck through."""
