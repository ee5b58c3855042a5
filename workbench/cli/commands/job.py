"""`workbench job`: the jobs that the window works on."""

import time
from contextlib import closing
from pathlib import Path

import click

from workbench.cli.columns import ColumnOptions, column_options, tell_columns
from workbench.cli.commands import job_care, job_exchange, job_search
from workbench.cli.commands.job_care import job_argument, opened
from workbench.cli.commands.job_exchange import memory_queue, output_option, take_enclosures, tell_changes
from workbench.cli.delivery import (
    all_fated,
    hidden_option,
    mirror_option,
    tell_enclosures,
    tell_excess,
    tell_hidden,
    tell_leftovers,
    tell_of_ban,
)
from workbench.cli.filling import FillChoice, fill_options
from workbench.cli.machine_output import machine_output_option, translation_option
from workbench.cli.terminal import (
    PATH,
    Direction,
    json_option,
    language_options,
    memory_option,
    print_line,
    progress_bar,
)
from workbench.clients import is_named
from workbench.errors import UserError
from workbench.jobs.arrivals import may_take_a_match
from workbench.jobs.assignment import Assignment
from workbench.jobs.editing import Editing
from workbench.jobs.enclosures import TAKEN, are_taken
from workbench.jobs.export import MIRROR, destinations_in, readiness, refuse_untrackable
from workbench.jobs.job import Job
from workbench.jobs.opening import open_job, segments_for, take_revised
from workbench.jobs.source_file import SourceFile
from workbench.progress import finished
from workbench.service.requests import enclosures, hidden
from workbench.service.requests import export as exporting
from workbench.service.requests.drafts import filling_of
from workbench.service.requests.jobs import client_for_job
from workbench.service.workspace import Workspace


@click.group("job")
def command() -> None:
    """Prepare, export and review jobs. JOB is a job's id, or a name that only one client's jobs have."""


for subcommand in (job_care.client_of, job_care.backups, job_care.restore):
    command.add_command(subcommand)


for subcommand in (job_search.find, job_search.replace, job_search.correct, *job_exchange.COMMANDS):
    command.add_command(subcommand)


@command.command("list")
@json_option
@click.pass_obj
def list_jobs(workspace: Workspace, as_json: bool) -> None:
    """Print each job's id, name, languages, its words confirmed and in all, and whether it is damaged."""
    for job in workspace.jobs.recent():
        facts: dict[str, object] = {"id": job.path.stem, "name": job.name, "languages": str(job.languages)}
        facts |= {"done_words": job.tally.done_words, "words": job.tally.words}
        client = job.client if is_named(job.client) else None
        fields = facts | {"client": client, "damaged": job.is_damaged}
        print_line(as_json, fields, *facts.values(), *["damaged"] * job.is_damaged)


@command.command()
@click.argument("files", nargs=-1, required=True, type=PATH)
@click.option("--with-memories", is_flag=True, help="Import a package's memories and termbases for its client.")
@fill_options
@machine_output_option
@translation_option
@language_options
@column_options
@memory_option
@click.pass_obj
def prepare(
    workspace: Workspace,
    files: tuple[Path, ...],
    with_memories: bool,
    fill_choice: FillChoice,
    machine_output: SourceFile | None,
    translation: SourceFile | None,
    direction: Direction,
    columns: ColumnOptions,
    client: str | None,
) -> None:
    """Make a job of these files and draft all of it, ready for the window. Prints its id."""
    originals = [SourceFile.at(path, columns.choice) for path in files]
    for table in (file for file in originals if file.is_table):
        tell_columns(table.name, table.read(*direction)[0].tables)
    if with_memories and client:
        client = client_for_job(client).answer(workspace)
    request = Assignment(
        originals, *direction, client, machine_output, afresh=columns.choice is not None, translation=translation
    )
    began = time.time()
    with progress_bar("Reading") as progress:
        job, revisions = open_job(workspace.jobs, workspace.drafter, request, progress)
    with closing(job):
        job_care.look_over(workspace, job)
        job_care.read_the_rest(workspace, job)
        memory_queue(workspace).catch_up(job)
        tell_changes(job, sum(len(revision.changed) for revision in revisions))
        contents = enclosures.contents(job.store.path).answer(workspace)
        if contents.is_ban_heeded and not fill_choice.fill:
            tell_of_ban()
        if with_memories:
            take_enclosures(workspace, job)
            job.configure(**{TAKEN: job.client})
        elif not are_taken(job.settings):
            tell_enclosures(contents.names)
        if any(fill_choice):
            job.configure(filling=fill_choice.over(filling_of(workspace, job.setup)).stored)
        if any(fill_choice) or with_memories:
            job.save([segment.emptied() for segment in job.segments if may_take_a_match(segment)])
        if job.settings.get("created", 0) >= began and not client:
            job_care.tell_of_earlier_version(workspace, job)
        job_care.draft(workspace, job)
        print(job.store.path.stem)


@command.command()
@job_argument
@output_option
@click.option("--tracked", is_flag=True, help="In a Trados file, write edits as tracked changes.")
@hidden_option
@mirror_option
@click.pass_obj
def export(workspace: Workspace, name: str, output: Path, tracked: bool, fate: str | None, mirror: bool | None) -> None:
    """Write the translation: to a file, or into a folder if the job has several."""
    with opened(workspace, name) as job:
        job_care.read_the_rest(workspace, job)
        if tracked:
            refuse_untrackable(job)
        if mirror is not None:
            job.configure(**{MIRROR: mirror})
        into_folder = len(job.file_names) > 1 or output.is_dir()
        tell_changes(job, 0)
        items = all_fated(hidden.listed(job.store.path).answer(workspace), fate)
        items = hidden.translated(job.store.path, items).answer(workspace)
        destinations = destinations_in(job, output) if into_folder else {0: output}
        exporting.translations(job.store.path, destinations, tracked, items).answer(workspace)
        tell_excess(job.segments)
        tell_leftovers(job.segments, job.languages)
        state = finished(readiness(job.segments))
        if state.untranslated:
            click.echo(f"Untranslated segments, which keep their source: {len(state.untranslated)}", err=True)
        if state.illegible:
            click.echo(f"Subtitles too long or too fast to read: {len(state.illegible)}", err=True)
        tell_hidden(items)


@command.command()
@job_argument
@click.argument("file", type=PATH)
@click.pass_obj
def revise(workspace: Workspace, name: str, file: Path) -> None:
    """Take a revised source, and keep the work on all that did not change."""
    revised = SourceFile.at(file)
    with opened(workspace, name) as job:
        number = job.file_named(revised.name)
        if number is None and len(job.file_names) > 1:
            raise UserError("The job has several files, and none is named {name}.", name=revised.name)
        _take_revised(workspace, job, number or 0, revised)


@command.command("send-review")
@job_argument
@output_option
@click.pass_obj
def send_review(workspace: Workspace, name: str, output: Path) -> None:
    """Write the two-column Word document for a reviewer."""
    exporting.for_review(workspace.jobs.named(name).path, output).answer(workspace)


@command.command("take-review")
@job_argument
@click.argument("file", type=PATH)
@click.pass_obj
def take_review(workspace: Workspace, name: str, file: Path) -> None:
    """Take the changes in a review document, a colleague's XLIFF, or a bilingual file that has come back."""
    with opened(workspace, name) as job:
        if found := exporting.returned_as(job.store.path, file).answer(workspace):
            _take_revised(workspace, job, *found)
            return
        changed, complaint = exporting.reviewed(job.store.path, file).answer(workspace)
        Editing(job, memory_queue(workspace)).change(list(changed))
        tell_changes(job, 0)
    print(f"Segments edited or commented on: {len(changed)}")
    if complaint:
        raise complaint


@command.command()
@job_argument
@click.pass_obj
def delete(workspace: Workspace, name: str) -> None:
    """Delete a job. Its files and the memory are not touched."""
    workspace.jobs.delete(workspace.jobs.named(name).path)


def _take_revised(workspace: Workspace, job: Job, number: int, file: SourceFile) -> None:
    with progress_bar("Reading") as progress:
        file = file.with_reading(job.languages.source, progress)
    revision = take_revised(workspace.jobs, job, file, segments_for(job, workspace.drafter, file, number))
    memory_queue(workspace).catch_up(job)
    job_care.draft(workspace, job)
    print(f"Segments unchanged: {len(revision.moves)} of {len(revision.segments)}")
    tell_changes(job, len(revision.changed))
