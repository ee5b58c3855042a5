"""A job's SQLite file."""

import json
import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from workbench.documents.document import Leverage, State, Translation
from workbench.documents.pages.reading import Reading
from workbench.documents.pages.unread import Unread
from workbench.documents.room import Room
from workbench.errors import Phrase
from workbench.jobs.segment import FROM_FILE, FROM_MEMORY, FROM_REPETITION, Key, Segment
from workbench.jobs.source_file import SourceFile
from workbench.storage.database import Store
from workbench.storage.file_names import legible
from workbench.text.tagged import TaggedText

MIGRATIONS = [
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE files (id INTEGER PRIMARY KEY, name TEXT NOT NULL, path TEXT, data BLOB NOT NULL);
    CREATE TABLE segments (
        file INTEGER, passage INTEGER, start INTEGER,
        source TEXT NOT NULL, source_codes TEXT, target TEXT NOT NULL, target_codes TEXT,
        state TEXT NOT NULL, details TEXT,
        PRIMARY KEY (file, passage, start)
    );
    CREATE TABLE history (
        file INTEGER, passage INTEGER, start INTEGER,
        target TEXT NOT NULL, target_codes TEXT, state TEXT NOT NULL, origin TEXT NOT NULL, time REAL NOT NULL
    );
    CREATE INDEX history_by_segment ON history (file, passage, start);
    CREATE TABLE unremembered (file INTEGER, passage INTEGER, start INTEGER);
    """,
    "CREATE TABLE snapshots (file INTEGER NOT NULL, digests BLOB NOT NULL);",
    "CREATE TABLE readings (file INTEGER PRIMARY KEY, reading BLOB NOT NULL);",
    """
    CREATE TABLE unread (file INTEGER PRIMARY KEY, language TEXT, total INTEGER NOT NULL, shown INTEGER NOT NULL);
    CREATE TABLE read_pages (file INTEGER NOT NULL, words BLOB NOT NULL);
    CREATE TABLE conversions (file INTEGER PRIMARY KEY, converted BLOB NOT NULL);
    """,
]
_KEPT_SNAPSHOTS = 12
_KEPT_LOG_BYTES = 2**24
_AT_KEY = "file = ? AND passage = ? AND start = ?"


@dataclass(frozen=True)
class PageCounts:
    """The counts of pages in a PDF or a scan that is partly read."""

    shown: int
    """Those whose segments the job has."""
    read: int
    total: int


@dataclass(frozen=True)
class Version:
    target: TaggedText
    state: State
    origin: str
    time: float


class Opening(NamedTuple):
    """The first segment of a passage."""

    source: str
    place: str
    continues: bool


class JobStore(Store):
    def __init__(self, path: Path) -> None:
        remedy = Phrase("Close the job, and restore a backup: right-click it in the list, or “workbench job restore”.")
        super().__init__(path, MIGRATIONS, remedy)
        # SQLite's own would come in the middle of a keystroke.
        self._rows("PRAGMA wal_autocheckpoint = 0")

    def checkpoint(self) -> None:
        """Move the log into the file, and begin it again by a write that changes nothing. Both wait for the disk."""
        self._rows("PRAGMA wal_checkpoint(PASSIVE)")
        self._rows(f"PRAGMA journal_size_limit = {_KEPT_LOG_BYTES}")
        self._rows(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def settings(self) -> dict[str, Any]:
        return {name: json.loads(value) for name, value in self._rows("SELECT name, value FROM settings")}

    def save_settings(self, **settings: object) -> None:
        rows = [(name, json.dumps(value)) for name, value in settings.items()]
        self._write("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)

    def file_names(self) -> dict[int, str]:
        return dict(self._rows("SELECT id, name FROM files ORDER BY id"))

    def file_paths(self) -> dict[int, Path]:
        with self.reading() as db:
            return file_paths(db.conn)

    def file(self, file: int) -> SourceFile:
        sql = "SELECT name, data, path, converted FROM files LEFT JOIN conversions ON file = id WHERE id = ?"
        [(name, data, path, converted)] = self._rows(sql, file)
        unread = None
        for language, total in self._rows("SELECT language, total FROM unread WHERE file = ?", file):
            pages = self._rows("SELECT words FROM read_pages WHERE file = ? ORDER BY rowid", file)
            unread = Unread(language, total, tuple(words for (words,) in pages))
        path = Path(os.fsdecode(path)) if path else None
        return SourceFile(name, data, path, reading=self.paged_reading(file), unread=unread, converted=converted)

    def save_file(self, file: int, source: SourceFile) -> None:
        row = (file, source.name, _stored_path(source.path) if source.path else None, source.data)
        self._write("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?)", [row])
        for table in ("readings", "unread", "read_pages", "conversions"):
            self._write(f"DELETE FROM {table} WHERE file = ?", [(file,)])
        if source.converted is not None:
            self._write("INSERT INTO conversions VALUES (?, ?)", [(file, source.converted)])
        if source.reading is not None:
            self.save_reading(file, source.reading)
        if source.reading and (unread := source.unread):
            shown = len(Reading.from_stored(source.reading).parts)
            self._write("INSERT INTO unread VALUES (?, ?, ?, ?)", [(file, unread.language, unread.page_count, shown)])
            self.add_pages(file, unread.pages)

    def paged_files(self) -> list[int]:
        """The PDFs and scans."""
        return [file for (file,) in self._rows("SELECT file FROM readings")]

    def paged_reading(self, file: int) -> bytes | None:
        return next((reading for (reading,) in self._rows("SELECT reading FROM readings WHERE file = ?", file)), None)

    def save_reading(self, file: int, reading: bytes) -> None:
        self._write("INSERT OR REPLACE INTO readings VALUES (?, ?)", [(file, reading)])

    def unread(self) -> dict[int, PageCounts]:
        """By file, for those that are partly read."""
        read = "SELECT count(*) FROM read_pages WHERE read_pages.file = unread.file"
        rows = self._rows(f"SELECT file, shown, ({read}), total FROM unread ORDER BY file")
        return {file: PageCounts(*counts) for file, *counts in rows}

    def add_pages(self, file: int, pages: Iterable[bytes]) -> None:
        self._write("INSERT INTO read_pages VALUES (?, ?)", [(file, words) for words in pages])

    def note_shown(self, file: int, pages: int) -> None:
        with self.writing() as db:
            db.conn.execute("UPDATE unread SET shown = ? WHERE file = ?", (pages, file))
            db.conn.execute("DELETE FROM unread WHERE shown = total")
            db.conn.execute("DELETE FROM read_pages WHERE file NOT IN (SELECT file FROM unread)")

    def last_passage(self, file: int) -> int:
        return int(self._rows("SELECT coalesce(max(passage), -1) FROM segments WHERE file = ?", file)[0][0])

    def segments(self) -> list[Segment]:
        return list(self.each_segment())

    def each_segment(self) -> Iterator[Segment]:
        with self.reading() as db:
            yield from starmap(_segment, db.conn.execute("SELECT * FROM segments ORDER BY file, passage, start"))

    def sources(self) -> list[str]:
        return [source for (source,) in self._rows("SELECT source FROM segments")]

    def openings(self, file: int) -> dict[int, Opening]:
        """By passage, in order."""
        sql = """
            SELECT passage, min(start), coalesce(json_extract(details, '$.original[0]'), source),
                json_extract(details, '$.place'), json_extract(details, '$.continues')
            FROM segments WHERE file = ? GROUP BY passage ORDER BY passage"""
        return {row[0]: Opening(row[2], row[3] or "", bool(row[4])) for row in self._rows(sql, file)}

    def machine_drafts(self, among: Collection[Key] | None) -> list[tuple[Key, str, str]]:
        """The key, source and target of each: all of them, or from the first of these keys to the last."""
        sql = "SELECT file, passage, start, source, target FROM segments WHERE state = ?"
        if among:
            rows = self._rows(
                f"{sql} AND (file, passage, start) BETWEEN (?, ?, ?) AND (?, ?, ?)",
                State.MACHINE,
                *min(among),
                *max(among),
            )
        else:
            rows = self._rows(sql, State.MACHINE)
        return [(Key(*row[:3]), row[3], row[4]) for row in rows]

    def untouched(self) -> list[tuple[Key, str, int]]:
        """The key, source and match score of each segment that is empty or holds only a draft."""
        sql = """
            SELECT file, passage, start, source, coalesce(json_extract(details, '$.score'), 0)
            FROM segments WHERE state IN (?, ?, ?)"""
        return [(Key(*row[:3]), row[3], row[4]) for row in self._rows(sql, State.NEW, State.MACHINE, State.MATCH)]

    def save(self, segments: Iterable[Segment]) -> None:
        self._write("INSERT OR REPLACE INTO segments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", map(_row, segments))

    def delete(self, keys: Iterable[Key]) -> None:
        self._write(f"DELETE FROM segments WHERE {_AT_KEY}", keys)

    def record(self, segments: Iterable[Segment]) -> None:
        """Add the segments' targets to their histories."""
        rows = [(*s.key, *_columns(s.target), s.state, s.origin, time.time()) for s in segments if s.target]
        self._write("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def history(self, key: Key) -> list[Version]:
        """The segment's earlier targets, oldest first."""
        sql = f"SELECT target, target_codes, state, origin, time FROM history WHERE {_AT_KEY} ORDER BY rowid"
        versions: list[Version] = []
        for version in starmap(_version, self._rows(sql, *key)):
            if not versions or (versions[-1].target, versions[-1].state) != (version.target, version.state):
                versions.append(version)
        return versions

    def confirmations(self) -> list[tuple[Key, Version]]:
        """Every confirmed version in the history, but for those that are just as the memory offered them."""
        sql = """
            SELECT * FROM history AS version WHERE state IN (?, ?) AND NOT EXISTS (
                SELECT 1 FROM history WHERE state = ? AND origin = ?
                AND (file, passage, start, target) = (version.file, version.passage, version.start, version.target)
            )"""
        rows = self._rows(sql, State.CONFIRMED, State.REVIEWED, State.MATCH, FROM_MEMORY)
        return [(Key(*row[:3]), _version(*row[3:])) for row in rows]

    def has_history(self) -> bool:
        """Whether the translator has changed any segment."""
        return bool(
            self._rows("SELECT 1 FROM history UNION ALL SELECT 1 FROM segments WHERE state = ? LIMIT 1", State.DRAFT)
        )

    def typed_targets(self) -> set[str]:
        """Each text that the translator wrote or edited, as opposed to confirming it as it was offered."""
        return {text.strip() for (text,) in self._rows("SELECT target FROM history WHERE state = ?", State.DRAFT)}

    def offered_targets(self) -> set[str]:
        """Each text in the history that a memory or an engine offered."""
        sql = "SELECT target FROM history WHERE state IN (?, ?) AND origin NOT IN (?, ?)"
        return {text for (text,) in self._rows(sql, State.MATCH, State.MACHINE, FROM_FILE, FROM_REPETITION)}

    def forget_versions(self, targets: Collection[str]) -> None:
        self._write("DELETE FROM history WHERE target IN (SELECT value FROM json_each(?))", [(json.dumps([*targets]),)])

    def move_history(self, file: int, moves: dict[Key, Key]) -> None:
        """Give a file's history the segments' new keys, and drop that of the segments which have none."""
        rows = self._rows("SELECT * FROM history WHERE file = ? ORDER BY rowid", file)
        self._write("DELETE FROM history WHERE file = ?", [(file,)])
        moved = [(*moves[row[:3]], *row[3:]) for row in rows if row[:3] in moves]
        self._write("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?)", moved)

    def snapshots(self, file: int) -> list[bytes]:
        """The snapshots of the versions of a bilingual file that went out or came back, oldest first."""
        return [each for (each,) in self._rows("SELECT digests FROM snapshots WHERE file = ? ORDER BY rowid", file)]

    def add_snapshot(self, file: int, digests: bytes) -> None:
        newest = f"SELECT rowid FROM snapshots WHERE file = ?1 ORDER BY rowid DESC LIMIT {_KEPT_SNAPSHOTS}"
        with self.writing() as db:
            db.conn.execute("DELETE FROM snapshots WHERE file = ? AND digests = ?", (file, digests))
            db.conn.execute("INSERT INTO snapshots VALUES (?, ?)", (file, digests))
            db.conn.execute(f"DELETE FROM snapshots WHERE file = ?1 AND rowid NOT IN ({newest})", (file,))

    def unremembered(self) -> list[Key]:
        """Confirmed segments that the memory has not stored yet."""
        return [Key(*row) for row in self._rows("SELECT DISTINCT * FROM unremembered")]

    def has_unremembered(self) -> bool:
        return bool(self._rows("SELECT 1 FROM unremembered LIMIT 1"))

    def add_unremembered(self, keys: Iterable[Key]) -> None:
        self._write("INSERT INTO unremembered VALUES (?, ?, ?)", keys)

    def remove_unremembered(self, keys: Iterable[Key]) -> None:
        """Each in a transaction of one statement, so that a keystroke in another process never waits for this one."""
        oldest = f"SELECT rowid FROM unremembered WHERE {_AT_KEY} ORDER BY rowid LIMIT 1"
        with self.reading() as db:
            db.conn.executemany(f"DELETE FROM unremembered WHERE rowid = ({oldest})", keys)

    def withdraw_unremembered(self, keys: Sequence[Key]) -> None:
        """Undo `add_unremembered`. The table has no index, so it is searched from the end, where these are."""
        newest = f"SELECT rowid FROM unremembered WHERE {_AT_KEY} ORDER BY rowid DESC LIMIT 1"
        self._write(f"DELETE FROM unremembered WHERE rowid = ({newest})", reversed(keys))

    def _rows(self, sql: str, *parameters: object) -> list[Any]:
        with self.reading() as db:
            return db.conn.execute(sql, parameters).fetchall()

    def _write(self, sql: str, rows: Iterable[tuple[object, ...]]) -> None:
        with self.writing() as db:
            db.conn.executemany(sql, rows)


def file_paths(connection: Connection) -> dict[int, Path]:
    rows = connection.execute("SELECT id, path FROM files WHERE path NOT NULL")
    return {file: Path(os.fsdecode(path)) for file, path in rows}


def _stored_path(path: Path) -> str | bytes:
    """A path that is not UTF-8 is no text to SQLite."""
    return text if (text := str(path)) == legible(text) else os.fsencode(path)


def _columns(tagged: TaggedText) -> tuple[str, str | None]:
    return tagged.text, tagged.codes_column


def _version(text: str, codes: str | None, state: str, origin: str, when: float) -> Version:
    return Version(TaggedText.from_columns(text, codes), State(state), origin, when)


def _same(value: object) -> object:
    return value


# The fields that most segments leave empty, each with how it goes into the `details` column and comes back.
_TAGGED = (_columns, lambda stored: TaggedText.from_columns(*stored))
_DETAILS: dict[str, tuple[Callable[[Any], object], Callable[[Any], object]]] = {
    **dict.fromkeys(("locked", "origin", "score", "place", "variant", "seconds", "annotations"), (_same, _same)),
    **dict.fromkeys(("continues", "joined"), (_same, _same)),
    **dict.fromkeys(("comments", "notes", "uncertain"), (_same, tuple)),
    "room": (_same, lambda stored: Room(*stored)),
    "leverage": (_same, Leverage._make),
    **dict.fromkeys(("before", "after", "machine", "original"), _TAGGED),
    "given": (
        lambda given: (*_columns(given.target), given.state, given.locked),
        lambda stored: Translation(TaggedText.from_columns(*stored[:2]), State(stored[2]), stored[3]),
    ),
}


def _row(segment: Segment) -> tuple[object, ...]:
    details = {name: store(value) for name, (store, _) in _DETAILS.items() if (value := getattr(segment, name))}
    stored = json.dumps(details, ensure_ascii=False) if details else None
    return *segment.key, *_columns(segment.source), *_columns(segment.target), segment.state.value, stored


def _segment(
    file: int,
    passage: int,
    start: int,
    source: str,
    source_codes: str | None,
    target: str,
    target_codes: str | None,
    state: str,
    details: str | None,
) -> Segment:
    fields: dict[str, Any] = (
        {name: _DETAILS[name][1](stored) for name, stored in json.loads(details).items()} if details else {}
    )
    return Segment(
        Key(file, passage, start),
        TaggedText.from_columns(source, source_codes),
        TaggedText.from_columns(target, target_codes),
        State(state),
        **fields,
    )
