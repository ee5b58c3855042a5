"""`workbench effort`: what the work in the window cost."""

from __future__ import annotations

from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from workbench.cli.reports import deliver, html_option
from workbench.cli.terminal import json_option, print_json, progress_bar

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@click.command()
@click.argument("job_name", metavar="[JOB]", required=False)
@click.option("--memory", "client", metavar="NAME", help="Only this client's jobs.")
@click.option("--since", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Only work from this day on.")
@html_option
@json_option
@click.pass_obj
def command(
    workspace: Workspace,
    job_name: str | None,
    client: str | None,
    since: datetime | None,
    html: Path | None,
    as_json: bool,
) -> None:
    """Report active time, keystrokes, speed and edits for a job, or over time for all jobs."""
    from workbench.evaluation.effort.reporting import effort_report
    from workbench.jobs.effort_reading import effort_of, jobs_of_client

    if job_name and client:
        raise click.UsageError("Give a job or --memory, not both.")
    jobs = [workspace.jobs.named(job_name)] if job_name else workspace.jobs.recent()
    if client:
        jobs = jobs_of_client(jobs, workspace.memories.known_name(client))
    with progress_bar("Reading the jobs") as progress:
        effort = effort_of(jobs, lambda: workspace.morphology, since.date() if since else date.min, progress)
    if html or not as_json:
        deliver(effort_report(effort, jobs[0].name if job_name else client), html)
    if as_json:
        print_json(effort.as_json())
