"""Cutting passages into segments, and splitting and merging segments."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, compress

from rapidfuzz.distance import Levenshtein

from workbench.documents.document import Document, Passage, State, Translation
from workbench.errors import UserError
from workbench.jobs.comments import for_client, marking
from workbench.jobs.segment import FROM_FILE, Key, Segment
from workbench.jobs.strings.existing import taken_apart
from workbench.jobs.strings.stated import STRING_FORMAT
from workbench.text.chats import message_starts
from workbench.text.clauses import clause_spans
from workbench.text.markup.scanning import indivisible_spans
from workbench.text.sentences import sentence_spans
from workbench.text.tagged import Code, CodeKind, TaggedText

_NOTHING = TaggedText()
_DEPTHS = {CodeKind.OPEN: 1, CodeKind.CLOSE: -1}


def segments_of(
    document: Document,
    language: str,
    file: int = 0,
    kept_whole: Callable[[list[TaggedText]], Iterable[object]] | None = None,
) -> list[Segment]:
    """The document's segments. `kept_whole` says of each passage of several sentences whether it is to stay one."""
    passages = document.passages
    starts = message_starts([passage.source.text for passage in passages])

    def cut(index: int, *, whole: bool = False) -> list[Segment]:
        return list(_passage_segments(passages[index], Key(file, index, 0), language, whole, starts[index]))

    cuts = [cut(index) for index in range(len(passages))]
    if kept_whole:
        divided = [index for index, own in enumerate(cuts) if any(each.before.text for each in own)]
        for index in compress(divided, kept_whole([passages[index].source for index in divided])):
            cuts[index] = cut(index, whole=True)
    return [taken_apart(segment) if document.targets_apart else segment for own in cuts for segment in own]


def _passage_segments(passage: Passage, key: Key, language: str, whole: bool, head: int) -> Iterator[Segment]:
    """`head` is the length of a chat message's time and sender, which are not translated."""
    source = passage.source
    is_split = not (passage.whole or passage.target)
    spans = [(head + a, head + b) for a, b in sentence_spans(source.text[head:], language)] if is_split else []
    if is_split and head and not spans:
        return
    if whole and spans:
        spans = [(spans[0][0], spans[-1][1])]
    given = passage.whole or passage.target or passage.locked or passage.state is not State.NEW
    segment = Segment(
        key,
        source,
        passage.target,
        State.DRAFT if passage.target and passage.state is State.NEW else passage.state,
        passage.locked,
        origin=FROM_FILE if passage.target else "",
        score=passage.leverage.percent if passage.leverage and passage.target else 0,
        machine=passage.target if passage.state is State.MACHINE else None,
        notes=passage.notes,
        place=passage.place,
        variant=passage.variant,
        seconds=passage.seconds,
        leverage=passage.leverage,
        continues=passage.continues,
        room=passage.room,
        uncertain=passage.uncertain,
        annotations={STRING_FORMAT: list(passage.string_format)} if any(passage.string_format) else {},
    )
    if given:
        segment = replace(segment, given=Translation(segment.target, segment.state, segment.locked))
    if not spans or (spans == [(0, len(source.text))] and not source.codes):
        yield segment
        return
    atoms = source.atoms()
    cores = [(source.atom_index(start, after_codes=True), source.atom_index(end)) for start, end in spans]
    done = 0
    for core, following in zip(cores, [*cores[1:], None], strict=True):
        start, end = _with_partners(atoms, core, (done, following[0] if following else len(atoms)))
        own = TaggedText.of(atoms[start:end])
        yield replace(
            segment,
            key=key._replace(start=start),
            source=own,
            uncertain=tuple(word for word in passage.uncertain if word in own.text),
            before=TaggedText.of(atoms[done:start]),
            after=_NOTHING if following else TaggedText.of(atoms[end:]),
        )
        done = end


def _with_partners(atoms: list[str | Code], core: tuple[int, int], room: tuple[int, int]) -> tuple[int, int]:
    """The sentence, widened over the codes at its edges whose other halves are inside it.

    All other codes at its edges stay outside, so that a sentence that is bold throughout shows no chips.
    """
    halves = [
        (at, atom.number)
        for at, atom in enumerate(atoms[room[0] : room[1]], room[0])
        if isinstance(atom, Code) and atom.kind is not CodeKind.STANDALONE
    ]
    while True:
        inside = {number for at, number in halves if core[0] <= at < core[1]}
        places = [at for at, number in halves if number in inside]
        wider = min([core[0], *places]), max([core[1], *(at + 1 for at in places)])
        if wider == core:
            return core
        core = wider


def split(segment: Segment, at: int) -> tuple[Segment, Segment]:
    """The segment cut at an index into its source's atoms. What the translator wrote stays with the first half."""
    atoms = segment.source.atoms()
    end = start = at
    while end > 0 and str(atoms[end - 1]).isspace():
        end -= 1
    while start < len(atoms) and str(atoms[start]).isspace():
        start += 1
    head, tail = TaggedText.of(atoms[:end]), TaggedText.of(atoms[start:])
    if not head.text.strip() or not tail.text.strip():
        raise UserError("Put the caret in the source, between the words where it is to be split.")
    if any(first < segment.source.text_offset(at) < last for first, last in indivisible_spans(segment.source.text)):
        raise UserError("A segment cannot be split inside a placeholder, a pair of tags or a plural.")
    _refuse_locked(segment)
    first = segment.emptied() if segment.is_untouched else replace(segment, state=State.DRAFT)
    filed = segment.file_source
    filed_end, filed_start = (_in_file(segment, cut) for cut in (end, start))
    second = replace(
        segment.emptied().with_source(tail, filed.between(filed_start, filed.atom_count)),
        key=segment.key._replace(start=segment.key.start + filed_start),
        before=TaggedText.of(atoms[end:start]),
        comments=(),
        annotations={},
    )
    return replace(first.with_source(head, filed.between(0, filed_end)), after=_NOTHING), second


def _in_file(segment: Segment, cut: int) -> int:
    """Where a cut of a corrected source falls in the file's. Each half must have some of it, to have a key."""
    if segment.original is None:
        return cut
    if (count := segment.original.atom_count) < 2:
        raise UserError("This segment is too short in the file to be split.")
    edits = Levenshtein.opcodes(segment.source.atoms(), segment.original.atoms())
    edit = next(each for each in edits if cut < each.src_end)
    return max(1, min(edit.dest_start + cut - edit.src_start, edit.dest_end, count - 1))


def split_at_clauses(segment: Segment, language: str, parsed: Iterable[int] = ()) -> list[Segment]:
    """A segment for each clause. Nothing is cut between the two halves of a pair of codes."""
    source, atoms = segment.source, segment.source.atoms()
    depths = list(accumulate((_DEPTHS.get(atom.kind, 0) if isinstance(atom, Code) else 0 for atom in atoms), initial=0))
    whole = indivisible_spans(source.text)
    starts = (start for start, _ in clause_spans(source.text, language, parsed)[1:])
    cuts = [source.atom_index(at) for at in starts if not any(first < at < last for first, last in whole)]
    if not (cuts := [cut for cut in cuts if not depths[cut]]):
        raise UserError("This segment has no clauses to split it at.")
    parts = [segment]
    for cut in cuts:
        parts[-1:] = split(parts[-1], cut - (len(atoms) - parts[-1].source.atom_count))
    return parts


def merged(first: Segment, second: Segment | None) -> Segment:
    if second is None or first.key[:2] != second.key[:2]:
        raise UserError("Only segments of one paragraph can be merged, with no tab or change of format between them.")
    _refuse_locked(first, second)
    joined = replace(
        first.emptied().with_source(
            TaggedText.of([first.source, second.before, second.source]),
            TaggedText.of([first.file_source, second.before, second.file_source]),
        ),
        uncertain=tuple(dict.fromkeys(first.uncertain + second.uncertain)),
        after=second.after,
        comments=first.comments + second.comments,
        notes=tuple(dict.fromkeys(first.notes + second.notes)),
    )
    joined = marking(joined, for_client(first) + for_client(second))
    if first.is_untouched and second.is_untouched:
        return joined
    return replace(joined, target=TaggedText.of([first.target, second.before, second.target]), state=State.DRAFT)


def _refuse_locked(*segments: Segment) -> None:
    if any(segment.locked for segment in segments):
        raise UserError("A locked segment cannot be split or merged.")
