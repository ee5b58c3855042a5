"""The jobs in the data folder."""

import secrets
import shutil
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import UserError
from workbench.jobs.job import Job, Tally
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.jobs.store import JobStore
from workbench.progress import Stepwise, finished, gathered
from workbench.storage.database import set_aside
from workbench.storage.diagnosis import Damaged, TooNew
from workbench.storage.files import explained, replacing, sweep_scraps
from workbench.storage.home import Home
from workbench.storage.lock import Lock
from workbench.text.languages import LanguagePair


@dataclass(frozen=True)
class JobSummary:
    path: Path
    name: str
    languages: LanguagePair
    client: str | None
    tally: Tally
    changed: float
    originals: dict[int, Path]
    output_digest: str | None
    """Of the file of machine output that the job post-edits, if any."""


class Jobs:
    def __init__(self, home: Home) -> None:
        self._folder = home.folder("jobs")
        self._unlisted: list[Path] = []
        """The files that `recent` last found damaged, or not yet whole."""
        self._listing = threading.Lock()
        """SQLite would make a job's files again if it were read while it is being removed."""

    def recent(self) -> list[JobSummary]:
        """Every job that can be read, the last one worked on first."""
        summaries, unlisted = [], []
        for path in self._folder.glob("*.sqlite"):
            try:
                with self._listing:
                    summaries.append(_summary(path))
            except (Damaged, _Unfinished):
                unlisted.append(path)
            except TooNew:
                continue
        self._unlisted = unlisted
        return sorted(summaries, key=lambda summary: -summary.changed)

    def named(self, name: str) -> JobSummary:
        """The job with this id, or the last worked on of those with this name."""
        for job in self.recent():
            if name in (job.path.stem, job.name):
                return job
        self._clear_unlisted()
        raise UserError("There is no job named {name}.", name=name)

    def create(
        self, files: Sequence[SourceFile], segments: list[Segment], languages: LanguagePair, **settings: object
    ) -> Job:
        # A damaged job may be these files' own, which a blank one must not replace without a word.
        self._clear_unlisted()
        name = files[0].name + (f" +{len(files) - 1}" if len(files) > 1 else "")
        with self._new() as (path, lock), ExitStack() as unless_made:
            store = unless_made.enter_context(closing(JobStore(path)))
            with store.writing():
                for number, file in enumerate(files):
                    store.save_file(number, file)
                store.save(segments)
                tally = list(vars(Tally().counting(segments)).values())
                store.save_settings(name=name, tally=tally, changed=time.time(), **vars(languages), **settings)
            unless_made.pop_all()
        return Job(store, lock, segments)

    def open(self, path: Path) -> Job:
        return finished(self.opening(path))

    def opening(self, path: Path) -> Stepwise[Job]:
        with explained(path):
            path.stat()
        lock = self._lock(path)
        try:
            with _reading(path), ExitStack() as unless_opened:
                unless_opened.callback(lock.release)
                store = unless_opened.enter_context(closing(JobStore(path)))
                job = Job(store, lock, (yield from gathered(store.each_segment(), 200)))
                unless_opened.pop_all()
        except Damaged as error:
            raise _set_aside(path) from error
        return job

    @contextmanager
    def reading(self, path: Path) -> Iterator[Job]:
        """The job as it now stands on disk, though a window may have it open."""
        with explained(path):
            path.stat()
        with closing(JobStore(path)) as store:
            with _reading(path):
                job = Job(store, None, store.segments())
            yield job

    def checkpoint(self, path: Path) -> None:
        with self._listing:
            if path.exists():
                with closing(JobStore(path)) as store:
                    store.checkpoint()

    def copy(self, job: Job, name: str) -> None:
        """Keep the job as it now stands as a second job, no longer tied to the originals' paths."""
        with self._new() as (path, lock), replacing(path) as scratch:
            with job.store.reading() as db:
                db.conn.execute("VACUUM INTO ?", (str(scratch),))
            with closing(JobStore(scratch)) as store, store.writing() as db:
                store.save_settings(name=name)
                db.conn.execute("UPDATE files SET path = NULL")
        lock.release()

    def delete(self, path: Path) -> None:
        self._lock(path).release()
        self._remove(path)

    def erase(self, is_doomed: Callable[[JobSummary], bool]) -> None:
        """Delete these jobs, and the damaged ones, of which nobody can tell whose they were. None if one is open."""
        doomed = [job.path for job in self.recent() if is_doomed(job)]
        for path in doomed:
            self._lock(path).release()
        while self._unlisted:
            with suppress(UserError):
                self._clear_unlisted()
        for path in [*doomed, *(path.with_suffix("") for path in self._folder.glob("*.damaged"))]:
            self.delete(path)
        sweep_scraps(self._folder, older_than=0)

    def close(self) -> None:
        """Each job is closed by whoever opened it."""

    @contextmanager
    def _new(self) -> Iterator[tuple[Path, Lock]]:
        """The path of a new job and its lock. Nothing is left of them if the block fails."""
        path = self._folder / f"{secrets.token_hex(8)}.sqlite"
        lock = self._lock(path)
        try:
            yield path, lock
        except BaseException:
            lock.release()
            self._remove(path)
            raise

    def _lock(self, path: Path) -> Lock:
        lock = Lock(path.with_suffix(".lock"))
        if not lock.acquire():
            raise UserError("This job is open in another window.")
        return lock

    def _remove(self, path: Path) -> None:
        # The database goes last, so that whatever a kill leaves is found again.
        with self._listing, explained(path):
            for part in sorted(self._folder.glob(f"{path.stem}.*"), key=path.__eq__):
                shutil.rmtree(part) if part.is_dir() else part.unlink(missing_ok=True)

    def _clear_unlisted(self) -> None:
        """Remove each job whose making was cut short, and tell of a damaged one."""
        while self._unlisted:
            path = self._unlisted.pop()
            try:
                with Lock(path.with_suffix(".lock")).if_free() as is_held:
                    if is_held:
                        _summary(path)
            except Damaged as error:
                raise _set_aside(path) from error
            except _Unfinished:
                if path.exists():
                    self._remove(path)


class _Unfinished(Exception):
    """The job is being made, or its maker was killed."""


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """SQLite notices damage to its own structure, but not to the values in it."""
    try:
        yield
    except (ValueError, KeyError, TypeError) as error:
        raise Damaged(path) from error


def _summary(path: Path) -> JobSummary:
    if not path.exists():
        raise _Unfinished
    # SQLite would take an empty file for a new one.
    if not path.stat().st_size:
        raise Damaged(path)
    with _reading(path), closing(JobStore(path)) as store:
        if not (settings := store.settings()):
            raise _Unfinished
        return JobSummary(
            path,
            settings["name"],
            LanguagePair(settings["source"], settings["target"]),
            settings.get("memory"),
            Tally(*settings["tally"]),
            settings["changed"],
            store.file_paths(),
            settings.get("output"),
        )


def _set_aside(path: Path) -> UserError:
    return UserError(
        "A job's file is damaged, and has been set aside as {path}. Open your document again: all that you confirmed"
        " comes back from the memory.",
        path=set_aside(path),
    )
