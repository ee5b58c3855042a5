"""The window's end of the pipe. It keeps each request until it is answered, so the service may die at any time."""

import pickle
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from queue import SimpleQueue
from typing import Any

from workbench.errors import UserError
from workbench.processes import Pipe, Process
from workbench.progress import Cancelled, Progress, stream_of
from workbench.service.messages import Answer, Ask, Cancel, Streamed
from workbench.service.process import Starter
from workbench.service.request import Queue, Request
from workbench.storage.home import Home

# A request that has seen the service die this often may be what kills it.
_MOST_DEATHS = 3
_GRACE_SECONDS = 3
_DEATH = b""


@dataclass
class _Pending:
    ask: Ask
    answered: Callable[[Answer], object]
    progress: Progress
    is_cancelled: bool = False
    deaths: int = 0


class Client:
    """For one thread. `wake` is called on another whenever that one should call `take_reply`."""

    def __init__(self, home: Home, start: Starter, wake: Callable[[], object]) -> None:
        self._home, self._start, self._wake = home, start, wake
        self._numbers = count()
        self._is_closed = False
        self._pending: dict[int, _Pending] = {}
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        # A full pipe blocks whoever writes to it.
        self._writer = ThreadPoolExecutor(1)
        self._running: tuple[Process, Pipe, threading.Thread] | None = None
        self._connect()

    @property
    def process(self) -> Process | None:
        return self._running[0] if self._running else None

    @property
    def is_writing(self) -> bool:
        return any(each.ask.request.handler.queue is Queue.WRITE for each in self._pending.values())

    def ask(self, lane: int, request: Request[Any], answered: Callable[[Answer], object], progress: Progress) -> int:
        """Returns the request's number. `answered` is called once, even if it is cancelled."""
        ask = Ask(next(self._numbers), lane, request)
        if not self._is_closed:
            self._send(ask)
            self._pending[ask.number] = _Pending(ask, answered, progress)
        return ask.number

    def cancel(self, number: int) -> None:
        if (pending := self._pending.get(number)) and pending.ask.request.handler.queue is not Queue.WRITE:
            pending.is_cancelled = True
            self._send(Cancel(number))

    def take_reply(self) -> None:
        if not self._replies.empty():
            self._take(self._replies.get())

    def finish_writes(self) -> None:
        while self.is_writing:
            self._take(self._replies.get())

    def close(self) -> None:
        """Wait for the writes, and end the service."""
        self.finish_writes()
        self._is_closed = True
        self._pending.clear()
        if self._running:
            self._send(None)
            self._running[0].join(_GRACE_SECONDS)
            self._disconnect()
        self._writer.shutdown()

    def _take(self, data: bytes) -> None:
        if data == _DEATH:
            self._recover()
        elif isinstance(reply := pickle.loads(data), Answer):
            if pending := self._pending.pop(reply.number, None):
                pending.answered(reply)
        elif pending := self._pending.get(reply.number):
            if isinstance(reply, Streamed):
                stream_of(pending.progress)(reply.text)
            else:
                pending.progress(reply.done, reply.total)

    def _recover(self) -> None:
        """Ask a new service for all that the old one owed, in the same order."""
        self._disconnect()
        dropped = []
        for pending in self._pending.values():
            pending.deaths += 1
            if pending.is_cancelled or pending.deaths == _MOST_DEATHS:
                dropped.append(pending)
            else:
                self._send(pending.ask)
        for pending in dropped:
            del self._pending[pending.ask.number]
        failure = UserError("The work in the background keeps stopping. The computer may have run out of memory.")
        for pending in dropped:
            pending.answered(Answer(pending.ask.number, error=Cancelled() if pending.is_cancelled else failure))

    def _send(self, message: Ask | Cancel | None) -> None:
        # If the pipe is broken, its reader tells of it.
        self._writer.submit(self._connect().send_bytes, pickle.dumps(message))

    def _connect(self) -> Pipe:
        if not self._running:
            process, pipe = self._start(self._home)
            self._running = process, pipe, threading.Thread(target=self._read, args=[pipe], daemon=True)
            self._running[2].start()
        return self._running[1]

    def _disconnect(self) -> None:
        if self._running:
            (process, pipe, reader), self._running = self._running, None
            process.kill()
            process.join()
            reader.join()
            self._writer.submit(pipe.close)

    def _read(self, pipe: Pipe) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._replies.put(pipe.recv_bytes())
                self._wake()
        self._replies.put(_DEATH)
        self._wake()
