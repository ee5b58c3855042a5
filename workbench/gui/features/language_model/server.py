"""Adding a server's language models by its address."""

from PySide6.QtWidgets import QWidget

from workbench.gui.shell import Shell
from workbench.gui.text.field import Field
from workbench.gui.widgets.activity import Activity
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import tr
from workbench.service.requests import language_models
from workbench.text.languages import ENGLISH

_USUAL_PORTS = {"Ollama": 11434, "LM Studio": 1234, "llama.cpp": 8080}


class ServerDialog(Dialog):
    """It stays open until the server has answered, so that a wrong address can be put right."""

    def __init__(self, parent: QWidget, shell: Shell) -> None:
        self._shell = shell
        self.program = choice(tr("Server"), {name: f"http://127.0.0.1:{at}/v1" for name, at in _USUAL_PORTS.items()})
        self.address, self._activity = Field(shell.look, tr("Address"), ENGLISH), Activity(shell)
        note = tr("Start the server first. It must run on this computer: other addresses and cloud models are refused.")
        parts = self.program, self.address, label(note, "note", wrap=True), self._activity
        super().__init__(parent, tr("Add a language model's server"), *parts)
        self.add_buttons(tr("Add"))
        self.program.currentIndexChanged.connect(self._suggest)
        self.finished.connect(self._activity.abandon)
        self._suggest()
        self.address.setFocus()

    def accept(self) -> None:
        self._activity.abandon()
        self._activity.run(tr("Asking the server…"), language_models.add_server(self.address.text), self._take)

    def _suggest(self) -> None:
        self.address.set_text(self.program.currentData())

    def _take(self, answer: tuple[list[str], list[str]]) -> None:
        added, relayed = answer
        self.done(Dialog.DialogCode.Accepted)
        left_out = [tr("Left out, since they run in the cloud: {names}.", names=", ".join(relayed))] * bool(relayed)
        self._shell.say(" ".join([tr("Added {name}.", name=", ".join(added)), *left_out]))
