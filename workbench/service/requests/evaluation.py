"""Comparing systems, and the reports on a translator's own work."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.errors import Phrase
from workbench.evaluation.report import Report
from workbench.progress import Progress
from workbench.service.request import Queue, request
from workbench.service.requests.drafts import filling_of
from workbench.storage.files import naming, read_file, sound_text, write_file

if TYPE_CHECKING:
    from workbench.evaluation.trial import Trial
    from workbench.service.workspace import Workspace

_ALONE = Phrase("There is only one system to score. Tools, Models and lexicons adds other engines.")


@dataclass(frozen=True)
class TrialFiles:
    outputs: Sequence[Path]
    references: Sequence[Path]


TrialSource = TrialFiles | Path
"""Files of a segment a line, or the path of a job. A trial is too large to send, so it is read where it is used."""


def read_trial(source: TrialSource) -> Trial:
    """A job's is the one that `compare` last made."""
    from workbench.evaluation.trial import Trial, trial_of_files

    if isinstance(source, Path):
        return Trial.from_json(json.loads(read_file(_trial_path(source))))
    return trial_of_files(list(map(_named_lines, source.outputs)), list(map(_named_lines, source.references)))


@request()
def preparations(workspace: Workspace, _: Progress) -> list[Phrase]:
    """The names of what can be done to the texts before scoring."""
    from workbench.evaluation.preparation import usual_preparations

    return [each.name for each in usual_preparations(workspace.home)]


@request(Queue.BULK)
def compare(
    workspace: Workspace, progress: Progress, source: TrialSource, preparation: int, *, afresh: bool
) -> tuple[Report, int]:
    """The report after one of the `preparations`, and the segments scored. A job's engines translate only `afresh`."""
    from workbench.evaluation.comparison import Comparison
    from workbench.evaluation.preparation import usual_preparations
    from workbench.jobs.trials import trial_of_job
    from workbench.research.ratings.pack import as_json

    if afresh and isinstance(source, Path):
        with workspace.jobs.reading(source) as job:
            filling_of(workspace, job.setup).require_machine()
            trial = trial_of_job(job.segments, job.languages, workspace.engines, progress)
        write_file(_trial_path(source), as_json(trial))
    trial, chosen = read_trial(source), usual_preparations(workspace.home)[preparation]
    report = Comparison.of(chosen.apply(trial, lambda: workspace.morphology, progress), progress).report(chosen)
    return replace(report, findings=[*report.findings, *[_ALONE] * (len(trial.outputs) == 1)]), len(trial)


@request(Queue.BULK)
def effort(workspace: Workspace, progress: Progress, of: Path | str | None, name: str | None, since: date) -> Report:
    """The effort on the job at this path, on this client's jobs, or on all, under this name."""
    from workbench.evaluation.effort.reporting import effort_report
    from workbench.jobs.effort_reading import effort_of, jobs_of_client

    jobs = workspace.jobs.recent()
    if of:
        jobs = [job for job in jobs if job.path == of] if isinstance(of, Path) else jobs_of_client(jobs, of)
    return effort_report(effort_of(jobs, lambda: workspace.morphology, since, progress), name)


@request(Queue.BULK)
def unknown_words(workspace: Workspace, progress: Progress, path: Path) -> Report:
    from workbench.evaluation.vocabulary import memory_coverage

    with workspace.jobs.reading(path) as job:
        texts, memories = (each.source.text for each in job.segments), workspace.memories.consulted(job.client)
        return memory_coverage(texts, memories, job.languages, progress).report(job.name)


def _trial_path(job_path: Path) -> Path:
    """Beside the job, so that it is deleted with it."""
    return job_path.with_suffix(".trial")


def _named_lines(path: Path) -> tuple[str, list[str]]:
    data = read_file(path)
    with naming(path):
        return str(path), [line.rstrip("\n") for line in StringIO(sound_text(data), newline=None)]
