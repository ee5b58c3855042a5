"""Laying out one block at a width."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor

from workbench.documents.layout.blocks import Alignment, Block, Box, Frame, Ink, Paragraph, Picture, Row, Slide
from workbench.documents.layout.places import Section
from workbench.gui.features.preview.lines import Lines, Setting
from workbench.gui.features.preview.proof import Proof, Shape, Text
from workbench.gui.features.preview.shapes import text_margin
from workbench.gui.features.preview.wording import Span, Wording
from workbench.gui.places import section_name
from workbench.gui.wording import is_mirrored
from workbench.text.faces import Face

_NOWHERE = Frame(0, 0, 0, 0)
_RULE, _FAINT_RULE = "#70767b", "#dcdee0"
_SECTION_INK = Ink(Face.BOLD, 8.5, "#7b8288")
_SLIDE_SCALE, _LEAST_SLIDE = 1.5, 0.7
_TEXT_WIDTH = 450
"""That of a usual page, in points. Indents and pictures shrink with a narrower pane, and the text does not."""
_SHARES = {Alignment.CENTRE: 0.5, Alignment.END: 1.0}


def composed(block: Block, room: QSize, wording: Wording, setting: Setting) -> Proof:
    """A slide shrinks to be seen whole, as far as it stays legible."""
    width = room.width()
    composer = _Composer(wording, min(1, width / setting.scale / _TEXT_WIDTH))
    proof = composer.proof
    if isinstance(block, Slide):
        composer.slide(block, setting._replace(scale=_SLIDE_SCALE, is_exact=True))
        fitting = min(width, max(room.height() * block.width / block.height, width * _LEAST_SLIDE))
        proof.zoom = fitting / (block.width * _SLIDE_SCALE)
        proof.left = (width - fitting) / 2
        proof.height = round(block.height * _SLIDE_SCALE * proof.zoom) + 6
    else:
        proof.height = max(1, round(composer.column([block], QRectF(0, 0, width, 0), setting)))
    proof.passages = wording.passages
    return proof


class _Composer:
    def __init__(self, wording: Wording, narrowing: float) -> None:
        self.proof, self._wording, self._narrowing = Proof(), wording, narrowing

    def column(self, blocks: Sequence[Block], room: QRectF, setting: Setting) -> float:
        """Lays them out from the top of the room, and returns their height."""
        room, top = QRectF(room), room.top()
        for block in blocks:
            if isinstance(block, Paragraph):
                room.translate(0, self._paragraph(block, room, setting))
            elif isinstance(block, Row):
                room.translate(0, self._row(block, room, setting))
            elif isinstance(block, Picture):
                room.translate(0, self._picture(block, room, setting))
            elif isinstance(block, Section):
                room.translate(0, self._section(block, room, setting))
        return room.top() - top

    def slide(self, slide: Slide, setting: Setting) -> None:
        self._narrowing, scale, parts = 1, setting.scale, self.proof.parts
        self.proof.clip = whole = QRectF(0, 0, slide.width * scale, slide.height * scale)
        for box in slide.boxes:
            rect = QRectF(*(length * scale for length in box.frame))
            parts.append(Shape(rect, box))
            under = (part.box for part in parts[::-1] if isinstance(part, Shape) and part.rect.contains(rect.center()))
            if box.blocks:
                self._box_text(box, rect, setting._replace(ground=next(filter(None, map(_ground, under)), "")))
        parts.append(Shape(whole.adjusted(1, 1, -2, -2), Box(_NOWHERE, outline="#b4babf")))

    def _box_text(self, box: Box, rect: QRectF, setting: Setting) -> None:
        sides, ends = (inset * setting.scale for inset in box.insets)
        sides += text_margin(box.shape, rect)
        room, first = rect.adjusted(sides, ends, -sides, -ends), len(self.proof.parts)
        if not box.wraps and isinstance(opening := box.blocks[0], Paragraph):
            share, extra = _SHARES.get(opening.alignment, 0), 2000 * setting.scale
            room = _along(room, -extra * share, room.width() + extra, setting)
        spare = room.height() - self.column(box.blocks, room, setting)
        for part in self.proof.parts[first:]:
            part.rect.translate(0, spare * box.drop)

    def _paragraph(self, paragraph: Paragraph, room: QRectF, setting: Setting) -> float:
        scale, first = setting.scale * self._narrowing, len(self.proof.parts)
        setting = setting._replace(ground=paragraph.fill or setting.ground)
        indent = min(paragraph.indent * scale, room.width() / 2)
        start, numeral = max(0, indent + paragraph.first_line * scale), None
        first_line = start - indent
        if paragraph.numeral:
            numeral = Lines(self._wording.spans((paragraph.numeral,)), Alignment.START, None, 0, setting)
            after = start + numeral.width + numeral.line_height / 3
            # A numeral that hangs still does, though the indent has shrunk and the text has not.
            indent = min(max(indent, after), room.width() / 2) if paragraph.first_line < 0 else indent
            first_line = max(after - indent, 0)
        spans = self._wording.spans(paragraph.runs)
        lines = Lines(spans, paragraph.alignment, max(room.width() - indent, 1), first_line, setting)
        rect = _along(room, indent, room.width() - indent, setting)
        rect.moveTop(room.top() + paragraph.before * scale)
        rect.setHeight(lines.height)
        self.proof.parts.append(Text(rect, lines))
        if numeral:
            spare = rect.width() - first_line - lines.layout.lineAt(0).naturalTextWidth()
            place = _along(room, start + spare * _SHARES.get(paragraph.alignment, 0), numeral.width, setting)
            place.moveTop(rect.top() + lines.baseline - numeral.baseline)
            place.setHeight(numeral.height)
            self.proof.parts.append(Text(place, numeral))
        if paragraph.fill:
            self.proof.parts.insert(first, Shape(QRectF(rect), Box(_NOWHERE, fill=paragraph.fill)))
        return (paragraph.before + paragraph.after) * scale + lines.height

    def _row(self, row: Row, room: QRectF, setting: Setting) -> float:
        unit = setting.scale * 0.9 if row.is_sheet else room.width() / row.width
        across, down = (setting.scale * points for points in ((7, 3.6) if setting.is_exact else (3, 1.5)))
        first, height, shapes = len(self.proof.parts), row.height * setting.scale, []
        for cell in row.cells:
            rect = _along(room, cell.start * unit, cell.width * unit, setting)
            own = setting._replace(ground=cell.fill or setting.ground)
            height = max(height, self.column(cell.blocks, rect.adjusted(across, down, -across, 0), own) + 2 * down)
            shapes.append(Shape(rect, Box(_NOWHERE, fill=cell.fill, outline=_RULE if row.is_ruled else _FAINT_RULE)))
        for cell, shape in zip(row.cells, shapes, strict=True):
            shape.rect.setHeight(round(height))
            if cell.continues:
                # Paint out the line between it and the cell above.
                gap = QRectF(shape.rect.left() + 1, room.top() - 1, shape.rect.width() - 2, 3)
                self.proof.parts.append(Shape(gap, Box(_NOWHERE, fill=cell.fill or setting.ground or "white")))
        self.proof.parts[first:first] = shapes
        self.proof.width = max(self.proof.width, row.width * unit * row.is_sheet)
        return round(height)

    def _picture(self, picture: Picture, room: QRectF, setting: Setting) -> float:
        width = min(picture.width * setting.scale * self._narrowing, room.width())
        rect = _along(room, (room.width() - width) * _SHARES.get(picture.alignment, 0), width, setting)
        rect.setHeight(min(picture.height * width / picture.width, 4 * room.width()))
        self.proof.parts.append(Shape(rect, Box(_NOWHERE, picture=picture.name)))
        return rect.height() + 6

    def _section(self, section: Section, room: QRectF, setting: Setting) -> float:
        name = Lines(
            [Span(section_name(section), _SECTION_INK)],
            Alignment.START,
            None,
            0,
            setting._replace(right_to_left=is_mirrored()),
        )
        place, rule = (
            _along(room, 0, name.width, setting),
            _along(room, name.width + 8, room.width() - name.width - 8, setting),
        )
        place.moveTop(room.top() + 8)
        place.setHeight(name.height)
        rule.moveTop(round(place.center().y()))
        rule.setHeight(1)
        self.proof.parts += [Text(place, name), Shape(rule, Box(_NOWHERE, fill=_FAINT_RULE))]
        return name.height + 12


def _along(room: QRectF, start: float, width: float, setting: Setting) -> QRectF:
    """A part of the room, measured from the side on which the translation's lines begin."""
    return QRectF(room.right() - start - width if setting.right_to_left else room.left() + start, room.top(), width, 0)


def _ground(box: Box) -> str:
    """A picture may be of any colour, so text on it keeps its own."""
    if box.picture:
        return "#909090"
    return box.fill if box.fill and QColor(box.fill).alphaF() > 0.6 and box.shape != "line" else ""
