"""Long work on the window's own data, done a few milliseconds at a time between its events."""

import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from workbench.errors import UserError
from workbench.progress import Stepwise

_Result = TypeVar("_Result")
_SLICE_SECONDS = 0.002


class Slices(QObject):
    """Newer work in a `lane` cancels the older. The first slice is done at once, so short work ends in `run`."""

    failed = Signal(BaseException)
    ended = Signal()
    """No work is left."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: dict[Hashable, tuple[Stepwise[Any], Callable[[Any], object] | None]] = {}
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._go_on)

    def run(self, lane: Hashable, work: Stepwise[_Result], done: Callable[[_Result], object] | None = None) -> None:
        self.cancel(lane)
        self._work[lane] = work, done
        self._timer.start()
        self._slice(lane)

    def cancel(self, lane: Hashable) -> None:
        if lane in self._work:
            self._work.pop(lane)[0].close()

    def cancel_all(self) -> None:
        for lane in list(self._work):
            self.cancel(lane)

    def finish(self) -> None:
        while self._work:
            self._go_on()

    def is_busy(self, lane: Hashable | None = None) -> bool:
        return bool(self._work) if lane is None else lane in self._work

    def _go_on(self) -> None:
        if not self._work:
            self._timer.stop()
            return
        lane = next(iter(self._work))
        self._work[lane] = self._work.pop(lane)
        self._slice(lane)

    def _slice(self, lane: Hashable) -> None:
        (work, done), end = self._work[lane], time.perf_counter() + _SLICE_SECONDS
        is_over = True
        try:
            next(work)
            while time.perf_counter() < end:
                next(work)
            is_over = False
        except StopIteration as stop:
            result = stop.value
        except UserError as error:
            done, result = self.failed.emit, error
        finally:
            if is_over:
                del self._work[lane]
        if is_over:
            try:
                if done:
                    done(result)
            except UserError as error:
                self.failed.emit(error)
            if not self._work:
                self.ended.emit()
