"""Starting the window."""

import ctypes
import signal
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, QSettings, Qt, QTranslator, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from workbench.errors import UserError
from workbench.gui.assembly import MainWindow
from workbench.gui.launch import Launch
from workbench.gui.single_instance import SingleInstance
from workbench.gui.widgets.controls import message_box
from workbench.gui.window import INTERFACE_LANGUAGE
from workbench.gui.wording import explanation, tr
from workbench.processes import collect_garbage_seldom
from workbench.service.process import Starter, start_service
from workbench.shipped import RESOURCES
from workbench.storage.error_log import log_error
from workbench.storage.home import Home
from workbench.text.languages import ARABIC, ENGLISH


class Application(QApplication):
    launched = Signal(Launch)

    def event(self, event: QEvent) -> bool:
        """macOS starts no second process for a file that is double-clicked, but tells the first."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self.launched.emit(Launch((Path(event.file()),)))
            return True
        return super().event(event)


def run_window(home: Home, launch: Launch, instance: SingleInstance) -> None:
    application = _application()
    # Every keystroke is on disk already, so Ctrl+C in the terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    collect_garbage_seldom(young=1_000)
    try:
        window = open_window(home)
    except Exception as error:
        instance.close()
        # Started from the desktop, the program has no terminal in which to say why there is no window.
        show_failure(home, error)
        raise
    sys.excepthook = lambda kind, error, traceback: window.shell.report(error)
    window.features.launches.open(launch)
    # A restart makes a new window, so it is looked up each time.
    instance.launched.connect(lambda later: window.features.launches.take(later))
    if isinstance(application, Application):
        application.launched.connect(instance.launched)
    instance.listen()
    while True:
        application.exec()
        # A file that was still waiting its turn gets a window, as it would have a moment later.
        waiting = window.features.launches.waiting
        if not (window.wants_restart or waiting):
            return
        job_path = window.last_job_path if window.wants_restart else None
        window = open_window(home)
        if job_path:
            window.session.reopen(job_path)
        for later in waiting:
            window.features.launches.take(later)


@cache
def show_failure(home: Home, error: Exception) -> None:
    """Say in a box why there is no window. An error is shown once, however many callers it passes."""
    _application()
    _speak_as_preferred(_preferences(home.root))
    if isinstance(error, UserError):
        text = explanation(error)
    else:
        text = tr("The workbench could not start. Details are in {path}", path=log_error(home, error))
    message_box(None, text, QMessageBox.Icon.Critical).exec()


def _application() -> QApplication:
    # macOS announces each file on the command line as double-clicked, unless Qt knows it for an argument.
    files = [each for each in sys.argv[1:] if not each.startswith("-")] if sys.platform == "darwin" else []
    application = QApplication.instance() or Application([*sys.argv[:1], *files])
    assert isinstance(application, QApplication)
    application.setApplicationName("Arabic Workbench")
    application.setDesktopFileName("arabic-workbench")
    if sys.platform == "win32":
        # The Start menu's entry has the same. Without it the taskbar would show, and pin, Python.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("ArabicWorkbench")
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    return application


def open_window(home: Home, start: Starter = start_service) -> MainWindow:
    _speak_as_preferred(preferences := _preferences(home.folder(".")))
    window = MainWindow(home, start, preferences)
    window.show()
    return window


def _preferences(folder: Path) -> QSettings:
    return QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)


def _speak_as_preferred(preferences: QSettings) -> None:
    system_is_arabic = QLocale.system().language() == QLocale.Language.Arabic
    set_interface_language(str(preferences.value(INTERFACE_LANGUAGE, ARABIC if system_is_arabic else ENGLISH)))


def set_interface_language(language: str) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{language}", qt_folder), (language, str(RESOURCES / "translations"))):
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)
    mirrored = language == ARABIC
    # The Emirates' locale has Arabic month names and Western digits, as the segment numbers are.
    QLocale.setDefault(QLocale("ar_AE" if mirrored else "en_GB"))
    application.setLayoutDirection(Qt.LayoutDirection.RightToLeft if mirrored else Qt.LayoutDirection.LeftToRight)
