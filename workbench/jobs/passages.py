"""Joining a passage's segments into what its file is given."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from workbench.documents.document import State, Translation
from workbench.jobs.comments import to_send
from workbench.jobs.repair_note import is_in_doubt
from workbench.jobs.segment import Segment
from workbench.jobs.three_way import outranks, wording
from workbench.text.tagged import TaggedText

_PROGRESSION = list(State)
_STOPS = (".", "!", "\N{ARABIC QUESTION MARK}")


def passage_targets(segments: Iterable[Segment], author: str = "") -> dict[int, Translation]:
    """The translation of each passage that differs from its file's. An untranslated segment keeps its source."""
    translations = {}
    for index, group in groupby(segments, lambda segment: segment.key.passage):
        parts = list(group)
        target, state, given = passage_target(parts), passage_state(parts), parts[0].given
        # A state is lowered only by an edit.
        if given and state is not State.NEW and outranks(given.state, state):
            state = given.state if wording(given.target) == wording(target) else state
        comments = tuple(comment for part in parts for comment in to_send(part))
        translation = Translation(target, state, all(part.locked for part in parts), comments, parts[0].joined, author)
        # An untranslated one is written for a lock, a comment, or a target that the translator deleted from the file.
        if (state is not State.NEW or given) and replace(translation, target=translation.bilingual_target) != given:
            translations[index] = translation
    return translations


def is_translated(segment: Segment) -> bool:
    """A match that is still in doubt says something else than its source, and is never written out."""
    if is_in_doubt(segment):
        return False
    return bool(segment.target.text.strip()) or (bool(segment.target) and not segment.source.text.strip())


def passage_state(parts: Sequence[Segment]) -> State:
    """Its least advanced segment's. It is new only if none is translated, for a bilingual file then gets no target."""
    if not any(map(is_translated, parts)):
        return State.NEW
    least = min((part.state for part in parts), key=_PROGRESSION.index)
    return State.DRAFT if least is State.NEW else least


def passage_target(parts: Sequence[Segment]) -> TaggedText:
    pieces: list[str | TaggedText] = []
    for previous, part in zip([None, *parts], parts, strict=False):
        # Sentences that were typed with no space between them get one, unless they are only copied.
        is_glued = previous and not part.before.text and previous.source.text.endswith(_STOPS)
        space = " " * bool(is_glued and previous and is_translated(previous) and previous.target != previous.source)
        pieces += [part.before, space, part.target if is_translated(part) else part.source, part.after]
    return TaggedText.of(pieces)
