"""The corrections found in a memory's confirmations, kept in its folder for as long as it has those units."""

import json
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import astuple, dataclass

from workbench.errors import UserError
from workbench.learning.adaptation.corrections import Correction, Proofreader
from workbench.learning.adaptation.journal_files import MIGRATIONS, journal_of
from workbench.learning.adaptation.vocabulary import key_of
from workbench.memory.feed import Addition, Bookmark, Selection
from workbench.memory.memory import Memory
from workbench.memory.units import Unit
from workbench.progress import Progress
from workbench.storage.database import Store, remove
from workbench.storage.diagnosis import Damaged
from workbench.text.languages import LanguagePair

MOST_ENTRIES = 5_000
"""The newest so many confirmations count."""
_MOST_AT_ONCE = 200
"""Of confirmations that came all together, as by merging memories, only so many are compared with their drafts."""
_LONGEST_TEXT = 2_000


@dataclass(frozen=True, slots=True)
class JournalEntry:
    """A confirmation of a machine draft."""

    unit: int
    stamp: int
    source_key: str
    target: str
    corrections: tuple[Correction, ...]


class Journal:
    """The corrections of one memory in one direction. It is for one thread at a time, and keeps no file open."""

    def __init__(self, memory: Memory, languages: LanguagePair) -> None:
        self.memory, self._selection = memory, Selection(languages, MOST_ENTRIES, corrections_only=True)
        self._path = journal_of(memory.folder, languages)
        self.entries: dict[int, JournalEntry] = {}
        """The entries by unit, the oldest first."""
        self.removals: frozenset[tuple[int, int]] = frozenset()
        """The unit and number of each correction that the user does not want repeated."""
        self._bookmark: Bookmark | None = None
        self._reported = self.entries, self.removals

    def catch_up(self, proofreader: Callable[[], Proofreader], progress: Progress) -> bool:
        """Take in new confirmations and forget the units that have gone. Returns whether anything changed."""
        try:
            self._load()
        except (Damaged, TypeError, ValueError):
            remove(self._path)
            self.entries, self.removals, self._bookmark = {}, frozenset(), None
        except UserError:
            pass  # What is held in memory still serves.
        feed, known = self.memory.feed, (entry.stamp for entry in self.entries.values())
        changes = feed.since(self._bookmark, self._selection) or feed.compared(known, self._selection)
        if changes.added or changes.removed:
            kept = self._kept(changes.added, changes.removed, proofreader, progress)
            gone = [unit for unit, entry in self.entries.items() if kept.get(unit) is not entry]
            added = [entry for unit, entry in kept.items() if self.entries.get(unit) is not entry]
            if gone or added:
                self.entries = kept
                self.removals = frozenset(removal for removal in self.removals if removal[0] not in gone)
                # A full or read-only disk must not stop the drafting. All this can be worked out again.
                with suppress(UserError):
                    self._save(gone, added)
        self._bookmark = changes.bookmark
        # Not against the start of this call: the last may have been cancelled after it had loaded something.
        before, self._reported = self._reported, (self.entries, self.removals)
        return before != self._reported

    def remove(self, corrections: Iterable[tuple[int, int]]) -> None:
        with closing(Store(self._path, MIGRATIONS)) as store, store.writing() as db:
            insert = "INSERT OR IGNORE INTO removals SELECT unit, ?2 FROM entries WHERE unit = ?1"
            db.conn.executemany(insert, corrections)

    def _kept(
        self, added: list[Addition], removed: set[int], proofreader: Callable[[], Proofreader], progress: Progress
    ) -> dict[int, JournalEntry]:
        """The entries after these changes."""
        entries = {unit: entry for unit, entry in self.entries.items() if entry.stamp not in removed}
        stamps = {each.id: each.stamp for each in added if each.id not in entries}
        # An entry with a removal stays however old it is: read again, it would bring back what the user removed.
        wanted = {*sorted([*entries, *stamps])[-MOST_ENTRIES:], *(unit for unit, _ in self.removals)}
        fresh = sorted(self.memory.get(wanted & stamps.keys()).items())
        for at, (number, unit) in enumerate(fresh):
            progress(at, len(fresh))
            entries[number] = _entry(unit, stamps[number], proofreader if len(fresh) - at <= _MOST_AT_ONCE else None)
        return {unit: entries[unit] for unit in sorted(wanted & entries.keys())}

    def _load(self) -> None:
        """Take in what an earlier run, or another process, has stored."""
        if not self._path.exists():
            return
        with closing(Store(self._path, MIGRATIONS)) as store, store.reading() as db:
            rows = db.conn.execute("SELECT * FROM entries WHERE unit > ?", (max(self.entries, default=0),)).fetchall()
            self.removals = frozenset(db.conn.execute("SELECT * FROM removals"))
        stored = {
            unit: JournalEntry(unit, stamp, key, target, tuple(Correction(*each) for each in json.loads(found)))
            for unit, stamp, key, target, found in rows
        }
        if stored:
            # The bookmark says nothing of a unit that another has read.
            self.entries, self._bookmark = self.entries | stored, None

    def _save(self, gone: list[int], added: list[JournalEntry]) -> None:
        rows = [(*astuple(entry)[:-1], json.dumps(astuple(entry)[-1], ensure_ascii=False)) for entry in added]
        with closing(Store(self._path, MIGRATIONS)) as store, store.writing() as db:
            db.conn.executemany("DELETE FROM entries WHERE unit = ?", [(unit,) for unit in gone])
            db.conn.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?)", rows)


def _entry(unit: Unit, stamp: int, proofreader: Callable[[], Proofreader] | None) -> JournalEntry:
    source, draft, target = unit.source.text, unit.machine.text if unit.machine else "", unit.target.text
    is_worth_reading = draft.strip() not in ("", target) and max(map(len, (source, draft, target))) <= _LONGEST_TEXT
    found = proofreader().corrections(source, draft, target) if proofreader and is_worth_reading else ()
    return JournalEntry(unit.id, stamp, key_of(source), target, tuple(found))
