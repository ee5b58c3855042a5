"""Choosing a backup to go back to, of a memory, of termbases or of a job."""

from collections.abc import Callable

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


def ask_backup(
    activity: Activity,
    title: str,
    listing: Request[list[Backup]],
    restore: Callable[[Backup], Request[None]],
    done: Callable[[str], object],
) -> None:
    """Offer the backups over the activity's dialog. `done` is given a message when the chosen one is restored."""

    def begin(backup: Backup) -> None:
        message = tr("Restored to {time}.", time=date_and_time(backup.taken.timestamp()))
        activity.run(tr("Restoring"), restore(backup), lambda _: done(message))

    choose_backup(activity.window(), activity.shell, title, listing, begin)


def choose_backup(
    parent: QWidget, shell: Shell, title: str, listing: Request[list[Backup]], chosen: Callable[[Backup], object]
) -> None:
    def offer(backups: list[Backup]) -> None:
        empty = tr("No backup yet. One is made every hour of work and before an import.")
        listed = CardList(shell.look, empty, name=tr("Backups"))
        listed.show_cards(list(map(_backup_card, backups)))
        listed.setCurrentRow(0)
        note = label(tr("What is there now is backed up first, so a restore can be undone."), "note", wrap=True)
        dialog = Dialog(parent, title, listed, note)
        dialog.add_buttons(tr("Restore") if backups else None)
        listed.chosen.connect(dialog.accept)
        dialog.accepted.connect(lambda: shell.attempt(lambda: chosen(listed.current_value)))
        dialog.open()

    shell.errands.ask(choose_backup, listing, offer)


def _backup_card(backup: Backup) -> Card:
    size = QLocale().formattedDataSize(backup.path.stat().st_size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
    return Card(title=date_and_time(backup.taken.timestamp()), hint=size, value=backup)
