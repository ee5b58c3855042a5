"""Every action of the window, with its keys."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from workbench.gui.keys import Keys, bindings, latin_key, on_this_system
from workbench.gui.session import Session

_OWN_KEYS = "keys/"


class Commands:
    def __init__(self, window: QMainWindow, session: Session) -> None:
        self.actions: dict[str, QAction] = {}
        self._window = window
        self._session = session
        self._needing_job: list[QAction] = []
        self._usual_keys: dict[str, Keys] = {}
        self._preferences = preferences = session.shell.preferences
        saved = (key for key in preferences.allKeys() if key.startswith(_OWN_KEYS))
        self.own_keys = {key.removeprefix(_OWN_KEYS): str(preferences.value(key)) for key in saved}
        """The key that the translator has given each command in place of its usual ones. It may be empty."""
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
        self._usual_keys[name] = on_this_system(keys)
        action.setShortcuts(self.keys_with(name, self.own_keys))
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

    def keys_with(self, name: str, own_keys: Mapping[str, str]) -> list[QKeySequence]:
        """A usual key that the translator has given to another command is lost, or Qt would run neither."""
        if name in own_keys:
            return bindings(own_keys[name])
        usual, taken = bindings(self._usual_keys[name]), set(own_keys.values())
        return [keys for keys in usual if latin_key(keys) not in taken] if taken else usual

    def set_own_keys(self, own_keys: Mapping[str, str]) -> None:
        self.own_keys = dict(own_keys)
        self._preferences.remove(_OWN_KEYS)
        for name, keys in own_keys.items():
            self._preferences.setValue(_OWN_KEYS + name, keys)
        for name, action in self.actions.items():
            action.setShortcuts(self.keys_with(name, own_keys))

    def _enable(self) -> None:
        for action in self._needing_job:
            action.setEnabled(self._session.has_job)
