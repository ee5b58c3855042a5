"""`workbench score`: translations against references."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from workbench.cli.reports import ReferencesCommand, deliver, html_option, job_option, reference_option, trial_from
from workbench.cli.terminal import json_option, language_options, print_json, progress_bar

if TYPE_CHECKING:
    from workbench.evaluation.comparison import Scores
    from workbench.service.workspace import Workspace


@click.command(cls=ReferencesCommand)
@click.argument("outputs", nargs=-1, metavar="OUTPUT…")
@reference_option
@job_option
@click.option("--normalise", "--normalize", is_flag=True, help="Ignore diacritics, hamza, ya, case and digit styles.")
@click.option("--scheme", "scheme_name", metavar="NAME", help="Split Arabic words first, as in D3 or TB.")
@click.option("--oracle", is_flag=True, help="With --json, add a line for the oracle combination.")
@language_options
@html_option
@json_option
@click.pass_obj
def command(
    workspace: Workspace,
    outputs: tuple[str, ...],
    references: tuple[str, ...],
    job_name: str | None,
    normalise: bool,
    scheme_name: str | None,
    oracle: bool,
    source: str | None,
    target: str | None,
    html: Path | None,
    as_json: bool,
) -> None:
    """Give the BLEU, chrF and TER of each OUTPUT (- for standard input), which has a segment on each line."""
    from workbench.evaluation.comparison import Comparison
    from workbench.evaluation.metrics import Metric
    from workbench.evaluation.preparation import Preparation
    from workbench.morphology.schemes.scheme import find_scheme, load_schemes

    preparation = Preparation(
        normalise, find_scheme(scheme_name, load_schemes(workspace.home)) if scheme_name else None
    )
    trial = trial_from(workspace, outputs, references, job_name, (source, target))
    with progress_bar("Scoring") as progress:
        comparison = Comparison.of(preparation.apply(trial, lambda: workspace.morphology, progress), progress)
    if html or not as_json:
        deliver(comparison.report(preparation), html)
    if as_json:
        for name, scores in comparison.systems.items():
            chances = {metric.key: comparison.p_value(name, metric) for metric in Metric}
            print_json({**_figures(scores), "system": name, **({"p": chances} if any(chances.values()) else {})})
        if oracle:
            print_json({**_figures(comparison.oracle()), "system": None, "oracle": True})


def _figures(scores: Scores) -> dict[str, object]:
    intervals = {metric.key: each.estimate.interval for metric, each in scores.items()}
    return {**{metric.key: each.score for metric, each in scores.items()}, "intervals": intervals}
