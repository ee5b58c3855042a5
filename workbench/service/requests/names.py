"""A job's names, and the client's spellings of them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.clients import Owner
from workbench.facts.names.name import JobName
from workbench.jobs.job import Setup
from workbench.jobs.segment import Segment
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@dataclass(frozen=True)
class Respelled:
    spellings: Mapping[str, str]
    """The client's, which the drafts now follow."""
    drafts: list[tuple[Segment, Segment]]
    """Each changed segment as it was, and as it should be."""


@request(Queue.BULK)
def listed(workspace: Workspace, progress: Progress, path: Path) -> list[JobName]:
    from workbench.jobs.names import job_names

    with workspace.jobs.reading(path) as job:
        return job_names(job.segments, workspace.drafter(job.languages, job.client, None).names, progress)


@request(Queue.WRITE, Resource.NAMES)
def spell(workspace: Workspace, _: Progress, owner: Owner, spellings: Mapping[str, str]) -> None:
    """An empty spelling brings the usual one back."""
    from workbench.memory.client_names import set_spellings

    set_spellings(workspace.choices, owner, spellings)


@request(Queue.BULK)
def respelled(
    workspace: Workspace, progress: Progress, path: Path, setup: Setup, known: Mapping[str, str]
) -> Respelled:
    """The untouched drafts that lag behind the client's spellings, which were `known` when they last caught up."""
    from workbench.storage.choices import Kind

    if (spellings := dict(workspace.choices.of(setup.client, Kind.NAME))) == known:
        return Respelled(spellings, [])
    from workbench.jobs.names import changed_names, restyled

    styling = workspace.drafter(setup.languages, setup.client, None).styling
    with workspace.jobs.reading(path) as job:
        return Respelled(spellings, list(restyled(job.segments, styling, progress, changed_names(known, spellings))))


@request(Queue.BULK)
def in_new_style(workspace: Workspace, progress: Progress, path: Path) -> list[tuple[Segment, Segment]]:
    """Each untouched draft that departs from the client's style, as it is and as it should be."""
    from workbench.jobs.names import restyled

    with workspace.jobs.reading(path) as job:
        return list(restyled(job.segments, workspace.drafter(job.languages, job.client, None).styling, progress))
