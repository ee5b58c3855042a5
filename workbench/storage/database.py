"""Opening and migrating SQLite files, and using one from several threads and processes."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

from workbench.errors import UserError

_BUSY_SECONDS = 30
# What the machine or the file can cause. Any other SQLite error is a bug, and must not pass for the user's problem.
_USERS_PROBLEMS = ("BUSY", "CANTOPEN", "CORRUPT", "FULL", "IOERR", "NOTADB", "PERM", "READONLY")


class Store:
    """One SQLite file in WAL mode. Each block has a connection to itself, so a reader never waits for a writer.

    `migrations[n]` is the SQL script that takes the schema from version n to version n + 1.
    """

    def __init__(self, path: Path, migrations: Sequence[str]) -> None:
        self.path = path
        self._idle: list[Database] = []
        self._transaction = threading.local()
        with self.reading() as db:
            version = _version(db)
        if version > len(migrations):
            self.close()
            raise UserError("{path} was saved by a newer workbench. Update the workbench to open it.", path=path)
        if version < len(migrations):
            self._migrate(migrations)

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """A connection: inside this thread's `writing` block, that block's own."""
        if (writer := getattr(self._transaction, "db", None)) is not None:
            yield writer
            return
        try:
            db = self._connection()
            try:
                yield db
            finally:
                self._idle.append(db)
        except sqlite3.DatabaseError as error:
            if not getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(_USERS_PROBLEMS):
                raise
            raise UserError("{path}: {cause}.", path=self.path, cause=error) from error

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """A transaction that is committed when the block ends well. A block inside another joins it."""
        with self.reading() as db:
            if db.conn.in_transaction:
                yield db
                return
            db.conn.execute("BEGIN IMMEDIATE")
            self._transaction.db = db
            try:
                yield db
                db.conn.commit()
            finally:
                self._transaction.db = None
                db.conn.rollback()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _connection(self) -> Database:
        try:
            return self._idle.pop()
        except IndexError:
            connection = sqlite3.connect(self.path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            _enter_wal_mode(connection)
            # With WAL this survives any crash of the program, and a keystroke does not wait for the disk.
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            connection.close()
            raise
        return Database(connection, execute_plugins=False)

    def _migrate(self, migrations: Sequence[str]) -> None:
        with self.writing() as db:
            # Read again under the write lock: another process may have migrated the file meanwhile.
            for script in migrations[_version(db) :]:
                for statement in _statements(script):
                    db.conn.execute(statement)
            db.conn.execute(f"PRAGMA user_version = {len(migrations)}")


def _enter_wal_mode(connection: sqlite3.Connection) -> None:
    """Of two that switch a new file at once, SQLite refuses one without waiting, since each holds a read lock."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.005)


def _version(db: Database) -> int:
    return int(db.conn.execute("PRAGMA user_version").fetchone()[0])


def _statements(script: str) -> Iterator[str]:
    """A script's statements one by one, since `executescript` would commit the open transaction."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
