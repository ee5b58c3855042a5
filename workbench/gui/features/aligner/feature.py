"""Aligning a document with its old translation."""

from pathlib import Path
from typing import TYPE_CHECKING

from workbench.gui.widgets.dialogs import ask_files
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.progress import Progress

if TYPE_CHECKING:
    from workbench.aligner.documents import Alignment


class Aligning:
    def __init__(self, window: Window) -> None:
        self._window, self._desk = window, window.desk
        text = tr("Align a document with its translation…")
        window.commands.add("align", text, self._ask_original, needs_job=False)

    def align(self, original: Path, translation: Path) -> None:
        def work(progress: Progress) -> "Alignment":
            from workbench.aligner.documents import align_files

            return align_files(original, translation, lambda: self._desk.workspace.morphology, progress=progress)

        self._desk.work(tr("Aligning"), work, self._review)

    def _ask_original(self) -> None:
        ask_files(self._window, self._desk, tr("Choose the original"), "", self._ask_translation)

    def _ask_translation(self, originals: list[Path]) -> None:
        title = tr("Choose the translation of {name}", name=originals[0].name)
        ask_files(self._window, self._desk, title, "", lambda paths: self.align(originals[0], paths[0]))

    def _review(self, alignment: "Alignment") -> None:
        from workbench.gui.features.aligner.review import ReviewDialog

        desk = self._desk
        ReviewDialog(self._window, desk, alignment, desk.job.memory_name if desk.has_job else None).start()
