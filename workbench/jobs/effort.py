"""Where a job keeps its effort log and its marked errors."""

from collections.abc import Iterable
from pathlib import Path
from zlib import crc32

from workbench.evaluation.effort.log import Spot
from workbench.evaluation.marks import Mark
from workbench.jobs.segment import Segment

MARKS = "errors"


def log_path(job_path: Path) -> Path:
    """Beside the job, so that it is deleted with it, and outside it, so that no undo or copy of the job touches it."""
    return job_path.with_suffix(".effort")


def spot_of(segment: Segment) -> Spot:
    return Spot(*segment.key, crc32(segment.source.text.encode(errors="replace")))


def marks_of(segment: Segment) -> list[Mark]:
    return list(map(Mark.from_json, segment.annotations.get(MARKS, ())))


def with_marks(segment: Segment, marks: Iterable[Mark]) -> Segment:
    return segment.annotated(MARKS, [dict(vars(mark)) for mark in marks])
