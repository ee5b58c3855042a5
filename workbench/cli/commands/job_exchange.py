"""The `workbench job` commands for what goes to a client or a colleague with a translation, and comes back."""

from dataclasses import replace
from pathlib import Path

import click

from workbench.cli.commands.job_care import job_argument, opened, segment_numbered
from workbench.cli.delivery import all_fated
from workbench.cli.terminal import PATH, json_option, on_one_line, print_line, progress_bar
from workbench.errors import UserError
from workbench.jobs.comments import with_comment
from workbench.jobs.editing import Editing
from workbench.jobs.hidden import HIDDEN, Fate, decisions
from workbench.jobs.job import Job
from workbench.jobs.returned import awaits_answer, chosen, is_conflict, returned
from workbench.progress import finished
from workbench.service.memory_queue import MemoryQueue
from workbench.service.requests import enclosures, export, hidden
from workbench.service.workspace import Workspace
from workbench.storage.translator import set_translator_name, translator_name

output_option = click.option("-o", "--output", type=PATH, required=True, help="Where to write.")
_numbers_argument = click.argument("numbers", metavar="[NUMBER]...", nargs=-1, type=click.IntRange(1))


def memory_queue(workspace: Workspace) -> MemoryQueue:
    return MemoryQueue.answered_by(lambda request: request.answer(workspace))


def tell_changes(job: Job, count: int) -> None:
    if count:
        click.echo(f"Segments that came back changed: {count}. `job changes` shows them.", err=True)
    if conflicts := sum(map(is_conflict, job.segments)):
        click.echo(f"Segments that you both changed: {conflicts}. Choose with `job changes --keep`.", err=True)
    if unanswered := sum(map(awaits_answer, job.segments)):
        click.echo(f"Segments rejected or commented on: {unanswered}. `job changes` shows them.", err=True)


@click.command()
@job_argument
@_numbers_argument
@click.option("--keep", type=click.Choice(["mine", "theirs"]), help="For these segments, or else for every conflict.")
@json_option
@click.pass_obj
def changes(workspace: Workspace, name: str, numbers: tuple[int, ...], keep: str | None, as_json: bool) -> None:
    """Print what came back changed, beside your own translation, or choose between the two."""
    with opened(workspace, name) if keep else workspace.jobs.reading(workspace.jobs.named(name).path) as job:
        changed = {number: each for number, each in enumerate(job.segments, 1) if returned(each)}
        if strays := set(numbers) - changed.keys():
            raise UserError("Nothing came back changed in segment {number}.", number=min(strays))
        if keep:
            segments = [changed[number] for number in numbers] or list(filter(is_conflict, job.segments))
            choices = (chosen(each, ours=keep == "mine") for each in segments)
            finished(Editing(job, memory_queue(workspace)).save_all(choices, remembers_all=True))
        for number in numbers or changed:
            if change := returned(segment := job.segments[number - 1]):
                facts = {"segment": number, "conflict": change.is_conflict, "source": str(segment.source)}
                facts |= {"mine": str(change.ours.target), "theirs": str(change.theirs.target)}
                facts |= {"their_state": change.theirs.state, "target": str(segment.target), "comments": change.remarks}
                texts = on_one_line(segment.source.text, change.ours.target.text, change.theirs.target.text)
                is_mine = segment.target == change.ours.target != change.theirs.target
                outcome = "conflict" if change.is_conflict else "mine kept" if is_mine else change.theirs.state
                print_line(as_json, facts, number, outcome, *texts, *on_one_line(*change.remarks))


@click.command()
@job_argument
@click.argument("number", type=click.IntRange(1))
@click.argument("text")
@click.option("--for-client", "is_for_client", is_flag=True, help="Let it go into exports. Otherwise it is private.")
@click.pass_obj
def comment(workspace: Workspace, name: str, number: int, text: str, is_for_client: bool) -> None:
    """Add a comment to a segment."""
    with opened(workspace, name) as job:
        job.save([with_comment(segment_numbered(job, number), text.strip(), is_for_client=is_for_client)])


@click.command("sign-as")
@click.argument("name", required=False)
@click.pass_obj
def sign_as(workspace: Workspace, name: str | None) -> None:
    """Set or print the name on your comments and tracked changes, in all jobs."""
    if name is not None:
        set_translator_name(workspace.home, name)
    print(translator_name(workspace.home))


@click.command("hidden")
@job_argument
@_numbers_argument
@click.option("--do", "fate", type=click.Choice([fate.value for fate in Fate]), help="For these items, or else all.")
@click.option("--as", "translation", metavar="TEXT", help="Translate these items so.")
@json_option
@click.pass_obj
def list_hidden(
    workspace: Workspace, name: str, numbers: tuple[int, ...], fate: str | None, translation: str | None, as_json: bool
) -> None:
    """Print what the job's Office files hold out of sight, or decide what an export does with it."""
    with opened(workspace, name) as job:
        items = hidden.listed(job.store.path).answer(workspace)
        if max(numbers, default=0) > len(items) or (translation and not numbers):
            raise UserError("Give an item's number, as `job hidden` prints it.")
        for at in [number - 1 for number in numbers] or range(len(items)):
            item = replace(items[at], translation=translation) if translation else items[at]
            [items[at]] = all_fated([item], Fate.TRANSLATE if translation else fate)
            if numbers and fate and items[at].fate != fate:
                raise UserError("Item {number} can only be: {fates}.", number=at + 1, fates=", ".join(item.fates))
        items = hidden.translated(job.store.path, items).answer(workspace)
        job.configure(**{HIDDEN: decisions(item for item in items if item.is_decided)})
    for number, item in enumerate(items, 1):
        facts = {"kind": item.kind, "place": item.place, "fate": item.outcome, "text": item.text}
        facts["translation"] = item.translation
        print_line(as_json, {"item": number, **facts}, number, *on_one_line(*facts.values()))


@click.command("send-xliff")
@job_argument
@output_option
@click.pass_obj
def send_xliff(workspace: Workspace, name: str, output: Path) -> None:
    """Write the job as XLIFF 1.2 for a colleague's tool. `take-review` takes it back."""
    export.for_colleague(workspace.jobs.named(name).path, output).answer(workspace)


@click.command("qa-report")
@job_argument
@output_option
@click.pass_obj
def qa_report(workspace: Workspace, name: str, output: Path) -> None:
    """Write what the checks find, as .xlsx, .csv or .html."""
    with progress_bar("Checking") as progress:
        print(f"Findings: {export.qa_report(workspace.jobs.named(name).path, output).answer(workspace, progress)}")


COMMANDS = (changes, comment, sign_as, list_hidden, send_xliff, qa_report)


def take_enclosures(workspace: Workspace, job: Job) -> None:
    with progress_bar("Importing") as progress:
        imported = enclosures.take(job.store.path).answer(workspace, progress)
    click.echo(f"From the package: {imported.units} units and {imported.terms} terms.", err=True)
    for problem in imported.problems:
        click.echo(str(problem), err=True)
