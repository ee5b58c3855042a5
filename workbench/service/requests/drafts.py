"""A job's drafts."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.jobs.filling import Fill, Filling, client_filling, set_client_filling
from workbench.jobs.job import Setup
from workbench.jobs.segment import FROM_MEMORY, FROM_REFERENCE, FROM_REFERENCE_AND_ENGINE, FROM_REPAIR, Key, Segment
from workbench.jobs.store import JobStore
from workbench.memory.match import EXACT, Match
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
    drafter = workspace.drafter(setup.languages, setup.client, setup.engine if is_there else None, setup.job)
    return replace(drafter, own_filling=setup.filling)


def _without_waiting(drafter: Drafter) -> Drafter:
    """A language model's job gets only its exact matches at once. The window asks for the rest one by one."""
    is_prompted = drafter.language_model and drafter.filling.allows_machine
    return replace(drafter, own_filling=Filling(Fill.MEMORY, EXACT)) if is_prompted else drafter


def filling_of(workspace: Workspace, setup: Setup) -> Filling:
    return setup.filling or client_filling(workspace.memories.open(setup.client).folder)


@request()
def filling(workspace: Workspace, _: Progress, setup: Setup) -> Filling:
    return filling_of(workspace, setup)


@request(Queue.WRITE)
def set_filling(workspace: Workspace, _: Progress, client: str | None, filling: Filling) -> None:
    set_client_filling(workspace.memories.open(client).folder, filling)


@request()
def engines(workspace: Workspace, _: Progress, setup: Setup) -> list[str]:
    """Those that can draft the job, the default first."""
    return (
        workspace.engines.choices(setup.languages, setup.client) if filling_of(workspace, setup).allows_machine else []
    )


@request(Queue.BULK)
def pretranslate(
    workspace: Workspace, progress: Progress, setup: Setup, waiting: Sequence[tuple[Segment, str]]
) -> list[Segment]:
    """Each segment is given with its context."""
    return _without_waiting(drafter_for(workspace, setup)).drafts(waiting, progress)


@request()
def draft(
    workspace: Workspace, progress: Progress, setup: Setup, segment: Segment, context: str, *, adapted: bool = True
) -> Segment:
    drafter = _without_waiting(drafter_for(workspace, setup))
    return (drafter if adapted else replace(drafter, adaptation=None)).drafts([(segment, context)], progress)[0]


@request()
def matches(
    workspace: Workspace, _: Progress, setup: Setup, sources: Sequence[TaggedText], context: str
) -> list[Match]:
    """The best three, and those of clauses, for whichever version of a source has the best."""
    search = drafter_for(workspace, setup).search
    return max((search.matches(source, context, 3) for source in sources), key=lambda own: own[0].score if own else 0)


@request()
def repaired(
    workspace: Workspace, progress: Progress, setup: Setup, segment: Segment, matches: Sequence[Match]
) -> list[Segment]:
    """The segment with the repair of its matches, if they have one."""
    return drafter_for(workspace, setup).repaired([(segment, matches)], progress)


@request(Queue.BULK)
def reached(
    workspace: Workspace, _: Progress, setup: Setup, job: Path, sources: Sequence[str], near: Collection[Key]
) -> list[Key]:
    """The untouched segments that these sources' translations may be a match for."""
    from workbench.jobs import arrivals

    own = filling_of(workspace, setup)
    if own.fill is Fill.NOTHING or not job.exists():
        return []
    with closing(JobStore(job)) as store:
        found = store.untouched()
    return list(arrivals.reached(sources, found, near, own.least, setup.languages.source))


@request(Queue.BULK)
def rematched(
    workspace: Workspace, progress: Progress, setup: Setup, waiting: Sequence[tuple[Segment, str]]
) -> list[Segment]:
    """New drafts of those that the memory now drafts, or drafted before. An engine's draft is left to adaptation."""
    from workbench.jobs.arrivals import may_take_a_match

    asked = {segment.key: segment for segment, _ in waiting if may_take_a_match(segment)}
    emptied = [(segment.emptied(), context) for segment, context in waiting if segment.key in asked]
    drafts = _without_waiting(drafter_for(workspace, setup)).drafts(emptied, progress)
    return [draft for draft in drafts if {draft.origin, asked[draft.key].origin} & {FROM_MEMORY, FROM_REPAIR}]


@request()
def next_translation(
    workspace: Workspace, progress: Progress, setup: Setup, segment: Segment, known: Collection[str]
) -> Segment | None:
    """By the reference, or else by the first engine, that is not among the `known`. No language model is asked."""
    filling_of(workspace, setup).require_machine()
    served = [model.name for model in workspace.engines.language_models.all()]
    names = [name for name in workspace.engines.choices(setup.languages, setup.client) if name not in served]
    drafter = drafter_for(workspace, setup)
    if drafter.language_model and not names:
        return None
    drafter = replace(drafter, engine_name=names[0]) if drafter.language_model else drafter
    is_looked_up = FROM_REFERENCE in known or FROM_REFERENCE_AND_ENGINE in known
    if not is_looked_up and (found := drafter.looked_up([segment], progress)):
        return found[0]
    name = next((name for name in names if name not in known), None)
    return drafter_for(workspace, replace(setup, engine=name)).translated([segment], progress)[0] if name else None


@request()
def style(workspace: Workspace, _: Progress, client: str | None) -> Style:
    from workbench.memory.client_style import style_of

    return style_of(workspace.memories.open(client))


@request(Queue.WRITE, Resource.STYLE)
def set_style(workspace: Workspace, _: Progress, client: str | None, style: Style) -> None:
    from workbench.memory import client_style

    client_style.set_style(workspace.memories.open(client), style)
