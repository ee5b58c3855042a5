"""The corrections found in a memory's confirmations, kept in its folder for as long as it has those units."""

import json
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import astuple, dataclass

from workbench.errors import UserError
from workbench.learning.adaptation.adaptation import journal_of
from workbench.learning.adaptation.corrections import Correction, Proofreader
from workbench.learning.adaptation.vocabulary import key_of
from workbench.learning.phrases.cache import STAMP
from workbench.memory.memory import Memory
from workbench.memory.units import Unit, with_ids
from workbench.progress import Progress
from workbench.storage.database import Store
from workbench.storage.diagnosis import Damaged
from workbench.text.languages import LanguagePair

MOST_ENTRIES = 5_000
"""Of more confirmations, the newest count."""
_MOST_AT_ONCE = 200
"""Of confirmations that came all together, as by merging memories, only so many are compared with their drafts."""
_LONGEST_TEXT = 2_000
_WORTH_NOTING = 10_000
"""So many imported units are not searched again for confirmations."""

_MIGRATIONS = (
    """
    CREATE TABLE entries (
        unit INTEGER PRIMARY KEY,
        stamp INTEGER NOT NULL,
        source_key TEXT NOT NULL,
        target TEXT NOT NULL,
        corrections TEXT NOT NULL
    );
    CREATE TABLE removals (
        unit INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
        number INTEGER NOT NULL,
        PRIMARY KEY (unit, number)
    );
    CREATE TABLE progress (last_unit INTEGER NOT NULL, stamp INTEGER NOT NULL);
    """,
)


@dataclass(frozen=True)
class Entry:
    """A confirmation of a machine draft."""

    unit: int
    stamp: int
    source_key: str
    target: str
    corrections: tuple[Correction, ...]


class Journal:
    """One memory in one direction. It is not for two threads at once, and keeps no file open between calls."""

    def __init__(self, memory: Memory, languages: LanguagePair) -> None:
        self.memory, self._languages = memory, languages
        self._path = journal_of(memory.folder, languages)
        self.entries: dict[int, Entry] = {}
        """By unit, the oldest first."""
        self.removals: frozenset[tuple[int, int]] = frozenset()
        """The unit and number of each correction that the user does not want repeated."""
        self._read = (0, 0)

    def catch_up(self, proofreader: Callable[[], Proofreader], progress: Progress) -> bool:
        """Take in new confirmations and forget the units that have gone. Whether anything changed."""
        before = list(self.entries), self.removals
        try:
            self._load()
        except (Damaged, TypeError, ValueError):
            self._path.unlink(missing_ok=True)
            self.entries, self._read = {}, (0, 0)
        except UserError:
            pass  # What is held in memory still serves.
        stamps = self._stamps([*self.entries, self._read[0]])
        gone = [unit for unit, entry in self.entries.items() if stamps.get(unit) != entry.stamp]
        self.entries = {unit: entry for unit, entry in self.entries.items() if stamps.get(unit) == entry.stamp}
        # A restored backup can give old ids to new units.
        after = self._read[0] if stamps.get(self._read[0]) == self._read[1] else max(self.entries, default=0)
        last, fresh = self._confirmations_after(after)
        added = []
        for at, (unit, stamp) in enumerate(fresh):
            progress(at, len(fresh))
            added.append(_entry(unit, stamp, proofreader if len(fresh) - at <= _MOST_AT_ONCE else None))
        self.entries |= {entry.unit: entry for entry in added}
        gone += [self.entries.pop(oldest).unit for oldest in list(self.entries)[:-MOST_ENTRIES]]
        if gone or added or last[0] - after > _WORTH_NOTING:
            # A full or read-only disk must not stop the drafting. All this can be worked out again.
            with suppress(UserError):
                self._save(gone, added, last)
        self._read = last
        return bool(gone) or before != (list(self.entries), self.removals)

    def remove(self, corrections: Iterable[tuple[int, int]]) -> None:
        with closing(Store(self._path, _MIGRATIONS)) as store, store.writing() as db:
            insert = "INSERT OR IGNORE INTO removals SELECT unit, ?2 FROM entries WHERE unit = ?1"
            db.conn.executemany(insert, corrections)

    def _load(self) -> None:
        """What an earlier run, or another process, has stored."""
        if not self._path.exists():
            return
        with closing(Store(self._path, _MIGRATIONS)) as store, store.reading() as db:
            rows = db.conn.execute("SELECT * FROM entries WHERE unit > ?", (max(self.entries, default=0),))
            for unit, stamp, key, target, found in rows:
                corrections = tuple(Correction(*each) for each in json.loads(found))
                self.entries[unit] = Entry(unit, stamp, key, target, corrections)
            self.removals = frozenset(db.conn.execute("SELECT * FROM removals"))
            self._read = max([self._read, *db.conn.execute("SELECT * FROM progress")])

    def _save(self, gone: list[int], added: list[Entry], last: tuple[int, int]) -> None:
        rows = [(*astuple(entry)[:-1], json.dumps(astuple(entry)[-1], ensure_ascii=False)) for entry in added]
        with closing(Store(self._path, _MIGRATIONS)) as store, store.writing() as db:
            db.conn.execute("PRAGMA secure_delete = ON")
            db.conn.executemany("DELETE FROM entries WHERE unit = ?", [(unit,) for unit in gone])
            db.conn.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?)", rows)
            db.conn.execute("DELETE FROM progress")
            db.conn.execute("INSERT INTO progress VALUES (?, ?)", last)

    def _stamps(self, units: list[int]) -> dict[int, int]:
        with self.memory.store.reading() as db:
            return dict(db.conn.execute(f"SELECT id, {STAMP} FROM units {with_ids(units)}"))

    def _confirmations_after(self, unit: int) -> tuple[tuple[int, int], list[tuple[Unit, int]]]:
        """The id and stamp of the memory's last unit, and the confirmed machine drafts up to it with their stamps."""
        query = f"""SELECT id, {STAMP} FROM units WHERE id > ? AND id <= ? AND machine IS NOT NULL
            AND source_language = ? AND target_language = ? ORDER BY id DESC LIMIT {MOST_ENTRIES}"""
        with self.memory.store.reading() as db:
            last = db.conn.execute(f"SELECT id, {STAMP} FROM units ORDER BY id DESC LIMIT 1").fetchone() or (0, 0)
            stamps = dict(db.conn.execute(query, (unit, last[0], self._languages.source, self._languages.target)))
        return last, [(found, stamps[number]) for number, found in sorted(self.memory.get(stamps).items())]


def _entry(unit: Unit, stamp: int, proofreader: Callable[[], Proofreader] | None) -> Entry:
    source, draft, target = unit.source.text, unit.machine.text if unit.machine else "", unit.target.text
    is_worth_reading = draft.strip() not in ("", target) and max(map(len, (source, draft, target))) <= _LONGEST_TEXT
    found = proofreader().corrections(source, draft, target) if proofreader and is_worth_reading else ()
    return Entry(unit.id, stamp, key_of(source), target, tuple(found))
