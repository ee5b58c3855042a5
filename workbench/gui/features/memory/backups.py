"""Choosing a backup to go back to, of a memory or of termbases."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from workbench.gui.shell import Shell
from workbench.gui.widgets.activity import Activity
from workbench.gui.widgets.cards import Card, CardList
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import date_and_time, tr
from workbench.service.request import Request
from workbench.storage.backups import Backup


class BackupsDialog(Dialog):
    def __init__(self, parent: QWidget, shell: Shell, title: str, backups: Sequence[Backup]) -> None:
        self._shell = shell
        self.list = CardList(shell.look, tr("No backup yet. One is made every hour of work and before an import."))
        self.list.setAccessibleName(tr("Backups"))
        self.list.show_cards(list(map(_backup_card, backups)))
        self.list.setCurrentRow(0)
        note = label(tr("What is there now is backed up first, so a restore can be undone."), "note", wrap=True)
        super().__init__(parent, title, self.list, note)
        self.add_buttons(tr("Restore") if backups else None)
        self.list.chosen.connect(self.accept)

    def ask(
        self, activity: Activity, restore: Callable[[Backup], Request[None]], done: Callable[[str], object]
    ) -> None:
        """`done` is called with a message when the chosen backup is restored."""

        def begin() -> None:
            backup = self.list.current_value
            message = tr("Restored to {time}.", time=date_and_time(backup.taken.timestamp()))
            activity.run(tr("Restoring"), restore(backup), lambda _: done(message))

        self.accepted.connect(lambda: self._shell.attempt(begin))
        self.open()


def _backup_card(backup: Backup) -> Card:
    size = QLocale().formattedDataSize(backup.path.stat().st_size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
    return Card(title=date_and_time(backup.taken.timestamp()), hint=size, value=backup)
