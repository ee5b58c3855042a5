"""`workbench names`: the names in a job or a file, and how a client spells them."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

import click

from workbench.cli.terminal import Direction, json_option, language_options, memory_option, print_line, progress_bar
from workbench.clients import Owner
from workbench.errors import UserError
from workbench.service.requests import names
from workbench.service.workspace import Workspace
from workbench.storage.choices import Kind
from workbench.storage.file_names import reachable

_job_option = click.option("--job", metavar="JOB", help="Respell this job's untouched drafts too, for its own client.")


@click.group("names")
def command() -> None:
    """List the names of people, places and bodies, and keep a client's spellings of them."""


@command.command("list")
@click.argument("name", metavar="JOB|FILE")
@language_options
@memory_option
@json_option
@click.pass_obj
def list_names(workspace: Workspace, name: str, direction: Direction, client: str | None, as_json: bool) -> None:
    """Print each name with its spelling, its kind, its count, its first segment and where the spelling comes from."""
    from workbench.jobs.names import job_names
    from workbench.jobs.source_file import SourceFile

    with progress_bar("Finding names") as progress:
        if reachable(Path(name)).is_file():
            document, languages = SourceFile.at(Path(name)).read(*direction)
            drafter = workspace.drafter(languages, client, None)
            found = job_names(drafter.segments(document), drafter.names, progress)
        else:
            found = names.listed(workspace.jobs.named(name).path).answer(workspace, progress)
    for each in found:
        fields = {"name": each.text, "spelling": each.spelling, "kind": each.bearer.name.lower(), "count": each.count}
        fields |= {"segment": each.first, "from": str(each.origin)}
        print_line(as_json, fields, *fields.values())


@command.command()
@memory_option
@json_option
@click.pass_obj
def spellings(workspace: Workspace, client: str | None, as_json: bool) -> None:
    """Print the names whose spellings have been corrected for a client."""
    for name, spelling in workspace.choices.of(client, Kind.NAME).items():
        print_line(as_json, {"name": name, "spelling": spelling}, name, spelling)


@command.command()
@click.argument("name")
@click.argument("spelling")
@_job_option
@memory_option
@click.pass_obj
def spell(workspace: Workspace, name: str, spelling: str, job: str | None, client: str | None) -> None:
    """Spell NAME so from now on, for one client."""
    if not spelling.strip():
        raise UserError("The spelling is empty.")
    _set(workspace, {name: spelling}, job, client)


@command.command()
@click.argument("name")
@_job_option
@memory_option
@click.pass_obj
def forget(workspace: Workspace, name: str, job: str | None, client: str | None) -> None:
    """Give NAME its usual spelling again."""
    _set(workspace, {name: ""}, job, client)


def _set(workspace: Workspace, wanted: Mapping[str, str], name: str | None, client: str | None) -> None:
    if name is None:
        workspace.memories.open(client, create=any(wanted.values()))
        names.spell(Owner(client), wanted).answer(workspace)
        return
    if client is not None:
        raise UserError("A job has its own client: give --job or --memory, and not both.")
    with closing(workspace.jobs.open(workspace.jobs.named(name).path)) as job:
        known = dict(workspace.choices.of(job.client, Kind.NAME))
        names.spell(job.setup.owner, wanted).answer(workspace)
        drafts = names.respelled(job.store.path, job.setup, known).answer(workspace).drafts
        job.save([new for _, new in drafts])
    print(f"Drafts respelled: {len(drafts)}")
