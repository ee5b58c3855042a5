"""Writing a comment, and saying whether the client is to see it."""

from PySide6.QtWidgets import QCheckBox

from workbench.gui.text.field import Field
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog, ask_text
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.comments import for_client, with_comment
from workbench.service.requests import export


class CommentDialog(Dialog):
    """For a new comment, or the one at an index. An emptied comment is deleted."""

    def __init__(self, window: Window, at: int | None) -> None:
        self._window, self._at, segment = window, at, window.navigator.segment
        self.field, self.for_client = Field(window.shell.look, tr("Comment")), QCheckBox(tr("For the &client"))
        note = label(tr("A comment is private unless it is for the client. Only bilingual files carry it."), "note")
        super().__init__(window, tr("Comment"), self.field, self.for_client, note)
        self.add_buttons(tr("OK"))
        if at is not None:
            self.field.set_text(segment.comments[at])
            self.field.select_all()
            self.for_client.setChecked(segment.comments[at] in for_client(segment))
        self.accepted.connect(lambda: window.shell.attempt(self._save))

    def _save(self) -> None:
        window, is_for_client = self._window, self.for_client.isChecked()
        commented = with_comment(
            window.navigator.segment, self.field.text.strip(), is_for_client=is_for_client, at=self._at
        )
        window.session.editing.change([commented])
        if is_for_client:
            ask_name(window, if_unknown=True)


def ask_name(window: Window, *, if_unknown: bool = False) -> None:
    shell = window.shell

    def ask(known: str) -> None:
        if not (known and if_unknown):
            title = tr("Your name on comments")
            ask_text(window, shell, title, title, lambda name: shell.errands.ask(title, export.sign_as(name)), known)

    shell.errands.ask(ask_name, export.signature(), ask)
