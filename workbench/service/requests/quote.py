"""A job's words by match band, and what they cost."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.jobs.rates import Rates, rates_in, set_rates
from workbench.jobs.word_counts import Counts
from workbench.progress import Progress
from workbench.service.request import Queue, request

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request(Queue.BULK)
def analyse(workspace: Workspace, progress: Progress, path: Path) -> list[Counts]:
    from workbench.jobs import word_analysis
    from workbench.jobs.inner_files import inner_files

    with workspace.jobs.reading(path) as job:
        files = [each for file, name in job.file_names.items() for each in inner_files(name, job.file_segments(file))]
    return word_analysis.analyse(files, workspace.memories, job.client, job.languages, progress)


@request()
def rates(workspace: Workspace, _: Progress, client: str | None) -> Rates:
    """The client's own, or else those that were given with no client."""
    return rates_in(*(workspace.memories.open(each).folder for each in (client, None)))


@request(Queue.WRITE)
def keep_rates(workspace: Workspace, _: Progress, client: str | None, rates: Rates) -> None:
    set_rates(workspace.memories.open(client).folder, rates)


@request()
def prices(workspace: Workspace, _: Progress, counts: Counts, rates: Rates) -> list[Decimal]:
    return rates.prices(counts)


@request(Queue.WRITE)
def export(workspace: Workspace, _: Progress, analysis: Sequence[Counts], path: Path, rates: Rates) -> None:
    from workbench.jobs import word_analysis

    word_analysis.export(analysis, path, rates)
