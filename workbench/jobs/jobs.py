"""The jobs in the data folder."""

import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import UserError
from workbench.jobs.job import Job, Tally
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.jobs.store import JobStore
from workbench.storage.files import explained
from workbench.storage.home import Home
from workbench.storage.lock import Lock
from workbench.text.languages import LanguagePair


@dataclass(frozen=True)
class JobSummary:
    path: Path
    name: str
    languages: LanguagePair
    memory_name: str | None
    tally: Tally
    changed: float
    originals: dict[int, Path]
    output_digest: str | None
    """Of the file of machine output that the job post-edits, if any."""


class Jobs:
    def __init__(self, home: Home) -> None:
        self._folder = home.folder("jobs")

    def recent(self) -> list[JobSummary]:
        """Every job that can be read, the last one worked on first."""
        return sorted(self._summaries(), key=lambda summary: -summary.changed)

    def named(self, name: str) -> JobSummary:
        """The job with this id, or the last worked on of those with this name."""
        for job in self.recent():
            if name in (job.path.stem, job.name):
                return job
        raise UserError("There is no job named {name}.", name=name)

    def create(
        self, files: Sequence[SourceFile], segments: list[Segment], languages: LanguagePair, **settings: object
    ) -> Job:
        name = files[0].name + (f" +{len(files) - 1}" if len(files) > 1 else "")
        store, lock = self._take(self._new_path())
        with store.writing():
            for number, file in enumerate(files):
                store.save_file(number, file)
            store.save(segments)
            tally = list(vars(Tally().counting(segments)).values())
            store.save_settings(name=name, tally=tally, changed=time.time(), **vars(languages), **settings)
        return Job(store, lock, segments)

    def open(self, path: Path) -> Job:
        with explained(path):
            path.stat()
        store, lock = self._take(path)
        try:
            return Job(store, lock)
        except UserError:
            store.close()
            lock.release()
            raise

    def copy(self, job: Job, name: str) -> None:
        """Keep the job as it now stands as a second job, no longer tied to the originals' paths."""
        path = self._new_path()
        with job.store.reading() as db, closing(sqlite3.connect(path)) as copy:
            db.conn.backup(copy)
        with closing(JobStore(path)) as store, store.writing() as db:
            store.save_settings(name=name)
            db.conn.execute("UPDATE files SET path = NULL")

    def delete(self, path: Path) -> None:
        self._lock(path).release()
        with explained(path):
            for part in self._folder.glob(f"{path.stem}.*"):
                shutil.rmtree(part) if part.is_dir() else part.unlink()

    def close(self) -> None:
        """Each job is closed by whoever opened it."""

    def _new_path(self) -> Path:
        return self._folder / f"{secrets.token_hex(8)}.sqlite"

    def _lock(self, path: Path) -> Lock:
        lock = Lock(path.with_suffix(".lock"))
        if not lock.acquire():
            raise UserError("This job is open in another window.")
        return lock

    def _take(self, path: Path) -> tuple[JobStore, Lock]:
        lock = self._lock(path)
        try:
            return JobStore(path), lock
        except UserError:
            lock.release()
            raise

    def _summaries(self) -> Iterator[JobSummary]:
        for path in self._folder.glob("*.sqlite"):
            # A job whose making was cut short has no settings, and a damaged one must not hide the others.
            with suppress(UserError, KeyError), closing(JobStore(path)) as store:
                settings = store.settings()
                yield JobSummary(
                    path,
                    settings["name"],
                    LanguagePair(settings["source"], settings["target"]),
                    settings.get("memory"),
                    Tally(*settings["tally"]),
                    settings["changed"],
                    store.file_paths(),
                    settings.get("output"),
                )
