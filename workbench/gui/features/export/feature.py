"""Getting the translation out: export, preview, and what must be mended first."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMessageBox

from workbench.errors import UserError
from workbench.gui.features.export.readiness import Concern, ReadinessDialog
from workbench.gui.widgets.controls import message_box
from workbench.gui.widgets.dialogs import ask_destination, ask_folder
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.jobs.export import (
    Readiness,
    destinations_in,
    illegibility,
    readiness,
    refuse_untrackable,
    write_preview,
    write_translations,
)
from workbench.jobs.segment import Segment
from workbench.progress import Progress
from workbench.shipped import RESOURCES


class Export(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.reviewers: list[Callable[[list[Segment], Progress], list[Concern]]] = []
        """Each looks over the job in the background before an export, which its concerns do not prevent."""
        self._window, self._desk = window, window.desk
        self._previews: TemporaryDirectory[str] | None = None
        add = window.commands.add
        add("export", tr("Export the translation…"), self._begin, "Ctrl+Shift+E; Shift+F12")
        add("export_tracked", tr("Export with tracked changes (Trados)…"), self._begin_tracked)
        add("preview", tr("Preview in the system's viewer"), self._preview, "Ctrl+P")
        saved = tr("Everything you type is saved at once. To write the translated file, export it.")
        add("save", tr("Save"), lambda: self._desk.say(saved), QKeySequence.StandardKey.Save)
        window.grid.painter.flags.append(_legibility_flag)
        self._desk.job_changed.connect(self._remove_previews)

    def write(self, destinations: dict[int, Path], *, tracked: bool = False) -> None:
        """Write these files of the job, as the segments stand now."""
        desk, job, segments = self._desk, self._desk.job, list(self._desk.job.segments)
        first, *others = destinations.values()
        done = tr("Exported to {path}", path=first.parent if others else first)
        desk.work(
            tr("Exporting"),
            lambda _: write_translations(job, segments, destinations, tracked),
            lambda _: desk.say(done),
        )

    def _begin(self, *, tracked: bool = False) -> None:
        segments = list(self._desk.job.segments)

        def look_over(progress: Progress) -> tuple[Readiness, list[Concern]]:
            state = readiness(segments)
            # A segment with faulty codes is listed for them already, and is looked over again once they are mended.
            faulty = {segment.key for segment, _ in state.faulty}
            concerns = (found for review in self.reviewers for found in review(segments, progress))
            return state, [(segment, why) for segment, why in concerns if segment.key not in faulty]

        def decide(outcome: tuple[Readiness, list[Concern]]) -> None:
            state, concerns = outcome
            self._desk.say("")
            if concerns or any(vars(state).values()):
                dialog = ReadinessDialog(self._window, state, concerns)
                dialog.accepted.connect(lambda: self._ask_where(tracked))
                dialog.open()
            else:
                self._ask_where(tracked)

        self._desk.say(tr("Looking the job over…"))
        self._desk.background.run("export", look_over, decide)

    def _begin_tracked(self) -> None:
        refuse_untrackable(self._desk.job)
        self._begin(tracked=True)

    def _ask_where(self, tracked: bool) -> None:
        desk, job, title = self._desk, self._desk.job, tr("Export the translation")
        if len(job.file_names) > 1:
            ask_folder(self._window, desk, title, lambda folder: self._write_into(folder, tracked))
            return
        original = job.store.file_paths().get(0)
        beside = original.parent if original and not original.is_relative_to(RESOURCES) else Path()
        suggestion = destinations_in(job, beside)[0]
        ask_destination(self._window, desk, title, suggestion, lambda path: self.write({0: path}, tracked=tracked))

    def _write_into(self, folder: Path, tracked: bool) -> None:
        destinations = destinations_in(self._desk.job, folder)
        existing = [path.name for path in destinations.values() if path.exists()]
        if not existing:
            self.write(destinations, tracked=tracked)
            return
        box = message_box(self._window, tr("Replace {names}?", names=", ".join(existing)), QMessageBox.Icon.Question)
        box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel)
        box.accepted.connect(lambda: self.write(destinations, tracked=tracked))
        box.open()

    def _preview(self) -> None:
        job, number, segments = self._desk.job, self._desk.segment.key.file, list(self._desk.job.segments)
        # In the data folder, and not the system's shared one.
        self._previews = self._previews or TemporaryDirectory(dir=job.scratch_folder(), ignore_cleanup_errors=True)
        folder = Path(self._previews.name)

        def view(path: Path) -> None:
            if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
                self._desk.report(UserError("No program on this computer opens {name}.", name=path.name))

        self._desk.work(tr("Making the preview"), lambda _: write_preview(job, segments, number, folder), view)

    def _remove_previews(self) -> None:
        if self._previews:
            self._previews.cleanup()
            self._previews = None


def _legibility_flag(segment: Segment) -> tuple[str, str] | None:
    complaint = illegibility(segment)
    return ("warning", explanation(complaint)) if complaint else None
