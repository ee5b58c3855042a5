"""Where the caret is, and where each key takes it."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF

from workbench.gui.text.display import Cell
from workbench.gui.text.typeset import Box, Typeset


@dataclass(frozen=True)
class Caret:
    """An index into the text's atoms. Where the direction changes, one index has two places on screen.

    The caret is drawn against the cell before it when `behind` is true, and otherwise against the one after it.
    """

    index: int = 0
    behind: bool = True


def caret_line(typeset: Typeset, caret: Caret) -> tuple[QLineF, bool]:
    """The caret's stroke, and whether the text that it stands against reads right to left."""
    line, x, right_to_left = _place(typeset, caret)
    top = line * typeset.line_height
    return QLineF(x, top + 3, x, top + typeset.line_height - 2), right_to_left


def caret_at(typeset: Typeset, point: QPointF) -> Caret:
    line = min(max(0, int(point.y() // typeset.line_height)), typeset.line_count - 1)
    boxes = _visible(typeset, line)
    if not boxes:
        return Caret(typeset.line_start(line), False)
    box = min(boxes, key=lambda box: max(box.left - point.x(), point.x() - box.right))
    return _edge(typeset, box, right=point.x() > (box.left + box.right) / 2)


def visual_step(typeset: Typeset, caret: Caret, *, right: bool) -> Caret:
    """The caret one cell to the right or left on screen, going on to the next line at the end of one."""
    line, x, _ = _place(typeset, caret)
    ahead = [box for box in _visible(typeset, line) if ((box.left + box.right) / 2 > x) == right]
    if ahead:
        return _edge(typeset, ahead[0] if right else ahead[-1], right=right)
    line += 1 if right != typeset.right_to_left else -1
    if not 0 <= line < typeset.line_count:
        return caret
    return caret_at(typeset, QPointF(-1 if right else typeset.width + 1, line * typeset.line_height))


def logical_step(typeset: Typeset, caret: Caret, *, forward: bool) -> Caret:
    if forward:
        return Caret(next((cell.end for cell in typeset.display.cells_after(caret.index)), caret.index), True)
    return Caret(next((cell.start for cell in typeset.display.cells_before(caret.index)), 0), False)


def word_step(typeset: Typeset, caret: Caret, *, forward: bool) -> Caret:
    """The caret at the start of the next word or chip in the text, or at that of the last."""
    display = typeset.display

    def starts_word(previous: Cell, cell: Cell) -> bool:
        before, first = display.atoms[previous.start], display.atoms[cell.start]
        return not str(first).isspace() and bool(cell.chip or previous.chip or _kind(before) != _kind(first))

    if forward:
        ahead = (cell for previous, cell in pairwise(display.cells_after(caret.index)) if starts_word(previous, cell))
        return Caret(next((cell.start for cell in ahead), typeset.tagged.atom_count), False)
    back = (cell for cell, previous in pairwise(display.cells_before(caret.index)) if starts_word(previous, cell))
    return Caret(next((cell.start for cell in back), 0), False)


def line_step(typeset: Typeset, caret: Caret, lines: int) -> Caret | None:
    """The caret some lines up or down, or None when there is no such line."""
    line, x, _ = _place(typeset, caret)
    if not 0 <= line + lines < typeset.line_count:
        return None
    return caret_at(typeset, QPointF(x, (line + lines) * typeset.line_height))


def line_edge(typeset: Typeset, caret: Caret, *, end: bool) -> Caret:
    """The logical start or end of the caret's line."""
    line = _place(typeset, caret)[0]
    cells = [box.cell for box in typeset.line_boxes(line)]
    if not cells:
        return caret
    if not end:
        return Caret(cells[0].start, False)
    return Caret(cells[-1].start if typeset.display.is_line_break(cells[-1].start) else cells[-1].end, True)


def _kind(atom: object) -> tuple[bool, bool]:
    return str(atom).isspace(), str(atom).isalnum()


def _visible(typeset: Typeset, line: int) -> list[Box]:
    """The line's cells that take room, from left to right."""
    boxes = (box for box in typeset.line_boxes(line) if box.right > box.left)
    return sorted((box for box in boxes if not typeset.display.is_line_break(box.cell.start)), key=lambda box: box.left)


def _edge(typeset: Typeset, box: Box, *, right: bool) -> Caret:
    return Caret(box.cell.start, False) if right == box.right_to_left else Caret(box.cell.end, True)


def _place(typeset: Typeset, caret: Caret) -> tuple[int, float, bool]:
    """The caret's line, its x, and the direction there. Cells that take no room are looked past."""
    display = typeset.display
    split = next((cell.start for cell in display.cells_after(caret.index)), caret.index)
    sides = [(display.cells_before(split), True), (display.cells_after(split), False)]
    for side, behind in sides if caret.behind else sides[::-1]:
        for cell in side:
            if typeset.display.is_line_break(cell.start):
                break
            box = typeset.box(cell)
            if box.right > box.left:
                x = box.trailing if behind else box.leading
                return box.line, min(max(x, 0), typeset.width), box.right_to_left
    position = next((cell.end_position for cell in display.cells_before(split)), 0)
    return typeset.line_at(position), typeset.width if typeset.right_to_left else 0, typeset.right_to_left
