"""The Terms pane, its keys, and the way to the termbases."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.gui.features.terms.pane import TermsPane
from workbench.gui.panes import Place
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.gui.features.terms.browser import TermbaseBrowser


class Terms:
    def __init__(self, window: Window) -> None:
        self._window, commands = window, window.commands
        self._browser: TermbaseBrowser | None = None
        self.pane = TermsPane(window)
        window.panes.add("terms", tr("Terms"), self.pane, Place.SIDE_BOTTOM)
        add_term = commands.add("add_term", tr("Add the selection as a term"), self.pane.add_term, "Ctrl+T")
        commands.add("insert_term", tr("Insert a term"), self.pane.insert_term, "Ctrl+Shift+T")
        commands.add("termbases", tr("Termbases…"), self._browse, "Ctrl+Shift+B", needs_job=False)
        commands.add("import_terms", tr("Import terms…"), self._ask_import, needs_job=False)
        for view in (window.texts.source_view, window.texts.editor):
            view.menu_requested.connect(lambda menu: menu.addAction(add_term))

    def import_files(self, paths: Sequence[Path]) -> None:
        """Import into the termbase of the open job's client."""
        self._browse(own=True).import_files(paths)

    def _ask_import(self) -> None:
        self._browse(own=True).ask_import()

    def _browse(self, *, own: bool = False) -> "TermbaseBrowser":
        from workbench.gui.features.terms.browser import TermbaseBrowser

        session = self._window.session
        self._browser = self._browser or TermbaseBrowser(self._window, session.shell)
        self._browser.show_client(session.client, session.job.languages if session.has_job else LanguagePair(), own=own)
        return self._browser
