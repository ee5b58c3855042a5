"""Adding many units to a memory, all or none.

They are read and indexed in a scratch database and then copied across in one short transaction, so that the memory
stays open to confirmations meanwhile and a cancelled, failed or killed import leaves no trace in it.
"""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from workbench.memory.exchange.reading import Entry, Skip
from workbench.memory.exchange.tmx import read_tmx
from workbench.memory.index import extend
from workbench.memory.units import COLUMNS, INSERT, MIGRATIONS, row_of
from workbench.progress import Progress
from workbench.storage.database import Store
from workbench.storage.files import explained, naming
from workbench.text.languages import LanguagePair

MAX_SEGMENT = 20_000
"""Characters."""


def _alike(*pairs: tuple[str, str]) -> str:
    columns = [(f"old.{a}{end}", f"new.{b}{end}") for a, b in pairs for end in ("_key", "", "_codes", "_language")]
    return " AND ".join(f"{old} IS {new}" for old, new in columns)


_SAME = _alike(("source", "source"), ("target", "target")) + " AND new.context IN ('', old.context)"
_MIRRORED = _alike(("source", "target"), ("target", "source")) + " AND new.context = ''"


@dataclass(frozen=True)
class ImportReport:
    added: int
    skipped: Counter[Skip]


def import_file(store: Store, path: Path, languages: LanguagePair | None, progress: Progress) -> ImportReport:
    with explained(path), path.open("rb") as file, naming(path):
        size = path.stat().st_size
        return import_units(store, read_tmx(file, languages, path.name), lambda: file.tell() / size, progress)


def import_units(store: Store, entries: Iterable[Entry], read: Callable[[], float], progress: Progress) -> ImportReport:
    skipped: Counter[Skip] = Counter()
    with TemporaryDirectory(dir=store.path.parent) as folder:
        with closing(Store(Path(folder, "new.sqlite"), MIGRATIONS)) as staged:
            with staged.writing() as db:
                db.conn.executemany(INSERT, _rows(entries, skipped))
                total = db["units"].count
            extend(staged)
        with closing(sqlite3.connect(staged.path)) as source, store.writing() as db:
            extend(store)
            (offset,) = db.conn.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()
            slots = ", ".join(f"? AS {column}" for column in ["id", *COLUMNS.split(",")])
            added = db.conn.executemany(
                f"INSERT INTO units (id, {COLUMNS}) SELECT * FROM (SELECT {slots}) AS new"
                f" WHERE NOT EXISTS (SELECT 1 FROM units AS old WHERE {_SAME})",
                source.execute(f"SELECT id + ?, {COLUMNS} FROM units", (offset,)),
            ).rowcount
            if added:
                blocks = "SELECT token, first + ?1, last + ?1, language, skeletons, forms FROM blocks"
                db.conn.executemany("INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?)", source.execute(blocks, (offset,)))
                db.conn.execute("UPDATE sqlite_sequence SET seq = ?", (offset + total,))
    skipped[Skip.KNOWN] += total - added
    return ImportReport(added, +skipped)


def _rows(entries: Iterable[Entry], skipped: Counter[Skip]) -> Iterator[tuple[Any, ...]]:
    for entry in entries:
        if isinstance(entry, Skip):
            skipped[entry] += 1
        elif not entry.source.text.strip() or not entry.target.text.strip():
            skipped[Skip.EMPTY] += 1
        else:
            yield row_of(entry)
