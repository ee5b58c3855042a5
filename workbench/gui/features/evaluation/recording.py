"""Telling the stopwatch what the translator does."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QMouseEvent

from workbench.evaluation.effort.log import Stopwatch
from workbench.gui.window import Window
from workbench.jobs.effort import log_path, spot_of
from workbench.jobs.job import Change

_PREFERENCE = "effort/record"
# As much as a crash can lose.
_SAVE_AFTER_MS = 1000
_INPUTS = frozenset({QKeyEvent, QInputMethodEvent, QMouseEvent})
_OFFER, _PRESS = QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)


class Recording(QObject):
    _from_writer = Signal(object)
    """A call that the stopwatch's thread wants made on the window's."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._shell, self._session, self._navigator = window.shell, window.session, window.navigator
        self.is_on = bool(window.shell.preferences.value(_PREFERENCE, True, bool))
        self._stopwatch: Stopwatch | None = None
        self._is_counted = False
        self._saving = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._saving.timeout.connect(self._save)
        self._from_writer.connect(self._call, Qt.ConnectionType.QueuedConnection)
        window.session.job_changed.connect(self._restart)
        window.navigator.moved.connect(self._move)
        window.session.segments_changed.connect(self._note_confirmation)
        for view in (window.texts.editor, window.texts.source_view):
            view.installEventFilter(self)

    def switch(self, on: bool) -> None:
        self.is_on = on
        self._shell.preferences.setValue(_PREFERENCE, on)
        self._restart()

    def pause(self) -> None:
        """Stop the clock until the next key."""
        if self._stopwatch:
            self._stopwatch.pause()

    def when_saved(self, call: Callable[[], object]) -> None:
        """Make the call as soon as the log is up to date."""
        if self._stopwatch:
            self._stopwatch.save().add_done_callback(lambda _: self._from_writer.emit(call))
        else:
            call()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Every repaint comes this way too, so it first asks what Python can answer without calling Qt."""
        if type(event) not in _INPUTS:
            return False
        if isinstance(event, QKeyEvent):
            self._count(event)
        elif isinstance(event, QInputMethodEvent):
            self._act(bool(event.commitString() or event.preeditString()))
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._act()
        return False

    def _count(self, event: QKeyEvent) -> None:
        """Qt first offers a key as a shortcut, and then presses it only if it is none."""
        kind = event.type()
        if (kind is _OFFER or (kind is _PRESS and not self._is_counted)) and event.key() not in _MODIFIERS:
            self._act(1)
        self._is_counted = kind is _OFFER

    def _act(self, keystrokes: int = 0, *, confirmed: bool = False) -> None:
        if self._stopwatch:
            self._stopwatch.act(keystrokes, confirmed=confirmed)
            if not self._saving.isActive():
                self._saving.start()

    def _move(self) -> None:
        if self._stopwatch:
            self._stopwatch.move(spot_of(self._navigator.segment))
            self._act()

    def _note_confirmation(self, change: Change) -> None:
        """Segments confirmed in bulk were not read in the time that was counted for them."""
        if self._stopwatch and not self._navigator.marked and (now := self._navigator.segment).state.is_confirmed:
            was = next((old for old in change.old if old.key == now.key), now)
            if not was.state.is_confirmed:
                self._act(confirmed=True)

    def _save(self) -> None:
        if self._stopwatch:
            self._stopwatch.save()

    def _restart(self) -> None:
        def failed(error: Exception) -> None:
            self._from_writer.emit(lambda: self._shell.report(error))

        if self._stopwatch:
            self._stopwatch.close()
        recorded = self.is_on and self._session.has_job
        self._stopwatch = Stopwatch(log_path(self._session.path), failed) if recorded else None
        self._move()

    def _call(self, call: Callable[[], object]) -> None:
        self._shell.attempt(call)
