"""Storing a job's confirmed segments in the memory, and taking them back."""

from __future__ import annotations

import pickle
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.clients import Owner
from workbench.jobs.job import Confirmation, Setup
from workbench.jobs.returned import replaced_text
from workbench.jobs.store import JobStore
from workbench.progress import Progress, batches
from workbench.service.request import Queue, request
from workbench.service.requests.drafts import filling_of
from workbench.storage.choices import Kind

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace

_BATCH = 100


@request(Queue.WRITE)
def remember(workspace: Workspace, _: Progress, job: Path, setup: Setup, confirmed: Sequence[Confirmation]) -> bytes:
    """Returns the receipts, which only `retract` need read."""
    memory = workspace.memories.open(setup.client, create=True)
    has_machine = filling_of(workspace, setup).allows_machine
    with memory.at_once():
        receipts = [
            memory.confirm(
                each.source,
                each.target,
                setup.languages,
                machine=each.machine if has_machine else None,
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
    return pickle.dumps((memory.name, receipts, setup.job, _keep_spellings(workspace, setup, confirmed)))


@request(Queue.WRITE)
def retract(workspace: Workspace, _: Progress, data: bytes) -> None:
    client, receipts, job, spellings = pickle.loads(data)
    workspace.choices.take_back(Owner(client, job), Kind.NAME, spellings)
    memory = workspace.memories.open(client)
    with memory.at_once():
        for receipt in reversed(receipts):
            memory.retract(receipt)


@request(Queue.WRITE)
def remember_overdue(workspace: Workspace, progress: Progress, path: Path) -> None:
    with workspace.jobs.reading(path) as job:
        overdue = map(job.confirmation, filter(None, map(job.find, job.store.unremembered())))
        for batch in batches(overdue, _BATCH):
            remember(path, job.setup, batch).answer(workspace, progress)


def _keep_spellings(workspace: Workspace, setup: Setup, confirmed: Sequence[Confirmation]) -> dict[str, str | None]:
    """Keep the spellings of names that the translator corrected. Returns what each was before."""
    from workbench.memory.client_names import ClientNames

    names = ClientNames(workspace.choices, lambda: workspace.termbases, setup.client, setup.languages)
    segments = (each for each, _, _ in confirmed if each.state.is_confirmed and each.target != each.machine)
    # A client's correction of the translator overrules an earlier spelling, as a correction of the machine does.
    drafted = ((each, replaced_text(each) or each.machine) for each in segments)
    found = names.corrections(
        (each.source.text, draft.text if draft else None, each.target.text) for each, draft in drafted
    )
    workspace.choices.keep(setup.owner, Kind.NAME, found)
    return {name: names.spellings.chosen.get(name) for name in found}
