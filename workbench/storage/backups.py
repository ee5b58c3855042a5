"""Rotating copies of an SQLite file, and going back to one."""

import shutil
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlite_utils import Database

from workbench.errors import Phrase, UserError
from workbench.storage.database import Store, connect, copy_database, is_sound, migrate, remove, set_aside
from workbench.storage.diagnosis import Damaged, diagnosed
from workbench.storage.files import explained, replacing, sweep_scraps
from workbench.storage.held_files import remove_folder

INTERVAL = timedelta(hours=1)
KEPT_RECENT = 3
KEPT_DAYS = 7
MANY_ROWS = 20
"""Deleting so many at once is preceded by a backup."""
_NAME = "%Y%m%dT%H%M%S.%f%z.sqlite"


@dataclass(frozen=True)
class Backup:
    path: Path
    taken: datetime


class Backups:
    """The copies of one database, in `backups/NAME/` beside it. They can be restored when it is damaged."""

    def __init__(self, database: Path, kept_days: int = KEPT_DAYS) -> None:
        self._database, self._kept_days = database, kept_days
        self._folder = database.with_name("backups") / database.stem
        self._taking: threading.Thread | None = None
        self._checked = datetime.min.replace(tzinfo=UTC)

    def open_store(self, migrations: Sequence[str], remedy: Phrase) -> Store:
        """The database itself. One that has backups but is now empty or missing must not pass for a new one."""
        if self.all() and not (self._database.exists() and self._database.stat().st_size):
            raise Damaged(self._database, remedy)
        return Store(self._database, migrations, remedy)

    def all(self) -> list[Backup]:
        """The backups, the newest first."""
        backups = []
        for path in self._folder.glob("*.sqlite"):
            with suppress(ValueError):
                backups.append(Backup(path, datetime.strptime(path.name, _NAME)))
        return sorted(backups, key=lambda backup: backup.taken, reverse=True)

    def take(self) -> Backup:
        """Copy the database as it stands, without holding up its writers, and drop the copies no longer kept."""
        backup = self._copy()
        self._rotate()
        return backup

    def take_when_due(self) -> None:
        """Call after a change. It starts a backup on another thread if the last is `INTERVAL` old."""
        now = datetime.now(UTC)
        if now - self._checked < INTERVAL:
            return
        recent = (backup.taken for backup in self.all() if timedelta() <= now - backup.taken < INTERVAL)
        self._checked = next(recent, now)
        if self._checked == now:
            self._taking = threading.Thread(target=self._take_quietly)
            self._taking.start()

    def restore(self, backup: Backup, migrations: Sequence[str] = ()) -> None:
        """Put a backup in the database's place. What was there becomes the newest backup, or `*.damaged`.

        With `migrations` it is first brought up to date, for the other programs that have the database open.
        """
        with diagnosed(backup.path), closing(_existing(backup.path)) as saved:
            if not is_sound(saved):
                raise Damaged(backup.path, Phrase("Choose an earlier backup."))
            if migrations:
                migrate(saved, backup.path, migrations)
            with diagnosed(self._database):
                if self._is_damaged():
                    self._replace_damaged(backup)
                    return
                self._copy()
                # Through SQLite, so that other programs with the file open see either all of the change or none.
                with closing(_existing(self._database)) as live:
                    counters = list(live["sqlite_sequence"].rows)
                    saved.conn.backup(live.conn)
                    for counter in counters:
                        live.execute("UPDATE sqlite_sequence SET seq = max(seq, :seq) WHERE name = :name", counter)

    def amend(self, migrations: Sequence[str], change: Callable[[sqlite3.Connection], bool]) -> None:
        """Take out of each copy what must not come back with a restore. `change` says whether it found any."""
        self.wait()
        sweep_scraps(self._folder, older_than=0)
        for backup in self.all():
            try:
                with diagnosed(backup.path), closing(_existing(backup.path)) as saved:
                    migrate(saved, backup.path, migrations)
                    if change(saved.conn):
                        saved.vacuum()
            except Damaged:
                remove(backup.path)

    def discard(self) -> None:
        self.wait()
        with explained(self._folder):
            remove_folder(self._folder)

    def wait(self) -> None:
        if self._taking:
            self._taking.join()

    def _take_quietly(self) -> None:
        # Whatever stops a backup, such as a full disk, also stops the next change, which reports it.
        with suppress(UserError):
            self.take()

    def _copy(self) -> Backup:
        now = datetime.now(UTC)
        backup = Backup(self._folder / now.strftime(_NAME), now)
        with explained(self._folder):
            # Not with `parents`, which would bring back the folder of a client who has just been erased.
            self._folder.parent.mkdir(exist_ok=True)
            self._folder.mkdir(exist_ok=True)
        # This fails on a damaged file, which therefore never displaces a good backup.
        with replacing(backup.path) as scratch:
            copy_database(self._database, scratch)
        return backup

    def _rotate(self) -> None:
        backups = self.all()
        first_of_each_day = {backup.taken.astimezone().date(): backup for backup in backups}
        for backup in set(backups[KEPT_RECENT:]) - set(list(first_of_each_day.values())[: self._kept_days]):
            # One that is being read goes the next time.
            with explained(backup.path), suppress(PermissionError):
                backup.path.unlink(missing_ok=True)

    def _is_damaged(self) -> bool:
        if not self._database.exists():
            return True
        with closing(_existing(self._database)) as live:
            return not is_sound(live)

    def _replace_damaged(self, backup: Backup) -> None:
        with replacing(self._database) as scratch:
            shutil.copyfile(backup.path, scratch)
            set_aside(self._database)


def _existing(path: Path) -> Database:
    return Database(connect(path), execute_plugins=False)
