"""The small choices that a translator makes in a client's text: readings, spellings, names and words.

They lie in the client's folder and record their job, so whatever is kept here serves that client alone, moves with
the job and is erased with the client.
"""

import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar, cast

from workbench.clients import NO_JOB, Owner, is_named
from workbench.errors import Phrase, UserError
from workbench.storage.backups import Backups
from workbench.storage.client_folders import ClientFolders
from workbench.storage.database import Store, connect, remove
from workbench.storage.diagnosis import Damaged, diagnosed
from workbench.storage.home import Home
from workbench.storage.lock import Lock

_View = TypeVar("_View")

DATABASE = "choices.sqlite"
MIGRATIONS = (
    """
    CREATE TABLE choices (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, job TEXT NOT NULL,
        UNIQUE (kind, key, job)
    );
    """,
)
_KEEP = "REPLACE INTO choices (kind, key, value, job) VALUES (?, ?, ?, ?)"


class Kind(StrEnum):
    PICK = "pick"
    """A reading of an Arabic word."""
    ARC = "arc"
    """The heads and relations that were corrected in a sentence."""
    SPELLING = "spelling"
    """The Arabic script of an Arabizi word."""
    DIALECT_WORD = "dialect word"
    WORD = "word"
    """A word that the checks accept."""
    NAME = "name"
    """The spelling of a name in the other script."""
    INSTRUCTION = "instruction"
    """A line that a language model is told."""
    OWN_WORD = "own word"
    """A word, name or gloss for the Arabic lexicon."""


# Release 0.1.0 kept these two kinds in one file each for all clients.
_RELEASED = {
    "morphology/picks.db": (
        Kind.PICK,
        "SELECT client, word || x'09' || after, lemma || x'09' || pos || x'09' || stem || x'09' || reading FROM picks",
    ),
    "dialect/arabizi.sqlite": (Kind.SPELLING, "SELECT client, typed || x'09' || context, spelling FROM corrections"),
}


class Choices:
    """Safe to use from any thread. A client of None is the default one."""

    def __init__(self, home: Home) -> None:
        self._home, self.folders = home, ClientFolders(home)
        self._stores: dict[Path, Store] = {}
        self._views: dict[tuple[Path, Kind, object], tuple[object, Any]] = {}
        self._lock = threading.RLock()
        # On a full or read-only disk it waits for the next time.
        with suppress(UserError):
            self.upgrade()

    def of(self, client: str | None, kind: Kind) -> Mapping[str, str]:
        """The values by key, the newest last. Where two jobs chose differently, the later choice holds."""
        return self.view(client, kind, _unchanged)

    def view(self, client: str | None, kind: Kind, build: Callable[[Mapping[str, str]], _View]) -> _View:
        """What a module-level function makes of them. It is the same object until they change."""
        with self._lock:
            if not (store := self._existing(client)):
                return build({})
            with store.snapshot() as db:
                stamp = db.conn.execute("SELECT max(id), count(*) FROM choices WHERE kind = ?", (kind,)).fetchone()
                if self._views.get(wanted := (store.path, kind, build), (None,))[0] != stamp:
                    query = "SELECT key, value, max(id) FROM choices WHERE kind = ? GROUP BY key ORDER BY 3"
                    self._views[wanted] = stamp, build({key: value for key, value, _ in db.execute(query, (kind,))})
            return cast(_View, self._views[wanted][1])

    def of_job(self, owner: Owner) -> list[str]:
        """The values of every kind that came from one job."""
        if not (store := self._existing(owner.client)):
            return []
        with store.reading() as db:
            return [value for (value,) in db.execute("SELECT value FROM choices WHERE job = ?", (owner.job,))]

    def keep(self, owner: Owner, kind: Kind, values: Mapping[str, str]) -> None:
        self._keep(owner.client, [(kind, key, value, owner.job) for key, value in values.items()])

    def forget(self, client: str | None, kind: Kind, keys: Iterable[str]) -> None:
        """Whichever of the client's jobs they came from."""
        if (doomed := [(kind, key) for key in keys]) and (store := self._existing(client)):
            with store.writing() as db:
                db.conn.executemany("DELETE FROM choices WHERE kind = ? AND key = ?", doomed)
            store.scrub()

    def take_back(self, owner: Owner, kind: Kind, earlier: Mapping[str, str | None]) -> None:
        """Undo a job's choices. `earlier` has the value that each key had before them, or None."""
        if earlier and (store := self._existing(owner.client)):
            with store.writing() as db:
                doomed = [(kind, key, owner.job) for key in earlier]
                db.conn.executemany("DELETE FROM choices WHERE kind = ? AND key = ? AND job = ?", doomed)
            now = self.of(owner.client, kind)
            self.keep(owner, kind, {key: value for key, value in earlier.items() if value and now.get(key) != value})

    def move(self, job: str, former: str | None, client: str | None) -> None:
        """Give a job's choices to its new client, and leave no trace of them with the former. Safe to repeat."""

        def withdraw(connection: Connection) -> bool:
            return connection.execute("DELETE FROM choices WHERE job = ?", (job,)).rowcount > 0

        if store := self._existing(former):
            with store.reading() as db:
                rows = db.execute("SELECT kind, key, value, job FROM choices WHERE job = ? ORDER BY id", (job,))
                self._keep(client, rows.fetchall())
            with store.writing() as db:
                withdraw(db.conn)
            store.scrub()
            Backups(store.path).amend(MIGRATIONS, withdraw)

    def upgrade(self) -> None:
        """Give each client their part of the files that all clients once shared."""
        for name, (kind, query) in _RELEASED.items():
            if (path := self._home.root / name).exists():
                with Lock(path.with_suffix(".lock")).held():
                    for client, rows in _released_rows(path, query).items():
                        self._keep(client or None, [(kind, key, value, NO_JOB) for key, value in rows])
                    remove(path)

    def close(self) -> None:
        """Let go of every file. They open again when next wanted."""
        with self._lock:
            self._views.clear()
            while self._stores:
                self._stores.popitem()[1].close()

    def _keep(self, client: str | None, rows: list[tuple[Any, ...]]) -> None:
        if rows:
            with self._opened(self.folders.locate(client, create=True)[1] / DATABASE).writing() as db:
                db.conn.executemany(_KEEP, rows)

    def _existing(self, client: str | None) -> Store | None:
        found = self.folders.locate(client) if is_named(client) else self.folders.find(client)
        return self._opened(found[1] / DATABASE) if found and (found[1] / DATABASE).exists() else None

    def _opened(self, path: Path) -> Store:
        with self._lock:
            # The client was erased, and a new one of its name must not see the old choices.
            if path in self._stores and self._stores[path].is_gone:
                self._stores.pop(path).close()
                self._views.clear()
            if path not in self._stores:
                remedy = Phrase("Delete it: it holds only your earlier choices of words and readings.")
                self._stores[path] = Store(path, MIGRATIONS, remedy)
            return self._stores[path]


def _unchanged(values: Mapping[str, str]) -> Mapping[str, str]:
    return values


def _released_rows(path: Path, query: str) -> dict[str, list[tuple[str, str]]]:
    """By client. Nothing can be read from a damaged file, and another window may have taken the file already."""
    found: dict[str, list[tuple[str, str]]] = {}
    if path.exists() and path.stat().st_size:
        with suppress(Damaged), diagnosed(path), closing(connect(path)) as connection:
            for client, key, value in connection.execute(f"{query} ORDER BY rowid"):
                found.setdefault(client, []).append((key, value))
    return found
