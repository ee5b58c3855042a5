"""The units that a job put into a memory, and taking them to another with it."""

import json
import sqlite3
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from workbench.clients import NO_JOB
from workbench.memory.memory import Memory
from workbench.memory.units import MIGRATIONS, Unit, insert, note_job, same_pair, select, text_key
from workbench.text.languages import LanguagePair

_OF_JOB = "WHERE id >= (SELECT first FROM jobs WHERE job = ?1) AND instr(jobs, ?1) ORDER BY id"


@dataclass(frozen=True)
class Traces:
    """What tells a job's units among those of release 0.1.0, which recorded no job."""

    origins: Sequence[str]
    targets: Container[str]
    since: float


def units_of(memory: Memory, job: str) -> list[Unit]:
    """The oldest first."""
    with memory.store.reading() as db:
        return list(select(db.conn, _OF_JOB, (job,), with_jobs=True))


def is_from_elsewhere(memory: Memory, job: str, source: str, target: str, languages: LanguagePair) -> bool:
    """Whether the memory had this translation from an import or from another job, before this one."""
    source, target = source.strip(), target.strip()
    with memory.store.reading() as db:
        clauses = "WHERE (source_key = ?1 AND target_key = ?2) OR (source_key = ?2 AND target_key = ?1)"
        found = select(db.conn, clauses, (text_key(source), text_key(target)), with_jobs=True)
        facing = (unit.facing(languages) for unit in found if unit.jobs[0] != job)
        return any((unit.source.text, unit.target.text) == (source, target) for unit in facing)


def has_other_jobs(memory: Memory, job: str) -> bool:
    with memory.store.reading() as db:
        return bool(db.conn.execute("SELECT 1 FROM jobs WHERE job != ? LIMIT 1", (job,)).fetchall())


def is_only_other_jobs(memory: Memory, job: str, text: str, *, as_a_whole: bool) -> bool:
    """Whether other jobs' units have this text, as a whole side or within one, and none of this job's has."""
    value: int | str
    if as_a_whole:
        clauses, value = "source_key = ?1 OR target_key = ?1", text_key(text)
    else:
        clauses, value = (
            "id >= (SELECT min(first) FROM jobs) AND jobs != '' AND instr(source || ' ' || target, ?1)",
            text,
        )
    with memory.store.reading() as db:
        found = [
            jobs.split(",") for (jobs,) in db.conn.execute(f"SELECT DISTINCT jobs FROM units WHERE {clauses}", (value,))
        ]
    return bool(found) and not any(jobs[0] == NO_JOB or job in jobs for jobs in found)


def claim(memory: Memory, job: str, traces: Traces) -> None:
    """Record the job on its units of release 0.1.0, in the memory and in its backups."""
    with memory.store.writing() as db:
        is_released = _claim(db.conn, job, traces)
    if is_released:
        memory.backups.amend(MIGRATIONS, partial(_claim, job=job, traces=traces))


def adopt(memory: Memory, job: str, units: Iterable[Unit]) -> None:
    """Store a job's units from another memory, with their dates. Safe to repeat."""
    with memory.store.writing() as db:
        for unit in units:
            if not (known := next(iter(same_pair(db.conn, unit)), None)):
                insert(db.conn, replace(unit, jobs=(job,)))
            elif job not in known.jobs:
                db.conn.execute("DELETE FROM units WHERE id = ?", (known.id,))
                insert(db.conn, replace(known, date=unit.date, jobs=(*known.jobs, job)))
    memory.backups.take_when_due()


def withdraw(memory: Memory, job: str, is_telling: Callable[[str], bool], since: float) -> None:
    """Leave no trace of a job in the memory, its index or its backups. What others confirmed too stays theirs.

    `is_telling` says which machine drafts, kept with the units of other jobs since a time, show this one's work.
    """

    def purge(connection: sqlite3.Connection) -> bool:
        return _withdraw(connection, job) | _drop_drafts(connection, is_telling, since)

    with memory.store.writing() as db:
        if not purge(db.conn):
            return
    memory.backups.amend(MIGRATIONS, purge)
    memory.store.scrub()
    # Last, so that a kill on the way is followed by all of this again.
    with memory.store.writing() as db:
        db.conn.execute("DELETE FROM jobs WHERE job = ?", (job,))


def _claim(connection: sqlite3.Connection, job: str, traces: Traces) -> bool:
    clauses = "WHERE date >= ? AND jobs = ? AND origin IN (SELECT value FROM json_each(?))"
    units = select(connection, clauses, (traces.since, NO_JOB, json.dumps(traces.origins)))
    if ids := [unit.id for unit in units if unit.target.text in traces.targets]:
        connection.executemany("UPDATE units SET jobs = ? WHERE id = ?", [(job, number) for number in ids])
        note_job(connection, job, min(ids))
    return bool(ids)


def _withdraw(connection: sqlite3.Connection, job: str) -> bool:
    """Whether the job ever stored anything here, even if that was undone."""
    if not (first := connection.execute("SELECT first FROM jobs WHERE job = ?", (job,)).fetchone()):
        return False
    for unit in list(select(connection, _OF_JOB, (job,), with_jobs=True)):
        if others := [each for each in unit.jobs if each != job]:
            origin = "" if unit.jobs[0] == job else unit.origin
            connection.execute(
                "UPDATE units SET jobs = ?, origin = ? WHERE id = ?", (",".join(others), origin, unit.id)
            )
        else:
            connection.execute("DELETE FROM units WHERE id = ?", (unit.id,))
    # The index lists their words.
    connection.execute("DELETE FROM blocks WHERE last >= ?", first)
    return True


def _drop_drafts(connection: sqlite3.Connection, is_telling: Callable[[str], bool], since: float) -> bool:
    drafted = select(
        connection, "WHERE machine IS NOT NULL AND machine != target AND date >= ?", (since,), with_jobs=True
    )
    telling = [unit for unit in drafted if unit.machine and is_telling(unit.machine.text)]
    for unit in telling:
        # Under a new id, so that what was learned from the correction goes too.
        insert(connection, replace(unit, machine=None))
        connection.execute("DELETE FROM units WHERE id = ?", (unit.id,))
    return bool(telling)
