"""The commands that ask a language model, and the dialogs that they need."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QPlainTextEdit, QSpinBox

from workbench.clients import is_named
from workbench.gui.features.language_model.drafting import ModelDrafts
from workbench.gui.features.language_model.pane import ReplyPane
from workbench.gui.features.language_model.rewrites import PANE, Rewrites, task_name
from workbench.gui.panes import Place
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.prompting import length_limit
from workbench.service.requests import language_models
from workbench.text.rewrites import Task, length_of

_USUAL_SHARE = 0.8
_KEYS = {Task.TRANSLATE: "F11", Task.REPHRASE: "Shift+F11", Task.PROOFREAD: "Ctrl+F11"}


class LanguageModel:
    def __init__(self, window: Window) -> None:
        self._window, self._session, add = window, window.session, window.commands.add
        self.pane = ReplyPane(window)
        self.drafts, self.rewrites = ModelDrafts(window), Rewrites(window, self.pane)
        window.panes.add(PANE, tr("Language model"), self.pane, Place.ABOVE_WORDS, shown=False)
        for task, keys in {**_KEYS, Task.STANDARD: ""}.items():
            add(f"model_{task}", task_name(task), partial(self.rewrites.ask, task), keys)
        add("model_shorten", tr("Shorten…"), self._ask_limit, "Ctrl+Shift+F11")
        add("accept_rewrite", tr("Accept the language model's change"), self.rewrites.accept, "Alt+Enter; Alt+Return")
        add("reject_rewrite", tr("Reject the change, or stop the language model"), self._reject, "Shift+Esc")
        add("instructions", tr("Instructions for the language model…"), self._ask_instructions, needs_job=False)

    def _reject(self) -> None:
        if not self.rewrites.is_open and self.drafts.is_drafting:
            self.drafts.pause()
            self._window.shell.say(tr("Stopped. An empty segment is still drafted when you come to it."))
        self.rewrites.reject()

    def _ask_limit(self) -> None:
        segment, form = self._window.navigator.segment, QFormLayout()
        length = length_of(segment.target.text)
        limit = QSpinBox(minimum=1, maximum=99_999, value=length_limit(segment) or int(length * _USUAL_SHARE))
        form.addRow(tr("The most characters"), limit)
        dialog = Dialog(self._window, tr("Shorten"), form, label(tr("Characters: {count}", count=length), "note"))
        dialog.add_buttons(tr("Shorten"))
        dialog.accepted.connect(
            lambda: self._window.shell.attempt(lambda: self.rewrites.ask(Task.SHORTEN, limit.value()))
        )
        limit.selectAll()
        dialog.open()

    def _ask_instructions(self) -> None:
        request = language_models.instructions(self._session.client)
        self._window.shell.errands.ask(
            InstructionsDialog, request, lambda lines: InstructionsDialog(self._window, lines).open()
        )


class InstructionsDialog(Dialog):
    """It stays open until they are stored, so that a refusal loses no typing."""

    def __init__(self, window: Window, lines: list[str]) -> None:
        self._shell, self._owner = window.shell, window.session.owner
        self.text = QPlainTextEdit("\n".join(lines), tabChangesFocus=True)
        self.text.setAccessibleName(tr("Instructions"))
        self.text.setPlaceholderText(tr("Address the reader formally, in the plural."))
        whose = tr("Client: {client}", client=self._owner.client) if is_named(self._owner.client) else tr("No client")
        note = tr("One instruction a line. The language model is given them with each of this client's segments.")
        super().__init__(window, tr("Instructions"), label(whose), self.text, label(note, "note", wrap=True))
        self.add_buttons(tr("Save"))
        self.finished.connect(lambda: self._shell.errands.cancel(self))
        self.resize(560, 340)

    def accept(self) -> None:
        request = language_models.set_instructions(self._owner, self.text.toPlainText())
        self._shell.errands.ask(self, request, lambda _: self.done(Dialog.DialogCode.Accepted))
