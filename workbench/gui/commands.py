"""Every action of the window, with its keys."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from workbench.gui.keys import Keys, bindings
from workbench.gui.session import Session


class Commands:
    def __init__(self, window: QMainWindow, session: Session) -> None:
        self.actions: dict[str, QAction] = {}
        self._window = window
        self._session = session
        self._needing_job: list[QAction] = []
        session.job_changed.connect(self._enable)

    def add(
        self,
        name: str,
        text: str,
        handler: Callable[..., object],
        keys: Keys = "",
        *,
        needs_job: bool = True,
        checked: bool | None = None,
    ) -> QAction:
        """An action that the palette lists too. With `checked` it is a switch, whose handler is given its state."""

        def run() -> None:
            # A command would otherwise act on the last text that the disk took, and not on the one in sight.
            if not needs_job or self._session.unsaved.save():
                self._session.shell.attempt(handler if checked is None else lambda: handler(action.isChecked()))

        action = self.actions[name] = QAction(text, self._window, checkable=checked is not None, checked=bool(checked))
        action.setShortcuts(bindings(keys))
        action.triggered.connect(run)
        self._window.addAction(action)
        if needs_job:
            self._needing_job.append(action)
            action.setEnabled(self._session.has_job)
        return action

    def run(self, name: str) -> None:
        self.actions[name].trigger()

    def keys_of(self, name: str) -> str:
        """The action's first key, as the user's system writes it."""
        return self.actions[name].shortcut().toString(QKeySequence.SequenceFormat.NativeText)

    def _enable(self) -> None:
        for action in self._needing_job:
            action.setEnabled(self._session.has_job)
