"""Answering requests on several threads, with the translator's own before the bulk."""

import pickle
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from workbench.progress import Cancelled, Progress, Streaming
from workbench.service.child import in_child
from workbench.service.messages import Ask, Streamed, answered, reporter
from workbench.service.request import Queue
from workbench.service.workspace import Workspace

# A request that is loading a model, or a download, must not keep the others of its queue waiting.
_THREADS = 12
# An interactive request older than this may be waiting for a lock that the bulk work holds.
_RIGHT_OF_WAY_SECONDS = 0.2
# From when the write was asked for, so that a long one, such as an export, holds up no more than its first moments.
_WAIT_FOR_WRITES_SECONDS = {Queue.INTERACTIVE: 0.5, Queue.BULK: 2.0, Queue.CHILD: 2.0}
# More than this are a bulk action's, and would outlast any wait.
_MOST_WRITES_AWAITED = 8


@dataclass(eq=False)
class _Task:
    ask: Ask
    queue: Queue
    earlier_writes: list["_Task"]
    arrived: float = field(default_factory=time.monotonic)
    is_cancelled: bool = False
    ended: threading.Event = field(default_factory=threading.Event)


class Scheduler:
    """The requests of one lane are answered one at a time, in order. `send` takes each pickled reply."""

    def __init__(self, workspace: Workspace, send: Callable[[bytes], object]) -> None:
        self._workspace, self._send = workspace, send
        self._threads = {queue: ThreadPoolExecutor(_THREADS, queue.name) for queue in Queue}
        self._tasks: dict[Queue, dict[int, _Task]] = {queue: {} for queue in Queue}
        self._lanes: dict[int, deque[_Task]] = {}
        self._changed = threading.Condition()

    def submit(self, ask: Ask) -> None:
        queue = ask.request.handler.queue
        with self._changed:
            writes = self._tasks[Queue.WRITE].values()
            awaits = queue is not Queue.WRITE and len(writes) <= _MOST_WRITES_AWAITED
            task = self._tasks[queue][ask.number] = _Task(ask, queue, list(writes) if awaits else [])
            lane = self._lanes.setdefault(ask.lane, deque())
            lane.append(task)
            if len(lane) == 1:
                self._threads[queue].submit(self._run, task)

    def cancel(self, number: int) -> None:
        """The work learns of it when it next reports progress."""
        with self._changed:
            for tasks in self._tasks.values():
                if task := tasks.get(number):
                    task.is_cancelled = True

    def close(self) -> None:
        """Cancel all but the writes, and wait for everything to end."""
        with self._changed:
            for lane in self._lanes.values():
                for task in lane:
                    task.is_cancelled = True
            self._changed.wait_for(lambda: not self._lanes)
        for threads in self._threads.values():
            threads.shutdown()

    def _run(self, task: _Task) -> None:
        try:
            self._send(answered(task.ask.number, self._workspace.home, lambda: self._answer(task)))
        finally:
            task.ended.set()
            with self._changed:
                del self._tasks[task.queue][task.ask.number]
                lane = self._lanes[task.ask.lane]
                lane.popleft()
                if lane:
                    self._threads[lane[0].queue].submit(self._run, lane[0])
                else:
                    del self._lanes[task.ask.lane]
                self._changed.notify_all()

    def _answer(self, task: _Task) -> object:
        for write in task.earlier_writes:
            write.ended.wait(write.arrived + _WAIT_FOR_WRITES_SECONDS[task.queue] - time.monotonic())
        progress = self._progress_of(task)
        progress(0, 0)
        if task.queue is Queue.CHILD:
            result = in_child(self._workspace.home, task.ask.request, progress)
            if task.ask.request.handler.changes:
                self._workspace.note_change()
            return result
        return task.ask.request.answer(self._workspace, progress)

    def _progress_of(self, task: _Task) -> Progress:
        report = reporter(task.ask.number, self._send)

        def progress(done: int, total: int) -> None:
            if task.queue is Queue.BULK:
                self._give_way()
            if task.is_cancelled and task.queue is not Queue.WRITE:
                raise Cancelled
            report(done, total)

        return Streaming(progress, lambda text: self._send(pickle.dumps(Streamed(task.ask.number, text))))

    def _give_way(self) -> None:
        """Only to those that are there already, so that steady typing slows bulk work but never stops it."""
        with self._changed:
            urgent = list(self._tasks[Queue.INTERACTIVE].values())
        for task in urgent:
            task.ended.wait(task.arrived + _RIGHT_OF_WAY_SECONDS - time.monotonic())
