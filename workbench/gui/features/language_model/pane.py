"""The pane in which a language model's reply is written, and then stands as a change to accept or reject."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from workbench.errors import Phrase
from workbench.gui.widgets.cards import Card, CardList, Line, caption, change_lines
from workbench.gui.widgets.controls import tool_button
from workbench.gui.widgets.layouts import NO_MARGINS, STRETCH, Stretched, hbox, vbox
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.service.requests.language_models import Proposal
from workbench.text.rewrites import length_of

# A quick model writes more often than the eye reads, and each text has to be laid out.
_REDRAW_MS = 80


class ReplyPane(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._commands = window.commands
        self._written: Card | None = None
        idle = tr("Ask for a change under Tools, Language model.")
        self.list = CardList(window.shell.look, idle, name=tr("Language model"))
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._draw_written)
        self.accept, self.reject = tool_button(""), tool_button("")
        self.accept.clicked.connect(lambda: window.commands.run("accept_rewrite"))
        self.reject.clicked.connect(lambda: window.commands.run("reject_rewrite"))
        buttons = vbox(self.accept, self.reject, STRETCH, margins=(6, 4, 6, 4))
        hbox(Stretched(self.list), buttons, on=self, margins=NO_MARGINS, spacing=0)
        self.clear()

    def clear(self) -> None:
        self._show(None)

    def show_waiting(self, title: str, number: int) -> None:
        self._show(Card([caption(tr("Asking the model…"))], title, str(number), "machine"), rejecting=tr("Stop"))

    def show_written(self, title: str, number: int, text: str) -> None:
        """It has passed no guard yet, so it cannot be taken."""
        if text:
            self._written = Card([Line(text, colour="muted")], title, str(number), "machine")
            if not self._redraw.isActive():
                self._redraw.start()

    def show_change(self, title: str, number: int, proposal: Proposal, language: str) -> None:
        lines = [caption(explanation(Phrase(each.template, **each.values)), "danger") for each in proposal.findings]
        lines += change_lines(proposal.old, proposal.new, language)[not proposal.old :]
        length = tr("Characters: {count}", count=length_of(proposal.new.text))
        card = Card(lines, title, str(number), "machine", f"{length}  ·  {proposal.model}")
        self._show(card, tr("Accept"), tr("Reject"))

    def show_note(self, title: str, number: int, note: str, colour: str = "warning") -> None:
        self._show(Card([caption(note, colour)], title, str(number), "machine"), rejecting=tr("Dismiss"))

    def _draw_written(self) -> None:
        self.list.show_cards([self._written] if self._written else [])
        self.list.scrollToBottom()

    def _show(self, card: Card | None, accepting: str = "", rejecting: str = "") -> None:
        self._redraw.stop()
        self.list.show_cards([card] if card else [])
        for button, text, command in (
            (self.accept, accepting, "accept_rewrite"),
            (self.reject, rejecting, "reject_rewrite"),
        ):
            button.setText(text and f"{text}   {self._commands.keys_of(command)}")
            button.setVisible(bool(text))
