"""The dialogs that several features share. None blocks: each calls back when it is answered."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QPushButton, QWidget

from workbench.gui.shell import Shell
from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import Card, CardList
from workbench.gui.widgets.controls import message_box
from workbench.gui.widgets.layouts import Part, add_parts, vbox
from workbench.gui.wording import tr
from workbench.storage.file_names import reachable

_LAST_FOLDER = "files/folder"
_Role = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """A column of parts, shown with `open`, and deleted when it is closed."""

    def __init__(self, parent: QWidget, title: str, *parts: Part) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(420)
        self.column = vbox(*parts, on=self, spacing=10)

    def add(self, *parts: Part) -> None:
        add_parts(self.column, *parts)

    def add_buttons(self, accept: str | None, reject: str | None = None) -> QDialogButtonBox:
        """A default button that says what accepting does, and one to cancel, or only to close."""
        self._buttons = buttons = QDialogButtonBox()
        closing = buttons.addButton(reject or (tr("Cancel") if accept else tr("Close")), _Role.RejectRole)
        closing.setAutoDefault(False)
        if accept:
            buttons.addButton(accept, _Role.AcceptRole).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.add(buttons)
        return buttons

    def add_action(self, text: str, handler: Callable[[], object], role: _Role = _Role.ActionRole) -> QPushButton:
        """A button among those of `add_buttons`, which leaves the dialog open."""
        button = self._buttons.addButton(text, role)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: handler())
        return button


def confirm(
    parent: QWidget,
    question: str,
    action: str,
    confirmed: Callable[[], object],
    icon: QMessageBox.Icon = QMessageBox.Icon.NoIcon,
    *,
    detail: str = "",
    refusal: str = "",
) -> None:
    """Ask before an `action` that destroys something. Enter refuses it."""
    box = message_box(parent, question, icon)
    box.setInformativeText(detail)
    box.addButton(action, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: confirmed())
    back = box.addButton(refusal, box.ButtonRole.RejectRole) if refusal else box.addButton(box.StandardButton.Cancel)
    box.setDefaultButton(back)
    box.open()


def ask_text(
    parent: QWidget, shell: Shell, title: str, prompt: str, answered: Callable[[str], object], text: str = ""
) -> None:
    field = Field(shell.look, prompt)
    field.set_text(text)
    field.select_all()
    dialog = Dialog(parent, title, field)
    dialog.add_buttons(tr("OK"))

    def answer() -> None:
        if text or field.text.strip():
            answered(field.text.strip())

    dialog.accepted.connect(lambda: shell.attempt(answer))
    dialog.open()


def ask_files(
    parent: QWidget,
    shell: Shell,
    title: str,
    patterns: str,
    chosen: Callable[[list[Path]], object],
    *,
    several: bool = False,
) -> None:
    """`patterns` is as Qt has them: `Memories (*.tmx *.sdltm)`."""
    dialog = _file_dialog(parent, shell, title, f"{patterns};;{tr('All files')} (*)".lstrip(";"), chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_destination(
    parent: QWidget, shell: Shell, title: str, suggestion: Path, chosen: Callable[[Path], object]
) -> None:
    """The dialog asks before a file is replaced. A suggestion without a folder goes in the last one used."""
    dialog = _file_dialog(parent, shell, title, "", lambda paths: chosen(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    if suggestion.is_absolute():
        dialog.setDirectory(str(suggestion.parent))
    dialog.selectFile(suggestion.name)
    dialog.open()


def ask_folder(parent: QWidget, shell: Shell, title: str, chosen: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, shell, title, "", lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def remember_folder(shell: Shell, path: Path) -> None:
    """The next file dialog opens beside this file."""
    shell.preferences.setValue(_LAST_FOLDER, str(path.absolute().parent))


def _file_dialog(
    parent: QWidget, shell: Shell, title: str, patterns: str, chosen: Callable[[list[Path]], object]
) -> QFileDialog:
    def answered() -> None:
        paths = [reachable(Path(name)) for name in dialog.selectedFiles()]
        remember_folder(shell, paths[0])
        shell.attempt(lambda: chosen(paths))

    # Someone who started the workbench from a terminal is probably in the job's folder.
    first_folder = "" if sys.stdin and sys.stdin.isatty() else str(Path.home())
    dialog = QFileDialog(parent, title, str(shell.preferences.value(_LAST_FOLDER, first_folder)), patterns)
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.resize(860, 500)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(answered)
    return dialog


class Picker(Dialog):
    """A list to narrow by typing, move in with the arrows, and choose from with Enter."""

    def __init__(
        self,
        parent: QWidget,
        shell: Shell,
        title: str,
        cards_for: Callable[[str], Sequence[Card]],
        chosen: Callable[..., object],
    ) -> None:
        self.field = Field(shell.look, title)
        self.list = CardList(shell.look, tr("Nothing matches."))
        super().__init__(parent, title, self.field, self.list)
        self._cards_for = cards_for

        def choose(value: object) -> None:
            self.accept()
            parent.window().activateWindow()
            shell.attempt(lambda: chosen(value))

        self.resize(560, 420)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.chosen.connect(choose)
        self.field.edited.connect(self._narrow)
        self.field.steer = self.list.keyPressEvent
        self._narrow()

    def _narrow(self) -> None:
        self.list.show_cards(self._cards_for(self.field.text))
        self.list.setCurrentRow(0)
