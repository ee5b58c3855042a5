"""Marking an error in a text with three keys: one to ask, one for the kind and one for the severity."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from workbench.errors import Phrase, UserError
from workbench.evaluation.marks import KIND_NAMES, SEVERITY_NAMES, ErrorKind, Mark, Severity
from workbench.gui.keys import bindings
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.text.view import TextView
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import explanation, tr
from workbench.text.tagged import TaggedText
from workbench.text.words import tokens


def on_keys(widget: QWidget, keys: str, handler: Callable[[], object]) -> None:
    shortcut = QShortcut(widget)
    shortcut.setKeys(bindings(keys))
    # A key held a moment too long must not answer the next question too.
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(handler)


def show_marks(view: TextView, marks: Iterable[Mark]) -> None:
    standing = filter(None, (mark.found_in(view.tagged.text) for mark in marks))
    washes = [Highlight(mark.start, mark.end, "removed", Stroke.WASH, explanation(mark.name)) for mark in standing]
    view.set_highlights("errors", washes)


def mark_cards(marks: Iterable[Mark], language: str) -> list[Card]:
    return [Card([Line(mark.words, language)], explanation(mark.name), value=mark) for mark in marks]


class MarkDialog(Dialog):
    """The kind and severity of an error in the view's selection, or else in the word at its caret."""

    def __init__(self, parent: QWidget, view: TextView, marked: Callable[[Mark], object]) -> None:
        self._start, end = _span(view)
        self._words = view.tagged.text[self._start : end]
        self._marked = marked
        self._kind: ErrorKind | None = None
        words = TextView(view.look)
        words.show_text(TaggedText(self._words[:200]), view.language)
        self.list = CardList(view.look)
        self._question = label(role="heading")
        super().__init__(parent, tr("Mark an error"), words, self._question, self.list)
        self.list.chosen.connect(self._choose)
        for row in range(len(ErrorKind)):
            on_keys(self, str(row + 1), partial(self._choose_row, row))
        self._offer(tr("Kind of error"), KIND_NAMES)
        self.list.setFocus()
        self.resize(420, 350)

    def _offer(self, question: str, names: Mapping[Any, Phrase]) -> None:
        self._question.setText(question)
        self.list.setAccessibleName(question)
        numbered = enumerate(names.items(), 1)
        self.list.show_cards([Card((), explanation(name), str(key), value=value) for key, (value, name) in numbered])
        self.list.setCurrentRow(0)

    def _choose_row(self, row: int) -> None:
        if row < len(self.list.cards):
            self._choose(self.list.cards[row].value)

    def _choose(self, value: str) -> None:
        if self._kind is None:
            self._kind = ErrorKind(value)
            self._offer(tr("Severity"), SEVERITY_NAMES)
        else:
            self.accept()
            self._marked(Mark(self._start, self._words, self._kind, Severity(value)))


def _span(view: TextView) -> tuple[int, int]:
    if words := view.selected_text.strip():
        start = view.tagged.text.index(words, view.selection[0])
        return start, start + len(words)
    for token in tokens(view.tagged.text):
        if token.start <= view.offset <= token.end:
            return token.start, token.end
    raise UserError("Select the words that are wrong first.")
