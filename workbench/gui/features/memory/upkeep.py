"""What the memories dialog does to a whole memory: import, export, merge, back up, restore and erase."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMessageBox, QWidget

from workbench.errors import UserError
from workbench.gui.clients import client_title
from workbench.gui.desk import Desk
from workbench.gui.features.memory.backups import BackupsDialog
from workbench.gui.widgets.activity import Activity
from workbench.gui.widgets.cards import Card
from workbench.gui.widgets.controls import message_box
from workbench.gui.widgets.dialogs import Picker, ask_destination, ask_files
from workbench.gui.wording import explanation, tr
from workbench.memory.exchange.reading import ImportReport, Skip
from workbench.memory.memories import client_key
from workbench.progress import Cancelled, Progress

_PATTERNS = "*.tmx *.sdltm *.xlf *.xliff *.sdlxliff *.mqxliff *.mxliff *.po *.csv *.tsv *.txt *.xlsx *.sqlite"
_MOST_LINES = 4


class Upkeep:
    """Each public method takes the name of the memory to work on."""

    def __init__(self, parent: QWidget, desk: Desk, activity: Activity, changed: Callable[[], object]) -> None:
        self._parent, self._desk, self._activity, self._changed = parent, desk, activity, changed
        self._memories = desk.workspace.memories
        self._title = partial(client_title, desk)

    def ask_import(self, name: str) -> None:
        title, patterns = (
            tr("Import into “{name}”", name=self._title(name)),
            f"{tr('Memories and bilingual files')} ({_PATTERNS})",
        )
        ask_files(self._parent, self._desk, title, patterns, lambda paths: self.import_files(name, paths), several=True)

    def import_files(self, name: str, paths: Sequence[Path]) -> None:
        def work(progress: Progress) -> str:
            problems, reports = [], []
            for place, path in enumerate(paths):

                def report(done: int, total: int, place: int = place) -> None:
                    progress(place * total + done, len(paths) * total)

                try:
                    reports.append((path.name, self._memories.open(name).import_file(path, None, report)))
                except UserError as error:
                    problems.append(explanation(error))
                except Cancelled:
                    problems.append(tr("Cancelled. Nothing was added from {name}.", name=path.name))
                    break
            if len(reports) > _MOST_LINES:
                total = sum((each for _, each in reports), ImportReport())
                reports = [(tr("Files read: {count}", count=len(reports)), total)]
            return "\n".join([*problems, *(_summary(*each) for each in reports)])

        self._activity.run(tr("Importing"), work, self._finish_adding)

    def ask_export(self, name: str) -> None:
        def export(path: Path) -> None:
            self._activity.run(
                tr("Exporting"),
                lambda progress: self._memories.open(name).export_tmx(path, progress),
                lambda count: self._activity.say(tr("Units written to {name}: {count}", name=path.name, count=count)),
            )

        suggestion = Path("".join(letter if letter.isalnum() else " " for letter in name).strip() + ".tmx")
        ask_destination(
            self._parent, self._desk, tr("Export “{name}” as TMX", name=self._title(name)), suggestion, export
        )

    def ask_merge(self, name: str) -> None:
        titles = {other: self._title(other) for other in self._memories.names() if other != name}
        if not titles:
            raise UserError("There is no other memory. To merge a colleague's, import the file that they exported.")

        def merge(other: str) -> None:
            self._activity.run(
                tr("Merging"),
                lambda progress: _summary(
                    titles[other], self._memories.open(name).merge(self._memories.open(other), progress)
                ),
                self._finish_adding,
            )

        def cards(typed: str) -> list[Card]:
            return [
                Card(title=title, value=other)
                for other, title in titles.items()
                if typed.casefold() in title.casefold()
            ]

        Picker(
            self._parent, self._desk, tr("The memory to merge into “{name}”", name=self._title(name)), cards, merge
        ).open()

    def back_up(self, name: str) -> None:
        self._activity.run(
            tr("Backing up"),
            lambda progress: self._memories.open(name).backups.take(),
            lambda backup: self._activity.say(tr("The backup is made.")),
            can_stop=False,
        )

    def ask_restore(self, name: str) -> None:
        title, restore = tr("Backups of “{name}”", name=self._title(name)), partial(self._memories.restore, name)
        BackupsDialog(self._parent, self._desk, title, self._memories.backups(name)).ask(
            self._activity, restore, self._finish_adding
        )

    def ask_erase(self, name: str) -> None:
        box = message_box(
            self._parent, tr("Erase “{name}” for good?", name=self._title(name)), QMessageBox.Icon.Warning
        )
        box.setInformativeText(
            tr("Its jobs, memory, terms, history, backups and all that was learned from them will be lost.")
        )
        erase = box.addButton(tr("Erase"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        erase.clicked.connect(lambda: self._desk.attempt(lambda: self._erase(name)))
        box.open()

    def _erase(self, name: str) -> None:
        desk = self._desk
        is_open = desk.has_job and client_key(desk.job.memory_name) == client_key(name)
        if not is_open or desk.close_job():
            self._activity.run(
                tr("Erasing"),
                lambda progress: desk.workspace.erase_client(name),
                lambda _: self._finish(tr("“{name}” is erased.", name=self._title(name))),
                can_stop=False,
            )

    def _finish_adding(self, message: str) -> None:
        self._finish(message)
        self._desk.imported.emit()

    def _finish(self, message: str) -> None:
        self._activity.say(message)
        self._changed()


def _summary(name: str, report: ImportReport) -> str:
    skipped = report.skipped
    reasons = {
        Skip.KNOWN: tr("already in the memory: {count}", count=skipped[Skip.KNOWN]),
        Skip.REPEATED: tr("repeated in the file: {count}", count=skipped[Skip.REPEATED]),
        Skip.EMPTY: tr("not translated: {count}", count=skipped[Skip.EMPTY]),
        Skip.OTHER_LANGUAGES: tr("in other languages: {count}", count=skipped[Skip.OTHER_LANGUAGES]),
        Skip.MACHINE: tr("unreviewed machine output: {count}", count=skipped[Skip.MACHINE]),
        Skip.UNCONFIRMED: tr("not confirmed: {count}", count=skipped[Skip.UNCONFIRMED]),
        Skip.TOO_LONG: tr("too long for a segment: {count}", count=skipped[Skip.TOO_LONG]),
    }
    added = tr("{name}. Units added: {count}.", name=name, count=report.added)
    if not skipped:
        return added
    return f"{added} {tr('Skipped ({reasons}).', reasons=' · '.join(reasons[why] for why, _ in skipped.most_common()))}"
