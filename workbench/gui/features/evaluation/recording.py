"""Telling the stopwatch what the translator does."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QMouseEvent

from workbench.evaluation.effort.log import Stopwatch
from workbench.gui.desk import Desk
from workbench.jobs.effort import log_path, spot_of
from workbench.jobs.job import Change

_PREFERENCE = "effort/record"
# As much as a crash can lose.
_SAVE_AFTER_MS = 1000
_INPUTS = frozenset({QKeyEvent, QInputMethodEvent, QMouseEvent})
_OFFER, _PRESS = QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)


class Recording(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.is_on = bool(desk.preferences.value(_PREFERENCE, True, bool))
        self._stopwatch: Stopwatch | None = None
        self._is_counted = False
        self._saving = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._saving.timeout.connect(self._save)
        desk.job_changed.connect(self._restart)
        desk.moved.connect(self._move)
        desk.segments_changed.connect(self._note_confirmation)
        for view in (desk.editor, desk.source_view):
            view.installEventFilter(self)

    def switch(self, on: bool) -> None:
        self.is_on = on
        self._desk.preferences.setValue(_PREFERENCE, on)
        self._restart()

    def pause(self) -> Callable[[], object]:
        """Stop the clock until the next key. Returns a call that waits until the log is up to date."""
        if self._stopwatch is None:
            return tuple
        self._stopwatch.pause()
        return self._stopwatch.save()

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
            self._stopwatch.move(spot_of(self._desk.segment))
            self._act()

    def _note_confirmation(self, change: Change) -> None:
        """Segments confirmed in bulk were not read in the time that was counted for them."""
        if self._stopwatch and not self._desk.marked and (now := self._desk.segment).state.is_confirmed:
            was = next((old for old in change.old if old.key == now.key), now)
            if not was.state.is_confirmed:
                self._act(confirmed=True)

    def _save(self) -> None:
        if self._stopwatch:
            self._stopwatch.save()

    def _restart(self) -> None:
        desk = self._desk
        if self._stopwatch:
            self._stopwatch.close()
        recorded = self.is_on and desk.has_job
        self._stopwatch = Stopwatch(log_path(desk.job.store.path), desk.errands.failed.emit) if recorded else None
        self._move()
