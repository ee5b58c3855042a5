"""From files to a job: the one that they already have, brought up to date, or a new one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from workbench.documents import plain_text
from workbench.documents.document import Document
from workbench.jobs.drafting import Drafter
from workbench.jobs.job import Job
from workbench.jobs.jobs import Jobs, JobSummary
from workbench.jobs.revision import Revision, revise
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile, languages_of
from workbench.storage.files import naming
from workbench.text.languages import LanguagePair

Drafters = Callable[[LanguagePair, str | None, str | None], Drafter]


@dataclass(frozen=True)
class Request:
    files: Sequence[SourceFile]
    source: str | None = None
    target: str | None = None
    memory_name: str | None = None
    machine_output: SourceFile | None = None
    """A translation of the first file, line for line, to post-edit."""
    afresh: bool = False
    """Make a new job even if these files have one."""


def open_job(jobs: Jobs, drafters: Drafters, request: Request) -> tuple[Job, list[Revision]]:
    """The job, and what became of its work on each file that has changed since it was last opened."""
    known = None if request.afresh or request.machine_output else _known_job(jobs, request)
    if known is None:
        return _new_job(jobs, drafters, request), []
    job = jobs.open(known.path)
    try:
        ids = {path: file for file, path in known.originals.items()}
        files = {ids[file.path]: file for file in request.files if file.path}
        changed = {number: file for number, file in files.items() if file.data != job.store.file(number).data}
        read = {number: segments_for(job, drafters, file, number) for number, file in changed.items()}
        return job, [take_revised(jobs, job, changed[number], segments) for number, segments in read.items()]
    except BaseException:
        job.close()
        raise


def segments_for(job: Job, drafters: Drafters, file: SourceFile, number: int) -> list[Segment]:
    """A file's segments, as file `number` of the job. This is the slow part of adding or revising a file."""
    document, _ = file.read(job.languages.source, job.languages.target)
    return drafters(job.languages, job.memory_name, None).segments(document, number)


def add_file(job: Job, file: SourceFile, segments: list[Segment]) -> None:
    job.save(segments, also=lambda: job.save_file(segments[0].key.file, file))


def take_revised(jobs: Jobs, job: Job, file: SourceFile, segments: list[Segment]) -> Revision:
    """Put a revised file in its old version's place. If any work has no place in it, the old job is kept as a copy."""
    number = segments[0].key.file
    old = job.file_segments(number)
    revision = revise(old, segments)
    if revision.dropped:
        jobs.copy(job, f"{job.name} (before revision)")

    def replace_file() -> None:
        job.save_file(number, file)
        job.store.move_history(number, revision.moves)

    job.save(revision.segments, [segment.key for segment in old], replace_file)
    return revision


def _known_job(jobs: Jobs, request: Request) -> JobSummary | None:
    paths = {file.path for file in request.files}
    for job in jobs.recent():
        asked = zip(
            (request.source, request.target, request.memory_name),
            (*vars(job.languages).values(), job.memory_name),
            strict=True,
        )
        if paths <= set(job.originals.values()) and all(wish in (None, actual) for wish, actual in asked):
            return job
    return None


def _new_job(jobs: Jobs, drafters: Drafters, request: Request) -> Job:
    first, *others = request.files
    if request.machine_output:
        with naming(request.machine_output.name):
            document = plain_text.read_aligned(first.data, request.machine_output.data)
        languages = languages_of(document, request.source, request.target)
    else:
        document, languages = first.read(request.source, request.target)
    documents: list[Document] = [document, *(file.read(languages.source, languages.target)[0] for file in others)]
    drafter = drafters(languages, request.memory_name, None)
    segments = [segment for number, each in enumerate(documents) for segment in drafter.segments(each, number)]
    if request.machine_output:
        # These targets are not in the file that is written back, so each counts as a change to it.
        segments = [replace(segment, given=None) for segment in segments]
    return jobs.create(request.files, segments, languages, memory=request.memory_name)
