"""The pane that shows how a word or phrase was translated before."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from workbench.gui.desk import Desk
from workbench.gui.features.memory.modes import mode_choice
from workbench.gui.keys import pressed
from workbench.gui.text.field import Field
from workbench.gui.text.typeset import Highlight
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.wording import tr
from workbench.progress import Progress
from workbench.text.languages import ARABIC
from workbench.text.script import has_arabic
from workbench.text.words import words

if TYPE_CHECKING:
    from workbench.memory.concordance import Hit

_LANE = "concordance"
_MODE = "concordance/mode"
_MOST_HITS = 100
_TYPING_PAUSE_MS = 150


class Concordance(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._side: str | None = None
        """The language that the query was taken from; a typed one is told by its script."""
        self.field = Field(desk.look, tr("Search the memory"))
        self.mode = mode_choice(str(desk.preferences.value(_MODE, "lemma")))
        self.hits = CardList(desk.look)
        self.hits.setAccessibleName(tr("Earlier translations"))
        self.hits.setBatchSize(4)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.setContentsMargins(6, 4, 6, 0)
        row.addWidget(self.field, 1)
        row.addWidget(self.mode)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(row)
        column.addWidget(self.hits, 1)
        self.field.steer = self._steer
        self.field.edited.connect(self._typed)
        self._pause.timeout.connect(self._search)
        self.mode.activated.connect(self._change_mode)
        self.hits.chosen.connect(self._insert)
        desk.job_changed.connect(self._reset)
        desk.resources_changed.connect(self._search)
        self._reset()

    def look_up(self) -> None:
        """Search for the selection, or else the word at the caret. With neither, or again, wait for typing."""
        view = self._desk.active_view
        at_caret = (word.text for word in words(view.tagged.text) if word.start <= view.offset <= word.end)
        text = view.selected_text.strip() or next(at_caret, "")
        if text and (text != self.field.text or self._side != view.language):
            self.field.set_text(text)
            self._side = view.language
        else:
            self.field.setFocus()
            self.field.select_all()
        self._search()

    def _steer(self, event: QKeyEvent) -> None:
        if pressed(event, "Return; Enter") and (self._pause.isActive() or self.hits.currentRow() < 0):
            self._search()
        else:
            self.hits.keyPressEvent(event)

    def _reset(self) -> None:
        self.field.set_text("")
        self._search()

    def _typed(self) -> None:
        self._side = None
        self._pause.start()

    def _change_mode(self) -> None:
        self._desk.preferences.setValue(_MODE, self.mode.currentData())
        self._search()

    def _search(self) -> None:
        desk, text, chosen = self._desk, self.field.text.strip(), self.mode.currentData()
        self._pause.stop()
        if not text or not desk.has_job:
            desk.background.cancel(_LANE)
            self.hits.show_cards(
                [], tr("Select a word or phrase and press Ctrl+K to see how it was translated before.")
            )
            return
        name, pair = desk.job.memory_name, desk.job.languages
        side = self._side or (pair.source if (pair.source == ARABIC) == has_arabic(text) else pair.target)

        def find(progress: Progress) -> list[Hit]:
            from workbench.memory.concordance import Mode

            search = desk.workspace.memories.concordance
            hits = search(name, text, side, Mode(chosen), _MOST_HITS, progress)
            # Half a word has no lemma or root.
            if not hits and Mode(chosen) in (Mode.LEMMA, Mode.ROOT):
                hits = search(name, text, side, Mode.NORMALISED, _MOST_HITS, progress)
            # In a small pane, and in a short pair, the translation of the words is seen at a glance.
            memories = list(dict.fromkeys(hit.memory for hit in hits))
            return sorted(
                hits, key=lambda hit: (hit.is_older, memories.index(hit.memory), len(hit.unit.source.text) // 60)
            )

        self.hits.show_cards(self.hits.cards, tr("Searching…"))
        desk.background.run(_LANE, find, self._show)

    def _show(self, hits: list[Hit]) -> None:
        self.hits.show_cards(list(map(self._card, hits)), tr("The memory has nothing with this in it."))
        desk, languages = self._desk, self._desk.job.languages
        if hits:
            desk.background.run(
                _LANE,
                lambda progress: desk.workspace.learning.counterparts(hits, languages, progress),
                lambda found: self._mark(hits, found),
            )

    def _mark(self, hits: list[Hit], counterparts: list[list[tuple[int, int]]]) -> None:
        """The cards keep their text and their place, so the list is only painted again."""
        self.hits.cards = list(map(self._card, hits, counterparts))
        self.hits.viewport().update()

    def _card(self, hit: Hit, counterparts: Sequence[tuple[int, int]] = ()) -> Card:
        unit = hit.unit.facing(self._desk.job.languages)
        marks, others = [Highlight(*span) for span in hit.spans], [Highlight(*span, "added") for span in counterparts]
        lines = [
            Line(text, language, marks if language == hit.language else others, "muted" if hit.is_older else "text")
            for text, language in ((unit.source, unit.languages.source), (unit.target, unit.languages.target))
        ]
        is_own = hit.memory == (self._desk.job.memory_name or self._desk.workspace.memories.default_name)
        hint = tr("Has a newer translation") if hit.is_older else ""
        return Card(lines, "" if is_own else hit.memory, hint=hint, value=unit.target.text)

    def _insert(self, translation: str) -> None:
        self._desk.editor.insert(translation)
        self._desk.editor.setFocus()
