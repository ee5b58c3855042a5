"""Telling the translator of progress and problems, without taking the keyboard away."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QMessageBox, QStatusBar, QWidget

from workbench.errors import UserError
from workbench.gui.navigator import Navigator
from workbench.gui.shell import Shell
from workbench.gui.widgets.controls import label, message_box, progress_bar, tool_button
from workbench.gui.widgets.layouts import NO_MARGINS, vbox
from workbench.gui.wording import explanation, tr
from workbench.storage.error_log import log_error

_SAYING_MS = 9000


class Bar(QFrame):
    """A message above the job, which stays until it is dismissed."""

    shown = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._proposed: QAction | None = None
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.accept, dismiss = tool_button(""), tool_button(tr("Dismiss"))
        self.accept.setObjectName("accept")
        self.accept.clicked.connect(self._accept)
        dismiss.clicked.connect(self.hide)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 3, 6, 3)
        row.addWidget(self.message, 1)
        row.addWidget(self.accept)
        row.addWidget(dismiss)
        self.setObjectName("banner")
        self.hide()

    def propose(self, message: str, command: QAction | None) -> None:
        """With a button for the command, which names its key."""
        if command:
            keys = command.shortcut().toString(command.shortcut().SequenceFormat.NativeText)
            self.accept.setText("   ".join(filter(None, [command.text(), keys])))
        self._show(message, command)

    def _show(self, message: str, proposed: QAction | None = None, *, is_problem: bool = False) -> None:
        self._proposed = proposed
        self.message.setText(message)
        self.accept.setVisible(bool(proposed))
        self.setProperty("proposal", not is_problem)
        self.style().polish(self)
        self.show()
        self.shown.emit(message)

    def _accept(self) -> None:
        if self._proposed:
            self._proposed.trigger()


class Banner(Bar):
    """A problem or a proposal stays here until it is dismissed or the translator moves on."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        session = navigator.session
        self._shell = session.shell
        self._bug_is_shown = False
        self._shell.failed.connect(self.show_error)
        for signal in (navigator.moved, session.unsaved.recovered, session.job_changed):
            signal.connect(self.hide)

    def _accept(self) -> None:
        self.hide()
        super()._accept()

    def show_error(self, error: BaseException) -> None:
        dialog = QApplication.activeModalWidget()
        if not isinstance(error, UserError):
            self._show_bug(error, dialog or self.window())
        elif dialog:
            message_box(dialog, explanation(error), QMessageBox.Icon.Warning).open()
        else:
            self._show(explanation(error), is_problem=True)

    def _show_bug(self, error: BaseException, parent: QWidget) -> None:
        log = log_error(self._shell.home, error)
        if not self._bug_is_shown:
            self._bug_is_shown = True
            text = tr("The workbench met an error of its own. Your work is saved. Details are in {path}", path=log)
            box = message_box(parent, text, QMessageBox.Icon.Critical)
            box.finished.connect(lambda: setattr(self, "_bug_is_shown", False))
            box.open()


class Bars(QWidget):
    """Of the bars that have something to say, only the first takes room from the text. The next waits for it to go."""

    def __init__(self) -> None:
        super().__init__()
        self._column = vbox(on=self, margins=NO_MARGINS, spacing=0)
        self._bars: list[tuple[QWidget, QWidget]] = []
        """Each with a holder to hide it by, so that whether it has something to say stays its own affair."""

    def insert(self, place: int, bar: QWidget) -> None:
        vbox(bar, on=(holder := QWidget()), margins=NO_MARGINS)
        self._column.addWidget(holder)
        self._bars.insert(place, (bar, holder))
        bar.installEventFilter(self)
        self._choose()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._choose()
        return False

    def _choose(self) -> None:
        first = next((bar for bar, _ in self._bars if not bar.isHidden()), None)
        for bar, holder in sorted(self._bars, key=lambda each: each[0] is first):
            holder.setVisible(bar is first)


class StatusBar(QStatusBar):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._running: dict[str, tuple[int, int]] = {}
        self._title = label(role="note")
        self._bar = progress_bar(tr("Progress"), 140)
        self.stop = tool_button(tr("Stop"))
        self.stop.setShortcut("Esc")
        self._stops = shell.stops
        self.stop.clicked.connect(lambda: self._stops[self._title.text()]())
        self.setSizeGripEnabled(False)
        self.setFixedHeight(24)
        self.setContentsMargins(6, 0, 8, 0)
        for widget in (self._title, self._bar, self.stop):
            self.addPermanentWidget(widget)
            widget.hide()
        shell.said.connect(lambda message: self.showMessage(message, _SAYING_MS))
        shell.progressed.connect(self._show_progress)

    def _show_progress(self, title: str, done: int, total: int) -> None:
        self._running[title] = done, total
        if done < 0:
            del self._running[title]
        for widget in (self._title, self._bar):
            widget.setVisible(bool(self._running))
        if self._running:
            title, (done, total) = list(self._running.items())[-1]
            self._title.setText(title)
            self._bar.setAccessibleName(title)
            self._bar.setRange(0, 1000 if total else 0)
            self._bar.setValue(1000 * done // total if total else 0)
        self.stop.setVisible(bool(self._running) and title in self._stops)
