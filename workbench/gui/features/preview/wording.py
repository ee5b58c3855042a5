"""The text of a paragraph as it now stands: its translated segments, and the source of the others."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from workbench.documents.layout.blocks import Ink, Run
from workbench.documents.targets import readable
from workbench.jobs.job import Job
from workbench.jobs.passages import is_translated
from workbench.jobs.segment import Key, Segment
from workbench.text.faces import Face, face_of
from workbench.text.languages import is_right_to_left
from workbench.text.markup.branches import expansions, parts_of
from workbench.text.markup.mark import MarkKind
from workbench.text.markup.scanning import marks
from workbench.text.script import LRI, NBSP, PDI, RLI
from workbench.text.tagged import CodeKind, TaggedText

_MOST_SEGMENTS = 40
_MOST_CHARACTERS = 4000
_MOST_BRANCHES = 24
_SELECTOR_SIZE, _SELECTOR_COLOUR = 0.8, "#7b8288"
_ELLIPSIS = " \N{HORIZONTAL ELLIPSIS} "


class Span(NamedTuple):
    text: str
    ink: Ink
    key: Key | None = None
    is_source: bool = False


class Wording:
    def __init__(self, job: Job, file: int, current: Key) -> None:
        self._job, self._file, self._current = job, file, current
        self.passages: dict[int, bool] = {}
        """Those that it has been asked for, and whether each was too long to be shown whole."""
        self._isolate = RLI if is_right_to_left(job.languages.source) else LRI

    def spans(self, runs: tuple[Run, ...]) -> list[Span]:
        spans: list[Span] = []
        for run in runs:
            if run.passage is not None and (own := list(self._passage(run, run.passage))):
                spans += own
            elif run.passage is None or run.text:
                spans.append(Span(run.text, run.ink))
            elif spans and spans[-1].text == "\n":
                # The passage after this line break has been merged with the one before.
                spans.pop()
        return self._isolated(spans)

    def _isolated(self, spans: list[Span]) -> list[Span]:
        """Sentences that are still in the source run its way together, or they would be read out of order."""
        last = None
        for at, span in enumerate(spans):
            if span.is_source:
                if last is not None:
                    spans[last] = spans[last]._replace(text=spans[last].text.removesuffix(PDI))
                spans[at], last = span._replace(text=f"{self._isolate * (last is None)}{span.text}{PDI}"), at
            elif span.key or "\t" in span.text or "\n" in span.text:
                last = None
        return spans

    def _passage(self, run: Run, passage: int) -> Iterator[Span]:
        """Of one that runs on for pages, only the part round the current segment is laid out at each keystroke."""
        job, rows = self._job, self._job.passage_rows(self._file, passage)
        current = job.index(self._current)
        first = max(0, min(current - rows.start - _MOST_SEGMENTS // 2, len(rows) - _MOST_SEGMENTS)) * (current in rows)
        shown = rows[first : first + _MOST_SEGMENTS]
        self.passages[passage] = shown != rows
        inks, codes = [run.ink], dict(run.codes)
        if first:
            yield Span(_ELLIPSIS, run.ink)
        for row in shown:
            segment = job.segments[row]
            yield from _dressed(segment.before, inks, codes)
            yield from self._segment(segment, inks, codes)
            yield from _dressed(segment.after, inks, codes)
        if shown.stop < rows.stop:
            yield Span(_ELLIPSIS, run.ink)

    def _segment(self, segment: Segment, inks: list[Ink], codes: dict[int, Run]) -> Iterator[Span]:
        is_source = not is_translated(segment)
        text = segment.source if is_source else segment.target
        if text.atom_count > _MOST_CHARACTERS:
            text = TaggedText.of([text.between(0, _MOST_CHARACTERS), _ELLIPSIS])
        text = text if is_source else readable(text)
        # A pair that is open in a draft does not colour the sentences after it.
        spans = list(_dressed(text, list(inks), codes))
        for _ in _dressed(segment.source, inks, codes) if segment.source.codes else ():
            pass
        return (span._replace(key=segment.key, is_source=is_source) for span in spans)


def _with_whole_markup(text: str) -> str:
    """Among Arabic words `%1$s` would be shown as `s$1%`, and `{n, number}` be torn at a line's end."""
    for mark in reversed(marks(text)):
        if mark.kind is not MarkKind.SYNTAX:
            text = f"{text[: mark.start]}{LRI}{text[mark.start : mark.end].replace(' ', NBSP)}{PDI}{text[mark.end :]}"
    return text


def _as_shown(text: str, ink: Ink) -> Iterator[Span]:
    """With bold for `<b>…</b>` and a line under a link. Written out, a tag would be torn at a line's end."""
    inks, done = [ink], 0
    for tag in marks(text):
        if tag.kind in (MarkKind.OPEN, MarkKind.CLOSE) and tag.name.startswith("<"):
            yield Span(_with_whole_markup(text[done : tag.start]), inks[-1])
            face = Face.UNDERLINED if tag.name == "<a" else face_of(text[tag.start : tag.end])
            inks = [*inks, inks[-1]._replace(face=inks[-1].face | face)] if tag.kind is MarkKind.OPEN else inks[:-1]
            done = tag.end
    yield Span(_with_whole_markup(text[done:]), ink)


def _by_branches(text: str, ink: Ink) -> Iterator[Span]:
    """A plural or a select has a line for each sentence that a program can make of it, after its selectors."""
    sentences = expansions(text, parts_of(text))
    small = ink._replace(size=ink.size * _SELECTOR_SIZE, colour=_SELECTOR_COLOUR)
    for at, (selectors, sentence) in enumerate(islice(sentences, _MOST_BRANCHES)):
        if selectors:
            yield Span("\n" * bool(at) + f"{LRI}{' '.join(selectors)}{PDI}\N{EN SPACE}", small)
        yield from _as_shown(sentence, ink)
    if next(sentences, None):
        yield Span(_ELLIPSIS, ink)


def _dressed(text: TaggedText, inks: list[Ink], codes: dict[int, Run]) -> Iterator[Span]:
    """`inks` are those of the pairs that are open, over the paragraph's own."""
    for part in text.parts():
        if isinstance(part, str):
            yield from _by_branches(part, inks[-1])
        elif part.kind is CodeKind.OPEN:
            known = codes.get(part.number)
            inks.append(known.ink if known else inks[-1]._replace(face=inks[-1].face | face_of(part.data)))
        elif part.kind is CodeKind.CLOSE:
            del inks[max(1, len(inks) - 1) :]
        elif known := codes.get(part.number):
            yield Span(known.text, known.ink)
