"""First drafts. A file's own targets stay, and each other segment goes through these steps until one drafts it:

1. The memory's exact match.
2. The exact match of its source in Standard Arabic, if that is in Arabizi or a dialect.
3. What stands round a quotation of the Qur'an, which is itself left as it is.
4. The repair of a fuzzy match, of the whole or of its clauses.
5. The reference of labels and formulas, which also goes before a low match of a label.
6. The engine's own translation, with the `adaptation` to the client.

The `Filling` says how far to go. The engine sees a segment's `Wording`. What it wrote then gets the client's terms,
its codes and the client's style. A language model is shown the fuzzy matches, in place of their repair.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from workbench.documents.document import Document, State
from workbench.drafting.clause_matches import ClauseSearch
from workbench.drafting.client_style import Styling
from workbench.drafting.code_placement import with_codes
from workbench.drafting.drafts import cancellable, machine_translations, part_of
from workbench.drafting.finishing import finished
from workbench.drafting.overlap import overlapped
from workbench.facts.counting import with_counted_nouns
from workbench.jobs.client_engines import ClientEngines
from workbench.jobs.filling import Fill, Filling, client_filling
from workbench.jobs.job import context_of
from workbench.jobs.looking_up import LookingUp, is_a_word_alone
from workbench.jobs.prompting import Prompting, neighbours_at
from workbench.jobs.segment import FROM_MEMORY, Key, Segment
from workbench.jobs.segmenting import segments_of
from workbench.jobs.strings.known_labels import labelled
from workbench.jobs.strings.wording import Wording
from workbench.memory.client_names import ClientNames
from workbench.memory.client_style import style_of
from workbench.memory.match import EXACT, HIGH, Match
from workbench.memory.memories import Memories
from workbench.models.engine import Engine
from workbench.models.engines import COPY
from workbench.models.guided import GuidedEngine
from workbench.models.machine import cores
from workbench.progress import Progress, batches, unreported
from workbench.text.codes import code_faults
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.dialect.pivot import Pivot
    from workbench.drafting.source_terms import Uses
    from workbench.learning.adaptation.adaptation import Adaptation
    from workbench.memory.terms.termbases import Termbases
    from workbench.models.server.chat import LanguageModel
    from workbench.morphology.analysis import Morphology

_Waiting = Sequence[tuple[Segment, str]]
_Batch = tuple[Sequence[Segment], Engine, Sequence[str] | None]
"""Segments, their engine, and its translations of them if those are made already."""
_BATCH = 500
"""So many segments go through all the steps together, while the engine still remembers its searches for them."""
_FIRST_BATCH, _FOR_A_CORE = 32, 64


@dataclass(frozen=True)
class Drafter:
    """The parts that are given as functions are opened only when a segment needs them."""

    engines: ClientEngines
    memories: Memories
    morphology: Callable[[], Morphology]
    termbases: Callable[[], Termbases]
    pivot: Callable[[], Pivot]
    languages: LanguagePair
    client: str | None = None
    engine_name: str | None = None
    adaptation: Adaptation | None = None
    """For the engine's own translations only: a repaired match keeps the translator's wording."""
    translate: Callable[[Engine, Sequence[str], LanguagePair, Progress], Sequence[str]] = machine_translations
    own_filling: Filling | None = None
    """The job's, which goes before its client's."""
    keeps_doubtful: bool = True
    """Whether a match that is not fully repaired may be a draft. It may where a translator will see its marks."""
    prompting: Prompting = field(default_factory=Prompting)

    @property
    def language_model(self) -> LanguageModel | None:
        return self.engines.language_model(self.languages, self.engine_name)

    @property
    def filling(self) -> Filling:
        return self.own_filling or client_filling(self.memories.open(self.client).folder)

    @property
    def search(self) -> ClauseSearch:
        return ClauseSearch(self.memories, self.morphology, self.client, self.languages)

    def segments(self, document: Document, file: int = 0) -> list[Segment]:
        """The document's segments. A paragraph that the memory holds as one unit stays one segment."""

        def matches(paragraphs: list[TaggedText]) -> Sequence[Match | None]:
            return self.memories.exact(self.client, [(each, "") for each in paragraphs], self.languages)

        return segments_of(document, self.languages.source, file, None if self.engine_name == COPY else matches)

    def drafted(self, segments: Sequence[Segment], progress: Progress = unreported) -> list[Segment]:
        """All of a document's segments, with a draft in each that awaits one."""
        waiting = [
            (segment, context_of(segment, previous))
            for previous, segment in zip([None, *segments], segments, strict=False)
            if segment.awaits_draft
        ]
        drafter = self
        if self.language_model:
            near = {each.key: neighbours_at(segments, at) for at, each in enumerate(segments) if each.awaits_draft}
            drafter = replace(self, prompting=replace(self.prompting, neighbours=near))
        drafts = {segment.key: segment for segment in drafter.drafts(waiting, progress)}
        return [drafts.get(segment.key, segment) for segment in segments]

    def drafts(self, waiting: _Waiting, progress: Progress = unreported) -> list[Segment]:
        """These segments, each given with its context, with their drafts."""
        if self.engine_name == COPY:
            return [replace(segment, target=segment.source, state=State.DRAFT) for segment, _ in waiting]
        filling = self.filling
        if filling.fill is Fill.NOTHING:
            return [segment for segment, _ in waiting]
        drafts = self.matched(waiting)
        rest = self._rewritten(_without(drafts, waiting), progress)
        originals = {segment.key: segment for segment, _ in waiting}
        drafts += self.matched([each for each in rest if each[0].source != originals[each[0].key].source])
        looking_up = self._looking_up(cancellable(progress))
        unmatched = [originals[segment.key] for segment, _ in _without(drafts, rest)]
        quoting = looking_up.quoting(unmatched)
        drafts += looking_up.drafts(quoting) if filling.allows_machine else [plan.segment for plan in quoting]
        plans = {plan.segment.key: plan for plan in (looking_up.plans(unmatched) if filling.allows_machine else ())}
        least = EXACT if filling.allows_machine and self.language_model else filling.least
        found = self._fuzzy_matches(_without(drafts, rest), least, cancellable(progress))
        # A low match of a label is another label.
        labels = {key for key, plan in plans.items() if not plan.is_prose}
        found = [(each, matches) for each, matches in found if each.key not in labels or matches[0].score >= HIGH]
        count = len(_without(drafts, rest))
        drafts += self.repaired(found, part_of(progress, 0, len(found), count))
        drafts += looking_up.drafts([plans[each.key] for each, _ in _without(drafts, rest) if each.key in plans])
        left = [segment for segment, _ in _without(drafts, rest)]
        own = part_of(progress, count - len(left), len(left), count) if found else progress
        drafts += self._glossed(self._translated(left, own)) if filling.allows_machine else left
        return [originals[draft.key].with_draft_of(draft) for draft in drafts]

    def matched(self, waiting: _Waiting) -> list[Segment]:
        """Those of the segments that the memory has exactly, with its translation."""
        sources = [(segment.source, context) for segment, context in waiting]
        matches = self.memories.exact(self.client, sources, self.languages)
        return [
            replace(
                segment.emptied(), target=match.suggestion, state=State.MATCH, origin=FROM_MEMORY, score=match.score
            )
            for (segment, _), match in zip(waiting, matches, strict=True)
            if match and _stands_as_it_is(match, segment)
        ]

    def repaired(
        self, matches: Sequence[tuple[Segment, Sequence[Match]]], progress: Progress = unreported
    ) -> list[Segment]:
        """Those of the segments that their fuzzy matches can draft, with the drafts."""
        if not matches:
            return []
        from workbench.jobs.repairing import Repairing

        engine = self._engine if self._has_engine and self.filling.allows_machine else None
        machine = (engine, partial(self._plain_translations, cancellable(progress))) if engine else None
        repairing = Repairing(self.search.linker, self.uses(), self.styling, machine, self.keeps_doubtful)
        return repairing(matches, progress)

    def translated(self, segments: Sequence[Segment], progress: Progress = unreported) -> list[Segment]:
        """The segments with the engine's own drafts, whatever the memory holds."""
        self.filling.require_machine()
        rewritten = [segment for segment, _ in self._rewritten([(segment, "") for segment in segments], progress)]
        looking_up = self._looking_up(cancellable(progress))
        quoting = looking_up.drafts(looking_up.quoting(segments))
        drafts = {draft.key: replace(draft, origin=(self.language_model or self._engine).name) for draft in quoting}
        own = iter(self._translated([each for each in rewritten if each.key not in drafts], progress))
        return [segment.with_draft_of(drafts.get(segment.key) or next(own)) for segment in segments]

    def looked_up(self, segments: Sequence[Segment], progress: Progress = unreported) -> list[Segment]:
        """Those of the segments that the reference can draft, with the drafts."""
        looking_up = self._looking_up(progress)
        return looking_up.drafts(looking_up.plans(segments))

    def _looking_up(self, progress: Progress) -> LookingUp:
        def stored(texts: Sequence[str]) -> list[str | None]:
            matches = self.memories.exact(self.client, [(TaggedText(text), "") for text in texts], self.languages)
            return [match.suggestion.text if match else None for match in matches]

        def uses() -> Uses | None:
            return self.uses() if self.termbases().sizes(self.client) else None

        def translated(segments: Sequence[Segment]) -> list[Segment]:
            rewritten = self._rewritten([(segment, "") for segment in segments], progress)
            # These are pieces, whose keys are not the document's.
            alone = replace(self, prompting=replace(self.prompting, neighbours={}))
            return alone._translated([segment for segment, _ in rewritten], progress)

        return LookingUp(self.languages, lambda: self.styling, stored, self.search.field_label, uses, translated)

    def _glossed(self, drafts: list[Segment]) -> list[Segment]:
        """An engine that has learned from the client may know the client's word better than a dictionary."""
        if not any(map(is_a_word_alone, drafts)) or (
            self.adaptation and self.adaptation.of(self.client, self.languages)
        ):
            return drafts
        looking_up = self._looking_up(unreported)
        return [looking_up.glossed(each, self.morphology()) if is_a_word_alone(each) else each for each in drafts]

    def uses(self) -> Uses:
        from workbench.drafting.source_terms import Uses

        return Uses(self.termbases(), self.morphology(), self.client, self.languages)

    @property
    def names(self) -> ClientNames:
        return ClientNames(self.memories.choices, self.termbases, self.client, self.languages)

    @property
    def styling(self) -> Styling:
        return Styling(style_of(self.memories.open(self.client)), self.names)

    @property
    def _has_engine(self) -> bool:
        """Whether there is an engine other than a language model."""
        return bool(self.engines.names(self.languages) or (self.engine_name and not self.language_model))

    @property
    def _engine(self) -> Engine:
        return self.engines.engine(self.languages, self.engine_name, self.client)

    def _rewritten(self, waiting: _Waiting, progress: Progress) -> _Waiting:
        if self.languages.source != ARABIC:
            return waiting
        sources = self.pivot().rewritten([segment.source for segment, _ in waiting], self.client, progress)
        return [(replace(old, source=new), context) for (old, context), new in zip(waiting, sources, strict=True)]

    def _fuzzy_matches(self, waiting: _Waiting, least: int, progress: Progress) -> list[tuple[Segment, list[Match]]]:
        if not waiting or not (search := self.search).counts:
            return []
        found = []
        for segment, context in waiting:
            progress(0, 0)
            if matches := [each for each in search.matches(segment.source, context, 1) if each.score >= least]:
                found.append((segment, matches))
        return found

    def _plain_translations(self, progress: Progress, texts: Sequence[str]) -> list[str]:
        segments = [Segment(Key(0, at, 0), TaggedText(text)) for at, text in enumerate(texts)]
        return self._engine_texts(self._adapted_engine(), segments, progress)

    def _adapted_engine(self) -> Engine:
        return self.adaptation.engine(self.client, self.languages, self._engine) if self.adaptation else self._engine

    def _translated(self, segments: Sequence[Segment], progress: Progress) -> list[Segment]:
        """The engine is loaded only if there are any."""
        if not segments:
            return []
        if model := self.language_model:
            return self._prompted(model, segments, progress)
        if self.languages != LanguagePair(ENGLISH, ARABIC):
            return self._by_the_engine(segments, progress)
        found = labelled(segments, self._looking_up(unreported).buttons)
        drafts = self._by_the_engine([each.shown for each in found], progress)
        return [each.restored(draft, own.source) for each, draft, own in zip(found, drafts, segments, strict=True)]

    def _by_the_engine(self, segments: Sequence[Segment], progress: Progress) -> list[Segment]:
        # A batch of like lengths is the quickest, and has a sentence's repetitions together.
        order = sorted(range(len(segments)), key=lambda at: (-len(text := segments[at].source.text), text))
        waiting = [replace(segments[at], score=0) for at in order]
        drafts: list[Segment] = []
        with closing(self._batches(waiting)) as coming:
            for batch, engine, made in coming:
                own = part_of(progress, len(drafts), len(batch), len(waiting))
                texts = self._engine_texts(engine, batch, own, made=made)
                drafts += self._finished(engine, batch, texts, engine.name, own)
                progress(len(drafts), len(waiting))
        return [draft for _, draft in sorted(zip(order, drafts, strict=True))]

    def _prompted(self, model: LanguageModel, segments: Sequence[Segment], progress: Progress) -> list[Segment]:
        """Repetitions are asked for once. Where a reply is dropped, the pair's default engine drafts the segment."""
        from workbench.drafting.prompted.replies import Dropped
        from workbench.jobs.briefing import prompted_engine

        drafts: dict[object, Segment] = {}
        others = self.engines.names(self.languages)
        for at, segment in enumerate(each.emptied() for each in segments):
            if (segment.source, segment.variant) in drafts:
                continue
            engine, own = prompted_engine(self, model, segment), part_of(progress, at, 1, len(segments))
            # Placing codes and terms takes an engine's attention, and many small translations.
            guide = self._engine if others else engine.for_retries()
            try:
                asking = replace(self, adaptation=None, translate=partial(_by, engine))
                [draft] = self._finished(guide, [segment], asking._engine_texts(guide, [segment], own), model.name, own)
            except Dropped as reason:
                self.prompting.tell(segment, reason)
                draft = replace(self, engine_name=others[0])._translated([segment], own)[0] if others else segment
            drafts[segment.source, segment.variant] = draft
        return [each.with_draft_of(drafts[each.source, each.variant]) for each in segments]

    def _batches(self, segments: Sequence[Segment]) -> Generator[_Batch, None, None]:
        """Where nobody is typing, each batch of a long document is translated while the one before is finished."""

        def translated(batch: Sequence[Segment], progress: Progress) -> _Batch:
            engine = self._adapted_engine()
            sources = [source for segment in batch for source in Wording(segment, self.languages).sources]
            return batch, engine, self.translate(engine, sources, self.languages, progress)

        if self.engines.low_priority or len(segments) <= _FIRST_BATCH or not isinstance(self._engine, GuidedEngine):
            yield from ((batch, self._adapted_engine(), None) for batch in batches(segments, _BATCH))
        else:
            # Three are in hand at once.
            rest = batches(segments[_FIRST_BATCH:], min(_BATCH // 3, _FOR_A_CORE * cores()))
            yield from overlapped(translated, [segments[:_FIRST_BATCH], *rest])

    def _engine_texts(
        self,
        engine: Engine,
        segments: Sequence[Segment],
        progress: Progress,
        *,
        made: Sequence[str] | None = None,
        is_second_try: bool = False,
    ) -> list[str]:
        wordings = [Wording(segment, self.languages, is_second_try=is_second_try) for segment in segments]
        sources = [source for wording in wordings for source in wording.sources]
        made = made or self.translate(engine, sources, self.languages, progress)
        texts = self._with_terms(engine, sources, self._adapted(engine, sources, made, progress), made, progress)
        if self.languages == LanguagePair(ENGLISH, ARABIC):
            texts = [with_counted_nouns(self.morphology, *pair) for pair in zip(sources, texts, strict=True)]
        pieces = [piece for wording in wordings for piece in wording.pieces]
        revised = iter(with_codes(engine, pieces, texts, self.languages, cancellable(progress)))
        drafts = [wording.draft(list(islice(revised, len(wording.sources))), self.morphology) for wording in wordings]
        lost = [each for each, draft in zip(segments, drafts, strict=True) if draft is None]
        again = iter(self._engine_texts(engine, lost, cancellable(progress), is_second_try=True) if lost else ())
        return [next(again) if draft is None else draft for draft in drafts]

    def _adapted(
        self, engine: Engine, sources: Sequence[str], texts: Sequence[str], progress: Progress
    ) -> Sequence[str]:
        if not self.adaptation:
            return texts
        return self.adaptation.adapted(self.client, self.languages, engine, sources, texts, cancellable(progress))

    def _with_terms(
        self, engine: Engine, sources: Sequence[str], texts: Sequence[str], made: Sequence[str], progress: Progress
    ) -> Sequence[str]:
        if not self.termbases().sizes(self.client):
            return texts
        from workbench.drafting.term_use import TermUse

        def again(shown: Sequence[str]) -> list[str]:
            plain = self.translate(engine, shown, self.languages, cancellable(progress))
            return list(map(self.names.respelled, shown, self._adapted(engine, shown, plain, progress)))

        # A name's place is known exactly, while a term's has to be guessed.
        texts = list(map(self.names.respelled, sources, texts))
        # A language model is told the terms, and takes too long to be asked twice.
        is_quick = isinstance(engine, GuidedEngine) and not self.language_model
        use = TermUse(self.termbases(), self.morphology(), self.client, self.languages, again if is_quick else None)
        return use(engine, sources, texts, cancellable(progress), frozenset(made if is_quick else ()))

    def _finished(
        self, engine: Engine, segments: Sequence[Segment], texts: Sequence[str], origin: str, progress: Progress
    ) -> list[Segment]:
        sources = [segment.source for segment in segments]
        drafts = finished(engine, sources, texts, self.languages, self.styling, cancellable(progress))
        return [
            replace(segment, target=draft, state=State.MACHINE, origin=origin, machine=draft)
            for segment, draft in zip(segments, drafts, strict=True)
        ]


def _by(engine: Engine, _: Engine, texts: Sequence[str], languages: LanguagePair, progress: Progress) -> list[str]:
    return machine_translations(engine, texts, languages, progress)


def _without(drafts: Sequence[Segment], waiting: _Waiting) -> _Waiting:
    drafted = {draft.key for draft in drafts}
    return [(segment, context) for segment, context in waiting if segment.key not in drafted]


def _stands_as_it_is(match: Match, segment: Segment) -> bool:
    # Plural forms share their source, and only the context tells one form's translation from another's.
    return not code_faults(segment.source, match.suggestion) and (match.score > EXACT or not segment.variant)
