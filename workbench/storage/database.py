"""Opening and migrating SQLite files, and using one from several threads and processes."""

import os
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path, PurePath
from urllib.parse import quote
from weakref import WeakSet

from sqlite_utils import Database

from workbench.errors import Phrase, UserError
from workbench.storage.diagnosis import Damaged, TooNew, diagnosed
from workbench.storage.files import explained
from workbench.storage.held_files import let_go_when_asked, patiently

BUSY_SECONDS = 30
# FAT dates its files to two seconds.
_CLOCK_SECONDS = 2
SIDE_FILES = ("-wal", "-shm", "-journal")


class Store:
    """One SQLite file in WAL mode. Each block has a connection to itself, so a reader never waits for a writer.

    `migrations[n]` is the SQL script that takes the schema from version n to version n + 1. `remedy` is what the
    user is told to do if the file turns out to be damaged.
    """

    def __init__(self, path: Path, migrations: Sequence[str], remedy: Phrase | None = None) -> None:
        self.path = path
        self._remedy = remedy
        self._idle: list[Database] = []
        self._transaction = threading.local()
        self._mode = "rwc"
        try:
            with self.reading() as db:
                migrate(db, path, migrations)
            with explained(path):
                self._file = path.stat().st_ino
        except BaseException:
            self.close()
            raise
        # A file that someone has deleted since must not come back empty.
        self._mode = "rw"
        with _listing:
            _stores.add(self)
        let_go_when_asked(_close_idle)

    @property
    def is_gone(self) -> bool:
        """Whether another window or command has erased or replaced the file that this has open."""
        try:
            return self.path.stat().st_ino != self._file
        except FileNotFoundError:
            return True

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """A connection: inside this thread's `writing` block, that block's own."""
        if (writer := getattr(self._transaction, "db", None)) is not None:
            yield writer
            return
        with diagnosed(self.path, self._remedy):
            db = self._connection()
            try:
                yield db
            finally:
                db.close() if isinstance(db, _Exclusive) else self._idle.append(db)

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

    @contextmanager
    def snapshot(self) -> Iterator[Database]:
        """A connection on which several queries see one state of the file, whatever others write meanwhile."""
        with self.reading() as db, db.atomic():
            yield db

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the file or its log. It rewrites the file."""
        with self.reading() as db:
            db.vacuum()
        self.empty_log()

    def empty_log(self) -> None:
        """Move all that was written into the file itself. Closing would too, but in silence if it fails."""
        with self.reading() as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def check(self) -> None:
        with self.reading() as db:
            if not is_sound(db):
                raise Damaged(self.path, self._remedy)

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def close_at_once(self) -> None:
        """Close without waiting for the disk. The log stays beside the file, until the next store on it is closed.

        The last connection to close moves the log into the file, unless it may only read.
        """
        with (
            suppress(sqlite3.Error),
            closing(connect(self.path, "ro")) as last,
        ):
            last.execute("PRAGMA user_version")
            self.close()
        self.close()

    def _connection(self) -> Database:
        try:
            return self._idle.pop()
        except IndexError:
            pass
        try:
            return Database(self._connected("NORMAL"), execute_plugins=False)
        except sqlite3.OperationalError as error:
            if self._mode == "rw" and self.is_gone:
                raise UserError("{path} has been erased or replaced.", path=self.path) from error
            if not _lacks_shared_memory(error):
                raise
            return _Exclusive(self._connected("EXCLUSIVE"), execute_plugins=False)

    def _connected(self, locking: str) -> sqlite3.Connection:
        connection = connect(self.path, self._mode)
        try:
            connection.execute(f"PRAGMA locking_mode = {locking}")
            _enter_wal_mode(connection)
            # With WAL this survives any crash of the program, and a keystroke does not wait for the disk.
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection


_stores: WeakSet[Store] = WeakSet()
_listing = threading.Lock()


def _close_idle() -> None:
    """Each store connects again when it is next used."""
    with _listing:
        stores = list(_stores)
    for store in stores:
        store.close()


class _Exclusive(Database):
    """A connection that needs no shared-memory file, which a full disk has no room for and some shares refuse.

    It locks everyone else out, so it lasts for one block only.
    """


def address(path: PurePath, query: str) -> str:
    """An absolute path as SQLite's URI. Its authority must be empty, so a share's server goes into the path."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}?{query}"


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """A connection to a file of ours, which is made if it is missing only in the mode `rwc`."""
    uri = address(path.absolute(), f"mode={mode}")
    connection = sqlite3.connect(uri, BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
    # On macOS a plain fsync leaves the data in the drive's cache, which a power cut empties in any order.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA secure_delete = ON")
    return connection


def migrate(db: Database, path: Path, migrations: Sequence[str]) -> None:
    """Bring a file's schema up to date, in one transaction."""
    version = schema_version(db)
    if version > len(migrations):
        raise TooNew(path)
    if version < len(migrations):
        db.execute("BEGIN IMMEDIATE")
        with db.conn:
            # Read again under the write lock: another process may have migrated the file meanwhile.
            for script in migrations[schema_version(db) :]:
                db.executescript(script)
            db.execute(f"PRAGMA user_version = {len(migrations)}")


def schema_version(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_sound(db: Database) -> bool:
    try:
        return schema_version(db) > 0 and db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return False
        raise


def copy_database(path: Path, copy: Path) -> None:
    """As it stands, without holding up its writers. Unlike a copy of the pages, this fails on a damaged file."""
    with diagnosed(path):
        try:
            _vacuum_into(path, copy, "NORMAL")
        except sqlite3.OperationalError as error:
            if not _lacks_shared_memory(error):
                raise
            _vacuum_into(path, copy, "EXCLUSIVE")


@contextmanager
def scratch_database(beside: Path) -> Iterator[Path]:
    """A path that is cleared when the block ends, or after a kill by `sweep_scraps`."""
    path = beside.with_name(f".workbench-{secrets.token_hex(6)}.part")
    try:
        yield path
    finally:
        remove(path)


def set_aside(path: Path) -> Path:
    """Make way for a new database, and keep the damaged one for whoever can salvage it."""
    if path.exists():
        remove(Path(f"{path}.damaged"))
    for ending in ("", *SIDE_FILES):
        with explained(path), suppress(FileNotFoundError):
            patiently(partial(Path(f"{path}{ending}").replace, f"{path}.damaged{ending}"), asking=True)
    return Path(f"{path}.damaged")


def forget_set_aside(folder: Path, since: float) -> None:
    """Delete the damaged databases that may hold what was stored since a time, as nothing can be taken out of one."""
    with explained(folder):
        recent = [each.stem for each in folder.glob("*.damaged*") if each.stat().st_mtime >= since - _CLOCK_SECONDS]
    for name in recent:
        remove(folder / f"{name}.damaged")


def remove(path: Path) -> None:
    """Delete a database. It goes last, so that whatever a kill leaves is found again."""
    with explained(path):
        for ending in (*SIDE_FILES, ""):
            patiently(partial(Path(f"{path}{ending}").unlink, missing_ok=True), asking=True)


def _vacuum_into(path: Path, copy: Path, locking: str) -> None:
    with closing(connect(path)) as connection:
        connection.execute(f"PRAGMA locking_mode = {locking}")
        connection.execute("VACUUM INTO ?", (address(copy.absolute(), "mode=rwc"),))


def _lacks_shared_memory(error: sqlite3.OperationalError) -> bool:
    return error.sqlite_errorname.startswith("SQLITE_IOERR_SHM")


def _enter_wal_mode(connection: sqlite3.Connection) -> None:
    """Of two that switch a new file at once, SQLite refuses one without waiting, since each holds a read lock."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
