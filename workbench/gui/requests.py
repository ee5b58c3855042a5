"""Asking the service, and having its answers delivered on the window's thread."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from workbench.errors import UserError
from workbench.progress import Cancelled, Progress, Streaming, stream_of, unreported
from workbench.service.client import Client
from workbench.service.messages import Answer
from workbench.service.process import Starter
from workbench.service.request import Queue, Request, Resource
from workbench.storage.home import Home

_Result = TypeVar("_Result")


class Service(QObject):
    changed = Signal(Resource)
    """A request has changed these. It comes before that request's own result."""
    _woken = Signal()

    def __init__(self, home: Home, start: Starter, parent: QObject) -> None:
        super().__init__(parent)
        self.client = Client(home, start, self._woken.emit)
        self._woken.connect(self._take_reply, Qt.ConnectionType.QueuedConnection)

    def on_change(self, resources: Resource, call: Callable[[], object]) -> None:
        """Make the call whenever one of these changes, for as long as the window lasts."""
        self.changed.connect(lambda changed: changed & resources and call())

    def _take_reply(self) -> None:
        self.client.take_reply()


class Requests:
    """A newer request in a `lane` cancels the older, whose result is never delivered. Writes go in order instead."""

    def __init__(self, service: Service, report: Callable[[Exception], object]) -> None:
        """`report` is given the errors that the asker does not take, and those that its `done` can explain."""
        self._service, self._report = service, report
        self._awaited: dict[Hashable, set[int]] = {}

    def ask(
        self,
        lane: Hashable,
        request: Request[_Result],
        done: Callable[[_Result], object] | None = None,
        *,
        progress: Progress = unreported,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        def is_awaited() -> bool:
            return number in self._awaited.get(lane, ())

        def take(answer: Answer) -> None:
            if not answer.error and request.handler.changes:
                self._service.changed.emit(request.handler.changes)
            if not is_awaited():
                if answer.error and request.handler.queue is Queue.WRITE:
                    self._report(answer.error)
                return
            self._awaited[lane].remove(number)
            if not self._awaited[lane]:
                del self._awaited[lane]
            try:
                if answer.error and (failed or not isinstance(answer.error, Cancelled)):
                    (failed or self._report)(answer.error)
                elif done and not answer.error:
                    done(answer.result)
            except UserError as error:
                self._report(error)

        def report(so_far: int, total: int) -> None:
            if is_awaited():
                progress(so_far, total)

        if request.handler.queue is not Queue.WRITE:
            self.cancel(lane)
        watcher = Streaming(report, lambda text: is_awaited() and stream_of(progress)(text))
        number = self._service.client.ask(hash((id(self), lane)), request, take, watcher)
        self._awaited.setdefault(lane, set()).add(number)

    def stop(self, lane: Hashable) -> None:
        """Ask the work to end, and still hear how it did: `failed` is given `Cancelled`, unless it was too late."""
        for number in self._awaited.get(lane, ()):
            self._service.client.cancel(number)

    def cancel(self, lane: Hashable) -> None:
        self.stop(lane)
        self._awaited.pop(lane, None)

    def cancel_all(self) -> None:
        for lane in list(self._awaited):
            self.cancel(lane)

    def is_busy(self, lane: Hashable | None = None) -> bool:
        """Whether a result is still awaited from this lane, or from any."""
        return bool(self._awaited) if lane is None else lane in self._awaited
