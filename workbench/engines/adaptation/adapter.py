"""The parts of adaptation in their order, and the guard that each change must pass."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from workbench.engines.adaptation.corrections import Correction, Proofreader
from workbench.engines.adaptation.fitting import Fitter, Mistakes
from workbench.engines.adaptation.journal import Journal
from workbench.engines.adaptation.replacements import Replacement, Replacements
from workbench.engines.adaptation.steering import Steering
from workbench.engines.adaptation.vocabulary import Vocabulary
from workbench.engines.engine import Engine
from workbench.engines.faults import faults
from workbench.engines.guided import Decoding, GuidedEngine, Hypothesis
from workbench.engines.joints import with_joints_mended
from workbench.engines.numbers import with_plain_numbers
from workbench.engines.phrases.learned import Learned
from workbench.engines.splicing import edited
from workbench.engines.word_alignment import WordAligner
from workbench.memory.memory import Memory
from workbench.memory.stems import forms, is_negation
from workbench.morphology.analysis import Morphology
from workbench.progress import Progress, unreported
from workbench.text.languages import ARABIC, LanguagePair

_CANDIDATES = Decoding(beam=8, count=8)
_MOST_REMEMBERED = 512
_LOT = 128
_MOST_PLACES = 6
_LONGEST_TEXT = 800


class Adapter:
    """One memory in one direction. Any thread may use it."""

    def __init__(
        self,
        memory: Memory,
        languages: LanguagePair,
        morphology: Morphology,
        learned: Callable[[], Learned | None],
        mistakes: Mistakes,
    ) -> None:
        self.memory, self._languages, self._learned, self._mistakes = memory, languages, learned, mistakes
        self._vocabulary = Vocabulary(morphology)
        self._journal = Journal(memory, languages)
        self._keys: dict[Correction, tuple[str, str, str]] = {}
        self._replacements = Replacements(self._vocabulary, [], frozenset(), self._keys)
        self._candidates: dict[tuple[str, str], list[Hypothesis]] = {}
        self._lock = threading.Lock()

    def __call__(
        self, engine: Engine, sources: Sequence[str], drafts: Sequence[str], progress: Progress = unreported
    ) -> list[str]:
        return [stages[-1] for stages in self.stages(engine, sources, drafts, progress)]

    def stages(
        self, engine: Engine, sources: Sequence[str], drafts: Sequence[str], progress: Progress = unreported
    ) -> list[Sequence[str]]:
        """Each draft after re-ranking, after taking the memory's phrases, and after the replacements."""
        pairs = list(zip(sources, drafts, strict=True))
        done: dict[tuple[str, str], Sequence[str]] = {}
        if isinstance(engine, GuidedEngine):
            replacements, learned = self.replacements(lambda: engine, progress), self._learned()
            waiting = [(s, d) for s, d in dict.fromkeys(pairs) if d != s and 0 < len(d) <= _LONGEST_TEXT]
            for start in range(0, len(waiting), _LOT):
                lot = waiting[start : start + _LOT]
                steerings = self._steerings(learned, [source for source, _ in lot], progress)
                candidates = self._candidates_for(engine, list(steerings), progress)
                for source, draft in lot:
                    progress(len(done), len(waiting))
                    passes = partial(self._passes, source, replacements.unwanted(source))
                    chosen = steered = draft
                    if steering := steerings.get(source):
                        better = steering.reranked(draft, candidates[source])
                        chosen = steered = next((text for text in better if passes(draft, text)), draft)
                        edits = steering.edits(engine, self._aligner(engine), chosen)
                        for edit in sorted(edits, reverse=True):
                            steered = text if passes(steered, text := edited(steered, [edit])) else steered
                    done[source, draft] = chosen, steered, self._replaced(engine, replacements, source, steered)
        return [done.get(pair, [pair[1]] * 3) for pair in pairs]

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

    def _candidates_for(
        self, engine: GuidedEngine, sources: list[str], progress: Progress
    ) -> dict[str, list[Hypothesis]]:
        """They are remembered, as the window adapts a draft again after each confirmation."""
        known = self._candidates
        new = [source for source in sources if (engine.name, source) not in known]
        texts = list(map(with_plain_numbers, new)) if self._languages.source == ARABIC else new
        ranked = engine.hypotheses(texts, self._languages, _CANDIDATES, progress=progress)
        known = known | {
            (engine.name, source): [Hypothesis(with_joints_mended(text, each.text), each.score) for each in own]
            for source, text, own in zip(new, texts, ranked, strict=True)
        }
        self._candidates = dict(list(known.items())[-_MOST_REMEMBERED:])
        return {source: known[engine.name, source] for source in sources}

    def _replaced(self, engine: GuidedEngine, replacements: Replacements, source: str, draft: str) -> str:
        fitter, taken = Fitter(engine, self._vocabulary, self._languages, self._mistakes), set[str]()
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
                if text != draft and self._passes(source, [], draft, text):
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
