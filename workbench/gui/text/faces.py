"""Making bold and italic look so."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtGui import QFont, QTextCharFormat

from workbench.gui.text.display import Cell, ChipKind, Display, utf16_length
from workbench.text.faces import Dress, Face, face_of

_Shift = QTextCharFormat.VerticalAlignment


def face_spans(display: Display, dress: Dress) -> Iterator[tuple[int, int, Face]]:
    """In display positions. A pair whose other half is in another sentence runs to the edge of this one."""
    known = {str(number): face for number, face in dress.faces}
    opened: list[Cell] = []

    def face(cell: Cell) -> Face:
        assert cell.chip
        return known[cell.chip.label] if cell.chip.label in known else face_of(cell.chip.meaning)

    if dress.face:
        yield 0, utf16_length(display.text), dress.face
    for cell in display.chips:
        if cell.chip and cell.chip.kind is ChipKind.OPEN:
            opened.append(cell)
        elif cell.chip and cell.chip.kind is ChipKind.CLOSE:
            opening = opened.pop() if opened else None
            if own := face(opening or cell):
                yield opening.end_position if opening else 0, cell.position, own
    yield from ((cell.end_position, utf16_length(display.text), face(cell)) for cell in opened if face(cell))


@cache
def face_format(face: Face) -> QTextCharFormat:
    """It states only what the face has, and so adds to the formats under it."""
    style = QTextCharFormat()
    if Face.BOLD in face:
        style.setFontWeight(QFont.Weight.Bold)
    if Face.ITALIC in face:
        style.setFontItalic(True)
    if Face.UNDERLINED in face:
        style.setFontUnderline(True)
    if Face.STRUCK in face:
        style.setFontStrikeOut(True)
    if face & (Face.RAISED | Face.LOWERED):
        style.setVerticalAlignment(_Shift.AlignSuperScript if Face.RAISED in face else _Shift.AlignSubScript)
    return style
