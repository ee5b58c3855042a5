"""Qt's small widgets as the workbench uses them: named for screen readers, and with text that stays text."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLabel,
    QMessageBox,
    QProgressBar,
    QStyledItemDelegate,
    QToolButton,
    QWidget,
)

from workbench.gui.text.tooltips import tooltip


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A label whose text is never taken for HTML. `role` is one of those in `window.qss`, such as `note`."""
    plain = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    plain.setProperty("role", role)
    return plain


def literal(text: str) -> str:
    """For a menu or a button, where Qt would drop the ampersand of AT&T and make a key of the next letter."""
    return text.replace("&", "&&")


def message_box(parent: QWidget | None, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.NoIcon) -> QMessageBox:
    """A message box, to be given its buttons and shown with `open`."""
    box = QMessageBox(icon, QApplication.applicationName(), text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tool_button(text: str, explanation: str = "") -> QToolButton:
    """A button that leaves the keyboard where it is, so what it does needs a command too."""
    button = QToolButton()
    button.setText(text)
    button.setToolTip(tooltip(explanation))
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def choice(name: str, options: Mapping[str, object] | None = None, *, takes_focus: bool = True) -> QComboBox:
    """A drop-down list. `options` has the text of each item, with its data."""
    box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents, maxVisibleItems=24)
    # The usual delegate ignores the style sheet.
    box.setItemDelegate(QStyledItemDelegate(box))
    box.setAccessibleName(name)
    box.setToolTip(tooltip(name))
    for text, data in (options or {}).items():
        box.addItem(text, data)
    if not takes_focus:
        box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return box


def progress_bar(name: str, width: int) -> QProgressBar:
    bar = QProgressBar(textVisible=False)
    bar.setAccessibleName(name)
    bar.setFixedWidth(width)
    return bar


def advance(bar: QProgressBar, done: int, total: int) -> None:
    """A `total` of 0 makes the bar show only that work is going on."""
    bar.setRange(0, total)
    bar.setValue(done)
