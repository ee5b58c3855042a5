"""Taking a client's revised or returned file into a job, and keeping the work on all that did not change."""

from collections import defaultdict, deque
from collections.abc import Container, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import groupby, islice, pairwise

from rapidfuzz.distance import LCSseq

from workbench.documents.document import State
from workbench.jobs.comments import for_client, is_new, marking, their_notes
from workbench.jobs.joining import as_one_passage, can_join, pieces_of, whole_source
from workbench.jobs.passages import passage_state, passage_target
from workbench.jobs.returned import returned, with_remarks
from workbench.jobs.segment import Key, Segment
from workbench.jobs.three_way import Merge, snapshot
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
    changed: list[Segment] = field(default_factory=list)
    """New segments whose target or state the client has changed, or that they have commented on."""


def revise(
    old: Sequence[Segment], new: Sequence[Segment], snapshots: Sequence[bytes] = (), unchanged: Container[str] = ()
) -> Revision:
    """`snapshots` are those that the old segments' job has kept of their file.

    `unchanged` are the places of a package's files that have not come back, where all stays as it was.
    """
    theirs = {segment.key: segment for segment in new if segment.given}
    absent = {key for key, segment in theirs.items() if segment.place in unchanged}
    merge = Merge(list(theirs.values()), [snapshot(_as_given(old)), *snapshots], absent=absent)
    changed = {key for key, segment in theirs.items() if key not in absent and merge.is_changed(segment)}
    # A comment comes back as a note on every segment of its unit.
    sent = {comment for segment in old for comment in for_client(segment)}
    old = _uncut(old, {_passage_shape([theirs[key]]) for key in changed})
    segments = _cut_alike(old, _joined_alike(old, new, changed))
    revision = Revision(segments, {}, [])
    for new_index, old_index in sorted(counterparts(_uncorrected(old), _uncorrected(segments)).items()):
        earlier, segment = old[old_index], segments[new_index]
        # Not a part of a unit that was split, nor one that has been worked on where it now is.
        is_theirs = theirs.get(segment.key) is segment and not _has_work(segment)
        is_back = segment.place not in unchanged
        is_merged = is_back and is_theirs and _is_merged(earlier, segment, merge)
        if is_back and not is_merged and _yields(earlier, segment):
            continue
        now = ours = _carried(earlier, segment)
        if is_merged:
            now = merge.merged(ours, segment, has_work=_is_edited(earlier))
        if merge.has_gone_out:
            now = with_remarks(now, [note for note in their_notes(now, sent) if is_new(note, earlier.notes)], ours)
        if returned(now) not in (None, returned(ours)):
            revision.changed.append(now)
        segments[new_index] = now
        revision.moves[earlier.key] = segment.key
    revision.dropped.extend(segment for segment in old if segment.key not in revision.moves and _has_work(segment))
    return revision


def counterparts(old: Sequence[Segment], new: Sequence[Segment]) -> dict[int, int]:
    """For each new segment's index, that of the old one with the same source."""
    return _counterparts(*([(" ".join(s.source.text.split()), s.variant) for s in side] for side in (old, new)))


def shared_words(old: Sequence[Segment], new: Sequence[Segment]) -> tuple[int, int, int]:
    """The words of the sentences that are in both, in the old and in the new."""
    sides = old, _cut_alike(old, _joined_alike(old, new))
    olds, news = ({segment.file_source.text for segment in side} for side in sides)
    shared, old_size, new_size = (sum(map(count_words, texts)) for texts in (olds & news, olds, news))
    return shared, old_size, new_size


def _uncorrected(segments: Sequence[Segment]) -> list[Segment]:
    return [each if each.original is None else replace(each, source=each.original) for each in segments]


def _is_edited(segment: Segment) -> bool:
    given = segment.given
    as_given = given is not None and (given.target, given.state) == (segment.target, segment.state)
    return segment.state not in (State.NEW, State.MACHINE, State.MATCH) and not as_given


def _has_work(segment: Segment) -> bool:
    return bool(segment.comments or segment.original) or _is_edited(segment)


def _is_merged(earlier: Segment, theirs: Segment, merge: Merge) -> bool:
    """A target that is only a new pre-translation, of a segment that nobody has worked on, just takes its place."""
    if not theirs.target:
        return not theirs.locked and merge.is_changed(theirs)
    return _has_work(earlier) or (bool(earlier.target) and (merge.has_gone_out or not theirs.is_unedited))


def _yields(earlier: Segment, segment: Segment) -> bool:
    is_locked_away = segment.locked and bool(earlier.target or segment.target)
    return is_locked_away or _has_work(segment) or (bool(segment.target) and not _has_work(earlier))


def _carried(earlier: Segment, segment: Segment) -> Segment:
    same_codes = code_shape(earlier.file_source) == code_shape(segment.source)
    if earlier.original and same_codes:
        segment = segment.with_source(carry_codes(earlier.original, earlier.source, segment.source), segment.source)
    # A file's target may have codes that its source lacks.
    is_same = earlier.source == segment.source and earlier.target == segment.target
    return replace(
        segment,
        target=earlier.target if is_same else carry_codes(earlier.source, earlier.target, segment.source),
        state=earlier.state if same_codes or not earlier.target else State.DRAFT,
        locked=segment.locked or (earlier.locked and not (earlier.given and earlier.given.locked)),
        origin=earlier.origin,
        score=earlier.score,
        machine=earlier.machine,
        comments=earlier.comments,
        annotations=earlier.annotations,
        uncertain=earlier.uncertain,
    )


def _counterparts(old: Sequence[Hashable], new: Sequence[Hashable]) -> dict[int, int]:
    """The old index for each new one: in order where possible, so that repetitions keep their own targets."""
    numbers: dict[Hashable, int] = {}
    olds, news = ([numbers.setdefault(each, len(numbers)) for each in side] for side in (old, new))
    blocks = LCSseq.opcodes(olds, news).as_matching_blocks()
    pairs = {block.b + step: block.a + step for block in blocks for step in range(block.size)}
    matched = set(pairs.values())
    moved: dict[int, deque[int]] = defaultdict(deque)
    for index, number in enumerate(olds):
        if index not in matched:
            moved[number].append(index)
    for index, number in enumerate(news):
        if index not in pairs and moved[number]:
            pairs[index] = moved[number].popleft()
    return pairs


def _as_given(segments: Sequence[Segment]) -> Iterator[Segment]:
    for parts in _passages(segments):
        if given := parts[0].given:
            yield replace(parts[0], source=whole_source(parts), target=given.target, state=given.state)


def _uncut(old: Sequence[Segment], shapes: set[Hashable]) -> list[Segment]:
    """The client saw a passage that the translator had split as one segment, and has changed it as one."""
    segments: list[Segment] = []
    for parts in _passages(old):
        if len(parts) == 1 or not shapes or _passage_shape(parts) not in shapes:
            segments += parts
            continue
        state, comments = passage_state(parts), tuple(comment for part in parts for comment in part.comments)
        target = TaggedText() if state is State.NEW else passage_target(parts)
        whole = replace(
            parts[0], source=whole_source(parts), original=None, target=target, state=state, comments=comments
        )
        segments.append(marking(whole, (comment for part in parts for comment in for_client(part))))
    return segments


def _joined_alike(old: Sequence[Segment], new: Sequence[Segment], changed: Container[Key] = ()) -> Sequence[Segment]:
    """The new segments, with the passages that the translator had joined joined again."""
    shapes = {(parts[0].joined, _passage_shape(parts)) for parts in _passages(old) if parts[0].joined}
    if not shapes:
        return new
    news, counts = _passages(new), sorted({count for count, _ in shapes}, reverse=True)
    segments: list[Segment] = []
    at = 0
    while at < len(news):
        parts = news[at]
        for run in (news[at : at + count + 1] for count in counts):
            if all(can_join(a[-1], b[0]) for a, b in pairwise(run)) and not any(a[0].key in changed for a in run):
                whole = reduce(as_one_passage, run)
                if (len(run) - 1, _passage_shape(whole)) in shapes:
                    parts = whole
                    break
        segments += parts
        at += 1 + parts[0].joined
    return segments


def _cut_alike(old: Sequence[Segment], new: Sequence[Segment]) -> list[Segment]:
    """The new segments, with the translator's splits and merges made again in the passages that did not change."""
    olds, news = _passages(old), _passages(new)
    pairs = _counterparts(list(map(_passage_shape, olds)), list(map(_passage_shape, news)))
    segments: list[Segment] = []
    for index, parts in enumerate(news):
        model = olds[pairs[index]] if index in pairs else parts
        # A target that the file brings gives way to the cuts only if there is work on them.
        may_cut = all(part.is_untouched for part in parts) or (not parts[0].locked and any(map(_has_work, model)))
        is_cut = model is not parts and max(len(model), len(parts)) > 1
        segments += _cut_as(model, parts) if is_cut and may_cut and not any(map(_has_work, parts)) else parts
    return segments


def _cut_as(model: list[Segment], parts: list[Segment]) -> Iterator[Segment]:
    atoms, first = iter(whole_source(parts).atoms()), parts[0]
    for each in model:
        before, source, after = (TaggedText.of(islice(atoms, len(piece.atoms()))) for piece in pieces_of(each))
        base = first if each is model[0] else first.emptied()
        yield replace(base, key=first.key._replace(start=each.key.start), before=before, source=source, after=after)


def _passages(segments: Sequence[Segment]) -> list[list[Segment]]:
    return [list(parts) for _, parts in groupby(segments, lambda segment: segment.key[:2])]


def _passage_shape(parts: list[Segment]) -> Hashable:
    whole = whole_source(parts)
    return whole.text, code_shape(whole), parts[0].variant
