"""A memory's journals of corrections as files, which can be found and pruned without loading anything."""

from contextlib import closing, suppress
from pathlib import Path

from workbench.memory.feed import Selection
from workbench.memory.memory import Memory
from workbench.storage.database import Store, remove
from workbench.storage.diagnosis import Damaged
from workbench.text.languages import LanguagePair

MIGRATIONS = (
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
    "DROP TABLE progress;",
)


def journal_of(folder: Path, languages: LanguagePair | str) -> Path:
    return folder / f"corrections.{languages}.sqlite"


def units_with_removals(memory: Memory) -> set[int]:
    """The units that hold a correction which the user does not want repeated."""
    units: set[int] = set()
    for path in _journals(memory):
        with suppress(Damaged), closing(Store(path, MIGRATIONS)) as store, store.reading() as db:
            units.update(unit for (unit,) in db.execute("SELECT unit FROM removals"))
    return units


def forget_deleted_corrections(memory: Memory) -> None:
    """Leave no trace of the units that the memory no longer has."""
    for path in _journals(memory):
        try:
            with closing(Store(path, MIGRATIONS)) as store:
                with store.writing() as db:
                    stamps = [stamp for (stamp,) in db.execute("SELECT stamp FROM entries")]
                    gone = memory.feed.compared(stamps, Selection(LanguagePair(), most=0)).removed
                    db.conn.executemany("DELETE FROM entries WHERE stamp = ?", [(stamp,) for stamp in gone])
                store.scrub()
        except Damaged:
            remove(path)


def _journals(memory: Memory) -> list[Path]:
    return list(memory.folder.glob(journal_of(memory.folder, "*").name))
