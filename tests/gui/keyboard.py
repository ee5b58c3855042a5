"""Pressing keys in a widget."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def press(widget, *keys):
    """Keys such as `Ctrl+Return`."""
    for key in keys:
        combination = QKeySequence(key)[0]
        QTest.sendKeyEvent(
            QTest.KeyAction.Click, widget, combination.key(), _text(key), combination.keyboardModifiers()
        )


def type_text(widget, text):
    """As key presses. QTest itself can type only ASCII."""
    for character in text:
        key = ord(character.upper()) if character.isascii() else Qt.Key.Key_unknown
        QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, character))


def _text(key):
    return " " if key == "Space" else key.lower() if len(key) == 1 else ""
