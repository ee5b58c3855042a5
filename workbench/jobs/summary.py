"""What is known of a job without reading its segments."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection

from workbench.clients import client_key
from workbench.jobs.job import Tally
from workbench.jobs.store import JobStore, file_paths
from workbench.storage.diagnosis import Damaged
from workbench.text.languages import LanguagePair

BEFORE_REVISION = " (before revision)"


@dataclass(frozen=True)
class JobSummary:
    path: Path
    name: str
    languages: LanguagePair = field(default_factory=LanguagePair)
    client: str | None = None
    tally: Tally = field(default_factory=Tally)
    changed: float = 0.0
    originals: dict[int, Path] = field(default_factory=dict)
    output_digest: str | None = None
    """The digest of the file of machine output that the job post-edits, if any."""
    copy_of: str | None = None
    is_moving: bool = False
    """Whether a change of client was cut short."""
    is_damaged: bool = False
    """The other facts are then those of what it can be restored from."""
    is_lost: bool = False
    """Damaged with nothing to restore it from, so that nobody can tell whose it was."""

    def is_for(self, client: str | None) -> bool:
        return not self.is_lost and client_key(self.client) == client_key(client)

    def is_copy_of(self, job: "JobSummary") -> bool:
        """Release 0.1.0 marked a copy by its name alone."""
        is_namesake = self.name == job.name + BEFORE_REVISION and not self.originals and self.is_for(job.client)
        return self.copy_of == job.path.stem if self.copy_of else is_namesake


class Blank(Exception):
    """The file holds no job: it is gone, or whatever was making it was killed."""


@contextmanager
def reading_values(path: Path) -> Iterator[None]:
    """SQLite notices damage to its own structure, but not to the values in it."""
    try:
        yield
    except (ValueError, KeyError, TypeError) as error:
        raise Damaged(path) from error


def open_store(path: Path) -> JobStore:
    """SQLite would take a missing or empty file for a new one."""
    if not path.exists():
        raise Blank
    if not path.stat().st_size:
        raise Damaged(path)
    return JobStore(path)


def summary_of(path: Path) -> JobSummary:
    with closing(open_store(path)) as store, store.snapshot() as db:
        return summary_in(db.conn, path)


def summary_in(connection: Connection, path: Path) -> JobSummary:
    with reading_values(path):
        if not (settings := {name: json.loads(value) for name, value in connection.execute("SELECT * FROM settings")}):
            raise Blank
        return JobSummary(
            path,
            settings["name"],
            LanguagePair(settings["source"], settings["target"]),
            settings.get("memory"),
            Tally(*settings["tally"]),
            settings["changed"],
            file_paths(connection),
            settings.get("output"),
            settings.get("copy_of"),
            bool(settings.get("moving")),
        )
