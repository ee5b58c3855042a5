"""Sending a job to a reviewer as a Word table, and taking their edits and comments back."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from workbench.documents.formats import is_bilingual
from workbench.documents.office.review import ReviewedRow, ReviewRow, read_review, write_review
from workbench.errors import UserError
from workbench.jobs.comments import outgoing, proposal
from workbench.jobs.inner_files import inner_name
from workbench.jobs.job import Job
from workbench.jobs.returned import Returned, Side, with_remarks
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
    overruled: list[int]
    """The numbers of segments where the reviewer's edit replaced one that the translator had made since."""

    def complaint(self) -> UserError | None:
        gone = UserError(
            "These rows of the review are no longer in the job, and were not taken: {numbers}.",
            numbers=", ".join(map(str, self.unplaced)),
        )
        replaced = UserError(
            "You changed these segments after sending them, and so did the reviewer: {numbers}. "
            "They now have the reviewer's text, and yours is in their history.",
            numbers=", ".join(map(str, self.overruled)),
        )
        if self.unplaced and self.overruled:
            return UserError("{first} {second}", first=gone, second=replaced)
        return gone if self.unplaced else replaced if self.overruled else None


def review_document(job: Job, author: str = "") -> bytes:
    """The Word table for a reviewer, with the file's notes and the comments for the client, but no private one."""
    names, first = job.file_names, job.store.file(0)
    tag = first.format.read(first.data, job.languages).target_tag if is_bilingual(first.name, first.data) else ""
    rows = (
        ReviewRow(
            number,
            each.source,
            each.target,
            each.locked,
            "\n".join(outgoing(each, author)),
            inner_name(names[each.key.file], each),
        )
        for number, each in enumerate(job.segments, 1)
    )
    return write_review(rows, job.languages, job=job.store.path.stem, title=job.name, target_tag=tag)


def reviewed_rows(job: Job, file: SourceFile) -> list[ReviewedRow]:
    with naming(file.name):
        return read_review(file.data, job=job.store.path.stem)


def place_review(job: Job, rows: Sequence[ReviewedRow]) -> Review:
    review, places = Review([], [], []), _places(job.segments, rows)
    rows = list(_with_sources_retyped(job, rows, places))
    for row in sorted((row for row in rows if row.edited or row.comments), key=lambda row: row.id):
        if row.id not in places:
            review.unplaced.append(row.id)
            continue
        segment = job.segments[places[row.id]]
        reviewed = _reviewed(segment, row)
        if reviewed.target != segment.target:
            is_own = not segment.is_unedited and not row.went_out_as(segment.target, job.languages.target)
            reviewed = Returned(Side.of(segment), Side.of(reviewed), is_own).noted_in(reviewed)
            review.overruled.extend([places[row.id] + 1] * is_own)
        remarks = [comment for comment in reviewed.comments if comment not in segment.comments]
        review.changed.append(with_remarks(reviewed, remarks, segment))
    return review


def _places(segments: Sequence[Segment], rows: Sequence[ReviewedRow]) -> dict[int, int]:
    """The index of each row's segment. Splits, merges and revisions since the document went out shift the numbers."""
    indexes_of, numbers_of = defaultdict(list), defaultdict(list)
    for index, segment in enumerate(segments):
        # Its source may have been corrected since.
        for source in {_comparable(segment.source), _comparable(segment.file_source)}:
            indexes_of[source].append(index)
    for row in rows:
        numbers_of[_comparable(row.source)].append(row.id)
    places: dict[int, int] = {}
    for source, numbers in numbers_of.items():
        indexes = indexes_of[source]
        if len(numbers) == len(indexes):
            places.update(zip(sorted(numbers), indexes, strict=True))
            continue
        # Some repetitions are gone from one or the other, and the closest numbers are all there is to go by.
        free = set(indexes)
        for _, number, index in sorted(_neighbours(numbers, indexes)):
            if number not in places and index in free:
                places[number] = index
                free.remove(index)
    return places


def _with_sources_retyped(job: Job, rows: Sequence[ReviewedRow], places: dict[int, int]) -> Iterator[ReviewedRow]:
    """Places the rows whose source the reviewer has written in, by their number and the target that went out."""
    free = set(range(len(job.segments))) - set(places.values())
    for row in rows:
        target = job.segments[row.id - 1].target if row.id not in places and row.id - 1 in free else None
        if target and row.went_out_as(target, job.languages.target) and not _is_split(job.segments, row):
            places[row.id] = row.id - 1
            yield replace(row, comments=(*row.comments, f"The source in the review reads: {row.source.text}"))
        else:
            yield row


def _is_split(segments: Sequence[Segment], row: ReviewedRow) -> bool:
    """The first part of a segment that was split since has kept its number and its target."""
    following = segments[row.id : row.id + 1]
    return any(each.key.start and _comparable(each.source) in _comparable(row.source) for each in following)


def _neighbours(numbers: list[int], indexes: list[int]) -> Iterator[tuple[int, int, int]]:
    for number in numbers:
        at = bisect_left(indexes, number - 1)
        yield from ((abs(index + 1 - number), number, index) for index in indexes[max(0, at - 2) : at + 2])


def _reviewed(segment: Segment, row: ReviewedRow) -> Segment:
    # An edit that a lock keeps out of the target is not thrown away.
    remarks = (*row.comments, proposal(row.target)) if row.edited and segment.locked else row.comments
    segment = replace(segment, comments=tuple(dict.fromkeys((*segment.comments, *remarks))))
    if not row.edited or segment.locked:
        return segment
    known = {code.key: code for _, code in segment.source.codes}
    target = TaggedText(row.target.text, tuple((at, known.get(code.key, code)) for at, code in row.target.codes))
    return segment if target == segment.target else replace(segment.rewritten(target), origin=FROM_REVIEWER)


def _comparable(source: TaggedText) -> str:
    return " ".join(without_marks(source.text).split())
