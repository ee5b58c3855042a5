"""Adding many units to a memory, all or none.

They are read and indexed in a scratch database and then copied across a block at a time, so that the memory stays
open to confirmations meanwhile. The blocks of an import that is cancelled, fails or is killed are taken out again.
"""

import sqlite3
import sys
from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import sleep
from typing import Any

import numpy as np

from workbench.clients import NO_JOB
from workbench.errors import UserError
from workbench.memory.exchange.reading import ImportReport, Skip, UnitStream
from workbench.memory.index import extend
from workbench.memory.units import COLUMNS, INSERT, MIGRATIONS, note_job, row_of, with_ids
from workbench.progress import Progress
from workbench.storage.database import Store, address
from workbench.storage.files import explained
from workbench.storage.held_files import remove_folder
from workbench.storage.lock import Lock

MAX_SEGMENT = 20_000
"""The most characters on either side of a unit."""

# Fewer units join the newest block rather than bring one of their own.
_LEAST_FOR_BLOCKS = 5000
_STEPS, _READ, _INDEXED = 1000, 500, 900
_CACHE_KB = 100_000
_SCRATCH, _LOCK = "import", "import.lock"
# A writer that waits for SQLite tries again at least this often.
_OTHERS_TURN_SECONDS = 0.1


def _alike(*pairs: tuple[str, str]) -> str:
    ends = "_key", "", "_codes", "_language"
    return " AND ".join(f"old.{ours}{end} IS new.{theirs}{end}" for ours, theirs in pairs for end in ends)


# A known pair is news if it was chosen again after the memory had moved on to another translation.
_DROP_KNOWN = f"""
    DELETE FROM staged.units AS new WHERE id BETWEEN ? AND ? AND (EXISTS (
        SELECT 1 FROM main.units AS old INDEXED BY units_by_source
        WHERE {_alike(("source", "source"), ("target", "target"))} AND new.context IN ('', old.context)
        AND (coalesce(new.date, 0) <= coalesce(old.date, 0) OR NOT EXISTS (
            SELECT 1 FROM main.units AS rival WHERE rival.source_key = old.source_key
            AND rival.target_key != old.target_key
            AND coalesce(rival.date, 0) BETWEEN coalesce(old.date, 0) AND new.date
        ))
    ) OR new.context = '' AND EXISTS (
        SELECT 1 FROM main.units AS old INDEXED BY units_by_source
        WHERE {_alike(("source", "target"), ("target", "source"))}
    ))
"""
_KNOWN_FROM_OTHER_JOBS = f"""
    SELECT DISTINCT old.id FROM staged.units AS new CROSS JOIN main.units AS old INDEXED BY units_by_source
    WHERE {_alike(("source", "source"), ("target", "target"))} AND new.context IN ('', old.context)
    AND old.jobs != '' AND NOT instr(',' || old.jobs || ',', ',' || ? || ',')
"""
_DROP_UPKEEP = """
    DROP INDEX units_by_source; DROP INDEX units_by_target; DROP TRIGGER unit_added; DROP TRIGGER unit_removed;
"""
_COPY_UNITS = f"""
    INSERT INTO main.units (id, {COLUMNS}, jobs)
    SELECT id + :offset, {COLUMNS}, :job FROM staged.units WHERE id BETWEEN :first AND :last
"""
_COPY_BLOCK = """
    INSERT INTO main.blocks
    SELECT token, first + :offset, last + :offset, language, skeletons, forms FROM staged.blocks WHERE first = :first
"""


def add_all(
    target: Store, entries: UnitStream, before_change: Callable[[], object], progress: Progress, job: str = NO_JOB
) -> ImportReport:
    """Add what is new among the entries, as from `job`. `before_change` is called only if there is something."""
    skipped: Counter[Skip] = Counter()
    with (
        _turn(target, progress) as scratch,
        closing(Store(scratch / "new.sqlite", MIGRATIONS)) as staged,
        # Its one connection has the scratch database attached.
        closing(Store(target.path, MIGRATIONS)) as memory,
    ):
        read = _stage(staged, entries, skipped, progress)
        with memory.reading() as db:
            db.execute("ATTACH ? AS staged", (address(staged.path.absolute(), "mode=rw"),))
            db.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
            checked = _last_id(db.conn)
            has_jobs = db.execute("SELECT 1 FROM main.jobs LIMIT 1").fetchall()
            shared = [number for (number,) in db.execute(_KNOWN_FROM_OTHER_JOBS, (job,))] if has_jobs else []
            new = read - db.execute(_DROP_KNOWN, (0, sys.maxsize)).rowcount if checked else read
        if new >= _LEAST_FOR_BLOCKS:
            extend(staged, lambda done, _: progress(_READ + (_INDEXED - _READ) * min(done, new) // new, _STEPS))
        if new:
            progress(_INDEXED, _STEPS)
            before_change()
            new = _copy(memory, checked, progress, job)
        if shared:
            # They now stay if the job that brought them goes to another client.
            with target.writing() as db:
                db.execute(f"UPDATE units SET jobs = jobs || ',' || ? {with_ids(shared)}", (job,))
                note_job(db.conn, job, min(shared))
    skipped[Skip.KNOWN] += read - new
    return ImportReport(new, +skipped)


def undo_killed_import(memory: Store) -> None:
    """A memory on a full disk must still open, so this may have to wait for the next time."""
    with suppress(UserError):
        if _unfinished(memory) or memory.path.with_name(_SCRATCH).exists():
            with Lock(memory.path.with_name(_LOCK)).if_free() as is_held:
                if is_held:
                    _undo(memory)


@contextmanager
def _turn(memory: Store, progress: Progress) -> Iterator[Path]:
    """Wait for the memory's turn, and give an empty folder to work in. What stays `unfinished` is then undone."""
    scratch = memory.path.with_name(_SCRATCH)
    with Lock(memory.path.with_name(_LOCK)).held(progress):
        _undo(memory)
        try:
            with explained(scratch):
                scratch.mkdir()
            yield scratch
        finally:
            _undo(memory)


def _unfinished(memory: Store) -> list[tuple[int, int]]:
    with memory.reading() as db:
        return db.conn.execute("SELECT first, last FROM unfinished ORDER BY first DESC").fetchall()


def _undo(memory: Store) -> None:
    # First, since the import may have failed for want of room.
    remove_folder(memory.path.with_name(_SCRATCH), ignore_errors=True)
    for first, last in _unfinished(memory):
        with memory.writing() as db:
            db.table("units").delete_where("id BETWEEN ? AND ?", (first, last))
            db.table("blocks").delete_where("last >= ?", (first,))
            db.table("unfinished").delete_where("first = ?", (first,))


def _stage(staged: Store, entries: UnitStream, skipped: Counter[Skip], progress: Progress) -> int:
    """Store each distinct unit once, as it was last dated, and return how many there are."""
    identities, dates = array("q"), array("d")

    def rows() -> Iterator[tuple[Any, ...]]:
        for number, (entry, share_read) in enumerate(entries):
            if not number % 500:
                progress(int(_READ * share_read), _STEPS)
            if isinstance(entry, Skip):
                skipped[entry] += 1
            elif not entry.source.text.strip() or not entry.target.text.strip():
                skipped[Skip.EMPTY] += 1
            elif max(len(entry.source.text), len(entry.target.text)) > MAX_SEGMENT:
                skipped[Skip.TOO_LONG] += 1
            else:
                row = row_of(entry)
                identities.append(hash(row[:7]))
                dates.append(entry.date.timestamp() if entry.date else 0)
                yield row

    with staged.writing() as db:
        db.executescript(_DROP_UPKEEP)
        db.conn.executemany(INSERT, rows())
        order = np.lexsort((dates, identities))
        repeated = order[:-1][np.diff(np.asarray(identities)[order]) == 0] + 1
        db.conn.executemany("DELETE FROM units WHERE id = ?", ((int(number),) for number in repeated))
    if not identities and skipped[Skip.OTHER_LANGUAGES]:
        raise UserError("nothing in it is in the languages that were asked for.")
    skipped[Skip.REPEATED] += len(repeated)
    return len(identities) - len(repeated)


def _copy(memory: Store, checked: int, progress: Progress, job: str) -> int:
    """`checked` is the memory's last id when the staged units were compared with it."""
    with memory.reading() as db:
        query = "SELECT DISTINCT first, last FROM staged.blocks ORDER BY first"
        runs = db.execute(query).fetchall() or db.execute("SELECT 1, max(id) FROM staged.units").fetchall()
    added = 0
    for done, (first, last) in enumerate(runs, 1):
        with memory.writing() as db:
            # What others have stored meanwhile may be in the file too.
            if _last_id(db.conn) != checked:
                db.execute(_DROP_KNOWN, (first, last))
            added += _copy_run(memory, first, last, job)
            checked += last - first + 1
            progress(_INDEXED + (_STEPS - _INDEXED) * done // len(runs), _STEPS)
            if done == len(runs):
                db.execute("DELETE FROM unfinished")
        if done < len(runs):
            sleep(_OTHERS_TURN_SECONDS)
    with memory.reading() as db:
        db.execute("DETACH staged")
        # Give back the log's disk space, unless somebody is reading.
        db.execute("PRAGMA busy_timeout = 0")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return added


def _copy_run(memory: Store, first: int, last: int, job: str) -> int:
    with memory.writing() as db:
        run = {"first": first, "last": last, "offset": _last_id(db.conn) + 1 - first}
        if db.execute("SELECT 1 FROM staged.blocks").fetchall():
            extend(memory)
        added = db.execute(_COPY_UNITS, {**run, "job": job}).rowcount
        note_job(db.conn, job, first + run["offset"])
        db.execute(_COPY_BLOCK, run)
        # No later unit may take an id that the new block covers.
        db.execute("UPDATE main.sqlite_sequence SET seq = :last + :offset", run)
        db.execute("INSERT INTO main.unfinished VALUES (:first + :offset, :last + :offset)", run)
    return added


def _last_id(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT coalesce(max(seq), 0) FROM main.sqlite_sequence").fetchall()[0][0])
