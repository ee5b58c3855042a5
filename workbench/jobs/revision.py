"""Taking a client's revised source into a job, and keeping the work on all that did not change."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice

from rapidfuzz.distance import LCSseq

from workbench.documents.document import State
from workbench.jobs.segment import Key, Segment
from workbench.text.codes import carry_codes, code_shape
from workbench.text.tagged import TaggedText
from workbench.text.words import count_words


@dataclass(frozen=True)
class Revision:
    segments: list[Segment]
    moves: dict[Key, Key]
    """The new key of each old segment whose work was kept."""
    dropped: list[Segment]
    """Old segments with the translator's work on them, whose source is gone or changed."""


def revise(old: Sequence[Segment], new: Sequence[Segment]) -> Revision:
    segments = _cut_alike(old, new)
    counterparts = _counterparts(*([(s.source.text, s.variant) for s in side] for side in (old, segments)))
    moves = {}
    for new_index, old_index in counterparts.items():
        earlier, segment = old[old_index], segments[new_index]
        if _yields(earlier, segment):
            continue
        moves[earlier.key] = segment.key
        segments[new_index] = _carried(earlier, segment)
    dropped = [segment for segment in old if segment.key not in moves and _has_work(segment)]
    return Revision(segments, moves, dropped)


def shared_words(old: Sequence[Segment], new: Sequence[Segment]) -> tuple[int, int, int]:
    """The words of the sentences that are in both, in the old and in the new."""
    olds, news = ({segment.source.text for segment in side} for side in (old, _cut_alike(old, new)))
    shared, old_size, new_size = (sum(map(count_words, texts)) for texts in (olds & news, olds, news))
    return shared, old_size, new_size


def _has_work(segment: Segment) -> bool:
    as_given = segment.given is not None and (segment.given.target, segment.given.state) == (
        segment.target,
        segment.state,
    )
    edited = segment.state not in (State.NEW, State.MACHINE, State.MATCH)
    return bool(segment.comments) or (edited and not as_given)


def _yields(earlier: Segment, segment: Segment) -> bool:
    return segment.locked or _has_work(segment) or (bool(segment.target) and not _has_work(earlier))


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


def _counterparts(old: Sequence[Hashable], new: Sequence[Hashable]) -> dict[int, int]:
    """The old index for each new one: in order where possible, so that repetitions keep their own targets."""
    numbers: dict[Hashable, int] = {}
    olds, news = ([numbers.setdefault(each, len(numbers)) for each in side] for side in (old, new))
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
    olds, news = _passages(old), _passages(new)
    counterparts = _counterparts(list(map(_passage_shape, olds)), list(map(_passage_shape, news)))
    segments: list[Segment] = []
    for index, parts in enumerate(news):
        model = olds[counterparts[index]] if index in counterparts else parts
        # A target that the file brings gives way to the cuts only if there is work on them.
        may_cut = all(part.is_untouched for part in parts) or (not parts[0].locked and any(map(_has_work, model)))
        is_cut = model is not parts and max(len(model), len(parts)) > 1
        segments += _cut_as(model, parts) if is_cut and may_cut and not any(map(_has_work, parts)) else parts
    return segments


def _cut_as(model: list[Segment], parts: list[Segment]) -> Iterator[Segment]:
    atoms, first = iter(_whole(parts).atoms()), parts[0]
    for each in model:
        before, source, after = (TaggedText.of(islice(atoms, len(piece.atoms()))) for piece in _pieces(each))
        base = first if each is model[0] else first.emptied()
        yield replace(base, key=first.key._replace(start=each.key.start), before=before, source=source, after=after)


def _passages(segments: Sequence[Segment]) -> list[list[Segment]]:
    return [list(parts) for _, parts in groupby(segments, lambda segment: segment.key[:2])]


def _passage_shape(parts: list[Segment]) -> Hashable:
    whole = _whole(parts)
    return whole.text, code_shape(whole), parts[0].variant


def _whole(parts: list[Segment]) -> TaggedText:
    return TaggedText.of(piece for part in parts for piece in _pieces(part))


def _pieces(segment: Segment) -> tuple[TaggedText, ...]:
    return segment.before, segment.source, segment.after
