"""`workbench job client`, `backups` and `restore`, and what the other job commands say of these matters."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime

import click

from workbench.cli.backups import numbered, print_backups
from workbench.cli.dropped import TELLING
from workbench.cli.terminal import progress_bar
from workbench.clients import DEFAULT_NAME
from workbench.documents.document import State
from workbench.errors import UserError
from workbench.jobs.job import Job
from workbench.jobs.preparing import learn_first
from workbench.jobs.recovery import RESTORED, restored_notice
from workbench.jobs.rereading import bring_up_to_date
from workbench.jobs.segment import Segment
from workbench.jobs.unread import read_to_the_end
from workbench.service.requests import jobs
from workbench.service.requests.drafts import drafter_for
from workbench.service.requests.paged import segmenter_for
from workbench.service.workspace import Workspace

job_argument = click.argument("name", metavar="JOB")


@click.command("client")
@job_argument
@click.argument("client", required=False)
@click.pass_obj
def client_of(workspace: Workspace, name: str, client: str | None) -> None:
    """Print the job's client, or move it to CLIENT with all that came from it. `Default` is no client."""
    job = workspace.jobs.named(name)
    if client is None:
        print(job.client or DEFAULT_NAME)
        return
    if notice := jobs.change_client(job.path, client).answer(workspace).notice:
        click.echo(notice, err=True)
    with closing(workspace.jobs.open(job.path)) as moved:
        draft(workspace, moved)


@click.command()
@job_argument
@click.pass_obj
def backups(workspace: Workspace, name: str) -> None:
    """A job's backups, the newest first."""
    print_backups(workspace.jobs.backups(workspace.jobs.named(name).path))


@click.command()
@job_argument
@click.argument("number", type=click.IntRange(1), required=False)
@click.pass_obj
def restore(workspace: Workspace, name: str, number: int | None) -> None:
    """Bring a damaged job back, or go back to the backup that `backups` lists as NUMBER."""
    path = workspace.jobs.named(name).path
    if number:
        workspace.jobs.restore(path, numbered(workspace.jobs.backups(path), number))
    with closing(workspace.jobs.open(path)) as job:
        if not look_over(workspace, job) and not number:
            click.echo("The job is not damaged. To go back to a backup, give its number.", err=True)


@contextmanager
def opened(workspace: Workspace, name: str) -> Iterator[Job]:
    with closing(workspace.jobs.open(workspace.jobs.named(name).path)) as job:
        look_over(workspace, job)
        yield job


def segment_numbered(job: Job, number: int) -> Segment:
    if number > len(job.segments):
        raise UserError("Give a segment number from 1 to {count}.", count=len(job.segments))
    return job.segments[number - 1]


def look_over(workspace: Workspace, job: Job) -> bool:
    """Finish a change of client that was cut short, and tell if the job was restored. Returns whether it was."""
    if job.settings.get("moving"):
        from workbench.service.ownership import settle

        settle(workspace, job)
    bring_up_to_date(job)
    if restored := job.settings.get(RESTORED):
        click.echo(restored_notice(f"{datetime.fromtimestamp(restored):%Y-%m-%d %H:%M}"), err=True)
        job.configure(**{RESTORED: None})
    return bool(restored)


def read_the_rest(workspace: Workspace, job: Job) -> None:
    """Read the remaining pages of a PDF or a scan. If interrupted, it goes on next time from the page reached."""
    with progress_bar("Reading") as progress:
        read_to_the_end(job, segmenter_for(workspace, job.setup), progress)


def tell_of_earlier_version(workspace: Workspace, job: Job) -> None:
    proposal = jobs.proposal(job.store.path).answer(workspace)
    if proposal and proposal.earlier and proposal.client and not job.client:
        click.echo(
            f"This is a new job with no client. It looks like a new version of {proposal.earlier}, which is for"
            f" {proposal.client}. If it is, delete this job and use `job revise`.",
            err=True,
        )


def draft(workspace: Workspace, job: Job) -> None:
    drafter, segments = replace(drafter_for(workspace, job.setup), prompting=TELLING), job.segments
    if not drafter.filling.allows_machine:
        segments = [each.emptied() if each.state is State.MACHINE and each.is_untouched else each for each in segments]
    with progress_bar("Learning from the memory") as progress:
        learn_first(drafter, workspace.learning, workspace.tuning, segments, progress)
    with progress_bar("Translating") as progress:
        job.save(drafter.drafted(segments, progress))
