"""The note on a segment that says what adaptation changed in its draft, or that the translator refused it."""

from dataclasses import replace

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.jobs.segment import Segment
from workbench.text.tagged import TaggedText
from workbench.text.words import word_texts

_NOTE = "adaptation"
_REFUSED = "refused"


def is_adaptable(segment: Segment) -> bool:
    return _is_as_drafted(segment) and segment.annotations.get(_NOTE) != _REFUSED


def unadapted(segment: Segment) -> TaggedText | None:
    """What the draft would be without adaptation, if that is known to have changed it."""
    note = segment.annotations.get(_NOTE)
    is_current = isinstance(note, dict) and _is_as_drafted(segment) and note["adapted"] == segment.target.text
    return TaggedText.from_columns(*note["plain"]) if note and is_current else None


def learned_words(segment: Segment) -> set[str]:
    """Those that adaptation put into the draft, even if it has been edited since."""
    note = segment.annotations.get(_NOTE)
    return set(word_texts(note["adapted"])) - set(word_texts(note["plain"][0])) if isinstance(note, dict) else set()


def toggled(segment: Segment) -> Segment:
    """With the model's own draft, which is then left alone. Or, the second time, open to adaptation again."""
    if plain := unadapted(segment):
        return replace(segment, target=plain, machine=plain).annotated(_NOTE, _REFUSED)
    if _is_as_drafted(segment) and not is_adaptable(segment):
        return segment.annotated(_NOTE, None)
    raise UserError("This is no adapted draft, or it has been edited since.")


def with_adaptation_of(segment: Segment, other: Segment) -> Segment:
    return segment.with_draft_of(other).annotated(_NOTE, other.annotations.get(_NOTE))


def noted(adapted: Segment, plain: TaggedText) -> Segment:
    """With a note of what its draft would be without adaptation, if that is any different."""
    note = {"plain": [plain.text, plain.codes_column], "adapted": adapted.target.text}
    return adapted.annotated(_NOTE, note if adapted.target.text != plain.text else None)


def _is_as_drafted(segment: Segment) -> bool:
    return segment.is_untouched and segment.state is State.MACHINE and segment.target == segment.machine
