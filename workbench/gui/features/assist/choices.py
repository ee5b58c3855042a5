"""A list that drops from the caret, and is filled when the model has answered."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout

from workbench.errors import UserError
from workbench.gui.keys import pressed
from workbench.gui.widgets.cards import Card, CardList
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.text.languages import is_right_to_left

_EMPTY_HEIGHT, _MOST_HEIGHT = 64, 420


class Choices(QFrame):
    """Closing it cancels the work in `lane`."""

    def __init__(self, window: Window, lane: str, title: str, width: int, chosen: Callable[[Any], object]) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self._session, self._editor = window.session, window.texts.editor
        self._lane, self._chosen = lane, chosen
        self.list = CardList(window.shell.look, tr("Asking the model…"))
        self.list.setAccessibleName(title)
        self.list.chosen.connect(self._choose)
        self.list.clicked.connect(self.list.choose_current)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.Box)
        self.setFrameShadow(QFrame.Shadow.Sunken)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list)
        self.setFixedWidth(width)
        self._place(_EMPTY_HEIGHT)
        self.show()
        self.list.setFocus()

    def fill(self, cards: Sequence[Card]) -> None:
        self.list.show_cards(cards, tr("The model has no others."))
        self.list.setCurrentRow(0)
        height = sum(self.list.delegate.height(card, self.list.viewport().width()) for card in cards)
        self._place(min(max(height + 8, _EMPTY_HEIGHT), _MOST_HEIGHT))

    def explain(self, error: UserError) -> None:
        self.list.show_cards([], explanation(error))
        self._place(2 * _EMPTY_HEIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pressed(event, "Esc"):
            self.close()

    def hideEvent(self, event: QHideEvent) -> None:
        self._session.background.cancel(self._lane)

    def _choose(self, value: object) -> None:
        if self.isVisible():
            self.close()
            self._editor.setFocus()
            self._session.shell.attempt(lambda: self._chosen(value))

    def _place(self, height: int) -> None:
        """Under the target, so that the sentence can still be read, or above it where there is no room."""
        editor, screen = self._editor, self.screen().availableGeometry()
        left = int(editor.caret_line().x1()) + (40 - self.width() if is_right_to_left(editor.language) else -40)
        corner = editor.mapToGlobal(QPoint(max(0, min(left, editor.width() - self.width())), editor.height()))
        below, above = screen.bottom() - corner.y(), corner.y() - editor.height() - screen.top()
        height = min(height, max(below, above, _EMPTY_HEIGHT))
        top = corner.y() if height <= below else corner.y() - editor.height() - height
        self.setFixedHeight(height)
        self.move(min(corner.x(), screen.right() - self.width()), max(screen.top(), top))
