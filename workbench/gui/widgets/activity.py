"""The line at the foot of the memories dialog: what is running, a way to stop it, and how it ended."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from workbench.errors import UserError
from workbench.gui.desk import Desk
from workbench.gui.shell import Shell
from workbench.gui.widgets.controls import label, progress_bar
from workbench.gui.wording import tr
from workbench.progress import Cancelled, Progress

_Result = TypeVar("_Result")


def button(text: str, shell: Shell, handler: Callable[[], object] | None = None) -> QPushButton:
    """One that Enter in a field does not press."""
    made = QPushButton(text, autoDefault=False)
    if handler:
        made.clicked.connect(lambda: shell.attempt(handler))
    return made


class Activity(QWidget):
    """One piece of work at a time, which goes on when the dialog is closed."""

    changed = Signal()
    """Work has begun or ended."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._stop: threading.Event | None = None
        self.message = label(role="note", wrap=True)
        self.cancel = button(tr("Cancel"), desk, self._cancel)
        self._bar = progress_bar(tr("Progress"), 160)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.message, 1)
        for widget in (self._bar, self.cancel):
            row.addWidget(widget)
            widget.hide()

    @property
    def is_busy(self) -> bool:
        return self._stop is not None

    def say(self, message: str) -> None:
        self.message.setText(message)
        if not self.isVisible():
            self._desk.say(" ".join(message.split("\n")))

    def run(
        self,
        title: str,
        work: Callable[[Progress], _Result],
        done: Callable[[_Result], object],
        *,
        can_stop: bool = True,
    ) -> None:
        if self.is_busy:
            raise UserError("Wait for the memory's last task to end, or cancel it.")
        stop = self._stop = threading.Event()

        # Not the background's own cancelling, which would also drop the news of work that was just too late to stop.
        def attempt(progress: Progress) -> Callable[[], object]:
            def report(so_far: int, total: int) -> None:
                if stop.is_set():
                    raise Cancelled
                progress(so_far, total)

            try:
                return partial(done, work(report))
            except Cancelled:
                return lambda: self.say(tr("Cancelled. Nothing was changed."))

        def end(then: Callable[[], object]) -> None:
            self._stop = None
            self._show(title, -1, 0)
            self.message.clear()
            self.cancel.hide()
            self.changed.emit()
            self._desk.attempt(then)

        self.message.setText(title)
        self.cancel.setVisible(can_stop)
        self._show(title, 0, 0)
        self.changed.emit()
        self._desk.errands.run(
            self,
            attempt,
            end,
            progress=partial(self._show, title),
            failed=lambda error: end(lambda: self._desk.report(error)),
        )

    def _cancel(self) -> None:
        if self._stop:
            self._stop.set()

    def _show(self, title: str, done: int, total: int) -> None:
        self._bar.setVisible(done >= 0)
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        self._desk.progressed.emit(title, done, total)
