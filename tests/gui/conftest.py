from dataclasses import dataclass

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from tests.gui.keyboard import press, type_text
from tests.service_thread import in_this_process
from workbench.gui.application import open_window, set_interface_language
from workbench.gui.look import Look
from workbench.jobs.assignment import Assignment
from workbench.jobs.source_file import SourceFile

# The first window of a run prepares the lexicon, which takes minutes on a machine that is busy with other things.
PATIENCE_MS = 300_000


@dataclass
class Translator:
    """Someone at the keyboard of a real window."""

    qtbot: object
    window: object
    folder: object

    def __getattr__(self, part):
        """The window's `shell`, `session`, `navigator` and `texts`."""
        return getattr(self.window, part)

    @property
    def targets(self):
        return [str(segment.target) for segment in self.session.job.segments]

    @property
    def states(self):
        return [segment.state.value for segment in self.session.job.segments]

    @property
    def dialog(self):
        self.wait_until(QApplication.activeModalWidget)
        return QApplication.activeModalWidget()

    def open(self, content, name="text.txt", **request):
        """Open a file with this text or these bytes, and wait until the window has nothing left to do."""
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.session.open(Assignment([SourceFile.at(path)], **request))
        self.wait()
        return path

    def press(self, *keys):
        """Keys such as `Ctrl+Return`, pressed in whatever has the focus."""
        for key in keys:
            press(self._focus(), key)

    def type(self, text):
        type_text(self._focus(), text)

    def retype(self, text):
        self.press("Ctrl+A")
        self.type(text)

    def wait(self):
        def has_caught_up():
            # Qt shows what was added to an open dialog only at the next turn of its loop, and that may start more work.
            was_idle = self.window.is_idle
            QApplication.sendPostedEvents()
            return was_idle and self.window.is_idle

        self.wait_until(has_caught_up)

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def _focus(self):
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        if not QApplication.activePopupWidget() and not top.isActiveWindow():
            top.activateWindow()
            self.wait_until(top.isActiveWindow)
        return top.focusWidget() or top


@pytest.fixture
def start(qtbot, workspace, tmp_path):
    """Opens a window on the test's workspace. An error of the program's own fails the test."""
    windows, bugs = [], []

    def start_window(service=None):
        window = open_window(workspace.home, service or in_this_process(workspace))
        window.shell.failed.connect(lambda error: hasattr(error, "template") or bugs.append(error))
        windows.append(window)
        return Translator(qtbot, window, tmp_path)

    yield start_window
    while dialog := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        # One that asks before it closes would ask for ever.
        dialog.close() or dialog.hide()
    for window in windows:
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    set_interface_language("en")
    if bugs:
        raise bugs[0]


@pytest.fixture
def user(start):
    return start()


@pytest.fixture
def look(qapp, tmp_path):
    return Look(QSettings(str(tmp_path / "look.ini"), QSettings.Format.IniFormat))
