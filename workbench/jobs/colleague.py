"""Sending any job to a colleague as XLIFF, and taking their work back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path

from workbench.documents.document import Passage
from workbench.documents.formats import refuse_misnamed
from workbench.documents.xliff.handoff import write_handoff
from workbench.jobs.comments import is_new, outgoing, proposal
from workbench.jobs.job import Job
from workbench.jobs.joining import as_one_passage
from workbench.jobs.passages import is_translated, passage_state
from workbench.jobs.returned import RETURNED, corrections_last, is_conflict, with_remarks
from workbench.jobs.review import Review
from workbench.jobs.revision import counterparts
from workbench.jobs.segment import FROM_REVIEWER, Segment
from workbench.jobs.segmenting import merged, segments_of
from workbench.jobs.source_file import SourceFile
from workbench.jobs.strings.stated import string_format
from workbench.jobs.three_way import Merge, snapshot
from workbench.storage.files import write_file
from workbench.text.tagged import TaggedText

_WHOLE_JOB = -1
"""The file number under which its snapshots are kept."""


def send_to_colleague(job: Job, destination: Path, author: str) -> None:
    job.refuse_original(destination)
    sent = [each if is_translated(each) else each.emptied() for each in job.segments]
    files: dict[str, list[Passage]] = {}
    for each in sent:
        passage = Passage(each.source, each.target, each.state, each.locked, outgoing(each, author), each.place)
        passage = replace(passage, variant=each.variant, string_format=string_format(each))
        files.setdefault(f"{each.key.file + 1}/{job.file_names[each.key.file]}", []).append(passage)
    data = write_handoff(files, job.languages, job=job.id)
    refuse_misnamed(f"{destination.stem}.xlf", data, destination)
    write_file(destination, data)
    job.store.add_snapshot(_WHOLE_JOB, snapshot(sent))


def colleagues_work(job: Job, file: SourceFile) -> Review:
    """Their notes become private comments."""
    document, _ = file.read(job.languages.source, job.languages.target)
    theirs = list(_units(segments_of(document, job.languages.source)))
    # Their tool may have dropped the plural forms, which then pair off in order.
    has_variants = any(each.variant for each in theirs)
    sent = job.segments if has_variants else [replace(each, variant="") for each in job.segments]
    pairs = {at: job.segments[own] for at, own in counterparts(sent, theirs).items()}
    pairs = {at: ours for at, ours in pairs.items() if len(ours.source.codes) == len(theirs[at].source.codes)}
    theirs = [_recoded(each, pairs.get(at, each)) for at, each in enumerate(theirs)]
    merge = Merge(theirs, [b"", *job.store.snapshots(_WHOLE_JOB)], FROM_REVIEWER)
    review = Review([], [], [])
    for at, each in enumerate(theirs):
        if (ours := pairs.get(at)) is None:
            review.unplaced.extend([at + 1] * merge.is_changed(each))
            continue
        known = {*ours.notes, *ours.comments}
        remarks = [note for note in each.notes if is_new(note, known)]
        new = ours if ours.locked else merge.merged(ours, each, has_work=not ours.is_unedited)
        # An edit that a lock keeps out of the target is not thrown away.
        if ours.locked and each.target.text and merge.is_changed(each) and is_new(proposal(each.target), known):
            remarks.append(proposal(each.target))
        new = with_remarks(replace(new, comments=(*ours.comments, *remarks)), remarks, ours)
        # Where they did nothing, what came back from someone else stays in sight.
        if new not in (ours, ours.annotated(RETURNED, None)):
            review.changed.append(new)
            review.overruled.extend([job.index(ours.key) + 1] * (is_conflict(new) and not is_conflict(ours)))
    return replace(review, changed=corrections_last(review.changed))


def _units(segments: Sequence[Segment]) -> Iterator[Segment]:
    """Their tool may have cut a unit into sentences."""
    units: list[list[Segment]] = []
    for segment in (replace(each, locked=False) for each in segments):
        if segment.continues:
            units[-1] = as_one_passage(units[-1], [segment])
        else:
            units.append([segment])
    for parts in units:
        yield parts[0] if len(parts) == 1 else replace(reduce(merged, parts), state=passage_state(parts))


def _recoded(theirs: Segment, ours: Segment) -> Segment:
    """With our codes, which XLIFF numbers afresh in each unit."""
    codes = {old.key: new for (_, old), (_, new) in zip(theirs.source.codes, ours.source.codes, strict=True)}
    placed = tuple((at, codes[code.key]) for at, code in theirs.target.codes if code.key in codes)
    return replace(theirs, source=ours.source, variant=ours.variant, target=TaggedText(theirs.target.text, placed))
