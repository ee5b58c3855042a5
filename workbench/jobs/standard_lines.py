"""Lines of Arabizi or dialect in Standard Arabic, a segment at a time, just as drafting and the window read them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from workbench.dialect.changes import Change
from workbench.dialect.pivot import Pivot
from workbench.dialect.versions import Versions
from workbench.documents.document import Document, Passage
from workbench.jobs.segment import Segment
from workbench.jobs.segmenting import segments_of
from workbench.text.languages import ARABIC
from workbench.text.tagged import TaggedText


def line_versions(pivot: Pivot, lines: Sequence[str], client: str | None) -> Iterator[Versions]:
    """A line is in the dialects of its longest dialect segment. A chat's times and senders stay as they are."""
    segments: dict[int, list[Segment]] = defaultdict(list)
    for segment in segments_of(Document(tuple(Passage(TaggedText(line)) for line in lines)), ARABIC):
        segments[segment.key.passage].append(segment)
    for at, line in enumerate(lines):
        script = standard = "" if segments[at] else line
        changes: list[Change] = []
        parts = [pivot.versions(segment.source, client) for segment in segments[at]]
        for segment, part in zip(segments[at], parts, strict=True):
            start = len(script + segment.before.text)
            changes += [replace(each, start=start + each.start, end=start + each.end) for each in part.changes]
            script += segment.before.text + part.script.text + segment.after.text
            standard += segment.before.text + part.standard.text + segment.after.text
        spoken = (part for part in parts if part.is_dialect)
        longest = max(spoken, key=lambda part: len(part.script.text), default=None)
        source, dialects = TaggedText(line), longest.dialects if longest else ()
        yield Versions(source, TaggedText(script), TaggedText(standard), (), changes, dialects, longest is not None)
