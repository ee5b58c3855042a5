"""The parts of adaptation in their order, and the guard that each change must pass."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from workbench.aligner.word_alignment import WordAligner
from workbench.drafting.faults import faults
from workbench.language.splicing import edited
from workbench.learning.adaptation.corrections import Correction, Proofreader
from workbench.learning.adaptation.fitting import Fitter, Mistakes
from workbench.learning.adaptation.journal import Journal
from workbench.learning.adaptation.outputs import Outputs
from workbench.learning.adaptation.replacements import Replacement, Replacements
from workbench.learning.adaptation.reranking import Steering
from workbench.learning.adaptation.vocabulary import Vocabulary
from workbench.learning.phrases.learned import Learned
from workbench.memory.memory import Memory
from workbench.memory.stems import forms, is_negation
from workbench.models.engine import Engine
from workbench.models.guided import GuidedEngine
from workbench.morphology.analysis import Morphology
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair

STAGES = 4
_LOT = 128
_MOST_PLACES = 6
_LONGEST_TEXT = 800

_Pair = tuple[str, str]
_Guards = Mapping[str, Callable[[str, str], bool]]
"""For each source, whether one translation may give way to another."""


class Adapter:
    """One memory in one direction. Any thread may use it."""

    def __init__(
        self,
        memory: Memory,
        languages: LanguagePair,
        morphology: Morphology,
        learned: Callable[[], Learned | None],
        tuned: Callable[[str], GuidedEngine | None],
        mistakes: Mistakes,
    ) -> None:
        self.memory, self._languages, self._mistakes = memory, languages, mistakes
        self._learned, self._tuned = learned, tuned
        self._vocabulary = Vocabulary(morphology)
        self._journal = Journal(memory, languages)
        self._keys: dict[Correction, tuple[str, str, str]] = {}
        self._replacements = Replacements(self._vocabulary, [], frozenset(), self._keys)
        self._outputs: Outputs | None = None
        self._lock = threading.Lock()

    def __call__(
        self, engine: Engine, sources: Sequence[str], drafts: Sequence[str], progress: Progress = unreported
    ) -> list[str]:
        return [stages[-1] for stages in self.stages(engine, sources, drafts, progress)]

    def stages(
        self, engine: Engine, sources: Sequence[str], drafts: Sequence[str], progress: Progress = unreported
    ) -> list[Sequence[str]]:
        """Each draft by the tuned model, after re-ranking, after taking phrases, and after the replacements."""
        pairs = list(zip(sources, drafts, strict=True))
        done: dict[_Pair, Sequence[str]] = {}
        if isinstance(engine, GuidedEngine):
            replacements, learned = self.replacements(lambda: engine, progress), self._learned()
            tuned = self._tuned(engine.name)
            fitter = Fitter(engine, tuned, self._vocabulary, self._languages, self._mistakes)
            waiting = [(s, d) for s, d in dict.fromkeys(pairs) if d != s and 0 < len(d) <= _LONGEST_TEXT]
            for start in range(0, len(waiting), _LOT):
                lot = waiting[start : start + _LOT]
                steerings = self._steerings(learned, [source for source, _ in lot], progress)
                guards = {source: partial(self._passes, source, replacements.unwanted(source)) for source, _ in lot}
                outputs, known = self._outputs_of(tuned or engine), [pair for pair in lot if pair[0] in steerings]
                if tuned:
                    chosen = _by_tuned_model(outputs, known, guards, progress)
                else:
                    chosen = _reranked(outputs, known, steerings, guards, progress)
                for source, draft in lot:
                    progress(len(done), len(waiting))
                    first = steered = chosen.get((source, draft), draft)
                    if steering := steerings.get(source):
                        for edit in sorted(steering.edits(outputs.engine, self._aligner(engine), first), reverse=True):
                            steered = text if guards[source](steered, text := edited(steered, [edit])) else steered
                    last = self._replaced(fitter, replacements, source, steered)
                    done[source, draft] = first if tuned else draft, first, steered, last
        return [done.get(pair, [pair[1]] * STAGES) for pair in pairs]

    def replacements(self, engine: Callable[[], Engine | None], progress: Progress = unreported) -> Replacements:
        """With the memory's latest confirmation. The engine is asked for only if there is one to read."""
        with self._lock:
            journal = self._journal
            if journal.catch_up(lambda: Proofreader(self._vocabulary, self._aligner(engine())), progress):
                entries = list(journal.entries.values())
                self._replacements = Replacements(self._vocabulary, entries, journal.removals, self._keys)
            return self._replacements

    def remove(self, replacements: Iterable[Replacement]) -> None:
        """Until the translator makes the same correction again."""
        self._journal.remove((each.entry.unit, each.number) for one in replacements for each in one.sightings)

    def _aligner(self, engine: Engine | None) -> WordAligner:
        return WordAligner(self._languages, engine, self._vocabulary.morphology)

    def _steerings(self, learned: Learned | None, sources: list[str], progress: Progress) -> dict[str, Steering]:
        found = {}
        for at, source in enumerate(sources):
            progress(at, len(sources))
            if learned and (steering := Steering(learned, self.memory, source)).has_advice:
                found[source] = steering
        return found

    def _outputs_of(self, engine: GuidedEngine) -> Outputs:
        if (outputs := self._outputs) is None or outputs.engine is not engine:
            outputs = self._outputs = Outputs(engine, self._languages)
        return outputs

    def _replaced(self, fitter: Fitter, replacements: Replacements, source: str, draft: str) -> str:
        taken = set[str]()
        for replacement in replacements.of(source, draft):
            # Of two that undo each other, the first has its way.
            if not replacement.latest.is_spelling and any(
                self._vocabulary.places(replacement.latest.old, new) for new in taken
            ):
                continue
            refused = 0
            for _ in range(_MOST_PLACES):
                # Each change may move or reword the places after it.
                if not (spans := fitter.places(source, draft, replacement)[refused:]):
                    break
                text = fitter.replaced(source, draft, replacement, spans[0])
                is_sound = text != draft and self._passes(source, [], draft, text)
                if is_sound and fitter.keeps_sense(source, draft, text, replacement):
                    draft = text
                    taken.add(replacement.latest.new)
                else:
                    refused += 1
        return draft

    def _passes(self, source: str, unwanted: list[str], old: str, new: str) -> bool:
        """A change may not cost a number, a literal, a negation or any grammar that can be checked."""
        places = self._vocabulary.places
        return (
            all(a <= b for a, b in zip(*(faults(source, text, self._languages) for text in (new, old)), strict=True))
            and sum(map(is_negation, forms(new))) == sum(map(is_negation, forms(old)))
            and all(len(places(words, new)) <= len(places(words, old)) for words in unwanted)
            and (not (mistakes := self._mistakes(source, new)) or mistakes <= self._mistakes(source, old))
        )


def _by_tuned_model(outputs: Outputs, pairs: list[_Pair], guards: _Guards, progress: Progress) -> dict[_Pair, str]:
    """Its draft, or else the first of its runners-up that passes. Re-ranking adds nothing to what it has learned."""
    drafts = outputs.drafts([source for source, _ in pairs], progress)
    chosen = {(source, old): drafts[source] for source, old in pairs if guards[source](old, drafts[source])}
    refused = [pair for pair in pairs if pair not in chosen]
    others = outputs.candidates([source for source, _ in refused], progress)
    return chosen | {
        (source, old): next((each.text for each in others[source] if guards[source](old, each.text)), old)
        for source, old in refused
    }


def _reranked(
    outputs: Outputs, pairs: list[_Pair], steerings: dict[str, Steering], guards: _Guards, progress: Progress
) -> dict[_Pair, str]:
    candidates = outputs.candidates([source for source, _ in pairs], progress)
    return {
        (source, old): next(
            filter(partial(guards[source], old), steerings[source].reranked(old, candidates[source])), old
        )
        for source, old in pairs
    }
