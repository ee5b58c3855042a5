"""What a screen reader finds in a view's place.

PySide6 cannot implement Qt's accessible text interface, whose selection and boundary methods it leaves out. So a stock
editor that takes no room holds the focus and a copy of the text and caret, and Qt's own code speaks for it.
"""

from bisect import bisect_left
from itertools import accumulate

from PySide6.QtCore import QCoreApplication, QEvent, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from workbench.gui.text.display import shared_ends, utf16_length
from workbench.text.tagged import TaggedText

_Type = QEvent.Type
# Qt takes an ignored key on to the parent by itself, but not the others.
_PASSED_UP = (_Type.KeyPress, _Type.KeyRelease, _Type.ShortcutOverride, _Type.ContextMenu)
_HANDED_OVER = (_Type.FocusIn, _Type.FocusOut, _Type.InputMethod, _Type.InputMethodQuery)


class Spoken(QPlainTextEdit):
    """The copy, in which a code reads as `<1>`. A reader may move the caret here, but only typing changes the text."""

    selected = Signal(int, int)
    """A reader has moved the anchor and the caret to these atoms."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        self._tagged, self._text, self._selection = TaggedText(), "", (0, 0)
        self._positions = [0]
        """Where each of the view's atoms starts here, and where the last one ends."""
        self._is_copying = False
        self.setAccessibleName(view.accessibleName())
        self.setFocusPolicy(view.focusPolicy())
        self.setFixedSize(0, 0)
        self.setUndoRedoEnabled(False)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.textChanged.connect(self._copy)
        self.cursorPositionChanged.connect(self._move_view)
        self.show()

    def follow(self, tagged: TaggedText, anchor: int, caret_index: int) -> None:
        if tagged != self._tagged:
            pieces = list(map(str, tagged.atoms()))
            self._positions = [0, *accumulate(map(utf16_length, pieces))]
            self._tagged, self._text = tagged, "".join(pieces).replace("\n", "\N{LINE SEPARATOR}")
        self._selection = self._positions[anchor], self._positions[caret_index]
        self._copy()

    def event(self, event: QEvent) -> bool:
        if event.type() in _PASSED_UP:
            event.ignore()
            return False
        if event.type() in _HANDED_OVER:
            return QCoreApplication.sendEvent(self._view, event)
        return super().event(event)

    def _copy(self) -> None:
        if self._is_copying:
            return
        self._is_copying = True
        self._change_to(self._text)
        self.setTextCursor(self._cursor(*self._selection))
        self._is_copying = False

    def _change_to(self, new: str) -> None:
        """Change only what differs, so that a keystroke is spoken as one letter."""
        old = self.document().toRawText()
        if old != new:
            start, end = shared_ends(old, new)
            changed = self._cursor(utf16_length(old[:start]), utf16_length(old[: len(old) - end]))
            changed.insertText(new[start : len(new) - end])

    def _cursor(self, anchor: int, position: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(anchor)
        cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _move_view(self) -> None:
        if not self._is_copying:
            cursor, last = self.textCursor(), len(self._positions) - 1
            anchor, index = (min(bisect_left(self._positions, at), last) for at in (cursor.anchor(), cursor.position()))
            self.selected.emit(anchor, index)
