"""Typing Arabic without an Arabic keyboard: the Latin word before the caret gets a list of spellings."""

import re
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent

from workbench.gui.keys import pressed
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import dialect
from workbench.text.languages import ARABIC

_LANE = "arabizi typing"
_SHOWN, _WIDTH = 5, 190
_BEFORE_CARET = re.compile(r"(?<![\w'@/\\%{<#$.:-])[2-9']*[A-Za-z][A-Za-z2-9']{0,23}$")
_ENDINGS = {
    " ": " ",
    "\t": " ",
    ".": ".",
    "!": "!",
    ")": ")",
    "?": "\N{ARABIC QUESTION MARK}",
    ",": "\N{ARABIC COMMA}",
    ";": "\N{ARABIC SEMICOLON}",
}
_CONFIRMING = "Ctrl+Return; Ctrl+Enter; Ctrl+Shift+Return; Ctrl+Shift+Enter"


@dataclass(frozen=True)
class _Typed:
    word: str
    start: int
    before: str
    """The text before it."""


class TypingAid(QObject):
    """The keyboard stays in the editor. A space or a punctuation mark takes the chosen spelling, and Esc none."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.list = CardList(window.shell.look, parent=window, name=tr("Arabic spellings"))
        self._session, self._errands, self._editor = window.session, window.shell.errands, window.texts.editor
        self._is_on = False
        self._typed: _Typed | None = None
        self._answered: _Typed | None = None
        self._overdue: list[_Typed] = []
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setStyleSheet("border: 1px solid palette(mid)")
        self.list.hide()
        self.list.clicked.connect(lambda: self._take(""))
        window.navigator.moved.connect(self._stop)
        window.session.job_changed.connect(self._stop)
        self._editor.edited.connect(self._follow)
        self._editor.caret_moved.connect(self._drop_if_left)
        self._editor.reflowed.connect(self._decline_offer)

    def switch(self, is_on: bool) -> None:
        self._is_on = is_on
        if is_on:
            self._editor.installEventFilter(self)
            # So that the models are loaded before the first word is typed.
            self._errands.ask(_LANE, dialect.spellings([("salam", "")]))
        else:
            self._editor.removeEventFilter(self)
            self._stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._editor or self._typed is None:
            return False
        if event.type() == QEvent.Type.FocusOut:
            self._close()
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        is_confirming = pressed(event, _CONFIRMING)
        if is_confirming and self._typed == self._answered and not self._overdue:
            # The spelling goes in first, so that the memory does not get the Latin word.
            self._take("")
            return False
        if not (is_confirming or event.text() in _ENDINGS or pressed(event, "Esc; Up; Down; Return; Enter")):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
        elif pressed(event, "Esc"):
            self._close()
        elif pressed(event, "Up; Down"):
            step = 1 if pressed(event, "Down") else -1
            self.list.setCurrentRow((self.list.currentRow() + step) % max(1, self.list.count()))
        else:
            self._take(_ENDINGS.get(event.text(), ""))
        return True

    def _at_caret(self) -> _Typed | None:
        text, offset = self._editor.tagged.text, self._editor.offset
        found = _BEFORE_CARET.search(text, max(0, offset - 30), offset)
        return _Typed(found[0], found.start(), text[: found.start()]) if found else None

    def _follow(self) -> None:
        typed = self._at_caret() if self._is_on and self._editor.language == ARABIC else None
        if typed is None:
            self._close()
            return
        self._typed = typed
        request = dialect.spellings([(typed.word, typed.before)], self._session.client)
        self._session.background.ask(_LANE, request, lambda found: self._offer(typed, [*found[0][:_SHOWN], typed.word]))

    def _offer(self, typed: _Typed, spellings: list[str]) -> None:
        if typed != self._typed:
            return
        self._answered = typed
        self.list.show_cards([Card([Line(spelling, ARABIC)], value=spelling) for spelling in spellings])
        self.list.setCurrentRow(0)
        self.list.setFixedSize(_WIDTH, sum(self.list.delegate.height(card, _WIDTH) for card in self.list.cards) + 4)
        window, caret = self._editor.window(), self._editor.caret_line()
        corner = self._editor.mapTo(window, caret.p2().toPoint() + QPoint(-_WIDTH // 2, 4))
        top = corner.y() if corner.y() + self.list.height() < window.height() else corner.y() - self.list.height() - 40
        self.list.move(max(0, min(corner.x(), window.width() - _WIDTH)), max(0, top))
        self.list.show()
        self.list.raise_()

    def _take(self, ending: str) -> None:
        typed, is_answered, row = self._typed, self._typed == self._answered, self.list.currentRow()
        if typed is None:
            return
        if is_answered and not self._overdue:
            spelling = self.list.current_value
            self._editor.replace(typed.start, typed.start + len(typed.word), spelling)
            if row and spelling != typed.word:
                self._errands.ask(self, dialect.prefer_spelling(typed.word, spelling, self._session.owner))
        else:
            # Typing never waits: the word is put right when its spellings come.
            self._overdue.append(typed)
            self._catch_up()
        self._editor.insert(ending)
        self._close()

    def _catch_up(self) -> None:
        overdue = list(self._overdue)

        def put_right(found: list[list[str]]) -> None:
            editor = self._editor
            self._overdue.clear()
            for typed, spellings in reversed(list(zip(overdue, found, strict=True))):
                end, offset, spelling = typed.start + len(typed.word), editor.offset, next(iter(spellings), typed.word)
                if editor.tagged.text.startswith(typed.word, typed.start):
                    editor.replace(typed.start, end, spelling)
                    editor.select(*[offset + (len(spelling) - len(typed.word)) * (offset >= end)] * 2)
            self._follow()

        request = dialect.spellings([(typed.word, typed.before) for typed in overdue], self._session.client)
        self._session.background.ask((_LANE, "overdue"), request, put_right)

    def _decline_offer(self) -> None:
        """The model would go on with the Latin word."""
        if self._typed:
            self._editor.set_offer("")

    def _drop_if_left(self) -> None:
        if self._typed and self._typed != self._at_caret():
            self._close()

    def _close(self) -> None:
        self._typed = self._answered = None
        self.list.hide()

    def _stop(self) -> None:
        self._overdue.clear()
        self._session.background.cancel((_LANE, "overdue"))
        self._close()
