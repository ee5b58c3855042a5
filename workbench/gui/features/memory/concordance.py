"""The pane that shows how a word or phrase was translated before."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QWidget

from workbench.clients import client_key
from workbench.gui.keys import pressed
from workbench.gui.session import Session
from workbench.gui.text.field import Field
from workbench.gui.text.typeset import Highlight
from workbench.gui.texts import Texts
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import choice
from workbench.gui.widgets.layouts import NO_MARGINS, Stretched, hbox, vbox
from workbench.gui.wording import tr
from workbench.memory.hits import Hit, Mode
from workbench.service.request import Resource
from workbench.service.requests import units
from workbench.text.languages import ARABIC
from workbench.text.script import has_arabic
from workbench.text.words import words

_LANE = "concordance"
_MODE = "concordance/mode"
_TYPING_PAUSE_MS = 150


def mode_choice(chosen: str) -> QComboBox:
    """The choice of how a search treats a word. Each item's data is the value of a `Mode`."""
    titles = tr("Exact text"), tr("Any spelling"), tr("Any form"), tr("Same root")
    box = choice(tr("Search by"), {title: mode.value for title, mode in zip(titles, Mode, strict=True)})
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box


class Concordance(QWidget):
    def __init__(self, session: Session, texts: Texts) -> None:
        super().__init__()
        self._session, self._texts, shell = session, texts, session.shell
        self._side: str | None = None
        """The language that the query was taken from; a typed one is told by its script."""
        self.field = Field(shell.look, tr("Search the memory"))
        self.mode = mode_choice(str(shell.preferences.value(_MODE, "lemma")))
        self.hits = CardList(shell.look, name=tr("Earlier translations"))
        self.hits.setBatchSize(4)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        search = hbox(Stretched(self.field), self.mode, margins=(6, 4, 6, 0))
        vbox(search, Stretched(self.hits), on=self, margins=NO_MARGINS, spacing=4)
        self.field.steer = self._steer
        self.field.edited.connect(self._typed)
        self._pause.timeout.connect(self._search)
        self.mode.activated.connect(self._change_mode)
        self.hits.chosen.connect(self._insert)
        session.job_changed.connect(self._reset)
        shell.service.on_change(Resource.MEMORY | Resource.SETUP | Resource.LEXICON | Resource.MODELS, self._search)
        self._reset()

    def look_up(self) -> None:
        """Search for the selection, or else the word at the caret. With neither, or again, wait for typing."""
        view = self._texts.active_view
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
        self._session.shell.preferences.setValue(_MODE, self.mode.currentData())
        self._search()

    def _search(self) -> None:
        session, text, chosen = self._session, self.field.text.strip(), self.mode.currentData()
        self._pause.stop()
        if not text or not session.has_job:
            session.background.cancel(_LANE)
            self.hits.show_cards(
                [], tr("Select a word or phrase and press Ctrl+K to see how it was translated before.")
            )
            return
        name, pair = session.job.client, session.job.languages
        side = self._side or (pair.source if (pair.source == ARABIC) == has_arabic(text) else pair.target)

        self.hits.show_cards(self.hits.cards, tr("Searching…"))
        session.background.ask(_LANE, units.concordance(name, text, side, Mode(chosen)), self._show)

    def _show(self, hits: list[Hit]) -> None:
        self.hits.show_cards(list(map(self._card, hits)), tr("The memory has nothing with this in it."))
        if hits:
            request = units.counterparts(hits, self._session.job.languages)
            self._session.background.ask(_LANE, request, lambda found: self._mark(hits, found))

    def _mark(self, hits: list[Hit], counterparts: list[list[tuple[int, int]]]) -> None:
        """The cards keep their text and their place, so the list is only painted again."""
        self.hits.cards = list(map(self._card, hits, counterparts))
        self.hits.viewport().update()

    def _card(self, hit: Hit, counterparts: Sequence[tuple[int, int]] = ()) -> Card:
        unit = hit.unit.facing(self._session.job.languages)
        marks, others = [Highlight(*span) for span in hit.spans], [Highlight(*span, "added") for span in counterparts]
        lines = [
            Line(text, language, marks if language == hit.language else others, "muted" if hit.is_older else "text")
            for text, language in ((unit.source, unit.languages.source), (unit.target, unit.languages.target))
        ]
        is_own = client_key(hit.memory) == client_key(self._session.client)
        hint = tr("Has a newer translation") if hit.is_older else ""
        return Card(lines, "" if is_own else hit.memory, hint=hint, value=unit.target.text)

    def _insert(self, translation: str) -> None:
        self._texts.editor.insert(translation)
        self._texts.editor.setFocus()
