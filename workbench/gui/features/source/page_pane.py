"""The Page pane, which a job of a PDF or a scan opens with."""

from functools import partial

from PySide6.QtWidgets import QToolButton, QWidget

from workbench.gui.features.source.page_view import ZOOM_STEP, PageView
from workbench.gui.panes import Place
from workbench.gui.widgets.controls import label, tool_button
from workbench.gui.widgets.layouts import NO_MARGINS, STRETCH, Stretched, hbox, vbox
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.segment import Key


class PagePane(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._session = window, window.session
        self.view = view = PageView(window.navigator)
        self.number = label(role="note")
        add = window.commands.add
        add("page_before", tr("The previous page of the PDF or scan"), partial(view.turn, -1), "Alt+PgUp")
        add("page_after", tr("The next page of the PDF or scan"), partial(view.turn, 1), "Alt+PgDown")
        add("page_smaller", tr("Zoom out of the page"), partial(view.zoom, 1 / ZOOM_STEP), "Alt+-")
        add("page_larger", tr("Zoom in on the page"), partial(view.zoom, ZOOM_STEP), "Alt+=; Alt++")
        add("page_rotate", tr("Rotate the page"), view.rotate_page)
        # Qt mirrors these two signs in the Arabic interface.
        self._before = self._button("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}", "page_before")
        self._after = self._button("\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", "page_after")
        tools = [self._button(tr("Rotate"), "page_rotate"), self._button("\N{MINUS SIGN}", "page_smaller")]
        row = hbox(self._before, self.number, self._after, STRETCH, *tools, self._button("+", "page_larger"), spacing=2)
        vbox(row, Stretched(view), on=self, margins=NO_MARGINS, spacing=0)
        self.setMinimumSize(200, 80)
        self._dock = window.panes.add("page", tr("Page"), self, Place.PREVIEW, shown=False)
        view.turned.connect(self._show_number)
        view.clicked.connect(self._go_to)
        self._session.opened.connect(self._offer)

    def _button(self, text: str, command: str) -> QToolButton:
        commands = self._window.commands
        name = commands.actions[command].text()
        button = tool_button(text, f"{name}  {commands.keys_of(command)}")
        button.setAccessibleName(name)
        button.clicked.connect(lambda: commands.run(command))
        return button

    def _offer(self) -> None:
        self._window.panes.raise_pane("page") if self._session.job.store.paged_files() else self._dock.hide()

    def _show_number(self) -> None:
        page = self.view.page
        self.number.setText(tr("{number} of {total}", number=page.number + 1, total=page.page_count) if page else "")
        self._before.setEnabled(bool(page and page.number))
        self._after.setEnabled(bool(page and page.number + 1 < page.page_count))

    def _go_to(self, word: Key) -> None:
        self._window.navigator.go_to(self._session.job.index(word))
        self._window.texts.editor.setFocus()
