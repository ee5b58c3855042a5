"""Typing Arabic without an Arabic keyboard: the Latin word before the caret gets a list of spellings."""

import re
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from workbench.gui.desk import Desk
from workbench.gui.keys import pressed
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.wording import tr
from workbench.memory.memories import client_key
from workbench.text.languages import ARABIC
from workbench.text.words import word_texts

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

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(window)
        self.list = CardList(desk.look, parent=window)
        self._desk, self._editor = desk, desk.editor
        self._is_on = False
        self._typed: _Typed | None = None
        self._answered: _Typed | None = None
        self._overdue: list[_Typed] = []
        self.list.setAccessibleName(tr("Arabic spellings"))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setStyleSheet("border: 1px solid palette(mid)")
        self.list.hide()
        self.list.clicked.connect(lambda: self._take(""))
        desk.moved.connect(self._stop)
        desk.job_changed.connect(self._stop)
        self._editor.edited.connect(self._follow)
        self._editor.caret_moved.connect(self._drop_if_left)
        self._editor.reflowed.connect(self._decline_offer)

    def switch(self, is_on: bool) -> None:
        self._is_on = is_on
        if is_on:
            self._editor.installEventFilter(self)
            workspace = self._desk.workspace
            self._desk.errands.run(_LANE, lambda _: workspace.pivot.transliterator().typing("salam"))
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
            self.list.setCurrentRow(
                (self.list.currentRow() + (1 if pressed(event, "Down") else -1)) % max(1, self.list.count())
            )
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
        self._desk.background.run(_LANE, lambda _: self._spellings(typed), lambda found: self._offer(typed, found))

    def _spellings(self, typed: _Typed) -> list[str]:
        after = "".join(word_texts(typed.before)[-1:])
        return [*self._desk.workspace.pivot.transliterator().typing(typed.word, after)[:_SHOWN], typed.word]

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
            spelling, pivot = self.list.current_value, self._desk.workspace.pivot
            self._editor.replace(typed.start, typed.start + len(typed.word), spelling)
            if row and spelling != typed.word:
                choice = typed.word, spelling, client_key(self._desk.job.memory_name)
                self._desk.errands.run((_LANE, typed), lambda _: pivot.transliterator().prefer(*choice))
        else:
            # Typing never waits: the word is put right when its spellings come.
            self._overdue.append(typed)
            self._catch_up()
        self._editor.insert(ending)
        self._close()

    def _catch_up(self) -> None:
        overdue = list(self._overdue)

        def put_right(spellings: list[str]) -> None:
            editor = self._editor
            self._overdue.clear()
            for typed, spelling in reversed(list(zip(overdue, spellings, strict=True))):
                end, offset = typed.start + len(typed.word), editor.offset
                if editor.tagged.text.startswith(typed.word, typed.start):
                    editor.replace(typed.start, end, spelling)
                    editor.select(*[offset + (len(spelling) - len(typed.word)) * (offset >= end)] * 2)
            self._follow()

        self._desk.background.run(
            (_LANE, "overdue"), lambda _: [self._spellings(each)[0] for each in overdue], put_right
        )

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
        self._desk.background.cancel((_LANE, "overdue"))
        self._close()
