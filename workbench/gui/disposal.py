"""Freeing a long job's data between the window's events: all at once, it would take a tenth of a second."""

import gc
import sys
import time

from PySide6.QtCore import QObject, QTimer

_SLICE_SECONDS = 0.002
# The variable's own reference, and that of the call which counts them.
_UNSHARED = 2


class Disposal(QObject):
    """It changes nothing, so it may be given what is still in use elsewhere."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._held: list[object] = []
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._go_on)

    def take(self, *unwanted: object) -> None:
        self._held += unwanted
        self._timer.start()

    def _go_on(self) -> None:
        end = time.perf_counter() + _SLICE_SECONDS
        while self._held and time.perf_counter() < end:
            whole = self._held.pop()
            # Holding its parts lets it go alone. Tuples and objects with slots are small enough to go with theirs.
            if sys.getrefcount(whole) == _UNSHARED and not (isinstance(whole, tuple) or hasattr(whole, "__slots__")):
                self._held += gc.get_referents(whole)
        if not self._held:
            self._timer.stop()
