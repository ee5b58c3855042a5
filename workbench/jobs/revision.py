"""Taking a client's revised source into a job, and keeping the work on all that did not change."""

from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from rapidfuzz.distance import LCSseq

from workbench.documents.document import State
from workbench.jobs.segment import Key, Segment
from workbench.jobs.segmenting import merged, split
from workbench.text.codes import carry_codes, code_shape
from workbench.text.tagged import TaggedText
from workbench.text.words import count_words

_LEAST_SHARED = 0.25


@dataclass(frozen=True)
class Revision:
    segments: list[Segment]
    moves: dict[Key, Key]
    """The new key of each old segment whose work was kept."""
    dropped: list[Segment]
    """Old segments with the translator's work on them, whose source is gone or changed."""


def revise(old: Sequence[Segment], new: Sequence[Segment]) -> Revision:
    segments = _cut_alike(old, new)
    counterparts = _counterparts(old, segments)
    moves = {}
    for new_index, old_index in counterparts.items():
        earlier, segment = old[old_index], segments[new_index]
        if _yields_to_file(earlier, segment):
            continue
        moves[earlier.key] = segment.key
        segments[new_index] = _carried(earlier, segment)
    dropped = [segment for segment in old if segment.key not in moves and _has_work(segment)]
    return Revision(segments, moves, dropped)


def resembles(old: Sequence[Segment], new: Sequence[Segment]) -> bool:
    """Whether enough of the shorter is in both for the two to be versions of one document."""
    olds, news = ({segment.source.text for segment in side} for side in (old, _cut_alike(old, new)))
    shared, *sizes = (sum(map(count_words, texts)) for texts in (olds & news, olds, news))
    return shared >= _LEAST_SHARED * min(sizes)


def _has_work(segment: Segment) -> bool:
    as_given = segment.given is not None and (segment.given.target, segment.given.state) == (
        segment.target,
        segment.state,
    )
    edited = segment.state not in (State.NEW, State.MACHINE, State.MATCH)
    return bool(segment.comments) or (edited and not as_given)


def _yields_to_file(earlier: Segment, segment: Segment) -> bool:
    return segment.locked or (bool(segment.target) and not _has_work(earlier))


def _carried(earlier: Segment, segment: Segment) -> Segment:
    same_codes = code_shape(earlier.source) == code_shape(segment.source)
    return replace(
        segment,
        target=carry_codes(earlier.source, earlier.target, segment.source),
        state=earlier.state if same_codes or not earlier.target else State.DRAFT,
        locked=earlier.locked and not (earlier.given and earlier.given.locked),
        origin=earlier.origin,
        score=earlier.score,
        machine=earlier.machine,
        comments=earlier.comments,
        annotations=earlier.annotations,
    )


def _counterparts(old: Sequence[Segment], new: Sequence[Segment]) -> dict[int, int]:
    """The old index for each new one: in order where possible, so that repetitions keep their own targets."""
    numbers: dict[Hashable, int] = {}
    olds, news = ([numbers.setdefault((s.source.text, s.variant), len(numbers)) for s in side] for side in (old, new))
    blocks = LCSseq.opcodes(olds, news).as_matching_blocks()
    counterparts = {block.b + step: block.a + step for block in blocks for step in range(block.size)}
    matched = set(counterparts.values())
    moved: dict[int, deque[int]] = defaultdict(deque)
    for index, number in enumerate(olds):
        if index not in matched:
            moved[number].append(index)
    for index, number in enumerate(news):
        if index not in counterparts and moved[number]:
            counterparts[index] = moved[number].popleft()
    return counterparts


def _cut_alike(old: Sequence[Segment], new: Sequence[Segment]) -> list[Segment]:
    """The new segments, with the translator's splits and merges made again in the passages that did not change."""
    cuts = {_passage_shape(parts): parts for parts in _passages(old)}
    segments = []
    for parts in _passages(new):
        starts = [part.key.start for part in cuts.get(_passage_shape(parts), parts)]
        if starts != [part.key.start for part in parts] and all(part.is_untouched for part in parts):
            rest = parts[0]
            for part in parts[1:]:
                rest = merged(rest, part)
            for start in starts[1:]:
                head, rest = split(rest, start - rest.key.start)
                segments.append(head)
            segments.append(rest)
        else:
            segments += parts
    return segments


def _passages(segments: Sequence[Segment]) -> list[list[Segment]]:
    return [list(parts) for _, parts in groupby(segments, lambda segment: segment.key.passage)]


def _passage_shape(parts: list[Segment]) -> Hashable:
    whole = TaggedText.of(piece for part in parts for piece in (part.before, part.source, part.after))
    return whole.text, code_shape(whole)
