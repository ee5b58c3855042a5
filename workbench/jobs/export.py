"""Writing a file's translation, and knowing beforehand what stands in the way."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from workbench.documents.document import Format, State, Translation
from workbench.documents.formats import is_bilingual, refuse_misnamed, tracking_format_for, translated_name
from workbench.documents.subtitles.layout import legibility
from workbench.errors import Phrase, UserError
from workbench.jobs.job import Job
from workbench.jobs.repair_note import is_in_doubt
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.jobs.table_jobs import writer_for
from workbench.progress import Stepwise, batches
from workbench.storage.files import explained, naming, write_file
from workbench.text.codes import CodeFaults, code_faults
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

_PROGRESSION = list(State)
_STOPS = (".", "!", "\N{ARABIC QUESTION MARK}")


@dataclass(frozen=True)
class Readiness:
    faulty: list[tuple[Segment, CodeFaults]]
    """Segments whose codes would break the file."""
    untranslated: list[Segment]
    unconfirmed: list[Segment]
    illegible: list[tuple[Segment, Phrase]]
    """Subtitles that are too long or too fast to read."""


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
    state = Readiness([], [], [], [])
    for batch in batches(segments, 100):
        state.faulty.extend((segment, faults) for segment in batch if (faults := faults_of(segment)))
        state.untranslated.extend(segment for segment in batch if not segment.locked and not _is_translated(segment))
        state.unconfirmed.extend(segment for segment in batch if segment.is_open and _is_translated(segment))
        state.illegible.extend((segment, complaint) for segment in batch if (complaint := illegibility(segment)))
        yield
    return state


def passage_targets(segments: Iterable[Segment]) -> dict[int, Translation]:
    """The translation of each passage that differs from its file's. An untranslated segment keeps its source."""
    translations = {}
    for index, group in groupby(segments, lambda segment: segment.key.passage):
        parts = list(group)
        translated = any(map(_is_translated, parts))
        translation = Translation(
            _joined(parts),
            _least_state(parts) if translated else State.NEW,
            all(part.locked for part in parts),
            tuple(comment for part in parts for comment in part.comments),
        )
        # An untranslated one is written for a lock, a comment, or a target that the translator deleted from the file.
        given = parts[0].given
        if (translated or given) and replace(translation, target=translation.bilingual_target) != given:
            translations[index] = translation
    return translations


def translated_file(
    file: SourceFile, segments: Sequence[Segment], languages: LanguagePair, writer: Format | None = None, first: int = 1
) -> bytes:
    """The file with these segments' targets, numbered from `first`. It is refused rather than written broken."""
    with naming(file.name):
        faulty = [str(number) for number, segment in enumerate(segments, first) if faults_of(segment)]
        if faulty:
            raise UserError("codes are missing or crossed in segment {numbers}.", numbers=", ".join(faulty[:20]))
        return (writer or writer_for(file, segments)).write(file.data, passage_targets(segments), languages)


def destinations_in(job: Job, folder: Path) -> dict[int, Path]:
    """Files from different folders may share a name, and their translations must not replace one another."""
    names: dict[int, str] = {}
    for number, original in job.file_names.items():
        name = translated_name(original, job.languages.target)
        names[number] = f"{number + 1}-{name}" if name.casefold() in map(str.casefold, names.values()) else name
    return {number: folder / name for number, name in names.items()}


def write_translations(job: Job, destinations: dict[int, Path], tracked: bool = False) -> None:
    """Write these files of the job. None is written unless all can be made."""
    written = {}
    for number, path in destinations.items():
        job.refuse_original(path)
        file = job.store.file(number)
        refuse_misnamed(file.name, file.data, path)
        own = job.file_segments(number)
        writer = tracking_format_for(file.name, file.data) if tracked else None
        first = 1 + sum(segment.key.file < number for segment in job.segments)
        written[path] = translated_file(file, own, job.languages, writer, first)
    for path, data in written.items():
        with explained(path.parent):
            path.parent.mkdir(exist_ok=True)
        write_file(path, data)


def write_preview(job: Job, number: int, folder: Path) -> Path:
    """A file of the job for the system's viewer, under a new name each time, since a viewer may lock the last.

    No viewer shows XLIFF or PO, so those become a Word table of sources and targets.
    """
    file = job.store.file(number)
    path = folder / f"{1 + len(list(folder.iterdir()))}-{translated_name(file.name, job.languages.target)}"
    if is_bilingual(file.name, file.data):
        from workbench.jobs.review import review_document

        write_file(path := path.with_suffix(".docx"), review_document(job))
    else:
        write_translations(job, {number: path})
    return path


def refuse_untrackable(job: Job) -> None:
    if not any(tracking_format_for(file.name, file.data) for file in map(job.store.file, job.file_names)):
        raise UserError("Tracked changes can be written only into Trados files and packages.")


def _is_translated(segment: Segment) -> bool:
    """A match that is still in doubt says something else than its source, and is never written out."""
    if is_in_doubt(segment):
        return False
    return bool(segment.target.text.strip()) or (bool(segment.target) and not segment.source.text.strip())


def _least_state(parts: list[Segment]) -> State:
    """Never new, for which a bilingual file gets no target, and the translated parts would be lost."""
    least = min((part.state for part in parts), key=_PROGRESSION.index)
    return State.DRAFT if least is State.NEW else least


def _joined(parts: list[Segment]) -> TaggedText:
    pieces: list[str | TaggedText] = []
    for previous, part in zip([None, *parts], parts, strict=False):
        # Sentences that were typed with no space between them get one, unless they are only copied.
        is_glued = previous and not part.before.text and previous.source.text.endswith(_STOPS)
        space = " " * bool(is_glued and previous and _is_translated(previous) and previous.target != previous.source)
        pieces += [part.before, space, part.target if _is_translated(part) else part.source, part.after]
    return TaggedText.of(pieces)
