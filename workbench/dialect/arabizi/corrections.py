"""The spellings that the user has chosen for typed words."""

from collections import Counter

from workbench.errors import Phrase
from workbench.storage.database import Store
from workbench.storage.home import Home

KEEP = ""
"""The spelling of a word that stays in Latin letters."""

_MIGRATIONS = [
    "CREATE TABLE corrections (typed TEXT, context TEXT, spelling TEXT, client TEXT, PRIMARY KEY (typed, context));"
]


class Corrections:
    """A context is the typed words on either side. There a correction holds, and elsewhere it counts as evidence."""

    def __init__(self, home: Home) -> None:
        remedy = Phrase("Delete it: it holds only your earlier choices of words and readings.")
        self._store = Store(home.folder("dialect") / "arabizi.sqlite", _MIGRATIONS, remedy)
        self._all = self._read()

    def remember(self, typed: str, context: str, spelling: str, client: str) -> None:
        with self._store.writing() as db:
            db.conn.execute("REPLACE INTO corrections VALUES (?, ?, ?, ?)", [typed, context, spelling, client])
        self._all[typed] = {**self._all.get(typed, {}), context: spelling}

    def forget(self, client: str | None = None) -> None:
        """Leave no trace of the corrections that were made in one client's text, or else of any."""
        with self._store.writing() as db:
            db.conn.execute("DELETE FROM corrections WHERE client = coalesce(?, client)", [client])
        self._store.scrub()
        self._all = self._read()

    def in_context(self, typed: str, context: str) -> str | None:
        return self._all.get(typed, {}).get(context)

    def counts(self, typed: str) -> Counter[str]:
        return Counter(self._all.get(typed, {}).values())

    def close(self) -> None:
        self._store.close()

    def _read(self) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = {}
        with self._store.reading() as db:
            for typed, context, spelling, _ in db.conn.execute("SELECT * FROM corrections"):
                found.setdefault(typed, {})[context] = spelling
        return found
