"""Aligning a document with its old translation."""

from pathlib import Path

from PySide6.QtCore import QTimer

from workbench.aligner.pairs import Alignment
from workbench.gui.features.aligner.job_tmx import JobTmx
from workbench.gui.slices import Slices
from workbench.gui.widgets.dialogs import ask_files, ask_folder
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import alignment as requests
from workbench.service.requests import jobs


class Aligning:
    def __init__(self, window: Window) -> None:
        self._window, self._shell, self._unpacking = window, window.shell, Slices(window)
        text = tr("Align a document with its translation…")
        window.commands.add("align", text, self._ask_original, needs_job=False)
        window.commands.add("align_folders", tr("Align two folders…"), self._ask_folders, needs_job=False)
        self.job_tmx = JobTmx(window)

    def align(self, original: Path, translation: Path) -> None:
        def unpack(packed: requests.Packed) -> None:
            self._unpacking.run(self, packed.unpacked(), self._review)

        self._shell.work(tr("Aligning"), requests.align(original, translation), unpack)

    def _ask_original(self) -> None:
        ask_files(self._window, self._shell, tr("Choose the original"), "", self._ask_translation)

    def _ask_translation(self, originals: list[Path]) -> None:
        title = tr("Choose the translation of {name}", name=originals[0].name)
        ask_files(self._window, self._shell, title, "", lambda paths: self.align(originals[0], paths[0]))

    def _ask_folders(self) -> None:
        def ask_translations(originals: Path) -> None:
            title = tr("Choose the folder of their translations")
            ask_folder(self._window, self._shell, title, lambda translations: self.align(originals, translations))

        ask_folder(self._window, self._shell, tr("Choose the folder of originals"), ask_translations)

    def _review(self, alignment: Alignment) -> None:
        from workbench.gui.features.aligner.review import ReviewDialog

        def show(clients: list[str]) -> None:
            dialog = ReviewDialog(self._window, self._shell, alignment, clients, self._window.session.client)
            # Making the dialog and filling it with a book's pairs would together stall the window.
            QTimer.singleShot(0, dialog, dialog.start)

        self._shell.errands.ask(self, jobs.clients(), show)
