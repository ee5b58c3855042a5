"""The jobs in the data folder."""

import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from workbench.clients import DEFAULT_NAME, is_named
from workbench.errors import UserError
from workbench.jobs import recovery
from workbench.jobs.job import Job, Tally
from workbench.jobs.rereading import READING
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.jobs.store import MIGRATIONS, JobStore
from workbench.jobs.summary import Blank, JobSummary, open_store, reading_values, summary_of
from workbench.progress import Stepwise, finished, gathered
from workbench.storage.backups import Backup
from workbench.storage.database import copy_database
from workbench.storage.diagnosis import Damaged, TooNew
from workbench.storage.file_names import legible
from workbench.storage.files import explained, replacing, sweep_scraps
from workbench.storage.held_files import patiently, remove_folder, require_free
from workbench.storage.home import Home
from workbench.storage.lock import Lock
from workbench.text.languages import LanguagePair

FOLDER = "jobs"


class Jobs:
    def __init__(self, home: Home, recall: recovery.Recall = lambda owner, since: ()) -> None:
        self._folder, self._recall = home.folder(FOLDER), recall
        self._listing = threading.RLock()
        """SQLite would make a job's files again if it were read while it is being removed."""
        self._copying = threading.RLock()
        """Nor may a backup that is being taken outlast the job, or a change of its client."""

    def recent(self) -> list[JobSummary]:
        """Every job, damaged ones too, the last one worked on first."""
        summaries = []
        for path in self._paths():
            with suppress(Blank, TooNew):
                summaries.append(self.summary(path))
        return sorted(summaries, key=lambda summary: -summary.changed)

    def summary(self, path: Path) -> JobSummary:
        with self._listing:
            try:
                return summary_of(path)
            except Damaged:
                return recovery.damaged_summary(path)
            except Blank:
                if self.backups(path) or Path(f"{path}.damaged").exists():
                    return recovery.damaged_summary(path)
                raise

    def named(self, name: str) -> JobSummary:
        """The job with this id, or the last worked on of those with this name if no other client has one."""
        found = [job for job in self.recent() if legible(name) in (job.path.stem, job.name)]
        if not found:
            raise UserError("There is no job named {name}.", name=name)
        if any(is_named(job.client) and not job.is_for(found[0].client) for job in found):
            listed = ", ".join(f"{job.path.stem} ({job.client or DEFAULT_NAME})" for job in found)
            raise UserError("Several clients have a job named {name}. Give its id: {ids}.", name=name, ids=listed)
        return found[0]

    def create(
        self, files: Sequence[SourceFile], segments: list[Segment], languages: LanguagePair, **settings: object
    ) -> Job:
        name = files[0].name + (f" +{len(files) - 1}" if len(files) > 1 else "")
        now = time.time()
        with self._new() as (path, lock):
            with replacing(path) as scratch, closing(JobStore(scratch)) as store:
                with store.writing():
                    for number, file in enumerate(files):
                        store.save_file(number, file)
                    store.save(segments)
                    tally = list(vars(Tally().counting(segments)).values())
                    store.save_settings(name=name, tally=tally, changed=now, created=now, **vars(languages), **settings)
                    store.save_settings(**READING)
                store.empty_log()
            return self._backed_up(Job(JobStore(path), lock, segments))

    def open(self, path: Path) -> Job:
        """A damaged job is restored first. It is backed up when it is closed."""
        try:
            return self._backed_up(finished(self.opening(path, checked=True)))
        except Damaged:
            self.recover(path)
            return self._backed_up(finished(self.opening(path)))

    def opening(self, path: Path, *, checked: bool = False) -> Stepwise[Job]:
        """It raises `Damaged`, and leaves backups to `checkpoint`. `checked` reads every page of the file."""
        if not path.exists() and path not in self._paths():
            with explained(path):
                path.stat()
        lock = self.lock(path)
        with reading_values(path), ExitStack() as unless_opened:
            unless_opened.callback(lock.release)
            try:
                store = unless_opened.enter_context(closing(open_store(path)))
            except Blank as error:
                raise Damaged(path) from error
            if checked:
                store.check()
            job = Job(store, lock, (yield from gathered(store.each_segment(), 200)))
            unless_opened.pop_all()
        return job

    @contextmanager
    def reading(self, path: Path) -> Iterator[Job]:
        """The job as it now stands on disk, though a window may have it open."""
        with explained(path):
            path.stat()
        with closing(open_store(path)) as store:
            with reading_values(path):
                job = Job(store, None, store.segments())
            yield job

    def checkpoint(self, path: Path, *, is_closed: bool = False) -> None:
        """Write the job through to the disk, and back it up if that is due."""
        with self._listing, suppress(Blank, Damaged), closing(open_store(path)) as store:
            store.checkpoint()
        self.back_up(path, in_a_pause=not is_closed)

    def back_up(self, path: Path, *, in_a_pause: bool = False) -> None:
        # Whatever stops a backup, such as a full disk, also stops the next change, which reports it.
        with self._copying, suppress(UserError, Blank):
            recovery.back_up(path, in_a_pause=in_a_pause)

    def backups(self, path: Path) -> list[Backup]:
        return recovery.backups_of(path).all()

    def recover(self, path: Path, backup: Backup | None = None) -> None:
        with closing(self.lock(path)), self._copying, self._listing:
            recovery.recover(path, self._recall, backup)

    def restore(self, path: Path, backup: Backup) -> None:
        """Go back to a backup. The job as it stands becomes the newest one."""
        try:
            finished(self.opening(path, checked=True)).close()
        except Damaged:
            self.recover(path, backup)
        else:
            with closing(self.lock(path)), self._copying:
                recovery.backups_of(path).restore(backup, MIGRATIONS)

    def forget_past(self, path: Path) -> None:
        with self._copying:
            recovery.forget_past(path)

    def copy(self, job: Job, name: str) -> None:
        """Keep the job as it now stands as a second job, no longer tied to the originals' paths."""
        with self._new() as (path, lock), replacing(path) as scratch:
            copy_database(job.store.path, scratch)
            with closing(JobStore(scratch)) as store:
                with store.writing() as db:
                    store.save_settings(name=name, copy_of=job.id)
                    db.conn.execute("UPDATE files SET path = NULL")
                store.empty_log()
        lock.release()
        self.back_up(path)

    def delete(self, path: Path) -> None:
        self._require_closed(path)
        self._remove(path)

    def erase(self, client: str) -> None:
        """Delete a client's jobs with their backups, or none if one is open. No other job is touched."""
        doomed = [job.path for job in self.recent() if job.is_for(client)]
        for path in doomed:
            self._require_closed(path)
        for path in doomed:
            self.delete(path)
        sweep_scraps(self._folder, older_than=0)

    def lock(self, path: Path) -> Lock:
        lock = Lock(path.with_suffix(".lock"))
        if not lock.acquire():
            raise UserError("This job is open in another window.")
        return lock

    def close(self) -> None:
        """Each job is closed by whoever opened it."""

    def _paths(self) -> set[Path]:
        """Also of the jobs of which only a backup or a damaged file is left."""
        found = (
            path for pattern in ("*.sqlite", "*.sqlite.damaged", "backups/*") for path in self._folder.glob(pattern)
        )
        return {self._folder / f"{path.name.partition('.')[0]}.sqlite" for path in found}

    def _require_closed(self, path: Path) -> None:
        """Refuse a job that is open, or whose preview Word is still showing."""
        self.lock(path).release()
        with self._copying:
            require_free(*self._folder.glob(f"{path.stem}.*"))

    def _backed_up(self, job: Job) -> Job:
        job.when_closed = partial(self.back_up, job.store.path)
        return job

    @contextmanager
    def _new(self) -> Iterator[tuple[Path, Lock]]:
        """The path of a new job and its lock. Nothing is left of them if the block fails."""
        path = self._folder / f"{secrets.token_hex(8)}.sqlite"
        lock = self.lock(path)
        try:
            yield path, lock
        except BaseException:
            lock.release()
            self._remove(path)
            raise

    def _remove(self, path: Path) -> None:
        # The database goes last, so that whatever a kill leaves is found again.
        with self._copying, self._listing, explained(path):
            recovery.backups_of(path).discard()
            for part in sorted(self._folder.glob(f"{path.stem}.*"), key=path.__eq__):
                remove_folder(part) if part.is_dir() else patiently(partial(part.unlink, missing_ok=True), asking=True)
