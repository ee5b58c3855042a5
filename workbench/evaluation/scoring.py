"""Measuring a trial by every metric, on several cores if it is large."""

from collections.abc import Iterator

from workbench.evaluation.metrics import Counts, Measurement, Metric, measurements, segment_counts
from workbench.evaluation.trial import Lines, Trial
from workbench.processes import pool
from workbench.progress import Progress

# A process takes about half as long to start as this much output takes to score.
CHARACTERS_PER_PROCESS = 40_000
_SEGMENTS_A_TASK = 20


def measure_trial(trial: Trial, progress: Progress, cores: int) -> dict[str, dict[Metric, Measurement]]:
    segments = []
    for done, counts in enumerate(_counted(trial, cores), 1):
        progress(done, len(trial))
        segments.append(counts)
    columns = map(measurements, Metric, zip(*segments, strict=True))
    return {name: dict(zip(Metric, row, strict=True)) for name, *row in zip(trial.outputs, *columns, strict=True)}


def _counted(trial: Trial, cores: int) -> Iterator[list[Counts]]:
    sides = zip(*trial.outputs.values(), strict=True), zip(*trial.references, strict=True)
    processes = min(
        cores, sum(len(line) for lines in trial.outputs.values() for line in lines) // CHARACTERS_PER_PROCESS
    )
    if processes < 2:
        yield from map(_counts, *sides)
        return
    with pool(processes) as others:
        yield from others.map(_counts, *sides, chunksize=_SEGMENTS_A_TASK)


def _counts(outputs: Lines, references: Lines) -> list[Counts]:
    return [segment_counts(metric, outputs, references) for metric in Metric]
