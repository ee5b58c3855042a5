"""The Terms pane, its keys, and the way to the termbases."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from workbench.gui.commands import Menu
from workbench.gui.panes import Place
from workbench.gui.terms.pane import TermsPane
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.gui.terms.browser import TermbaseBrowser

ORDER = 50


class Terms:
    def __init__(self, window: Window) -> None:
        self._window, commands = window, window.commands
        self._browser: TermbaseBrowser | None = None
        self.pane = TermsPane(window)
        window.panes.add("terms", tr("Terms"), self.pane, Place.SIDE_BOTTOM)
        commands.add("add_term", tr("Add the selection as a term"), self.pane.add_term, "Ctrl+T", Menu.MEMORY)
        commands.add("insert_term", tr("Insert a term"), self.pane.insert_term, "Ctrl+Shift+T", Menu.MEMORY)
        commands.add("termbases", tr("Termbases…"), self._browse, "Ctrl+Shift+B", Menu.MEMORY, needs_job=False)
        for view in (window.desk.source_view, window.desk.editor):
            view.menu_requested.connect(self._extend_menu)

    def _extend_menu(self, menu: QMenu) -> None:
        menu.addAction(self._window.commands.actions["add_term"])

    def _browse(self) -> None:
        from workbench.gui.terms.browser import TermbaseBrowser

        desk = self._window.desk
        self._browser = self._browser or TermbaseBrowser(self._window, desk)
        self._browser.show_client(
            *((desk.job.memory_name, desk.job.languages) if desk.has_job else (None, LanguagePair()))
        )


install = Terms
