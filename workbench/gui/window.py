"""The window: a frame that the features fill."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QSessionManager
from PySide6.QtWidgets import QMainWindow, QMessageBox, QStackedWidget, QToolBar, QVBoxLayout, QWidget

from workbench.gui.commands import Commands
from workbench.gui.filter_bar import FilterBar
from workbench.gui.grid.grid import Grid
from workbench.gui.menus import add_menu, outlines
from workbench.gui.messages import Banner, Bars, StatusBar
from workbench.gui.navigator import Navigator
from workbench.gui.panes import Panes
from workbench.gui.places import Places
from workbench.gui.session import Session
from workbench.gui.shell import Shell
from workbench.gui.texts import Texts
from workbench.gui.widgets.controls import message_box
from workbench.gui.wording import interface_language, tr
from workbench.service.process import Starter
from workbench.storage.home import Home

INTERFACE_LANGUAGE = "interface/language"
_TITLE_BAR = 40


class Window(QMainWindow):
    def __init__(self, home: Home, start: Starter, preferences: QSettings) -> None:
        super().__init__()
        self.shell = shell = Shell(home, start, preferences, self)
        self.session = Session(shell)
        self.navigator = Navigator(self.session)
        self.places = Places(self.session)
        self.texts = Texts(self.navigator, self.places)
        shell.look.dress_application()
        self.wants_restart = False
        self.last_job_path: Path | None = None
        self.commands = Commands(self, self.session)
        self.grid = Grid(self.navigator, self.texts)
        self.filter_bar = FilterBar(self.navigator, self.texts)
        self.banner = Banner(self.navigator)
        self.pages = QStackedWidget()
        """The page that a feature adds here shows while no job is open, or being opened."""
        self._job_page = QMainWindow()
        self._job_page.setCentralWidget(self.grid)
        self.toolbar = QToolBar(tr("Job"), movable=False)
        self.toolbar.setObjectName("job")
        self.toolbar.toggleViewAction().setVisible(False)
        self._job_page.addToolBar(self.toolbar)
        self.panes = Panes(self._job_page)
        self._panes_are_placed = False
        self._compose()
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.commitDataRequest.connect(self.prepare_for_log_off, Qt.ConnectionType.DirectConnection)

    def finish(self) -> None:
        """Call when every feature has added its commands and panes."""
        for outline in outlines([f"pane_{name}" for name in self.panes.docks]):
            add_menu(self.menuBar(), outline, self.commands.actions)
        self.resize(1366, 740)
        is_new = not self.restoreGeometry(self._saved("geometry"))
        is_too_tall = self.screen().availableSize().height() < self.height() + _TITLE_BAR
        # Other desktops fit a new window to the screen. Windows would leave its foot under the taskbar.
        if is_new and is_too_tall and QGuiApplication.platformName() == "windows":
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.session.job_changed.connect(self._show_page)
        self._show_page()

    def add_bar(self, bar: QWidget) -> None:
        """On every page. It gives way to the banner, and to the bars that are added after it."""
        self._bars.insert(1, bar)

    @property
    def is_idle(self) -> bool:
        """Whether every pane has caught up, and no work is in hand."""
        return not (self.navigator.is_settling or self.session.is_busy or self.shell.errands.is_busy())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.last_job_path = self.session.job.store.path if self.session.has_job else None
        if not self.session.close_job() and not self._may_lose_typing():
            event.ignore()
            return
        self._save_layout()
        self.hide()
        self.shell.service.client.close()

    def prepare_for_log_off(self, manager: QSessionManager) -> None:
        """The system may now end both processes without closing the window, or call it all off."""
        if not self.session.save_all():
            manager.cancel()
        self._save_layout()

    def _save_layout(self) -> None:
        self.shell.preferences.setValue(self._setting("geometry"), self.saveGeometry())
        if self._panes_are_placed:
            self.shell.preferences.setValue(self._setting("panes"), self._job_page.saveState(len(self.panes.docks)))
        self.shell.preferences.sync()

    def _may_lose_typing(self) -> bool:
        box = message_box(self, tr("Your last typing could not be saved. Close anyway?"), QMessageBox.Icon.Warning)
        box.setStandardButtons(QMessageBox.StandardButton.Close | QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        return box.exec() == QMessageBox.StandardButton.Close

    def _compose(self) -> None:
        self.pages.addWidget(self._job_page)
        self.pages.addWidget(QWidget())
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        self._bars = Bars()
        self._bars.insert(0, self.banner)
        column.addWidget(self._bars)
        column.addWidget(self.pages, 1)
        self.setCentralWidget(centre)
        self.setStatusBar(StatusBar(self.shell))

    def _show_page(self) -> None:
        has_job = self.session.has_job
        self.pages.setCurrentIndex(0 if has_job else 1 if self.session.is_opening else 2)
        self._show_title()
        if (has_job or self.session.is_opening) and not self._panes_are_placed:
            self._panes_are_placed = True
            self.panes.arrange()
            self._job_page.restoreState(self._saved("panes"), len(self.panes.docks))

    def _show_title(self) -> None:
        names = [self.session.job.name] if self.session.has_job else []
        self.setWindowTitle(" – ".join([*names, tr("Arabic Workbench")]))

    def _setting(self, name: str) -> str:
        # The mirrored interface has its panes on the other side.
        return f"window/{name}-{interface_language()}"

    def _saved(self, name: str) -> QByteArray:
        saved = self.shell.preferences.value(self._setting(name))
        return saved if isinstance(saved, QByteArray) else QByteArray()
