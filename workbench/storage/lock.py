"""A lock between processes that the system lifts when its holder dies."""

import sqlite3
from pathlib import Path

from workbench.errors import UserError


class Lock:
    """An exclusive SQLite transaction on an empty file, which works alike on every system."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._holder: sqlite3.Connection | None = None

    def acquire(self) -> bool:
        """Take the lock if nobody holds it."""
        try:
            connection = sqlite3.connect(self._path, timeout=0, isolation_level=None, check_same_thread=False)
        except sqlite3.OperationalError as error:
            raise UserError("{path}: {cause}.", path=self._path.parent, cause=error) from error
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            connection.close()
            return False
        self._holder = connection
        return True

    def release(self) -> None:
        if self._holder:
            self._holder.close()
            self._holder = None
