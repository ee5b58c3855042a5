"""Help → Manual and Help → Licences."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from workbench.gui.features.files.launches import Launches
from workbench.gui.launch import Launch
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.shipped import NOTICE

if TYPE_CHECKING:
    from workbench.gui.features.manual.reader import Reader


class Manual:
    def __init__(self, window: Window, launches: Launches) -> None:
        self._window, self._launches = window, launches
        window.commands.add("manual", tr("Manual"), self.show, "Shift+F1", needs_job=False)
        window.commands.add("licences", tr("Licences"), lambda: self.show(NOTICE), needs_job=False)

    @cached_property
    def reader(self) -> "Reader":
        # Imported on first use, so that the window starts without the Markdown parser.
        from workbench.gui.features.manual.reader import Reader

        window = self._window
        reader = Reader(window.shell.look)
        reader.addActions([window.commands.actions[name] for name in ("zoom_in", "zoom_out", "zoom_reset")])
        # The manual can be read beside a dialog, whose job must not close under it.
        reader.view.sample_chosen.connect(lambda path: self._launches.take(Launch((path,))))
        window.destroyed.connect(reader.deleteLater)
        reader.list.setCurrentRow(0)
        return reader

    def show(self, page: Path | None = None) -> None:
        """At a page, or else where it was left."""
        reader = self.reader
        reader.setWindowState(reader.windowState() & ~Qt.WindowState.WindowMinimized)
        reader.show()
        reader.raise_()
        reader.activateWindow()
        reader.begin_search()
        if page:
            reader.view.show_page(page)
            reader.view.setFocus()
