"""First drafts: a file's own targets stay, then come the memory's exact matches, then the engine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from workbench.documents.document import Document, State
from workbench.engines.drafts import machine_drafts
from workbench.engines.engines import COPY, Engines
from workbench.jobs.job import context_of
from workbench.jobs.segment import FROM_MEMORY, Segment
from workbench.jobs.segmenting import segments_of
from workbench.memory.matches import Match
from workbench.memory.memories import Memories
from workbench.memory.scoring import EXACT
from workbench.progress import Progress, unreported
from workbench.text.codes import code_faults
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


@dataclass(frozen=True)
class Drafter:
    engines: Engines
    memories: Memories
    languages: LanguagePair
    memory_name: str | None = None
    engine_name: str | None = None

    def segments(self, document: Document, file: int = 0) -> list[Segment]:
        """The document's segments. A paragraph that the memory holds as one unit stays one segment."""
        segments = segments_of(document, self.languages.source, file)
        if self.engine_name == COPY:
            return segments
        divided = list({segment.key.passage: None for segment in segments if segment.key.start and segment.before.text})
        wholes = [(document.passages[index].source, "") for index in divided]
        known = self.memories.exact(self.memory_name, wholes, self.languages)
        whole = {index for index, match in zip(divided, known, strict=True) if match}
        return segments_of(document, self.languages.source, file, whole) if whole else segments

    def drafted(self, segments: Sequence[Segment], progress: Progress = unreported) -> list[Segment]:
        """All of a document's segments, with a draft in each that awaits one."""
        waiting = [
            (segment, context_of(segment, previous))
            for previous, segment in zip([None, *segments], segments, strict=False)
            if segment.awaits_draft
        ]
        drafts = {segment.key: segment for segment in self.drafts(waiting, progress)}
        return [drafts.get(segment.key, segment) for segment in segments]

    def drafts(self, waiting: Sequence[tuple[Segment, str]], progress: Progress = unreported) -> list[Segment]:
        """These segments, each given with its context, with their drafts."""
        if self.engine_name == COPY:
            return [replace(segment, target=segment.source, state=State.DRAFT) for segment, _ in waiting]
        matched = {segment.key: segment for segment in self.matched(waiting)}
        rest = [segment for segment, _ in waiting if segment.key not in matched]
        return [*matched.values(), *self.translated(rest, progress)]

    def matched(self, waiting: Sequence[tuple[Segment, str]]) -> list[Segment]:
        """Those of the segments that the memory has exactly, with its translation."""
        sources = [(segment.source, context) for segment, context in waiting]
        matches = self.memories.exact(self.memory_name, sources, self.languages)
        return [
            replace(
                segment.emptied(), target=match.suggestion, state=State.MATCH, origin=FROM_MEMORY, score=match.score
            )
            for (segment, _), match in zip(waiting, matches, strict=True)
            if match and _stands_as_it_is(match, segment)
        ]

    def translated(self, segments: Sequence[Segment], progress: Progress = unreported) -> list[Segment]:
        """The segments with the engine's drafts. The engine is loaded only if there are any."""
        if not segments:
            return []
        engine = self.engines.engine(self.languages, self.engine_name)
        drafts = machine_drafts(engine, [segment.source for segment in segments], self.languages, progress)
        return [
            with_machine_draft(segment, draft, engine.name) for segment, draft in zip(segments, drafts, strict=True)
        ]


def with_machine_draft(segment: Segment, draft: TaggedText, engine_name: str) -> Segment:
    return replace(segment, target=draft, state=State.MACHINE, origin=engine_name, score=0, machine=draft)


def _stands_as_it_is(match: Match, segment: Segment) -> bool:
    # Plural forms share their source, and only the context tells one form's translation from another's.
    return not code_faults(segment.source, match.suggestion) and (match.score > EXACT or not segment.variant)
