"""Backing up everything to one file, and restoring it."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from workbench.errors import UserError
from workbench.gui.widgets.dialogs import ask_destination, ask_files, confirm
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import everything


class Everything:
    def __init__(self, window: Window) -> None:
        self._window, self._shell = window, window.shell
        window.commands.add("back_up", tr("Back up everything…"), self._ask_where, needs_job=False)
        window.commands.add("restore", tr("Restore everything…"), self._ask_which, needs_job=False)

    def back_up(self, path: Path) -> None:
        def done(damaged: list[str]) -> None:
            self._shell.say(tr("Everything is backed up to {name}.", name=path.name))
            if damaged:
                raise UserError(
                    "The backup is made, but these are damaged: {names}. Their newest backups went in instead.",
                    names=", ".join(damaged),
                )

        self._shell.work(tr("Backing up"), everything.back_up(path), done)

    def restore(self, path: Path, may_replace: bool = False) -> None:
        def done(contents: everything.Contents) -> None:
            if contents.replaced and not may_replace:
                self._ask_to_replace(path)
            else:
                self._shell.say(
                    tr("Restored. Jobs: {jobs}. Memories: {count}.", jobs=contents.jobs, count=contents.clients)
                )

        # The open job may be one of those that are replaced.
        if not may_replace or self._window.session.close_job():
            self._shell.work(tr("Restoring"), everything.restore(path, may_replace=may_replace), done)

    def _ask_where(self) -> None:
        suggestion = Path(f"workbench-{date.today()}.zip")
        ask_destination(self._window, self._shell, tr("Back up everything"), suggestion, self.back_up)

    def _ask_which(self) -> None:
        patterns = f"{tr('Backups')} (*.zip)"
        ask_files(self._window, self._shell, tr("Restore everything"), patterns, lambda paths: self.restore(paths[0]))

    def _ask_to_replace(self, path: Path) -> None:
        question = tr("Replace work on this computer with what is in {name}?", name=path.name)
        detail = tr(
            "The jobs and clients that are in both go back to the backup. Each job, memory and termbase that is"
            " replaced is backed up first. Other jobs and clients stay as they are."
        )
        go_on, icon = partial(self.restore, path, True), QMessageBox.Icon.Warning
        confirm(self._window, question, tr("Restore"), go_on, icon, detail=detail, refusal=tr("Cancel"))
