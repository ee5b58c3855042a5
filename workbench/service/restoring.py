"""Backing up everything to one file, and putting that file's contents into a data folder.

Whatever the file lacks stays as it is. A database that it replaces becomes that database's newest backup. Each file
is put in place in one step, so restoring again finishes a restore that was cut short.
"""

from __future__ import annotations

import filecmp
import shutil
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from sqlite_utils import Database

from workbench.errors import UserError
from workbench.jobs import jobs
from workbench.jobs import store as job_store
from workbench.jobs.summary import Blank
from workbench.memory import memory, units
from workbench.memory.terms import store as term_store
from workbench.progress import Progress
from workbench.service.ownership import settle
from workbench.service.requests.everything import Contents
from workbench.storage import choices, client_folders
from workbench.storage.archive import is_database, unpacked, write_archive
from workbench.storage.backups import Backup, Backups
from workbench.storage.database import connect, migrate, remove
from workbench.storage.diagnosis import Damaged, TooNew, diagnosed
from workbench.storage.files import explained, replacing
from workbench.storage.held_files import patiently

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace

_SCHEMAS: dict[str, Sequence[str]] = {
    memory.DATABASE: units.MIGRATIONS,
    term_store.DATABASE: term_store.MIGRATIONS,
    choices.DATABASE: choices.MIGRATIONS,
}
_PREFERENCES = "preferences.ini"


def back_up(workspace: Workspace, destination: Path, progress: Progress) -> list[str]:
    """Returns the damaged files, as `write_archive` does."""
    workspace.choices.upgrade()
    for job in workspace.jobs.recent():
        if job.is_damaged or job.is_moving:
            with suppress(UserError), closing(workspace.jobs.open(job.path)) as opened:
                settle(workspace, opened)
    return write_archive(workspace.home, destination, progress)


def restore(workspace: Workspace, path: Path, progress: Progress, *, may_replace: bool) -> Contents:
    """Unless it `may_replace`, nothing at all is restored if any file would replace work."""
    with unpacked(workspace.home, path, progress) as files, ExitStack() as locks:
        for name, copy in files.items():
            _bring_up_to_date(name, copy, path)
        present = {name: place for name in files if (place := _place(workspace, name)).exists()}
        replaced = sum(_holds_other_work(place, files[name]) for name, place in present.items())
        clients = {name.parts[1] for name in files if _client_of(name)}
        contents = Contents(sum(map(_is_job, files)), len(clients), replaced)
        if replaced and not may_replace:
            return contents
        for place in (place for name, place in present.items() if _is_job(name)):
            locks.enter_context(closing(workspace.jobs.lock(place)))
        progress(1, 1)
        workspace.let_go()
        workspace.memories.close()
        # Jobs last: one that has changed client since needs both clients' folders.
        for name in sorted(files, key=_is_job):
            place = _place(workspace, name, create=True)
            if _is_job(name):
                _note_move(workspace, files[name], place)
            _put(files[name], place, _is_job(name))
        locks.close()
        for name in filter(_is_job, files):
            with closing(workspace.jobs.open(_place(workspace, name))) as job:
                settle(workspace, job)
    workspace.morphology.close()
    return contents


def _is_job(name: PurePosixPath) -> bool:
    return name.parts[:-1] == (jobs.FOLDER,) and name.suffix == ".sqlite"


def _client_of(name: PurePosixPath) -> str | None:
    is_a_clients = len(name.parts) > 2 and name.parts[0] == client_folders.FOLDER
    return client_folders.name_of(name.parts[1]) if is_a_clients else None


def _place(workspace: Workspace, name: PurePosixPath, create: bool = False) -> Path:
    """This computer may have the client under another spelling."""
    folders, client = workspace.choices.folders, _client_of(name)
    found = client and (folders.locate(client, create=True) if create else folders.find(client))
    return found[1].joinpath(*name.parts[2:]) if found else workspace.home.root / name


def _bring_up_to_date(name: PurePosixPath, copy: Path, archive: Path) -> None:
    if migrations := job_store.MIGRATIONS if _is_job(name) else _SCHEMAS.get(name.name):
        with diagnosed(archive), closing(Database(connect(copy), execute_plugins=False)) as db:
            migrate(db, archive, migrations)


def _holds_other_work(place: Path, copy: Path) -> bool:
    """Merely starting the workbench makes an empty memory and preferences."""
    if not is_database(place):
        return place.name != _PREFERENCES and not filecmp.cmp(place, copy, shallow=False)
    with suppress(Damaged), diagnosed(place), closing(Database(connect(place), execute_plugins=False)) as db:
        return any(db.execute(f"SELECT 1 FROM [{table}] LIMIT 1").fetchall() for table in db.table_names())
    return True


def _note_move(workspace: Workspace, copy: Path, place: Path) -> None:
    """A job that goes back to an earlier client takes its work along, as in any change of client."""
    with suppress(Blank, TooNew), closing(job_store.JobStore(copy)) as store:
        here = workspace.jobs.summary(place)
        if not here.is_lost and not here.is_for(store.settings().get("memory")):
            store.save_settings(moving={"former": workspace.memories.known_name(here.client), "left": []})


def _put(copy: Path, place: Path, is_job: bool) -> None:
    with explained(place):
        place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if place.exists() and (is_job or place.name in _SCHEMAS):
        Backups(place).restore(Backup(copy, datetime.now(UTC)))
        return
    with replacing(place) as scratch:
        patiently(lambda: shutil.move(copy, scratch))
        if is_database(place):
            remove(place)
