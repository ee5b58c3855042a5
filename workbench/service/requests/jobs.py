"""Making, listing and revising jobs. One that is to be changed here must not be open in the window."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.clients import is_named
from workbench.errors import UserError
from workbench.jobs.assignment import Assignment
from workbench.jobs.rereading import bring_up_to_date
from workbench.jobs.revision import Revision
from workbench.jobs.segment import Key
from workbench.jobs.source_file import SourceFile
from workbench.jobs.summary import JobSummary
from workbench.jobs.unread import read_to_the_end
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.service.requests.paged import segmenter_for
from workbench.storage.backups import Backup

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@dataclass(frozen=True)
class Revised:
    kept: int
    total: int
    is_copied: bool
    """Whether work on changed segments was kept in a copy of the job."""
    changed: int = 0
    """How many segments' targets or states the client has changed."""

    @classmethod
    def of(cls, revision: Revision, *, copies: bool = True) -> Revised:
        return cls(
            len(revision.moves), len(revision.segments), copies and bool(revision.dropped), len(revision.changed)
        )


@dataclass(frozen=True)
class Prepared:
    """A job that is ready to be opened."""

    path: Path
    revised: Sequence[Revised] = ()
    place: Key | None = None
    """Where to go, if not where the translator left off."""
    notice: UserError | None = None
    """What a change of client has left for the translator to go over."""


@dataclass(frozen=True)
class Proposal:
    """What a new job could take, if the translator agrees."""

    client: str | None
    earlier: str = ""
    """The name of the job that seems to hold an earlier version of the document."""
    shared: int = 0
    """How many of this job's segments that one has too."""


@request()
def recent(workspace: Workspace, _: Progress) -> list[JobSummary]:
    return workspace.jobs.recent()


@request(Queue.WRITE)
def delete(workspace: Workspace, _: Progress, path: Path) -> None:
    workspace.jobs.delete(path)


@request(Queue.BULK)
def checkpoint(workspace: Workspace, _: Progress, path: Path) -> None:
    workspace.jobs.checkpoint(path)


@request(Queue.WRITE)
def put_away(workspace: Workspace, _: Progress, path: Path) -> None:
    """The window closes a job without waiting for the disk, and leaves that to this."""
    workspace.jobs.checkpoint(path, is_closed=True)


@request(Queue.BULK)
def back_up_all(workspace: Workspace, progress: Progress) -> None:
    """For the jobs of release 0.1.0, and those whose window was killed."""
    for job in workspace.jobs.recent():
        progress(0, 0)
        workspace.jobs.back_up(job.path, in_a_pause=True)


@request()
def backups(workspace: Workspace, _: Progress, path: Path) -> list[Backup]:
    return workspace.jobs.backups(path)


@request(Queue.WRITE)
def restore(workspace: Workspace, _: Progress, path: Path, backup: Backup) -> None:
    workspace.jobs.restore(path, backup)


@request(Queue.WRITE)
def mend(workspace: Workspace, _: Progress, path: Path) -> Prepared:
    """Restore the job if it is damaged, finish a change of client that was cut short, and bring it up to date."""
    from workbench.service.ownership import settle

    with closing(workspace.jobs.open(path)) as job:
        settle(workspace, job)
        bring_up_to_date(job)
    return Prepared(path)


@request(Queue.WRITE, Resource.SETUP | Resource.MEMORY | Resource.TERMS | Resource.DIALECT | Resource.WORD_LIST)
def change_client(workspace: Workspace, _: Progress, path: Path, client: str | None) -> Prepared:
    from workbench.service import ownership

    return Prepared(path, notice=ownership.change_client(workspace, path, client))


@request()
def prepare(workspace: Workspace, progress: Progress, assignment: Assignment) -> Prepared:
    """The job that the files have, brought up to date, or a new one."""
    from workbench.jobs.opening import open_job, unchanged_job

    if path := unchanged_job(workspace.jobs, assignment):
        return Prepared(path)
    job, revisions = open_job(workspace.jobs, workspace.drafter, assignment, progress)
    job.close()
    prepared = Prepared(job.store.path, list(map(Revised.of, revisions)))
    # Only a full collection empties Python's free lists, which would hold on to the memory of all those segments.
    del job, revisions
    gc.collect()
    return prepared


@request()
def add_files(workspace: Workspace, progress: Progress, path: Path, files: dict[int, SourceFile]) -> Prepared:
    from workbench.jobs.opening import add_file, segments_for

    with closing(workspace.jobs.open(path)) as job:
        files = {number: file.begun(job.languages.source, progress) for number, file in files.items()}
        read = [segments_for(job, workspace.drafter, file, number) for number, file in files.items()]
        for file, segments in zip(files.values(), read, strict=True):
            add_file(job, file, segments)
    return Prepared(path, place=read[0][0].key)


@request()
def revise(workspace: Workspace, progress: Progress, path: Path, number: int, file: SourceFile) -> Prepared:
    from workbench.jobs.opening import segments_for, take_revised

    with closing(workspace.jobs.open(path)) as job:
        file = file.with_reading(job.languages.source, progress)
        segments = segments_for(job, workspace.drafter, file, number)
        return Prepared(path, [Revised.of(take_revised(workspace.jobs, job, file, segments))])


@request(Queue.BULK)
def proposal(workspace: Workspace, _: Progress, path: Path) -> Proposal | None:
    from workbench.jobs.earlier import earlier_version, likely_client

    if earlier := earlier_version(workspace.jobs, path):
        client = earlier.summary.client
        return Proposal(client if is_named(client) else None, earlier.summary.name, earlier.shared)
    return Proposal(client) if (client := likely_client(workspace.jobs, path)) else None


@request(Queue.WRITE, change_client.changes | Resource.IMPORTED)
def reuse_earlier(workspace: Workspace, progress: Progress, path: Path) -> Prepared:
    """Take the earlier version's client and work. A file that was replaced goes on as its old job, if it can."""
    from workbench.jobs.earlier import earlier_version, reuse

    jobs = workspace.jobs
    if not (earlier := earlier_version(jobs, path)):
        raise UserError("No recent job holds an earlier version of this document.")
    change_client(path, earlier.summary.client).answer(workspace, progress)
    with closing(jobs.open(path)) as job:
        is_fresh = not job.store.has_history() and not any(each.comments for each in job.segments)
        if not (earlier.is_at_same_path and is_fresh):
            read_to_the_end(job, segmenter_for(workspace, job.setup), progress)
            return Prepared(path, [Revised.of(reuse(job, earlier), copies=False)])
        files = list(map(job.store.file, job.file_names))
    old = earlier.summary
    numbers = {original: number for number, original in old.originals.items()}
    revised = [revise(old.path, numbers[file.path], file).answer(workspace) for file in files if file.path]
    jobs.delete(path)
    return Prepared(old.path, [each for prepared in revised for each in prepared.revised])


@request()
def clients(workspace: Workspace, _: Progress) -> list[str]:
    """The default memory, and then the others."""
    return workspace.memories.names()


@request(Queue.WRITE, Resource.MEMORY)
def client_for_job(workspace: Workspace, _: Progress, name: str) -> str:
    """The name as it was first typed. A new client gets a memory."""
    from workbench.service.ownership import memory_for_job

    return memory_for_job(workspace, name).name
