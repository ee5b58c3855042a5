"""Text that can be read, selected and copied, with a caret that is right in both directions."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QEvent, QLineF, QMargins, QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QContextMenuEvent,
    QFocusEvent,
    QGuiApplication,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolTip, QWidget

from workbench.gui.keys import pressed
from workbench.gui.look import Look
from workbench.gui.text import caret as moves
from workbench.gui.text.caret import Caret
from workbench.gui.text.clipboard import to_mime
from workbench.gui.text.spoken import Spoken
from workbench.gui.text.tooltips import chip_tooltip, tooltip
from workbench.gui.text.typeset import Highlight, Typeset
from workbench.gui.wording import tr
from workbench.text.faces import UNDRESSED, Dress
from workbench.text.languages import ENGLISH
from workbench.text.tagged import TaggedText
from workbench.text.words import words

_Key = QKeySequence.StandardKey
# From the top of a caret to the top of its line, and a pixel more.
_CARET_MARGIN = 4


class TextView(QWidget):
    """A view whose height follows its text. Offsets in its public methods are code points of the plain text."""

    caret_moved = Signal()
    reflowed = Signal()
    focused = Signal()
    """What is shown has changed, and its height may have."""
    stepped_out = Signal(int)
    """Up (-1) was pressed on the first line, or Down (1) on the last."""
    menu_requested = Signal(QMenu)
    """The context menu is about to open, and may be added to."""

    def __init__(self, look: Look, parent: QWidget | None = None, *, scale: float = 1.0) -> None:
        super().__init__(parent)
        self.look = look
        self.tagged = TaggedText()
        self.language = ENGLISH
        self.source: TaggedText | None = None
        self.dress = UNDRESSED
        self.caret = Caret()
        self.anchor = 0
        self.read_only = True
        self._scale = scale
        self._highlights: dict[Hashable, list[Highlight]] = {}
        self._typeset: Typeset | None = None
        self._typeset_width = 0
        self._caret_is_lit = True
        self._spoken: Spoken | None = None
        self._blink = QTimer(self, interval=max(200, QGuiApplication.styleHints().cursorFlashTime() // 2))
        self._blink.timeout.connect(self._toggle_caret)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setContentsMargins(QMargins(3, 0, 3, 0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setCursor(Qt.CursorShape.IBeamCursor)
        look.changed.connect(self._relayout)

    def show_text(self, tagged: TaggedText, language: str, source: TaggedText | None = None) -> None:
        """Show another text, without highlights and with the caret at its logical end."""
        is_same = (self._shown(), self.language, self.source) == (tagged, language, source)
        laid_out = self._typeset if is_same and self._typeset and self._typeset.tagged == tagged else None
        self.tagged, self.language, self.source = tagged, language, source
        self._highlights.clear()
        self.anchor = tagged.atom_count
        self.caret = Caret(self.anchor)
        self._relayout(laid_out)

    def set_dress(self, dress: Dress) -> None:
        if dress != self.dress:
            self.dress = dress
            self._relayout()

    def set_highlights(self, owner: Hashable, highlights: Sequence[Highlight]) -> None:
        """Replace the highlights that `owner` set before. A change to the text clears them all."""
        if self._highlights.get(owner, []) != list(highlights):
            self._highlights[owner] = list(highlights)
            self.update()

    @property
    def highlights(self) -> list[Highlight]:
        return [mark for marks in self._highlights.values() for mark in marks if mark.end <= len(self.tagged.text)]

    @property
    def typeset(self) -> Typeset:
        if self._typeset is None or self._typeset_width != self.width():
            self._typeset, self._typeset_width = self._lay_out(self.contentsRect().width()), self.width()
        return self._typeset

    @property
    def offset(self) -> int:
        return self.tagged.text_offset(self.caret.index)

    @property
    def selected_atoms(self) -> tuple[int, int]:
        return min(self.anchor, self.caret.index), max(self.anchor, self.caret.index)

    @property
    def selection(self) -> tuple[int, int]:
        start, end = self.selected_atoms
        return self.tagged.text_offset(start), self.tagged.text_offset(end)

    @property
    def selected_text(self) -> str:
        return self.tagged.text[slice(*self.selection)]

    def select(self, start: int, end: int) -> None:
        """Select a span, or put the caret at an offset by giving it twice."""
        self._select_atoms(self.tagged.atom_index(start, after_codes=start < end), self.tagged.atom_index(end))

    def move_caret(self, caret: Caret, *, extend: bool = False) -> None:
        old, was_selecting = self.caret, self.anchor != self.caret.index
        self.caret = caret
        if not extend:
            self.anchor = caret.index
        if was_selecting and not extend:
            self.update()
        elif caret != old:
            self._update_lines(old, caret)
        self._wake_caret()
        self.caret_moved.emit()

    def caret_line(self) -> QLineF:
        """The caret's stroke, in the widget's coordinates."""
        return moves.caret_line(self.typeset, self.caret)[0].translated(self.origin())

    def origin(self) -> QPointF:
        return QPointF(self.contentsRect().topLeft())

    def copy(self) -> None:
        if selected := self.tagged.between(*self.selected_atoms):
            QGuiApplication.clipboard().setMimeData(to_mime(selected))

    def select_all(self) -> None:
        self._select_atoms(0, self.tagged.atom_count)

    def expose_to_screen_readers(self) -> None:
        if self._spoken is None:
            self._spoken = Spoken(self)
            self._spoken.selected.connect(self._select_atoms)
            for signal in (self.reflowed, self.caret_moved):
                signal.connect(self._tell_screen_reader)
            self._tell_screen_reader()
            self.setFocusProxy(self._spoken)

    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        typeset = self.typeset if width == self.width() else self._lay_out(width - margins.left() - margins.right())
        return typeset.height + margins.top() + margins.bottom()

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(self.width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setClipRect(event.rect())
            self._paint(painter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        extend = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if pressed(event, _Key.Copy):
            self.copy()
        elif pressed(event, _Key.SelectAll):
            self.select_all()
        elif (caret := self._caret_after(event)) is not None:
            self.move_caret(caret, extend=extend)
        elif pressed(event, "Up; Down"):
            self.stepped_out.emit(-1 if event.key() == Qt.Key.Key_Up else 1)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton or self.anchor == self.caret.index:
            self.click(event.position(), extend=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.click(event.position(), extend=True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if box := self.typeset.box_at(event.position() - self.origin()):
            offset = self.tagged.text_offset(box.cell.start)
            word = next((word for word in words(self.tagged.text) if word.start <= offset < word.end), None)
            if word and not box.cell.chip:
                self.select(word.start, word.end)
            else:
                self._select_atoms(box.cell.start, box.cell.end)

    def click(self, point: QPointF, *, extend: bool = False) -> None:
        self.move_caret(moves.caret_at(self.typeset, point - self.origin()), extend=extend)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._fill_menu(menu)
        self.menu_requested.emit(menu)
        menu.popup(event.globalPos())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            text = tooltip_at(self.typeset, QPointF(event.pos()) - self.origin(), self.highlights)
            QToolTip.showText(event.globalPos(), text or self.toolTip(), self)
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._wake_caret()
        self.update()
        self.focused.emit()
        if QAccessible.isActive():
            # Once Qt has finished moving the focus, which this moves again.
            QTimer.singleShot(0, self, self.expose_to_screen_readers)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._blink.stop()
        self.update()

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addAction(tr("Copy"), self.copy).setEnabled(self.anchor != self.caret.index)
        menu.addAction(tr("Select all"), self.select_all)

    def _select_atoms(self, anchor: int, caret_index: int) -> None:
        self.anchor = anchor
        self.update()
        self.move_caret(Caret(caret_index), extend=True)

    def _tell_screen_reader(self) -> None:
        assert self._spoken
        self._spoken.setReadOnly(self.read_only)
        self._spoken.follow(self.tagged, self.anchor, self.caret.index)

    def _shown(self) -> TaggedText:
        return self.tagged

    def _lay_out(self, width: int) -> Typeset:
        shown, width = self._shown(), max(20, width)
        return Typeset(shown, self.language, self.look, width, scale=self._scale, source=self.source, dress=self.dress)

    def _relayout(self, laid_out: Typeset | None = None) -> None:
        self._typeset = laid_out
        self.updateGeometry()
        self.update()
        self.reflowed.emit()

    def _paint(self, painter: QPainter) -> None:
        self.typeset.paint(painter, self.origin(), self.highlights, selection=self.selected_atoms)
        if self.hasFocus() and self._caret_is_lit:
            line, right_to_left = moves.caret_line(self.typeset, self.caret)
            line.translate(self.origin())
            painter.setPen(QPen(self.look.colour("accent"), 2))
            # The flag at its top points the way that the text here runs.
            painter.drawLines([line, QLineF(line.p1(), line.p1() + QPointF(-3 if right_to_left else 3, 0))])

    def _caret_after(self, event: QKeyEvent) -> Caret | None:
        typeset, caret = self.typeset, self.caret
        right = event.key() == Qt.Key.Key_Right

        def is_any(*keys: QKeySequence.StandardKey) -> bool:
            return any(map(event.matches, keys))

        if is_any(_Key.MoveToNextChar, _Key.MoveToPreviousChar) and self.anchor != caret.index:
            return Caret(self.selected_atoms[right != typeset.right_to_left], right != typeset.right_to_left)
        if is_any(_Key.MoveToNextChar, _Key.MoveToPreviousChar) and not self.look.logical_caret:
            return moves.visual_step(typeset, caret, right=right)
        # A selection is a span of the text, so it grows in the text's order whichever way the caret moves.
        if is_any(_Key.MoveToNextChar, _Key.MoveToPreviousChar, _Key.SelectNextChar, _Key.SelectPreviousChar):
            return moves.logical_step(typeset, caret, forward=right != typeset.right_to_left)
        if is_any(_Key.MoveToNextWord, _Key.MoveToPreviousWord, _Key.SelectNextWord, _Key.SelectPreviousWord):
            return moves.word_step(typeset, caret, forward=right != typeset.right_to_left)
        if is_any(_Key.MoveToNextLine, _Key.SelectNextLine, _Key.MoveToPreviousLine, _Key.SelectPreviousLine):
            return moves.line_step(typeset, caret, 1 if is_any(_Key.MoveToNextLine, _Key.SelectNextLine) else -1)
        if is_any(_Key.MoveToEndOfLine, _Key.SelectEndOfLine, _Key.MoveToStartOfLine, _Key.SelectStartOfLine):
            return moves.line_edge(typeset, caret, end=is_any(_Key.MoveToEndOfLine, _Key.SelectEndOfLine))
        if is_any(_Key.MoveToStartOfDocument, _Key.SelectStartOfDocument):
            return Caret(0, False)
        if is_any(_Key.MoveToEndOfDocument, _Key.SelectEndOfDocument):
            return Caret(typeset.tagged.atom_count)
        return None

    def _wake_caret(self) -> None:
        if not self._caret_is_lit:
            self._toggle_caret()
        if self.hasFocus():
            self._blink.start()

    def _toggle_caret(self) -> None:
        self._caret_is_lit = not self._caret_is_lit
        self._update_lines(self.caret)

    def _update_lines(self, *carets: Caret) -> None:
        """Paint again the lines from one caret to the other. A text that awaits its layout is painted whole anyway."""
        if self._typeset is not None:
            tops = [moves.caret_line(self._typeset, caret)[0].y1() + self.origin().y() for caret in carets]
            top, bottom = int(min(tops)), int(max(tops)) + self._typeset.line_height
            self.update(0, top - _CARET_MARGIN, self.width(), bottom - top + _CARET_MARGIN)


def tooltip_at(typeset: Typeset, point: QPointF, highlights: Sequence[Highlight] = ()) -> str:
    """What the chip or the highlights under a point have to say."""
    box = typeset.box_at(point)
    if box is None:
        return ""
    if box.cell.chip:
        return chip_tooltip(box.cell.chip)
    offset = typeset.tagged.text_offset(box.cell.start)
    return tooltip(*(mark.tooltip for mark in highlights if mark.start <= offset < mark.end))
