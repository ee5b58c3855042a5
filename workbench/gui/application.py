"""Starting the window."""

import ctypes
import signal
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QSettings, Qt, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from workbench.errors import UserError
from workbench.gui.assembly import MainWindow
from workbench.gui.widgets.controls import message_box
from workbench.gui.window import INTERFACE_LANGUAGE
from workbench.gui.wording import explanation, tr
from workbench.processes import collect_garbage_seldom
from workbench.service.process import Starter, start_service
from workbench.shipped import RESOURCES
from workbench.storage.error_log import log_error
from workbench.storage.home import Home
from workbench.text.languages import ARABIC, ENGLISH


def run_window(home: Home, begin: Callable[[MainWindow], object]) -> None:
    application = _application()
    # Every keystroke is on disk already, so Ctrl+C in the terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    collect_garbage_seldom(young=1_000)
    window = _first_window(home)
    sys.excepthook = lambda kind, error, traceback: window.shell.report(error)
    window.shell.attempt(lambda: begin(window))
    while True:
        application.exec()
        if not window.wants_restart:
            return
        job_path = window.last_job_path
        window = open_window(home)
        if job_path:
            window.session.reopen(job_path)


def _first_window(home: Home) -> MainWindow:
    """Started from the desktop, the program has no terminal in which to say why there is no window."""
    try:
        return open_window(home)
    except Exception as error:
        show_failure(home, error)
        raise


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
    application = QApplication.instance() or QApplication(sys.argv[:1])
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
