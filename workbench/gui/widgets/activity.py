"""The line at the foot of a dialog: what is running, a way to stop it, and how it ended."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from workbench.errors import UserError
from workbench.gui.shell import Shell
from workbench.gui.widgets.controls import advance, label, progress_bar
from workbench.gui.widgets.layouts import NO_MARGINS, Stretched, hbox
from workbench.gui.wording import tr
from workbench.progress import Cancelled
from workbench.service.request import Queue, Request

_Result = TypeVar("_Result")


def button(text: str, shell: Shell, handler: Callable[[], object] | None = None) -> QPushButton:
    """A button that Enter in a field does not press."""
    made = QPushButton(text, autoDefault=False)
    if handler:
        made.clicked.connect(lambda: shell.attempt(handler))
    return made


class Activity(QWidget):
    """One piece of work at a time, which goes on when the dialog is closed."""

    changed = Signal()
    """Work has begun or ended."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self._title = ""
        self.message = label(role="note", wrap=True)
        self.cancel = button(tr("Cancel"), shell, lambda: shell.errands.stop(self))
        self._bar = progress_bar(tr("Progress"), 160)
        hbox(Stretched(self.message), self._bar, self.cancel, on=self, margins=NO_MARGINS)
        self._bar.hide()
        self.cancel.hide()

    @property
    def is_busy(self) -> bool:
        return bool(self._title)

    def say(self, message: str) -> None:
        self.message.setText(message)
        if not self.isVisible():
            self.shell.say(" ".join(message.split("\n")))

    def run(
        self, title: str, request: Request[_Result], done: Callable[[_Result], object], lane: Hashable = None
    ) -> None:
        """A write cannot be stopped. It may be given the `lane` of others that it must follow."""
        if self.is_busy:
            raise UserError("Wait for the memory's last task to end, or cancel it.")

        def succeed(result: _Result) -> None:
            self._end()
            done(result)

        self._title = title
        self.message.setText(title)
        self.cancel.setVisible(request.handler.queue is not Queue.WRITE)
        self._show(0, 0)
        self.changed.emit()
        self.shell.errands.ask(lane or self, request, succeed, progress=self._show, failed=self._fail)

    def abandon(self) -> None:
        """Stop the work and hear no more of it, as a dialog that is about to be deleted must."""
        if self.is_busy:
            self.shell.errands.cancel(self)
            self._end()

    def _fail(self, error: Exception) -> None:
        self._end()
        if isinstance(error, Cancelled):
            self.say(tr("Cancelled. Nothing was changed."))
        else:
            self.shell.report(error)

    def _end(self) -> None:
        self._show(-1, 0)
        self._title = ""
        self.message.clear()
        self.cancel.hide()
        self.changed.emit()

    def _show(self, done: int, total: int) -> None:
        self._bar.setVisible(done >= 0)
        advance(self._bar, done, total)
        self.shell.show_progress(self._title, done, total)
