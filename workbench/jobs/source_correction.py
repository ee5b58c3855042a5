"""Correcting a segment's source: a word that OCR misread, or a slip of the author's."""

from dataclasses import replace

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.jobs.segment import Segment
from workbench.jobs.strings.stated import STRING_FORMAT
from workbench.text.markup.scanning import marks
from workbench.text.tagged import TaggedText

# An empty target would be exported as the source.
_BLANK = TaggedText(" ")


def corrected(segment: Segment, source: TaggedText, *, is_from_a_page: bool = False) -> Segment:
    """A draft that nobody has touched is emptied, to be made again. Any other target stays, to be confirmed again.

    The translator has now looked at the source, so none of its words is uncertain, even if it is as it was. A smudge
    that was read from a page as text may be emptied, which leaves it out of the translation.
    """
    if segment.locked:
        raise UserError("The source of a locked segment cannot be corrected.")
    looked_at = replace(segment, uncertain=())
    if source == segment.source:
        return looked_at
    if is_from_a_page and not source.text.strip():
        return replace(
            looked_at.emptied().with_source(TaggedText(), segment.file_source).rewritten(_BLANK), locked=True
        )
    if not (source.text.strip() and segment.file_source.text.strip()):
        raise UserError("A source cannot be emptied. Lock the segment to leave it out of the work.")
    if _markup(segment, source) != _markup(segment, segment.source):
        raise UserError("Correct only the words: the source's tags and placeholders must stay as they are.")
    new = looked_at.with_source(source, segment.file_source)
    if segment.is_untouched or segment.target == _BLANK:
        return new.emptied()
    # An edit to the draft of another source teaches nothing about the engine's mistakes.
    return replace(new, state=State.DRAFT if segment.state.is_confirmed else segment.state, machine=None)


def with_words_replaced(segment: Segment, old: str, new: str, *, is_from_a_page: bool = False) -> Segment:
    """Corrected in the one place where the source has `old`."""
    text = segment.source.text
    if (count := text.count(old) if old else 0) != 1:
        raise UserError(
            "The source must have “{text}” once, and has it {count} times: {source}", text=old, count=count, source=text
        )
    source = segment.source.replace(at := text.index(old), at + len(old), new)
    return corrected(segment, source, is_from_a_page=is_from_a_page)


def _markup(segment: Segment, source: TaggedText) -> list[object]:
    """What looks like a placeholder in a page of prose may be just what was misread."""
    is_for_a_program = segment.given or STRING_FORMAT in segment.annotations
    written = (source.text[mark.start : mark.end] for mark in marks(source.text) if is_for_a_program)
    return [*(code for _, code in source.codes), *written]
