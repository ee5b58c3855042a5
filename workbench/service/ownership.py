"""The one rule: all that is stored or learned belongs to one client, moves with its job, and goes with the client.

A new kind of thing that is kept in `Choices` or learned from a memory's units needs nothing here.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.clients import client_key, is_named
from workbench.errors import UserError
from workbench.jobs.enclosures import is_memory
from workbench.jobs.handover import Handover
from workbench.jobs.job import Job
from workbench.jobs.recovery import backed_up_drafts
from workbench.jobs.telltales import Telltales
from workbench.learning.adaptation.journal_files import forget_deleted_corrections, units_with_removals
from workbench.learning.tuning.tuned_copy import forget_deleted_units
from workbench.memory import provenance
from workbench.memory.memory import Memory
from workbench.storage.archive import scratch_folder
from workbench.storage.database import forget_set_aside
from workbench.storage.held_files import require_free
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


def memory_for_job(workspace: Workspace, client: str | None) -> Memory:
    """A new client gets one."""
    memory = workspace.memories.open(client, create=True)
    if memory.settings.reference:
        raise UserError("The memory “{name}” is for reference only, so nothing is stored in it.", name=memory.name)
    return memory


def change_client(workspace: Workspace, path: Path, client: str | None) -> UserError | None:
    """Move a job, its copies and all that came from them. Returns what to tell the translator.

    The job notes the move until it is done, so that one cut off by a crash is finished by `settle`.
    """
    jobs, name = workspace.jobs, memory_for_job(workspace, client).name
    with ExitStack() as opened:
        job = opened.enter_context(closing(jobs.open(path)))
        settle(workspace, job)
        listed = jobs.recent()
        heads = [each for each in listed if each.path.stem == job.id]
        kin = [each for each in listed if each.copy_of == job.id or any(map(each.is_copy_of, heads))]
        others = [opened.enter_context(closing(jobs.open(each.path))) for each in heads + kin if each.path != path]
        for other in others:
            settle(workspace, other)
            if other.store.path.stem != job.id:
                other.configure(copy_of=job.id)
        # The job itself goes last, so that asking again after a crash still finds its copies.
        moving = [each for each in (*others, job) if client_key(each.client) != client_key(name)]
        formers = [workspace.memories.open(each.client, create=True) for each in moving]
        handovers = [
            Handover(each, former, name, workspace.termbases, workspace.choices)
            for each, former in zip(moving, formers, strict=True)
        ]
        left, notice = [unit for handover in handovers for unit in handover.units_left()], None
        for former, handover in zip(formers, handovers, strict=True):
            notice = handover.give(memory=name, moving={"former": former.name, "left": left})
        for each in moving:
            settle(workspace, each)
    return notice


def settle(workspace: Workspace, job: Job) -> None:
    """Finish the job's move to its client, if one has been begun."""
    if not (moving := job.settings.get("moving")):
        return
    if moving["former"] and moving["former"] in workspace.memories:
        _move(workspace, job, workspace.memories.open(moving["former"]), moving["left"])
    # The former client's name goes with the rest of the job's past.
    job.configure(moving={"former": None})
    workspace.jobs.forget_past(job.store.path)
    job.configure(moving=None)


def erase_client(workspace: Workspace, name: str) -> int:
    """Returns how many damaged jobs are kept because nobody can tell whose they were."""
    name, listed = workspace.memories.known_name(name), workspace.jobs.recent()
    for summary in listed:
        if summary.is_moving:
            with closing(workspace.jobs.open(summary.path)) as job:
                settle(workspace, job)
    workspace.choices.upgrade()
    require_free(workspace.choices.folders.locate(name)[1])
    workspace.jobs.erase(name)
    workspace.pivot.own_words.forget_client(name)
    workspace.let_go()
    # It clears what a killed backup left.
    with scratch_folder(workspace.home):
        workspace.memories.erase(name)
    return sum(summary.is_lost for summary in listed)


def _move(workspace: Workspace, job: Job, former: Memory, left: Sequence[int]) -> None:
    memory, units = workspace.memories.open(job.client, create=True), provenance.units_of(former, job.id)
    # Earlier tries at a sentence were made from the former client's drafts, as the machine's output was.
    last = {(unit.source.text, unit.context, unit.languages): unit.id for unit in units}
    wanted = {*last.values(), *(unit.id for unit in units if unit.markup or is_memory(unit.origin))} - {*left}
    # Nor may a correction that the user removed be learned again.
    undrafted = wanted if is_named(former.name) else units_with_removals(former)
    taken = [replace(unit, machine=None) if unit.id in undrafted else unit for unit in units if unit.id in wanted]
    provenance.adopt(memory, job.id, taken)
    workspace.termbases.move(job.id, former.name, memory.name)
    workspace.choices.move(job.id, former.name, memory.name)
    telltales, since = _telltales(workspace, job, memory), job.settings.get("created", 0)
    provenance.withdraw(former, job.id, telltales.has_rare_word, since)
    forget_set_aside(former.folder, since)
    _unlearn(workspace, former)
    for other in workspace.jobs.recent() if telltales else ():
        if other.is_for(former.name) and other.changed >= since:
            # One that is open in another window keeps its drafts.
            with suppress(UserError):
                _clear(workspace, other.path, telltales)


def _telltales(workspace: Workspace, job: Job, memory: Memory) -> Telltales:
    units = [unit.target.text for unit in provenance.units_of(memory, job.id)]
    terms = [side for term in workspace.termbases.of_job(job.id, memory.name) for side in (term.source, term.target)]
    return Telltales([*job.store.typed_targets(), *units, *terms, *workspace.choices.of_job(job.setup.owner)])


def _clear(workspace: Workspace, path: Path, telltales: Telltales) -> None:
    with closing(workspace.jobs.open(path)) as job:
        segments, offers = telltales.changes(job)
        if segments or offers:
            job.save(segments, also=lambda: job.store.forget_versions(offers))
        # A draft that has since been made again may still be in a backup.
        if segments or offers or any(map(telltales.__contains__, set(backed_up_drafts(path)))):
            workspace.jobs.forget_past(path)


def _unlearn(workspace: Workspace, memory: Memory) -> None:
    """The learners would notice the missing units only when they are next used, which may be never."""
    workspace.let_go()
    forget_deleted_corrections(memory)
    forget_deleted_units(memory)
    for cache in workspace.learning.cache(memory.name, LanguagePair()).of_every_direction():
        if cache.holds_deleted_units():
            cache.discard()
