"""A job's drafts."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from workbench.jobs.job import Setup
from workbench.jobs.segment import Segment
from workbench.memory.match import Match
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.text.style import Style
from workbench.text.tagged import TaggedText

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


@request()
def matches(
    workspace: Workspace, _: Progress, setup: Setup, sources: Sequence[TaggedText], context: str
) -> list[Match]:
    """The best three, for whichever version of a source has the best."""
    found = (workspace.memories.search(setup.client, source, setup.languages, context, 3) for source in sources)
    return max(found, key=lambda matches: matches[0].score if matches else 0)


@request()
def repaired(workspace: Workspace, progress: Progress, setup: Setup, segment: Segment, match: Match) -> list[Segment]:
    """The segment with the match's repair, if it has one."""
    return drafter_for(workspace, setup).repaired([(segment, match)], progress)


@request()
def next_translation(
    workspace: Workspace, progress: Progress, setup: Setup, segment: Segment, known: Collection[str]
) -> Segment | None:
    """By the first engine that is not among the `known`."""
    names = workspace.engines.choices(setup.languages, setup.client)
    name = next((name for name in names if name not in known), None)
    return workspace.drafter(setup.languages, setup.client, name).translated([segment], progress)[0] if name else None


@request()
def style(workspace: Workspace, _: Progress, client: str | None) -> Style:
    from workbench.memory.client_style import style_of

    return style_of(workspace.memories.open(client))


@request(Queue.WRITE, Resource.STYLE)
def set_style(workspace: Workspace, _: Progress, client: str | None, style: Style) -> None:
    from workbench.memory import client_style

    client_style.set_style(workspace.memories.open(client), style)
