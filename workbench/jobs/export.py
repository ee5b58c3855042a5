"""Writing a file's translation, and knowing beforehand what stands in the way."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.documents.document import Format
from workbench.documents.finish import PLAIN_FINISH, Finish, with_finish
from workbench.documents.formats import (
    converted_suffix,
    is_bilingual,
    may_be_table,
    office_suffix,
    package_suffix,
    refuse_misnamed,
    tracking_format_for,
    translated_name,
)
from workbench.documents.subtitles.layout import legibility
from workbench.errors import Phrase, UserError
from workbench.jobs.hidden import Hidden, with_fates
from workbench.jobs.job import Job
from workbench.jobs.passages import is_translated, passage_targets
from workbench.jobs.returned import awaits_answer, is_conflict
from workbench.jobs.segment import Segment
from workbench.jobs.segmenting import segments_of
from workbench.jobs.source_file import SourceFile
from workbench.jobs.strings.existing import keeping_existing
from workbench.jobs.table_jobs import with_columns_of, writer_for
from workbench.jobs.three_way import snapshot
from workbench.progress import Stepwise, batches
from workbench.storage.file_names import portable, reachable
from workbench.storage.files import explained, naming, write_file
from workbench.text.codes import CodeFaults, code_faults
from workbench.text.languages import LanguagePair
from workbench.text.style import Style

MIRROR = "mirror"
"""The name of a job's setting: whether its slides are mirrored."""
NO_STYLE = Style()


@dataclass(frozen=True)
class Readiness:
    faulty: list[tuple[Segment, CodeFaults]]
    """Segments whose codes would break the file."""
    untranslated: list[Segment]
    unconfirmed: list[Segment]
    illegible: list[tuple[Segment, Phrase]]
    """Subtitles that are too long or too fast to read."""
    conflicts: list[Segment]
    """Segments that both sides changed, where the translator has yet to choose."""
    unanswered: list[Segment]
    """Segments that came back rejected or with a comment, which the translator has yet to look at."""


def faults_of(segment: Segment) -> CodeFaults | None:
    if not segment.target or not (segment.source.codes or segment.target.codes):
        return None
    # What the client's own tool put in the file may stay there, whatever its codes.
    if segment.given and segment.given.target == segment.target and not (segment.before or segment.after):
        return None
    return code_faults(segment.source, segment.target) or None


def illegibility(segment: Segment) -> Phrase | None:
    return None if segment.seconds is None else legibility(segment.target.text, segment.seconds).complaint


def readiness(segments: Iterable[Segment]) -> Stepwise[Readiness]:
    state = Readiness([], [], [], [], [], [])
    for batch in batches(segments, 100):
        state.faulty.extend((segment, faults) for segment in batch if (faults := faults_of(segment)))
        state.untranslated.extend(segment for segment in batch if not segment.locked and not is_translated(segment))
        state.unconfirmed.extend(segment for segment in batch if segment.is_open and is_translated(segment))
        state.illegible.extend((segment, complaint) for segment in batch if (complaint := illegibility(segment)))
        state.conflicts.extend(filter(is_conflict, batch))
        state.unanswered.extend(filter(awaits_answer, batch))
        yield
    return state


def translated_file(
    file: SourceFile,
    segments: Sequence[Segment],
    languages: LanguagePair,
    writer: Format | None = None,
    first: int = 1,
    author: str = "",
    finish: Finish = PLAIN_FINISH,
) -> bytes:
    """The file with these segments' targets, numbered from `first`. It is refused rather than written broken."""
    with naming(file.name):
        faulty = [str(number) for number, segment in enumerate(segments, first) if faults_of(segment)]
        if faulty:
            raise UserError("tags are missing or crossed in segment {numbers}.", numbers=", ".join(faulty[:20]))
        writer = writer or keeping_existing(writer_for(file, segments), segments)
        data = writer.write(file.data, translations := passage_targets(segments, author), languages)
        suffixes = (find(file.name, file.data) for find in (office_suffix, converted_suffix, package_suffix))
        suffix = next(filter(None, suffixes), None) if translations else None
        return with_finish(data, suffix, languages, finish) if suffix else data


def destinations_in(job: Job, folder: Path) -> dict[int, Path]:
    """Files from different folders may share a name, and their translations must not replace one another."""
    names: dict[int, str] = {}
    for number, original in job.file_names.items():
        name = translated_name(portable(original), job.languages.target)
        names[number] = f"{number + 1}-{name}" if name.casefold() in map(str.casefold, names.values()) else name
    return {number: reachable(folder / name) for number, name in names.items()}


def write_translations(
    job: Job,
    destinations: dict[int, Path],
    tracked: bool = False,
    author: str = "",
    hidden: Sequence[Hidden] = (),
    style: Style = NO_STYLE,
) -> None:
    """Write these files of the job. None is written unless all can be made."""
    written, snapshots = {}, {}
    for number, path in destinations.items():
        job.refuse_original(path)
        file = job.store.file(number)
        refuse_misnamed(file.name, file.data, path)
        own = job.file_segments(number)
        writer = tracking_format_for(file.name, file.data) if tracked else None
        data = translated_file(file, own, job.languages, writer, _first(job, number), author, _finish(job, style))
        written[path] = with_fates(data, file, (item for item in hidden if item.file == number))
        snapshots[number] = _snapshot_of(SourceFile(file.name, data), file, own, job.languages)
    for path, data in written.items():
        with explained(path.parent):
            path.parent.mkdir(exist_ok=True)
        write_file(path, data)
    # A full data disk must not fail a delivery. Without its snapshot, a file comes back with more to choose.
    with suppress(UserError):
        for number in filter(snapshots.get, snapshots):
            job.store.add_snapshot(number, snapshots[number])


def mirrors(job: Job) -> bool:
    return bool(job.settings.get(MIRROR, True))


def _finish(job: Job, style: Style) -> Finish:
    return Finish(mirrors(job), style.font, style.size)


def _first(job: Job, file: int) -> int:
    """The number of a file's first segment."""
    return 1 + sum(segment.key.file < file for segment in job.segments)


def is_table_job(file: SourceFile, segments: Sequence[Segment]) -> bool:
    if not segments or not may_be_table(file.name, file.data):
        return False
    from workbench.documents.bilingual_table import is_row

    return is_row(segments[0].place)


def _snapshot_of(written: SourceFile, original: SourceFile, own: Sequence[Segment], languages: LanguagePair) -> bytes:
    """It is read back, since a format may say less of a state than the job knows."""
    if not (is_bilingual(original.name, original.data) or is_table_job(original, own)):
        return b""
    with suppress(UserError):
        document, _ = with_columns_of(written, original, own, languages).read(languages.source, languages.target)
        return snapshot(segments_of(document, languages.source))
    return b""


def write_preview(job: Job, number: int, folder: Path, style: Style = NO_STYLE) -> Path:
    """A file of the job for the system's viewer, under a new name each time, since a viewer may lock the last.

    No viewer shows XLIFF or PO, so those become a Word table of sources and targets.
    """
    file = job.store.file(number)
    path = folder / f"{1 + len(list(folder.iterdir()))}-{translated_name(portable(file.name), job.languages.target)}"
    if is_bilingual(file.name, file.data):
        from workbench.jobs.review import review_document

        write_file(path := path.with_suffix(".docx"), review_document(job))
    else:
        own, first = job.file_segments(number), _first(job, number)
        write_file(path, translated_file(file, own, job.languages, first=first, finish=_finish(job, style)))
    return path


def refuse_untrackable(job: Job) -> None:
    if not any(tracking_format_for(file.name, file.data) for file in map(job.store.file, job.file_names)):
        raise UserError("Tracked changes can be written only into Trados files and packages.")
