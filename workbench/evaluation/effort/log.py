"""Active time and keystrokes for each segment and day. Only counts are kept: never a key or a text."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import astuple, dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from workbench.errors import UserError
from workbench.storage.database import Store

IDLE_SECONDS = 60
"""A pause longer than this is a break, and none of it counts."""

_MIGRATIONS = [
    """
    CREATE TABLE effort (
        file INTEGER, passage INTEGER, start INTEGER, checksum INTEGER, day TEXT,
        seconds REAL NOT NULL, keystrokes INTEGER NOT NULL, confirmed INTEGER NOT NULL,
        PRIMARY KEY (file, passage, start, checksum, day)
    );
    """
]
_ADD = """
    INSERT INTO effort VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (file, passage, start, checksum, day) DO UPDATE SET
    seconds = seconds + excluded.seconds, keystrokes = keystrokes + excluded.keystrokes,
    confirmed = max(confirmed, excluded.confirmed)
"""


class Spot(NamedTuple):
    """Where a segment starts, and a checksum of its source by which to find it if it has moved."""

    file: int
    passage: int
    start: int
    checksum: int


@dataclass
class Spent:
    seconds: float = 0.0
    keystrokes: int = 0
    confirmed: bool = False


def read_log(path: Path) -> list[tuple[Spot, date, Spent]]:
    """The earliest day first."""
    if not path.exists():
        return []
    with closing(Store(path, _MIGRATIONS)) as store, store.reading() as db:
        rows = db.conn.execute("SELECT * FROM effort ORDER BY day").fetchall()
    return [(Spot(*row[:4]), date.fromisoformat(row[4]), Spent(row[5], row[6], bool(row[7]))) for row in rows]


class Stopwatch:
    """Counts in memory, which costs a keystroke nothing, and adds its counts to the log on another thread."""

    def __init__(self, path: Path, failed: Callable[[Exception], object], clock: Callable[[], float] = time.time):
        """`failed` is called once, on that thread. The clock must run on while the computer sleeps."""
        self._path = path
        self._failed: Callable[[Exception], object] | None = failed
        self._clock = clock
        self._spot: Spot | None = None
        self._last: float | None = None
        self._unsaved: dict[Spot, Spent] = {}
        self._store: Store | None = None
        self._writer = ThreadPoolExecutor(1)

    def move(self, spot: Spot) -> None:
        """The time up to now belongs to the segment that is left."""
        self.act()
        self._spot = spot

    def act(self, keystrokes: int = 0, *, confirmed: bool = False) -> None:
        """The translator did something, and so has been at work since the last thing, unless that is long ago."""
        now = self._clock()
        pause, self._last = now - (now if self._last is None else self._last), now
        if self._spot:
            spent = self._unsaved.setdefault(self._spot, Spent())
            spent.seconds += pause if 0 <= pause <= IDLE_SECONDS else 0
            spent.keystrokes += keystrokes
            spent.confirmed |= confirmed

    def pause(self) -> None:
        """Count nothing until the next act."""
        self._last = None

    def save(self) -> Future[None]:
        """The future is done when the log has all that was counted."""
        day = date.fromtimestamp(self._clock()).isoformat()
        rows = [(*spot, day, *astuple(spent)) for spot, spent in self._unsaved.items() if spent != Spent()]
        self._unsaved = {}
        return self._writer.submit(self._write, rows)

    def close(self) -> None:
        self.save()
        self._writer.shutdown()
        if self._store:
            self._store.close_at_once()

    def _write(self, rows: list[tuple[object, ...]]) -> None:
        if not rows:
            return
        try:
            self._store = self._store or Store(self._path, _MIGRATIONS)
            with self._store.writing() as db:
                db.conn.executemany(_ADD, rows)
        except UserError as error:
            if self._failed:
                self._failed(UserError("Your effort is not being recorded. {problem}", problem=error))
            self._failed = None
