"""Telling the translator of progress and problems, without taking the keyboard away."""

import time
import traceback
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QMessageBox,
    QStatusBar,
    QWidget,
)

from workbench.errors import UserError
from workbench.gui.controls import label, message_box, progress_bar, tool_button
from workbench.gui.desk import Desk
from workbench.gui.wording import explanation, tr

_SAYING_MS = 9000


class Banner(QFrame):
    """A problem stays here until it is dismissed or the translator moves on."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._bug_is_shown = False
        self.message = label(role="problem", wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        dismiss = tool_button(tr("Dismiss"))
        dismiss.clicked.connect(self.hide)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 3, 6, 3)
        row.addWidget(self.message, 1)
        row.addWidget(dismiss)
        self.setObjectName("banner")
        self.hide()
        desk.failed.connect(self.show_error)
        desk.moved.connect(self.hide)

    def show_error(self, error: BaseException) -> None:
        dialog = QApplication.activeModalWidget()
        if not isinstance(error, UserError):
            self._show_bug(error, dialog or self.window())
        elif dialog:
            message_box(dialog, explanation(error), QMessageBox.Icon.Warning).open()
        else:
            self.message.setText(explanation(error))
            self.show()

    def _show_bug(self, error: BaseException, parent: QWidget) -> None:
        log = self._desk.workspace.home.root / "errors.log"
        _log_without_text(error, log)
        if not self._bug_is_shown:
            self._bug_is_shown = True
            text = tr("The workbench met an error of its own. Your work is saved. Details are in {path}", path=log)
            box = message_box(parent, text, QMessageBox.Icon.Critical)
            box.finished.connect(lambda: setattr(self, "_bug_is_shown", False))
            box.open()


def _log_without_text(error: BaseException, log: Path) -> None:
    """Only the error's type and the code that it passed through: its message could quote a client's text."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    with suppress(OSError), log.open("a", encoding="utf-8") as file:
        file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {type(error).__qualname__}\n{frames}\n")


class StatusBar(QStatusBar):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._running: dict[str, tuple[int, int]] = {}
        self._title = label(role="note")
        self._bar = progress_bar(tr("Progress"), 140)
        self.setSizeGripEnabled(False)
        for widget in (self._title, self._bar):
            self.addPermanentWidget(widget)
            widget.hide()
        desk.said.connect(lambda message: self.showMessage(message, _SAYING_MS))
        desk.progressed.connect(self._show_progress)

    def _show_progress(self, title: str, done: int, total: int) -> None:
        self._running[title] = done, total
        if done < 0:
            del self._running[title]
        for widget in (self._title, self._bar):
            widget.setVisible(bool(self._running))
        if self._running:
            title, (done, total) = list(self._running.items())[-1]
            self._title.setText(title)
            self._bar.setAccessibleName(title)
            self._bar.setRange(0, 1000 if total else 0)
            self._bar.setValue(1000 * done // total if total else 0)
