"""The pane of a segment's fragments or the phrase engine's phrases, and the units that each came from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from workbench.errors import UserError
from workbench.gui.cards import Card, CardList, Line
from workbench.gui.controls import choice
from workbench.gui.desk import Desk
from workbench.gui.phrases.units import UnitList
from workbench.gui.wording import explanation, tr
from workbench.progress import Progress

if TYPE_CHECKING:
    from workbench.engines.phrases.fragments import Fragment

_LANE = "fragments"
_WAIT_FOR_MEMORY_SECONDS = 0.3


class Fragments(QWidget):
    """Fragments are looked up while it is hidden too, but only for a memory that has been trained."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._fragments: Sequence[Fragment] = ()
        self._shown: object = None
        self.kind = choice(tr("What to list"))
        self.kind.addItems([tr("Fragments in the memory"), tr("Phrases of the phrase engine's translation")])
        self.list = CardList(desk.look)
        self.list.setAccessibleName(tr("Fragments"))
        self.units = UnitList(desk)
        self.units.hide()
        splitter = QSplitter(Qt.Orientation.Vertical)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        column.addWidget(self.kind)
        column.addWidget(splitter, 1)
        splitter.addWidget(self.list)
        splitter.addWidget(self.units)
        self.kind.currentIndexChanged.connect(self._look_up)
        self.list.chosen.connect(self._insert)
        self.list.currentRowChanged.connect(self._show_units)
        desk.moved.connect(self._clear)
        desk.resources_changed.connect(self._clear)
        desk.settled.connect(self._look_up)

    def continuation(self, typed: str) -> str:
        """What to offer after the text that has been typed."""
        if not self._fragments:
            return ""
        from workbench.engines.phrases.fragments import continuation

        return continuation(self._fragments, typed)

    def showEvent(self, event: QShowEvent) -> None:
        self._look_up()

    def _clear(self) -> None:
        self._fragments, self._shown = (), None
        self._desk.background.cancel(_LANE)
        self.list.show_cards([], "")

    def _look_up(self) -> None:
        desk, is_visible = self._desk, self.isVisible()
        from_engine = is_visible and self.kind.currentIndex() == 1
        if not desk.has_job or self._shown == (wanted := (desk.segment.source, is_visible, from_engine)):
            return
        self._shown = wanted
        client, languages, source = desk.job.memory_name, desk.job.languages, desk.segment.source.text
        remembering = desk.editing.remembering

        def find(progress: Progress) -> tuple[Sequence[Fragment], Sequence[Fragment]]:
            learning = desk.workspace.learning
            if not is_visible and not learning.is_trained(client, languages):
                return (), ()
            remembering.settle(_WAIT_FOR_MEMORY_SECONDS)
            if not (learned := learning.of(client, languages)):
                return (), ()
            from workbench.engines.phrases.fragments import fragments

            found = fragments(learned, source)
            return found, next(learning.engine(client).explained([source], languages)).phrases if from_engine else found

        desk.background.run(_LANE, find, lambda found: self._show(*found), failed=self._explain)

    def _show(self, fragments: Sequence[Fragment], listed: Sequence[Fragment]) -> None:
        self._fragments = fragments
        if self.isVisible():
            self.list.show_cards(list(map(self._card, listed)), tr("The memory has no part of this segment yet."))
            if self.list.hasFocus():
                self.list.setCurrentRow(0)

    def _explain(self, error: Exception) -> None:
        self.list.show_cards([], explanation(error)) if isinstance(error, UserError) else self._desk.report(error)

    def _card(self, fragment: Fragment) -> Card:
        languages, count = self._desk.job.languages, fragment.option.count
        source = self._desk.segment.source.text[fragment.start : fragment.end]
        lines = [Line(source, languages.source, colour="muted"), Line(fragment.text, languages.target)]
        return Card(lines, hint=tr("Units: {count}", count=count) if count else tr("Not in the memory"), value=fragment)

    def _show_units(self, row: int) -> None:
        self.units.setVisible(row >= 0)
        if row >= 0:
            card = self.list.cards[row]
            self.units.show_units(card.value.option.units, str(card.lines[0].text), card.value.text)

    def _insert(self, fragment: Fragment) -> None:
        self._desk.editor.insert(fragment.text)
        self._desk.editor.setFocus()
