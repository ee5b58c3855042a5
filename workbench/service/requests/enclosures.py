"""Finding and importing the memories and termbases in a job's packages."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from workbench.clients import is_named
from workbench.errors import UserError
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.storage.file_names import portable

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


class Imported(NamedTuple):
    units: int
    terms: int
    problems: list[UserError]


class Contents(NamedTuple):
    names: list[str]
    instructions: str
    is_ban_heeded: bool
    """The instructions forbid machine translation, and the job has it off."""
    earlier: str
    """What the job's earlier packages said besides."""


@request(Queue.BULK)
def contents(workspace: Workspace, _: Progress, path: Path) -> Contents:
    from workbench.jobs.agency_instructions import EARLIER, instructions
    from workbench.jobs.enclosures import enclosures
    from workbench.jobs.filling import Filling
    from workbench.jobs.machine_ban import forbids_machine
    from workbench.jobs.summary import open_store

    languages = workspace.jobs.summary(path).languages
    with closing(open_store(path)) as store:
        files = list(map(store.file, store.file_names()))
        settings = store.settings()
    names = [each.name for file in files for each in enclosures(file, languages)]
    told = "\n".join(text for file in files for text in instructions(file))
    is_off = (own := settings.get("filling")) and not Filling.read(own).allows_machine
    earlier = "\n".join(text for text in settings.get(EARLIER, ()) if text not in told)
    return Contents(names, told, bool(is_off and forbids_machine(told)), earlier)


@request(Queue.BULK, Resource.MEMORY | Resource.TERMS | Resource.IMPORTED)
def take(workspace: Workspace, progress: Progress, path: Path) -> Imported:
    """Into the memory and the termbase of the job's client. One that cannot be read does not keep out the others."""
    from workbench.documents.archive import Archive
    from workbench.jobs.enclosures import enclosures
    from workbench.memory.terms.term import Termbase
    from workbench.storage.files import write_file

    with workspace.jobs.reading(path) as job:
        files, client, languages = list(map(job.store.file, job.file_names)), job.client, job.languages
        folder, job_id = job.scratch_folder(), job.id
    if not (found := [(file, each) for file in files for each in enclosures(file, languages)]):
        raise UserError("This job has no package with a memory or a termbase in it.")
    if not is_named(client):
        raise UserError("Choose the job's client first, so that the package's memories serve no other.")
    units, added, problems = 0, 0, []
    with TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as scratch:
        for file, each in found:
            # Its own name, which a memory keeps as its units' origin, but for what Windows forbids.
            copy = Path(scratch, portable(each.name))
            try:
                if copy.suffix.lower() == ".sdltb":
                    raise UserError("{name} is a MultiTerm database. Ask for it as TBX or Excel.", name=each.name)
                write_file(copy, Archive(file.data).read(each.member))
                if each.is_memory:
                    memory = workspace.memories.open(client, create=True)
                    units += memory.import_file(copy, languages, progress, job=job_id).added
                else:
                    termbase = Termbase(client=client)
                    added += workspace.termbases.import_file(copy, termbase, languages, progress, job=job_id).added
            except UserError as error:
                named = {name: each.name if value == copy else value for name, value in error.values.items()}
                problems.append(UserError(error.template, **named))
    return Imported(units, added, problems)
