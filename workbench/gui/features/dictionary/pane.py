"""The pane that looks a word up in the lexicon, and suggests translations for it."""

from dataclasses import dataclass

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.glossed import glossed_line
from workbench.gui.widgets.layouts import Stretched, vbox
from workbench.gui.window import Window
from workbench.gui.wording import interface_language, tr
from workbench.morphology.feature_names import value_name
from workbench.service.requests import dictionary
from workbench.service.requests.dictionary import Found, Headword, Suggested
from workbench.text.languages import ARABIC
from workbench.text.words import words

_LANE = "dictionary"
_TYPING_PAUSE_MS = 200


@dataclass(frozen=True)
class _TargetWord:
    """The word of the target that was looked up, which a choice replaces."""

    target: str
    start: int
    end: int


class Dictionary(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._session, self._navigator, self._texts = window.session, window.navigator, window.texts
        self._asked: _TargetWord | None = None
        self._panes, self._is_covering = window.panes, False
        self.field = Field(window.shell.look, tr("Look up an Arabic or English word"))
        self.entries = CardList(window.shell.look, name=tr("Suggestions and entries"))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        vbox(self.field, Stretched(self.entries), on=self, margins=(6, 4, 6, 0))
        self.field.steer = self._steer
        self.field.edited.connect(self._typed)
        self._pause.timeout.connect(self._search)
        self.entries.chosen.connect(self._use)
        for signal in (self.entries.chosen, window.navigator.moved, window.texts.editor.edited):
            signal.connect(self._uncover)
        window.session.job_changed.connect(self._reset)
        self._reset()

    def look_up(self) -> None:
        """Look up the selection, or else the word at the caret, and take the keyboard so that Enter chooses."""
        self._is_covering = True
        self._panes.raise_pane("dictionary")
        view = self._texts.active_view
        at_caret = ((word.start, word.end) for word in words(view.tagged.text) if word.start <= view.offset <= word.end)
        start, end = view.selection if view.selected_text.strip() else next(at_caret, (0, 0))
        self.field.set_text(view.tagged.text[start:end].strip())
        self._asked = _TargetWord(view.tagged.text, start, end) if view is self._texts.editor and start < end else None
        self.field.setFocus()
        self.field.select_all()
        self._search()

    def _uncover(self) -> None:
        """The two panes share a place, and the translations are wanted again once the word is settled or left."""
        if self._is_covering:
            self._is_covering = False
            self._panes.docks["translations"].raise_()

    def _steer(self, event: QKeyEvent) -> None:
        # The cards in sight are another word's until the search is done.
        if not self._pause.isActive() and not self._session.background.is_busy(_LANE):
            self.entries.keyPressEvent(event)

    def _reset(self) -> None:
        self.field.set_text("")
        self._search()

    def _typed(self) -> None:
        self._asked = None
        self._pause.start()

    def _search(self) -> None:
        session, query, asked = self._session, self.field.text.strip(), self._asked
        self._pause.stop()
        if not query or not session.has_job:
            session.background.cancel(_LANE)
            self.entries.show_cards([], tr("Type a word to see its meanings and other ways to translate it."))
            return
        if asked:
            source = self._navigator.segment.source.text
            request = dictionary.look_up_in_target(session.setup, source, asked.target, asked.start, asked.end)
        else:
            request = dictionary.look_up(session.setup, query)
        session.background.ask(_LANE, request, self._show)

    def _show(self, found: Found) -> None:
        suggested, headwords = found
        cards = [*map(_suggestion_card, suggested), *map(_headword_card, headwords)]
        self.entries.show_cards(cards, tr("The lexicon has no such word."))
        self.entries.setCurrentRow(0)

    def _use(self, text: str) -> None:
        editor, asked = self._texts.editor, self._asked
        if asked and asked.target == editor.tagged.text:
            editor.select(asked.start, asked.end)
        editor.insert(text)
        editor.setFocus()


def _suggestion_card(suggested: Suggested) -> Card:
    badge, colour = {
        "known name": (tr("Known"), "good"),
        "inflection": (tr("Another form"), "machine"),
        "spelling": (tr("Near spelling"), "warning"),
        "gloss": (tr("Gloss"), "accent"),
        dictionary.SYNONYM: (tr("Synonym"), "chip"),
        "transliteration": (tr("By sound"), "muted"),
    }[suggested.technique]
    return Card((), suggested.written, badge, colour, suggested.through, suggested.written)


def _headword_card(headword: Headword) -> Card:
    word_class = value_name("pos", headword.pos, interface_language()) or headword.pos
    notes = f"{'; '.join(headword.senses)} ({word_class})", headword.root.replace(".", " ")
    lines = [glossed_line(" · ".join(headword.forms), ARABIC, *notes)]
    if headword.synonyms:
        lines.append(Line(f"≈ {'، '.join(headword.synonyms)}", ARABIC, colour="muted"))
    return Card(lines, value=headword.written)
