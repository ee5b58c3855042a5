"""Making, listing and revising jobs. One that is to be changed here must not be open in the window."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.clients import client_key
from workbench.errors import UserError
from workbench.jobs.assignment import Assignment
from workbench.jobs.jobs import JobSummary
from workbench.jobs.revision import Revision
from workbench.jobs.segment import Key
from workbench.jobs.source_file import SourceFile
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.service.requests import confirmations

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@dataclass(frozen=True)
class Revised:
    kept: int
    total: int
    is_copied: bool
    """Whether work on changed segments was kept in a copy of the job."""

    @classmethod
    def of(cls, revision: Revision, *, copies: bool = True) -> Revised:
        return cls(len(revision.moves), len(revision.segments), copies and bool(revision.dropped))


@dataclass(frozen=True)
class Prepared:
    """A job that is ready to be opened."""

    path: Path
    revised: Sequence[Revised] = ()
    place: Key | None = None
    """Where to go, if not where the translator left off."""


@dataclass(frozen=True)
class Likeness:
    name: str
    shared: int
    """How many of this job's segments the earlier one has too."""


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
    workspace.jobs.checkpoint(path)


@request()
def prepare(workspace: Workspace, _: Progress, assignment: Assignment) -> Prepared:
    """The job that the files have, brought up to date, or a new one."""
    from workbench.jobs.opening import open_job, unchanged_job

    if path := unchanged_job(workspace.jobs, assignment):
        return Prepared(path)
    job, revisions = open_job(workspace.jobs, workspace.drafter, assignment)
    job.close()
    prepared = Prepared(job.store.path, list(map(Revised.of, revisions)))
    # Only a full collection empties Python's free lists, which would hold on to the memory of all those segments.
    del job, revisions
    gc.collect()
    return prepared


@request()
def add_files(workspace: Workspace, _: Progress, path: Path, files: dict[int, SourceFile]) -> Prepared:
    from workbench.jobs.opening import add_file, segments_for

    with closing(workspace.jobs.open(path)) as job:
        read = [segments_for(job, workspace.drafter, file, number) for number, file in files.items()]
        for file, segments in zip(files.values(), read, strict=True):
            add_file(job, file, segments)
    return Prepared(path, place=read[0][0].key)


@request()
def revise(workspace: Workspace, _: Progress, path: Path, number: int, file: SourceFile) -> Prepared:
    from workbench.jobs.opening import segments_for, take_revised

    with closing(workspace.jobs.open(path)) as job:
        segments = segments_for(job, workspace.drafter, file, number)
        return Prepared(path, [Revised.of(take_revised(workspace.jobs, job, file, segments))])


@request(Queue.BULK)
def earlier_likeness(workspace: Workspace, _: Progress, path: Path) -> Likeness | None:
    from workbench.jobs.earlier import earlier_version

    earlier = earlier_version(workspace.jobs, path)
    return Likeness(earlier.summary.name, earlier.shared) if earlier else None


@request(changes=Resource.SETUP | Resource.IMPORTED)
def reuse_earlier(workspace: Workspace, progress: Progress, path: Path) -> Prepared:
    from workbench.jobs.earlier import earlier_version, reuse

    if not (earlier := earlier_version(workspace.jobs, path)):
        raise UserError("No recent job holds an earlier version of this document.")
    with closing(workspace.jobs.open(path)) as job:
        former, revision = job.client, reuse(job, earlier)
    if client_key(former) != client_key(job.client):
        confirmations.move(path, former, job.setup).answer(workspace, progress)
    return Prepared(path, [Revised.of(revision, copies=False)])


@request()
def clients(workspace: Workspace, _: Progress) -> list[str]:
    """The default memory, and then the others."""
    return workspace.memories.names()


@request(Queue.WRITE, Resource.MEMORY)
def client_for_job(workspace: Workspace, _: Progress, name: str) -> str:
    """The name as it was first typed. A new client gets a memory."""
    memory = workspace.memories.open(name, create=True)
    if memory.settings.reference:
        raise UserError("The memory “{name}” is for reference only, so nothing is stored in it.", name=memory.name)
    return memory.name
