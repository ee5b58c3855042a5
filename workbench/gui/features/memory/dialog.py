"""The memories dialog: the list of memories, how each is used, and a browser of the chosen one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMenu, QSpinBox, QVBoxLayout, QWidget

from workbench.errors import UserError
from workbench.gui.clients import client_title
from workbench.gui.desk import Desk
from workbench.gui.features.memory.browser import Browser
from workbench.gui.features.memory.upkeep import Upkeep
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog, ask_text
from workbench.gui.wording import explanation, interface_language, tr
from workbench.memory.memories import Memories
from workbench.memory.memory import Memory, Settings


@dataclass(frozen=True)
class _Listed:
    name: str
    memory: Memory | None = None
    units: int = 0
    settings: Settings = Settings()  # noqa: RUF009 (it is frozen)
    problem: str = ""

    @classmethod
    def of(cls, memories: Memories, name: str) -> "_Listed":
        try:
            memory = memories.open(name)
            return cls(name, memory, memory.count(), memory.settings)
        except UserError as error:
            return cls(name, problem=explanation(error))

    def card(self, desk: Desk) -> Card:
        facts = [tr("Units: {count}", count=self.units) if self.memory else tr("Cannot be read")]
        facts += [tr("reference")] * self.settings.reference
        facts += [tr("penalty {points}", points=self.settings.penalty)] * bool(self.settings.penalty)
        note = Line(" · ".join(facts), interface_language(), colour="muted" if self.memory else "danger", scale=0.82)
        return Card([note], client_title(desk, self.name), value=self, title_colour="text")


class MemoriesDialog(Dialog):
    """It is kept when it is closed, so that an import goes on while the translator works."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, tr("Memories"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._desk, self._memories = desk, desk.workspace.memories
        self.name = self._memories.default_name
        self.activity = Activity(desk)
        self.browser = Browser(desk, self.activity)
        self.upkeep = Upkeep(self, desk, self.activity, self._replaced)
        self.list = CardList(desk.look)
        self.list.setAccessibleName(tr("Memories"))
        self.list.setFixedWidth(220)
        self.reference = QCheckBox(tr("For reference"))
        self.reference.setToolTip(tooltip(tr("Consulted for every client. Nothing is confirmed into it.")))
        self.penalty = QSpinBox(maximum=50)
        self.penalty.setKeyboardTracking(False)
        self.penalty.setAccessibleName(tr("Penalty"))
        self.penalty.setToolTip(
            tooltip(tr("Points taken off each match. With any, it never fills a segment by itself."))
        )
        self._new = button(tr("New memory…"), desk, self._ask_for_name)
        self._tools = QWidget()
        self._compose()
        self.resize(1120, 640)
        self.list.currentRowChanged.connect(self._choose)
        self.reference.clicked.connect(self._configure)
        self.penalty.valueChanged.connect(self._configure)
        self.browser.edited.connect(self._edited)
        self.activity.changed.connect(self._enable)

    def show_memory(self, name: str | None) -> None:
        """Open the dialog on a memory, unless it is at work on another."""
        if not self.activity.is_busy:
            self.name = name or self._memories.default_name
            self._relist(browse=True)
        self.open()
        self.browser.field.setFocus()

    def _compose(self) -> None:
        upkeep, more, menu = self.upkeep, button(tr("More"), self._desk), QMenu(self)
        more.setMenu(menu)
        for text, action in (
            (tr("Merge another memory into this one…"), upkeep.ask_merge),
            (tr("Back up now"), upkeep.back_up),
            (tr("Restore a backup…"), upkeep.ask_restore),
        ):
            menu.addAction(text, self._on_chosen(action))
        menu.addSeparator()
        menu.addAction(tr("Erase this client for good…"), self._on_chosen(upkeep.ask_erase))
        tools = QHBoxLayout(self._tools)
        tools.setContentsMargins(0, 0, 0, 0)
        tools.addWidget(button(tr("Import…"), self._desk, self._on_chosen(upkeep.ask_import)))
        tools.addWidget(button(tr("Export…"), self._desk, self._on_chosen(upkeep.ask_export)))
        tools.addWidget(more)
        tools.addStretch()
        tools.addWidget(self.reference)
        tools.addSpacing(12)
        tools.addWidget(label(tr("Penalty")))
        tools.addWidget(self.penalty)
        side, main, body, foot = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        side.addWidget(self.list, 1)
        side.addWidget(self._new)
        main.addWidget(self._tools)
        main.addWidget(self.browser, 1)
        body.addLayout(side)
        body.addSpacing(4)
        body.addLayout(main, 1)
        foot.addWidget(self.activity, 1)
        foot.addWidget(button(tr("Close"), self._desk, self.reject), alignment=Qt.AlignmentFlag.AlignBottom)
        self.column.addLayout(body, 1)
        self.add(foot)

    def _on_chosen(self, action: Callable[[str], None]) -> Callable[[], None]:
        return lambda: self._desk.attempt(partial(action, self.name))

    def _enable(self) -> None:
        for widget in (self.list, self._new, self._tools):
            widget.setEnabled(not self.activity.is_busy)

    def _relist(self, *, browse: bool) -> None:
        memories = self._memories

        def show(listed: list[_Listed]) -> None:
            names = [each.name.casefold() for each in listed]
            with QSignalBlocker(self.list):
                self.list.show_cards([each.card(self._desk) for each in listed])
                self.list.setCurrentRow(names.index(self.name.casefold()) if self.name.casefold() in names else 0)
            if browse:
                self._choose()

        lane = self, browse
        self._desk.errands.run(lane, lambda progress: [_Listed.of(memories, name) for name in memories.names()], show)

    def _choose(self) -> None:
        listed: _Listed = self.list.current_value
        self.name = listed.name
        with QSignalBlocker(self.penalty):
            self.penalty.setValue(listed.settings.penalty)
        self.reference.setChecked(listed.settings.reference)
        self.reference.setEnabled(listed.name != self._memories.default_name)
        self.browser.show_memory(listed.memory, listed.problem)

    def _configure(self) -> None:
        settings = Settings(self.reference.isChecked(), self.penalty.value())
        self._desk.attempt(lambda: self._memories.open(self.name).configure(settings))
        self._edited()

    def _ask_for_name(self) -> None:
        def create(name: str) -> None:
            self.name = self._memories.create(name).name
            self._replaced()

        ask_text(self, self._desk, tr("New memory"), tr("The client's name"), create)

    def _edited(self) -> None:
        self._relist(browse=False)
        self._desk.resources_changed.emit()

    def _replaced(self) -> None:
        self._relist(browse=True)
        self._desk.resources_changed.emit()
