"""The commands that report on translations, on the translator's effort and on a document's new words."""

import os
from datetime import date, datetime
from pathlib import Path

import click

from workbench.cli.reports import Delivery, ReferencesCommand, job_option, reference_option, report_options, trial_from
from workbench.cli.terminal import STANDARD_INPUT, Direction, language_options, memory_option, progress_bar, read_lines
from workbench.service.workspace import Workspace

_MOST_CORES = 4


@click.command(cls=ReferencesCommand)
@click.argument("outputs", nargs=-1, metavar="OUTPUT…")
@reference_option
@job_option
@click.option("--normalise", "--normalize", is_flag=True, help="Ignore diacritics, hamza, ya, case and digit styles.")
@click.option("--scheme", "scheme_name", metavar="NAME", help="Split Arabic words first, as in D3 or TB.")
@click.option("--oracle", is_flag=True, help="With --json, add a line for the oracle combination.")
@language_options
@report_options
@click.pass_obj
def score(
    workspace: Workspace,
    outputs: tuple[str, ...],
    references: tuple[str, ...],
    job_name: str | None,
    normalise: bool,
    scheme_name: str | None,
    oracle: bool,
    direction: Direction,
    delivery: Delivery,
) -> None:
    """Give the BLEU, chrF and TER of each OUTPUT (- for standard input), which has a segment on each line."""
    from workbench.evaluation.comparison import Comparison
    from workbench.evaluation.preparation import Preparation
    from workbench.morphology.schemes.scheme import find_scheme, load_schemes

    scheme = find_scheme(scheme_name, load_schemes(workspace.home)) if scheme_name else None
    preparation = Preparation(normalise, scheme)
    trial = trial_from(workspace, outputs, references, job_name, direction)
    with progress_bar("Scoring") as progress:
        prepared = preparation.apply(trial, lambda: workspace.morphology, progress)
        comparison = Comparison.of(prepared, progress, min(os.cpu_count() or 1, _MOST_CORES))
    delivery.deliver(lambda: comparison.report(preparation), lambda: comparison.as_json(with_oracle=oracle))


@click.command()
@click.argument("job_name", metavar="[JOB]", required=False)
@click.option("--memory", "client", metavar="NAME", help="Only this client's jobs.")
@click.option("--since", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Only work from this day on.")
@report_options
@click.pass_obj
def effort(
    workspace: Workspace, job_name: str | None, client: str | None, since: datetime | None, delivery: Delivery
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
        spent = effort_of(jobs, lambda: workspace.morphology, since.date() if since else date.min, progress)
    delivery.deliver(lambda: effort_report(spent, jobs[0].name if job_name else client), lambda: [spent.as_json()])


@click.command()
@click.argument("file")
@language_options
@memory_option
@report_options
@click.pass_obj
def unknown(workspace: Workspace, file: str, direction: Direction, client: str | None, delivery: Delivery) -> None:
    """Count the words of FILE (- for standard input) that the memory has never seen."""
    from workbench.evaluation.vocabulary import memory_coverage
    from workbench.jobs.source_file import SourceFile

    if file == STANDARD_INPUT:
        texts, languages = read_lines(file), direction.languages
    else:
        document, languages = SourceFile.at(Path(file)).read(*direction)
        texts = [passage.source.text for passage in document.passages]
    with progress_bar("Reading the memory") as progress:
        found = memory_coverage(texts, workspace.memories.consulted(client), languages, progress)
    delivery.deliver(lambda: found.report(Path(file).name), lambda: [found.as_json()])
