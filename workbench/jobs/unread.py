"""A job whose PDF or scan is still being read. Its segments come an instalment at a time."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from workbench.documents.document import Document
from workbench.documents.pages.reading import Reading
from workbench.documents.pages.unread import laid_out, next_pages
from workbench.errors import UserError
from workbench.jobs.job import Job
from workbench.jobs.segment import Segment
from workbench.jobs.store import JobStore
from workbench.progress import Progress, Stepwise, batches, finished
from workbench.storage.files import naming

Segmenter = Callable[[Document, int], list[Segment]]
_PASSAGES_AT_ONCE = 12


class Instalment(NamedTuple):
    file: int
    reading: bytes
    shown: int
    """How many pages the job has with it."""
    segments: Iterable[Segment]


def more_pages(store: JobStore, number: int, progress: Progress) -> list[bytes]:
    file = store.file(number)
    with naming(file.name):
        return next_pages(file.data, file.unread, progress) if file.unread else []


def instalment(store: JobStore, number: int, segmenter: Segmenter, progress: Progress) -> Instalment:
    """The segments of the pages that have been read since the last."""
    file, last = store.file(number), store.last_passage(number)
    assert file.reading
    reading = Reading.from_stored(file.reading)
    reading = laid_out(reading, file.unread, progress) if file.unread else reading
    segments = [each for each in segmenter(reading.document(), number) if each.key.passage > last]
    return Instalment(number, reading.stored(), len(reading.parts), segments)


def take(job: Job, taken: Instalment) -> Stepwise[None]:
    """It may be cut off at any step, since each saves whole passages and the pages count as shown only at the end."""
    job.store.save_reading(taken.file, taken.reading)
    passages = (list(own) for _, own in groupby(taken.segments, lambda each: each.key.passage))
    for batch in batches(passages, _PASSAGES_AT_ONCE):
        yield
        job.save([segment for own in batch for segment in own])
    job.store.note_shown(taken.file, taken.shown)


def read_to_the_end(job: Job, segmenter: Segmenter, progress: Progress) -> None:
    for number in job.store.unread():
        while pages := more_pages(job.store, number, progress):
            job.store.add_pages(number, pages)
        finished(take(job, instalment(job.store, number, segmenter, progress)))


def refuse_unread(job: Job) -> None:
    for number, pages in job.store.unread().items():
        raise UserError(
            "Only {shown} of the {total} pages of {name} have been read. Read the rest first.",
            shown=pages.shown,
            total=pages.total,
            name=job.file_names[number],
        )
