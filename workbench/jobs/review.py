"""Sending a job to a reviewer as a Word table, and taking their edits and comments back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from workbench.documents.office.review import ReviewedRow, ReviewRow, read_review, write_review
from workbench.errors import UserError
from workbench.jobs.job import Job
from workbench.jobs.segment import FROM_REVIEWER, Segment
from workbench.jobs.source_file import SourceFile
from workbench.storage.files import naming
from workbench.text.script import without_marks
from workbench.text.tagged import TaggedText


@dataclass(frozen=True)
class Review:
    changed: list[Segment]
    """Edited ones are drafts again, so that the translator goes over each."""
    unplaced: list[int]
    """The numbers of edited or commented rows whose source is no longer in the job."""

    def complaint(self) -> UserError:
        numbers = ", ".join(map(str, self.unplaced))
        return UserError(
            "These rows of the review are no longer in the job, and were not taken: {numbers}.", numbers=numbers
        )


def review_document(job: Job, segments: Sequence[Segment]) -> bytes:
    rows = (ReviewRow(number, segment.source, segment.target) for number, segment in enumerate(segments, 1))
    return write_review(rows, job.languages, job=job.store.path.stem, title=job.name)


def reviewed_rows(job: Job, file: SourceFile) -> list[ReviewedRow]:
    with naming(file.name):
        return [row for row in read_review(file.data, job=job.store.path.stem) if row.edited or row.comments]


def place_review(job: Job, rows: Sequence[ReviewedRow]) -> Review:
    by_source: dict[str, list[int]] = {}
    for index, segment in enumerate(job.segments):
        by_source.setdefault(_comparable(segment.source), []).append(index)
    changed, unplaced = [], []
    for row in rows:
        # Splits and merges since the document went out shift the numbers, but only a little.
        if indexes := by_source.get(_comparable(row.source)):
            indexes.sort(key=lambda index: abs(index + 1 - row.id))
            changed.append(_reviewed(job.segments[indexes.pop(0)], row))
        else:
            unplaced.append(row.id)
    return Review(changed, unplaced)


def _reviewed(segment: Segment, row: ReviewedRow) -> Segment:
    # An edit that a lock keeps out of the target is not thrown away.
    remarks = (*row.comments, row.target.text) if row.edited and segment.locked else row.comments
    segment = replace(segment, comments=tuple(dict.fromkeys((*segment.comments, *remarks))))
    if not row.edited or segment.locked:
        return segment
    known = {code.key: code for _, code in segment.source.codes}
    target = TaggedText(row.target.text, tuple((at, known.get(code.key, code)) for at, code in row.target.codes))
    return segment if target == segment.target else replace(segment.rewritten(target), origin=FROM_REVIEWER)


def _comparable(source: TaggedText) -> str:
    return " ".join(without_marks(source.text).split())
