"""`workbench job find`, `job replace` and `job correct`."""

from contextlib import closing
from functools import partial

import click

from workbench.cli.commands.job_care import draft, job_argument, opened, segment_numbered
from workbench.cli.terminal import json_option, on_one_line, print_line, progress_bar
from workbench.jobs.editing import Editing
from workbench.jobs.filtering import Filter, replaced, rewritten
from workbench.jobs.segment import Segment
from workbench.jobs.source_correction import with_words_replaced
from workbench.progress import finished
from workbench.service.memory_queue import MemoryQueue
from workbench.service.requests import search
from workbench.service.workspace import Workspace
from workbench.text.finding import Query

_forms_option = click.option("--all-forms", is_flag=True, help="By lemma: with any clitics, number and ending.")


@click.command()
@job_argument
@click.argument("text")
@_forms_option
@json_option
@click.pass_obj
def find(workspace: Workspace, name: str, text: str, all_forms: bool, as_json: bool) -> None:
    """Print the number, source and target of each segment that holds TEXT."""
    path = workspace.jobs.named(name).path
    with progress_bar("Searching") as progress:
        query = Query(text, forms=search.forms(path, text).answer(workspace, progress) if all_forms else None)
    with workspace.jobs.reading(path) as job:
        for index in finished(Filter(query).rows(job.segments)):
            _print(index, job.segments[index], as_json)


@click.command()
@job_argument
@click.argument("old")
@click.argument("new")
@_forms_option
@click.option("--dry-run", is_flag=True, help="Print the changes without making them.")
@json_option
@click.pass_obj
def replace(workspace: Workspace, name: str, old: str, new: str, all_forms: bool, dry_run: bool, as_json: bool) -> None:
    """Replace OLD with NEW in the targets, and print the segments that change. They become drafts."""
    path = workspace.jobs.named(name).path
    with closing(workspace.jobs.open(path)) as job:
        change = partial(replaced, query=Query(old), new=new)
        if all_forms:
            with progress_bar("Searching") as progress:
                rewrites, left = search.rewrites(path, old, new).answer(workspace, progress)
            change = partial(rewritten, rewrites={each.key: each for each in rewrites})
            if left:
                click.echo(f"Places left, where no form is sure to fit: {left}", err=True)
        changed = {index: now for index, was in enumerate(job.segments) if (now := change(was)) is not was}
        if not dry_run:
            Editing(job, MemoryQueue.answered_by(lambda request: request.answer(workspace))).change([*changed.values()])
    for index, segment in changed.items():
        _print(index, segment, as_json)


@click.command()
@job_argument
@click.argument("number", type=click.IntRange(1))
@click.argument("old")
@click.argument("new")
@json_option
@click.pass_obj
def correct(workspace: Workspace, name: str, number: int, old: str, new: str, as_json: bool) -> None:
    """Correct OLD to NEW in a segment's source, and print the segment. An untouched draft is made again."""
    with opened(workspace, name) as job:
        segment = segment_numbered(job, number)
        segment = with_words_replaced(segment, old, new, is_from_a_page=segment.key.file in job.store.paged_files())
        Editing(job, MemoryQueue.answered_by(lambda request: request.answer(workspace))).change([segment])
        draft(workspace, job)
    _print(number - 1, job.segments[number - 1], as_json)


def _print(index: int, segment: Segment, as_json: bool) -> None:
    fields = {"segment": index + 1, "source": str(segment.source), "target": str(segment.target)}
    print_line(as_json, fields, *on_one_line(*fields.values()))
