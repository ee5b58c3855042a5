"""What a client's drafts have learned from their corrections."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.errors import Phrase
from workbench.jobs.job import Setup
from workbench.jobs.segment import Key, Segment
from workbench.jobs.store import JobStore
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.service.requests.drafts import drafter_for

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@dataclass(frozen=True)
class Learned:
    """A correction that new drafts repeat."""

    id: str
    source: str
    old: str
    new: str
    uses: int
    example: str


@dataclass(frozen=True)
class Touched:
    """The drafts that the corrections in force bear on otherwise than before."""

    moment: int
    """To give as `since` next time. It is 0 while the memory has nothing to teach."""
    keys: list[Key]


@request()
def readapted(workspace: Workspace, progress: Progress, setup: Setup, segment: Segment, was_adapted: bool) -> Segment:
    """A machine draft as its own engine would make it now."""
    if segment.origin not in workspace.engines.names(setup.languages):
        return segment
    if not (was_adapted or workspace.adaptation.of(setup.client, setup.languages)):
        return segment
    return workspace.readapt(drafter_for(workspace, replace(setup, engine=segment.origin)), segment, progress)


@request(Queue.BULK)
def readapted_ahead(
    workspace: Workspace, progress: Progress, setup: Setup, segment: Segment, was_adapted: bool
) -> Segment:
    return readapted(setup, segment, was_adapted).answer(workspace, progress)


@request(Queue.BULK)
def touched(
    workspace: Workspace, progress: Progress, setup: Setup, job: Path, near: Collection[Key], since: int | None
) -> Touched:
    """Without `since`, it only notes the moment."""
    moments = workspace.adaptation.moments
    now, earlier = workspace.adaptation.replacements(setup.client, setup.languages, progress), moments.get(since)
    if not (either := now or earlier):
        return Touched(0, [])
    now = now or either.none()
    changes = [] if since is None or (since and not earlier) else now.changes_since(earlier or either.none())
    # Habits come and go with most confirmations, so distant drafts take them up only when their turn comes.
    plain, keys = [change for change in changes if change.is_plain], []
    if changes and job.exists():
        with closing(JobStore(job)) as store:
            drafts = store.machine_drafts(None if plain else near)
        for key, source, target in drafts:
            progress(0, 0)
            if either.concerns(changes if key in near else plain, source, target):
                keys.append(key)
    for moment in moments.keys() - {since}:
        del moments[moment]
    moments[id(now)] = now
    return Touched(id(now), keys)


@request()
def learned(workspace: Workspace, progress: Progress, setup: Setup) -> list[Learned]:
    known = workspace.adaptation.replacements(setup.client, setup.languages, progress)
    return [
        Learned(
            each.id, each.latest.source, each.latest.old, each.latest.new, each.uses, each.sightings[0].entry.target
        )
        for each in (known.all() if known else [])
    ]


@request(Queue.WRITE, Resource.CORRECTIONS)
def unlearn(workspace: Workspace, progress: Progress, setup: Setup, ids: Collection[str]) -> None:
    if known := workspace.adaptation.replacements(setup.client, setup.languages, progress):
        workspace.adaptation.remove(setup.client, setup.languages, [each for each in known.all() if each.id in ids])


@request()
def tuning(workspace: Workspace, _: Progress, setup: Setup) -> tuple[bool, Phrase | None]:
    """Whether it is switched on, and how it has gone."""
    record = workspace.tuning.record(setup.client, setup.languages, setup.engine)
    return workspace.tuning.is_on(setup.client), record.outcome() if record else None


@request(Queue.WRITE, Resource.CORRECTIONS)
def switch_tuning(workspace: Workspace, _: Progress, client: str | None, is_on: bool) -> None:
    workspace.tuning.switch(client, is_on)
