"""The one way to do slow work without stalling the window."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from workbench.progress import Cancelled, Progress, unreported

_Result = TypeVar("_Result")


class Background(QObject):
    """Runs work on other threads, and delivers its progress, result or error on the window's.

    Tasks that share a `lane` run one at a time, and each new one cancels the last: a result that is out of date
    is never delivered. Work learns of its cancellation when it next reports progress. A lane with a name keeps
    its thread, and any other, such as one for a single term, gives it up when it is idle.
    """

    failed = Signal(Exception)
    """An error of a task that gave no `failed` of its own."""
    _delivery = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._lanes: dict[Hashable, ThreadPoolExecutor] = {}
        self._cancellations: dict[Hashable, threading.Event] = {}
        self._closed = False
        self._delivery.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        lane: Hashable,
        work: Callable[[Progress], _Result],
        done: Callable[[_Result], object] | None = None,
        *,
        progress: Progress = unreported,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        if self._closed:
            return
        self.cancel(lane)
        cancelled = self._cancellations[lane] = threading.Event()

        def report(so_far: int, total: int) -> None:
            if cancelled.is_set():
                raise Cancelled
            if progress is not unreported:
                self._delivery.emit(partial(unless_cancelled, partial(progress, so_far, total)))

        def unless_cancelled(call: Callable[[], object]) -> None:
            if not cancelled.is_set():
                call()

        def finish(call: Callable[[], object]) -> None:
            del self._cancellations[lane]
            if not isinstance(lane, str):
                self._lanes.pop(lane).shutdown(wait=False)
            call()

        def task() -> None:
            if cancelled.is_set():
                return
            outcome: Callable[[], object]
            try:
                outcome = partial(done or _discard, work(report))
            except Cancelled:
                return
            except Exception as error:
                outcome = partial(failed or self.failed.emit, error)
            self._delivery.emit(partial(unless_cancelled, partial(finish, outcome)))

        self._lanes.setdefault(lane, ThreadPoolExecutor(1)).submit(task)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread, have the window's thread make this call: for work that delivers as it goes."""
        self._delivery.emit(call)

    def cancel(self, lane: Hashable) -> None:
        if cancelled := self._cancellations.pop(lane, None):
            cancelled.set()

    def cancel_all(self) -> None:
        for lane in list(self._cancellations):
            self.cancel(lane)

    def is_busy(self, lane: Hashable | None = None) -> bool:
        """Whether a result is still awaited from this lane, or from any."""
        return bool(self._cancellations) if lane is None else lane in self._cancellations

    def close(self) -> None:
        """Cancel everything and wait for it to stop."""
        self._closed = True
        self.cancel_all()
        for executor in self._lanes.values():
            executor.shutdown()

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self._closed:
            call()


def _discard(result: object) -> None:
    pass
