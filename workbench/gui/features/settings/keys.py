"""Giving commands other keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QKeySequenceEdit, QPushButton, QWidget

from workbench.gui.features.view.palette import found_commands, full_title
from workbench.gui.keys import is_for_typing, latin_key
from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import Card, CardList
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.layouts import NO_MARGINS, STRETCH, Stretched, hbox, vbox
from workbench.gui.window import Window
from workbench.gui.wording import tr


class KeysPage(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._commands = commands = window.commands
        self.own_keys = dict(commands.own_keys)
        self._titles = {name: full_title(action) for name, action in commands.actions.items()}
        self._disputed = ""
        self.search = Field(window.shell.look, tr("Find a command or a key"))
        self.list = CardList(window.shell.look, tr("Nothing matches."), name=tr("Keyboard shortcuts"))
        self.recorder = QKeySequenceEdit(maximumSequenceLength=1)
        self.recorder.setAccessibleName(tr("New key"))
        self.problem = label(role="problem", wrap=True)
        self.take = _button(tr("Use it here instead"))
        none, usual, all_usual = _button(tr("No key")), _button(tr("Usual key")), _button(tr("Reset all"))
        vbox(
            self.search,
            Stretched(self.list),
            hbox(label(tr("New key")), Stretched(self.recorder), none, usual, all_usual, spacing=6),
            hbox(Stretched(self.problem), self.take, STRETCH),
            on=self,
            margins=NO_MARGINS,
            spacing=8,
        )
        self.search.edited.connect(lambda: self._show(0))
        self.search.steer = self.list.keyPressEvent
        self.list.chosen.connect(lambda: self.recorder.setFocus())
        self.list.currentRowChanged.connect(lambda: self._tell(""))
        self.recorder.editingFinished.connect(self._record)
        self.take.clicked.connect(lambda: self._give(self._disputed))
        none.clicked.connect(lambda: self._give(""))
        usual.clicked.connect(self._restore)
        all_usual.clicked.connect(self._restore_all)
        self._show(0)

    def _keys(self, name: str, own_keys: dict[str, str] | None = None) -> list[str]:
        keys = self._commands.keys_with(name, self.own_keys if own_keys is None else own_keys)
        return list(dict.fromkeys(map(latin_key, keys)))

    def _show(self, row: int) -> None:
        typed = self.search.text.strip()
        key = QKeySequence(typed).toString() if len(typed) > 1 else ""
        by_key = [name for name in self._titles if key and key in self._keys(name)]
        names = dict.fromkeys([*by_key, *found_commands(self._commands, self._titles, typed)])
        place = self.list.verticalScrollBar().value()
        self.list.show_cards([self._card(name) for name in names])
        self.list.setCurrentRow(row)
        self.list.verticalScrollBar().setValue(place if row else 0)
        self._tell("")

    def _card(self, name: str) -> Card:
        # The keypad's Enter goes without saying, and few keyboards have an Undo key.
        keys = (key.replace("Return", "Enter") for key in self._keys(name) if key not in ("Undo", "Redo", "Save"))
        hint = "   ".join(map(_native, dict.fromkeys(keys)))
        return Card(title=self._titles[name], badge=tr("Yours") * (name in self.own_keys), hint=hint, value=name)

    def _record(self) -> None:
        pressed, name = self.recorder.keySequence(), self.list.current_value
        if pressed.isEmpty() or name is None:
            return
        self.recorder.clear()
        key = latin_key(pressed)
        holder = next((other for other in self._titles if other != name and key in self._keys(other)), None)
        if holder:
            self._disputed = key
            self._tell(tr("{key} is the key of “{command}”.", key=_native(key), command=self._titles[holder]), True)
        elif is_for_typing(key) and key not in self._keys(name, {}):
            self._tell(tr("{key} is needed for typing and editing.", key=_native(key)))
        else:
            self._give(key)

    def _give(self, key: str) -> None:
        if (name := self.list.current_value) is not None:
            self.own_keys = {other: "" if own == key else own for other, own in self.own_keys.items()} | {name: key}
            self._show(self.list.currentRow())

    def _restore(self) -> None:
        """A command that was given one of the usual keys keeps it, and is named."""
        if (name := self.list.current_value) is None:
            return
        self.own_keys.pop(name, None)
        self._show(self.list.currentRow())
        for other, key in self.own_keys.items():
            if key in self._keys(name, {}):
                self._tell(tr("{key} is the key of “{command}”.", key=_native(key), command=self._titles[other]))

    def _restore_all(self) -> None:
        self.own_keys = {}
        self._show(self.list.currentRow())

    def _tell(self, problem: str, may_take: bool = False) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.take.setVisible(may_take)


def _button(text: str) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def _native(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
