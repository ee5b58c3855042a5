"""The manual's window: its pages or the results of a search, beside the page being read."""

from collections.abc import Callable
from textwrap import shorten

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from workbench.gui.features.manual.page_view import PageView
from workbench.gui.features.manual.pages import Section, contents, search
from workbench.gui.keys import bindings, pressed
from workbench.gui.look import Look
from workbench.gui.text.field import Field
from workbench.gui.text.typeset import Highlight
from workbench.gui.widgets.cards import SMALL, Card, CardList, Line
from workbench.gui.widgets.layouts import NO_MARGINS, Stretched, hbox, vbox
from workbench.gui.wording import tr
from workbench.text.finding import Query
from workbench.text.languages import ENGLISH

_LIST_WIDTH = 300
_MOST_RESULTS = 30
_BEFORE_WORD, _EXCERPT = 30, 110


class Reader(QWidget):
    """It has no parent, so that it can lie behind the main window and be read while a dialog is open."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setWindowTitle(f"{tr('Manual')} – {tr('Arabic Workbench')}")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.field = Field(look, tr("Search the manual"))
        self.list = CardList(look, tr("Nothing matches."), name=tr("Pages"))
        self.view = PageView(look)
        self._words: list[Query] = []
        self._compose()
        self._add_key("Alt+Left; Back", self.view.backward)
        self._add_key("Alt+Right; Forward", self.view.forward)
        self._add_key("Ctrl+F", self.begin_search)
        self._add_key("Esc; Ctrl+W", self.close)
        self.field.steer = self._steer
        self.field.edited.connect(self._fill_list)
        self.list.currentRowChanged.connect(self._show_chosen)
        self.list.clicked.connect(self._show_chosen)
        self.list.chosen.connect(lambda: self.view.setFocus())
        self.view.sourceChanged.connect(self._select_page)
        self._fill_list()

    def begin_search(self) -> None:
        self.field.setFocus()
        self.field.select_all()

    def _compose(self) -> None:
        back = QPushButton(tr("Back"))
        back.setEnabled(False)
        back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        back.clicked.connect(self.view.backward)
        self.view.backwardAvailable.connect(back.setEnabled)
        side = QWidget()
        side.setFixedWidth(_LIST_WIDTH)
        vbox(hbox(back, self.field), self.list, on=side, margins=NO_MARGINS)
        hbox(side, Stretched(self.view), on=self)
        self.resize(self.screen().availableSize().boundedTo(QSize(1140, 760)) * 0.95)

    def _add_key(self, keys: str, handler: Callable[[], object]) -> None:
        action = QAction(self)
        action.setShortcuts(bindings(keys))
        action.triggered.connect(lambda: handler())
        self.addAction(action)

    def _steer(self, event: QKeyEvent) -> None:
        (self.view if pressed(event, "PgUp; PgDown") else self.list).keyPressEvent(event)

    def _fill_list(self) -> None:
        self._words = list(map(Query, self.field.text.split()))
        if self._words:
            self.list.show_cards([self._result(*found) for found in search(self._words)[:_MOST_RESULTS]])
            self.list.setCurrentRow(0)
        else:
            self.list.show_cards([Card(title=title, value=(page, "")) for page, title in contents().items()])
            self._select_page()

    def _result(self, section: Section, passage: str) -> Card:
        first = min((start for word in self._words for start, _ in word.spans(passage)), default=0)
        start = passage.rfind(" ", 0, max(0, first - _BEFORE_WORD)) + 1
        excerpt = "…" * bool(start) + shorten(passage[start:], _EXCERPT, placeholder="…")
        marks = [Highlight(*span, "found") for word in self._words for span in word.spans(excerpt)]
        title = " › ".join(dict.fromkeys([contents()[section.page], section.heading]))
        lines = [Line(title, ENGLISH, colour="accent"), Line(excerpt, ENGLISH, marks, scale=SMALL)]
        return Card(lines, value=(section.page, section.anchor))

    def _show_chosen(self) -> None:
        if self.list.currentRow() >= 0:
            page, anchor = self.list.current_value
            self.view.show_page(page, anchor, self._words)

    def _select_page(self) -> None:
        if not self._words:
            pages = list(contents())
            with QSignalBlocker(self.list):
                self.list.setCurrentRow(pages.index(self.view.page) if self.view.page in pages else -1)
