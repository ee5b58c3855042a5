"""Getting documents into a job: opening, dropping, pasting, adding and revising."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QDropEvent, QGuiApplication, QKeySequence

from workbench.documents.columns.table import Choice, Purpose
from workbench.documents.formats import SUFFIXES
from workbench.errors import UserError
from workbench.gui.features.evaluation.feature import Evaluation
from workbench.gui.features.memory.feature import MemoryTools
from workbench.gui.features.terms.feature import Terms
from workbench.gui.text.clipboard import from_mime
from workbench.gui.widgets.columns import ColumnQuestion
from workbench.gui.widgets.dialogs import ask_files, remember_folder
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.assignment import Assignment
from workbench.jobs.source_file import SourceFile
from workbench.service.requests import jobs
from workbench.shipped import RESOURCES
from workbench.storage.file_names import reachable
from workbench.text.languages import LanguagePair, language_pair

_MEMORIES, _TERMBASES = (".tmx", ".sdltm"), (".tbx",)


class Files(QObject):
    def __init__(self, window: Window, memory: MemoryTools, terms: Terms, evaluation: Evaluation) -> None:
        super().__init__(window)
        self._window, self._shell, self._session = window, window.shell, window.session
        self._takers: dict[tuple[str, ...], Callable[[Sequence[Path]], object]] = {
            _MEMORIES: memory.import_files,
            _TERMBASES: terms.import_files,
            (".ratings",): lambda paths: evaluation.rate(paths[0]),
        }
        add = window.commands.add
        add("open", tr("Open…"), self._ask_to_open, QKeySequence.StandardKey.Open, needs_job=False)
        add("paste_job", tr("Translate the text on the clipboard"), self._paste, "Ctrl+Shift+V", needs_job=False)
        add("open_aligned", tr("Post-edit two line-aligned files…"), self._ask_for_pair, needs_job=False)
        add("open_beside", tr("Open strings beside their translation…"), self._ask_for_strings, needs_job=False)
        add("open_table", tr("Open a table and choose its columns…"), self._ask_for_table, needs_job=False)
        add("add_files", tr("Add files to this job…"), self._ask_to_add)
        add("revise", tr("Take a revised source…"), self._ask_to_revise)
        add("close_job", tr("Close the job"), self._session.close_job, "Ctrl+W")
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def open(self, paths: Sequence[Path], opening: Callable[[list[SourceFile]], Assignment] = Assignment) -> None:
        """Memories, termbases and a judge's pack go where they belong, and anything else makes a job."""
        if paths and not paths[0].is_relative_to(RESOURCES):
            remember_folder(self._shell, paths[0])
        suffixes = {path.suffix.lower() for path in paths}
        for own, take in self._takers.items():
            if suffixes.issubset(own):
                take(paths)
                return
        said = opening([])
        asked = language_pair(said.source, said.target) if said.source or said.target else None
        self._with_columns(paths, lambda files: self._session.open(opening(files)), asked)

    def are_imported(self, paths: Sequence[Path]) -> bool:
        return all(path.suffix.lower() in _MEMORIES + _TERMBASES for path in paths)

    def add(self, paths: Sequence[Path]) -> None:
        def add(files: list[SourceFile]) -> None:
            if self._session.has_job and self._session.job is job:
                self._session.replace(jobs.add_files(self._session.path, dict(enumerate(files, len(job.file_names)))))

        job = self._session.job
        self._with_columns(paths, add, job.languages)

    def revise(self, path: Path) -> None:
        """Put a file in the place of its namesake in the job, or else of the current segment's file."""
        file = SourceFile.at(path)
        namesake = self._session.job.file_named(file.name)
        number = self._window.navigator.segment.key.file if namesake is None else namesake
        self._session.replace(jobs.revise(self._session.path, number, file))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [reachable(Path(url.toLocalFile())) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setAccepted(bool(paths))
        if paths and event.type() == QEvent.Type.Drop:
            self._shell.attempt(lambda: self.open(paths))
        return True

    def _with_columns(
        self,
        paths: Sequence[Path],
        use: Callable[[list[SourceFile]], object],
        languages: LanguagePair | None = None,
        *,
        always: bool = False,
    ) -> None:
        def chosen(choices: dict[Path, Choice]) -> None:
            use([SourceFile.at(path, columns) for path, columns in choices.items()])

        ColumnQuestion(self._window, self._shell, Purpose.JOB, languages, always).ask(paths, chosen)

    def _ask_for_table(self) -> None:
        """The job that the table may have already keeps its columns, so this makes another."""

        def choose(paths: list[Path]) -> None:
            self._with_columns(paths, lambda files: self._session.open(Assignment(files, afresh=True)), always=True)

        ask_files(self._window, self._shell, tr("Open a table"), f"{tr('Tables')} (*.csv *.tsv *.xlsx)", choose)

    def _ask_to_open(self) -> None:
        ask_files(self._window, self._shell, tr("Open"), _documents(), self.open, several=True)

    def _ask_to_add(self) -> None:
        ask_files(self._window, self._shell, tr("Add files to this job"), _documents(), self.add, several=True)

    def _ask_to_revise(self) -> None:
        ask_files(
            self._window, self._shell, tr("The revised source"), _documents(), lambda paths: self.revise(paths[0])
        )

    def _ask_for_pair(self) -> None:
        def ask_for_output(sources: list[Path]) -> None:
            def open_pair(outputs: list[Path]) -> None:
                self._session.open(Assignment([SourceFile.at(sources[0])], machine_output=SourceFile.at(outputs[0])))

            ask_files(self._window, self._shell, tr("The machine output, line for line"), "", open_pair)

        ask_files(self._window, self._shell, tr("The source, a segment on each line"), "", ask_for_output)

    def _ask_for_strings(self) -> None:
        def ask_for_translation(sources: list[Path]) -> None:
            def open_beside(others: list[Path]) -> None:
                self._session.open(Assignment([SourceFile.at(sources[0])], translation=SourceFile.at(others[0])))

            ask_files(self._window, self._shell, tr("Their existing translation"), _documents(), open_beside)

        ask_files(
            self._window, self._shell, tr("The strings in the source language"), _documents(), ask_for_translation
        )

    def _paste(self) -> None:
        text = from_mime(QGuiApplication.clipboard().mimeData()).text
        if not text.strip():
            raise UserError("The clipboard holds no text. Copy the text to translate first.")
        opening_words = "".join(filter(lambda letter: letter.isalnum() or letter == " ", " ".join(text.split()[:5])))
        self._session.open(Assignment([SourceFile(f"{opening_words.strip()[:40] or 'text'}.txt", text.encode())]))


def _documents() -> str:
    return f"{tr('Documents')} ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
