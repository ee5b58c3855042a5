"""A lock between processes that the system lifts when its holder dies."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from workbench.errors import Phrase
from workbench.progress import Progress, unreported
from workbench.storage.diagnosis import diagnosed

# Two that ask at the same instant would both be refused, if the winner did not wait for the loser to step back.
_PATIENCE_SECONDS = 0.1


class Lock:
    """An exclusive SQLite transaction on an empty file, which works alike on every system."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._holder: sqlite3.Connection | None = None

    def acquire(self) -> bool:
        """Take the lock if nobody holds it."""
        with diagnosed(self._path, Phrase("Delete it: it holds none of your work.")):
            connection = sqlite3.connect(self._path, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
            try:
                connection.execute("PRAGMA journal_mode = OFF")
                connection.execute("BEGIN EXCLUSIVE")
            except sqlite3.DatabaseError as error:
                connection.close()
                if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    return False
                raise
        self._holder = connection
        return True

    def release(self) -> None:
        if self._holder:
            self._holder.close()
            self._holder = None

    close = release

    @contextmanager
    def if_free(self) -> Iterator[bool]:
        """Hold the lock for the block if nobody else does, and say whether that is so."""
        try:
            yield self.acquire()
        finally:
            self.release()

    @contextmanager
    def held(self, progress: Progress = unreported) -> Iterator[None]:
        """Wait for the lock, which can be cancelled, and hold it for the block."""
        while not self.acquire():
            progress(0, 0)
        try:
            yield
        finally:
            self.release()
