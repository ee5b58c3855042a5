"""Writing a file's translation, and knowing beforehand what stands in the way."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from workbench.documents.document import Format, State, Translation
from workbench.errors import UserError
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.storage.files import naming
from workbench.text.codes import CodeFaults, code_faults
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

_PROGRESSION = list(State)


@dataclass(frozen=True)
class Readiness:
    faulty: list[tuple[Segment, CodeFaults]]
    """Segments whose codes would break the file."""
    untranslated: list[Segment]
    unconfirmed: list[Segment]


def faults_of(segment: Segment) -> CodeFaults | None:
    if not segment.target or not (segment.source.codes or segment.target.codes):
        return None
    # What the client's own tool put in the file may stay there, whatever its codes.
    if segment.given and segment.given.target == segment.target and not (segment.before or segment.after):
        return None
    return code_faults(segment.source, segment.target) or None


def readiness(segments: Sequence[Segment]) -> Readiness:
    return Readiness(
        [(segment, faults) for segment in segments if (faults := faults_of(segment))],
        [segment for segment in segments if not segment.locked and not _is_translated(segment)],
        [segment for segment in segments if segment.is_open and _is_translated(segment)],
    )


def passage_targets(segments: Iterable[Segment]) -> dict[int, Translation]:
    """The translation of each passage that differs from its file's. An untranslated segment keeps its source."""
    translations = {}
    for index, group in groupby(segments, lambda segment: segment.key.passage):
        parts = list(group)
        given = parts[0].given
        translated = any(map(_is_translated, parts))
        translation = Translation(
            _joined(parts, translated=True) if translated else TaggedText(),
            min((part.state for part in parts), key=_PROGRESSION.index) if translated else State.NEW,
            all(part.locked for part in parts),
            tuple(comment for part in parts for comment in part.comments),
        )
        if translation != given and (translated or (given and given.target)):
            translations[index] = translation if translated else _untranslated(parts, translation)
    return translations


def translated_file(
    file: SourceFile, segments: Sequence[Segment], languages: LanguagePair, writer: Format | None = None
) -> bytes:
    """The file with these segments' targets. It is refused rather than written broken."""
    with naming(file.name):
        faulty = [str(number) for number, segment in enumerate(segments, 1) if faults_of(segment)]
        if faulty:
            raise UserError("codes are missing or crossed in segment {numbers}.", numbers=", ".join(faulty[:20]))
        return (writer or file.format).write(file.data, passage_targets(segments), languages)


def _is_translated(segment: Segment) -> bool:
    return bool(segment.target.text.strip()) or (bool(segment.target) and not segment.source.text.strip())


def _joined(parts: list[Segment], *, translated: bool) -> TaggedText:
    return TaggedText.of(
        piece
        for part in parts
        for piece in (part.before, part.target if translated and _is_translated(part) else part.source, part.after)
    )


def _untranslated(parts: list[Segment], translation: Translation) -> Translation:
    """For a target that the translator has deleted from the file, so that it does not come back."""
    return Translation(_joined(parts, translated=False), State.NEW, translation.locked, translation.comments)
