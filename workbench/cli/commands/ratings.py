"""`workbench ratings`: running a blind rating campaign."""

from datetime import date
from pathlib import Path

import click

from workbench.cli.reports import Delivery, ReferencesCommand, job_option, reference_option, report_options, trial_from
from workbench.cli.terminal import PATH, Direction, json_option, language_options, memory_option, print_line
from workbench.service.requests import ratings
from workbench.service.workspace import Workspace

_campaign_argument = click.argument("name", metavar="CAMPAIGN")
_folder_option = click.option("-o", "--output", "folder", type=PATH, required=True, help="The folder for the packs.")


@click.group("ratings")
def command() -> None:
    """Deal translations to judges, who rate them in the window. CAMPAIGN is a campaign's name or id."""


@command.command(cls=ReferencesCommand)
@click.argument("outputs", nargs=-1, metavar="OUTPUT…")
@reference_option
@click.option("--source", "source_file", metavar="FILE", help="The source text, for the judges to see too.")
@job_option
@click.option("--judge", "judges", multiple=True, required=True, metavar="NAME", help="Once for each judge.")
@click.option("--segments", type=click.IntRange(1), help="How many to draw at random. The default is 50.")
@click.option("--name", help="The campaign's name, which the judges do not see.")
@_folder_option
@language_options
@memory_option
@click.pass_obj
def deal(
    workspace: Workspace,
    outputs: tuple[str, ...],
    references: tuple[str, ...],
    source_file: str | None,
    job_name: str | None,
    judges: tuple[str, ...],
    segments: int | None,
    name: str | None,
    folder: Path,
    direction: Direction,
    client: str | None,
) -> None:
    """Start a campaign, and write a pack for each judge. Prints the packs' paths."""
    from workbench.research.ratings import campaign, pack

    trial = trial_from(workspace, outputs, references, job_name, direction, source_file)
    if job_name:
        job = workspace.jobs.named(job_name)
        name, client = name or job.name, job.client
    dealt = campaign.deal(name or date.today().isoformat(), trial, judges, segments or pack.USUAL_SEGMENTS)
    print(*ratings.campaigns_of(workspace).start(dealt, client, folder), sep="\n")


@command.command("list")
@json_option
@click.pass_obj
def list_campaigns(workspace: Workspace, as_json: bool) -> None:
    """Print each campaign's id and name, and its grades collected and in all."""
    for campaign in ratings.summaries().answer(workspace):
        _print_state(campaign, as_json)


@command.command()
@_campaign_argument
@_folder_option
@click.pass_obj
def packs(workspace: Workspace, name: str, folder: Path) -> None:
    """Write the packs again, with the answers collected so far."""
    print(*ratings.packs(name, folder).answer(workspace), sep="\n")


@command.command()
@click.argument("files", nargs=-1, required=True, type=PATH, metavar="PACK…")
@json_option
@click.pass_obj
def collect(workspace: Workspace, files: tuple[Path, ...], as_json: bool) -> None:
    """Take the answers from packs that have come back."""
    for campaign in ratings.collect(files).answer(workspace):
        _print_state(campaign, as_json)


@command.command()
@_campaign_argument
@report_options
@click.pass_obj
def report(workspace: Workspace, name: str, delivery: Delivery) -> None:
    """Report means, agreement, correlation with the metrics, and marked errors."""
    from workbench.research.ratings.results import Results

    results = Results(ratings.campaigns_of(workspace).named(name))
    delivery.deliver(results.report, lambda: [results.as_json()])


@command.command()
@_campaign_argument
@click.pass_obj
def delete(workspace: Workspace, name: str) -> None:
    """Delete a campaign and its answers. Its packs can no longer be collected."""
    ratings.delete(name).answer(workspace)


def _print_state(campaign: ratings.CampaignSummary, as_json: bool) -> None:
    facts = {"id": campaign.id, "name": campaign.name, "given": campaign.grades_given, "asked": campaign.grades_asked}
    print_line(as_json, facts, *facts.values())
