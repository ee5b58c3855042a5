"""The database that holds one client's termbases, or the general ones."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from workbench.documents.xml import writable
from workbench.errors import UserError
from workbench.memory.terms.recognition import keys_of
from workbench.memory.terms.term import Status, Term, Termbase
from workbench.text.languages import LanguagePair
from workbench.text.script import fold, without_marks

DATABASE = "terms.sqlite"
MAX_TERM = 500
"""The most characters on either side of a term."""

# A pair is stored one way round, the later language tag first. A head is the key of a side's first two words.
MIGRATIONS = (
    """
    CREATE TABLE terms (
        id INTEGER PRIMARY KEY,
        termbase TEXT NOT NULL COLLATE NOCASE,
        source_language TEXT NOT NULL,
        target_language TEXT NOT NULL,
        source TEXT NOT NULL,
        target TEXT NOT NULL,
        status TEXT NOT NULL,
        source_status TEXT NOT NULL,
        note TEXT NOT NULL,
        source_head TEXT NOT NULL,
        source_keys TEXT NOT NULL,
        target_head TEXT NOT NULL,
        target_keys TEXT NOT NULL,
        folded TEXT NOT NULL,
        UNIQUE (termbase, source_language, target_language, source, target)
    );
    CREATE INDEX terms_by_source ON terms (source_head);
    CREATE INDEX terms_by_target ON terms (target_head);
    CREATE INDEX terms_by_languages ON terms (source_language, target_language, termbase);
    """,
    # As a unit's: the job that it came from, and then the others that added it too.
    "ALTER TABLE terms ADD jobs TEXT NOT NULL DEFAULT '';",
)
Row = tuple[str, ...]

_IDENTITY = "termbase, source_language, target_language, source, target"
_COLUMNS = f"{_IDENTITY}, status, source_status, note"
_INSERT = f"INTO terms ({_COLUMNS}, source_head, source_keys, target_head, target_keys, folded) VALUES (?{', ?' * 12})"
# What a file leaves unsaid of a term that is already there stays as it is.
_MERGE = f"""
    INSERT {_INSERT} ON CONFLICT DO UPDATE SET
        status = iif(?6 = 'admitted', status, ?6), source_status = iif(?7 = 'admitted', source_status, ?7),
        note = iif(instr(note, ?8), note, ltrim(note || char(10) || ?8, char(10))),
        folded = iif(instr(note, ?8), folded, folded || char(10) || ?13)
    WHERE ?6 NOT IN ('admitted', status) OR ?7 NOT IN ('admitted', source_status) OR NOT instr(note, ?8)
"""


def tidy(text: str) -> str:
    return " ".join(without_marks(writable(text)).split())


def row_of(term: Term, termbase: Termbase) -> Row:
    term = term.facing(_stored(term.languages))
    source, target, note, languages = tidy(term.source), tidy(term.target), term.note.strip(), term.languages
    if not source or not target:
        raise UserError("A term needs both a source and a target.")
    if max(len(source), len(target)) > MAX_TERM:
        raise UserError("A term cannot be longer than {limit} characters.", limit=MAX_TERM)
    if languages.source == languages.target:
        raise UserError("A term needs two different languages.")
    if not tidy(termbase.name):
        raise UserError("A termbase needs a name.")
    sides = keys_of(source, languages.source), keys_of(target, languages.target)
    return (
        *(tidy(termbase.name), languages.source, languages.target, source, target),
        *(term.status, term.source_status, note),
        *(" ".join(part) for keys in sides for part in (keys[:2], keys)),
        fold(f"{source}\n{target}\n{note}"),
    )


def put(connection: sqlite3.Connection, rows: Iterable[Row]) -> None:
    connection.executemany(f"INSERT OR REPLACE {_INSERT}", rows)


def merge(connection: sqlite3.Connection, rows: Iterable[Row]) -> tuple[int, int]:
    """How many rows were added, and how many gave a known term a new status or note."""
    last = "SELECT coalesce(max(id), 0) FROM terms"
    (before,) = connection.execute(last).fetchone()
    changed = connection.executemany(_MERGE, rows).rowcount
    added = connection.execute(last).fetchone()[0] - before
    return added, changed - added


def merge_from(connection: sqlite3.Connection, rows: Sequence[Row], job: str) -> tuple[int, int]:
    """As `merge`, and each term records the job after those that it has."""
    earlier = [jobs_of(connection, row) for row in rows]
    counts = merge(connection, rows)
    for row, jobs in zip(rows, earlier, strict=True):
        if job or any(jobs):
            set_jobs(connection, row, [*jobs, job])
    return counts


def delete(connection: sqlite3.Connection, rows: Iterable[Row]) -> None:
    connection.executemany(f"DELETE FROM terms WHERE ({_IDENTITY}) = (?, ?, ?, ?, ?)", (row[:5] for row in rows))


def rows(connection: sqlite3.Connection) -> list[Row]:
    query = f"SELECT {_COLUMNS}, source_head, source_keys, target_head, target_keys, folded FROM terms ORDER BY id"
    return connection.execute(query).fetchall()


def jobs_of(connection: sqlite3.Connection, row: Row) -> list[str]:
    """No job at all if the term is not there."""
    found = connection.execute(f"SELECT jobs FROM terms WHERE ({_IDENTITY}) = (?, ?, ?, ?, ?)", row[:5]).fetchone()
    return found[0].split(",") if found else []


def set_jobs(connection: sqlite3.Connection, row: Row, jobs: Iterable[str]) -> None:
    values = ",".join(dict.fromkeys(jobs)), *row[:5]
    connection.execute(f"UPDATE terms SET jobs = ? WHERE ({_IDENTITY}) = (?, ?, ?, ?, ?)", values)


def of_job(connection: sqlite3.Connection, job: str) -> list[Term]:
    rows = connection.execute(f"SELECT {_COLUMNS} FROM terms WHERE instr(jobs, ?) ORDER BY id", (job,))
    return [_term_of(row, None) for row in rows]


def withdraw(connection: sqlite3.Connection, job: str) -> bool:
    """Take a job's terms out, but for those that the client has from elsewhere too. Returns whether it had any."""
    rows = [row_of(term, term.termbase) for term in of_job(connection, job)]
    for row in rows:
        others = [each for each in jobs_of(connection, row) if each != job]
        set_jobs(connection, row, others) if others else delete(connection, [row])
    return bool(rows)


def sizes(connection: sqlite3.Connection) -> list[tuple[str, int]]:
    return connection.execute("SELECT termbase, count(*) FROM terms GROUP BY termbase").fetchall()


def has_pair(connection: sqlite3.Connection, languages: LanguagePair) -> bool:
    query = "SELECT 1 FROM terms WHERE source_language = :source AND target_language = :target LIMIT 1"
    return connection.execute(query, vars(_stored(languages))).fetchone() is not None


def has_small_letters(connection: sqlite3.Connection, termbase: Termbase, languages: LanguagePair) -> bool:
    """Whether any term opens with a small Latin letter. Beside Arabic, such a language is stored as the source."""
    query = (
        "SELECT 1 FROM terms WHERE termbase = :name AND source_language = :source AND target_language = :target"
        " AND source >= 'a' AND source < '{' LIMIT 1"
    )
    return connection.execute(query, vars(_stored(languages)) | {"name": termbase.name}).fetchone() is not None


def search(connection: sqlite3.Connection, termbase: Termbase, text: str, limit: int, offset: int) -> list[Term]:
    """The terms with this text on either side or in the note, the shortest first; all, in order, for no text."""
    order = "length(source) + length(target), id" if text else _IDENTITY
    query = f"SELECT {_COLUMNS} FROM terms WHERE termbase = ? AND instr(folded, ?) ORDER BY {order} LIMIT ? OFFSET ?"
    rows = connection.execute(query, (termbase.name, fold(text), limit, offset))
    return [_term_of(row, termbase.client) for row in rows]


def opening_with(
    connection: sqlite3.Connection, languages: LanguagePair, heads: set[str]
) -> list[tuple[int, str, str, str]]:
    """The id, source, source's keys and target of each term whose source has one of these heads, oldest first."""
    stored = _stored(languages)
    side, other = ("source", "target") if stored == languages else ("target", "source")
    return connection.execute(
        f"SELECT id, {side}, {side}_keys, {other} FROM terms INDEXED BY terms_by_{side}"
        f" WHERE {side}_head IN (SELECT value FROM json_each(?)) AND source_language = ? AND target_language = ?"
        " ORDER BY id",
        (json.dumps(list(heads)), stored.source, stored.target),
    ).fetchall()


def with_ids(
    connection: sqlite3.Connection, client: str | None, languages: LanguagePair, ids: Iterable[int]
) -> dict[int, Term]:
    """Terms of this pair, facing its way."""
    is_stored = _stored(languages) == languages
    columns = "source, target, status, source_status" if is_stored else "target, source, source_status, status"
    query = f"SELECT id, termbase, note, {columns} FROM terms WHERE id IN (SELECT value FROM json_each(?))"
    return {
        number: Term(source, target, languages, Status(status), note, Status(source_status), Termbase(name, client))
        for number, name, note, source, target, status, source_status in connection.execute(query, [json.dumps([*ids])])
    }


def _stored(languages: LanguagePair) -> LanguagePair:
    return languages if languages.source >= languages.target else languages.reversed()


def _term_of(row: tuple[Any, ...], client: str | None) -> Term:
    languages, termbase = _shared(LanguagePair(row[1], row[2]), Termbase(row[0], client))
    return Term(row[3], row[4], languages, Status(row[5]), row[7], Status(row[6]), termbase)


@lru_cache
def _shared(languages: LanguagePair, termbase: Termbase) -> tuple[LanguagePair, Termbase]:
    """The terms of a list share these two objects, which are then pickled only once."""
    return languages, termbase
