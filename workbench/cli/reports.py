"""What the commands that evaluate share: their input, and a report on the terminal or as a page."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from workbench.cli.terminal import PATH, Direction, json_option, passed_as, print_json, progress_bar, read_lines
from workbench.service.workspace import Workspace
from workbench.storage.files import write_file

if TYPE_CHECKING:
    from workbench.evaluation.report import Report
    from workbench.evaluation.trial import Trial


class Delivery(NamedTuple):
    """`--html` and `--json`: the forms in which a report is wanted. With neither, it is printed as text."""

    html: Path | None
    as_json: bool

    def deliver(self, report: Callable[[], Report], objects: Callable[[], Iterable[object]]) -> None:
        if self.html:
            from workbench.evaluation.page import page

            write_file(self.html, page(report()))
        if self.as_json:
            for each in objects():
                print_json(each)
        elif not self.html:
            _print_report(report())


_html_option = click.option("--html", type=PATH, help="Write the report there, as one page with charts.")
report_options = passed_as("delivery", Delivery, _html_option, json_option)
reference_option = click.option(
    "--reference", "-r", "references", multiple=True, metavar="REF…", help="One or more files of human translations."
)
job_option = click.option("--job", "job_name", metavar="JOB", help="Try every engine on this job's confirmed segments.")


class ReferencesCommand(click.Command):
    """Its `--reference` takes every file up to the next option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spread: list[str] = []
        option = ""
        for argument in args:
            if argument.startswith("-") and argument != "-":
                option = argument.partition("=")[0]
            elif option in ("--reference", "-r") and spread[-1] != option:
                spread.append(option)
            spread.append(argument)
        return super().parse_args(ctx, spread)


def trial_from(
    workspace: Workspace,
    outputs: Sequence[str],
    references: Sequence[str],
    job_name: str | None,
    direction: Direction,
    source_file: str | None = None,
) -> Trial:
    from workbench.evaluation.trial import trial_of_files

    if job_name is None and outputs and references:
        files = {name: (name, read_lines(name)) for name in dict.fromkeys([*outputs, *references])}
        source = (source_file, read_lines(source_file)) if source_file else None
        return trial_of_files(
            [files[name] for name in outputs], [files[name] for name in references], source, direction
        )
    if job_name is None or outputs or references:
        raise click.UsageError("Give output files and then --reference, or else --job.")

    from workbench.jobs.store import JobStore
    from workbench.jobs.trials import trial_of_job

    job = workspace.jobs.named(job_name)
    with closing(JobStore(job.path)) as store, progress_bar("Translating") as progress:
        return trial_of_job(store.segments(), job.languages, workspace.engines, progress)


def _print_report(report: Report) -> None:
    print(report.title, *report.findings, sep="\n")
    for section in report.sections:
        print(f"\n{section.heading}")
        rows = [list(map(str, row)) for row in section.rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for name, *cells in rows:
            print(" ", name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
        for note in section.notes:
            print(" ", note, sep="  ")
