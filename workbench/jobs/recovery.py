"""A job's backups, and getting it back when its file is damaged."""

import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from workbench.clients import Owner
from workbench.documents.document import State
from workbench.errors import UserError
from workbench.jobs.job import Job
from workbench.jobs.store import MIGRATIONS, JobStore
from workbench.jobs.summary import Blank, JobSummary, reading_values, summary_in, summary_of
from workbench.storage.backups import Backup, Backups
from workbench.storage.database import connect, copy_database, remove, scratch_database, set_aside
from workbench.storage.diagnosis import Damaged, diagnosed
from workbench.storage.files import explained, replacing
from workbench.storage.held_files import remove_folder
from workbench.text.codes import carry_codes
from workbench.text.tagged import TaggedText

Confirmations = Sequence[tuple[TaggedText, str, TaggedText]]
"""The source, context and target of each, the oldest first."""
Recall = Callable[[Owner, float], Confirmations]
"""What the memory has had from a job since a time."""

RESTORED = "restored"
"""The setting that holds the time which a damaged job went back to, until the user has been told."""

# A job holds its documents, so it keeps fewer copies than a memory does.
_KEPT_DAYS = 2
_LEAST_SECONDS_APART, _BYTES_A_SECOND = 30, 200_000
_HEADER = 100


def backups_of(path: Path) -> Backups:
    return Backups(path, _KEPT_DAYS)


def back_up(path: Path, *, in_a_pause: bool = False) -> None:
    """Unless a backup has it all. In a pause, the larger the job the less often."""
    backups, now = backups_of(path), summary_of(path)
    age = min((time.time() - backup.taken.timestamp() for backup in backups.all()), default=-1)
    if in_a_pause and 0 <= age < _LEAST_SECONDS_APART + path.stat().st_size / _BYTES_A_SECOND:
        return
    if now in _backed_up(path):
        return
    backups.take()
    # Another window deleted the job meanwhile.
    if not path.exists():
        backups.discard()


def forget_past(path: Path) -> None:
    """Leave nothing of the job but what it now holds, and a backup of that."""
    with closing(JobStore(path)) as store:
        store.scrub()
    remove(_set_aside_path(path))
    remove_folder(path.with_suffix(".scratch"), ignore_errors=True)
    backups_of(path).discard()
    with suppress(UserError):
        back_up(path)


def backed_up_drafts(path: Path) -> Iterator[str]:
    """The targets that a memory or an engine had filled in when a backup was taken."""
    for backup in backups_of(path).all():
        with suppress(Damaged), diagnosed(backup.path), closing(connect(backup.path, "ro")) as connection:
            rows = connection.execute("SELECT target FROM segments WHERE state IN (?, ?)", (State.MATCH, State.MACHINE))
            yield from (target for (target,) in rows)


def damaged_summary(path: Path) -> JobSummary:
    with suppress(StopIteration):
        return replace(next(_backed_up(path)), is_damaged=True)
    with suppress(UserError), _mended(path) as mended:
        if mended:
            return replace(summary_of(mended), path=path, is_damaged=True)
    return JobSummary(path, path.stem, is_damaged=True, is_lost=True)


def recover(path: Path, recall: Recall, chosen: Backup | None = None) -> None:
    """Replace a damaged job by the fullest version that can be had, with all that was confirmed in it since."""
    with _mended(path) as mended:
        saved = [chosen] if chosen else backups_of(path).all()
        for version in [*([mended] if mended and not chosen else []), *(backup.path for backup in saved)]:
            with suppress(Damaged):
                _put_in_place(version, path, recall)
                return
    raise UserError(
        "{path} is damaged, and has no backup. Open your document again and choose its client: all that you confirmed"
        " comes back from the memory.",
        path=path,
    )


def restored_notice(when: str) -> UserError:
    return UserError(
        "This job's file was damaged. It is restored as it was at {time}, with all that you confirmed since.", time=when
    )


def _put_in_place(version: Path, path: Path, recall: Recall) -> None:
    with replacing(path) as scratch:
        copy_database(version, scratch)
        with reading_values(version), closing(JobStore(scratch)) as store:
            job = Job(store, None, store.segments())
            job.configure(**{RESTORED: job.settings["changed"]})
            if "copy_of" not in job.settings:
                _confirm_again(job, recall(Owner(job.client, path.stem), job.settings["changed"]))
            store.empty_log()
        set_aside(path)


def _confirm_again(job: Job, confirmations: Confirmations) -> None:
    later = {(source.text, context): (source, target) for source, context, target in confirmations}
    confirmed = [
        replace(segment, target=carry_codes(*found, segment.source), state=State.CONFIRMED)
        for segment in job.segments
        if later and (found := later.get((segment.source.text.strip(), job.context(segment).strip())))
    ]
    job.save(confirmed, also=lambda: job.store.record(confirmed))


def _backed_up(path: Path) -> Iterator[JobSummary]:
    """The summary of each backup that can be read, the newest first."""
    for backup in backups_of(path).all():
        summary = None
        with (
            suppress(UserError, Blank, sqlite3.OperationalError),
            diagnosed(backup.path),
            closing(connect(backup.path, "ro")) as connection,
        ):
            summary = summary_in(connection, path)
        if summary:
            yield summary


@contextmanager
def _mended(path: Path) -> Iterator[Path | None]:
    """A copy with a new header, if that makes it readable. Unlike a backup it has the last keystroke."""
    damaged = path if path.exists() else _set_aside_path(path)
    if not damaged.exists() or damaged.stat().st_size <= _HEADER:
        yield None
        return
    # The header held the schema's version. With too low a one, a migration fails on what is there already.
    for version in range(1, len(MIGRATIONS) + 1):
        with scratch_database(path) as scratch, explained(path):
            shutil.copyfile(damaged, scratch)
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{damaged}-wal", f"{scratch}-wal")
            with scratch.open("r+b") as file:
                file.write(_header(version))
            try:
                summary_of(scratch)
            except (Damaged, Blank, sqlite3.OperationalError):
                continue
            yield scratch
            return
    yield None


def _header(version: int) -> bytes:
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.executescript(f"CREATE TABLE any (one); PRAGMA user_version = {version}")
        header = bytearray(blank.serialize()[:_HEADER])
    # In WAL mode, and of as many pages as the file has.
    header[18:20], header[28:32] = b"\2\2", bytes(4)
    return bytes(header)


def _set_aside_path(path: Path) -> Path:
    return Path(f"{path}.damaged")
