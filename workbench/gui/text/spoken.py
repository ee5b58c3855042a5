"""What a screen reader finds in a view's place.

PySide6 cannot implement Qt's accessible text interface, whose selection and boundary methods it leaves out. So a stock
editor that takes no room holds the focus and a copy of the text and caret, and Qt's own code speaks for it.
"""

from bisect import bisect_left
from itertools import accumulate
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from workbench.gui.text.caret import Caret
from workbench.gui.text.display import shared_ends, utf16_length

if TYPE_CHECKING:
    from workbench.gui.text.view import TextView

_Type = QEvent.Type
# Qt takes an ignored key on to the parent by itself, but not the others.
_PASSED_UP = (_Type.KeyPress, _Type.KeyRelease, _Type.ShortcutOverride, _Type.ContextMenu)
_HANDED_OVER = (_Type.FocusIn, _Type.FocusOut, _Type.InputMethod, _Type.InputMethodQuery)


class Spoken(QPlainTextEdit):
    """A code reads as `<1>` or `</1>`. A reader may move the caret here, but only typing changes the text."""

    def __init__(self, view: "TextView") -> None:
        super().__init__(view)
        self._view = view
        self._positions = [0]
        """Where each of the view's atoms starts here, and where the last one ends."""
        self._is_copying = False
        self.setAccessibleName(view.accessibleName())
        self.setFocusPolicy(view.focusPolicy())
        self.setFixedSize(0, 0)
        self.setUndoRedoEnabled(False)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        for signal in (view.reflowed, view.caret_moved, self.textChanged):
            signal.connect(self._copy)
        self.cursorPositionChanged.connect(self._move_view)
        self._copy()
        self.show()
        view.setFocusProxy(self)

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
        view, pieces = self._view, list(map(str, self._view.tagged.atoms()))
        self._positions = [0, *accumulate(map(utf16_length, pieces))]
        self.setReadOnly(view.read_only)
        self._change_to("".join(pieces).replace("\n", "\N{LINE SEPARATOR}"))
        self.setTextCursor(self._cursor(self._positions[view.anchor], self._positions[view.caret.index]))
        self._is_copying = False

    def _change_to(self, new: str) -> None:
        """Only what differs, so that a keystroke is spoken as one letter."""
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
            self._view.anchor = anchor
            self._view.move_caret(Caret(index), extend=True)
