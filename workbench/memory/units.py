"""A translation unit, and how a memory's database holds it."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any
from zlib import crc32

from workbench.clients import NO_JOB
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

# Stored files hold stamps and checksums, so these two can never change.
STAMP_SHIFT = 31
CHECKSUM_MODULUS = 1_000_003
MOST_REMOVALS = 10_000
"""How many removals the feed of changes logs."""

# Texts are never updated and an id never used again. So the index cannot go stale, only name rows that are gone.
MIGRATIONS = (
    """
    CREATE TABLE units (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        source_language TEXT NOT NULL,
        target_language TEXT NOT NULL,
        source TEXT NOT NULL,
        source_codes TEXT,
        target TEXT NOT NULL,
        target_codes TEXT,
        context TEXT NOT NULL,
        machine TEXT,
        machine_codes TEXT,
        origin TEXT NOT NULL,
        author TEXT NOT NULL,
        date REAL,
        source_key INTEGER NOT NULL,
        target_key INTEGER NOT NULL,
        markup TEXT
    );
    CREATE INDEX units_by_source ON units (source_key, target_key);
    CREATE INDEX units_by_target ON units (target_key);
    CREATE TABLE blocks (
        token TEXT NOT NULL,
        first INTEGER NOT NULL,
        last INTEGER NOT NULL,
        language TEXT NOT NULL,
        skeletons BLOB NOT NULL,
        forms BLOB NOT NULL
    );
    """,
    # The runs of ids that an import in progress has added. Blocks now carry a checksum, so the old ones go.
    """
    CREATE TABLE unfinished (first INTEGER NOT NULL, last INTEGER NOT NULL);
    DELETE FROM blocks;
    """,
    # What the feed of changes reads.
    f"""
    ALTER TABLE units ADD stamp INTEGER AS ((id << {STAMP_SHIFT}) + ((source_key + target_key) & 0x7fffffff));
    CREATE INDEX corrections ON units (source_language, target_language) WHERE machine IS NOT NULL;
    CREATE TABLE removals (number INTEGER PRIMARY KEY, stamp INTEGER NOT NULL);
    CREATE TABLE totals (
        source_language TEXT NOT NULL,
        target_language TEXT NOT NULL,
        units INTEGER NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (source_language, target_language)
    ) WITHOUT ROWID;
    INSERT INTO totals
    SELECT source_language, target_language, count(*), sum(stamp % {CHECKSUM_MODULUS}) FROM units GROUP BY 1, 2;
    CREATE TRIGGER unit_added AFTER INSERT ON units BEGIN
        INSERT INTO totals VALUES (new.source_language, new.target_language, 1, new.stamp % {CHECKSUM_MODULUS})
        ON CONFLICT (source_language, target_language)
        DO UPDATE SET units = units + 1, checksum = checksum + excluded.checksum;
    END;
    CREATE TRIGGER unit_removed AFTER DELETE ON units BEGIN
        UPDATE totals SET units = units - 1, checksum = checksum - old.stamp % {CHECKSUM_MODULUS}
        WHERE source_language = old.source_language AND target_language = old.target_language;
        INSERT INTO removals (stamp) VALUES (old.stamp);
        DELETE FROM removals WHERE number = last_insert_rowid() - {MOST_REMOVALS};
    END;
    """,
    # The jobs that a unit came from, and the first id that each job was given here.
    """
    ALTER TABLE units ADD jobs TEXT NOT NULL DEFAULT '';
    CREATE TABLE jobs (job TEXT PRIMARY KEY, first INTEGER NOT NULL) WITHOUT ROWID;
    """,
)

COLUMNS = (
    "source_language, target_language, source, source_codes, target, target_codes, context,"
    " machine, machine_codes, origin, author, date, source_key, target_key, markup"
)
INSERT = f"INSERT INTO units ({COLUMNS}) VALUES ({', '.join('?' * len(COLUMNS.split(',')))})"
NEWEST_FIRST = "ORDER BY date DESC, id DESC"
"""Undated units come last."""


@dataclass(frozen=True, slots=True)
class Unit:
    source: TaggedText
    target: TaggedText
    languages: LanguagePair
    context: str = ""
    """The source text of the segment before it."""
    machine: TaggedText | None = None
    """The machine output that the target corrected."""
    origin: str = ""
    """The document or file that it came from."""
    author: str = ""
    date: datetime | None = None
    markup: str | None = None
    """Its `<tu>` element as imported, where that held more than the fields above."""
    id: int = 0
    """Rises with each unit stored; 0 before it is."""
    jobs: tuple[str, ...] = field(default=(NO_JOB,), compare=False)
    """The job that it came from, and then the others that confirmed it too. No file or merge carries these."""

    def facing(self, languages: LanguagePair) -> "Unit":
        """The unit as it reads in this direction. Context and machine output belong to the way it was made."""
        if self.languages == languages or self.languages != languages.reversed():
            return self
        return replace(self, source=self.target, target=self.source, languages=languages, context="", machine=None)


def trimmed(tagged: TaggedText) -> TaggedText:
    """The text without the white space round it, which belongs to the document and not to the translation."""
    text = tagged.text.strip()
    if len(text) == len(tagged.text):
        return tagged
    lead = len(tagged.text) - len(tagged.text.lstrip())
    return TaggedText(text, tuple((min(max(at - lead, 0), len(text)), code) for at, code in tagged.codes))


def text_key(text: str) -> int:
    """A short stand-in for a text in SQLite's indexes. Texts may share one."""
    return crc32(text.encode()) - 2**31


def row_of(unit: Unit) -> tuple[Any, ...]:
    """The values of `COLUMNS`."""
    source, target, machine = trimmed(unit.source), trimmed(unit.target), unit.machine
    return (
        unit.languages.source,
        unit.languages.target,
        source.text,
        source.codes_column,
        target.text,
        target.codes_column,
        unit.context.strip(),
        machine.text if machine else None,
        machine.codes_column if machine else None,
        unit.origin,
        unit.author,
        unit.date.timestamp() if unit.date else None,
        text_key(source.text),
        text_key(target.text),
        unit.markup,
    )


def select(
    connection: sqlite3.Connection, clauses: str, values: Sequence[object] = (), *, with_jobs: bool = False
) -> Iterator[Unit]:
    """The units that these SQL clauses pick."""
    rows = connection.execute(f"SELECT id, {COLUMNS}{', jobs' * with_jobs} FROM units {clauses}", values)
    return (
        (replace(_unit_of(row), jobs=tuple(row[-1].split(","))) for row in rows) if with_jobs else map(_unit_of, rows)
    )


def insert(connection: sqlite3.Connection, unit: Unit) -> int:
    """Store one unit with its jobs, and return its id."""
    number = connection.execute(INSERT, row_of(unit)).lastrowid or 0
    if any(unit.jobs):
        connection.execute("UPDATE units SET jobs = ? WHERE id = ?", (",".join(unit.jobs), number))
        for job in unit.jobs:
            note_job(connection, job, number)
    return number


def note_job(connection: sqlite3.Connection, job: str, number: int) -> None:
    """Record that a job has the unit with this id. Its units are looked for from the lowest on."""
    if job != NO_JOB:
        earliest = "INSERT INTO jobs VALUES (?, ?) ON CONFLICT DO UPDATE SET first = min(first, excluded.first)"
        connection.execute(earliest, (job, number))


def with_ids(ids: Iterable[int]) -> str:
    """The clause that picks these units. A plain list would compile to a step for each id, which SQLite keeps."""
    return f"WHERE id IN (SELECT value FROM json_each('[{','.join(map(str, ids))}]'))"


def translations(connection: sqlite3.Connection, source: str, languages: LanguagePair) -> list[Unit]:
    """Every unit with this trimmed text on the side of the source language, facing that way, the newest first."""
    found = select(connection, f"WHERE source_key = ?1 OR target_key = ?1 {NEWEST_FIRST}", (text_key(source),))
    facing = (unit.facing(languages) for unit in found)
    return [unit for unit in facing if unit.languages == languages and unit.source.text == source]


def same_pair(connection: sqlite3.Connection, unit: Unit) -> list[Unit]:
    """The stored units with this one's trimmed source, target, languages and context."""
    keys = text_key(unit.source.text), text_key(unit.target.text), unit.context
    found = select(connection, "WHERE source_key = ? AND target_key = ? AND context = ?", keys, with_jobs=True)
    pair = unit.source, unit.target, unit.languages
    return [old for old in found if (old.source, old.target, old.languages) == pair]


def _unit_of(row: tuple[Any, ...]) -> Unit:
    return Unit(
        source=TaggedText.from_columns(row[3], row[4]),
        target=TaggedText.from_columns(row[5], row[6]),
        languages=LanguagePair(row[1], row[2]),
        context=row[7],
        machine=None if row[8] is None else TaggedText.from_columns(row[8], row[9]),
        origin=row[10],
        author=row[11],
        date=None if row[12] is None else datetime.fromtimestamp(row[12], UTC),
        markup=row[15],
        id=row[0],
    )
