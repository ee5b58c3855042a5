"""The pane that looks a word up in the lexicon, and suggests translations for it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from workbench.gui.desk import Desk
from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import CardList
from workbench.gui.wording import tr
from workbench.text.words import words

if TYPE_CHECKING:
    from collections.abc import Sequence

    from workbench.gui.widgets.cards import Card
    from workbench.progress import Progress

_LANE = "dictionary"
_TYPING_PAUSE_MS = 200


@dataclass(frozen=True)
class _Asked:
    """The word of the target that was looked up, which a choice replaces."""

    target: str
    start: int
    end: int


class Dictionary(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._asked: _Asked | None = None
        self.field = Field(desk.look, tr("Look up an Arabic or English word"))
        self.entries = CardList(desk.look)
        self.entries.setAccessibleName(tr("Suggestions and entries"))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 4, 6, 0)
        column.addWidget(self.field)
        column.addWidget(self.entries, 1)
        self.field.steer = self._steer
        self.field.edited.connect(self._typed)
        self._pause.timeout.connect(self._search)
        self.entries.chosen.connect(self._use)
        desk.job_changed.connect(self._reset)
        self._reset()

    def look_up(self) -> None:
        """Look up the selection, or else the word at the caret, and take the keyboard so that Enter chooses."""
        view = self._desk.active_view
        at_caret = ((word.start, word.end) for word in words(view.tagged.text) if word.start <= view.offset <= word.end)
        start, end = view.selection if view.selected_text.strip() else next(at_caret, (0, 0))
        self.field.set_text(view.tagged.text[start:end].strip())
        self._asked = _Asked(view.tagged.text, start, end) if view is self._desk.editor and start < end else None
        self.field.setFocus()
        self.field.select_all()
        self._search()

    def _steer(self, event: QKeyEvent) -> None:
        # The cards in sight are another word's until the search is done.
        if not self._pause.isActive() and not self._desk.background.is_busy(_LANE):
            self.entries.keyPressEvent(event)

    def _reset(self) -> None:
        self.field.set_text("")
        self._search()

    def _typed(self) -> None:
        self._asked = None
        self._pause.start()

    def _search(self) -> None:
        desk, query, asked = self._desk, self.field.text.strip(), self._asked
        self._pause.stop()
        if not query or not desk.has_job:
            desk.background.cancel(_LANE)
            self.entries.show_cards([], tr("Type a word to see its meanings and other ways to translate it."))
            return
        job, source = desk.job, desk.segment.source.text

        def search(progress: Progress) -> Sequence[Card]:
            from workbench.gui.features.dictionary.word_cards import WordCards

            cards = WordCards(desk.workspace, job.languages, job.memory_name, job.engine_name)
            return cards.of_target(source, asked.target, asked.start, asked.end) if asked else cards.of(query)

        desk.background.run(_LANE, search, self._show)

    def _show(self, cards: Sequence[Card]) -> None:
        self.entries.show_cards(cards, tr("The lexicon has no such word."))
        self.entries.setCurrentRow(0)

    def _use(self, text: str) -> None:
        editor, asked = self._desk.editor, self._asked
        if asked and asked.target == editor.tagged.text:
            editor.select(asked.start, asked.end)
        editor.insert(text)
        editor.setFocus()
