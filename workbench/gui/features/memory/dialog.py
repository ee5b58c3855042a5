"""The memories dialog: the list of memories, how each is used, and a browser of the chosen one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QMenu, QSpinBox, QWidget

from workbench.clients import DEFAULT_NAME, client_key
from workbench.gui.clients import client_title
from workbench.gui.features.memory.browser import Browser
from workbench.gui.features.memory.upkeep import Upkeep
from workbench.gui.session import Session
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.cards import Card, CardList, caption
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog, ask_text
from workbench.gui.widgets.layouts import NO_MARGINS, STRETCH, Stretched, hbox, vbox
from workbench.gui.wording import explanation, tr
from workbench.service.requests import memories


class MemoriesDialog(Dialog):
    """The dialog is kept when it is closed, so that an import goes on while the translator works."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Memories"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._shell = shell = session.shell
        self.name = DEFAULT_NAME
        self.activity = Activity(shell)
        self.browser = Browser(shell, self.activity)
        self.upkeep = Upkeep(self, session, self.activity)
        self.list = CardList(shell.look, name=tr("Memories"))
        self.list.setFixedWidth(220)
        self.reference = QCheckBox(tr("For reference"))
        self.reference.setToolTip(tooltip(tr("Consulted for every client. Nothing is confirmed into it.")))
        self.penalty = QSpinBox(maximum=50)
        self.penalty.setKeyboardTracking(False)
        self.penalty.setAccessibleName(tr("Penalty"))
        self.penalty.setToolTip(
            tooltip(tr("Points taken off each match. With any, it never fills a segment by itself."))
        )
        self._new = button(tr("New memory…"), shell, self._ask_for_name)
        self._tools = QWidget()
        self._compose()
        self.resize(1120, 640)
        self.list.currentRowChanged.connect(self._choose)
        self.reference.clicked.connect(self._configure)
        self.penalty.valueChanged.connect(self._configure)
        self.browser.edited.connect(lambda: self._relist(browse=False))
        self.upkeep.changed.connect(lambda: self._relist(browse=True))
        # A deletion from what was erased or replaced must not be undone into its successor.
        self.upkeep.replaced.connect(lambda: self.browser.show_memory(None))
        self.activity.changed.connect(self._enable)

    def show_memory(self, name: str | None) -> None:
        """Open the dialog on a memory, unless it is at work on another."""
        if not self.activity.is_busy:
            self.name = name or DEFAULT_NAME
            self._relist(browse=True)
        self.open()
        self.browser.field.setFocus()

    def _compose(self) -> None:
        shell, upkeep, menu = self._shell, self.upkeep, QMenu(self)
        menu.addAction(tr("Merge another memory into this one…"), self._on_chosen(upkeep.ask_merge))
        menu.addAction(tr("Back up now"), self._on_chosen(upkeep.back_up))
        menu.addAction(tr("Restore a backup…"), self._on_chosen(upkeep.ask_restore))
        menu.addSeparator()
        menu.addAction(tr("Erase this client for good…"), self._on_chosen(upkeep.ask_erase))
        importing = button(tr("Import…"), shell, self._on_chosen(upkeep.ask_import))
        exporting = button(tr("Export…"), shell, self._on_chosen(upkeep.ask_export))
        more, close = button(tr("More"), shell), button(tr("Close"), shell, self.reject)
        more.setMenu(menu)
        settings = self.reference, 12, label(tr("Penalty")), self.penalty
        hbox(importing, exporting, more, STRETCH, *settings, on=self._tools, margins=NO_MARGINS)
        side, main = vbox(Stretched(self.list), self._new), vbox(self._tools, Stretched(self.browser))
        foot = hbox(Stretched(self.activity), close)
        foot.setAlignment(close, Qt.AlignmentFlag.AlignBottom)
        self.add(Stretched(hbox(side, 4, Stretched(main))), foot)

    def _on_chosen(self, action: Callable[[str], None]) -> Callable[[], None]:
        return lambda: self._shell.attempt(partial(action, self.name))

    def _enable(self) -> None:
        for widget in (self.list, self._new, self._tools):
            widget.setEnabled(not self.activity.is_busy)

    def _relist(self, *, browse: bool) -> None:
        def show(listed: list[memories.Summary]) -> None:
            rows = {client_key(each.name): row for row, each in enumerate(listed)}
            with QSignalBlocker(self.list):
                self.list.show_cards(list(map(_card, listed)))
                self.list.setCurrentRow(rows.get(client_key(self.name), 0))
            if browse:
                self._choose()

        self._shell.errands.ask((self, browse), memories.summaries(), show)

    def _choose(self) -> None:
        memory: memories.Summary = self.list.current_value
        self.name = memory.name
        with QSignalBlocker(self.penalty):
            self.penalty.setValue(memory.penalty)
        self.reference.setChecked(memory.reference)
        self.reference.setEnabled(memory.name != DEFAULT_NAME)
        if memory.problem:
            self.browser.show_memory(None, explanation(memory.problem))
        else:
            self.browser.show_memory(memory.name)

    def _configure(self) -> None:
        request = memories.configure(self.name, self.reference.isChecked(), self.penalty.value())
        self._shell.errands.ask(self, request, lambda _: self._relist(browse=False))

    def _ask_for_name(self) -> None:
        def create(name: str) -> None:
            self._shell.errands.ask(self, memories.create(name), show)

        def show(name: str) -> None:
            self.name = name
            self._relist(browse=True)

        ask_text(self, self._shell, tr("New memory"), tr("The client's name"), create)


def _card(memory: memories.Summary) -> Card:
    facts = [tr("Cannot be read") if memory.problem else tr("Units: {count}", count=memory.units)]
    facts += [tr("reference")] * memory.reference
    facts += [tr("penalty {points}", points=memory.penalty)] * bool(memory.penalty)
    note = caption(" · ".join(facts), "danger" if memory.problem else "muted", 0.82)
    return Card([note], client_title(memory.name), value=memory, title_colour="text")
