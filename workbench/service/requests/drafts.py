"""A job's drafts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from workbench.jobs.job import Setup
from workbench.jobs.segment import Segment
from workbench.progress import Progress
from workbench.service.request import Queue, request

if TYPE_CHECKING:
    from workbench.jobs.drafting import Drafter
    from workbench.service.workspace import Workspace


def drafter_for(workspace: Workspace, setup: Setup) -> Drafter:
    """With the default engine if the job's has been removed."""
    is_there = setup.engine and setup.engine in workspace.engines.choices(setup.languages, setup.client)
    return workspace.drafter(setup.languages, setup.client, setup.engine if is_there else None)


@request()
def engines(workspace: Workspace, _: Progress, setup: Setup) -> list[str]:
    """Those that can draft the job, the default first."""
    return workspace.engines.choices(setup.languages, setup.client)


@request(Queue.BULK)
def pretranslate(
    workspace: Workspace, progress: Progress, setup: Setup, waiting: Sequence[tuple[Segment, str]]
) -> list[Segment]:
    """Each segment is given with its context."""
    return drafter_for(workspace, setup).drafts(waiting, progress)


@request()
def draft(
    workspace: Workspace, progress: Progress, setup: Setup, segment: Segment, context: str, *, adapted: bool = True
) -> Segment:
    drafter = drafter_for(workspace, setup)
    return (drafter if adapted else replace(drafter, adaptation=None)).drafts([(segment, context)], progress)[0]
