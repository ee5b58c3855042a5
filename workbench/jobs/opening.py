"""From files to a job: the one that they already have, brought up to date, or a new one."""

from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from workbench.clients import client_key, is_named
from workbench.documents.document import Document
from workbench.documents.formats import is_trados_package
from workbench.errors import UserError
from workbench.jobs.agency_instructions import EARLIER, bans_machine, instructions
from workbench.jobs.assignment import Assignment
from workbench.jobs.drafting import Drafter
from workbench.jobs.filling import Filling
from workbench.jobs.job import Job
from workbench.jobs.jobs import Jobs
from workbench.jobs.revision import Revision, revise, shared_words
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.jobs.store import JobStore
from workbench.jobs.summary import BEFORE_REVISION, JobSummary
from workbench.jobs.table_jobs import with_columns_of
from workbench.jobs.three_way import note_changes, snapshot
from workbench.progress import Progress, unreported
from workbench.storage.diagnosis import Damaged
from workbench.text.languages import LanguagePair

Drafters = Callable[[LanguagePair, str | None, str | None], Drafter]

LEAST_SHARE = 0.25
"""The share of the shorter document that two files of one path must have in common to be versions of each other."""
_SURE_SHARE = 0.5


def open_job(
    jobs: Jobs, drafters: Drafters, assignment: Assignment, progress: Progress = unreported
) -> tuple[Job, list[Revision]]:
    """The job, and what became of its work on each file that has changed since it was last opened.

    A new job of a long PDF or scan has only its first pages, and `jobs/unread.py` adds the rest.
    """
    known = None if assignment.afresh else _known_job(jobs, assignment)
    if known is None or not _holds(known, assignment):
        assignment = assignment.with_readings(progress, whole=known is not None)
    if known is None:
        return _new_job(jobs, drafters, assignment), []
    job = jobs.open(known.path)
    try:
        ids = {path: file for file, path in known.originals.items()}
        files = {ids[file.path]: file for file in assignment.files if file.path}
        changed = {number: file for number, file in files.items() if file.data != job.store.file(number).data}
        read = {}
        # A file that does not suit this job may still make a new one, or else fails again there.
        with suppress(UserError):
            read = {number: segments_for(job, drafters, file, number) for number, file in changed.items()}
        if len(read) == len(changed) and _is_revision(job, assignment, read):
            return job, [take_revised(jobs, job, changed[number], segments) for number, segments in read.items()]
    except BaseException:
        job.close()
        raise
    # It may be another client's document under the old name. `earlier` proposes the old job, which stays as it is.
    job.close()
    return _new_job(jobs, drafters, assignment), []


def unchanged_job(jobs: Jobs, assignment: Assignment) -> Path | None:
    """The job that these very files already have, found without reading its segments."""
    known = None if assignment.afresh else _known_job(jobs, assignment)
    return known.path if known and not known.is_moving and _holds(known, assignment) else None


def segments_for(job: Job, drafters: Drafters, file: SourceFile, number: int) -> list[Segment]:
    """A file's segments, as file `number` of the job. This is the slow part of adding or revising a file."""
    if number in job.file_names:
        file = with_columns_of(file, job.store.file(number), job.file_segments(number), job.languages)
    document = _read_like(file, job.store.file(0), job.languages)
    return drafters(job.languages, job.client, None).segments(document, number)


def add_file(job: Job, file: SourceFile, segments: list[Segment]) -> None:
    if bans_machine(file):
        _turn_machine_off(job)
    job.save(segments, also=lambda: job.save_file(segments[0].key.file, file))


def take_revised(jobs: Jobs, job: Job, file: SourceFile, segments: list[Segment]) -> Revision:
    """Put a revised file in its old version's place. If any work has no place in it, the old job is kept as a copy."""
    number = segments[0].key.file
    old = job.file_segments(number)
    revision = revise(old, segments, job.store.snapshots(number), _unchanged_places(job.store.file(number), file))
    if revision.dropped:
        jobs.copy(job, job.name + BEFORE_REVISION)

    # The translator may have turned it on again since the same instructions first came.
    if bans_machine(file) and not bans_machine(job.store.file(number)):
        _turn_machine_off(job)
    if told := instructions(job.store.file(number)):
        job.configure(**{EARLIER: list(dict.fromkeys((*told, *job.settings.get(EARLIER, ()))))})

    def replace_file() -> None:
        job.save_file(number, file)
        job.store.move_history(number, revision.moves)
        note_changes(job, revision.changed)
        if revision.changed:
            job.store.add_snapshot(number, snapshot(segments))

    job.save(revision.segments, [segment.key for segment in old], replace_file)
    if len(job.file_names) == 1:
        job.configure(name=file.name)
    return revision


def _turn_machine_off(job: Job) -> None:
    job.configure(filling=(job.setup.filling or Filling()).without_machine().stored)


def _unchanged_places(old: SourceFile, new: SourceFile) -> set[str]:
    if not all(is_trados_package(file.name, file.data) for file in (old, new)):
        return set()
    from workbench.documents.xliff.trados_package import unchanged_places

    return unchanged_places(old.data, new.data)


def _read_like(file: SourceFile, first: SourceFile, languages: LanguagePair) -> Document:
    """A further file of a job. It must state the job's languages, or none, or those that the first was turned from."""
    document, _ = file.read(languages.source, languages.target)
    source, target = document.source_language or languages.source, document.target_language or languages.target
    if (source, target) != (languages.source, languages.target):
        model, _ = first.read(languages.source, languages.target)
        if (model.source_language, model.target_language) != (document.source_language, document.target_language):
            raise UserError(
                "{name} is for {own}, and the job is for {languages}. Open it by itself.",
                name=file.name,
                own=f"{source}-{target}",
                languages=languages,
            )
    return document


def _is_revision(job: Job, assignment: Assignment, changed: dict[int, list[Segment]]) -> bool:
    """A client is taken unasked only for the very same source text, as when a bilingual file comes back."""
    sizes = [shared_words(job.file_segments(number), new) for number, new in changed.items()]
    if is_named(job.client) and not assignment.client:
        return all(shared == old == new for shared, old, new in sizes)
    if len(changed) < len(assignment.files):
        return True
    if is_named(job.client):
        return any(shared >= LEAST_SHARE * min(old, new) for shared, old, new in sizes)
    # With no client named, two documents that share only their stock sentences may be two clients'.
    return any(shared >= _SURE_SHARE * max(old, new) for shared, old, new in sizes)


def _holds(job: JobSummary, assignment: Assignment) -> bool:
    """Whether the job has these very bytes."""
    if job.is_damaged:
        return False
    with suppress(Damaged), closing(JobStore(job.path)) as store:
        numbers = {path: number for number, path in job.originals.items()}
        return all(file.path and store.file(numbers[file.path]).data == file.data for file in assignment.files)
    return False


def _known_job(jobs: Jobs, assignment: Assignment) -> JobSummary | None:
    """Several documents may have had one path. Of their jobs, one that has these bytes, or else the last worked on."""
    paths = {file.path for file in assignment.files}
    wishes = (
        assignment.source,
        assignment.target,
        assignment.client and client_key(assignment.client),
        assignment.output_digest,
    )
    known = []
    for job in jobs.recent():
        facts = (job.languages.source, job.languages.target, client_key(job.client), job.output_digest)
        asked = zip(wishes, facts, strict=True)
        if paths <= set(job.originals.values()) and all(wish in (None, actual) for wish, actual in asked):
            known.append(job)
    if len(known) > 1:
        known.sort(key=lambda job: not (job.is_damaged or _holds(job, assignment)))
    return next(iter(known), None)


def _new_job(jobs: Jobs, drafters: Drafters, assignment: Assignment) -> Job:
    first, *others = assignment.files
    document, languages = first.read(
        assignment.source, assignment.target, assignment.machine_output, assignment.translation
    )
    documents = [document, *(_read_like(file, first, languages) for file in others)]
    drafter = drafters(languages, assignment.client, None)
    segments = [segment for number, each in enumerate(documents) for segment in drafter.segments(each, number)]
    settings: dict[str, object] = {"memory": assignment.client, "output": assignment.output_digest}
    if any(map(bans_machine, assignment.files)):
        settings["filling"] = drafter.filling.without_machine().stored
    return jobs.create(assignment.files, segments, languages, **settings)
