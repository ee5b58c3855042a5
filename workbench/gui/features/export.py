"""Getting the translation out: export, preview, and what must be mended first."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMessageBox

from workbench.documents.formats import translated_name
from workbench.errors import UserError
from workbench.gui.cards import Card, CardList, Line
from workbench.gui.controls import label, message_box
from workbench.gui.dialogs import Dialog, ask_destination, ask_folder
from workbench.gui.text.tooltips import tooltip
from workbench.gui.window import Window
from workbench.gui.wording import code_problem, tr
from workbench.jobs.export import Readiness, destinations_in, readiness, refuse_untrackable, write_translations
from workbench.jobs.segment import Segment
from workbench.progress import Progress
from workbench.shipped import RESOURCES

ORDER = 5
_MOST_LISTED = 200

Concern = tuple[Segment, str]
"""A segment to look at before delivery, and why."""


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
        self._desk.job_changed.connect(self._remove_previews)

    def write(
        self, destinations: dict[int, Path], *, tracked: bool = False, then: Callable[[], object] | None = None
    ) -> None:
        """Write these files of the job, as the segments stand now."""
        job, segments = self._desk.job, list(self._desk.job.segments)
        first, *others = destinations.values()
        announce = then or (lambda: self._desk.say(tr("Exported to {path}", path=first.parent if others else first)))
        self._desk.work(
            tr("Exporting"), lambda _: write_translations(job, segments, destinations, tracked), lambda _: announce()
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
            if state.faulty or state.untranslated or state.unconfirmed or concerns:
                self._show_readiness(state, concerns, lambda: self._ask_where(tracked))
            else:
                self._ask_where(tracked)

        self._desk.say(tr("Looking the job over…"))
        self._desk.background.run("export", look_over, decide)

    def _begin_tracked(self) -> None:
        refuse_untrackable(self._desk.job)
        self._begin(tracked=True)

    def _show_readiness(self, state: Readiness, concerns: list[Concern], proceed: Callable[[], None]) -> None:
        desk = self._desk
        desk.say("")
        listed = [(segment, code_problem(faults), "danger") for segment, faults in state.faulty]
        listed += [(segment, tr("Not translated"), "warning") for segment in state.untranslated]
        listed += [(segment, why, "warning") for segment, why in concerns]
        counts = {
            tr("Segments whose codes must be mended first: {count}", count=len(state.faulty)): state.faulty,
            tr(
                "Untranslated segments, which will keep their source: {count}", count=len(state.untranslated)
            ): state.untranslated,
            tr("Segments not yet confirmed: {count}", count=len(state.unconfirmed)): state.unconfirmed,
            tr("Findings of the checks: {count}", count=len(concerns)): concerns,
        }
        dialog = Dialog(self._window, tr("Before you export"), *(label(text) for text, any_ in counts.items() if any_))
        if listed:
            problems = CardList(desk.look)
            problems.setAccessibleName(tr("Segments to look at"))
            problems.show_cards([self._card(*entry) for entry in listed[:_MOST_LISTED]])
            problems.chosen.connect(lambda key: desk.go_to(desk.job.index(key)))
            problems.chosen.connect(dialog.reject)
            dialog.add(problems, label(tr("Choose a segment to go to it."), "note"))
            dialog.resize(600, 440)
            problems.setCurrentRow(0 if state.faulty else -1)
        buttons = dialog.add_buttons(None if state.faulty else tr("Export anyway"))
        (problems if state.faulty else buttons).setFocus()
        dialog.accepted.connect(proceed)
        dialog.open()

    def _card(self, segment: Segment, why: str, colour: str) -> Card:
        job = self._desk.job
        line = (
            Line(segment.target, job.languages.target) if segment.target else Line(segment.source, job.languages.source)
        )
        return Card([line], why, str(job.index(segment.key) + 1), colour, value=segment.key, tooltip=tooltip(why))

    def _ask_where(self, tracked: bool) -> None:
        desk, job, title = self._desk, self._desk.job, tr("Export the translation")
        desk.say("")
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
        job, number = self._desk.job, self._desk.segment.key.file
        # In the data folder, and not the system's shared one; a new name each time, since a viewer may lock the last.
        self._previews = self._previews or TemporaryDirectory(dir=job.scratch_folder(), ignore_cleanup_errors=True)
        count = len(list(Path(self._previews.name).iterdir()))
        path = (
            Path(self._previews.name) / f"{count + 1}-{translated_name(job.file_names[number], job.languages.target)}"
        )

        def view() -> None:
            if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
                self._desk.report(UserError("No program on this computer opens {name}.", name=path.name))

        self.write({number: path}, then=view)

    def _remove_previews(self) -> None:
        if self._previews:
            self._previews.cleanup()
            self._previews = None


install = Export
