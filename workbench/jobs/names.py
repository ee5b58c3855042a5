"""A job's names, and keeping its untouched drafts up with the client's spellings and style."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from workbench.documents.document import State
from workbench.drafting.client_style import Styling
from workbench.facts.names.gazetteer import key_of
from workbench.facts.names.name import JobName
from workbench.facts.names.spellings import mentions, word_keys
from workbench.jobs.segment import Segment
from workbench.memory.client_names import ClientNames
from workbench.progress import Progress

Redrafted = tuple[Segment, Segment]
"""A segment as it was, and as it should be."""


def job_names(segments: Sequence[Segment], names: ClientNames, progress: Progress) -> list[JobName]:
    """In the order in which they first come."""
    found: dict[str, JobName] = {}
    for number, segment in enumerate(segments, 1):
        progress(number, len(segments))
        for name, spelling, origin in names.spelled(segment.source.text):
            known = found.get(key := key_of(name.text))
            new = JobName(name.text, spelling.removesuffix(f" ({name.abbreviation})"), name.bearer, origin, number)
            found[key] = replace(known, count=known.count + 1) if known else new
    return list(found.values())


def changed_names(old: Mapping[str, str], new: Mapping[str, str]) -> frozenset[str]:
    """The keys of the words of the names whose spellings differ, in both scripts."""
    return frozenset().union(*(word_keys(text) for pair in old.items() ^ new.items() for text in pair))


def restyled(
    segments: Sequence[Segment], styling: Styling, progress: Progress, words: frozenset[str] | None = None
) -> Iterator[Redrafted]:
    """The untouched machine drafts that would change. With `words`, only those whose names have one of them."""
    language = styling.names.languages.source
    for done, segment in enumerate(segments):
        progress(done, len(segments))
        if not (segment.is_untouched and segment.state is State.MACHINE):
            continue
        afresh = mentions(segment.source.text, language, words) if words else []
        if (afresh or words is None) and (
            target := styling(segment.source.text, segment.target, afresh)
        ) != segment.target:
            yield segment, replace(segment, target=target, machine=target)
