"""Getting documents into a job: opening, dropping, pasting, adding and revising."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QDropEvent, QGuiApplication, QKeySequence

from workbench.documents.formats import SUFFIXES
from workbench.errors import UserError
from workbench.gui.features.evaluation.feature import Evaluation
from workbench.gui.features.memory.feature import MemoryTools
from workbench.gui.features.terms.feature import Terms
from workbench.gui.text.clipboard import from_mime
from workbench.gui.widgets.dialogs import ask_files
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.opening import Request, add_file, segments_for, take_revised
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile


class Files(QObject):
    def __init__(self, window: Window, memory: MemoryTools, terms: Terms, evaluation: Evaluation) -> None:
        super().__init__(window)
        self._window, self._desk = window, window.desk
        self._takers: dict[tuple[str, ...], Callable[[Sequence[Path]], object]] = {
            (".tmx", ".sdltm"): memory.import_files,
            (".tbx",): terms.import_files,
            (".ratings",): lambda paths: evaluation.rate(paths[0]),
        }
        add = window.commands.add
        add("open", tr("Open…"), self._ask_to_open, QKeySequence.StandardKey.Open, needs_job=False)
        add("paste_job", tr("Translate the text on the clipboard"), self._paste, "Ctrl+Shift+V", needs_job=False)
        add("open_aligned", tr("Post-edit two line-aligned files…"), self._ask_for_pair, needs_job=False)
        add("add_files", tr("Add files to this job…"), self._ask_to_add)
        add("revise", tr("Take a revised source…"), self._ask_to_revise)
        add("close_job", tr("Close the job"), self._desk.close_job, "Ctrl+W")
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def open(self, paths: Sequence[Path], opening: Callable[[list[SourceFile]], Request] = Request) -> None:
        """Memories, termbases and a judge's pack go where they belong, and anything else makes a job."""
        suffixes = {path.suffix.lower() for path in paths}
        for own, take in self._takers.items():
            if suffixes.issubset(own):
                take(paths)
                return
        self._desk.open(opening([SourceFile.at(path) for path in paths]))

    def add(self, paths: Sequence[Path]) -> None:
        job, drafters = self._desk.job, self._desk.workspace.drafter
        files = dict(enumerate(map(SourceFile.at, paths), len(job.file_names)))

        def take(read: list[list[Segment]]) -> None:
            for file, segments in zip(files.values(), read, strict=True):
                add_file(job, file, segments)
            self._desk.go_to(job.index(read[0][0].key))

        self._desk.background.run(
            "files", lambda _: [segments_for(job, drafters, f, n) for n, f in files.items()], take
        )

    def revise(self, path: Path) -> None:
        """Put a file in the place of its namesake in the job, or else of the current segment's file."""
        desk, job, file = self._desk, self._desk.job, SourceFile.at(path)
        namesake = job.file_named(file.name)
        number = desk.segment.key.file if namesake is None else namesake

        def take(segments: list[Segment]) -> None:
            desk.follow_revision(take_revised(desk.workspace.jobs, job, file, segments), is_copied=True)

        desk.background.run("files", lambda _: segments_for(job, desk.workspace.drafter, file, number), take)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setAccepted(bool(paths))
        if paths and event.type() == QEvent.Type.Drop:
            self._desk.attempt(lambda: self.open(paths))
        return True

    def _ask_to_open(self) -> None:
        ask_files(self._window, self._desk, tr("Open"), _documents(), self.open, several=True)

    def _ask_to_add(self) -> None:
        ask_files(self._window, self._desk, tr("Add files to this job"), _documents(), self.add, several=True)

    def _ask_to_revise(self) -> None:
        ask_files(self._window, self._desk, tr("The revised source"), _documents(), lambda paths: self.revise(paths[0]))

    def _ask_for_pair(self) -> None:
        def ask_for_output(sources: list[Path]) -> None:
            def open_pair(outputs: list[Path]) -> None:
                self._desk.open(Request([SourceFile.at(sources[0])], machine_output=SourceFile.at(outputs[0])))

            ask_files(self._window, self._desk, tr("The machine output, line for line"), "", open_pair)

        ask_files(self._window, self._desk, tr("The source, a segment on each line"), "", ask_for_output)

    def _paste(self) -> None:
        text = from_mime(QGuiApplication.clipboard().mimeData()).text
        if not text.strip():
            raise UserError("The clipboard holds no text. Copy the text to translate first.")
        opening_words = "".join(filter(lambda letter: letter.isalnum() or letter == " ", " ".join(text.split()[:5])))
        self._desk.open(Request([SourceFile(f"{opening_words.strip()[:40] or 'text'}.txt", text.encode())]))


def _documents() -> str:
    return f"{tr('Documents')} ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
