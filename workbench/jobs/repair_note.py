"""The note on a repaired match that says which of its words are new, and which are in doubt."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from workbench.jobs.segment import REPAIR_NOTE, Segment
from workbench.text.spans import Span
from workbench.text.words import token_texts, tokens, word_texts


def noted(segment: Segment, stored: str, text: str, doubts: Sequence[Span]) -> Segment:
    """`text` is the repair of the `stored` translation, and `doubts` are spans of it."""
    found = tokens(text)
    edits = Levenshtein.editops(token_texts(stored), [word.text for word in found])
    changed = [[found[edit.dest_pos].start, found[edit.dest_pos].end] for edit in edits if edit.tag != "delete"]
    return segment.annotated(REPAIR_NOTE, {"text": text, "changed": changed, "doubts": list(map(list, doubts))})


def is_in_doubt(segment: Segment) -> bool:
    """Whether its target is a match that could not be wholly repaired, and that nobody has seen to yet."""
    note = segment.annotations.get(REPAIR_NOTE)
    return bool(note and note["doubts"]) and segment.is_untouched


def changed_words(segment: Segment) -> list[Span]:
    """The places of the words that the repair put in and that are still there."""
    note = segment.annotations.get(REPAIR_NOTE)
    return _still_there(note["changed"], note["text"], segment) if note else []


def machine_words(segment: Segment) -> list[str]:
    """The words of its draft that a machine chose. Most of a repaired match's are the translator's."""
    if note := segment.annotations.get(REPAIR_NOTE):
        return [note["text"][start:end] for start, end in note["changed"]]
    return word_texts(segment.machine.text) if segment.machine else []


def doubtful_words(segment: Segment) -> list[Span]:
    note = segment.annotations.get(REPAIR_NOTE)
    return _still_there(note["doubts"], note["text"], segment) if note else []


def _still_there(spans: Sequence[Span], text: str, segment: Segment) -> list[Span]:
    """A mark goes once its words are edited. The client's style, which may have changed a letter, is no edit."""
    if not spans or segment.state.is_confirmed:
        return []
    kinds = ("equal", "replace") if segment.is_untouched else ("equal",)
    blocks = [block for block in Levenshtein.opcodes(text, segment.target.text) if block.tag in kinds]
    places = {
        at: at + each.dest_start - each.src_start for each in blocks for at in range(each.src_start, each.src_end)
    }
    found = []
    for start, end in spans:
        own = [places[at] for at in range(start, end) if at in places]
        if own and (segment.is_untouched or len(own) == end - start == own[-1] + 1 - own[0]):
            found.append((own[0], own[-1] + 1))
    return found
