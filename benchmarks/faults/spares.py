"""Processes that are forked ready, with everything imported, in place of the ones that the program would spawn.

Starting an interpreter is most of what a kill costs. Only the benchmark's own process forks: it has no thread, no
window and no open database for a child to inherit.
"""

import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection


def fork(work: Callable[[], object]) -> int:
    if not (number := os.fork()):
        try:
            work()
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    return number


class Spare:
    """A process that waits for its work. It can be used in another, forked later, as `spawn`'s process is."""

    def __init__(self, prepare: Callable[[], object] = tuple) -> None:
        self.pipe, theirs = Pipe()
        self._lifeline, watched = Pipe()
        self.number = fork(lambda: self._wait(theirs, watched, prepare))
        theirs.close()
        watched.close()

    def start(self, work: Callable[..., object], *arguments: object) -> tuple["Spare", Connection]:
        self.pipe.send_bytes(pickle.dumps((work, arguments)))
        return self, self.pipe

    def let_go(self) -> None:
        """Leave it to the process that has inherited it."""
        self.pipe.close()
        self._lifeline.close()

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.kill(self.number, signal.SIGKILL)

    def join(self, timeout: float | None = None) -> None:
        self._lifeline.poll(timeout)

    def _wait(self, pipe: Connection, watched: Connection, prepare: Callable[[], object]) -> None:
        def end_with_owner() -> None:
            watched.poll(None)
            os._exit(1)

        self.let_go()
        prepare()
        threading.Thread(target=end_with_owner, daemon=True).start()
        with suppress(EOFError, ConnectionError):
            work, arguments = pickle.loads(pipe.recv_bytes())
            work(pipe, *arguments)


def spawner(spares: list[Spare]) -> Callable[..., tuple[Spare, Connection]]:
    """In place of `processes.spawn`."""
    return lambda work, *arguments, niceness: spares.pop(0).start(work, *arguments)
