"""The concordance pane and the memories dialog."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.gui.features.memory.concordance import Concordance
from workbench.gui.panes import Place
from workbench.gui.window import Window
from workbench.gui.wording import tr

if TYPE_CHECKING:
    from workbench.gui.features.memory.dialog import MemoriesDialog


class MemoryTools:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.concordance = Concordance(window.session, window.texts)
        window.panes.add("concordance", tr("Concordance"), self.concordance, Place.SIDE_BOTTOM)
        add = window.commands.add
        look_up = add("concordance", tr("Search the memory for the selection"), self._look_up, "Ctrl+K")
        add("memories", tr("Memories…"), self._browse, "Ctrl+Shift+M", needs_job=False)
        add("import_memory", tr("Import into the memory…"), self._import, needs_job=False)
        add("export_memory", tr("Export the memory as TMX…"), self._export, needs_job=False)
        add("restore_memory", tr("Restore a backup of the memory…"), self._restore, needs_job=False)
        for view in (window.texts.source_view, window.texts.editor):
            view.menu_requested.connect(lambda menu: menu.addAction(look_up))

    @cached_property
    def dialog(self) -> MemoriesDialog:
        from workbench.gui.features.memory.dialog import MemoriesDialog

        return MemoriesDialog(self._window, self._window.session)

    def import_files(self, paths: Sequence[Path]) -> None:
        """Import into the open job's memory, or else the default one."""
        self._browse()
        self.dialog.upkeep.import_files(self.dialog.name, paths)

    def _look_up(self) -> None:
        self._window.panes.raise_pane("concordance")
        self.concordance.look_up()

    def _browse(self) -> None:
        self.dialog.show_memory(self._window.session.client)

    def _import(self) -> None:
        self._browse()
        self.dialog.upkeep.ask_import(self.dialog.name)

    def _export(self) -> None:
        self._browse()
        self.dialog.upkeep.ask_export(self.dialog.name)

    def _restore(self) -> None:
        self._browse()
        self.dialog.upkeep.ask_restore(self.dialog.name)
