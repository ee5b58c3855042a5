"""Storing a job's confirmed segments in the memory, and taking them back."""

from __future__ import annotations

import pickle
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.jobs.job import Confirmation, Setup
from workbench.jobs.store import JobStore
from workbench.progress import Progress, batches
from workbench.service.request import Queue, request

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace

_BATCH = 100


@request(Queue.WRITE)
def remember(workspace: Workspace, _: Progress, job: Path, setup: Setup, confirmed: Sequence[Confirmation]) -> bytes:
    """Returns the receipts, which only `retract` need read."""
    memory = workspace.memories.open(setup.client, create=True)
    receipts = [
        memory.confirm(
            each.source,
            each.target,
            setup.languages,
            machine=each.machine,
            context=context,
            origin=origin,
            job=setup.job,
        )
        for each, context, origin in confirmed
        if each.state.is_confirmed
    ]
    if job.exists():
        with closing(JobStore(job)) as store:
            store.remove_unremembered([each.key for each, _, _ in confirmed])
    return pickle.dumps((memory.name, receipts))


@request(Queue.WRITE)
def retract(workspace: Workspace, _: Progress, data: bytes) -> None:
    client, receipts = pickle.loads(data)
    for receipt in reversed(receipts):
        workspace.memories.open(client).retract(receipt)


@request(Queue.WRITE)
def remember_overdue(workspace: Workspace, progress: Progress, path: Path) -> None:
    with workspace.jobs.reading(path) as job:
        overdue = map(job.confirmation, filter(None, map(job.find, job.store.unremembered())))
        for batch in batches(overdue, _BATCH):
            remember(path, job.setup, batch).answer(workspace, progress)
