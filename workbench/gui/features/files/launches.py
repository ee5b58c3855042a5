"""Opening what the workbench is started with, in turn, and never in the middle of something else."""

from collections import deque
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from workbench.clients import is_named
from workbench.gui.features.files.feature import Files
from workbench.gui.launch import Launch
from workbench.gui.widgets.columns import ColumnQuestion
from workbench.gui.widgets.dialogs import confirm
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.assignment import Assignment
from workbench.jobs.source_file import SourceFile

_POLL_MS = 100
_TYPING_PAUSE_MS = 2000
# Opening a job hides the banner, which may be saying why the file before did not open.
_READING_MS = 5000


class Launches(QObject):
    def __init__(self, window: Window, files: Files) -> None:
        super().__init__(window)
        self._window, self._shell, self._session, self._files = window, window.shell, window.session, files
        self.waiting: deque[Launch] = deque()
        self._polling = QTimer(self, interval=_POLL_MS)
        self._polling.timeout.connect(self._take_turn)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._reading = QTimer(self, singleShot=True, interval=_READING_MS)
        self._shell.failed.connect(lambda: self._reading.start())
        window.texts.editor.installEventFilter(self)

    def take(self, launch: Launch) -> None:
        """Queue a later start's files, and bring the window to the front."""
        if launch.files and launch not in self.waiting:
            self.waiting.append(launch)
            self._polling.start()
            if not self._is_free:
                self._shell.say(tr("{name} will open when you have finished here.", name=launch.files[0].name))
        if self._window.isVisible():
            self._come_forward()

    def open(self, launch: Launch) -> None:
        """Open the files at once, whatever the translator is doing."""
        if launch.files:
            self._shell.attempt(lambda: self._open(launch))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.InputMethod):
            self._typing.start()
        return False

    @property
    def _is_free(self) -> bool:
        session = self._session
        return self._window.isVisible() and not (
            QApplication.activeModalWidget()
            or QApplication.activePopupWidget()
            or self._typing.isActive()
            or self._window.texts.editor.is_composing
            or self._reading.isActive()
            or session.unsaved.typing
            or session.is_opening
            or session.is_saving
            or self._shell.errands.is_busy(ColumnQuestion)
        )

    def _come_forward(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        for top in filter(None, (window, QApplication.activeModalWidget())):
            top.raise_()
            top.activateWindow()
        # Where the desktop refuses, as Wayland may, the task bar calls for attention.
        QApplication.alert(window)

    def _take_turn(self) -> None:
        if not self.waiting:
            self._polling.stop()
        elif self._is_free:
            self.open(self.waiting.popleft())

    def _open(self, launch: Launch) -> None:
        opening = partial(
            Assignment,
            source=launch.source,
            target=launch.target,
            client=launch.client,
            machine_output=SourceFile.at(launch.machine_output) if launch.machine_output else None,
            translation=SourceFile.at(launch.translation) if launch.translation else None,
        )
        # A memory or termbase is imported for the open job's client, and one from outside may be another's.
        if launch.client:
            self._session.open(opening([SourceFile.at(file) for file in launch.files]))
        elif is_named(self._session.client) and self._files.are_imported(launch.files):
            names = ", ".join(file.name for file in launch.files)
            question = tr("Import {names} for {client}, whose job is open?", names=names, client=self._session.client)
            confirm(self._window, question, tr("Import"), lambda: self._files.open(launch.files))
        else:
            self._files.open(launch.files, opening)
