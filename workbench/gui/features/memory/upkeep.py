"""What the memories dialog does to a whole memory: import, export, merge, back up, restore and erase."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from workbench.clients import client_key
from workbench.documents.columns.table import Choice, Purpose
from workbench.errors import UserError
from workbench.gui.clients import client_title
from workbench.gui.features.memory.backups import ask_backup
from workbench.gui.session import Session
from workbench.gui.widgets.activity import Activity
from workbench.gui.widgets.cards import Card
from workbench.gui.widgets.columns import ColumnQuestion
from workbench.gui.widgets.dialogs import Picker, ask_destination, ask_files, confirm
from workbench.gui.wording import explanation, tr
from workbench.memory.exchange.reading import ImportReport, Skip
from workbench.service.memory_queue import MemoryQueue
from workbench.service.requests import jobs, memories

_PATTERNS = "*.tmx *.sdltm *.xlf *.xliff *.sdlxliff *.mqxliff *.mxliff *.po *.csv *.tsv *.txt *.xlsx *.docx *.sqlite"
_MOST_LINES = 4


class Upkeep(QObject):
    """The upkeep of memories. Each public method takes the name of the memory to work on."""

    changed = Signal()
    replaced = Signal()
    """Just before `changed`, when the memory was restored or erased."""

    def __init__(self, parent: QWidget, session: Session, activity: Activity) -> None:
        super().__init__(parent)
        self._parent, self._session, self._shell, self._activity = parent, session, session.shell, activity

    def ask_import(self, name: str) -> None:
        title = tr("Import into “{name}”", name=client_title(name))
        patterns = f"{tr('Memories and bilingual files')} ({_PATTERNS})"
        ask_files(self._parent, self._shell, title, patterns, partial(self.import_files, name), several=True)

    def import_files(self, name: str, paths: Sequence[Path]) -> None:
        ColumnQuestion(self._parent, self._shell, Purpose.MEMORY).ask(paths, partial(self._import, name))

    def _import(self, name: str, choices: dict[Path, Choice]) -> None:
        def imported(outcome: tuple[list[UserError], list[tuple[str, ImportReport]]]) -> None:
            problems, reports = outcome
            if len(reports) > _MOST_LINES:
                total = sum((each for _, each in reports), ImportReport())
                reports = [(tr("Files read: {count}", count=len(reports)), total)]
            self._finish("\n".join([*map(explanation, problems), *(_summary(*each) for each in reports)]))

        self._activity.run(tr("Importing"), memories.import_files(name, list(choices), choices), imported)

    def ask_export(self, name: str) -> None:
        def export(path: Path) -> None:
            def written(count: int) -> None:
                self._activity.say(tr("Units written to {name}: {count}", name=path.name, count=count))

            self._activity.run(tr("Exporting"), memories.export(name, path), written)

        title = tr("Export “{name}” as TMX", name=client_title(name))
        suggestion = Path("".join(letter if letter.isalnum() else " " for letter in name).strip() + ".tmx")
        ask_destination(self._parent, self._shell, title, suggestion, export)

    def ask_merge(self, name: str) -> None:
        self._shell.errands.ask(self, jobs.clients(), partial(self._offer_to_merge, name))

    def back_up(self, name: str) -> None:
        self._activity.run(
            tr("Backing up"), memories.back_up(name), lambda _: self._activity.say(tr("The backup is made."))
        )

    def ask_restore(self, name: str) -> None:
        title, restore = tr("Backups of “{name}”", name=client_title(name)), partial(memories.restore, name)
        ask_backup(self._activity, title, memories.backups(name), restore, self._finish_replacing)

    def ask_erase(self, name: str) -> None:
        question = tr("Erase “{name}” for good?", name=client_title(name))
        loss = tr("Its jobs, memory, terms, history, backups and all that was learned from them will be lost.")
        erase = partial(self._shell.attempt, partial(self._erase, name))
        confirm(self._parent, question, tr("Erase"), erase, QMessageBox.Icon.Warning, detail=loss, refusal=tr("Cancel"))

    def _offer_to_merge(self, name: str, names: list[str]) -> None:
        others = [Card(title=client_title(other), value=other) for other in names if other != name]
        if not others:
            raise UserError("There is no other memory. To merge a colleague's, import the file that they exported.")

        def merge(other: str) -> None:
            request, title = memories.merge(name, other), client_title(other)
            self._activity.run(tr("Merging"), request, lambda report: self._finish(_summary(title, report)))

        def cards(typed: str) -> list[Card]:
            return [card for card in others if typed.casefold() in card.title.casefold()]

        title = tr("The memory to merge into “{name}”", name=client_title(name))
        Picker(self._parent, self._shell, title, cards, merge).open()

    def _erase(self, name: str) -> None:
        session, message = self._session, tr("“{name}” is erased.", name=client_title(name))

        def erased(unknown: int) -> None:
            kept = tr("Damaged jobs whose client is unknown were kept: {count}.", count=unknown)
            self._finish_replacing(f"{message} {kept}" if unknown else message)

        is_open = session.has_job and client_key(session.client) == client_key(name)
        if not is_open or session.close_job():
            # After the confirmations that are on their way, each of which would make the memory again.
            self._activity.run(tr("Erasing"), memories.erase(name), erased, MemoryQueue)

    def _finish_replacing(self, message: str) -> None:
        self.replaced.emit()
        self._finish(message)

    def _finish(self, message: str) -> None:
        self._activity.say(message)
        self.changed.emit()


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
