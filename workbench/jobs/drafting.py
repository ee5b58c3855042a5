"""First drafts. A file's own targets stay, and each other segment goes through these steps until one drafts it:

1. The memory's exact match.
2. The `rewrites` of its source, and the exact match of that.
3. The engine: its repair of a high fuzzy match, or else its own translation with the `adaptation` to the client.

The engine sees a segment's `Wording`. What it wrote then goes through the `revisions`, and gets its codes and the
client's style.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

from workbench.documents.document import Document, State
from workbench.drafting.code_placement import with_codes
from workbench.drafting.drafts import finishing, machine_translations
from workbench.drafting.repair import is_worth_repairing, repaired
from workbench.jobs.job import context_of
from workbench.jobs.segment import FROM_MEMORY, FROM_REPAIR, Segment
from workbench.jobs.segmenting import segments_of
from workbench.jobs.strings.wording import Wording
from workbench.memory.client_style import style_of
from workbench.memory.matches import Match
from workbench.memory.memories import Memories
from workbench.memory.scoring import EXACT
from workbench.models.engine import Engine
from workbench.models.engines import COPY, Engines
from workbench.models.guided import GuidedEngine
from workbench.progress import Progress, unreported
from workbench.text.codes import code_faults
from workbench.text.direction import unscrambled
from workbench.text.languages import ARABIC, LanguagePair, is_right_to_left
from workbench.text.style import styled
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology

Rewrite = Callable[[Sequence[TaggedText], Progress], Sequence[TaggedText]]
"""A step before the memory and the engine: from sources to what they should be given instead, with the same codes."""
Revision = Callable[[Engine, Sequence[str], Sequence[str], Progress], Sequence[str]]
"""A step after the engine: from sources and their drafts, both without codes, to better drafts."""

_Waiting = Sequence[tuple[Segment, str]]


@dataclass(frozen=True)
class Drafter:
    engines: Engines
    memories: Memories
    morphology: Callable[[], Morphology]
    languages: LanguagePair
    memory_name: str | None = None
    engine_name: str | None = None
    rewrites: Sequence[Rewrite] = ()
    revisions: Sequence[Revision] = ()
    adaptation: Revision | None = None
    """For the engine's own translations only: a repaired match keeps the translator's wording."""
    translate: Callable[[Engine, Sequence[str], LanguagePair, Progress], Sequence[str]] = machine_translations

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

    def drafts(self, waiting: _Waiting, progress: Progress = unreported) -> list[Segment]:
        """These segments, each given with its context, with their drafts."""
        if self.engine_name == COPY:
            return [replace(segment, target=segment.source, state=State.DRAFT) for segment, _ in waiting]
        drafts = self.matched(waiting)
        rest = self._rewritten(_without(drafts, waiting), progress)
        originals = {segment.key: segment for segment, _ in waiting}
        drafts += self.matched([each for each in rest if each[0].source != originals[each[0].key].source])
        drafts += self.repaired(self._fuzzy_matches(_without(drafts, rest)), progress)
        drafts += self._translated([segment for segment, _ in _without(drafts, rest)], progress)
        return [originals[draft.key].with_draft_of(draft) for draft in drafts]

    def matched(self, waiting: _Waiting) -> list[Segment]:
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

    def repaired(self, matches: Sequence[tuple[Segment, Match]], progress: Progress = unreported) -> list[Segment]:
        """Those of the segments whose fuzzy match lacks only codes, or that the engine can repair, with the repair."""
        uncoded = [(segment, match) for segment, match in matches if _lacks_only_codes(match, segment)]
        segments = [replace(segment, score=match.score) for segment, match in uncoded]
        texts = [match.suggestion.text for _, match in uncoded]
        recoded = self._finished(segments, texts, FROM_REPAIR, progress) if uncoded else []
        return recoded + self._reworded(matches, progress)

    def translated(self, segments: Sequence[Segment], progress: Progress = unreported) -> list[Segment]:
        """The segments with the engine's own drafts, whatever the memory holds."""
        rewritten = [segment for segment, _ in self._rewritten([(segment, "") for segment in segments], progress)]
        return list(map(Segment.with_draft_of, segments, self._translated(rewritten, progress)))

    def restyled(self, segments: Sequence[Segment]) -> list[Segment]:
        """Those untouched machine drafts that depart from the client's style, put into it."""
        drafts = [segment for segment in segments if segment.is_untouched and segment.state is State.MACHINE]
        targets = zip(drafts, self._in_style([draft.target for draft in drafts]), strict=True)
        return [replace(draft, target=target, machine=target) for draft, target in targets if target != draft.target]

    @property
    def _engine(self) -> Engine:
        return self.engines.engine(self.languages, self.engine_name, self.memory_name)

    def _rewritten(self, waiting: _Waiting, progress: Progress) -> _Waiting:
        sources: Sequence[TaggedText] = [segment.source for segment, _ in waiting]
        for rewrite in self.rewrites:
            sources = rewrite(sources, progress)
        return [(replace(old, source=new), context) for (old, context), new in zip(waiting, sources, strict=True)]

    def _fuzzy_matches(self, waiting: _Waiting) -> list[tuple[Segment, Match]]:
        if not waiting or not any(next(memory.units(), None) for memory in self.memories.consulted(self.memory_name)):
            return []
        return [
            (segment, match)
            for segment, context in waiting
            for match in self.memories.search(self.memory_name, segment.source, self.languages, context, limit=1)
        ]

    def _reworded(self, matches: Sequence[tuple[Segment, Match]], progress: Progress) -> list[Segment]:
        matches = [
            (segment, match)
            for segment, match in matches
            if is_worth_repairing(match, segment.source.text) and Wording(segment).is_plain
        ]
        if not matches or not isinstance(engine := self._engine, GuidedEngine):
            return []
        cases = [(segment.source.text, match.source.text, match.target.text) for segment, match in matches]
        texts = repaired(engine, cases, self.languages, finishing(progress))
        kept = [
            (replace(segment, score=match.score), text)
            for (segment, match), text in zip(matches, texts, strict=True)
            if text
        ]
        revised = self._revised([segment.source.text for segment, _ in kept], [text for _, text in kept], progress)
        return self._finished([segment for segment, _ in kept], revised, FROM_REPAIR, progress)

    def _translated(self, segments: Sequence[Segment], progress: Progress) -> list[Segment]:
        """The engine is loaded only if there are any."""
        if not segments:
            return []
        segments = [replace(segment, score=0) for segment in segments]
        return self._finished(segments, self._engine_texts(segments, progress), self._engine.name, progress)

    def _engine_texts(self, segments: Sequence[Segment], progress: Progress) -> list[str]:
        wordings = list(map(Wording, segments))
        sources = [source for wording in wordings for source in wording.sources]
        texts = self.translate(self._engine, sources, self.languages, progress)
        if self.adaptation:
            texts = self.adaptation(self._engine, sources, texts, progress)
        revised = iter(self._revised(sources, texts, progress))
        drafts = [wording.draft(list(islice(revised, len(wording.sources))), self.morphology) for wording in wordings]
        # A plural form whose count was lost is translated again with its placeholder, like any other segment.
        lost = [replace(each, variant="") for each, draft in zip(segments, drafts, strict=True) if draft is None]
        again = iter(self._engine_texts(lost, finishing(progress)) if lost else ())
        return [next(again) if draft is None else draft for draft in drafts]

    def _revised(self, sources: Sequence[str], texts: Sequence[str], progress: Progress) -> Sequence[str]:
        for revise in self.revisions:
            texts = revise(self._engine, sources, texts, finishing(progress))
        return texts

    def _finished(
        self, segments: Sequence[Segment], texts: Sequence[str], origin: str, progress: Progress
    ) -> list[Segment]:
        """Given their codes, and put in the client's style."""
        sources = [segment.source for segment in segments]
        drafts = self._in_style(with_codes(self._engine, sources, texts, self.languages, finishing(progress)))
        return [
            replace(segment, target=draft, state=State.MACHINE, origin=origin, machine=draft)
            for segment, draft in zip(segments, drafts, strict=True)
        ]

    def _in_style(self, drafts: list[TaggedText]) -> list[TaggedText]:
        if self.languages.target == ARABIC:
            style = style_of(self.memories.open(self.memory_name))
            drafts = [styled(draft, style) for draft in drafts]
        return list(map(unscrambled, drafts)) if is_right_to_left(self.languages.target) else drafts


def _without(drafts: Sequence[Segment], waiting: _Waiting) -> _Waiting:
    drafted = {draft.key for draft in drafts}
    return [(segment, context) for segment, context in waiting if segment.key not in drafted]


def _stands_as_it_is(match: Match, segment: Segment) -> bool:
    # Plural forms share their source, and only the context tells one form's translation from another's.
    return not code_faults(segment.source, match.suggestion) and (match.score > EXACT or not segment.variant)


def _lacks_only_codes(match: Match, segment: Segment) -> bool:
    same_words = match.source.text.strip() == segment.source.text.strip() and not segment.variant
    return same_words and bool(code_faults(segment.source, match.suggestion))
