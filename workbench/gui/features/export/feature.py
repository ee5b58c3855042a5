"""Getting the translation out: export, preview, and what must be mended first."""

from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMessageBox

from workbench.documents.formats import platform_place
from workbench.errors import UserError
from workbench.gui.features.checks.watch import Watch
from workbench.gui.features.export.readiness import ReadinessDialog
from workbench.gui.features.export.survey import Survey, Surveyor
from workbench.gui.widgets.controls import message_box
from workbench.gui.widgets.dialogs import ask_destination, ask_folder, confirm
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.jobs.export import MIRROR, destinations_in, illegibility, mirrors
from workbench.jobs.hidden import Hidden
from workbench.jobs.segment import Segment
from workbench.service.requests import export, hidden
from workbench.shipped import RESOURCES


class Export(QObject):
    def __init__(self, window: Window, watch: Watch) -> None:
        super().__init__(window)
        self._window, self._shell, self._session = window, window.shell, window.session
        self._surveyor = Surveyor(window.session, watch)
        self._previews: TemporaryDirectory[str] | None = None
        self._hidden: Sequence[Hidden] = ()
        """What the export in hand does with what is out of sight."""
        self._as_far_as_read = False
        add = window.commands.add
        add("export", tr("Export the translation…"), self._begin, "Ctrl+Shift+E; Shift+F12")
        add("export_tracked", tr("Export with tracked changes (Trados)…"), self._begin_tracked)
        add("hidden", tr("Hidden text and properties…"), self._review_hidden)
        add("preview", tr("Preview in the system's viewer"), self._preview, "Ctrl+P")
        self._mirror = add("mirror", tr("Mirror slides on export"), self._set_mirror, checked=True)
        saved = tr("Everything you type is saved at once. To write the translated file, export it.")
        add("save", tr("Save"), lambda: self._shell.say(saved), QKeySequence.StandardKey.Save)
        window.grid.painter.flags.append(_legibility_flag)
        self._session.job_changed.connect(self._forget_job)

    def write(self, destinations: dict[int, Path], *, tracked: bool = False) -> None:
        """Write these files of the job, as the segments stand now."""
        shell = self._shell
        request = export.translations(self._session.path, destinations, tracked, self._hidden, self._as_far_as_read)
        first, *others = destinations.values()
        done = tr("Exported to {path}", path=first.parent if others else first)
        self._session.when_saved(lambda: shell.work(tr("Exporting"), request, lambda _: shell.say(done)))

    def _begin(self, *, tracked: bool = False) -> None:
        job = self._session.job
        lacking = [
            tr("Only {shown} of the {total} pages of {name} are in this job.", **vars(pages), name=job.file_names[file])
            for file, pages in job.store.unread().items()
        ]
        if lacking:
            confirm(
                self._window,
                "\n".join(lacking),
                tr("Export without the other pages"),
                lambda: self._look_over(tracked, as_far_as_read=True),
                QMessageBox.Icon.Warning,
            )
        else:
            self._look_over(tracked, as_far_as_read=False)

    def _look_over(self, tracked: bool, *, as_far_as_read: bool) -> None:
        def decide(survey: Survey) -> None:
            self._shell.say("")
            if survey.is_clear:
                self._list_hidden(tracked)
            else:
                dialog = ReadinessDialog(self._window, survey, self._surveyor)
                dialog.accepted.connect(lambda: self._list_hidden(tracked))
                dialog.open()

        self._as_far_as_read = as_far_as_read
        self._shell.say(tr("Looking the job over…"))
        self._session.when_saved(lambda: self._surveyor.survey(decide))

    def _list_hidden(self, tracked: bool) -> None:
        """The translator is asked about each item once."""

        def go_on(items: Sequence[Hidden]) -> None:
            self._hidden = items
            self._ask_where(tracked)

        def decide(items: list[Hidden]) -> None:
            if all(item.is_decided for item in items):
                go_on(items)
            else:
                self._show_hidden(items, tr("Export"), go_on)

        self._session.background.ask(Export, hidden.listed(self._session.path), decide)

    def _review_hidden(self) -> None:
        request = hidden.listed(self._session.path)
        self._session.background.ask(Export, request, lambda items: self._show_hidden(items, tr("OK"), tuple))

    def _show_hidden(self, items: list[Hidden], accept: str, done: Callable[[list[Hidden]], object]) -> None:
        from workbench.gui.features.export.hidden import HiddenDialog

        def show(drafted: list[Hidden]) -> None:
            HiddenDialog(self._window, drafted, accept, done).open()

        self._session.background.ask(Export, hidden.translated(self._session.path, items), show)

    def _begin_tracked(self) -> None:
        request = export.require_trackable(self._session.path)
        self._session.background.ask(Export, request, lambda _: self._begin(tracked=True))

    def _ask_where(self, tracked: bool) -> None:
        job, title = self._session.job, tr("Export the translation")
        if len(job.file_names) > 1:
            ask_folder(self._window, self._shell, title, lambda folder: self._write_into(folder, tracked))
            return
        original = job.store.file_paths().get(0)
        beside = original.parent if original and not original.is_relative_to(RESOURCES) else Path()
        suggestion = (original and platform_place(original, job.languages.target)) or destinations_in(job, beside)[0]
        ask_destination(
            self._window, self._shell, title, suggestion, lambda path: self.write({0: path}, tracked=tracked)
        )

    def _write_into(self, folder: Path, tracked: bool) -> None:
        destinations = destinations_in(self._session.job, folder)
        existing = [path.name for path in destinations.values() if path.exists()]
        if not existing:
            self.write(destinations, tracked=tracked)
            return
        box = message_box(self._window, tr("Replace {names}?", names=", ".join(existing)), QMessageBox.Icon.Question)
        box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel)
        box.accepted.connect(lambda: self.write(destinations, tracked=tracked))
        box.open()

    def _preview(self) -> None:
        job, number = self._session.job, self._window.navigator.segment.key.file
        # In the data folder, and not the system's shared one.
        self._previews = self._previews or TemporaryDirectory(dir=job.scratch_folder(), ignore_cleanup_errors=True)
        folder = Path(self._previews.name)

        def view(path: Path) -> None:
            if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
                self._shell.report(UserError("No program on this computer opens {name}.", name=path.name))

        request = export.preview(self._session.path, number, folder)
        self._session.when_saved(lambda: self._shell.work(tr("Making the preview"), request, view))

    def _set_mirror(self, is_on: bool) -> None:
        self._session.job.configure(**{MIRROR: is_on})
        self._window.places.read()

    def _forget_job(self) -> None:
        self._mirror.setChecked(not self._session.has_job or mirrors(self._session.job))
        self._hidden, self._as_far_as_read = (), False
        if self._previews:
            self._previews.cleanup()
            self._previews = None


def _legibility_flag(segment: Segment) -> tuple[str, str] | None:
    complaint = illegibility(segment)
    return ("warning", explanation(complaint)) if complaint else None
