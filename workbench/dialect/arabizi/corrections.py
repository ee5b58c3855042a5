"""The spellings that the user has chosen for typed words."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from workbench.storage.database import Store
from workbench.storage.home import Home

KEEP = ""
"""The spelling of a word that stays in Latin letters."""

_MIGRATIONS = ["CREATE TABLE corrections (typed TEXT, context TEXT, spelling TEXT, PRIMARY KEY (typed, context));"]


class Corrections:
    """A context is the typed words on either side. There a correction holds, and elsewhere it counts as evidence."""

    def __init__(self, home: Home) -> None:
        self._store = Store(home.folder("dialect") / "arabizi.sqlite", _MIGRATIONS)

    def remember(self, corrections: Iterable[tuple[str, str, str]]) -> None:
        """Each is a typed word's key, its context and its spelling."""
        rows = list(corrections)
        with self._store.writing() as db:
            db.conn.executemany("INSERT OR REPLACE INTO corrections VALUES (?, ?, ?)", rows)
        for typed, context, spelling in rows:
            self._all[typed] = {**self._all.get(typed, {}), context: spelling}

    def forget(self) -> None:
        with self._store.writing() as db:
            db.conn.execute("DELETE FROM corrections")
        self._all.clear()

    def in_context(self, typed: str, context: str) -> str | None:
        return self._all.get(typed, {}).get(context)

    def counts(self, typed: str) -> Counter[str]:
        return Counter(self._all.get(typed, {}).values())

    def close(self) -> None:
        self._store.close()

    @cached_property
    def _all(self) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = {}
        with self._store.reading() as db:
            for typed, context, spelling in db.conn.execute("SELECT * FROM corrections"):
                found.setdefault(typed, {})[context] = spelling
        return found
