"""The dialogs for a job's rules and for the personal word list."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QPushButton, QWidget

from workbench.clients import Owner
from workbench.gui.shell import Shell
from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import tr
from workbench.service.requests import checks
from workbench.text.finding import Query

_MOST_SHOWN = 300


def ask_rules(parent: QWidget, titles: dict[str, str], off: list[str], chosen: Callable[[list[str]], object]) -> None:
    """`chosen` is given the names of the rules to switch off."""
    listing = QListWidget()
    listing.setAccessibleName(tr("Rules"))
    items = {name: QListWidgetItem(tr(title), listing) for name, title in titles.items()}
    for name, item in items.items():
        item.setCheckState(Qt.CheckState.Unchecked if name in off else Qt.CheckState.Checked)
    listing.setCurrentRow(0)
    dialog = Dialog(parent, tr("Checks for this job"), label(tr("Space switches a rule on or off."), "note"), listing)
    dialog.add_buttons(tr("OK"))
    dialog.accepted.connect(
        lambda: chosen([name for name, item in items.items() if item.checkState() is Qt.CheckState.Unchecked])
    )
    dialog.resize(440, 560)
    dialog.open()


class WordListDialog(Dialog):
    def __init__(self, parent: QWidget, shell: Shell, owner: Owner) -> None:
        self._words: list[str] = []
        self.field = Field(shell.look, tr("Find a word, or type one and press Enter to add it"))
        self.list = CardList(shell.look, tr("No words. The checks accept every word that you add here."))
        self.list.setAccessibleName(tr("Personal word list"))
        add, self.remove = QPushButton(tr("Add")), QPushButton(tr("Remove"), autoDefault=False)
        row = QHBoxLayout()
        row.addWidget(self.field, 1)
        row.addWidget(add)
        row.addWidget(self.remove)
        note = tr("A word added in a job belongs to that job's client. One added with no job open serves every job.")
        super().__init__(parent, tr("Personal word list"), row, self.list, label(note, "note", wrap=True))
        self.add_buttons(None)
        self.resize(520, 440)
        add.setDefault(True)

        def take(words: list[str]) -> None:
            self._words = words
            self._show()

        def change(added: list[str], removed: list[str]) -> None:
            shell.errands.ask(WordListDialog, checks.change_word_list(owner, added, removed))
            shell.errands.ask(self, checks.word_list(owner.client), take)
            self.field.set_text("")

        add.clicked.connect(lambda: change(self.field.text.split(), []))
        self.remove.clicked.connect(lambda: change([], [word] if (word := self.list.current_value) else []))
        self.field.edited.connect(self._show)
        self.finished.connect(lambda: shell.errands.cancel(self))
        shell.errands.ask(self, checks.word_list(owner.client), take)

    def _show(self) -> None:
        query = Query(self.field.text.strip())
        words = [word for word in self._words if not query.text or query.is_in(word)]
        self.list.show_cards([Card([Line(word)], value=word) for word in words[:_MOST_SHOWN]])
