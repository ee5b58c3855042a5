"""The parts of adaptation in their order, and the guard that each change must pass."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

from workbench.aligner.word_alignment import WordAligner
from workbench.drafting.drafts import machine_translations, n_best
from workbench.drafting.faults import faults
from workbench.drafting.substitution import Choice, likelihoods
from workbench.language.opposites import loses_a_pole
from workbench.language.splicing import edited
from workbench.language.stems import forms, is_negation
from workbench.learning.adaptation.corrections import Proofreader
from workbench.learning.adaptation.fitting import Fitter
from workbench.learning.adaptation.grammar import Grammar
from workbench.learning.adaptation.journal import Journal
from workbench.learning.adaptation.phrase_insertion import MemoryPhrases, good_enough
from workbench.learning.adaptation.proxy_tuned import ProxyTunedEngine
from workbench.learning.adaptation.replacements import Replacement, Replacements
from workbench.learning.adaptation.subject import LARGE, is_on_subject
from workbench.learning.adaptation.tuned_engine import TunedEngine
from workbench.learning.adaptation.vocabulary import Vocabulary
from workbench.learning.phrases.learned import Learned
from workbench.memory.memory import Memory
from workbench.models.engine import Engine
from workbench.models.guided import GuidedEngine
from workbench.morphology.analysis import Morphology
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic
from workbench.text.words import word_texts

STAGES = 3
_BATCH = 128
_MOST_PLACES = 6
_LONGEST_TEXT = 800

_Pair = tuple[str, str]
"""A source, and the engine's draft of it."""
_Drafts = dict[_Pair, str]
"""What each draft has become."""


class Adapter:
    """The adaptation to one memory in one direction. Any thread may use it."""

    def __init__(
        self,
        memory: Memory,
        languages: LanguagePair,
        morphology: Morphology,
        learned: Callable[[], Learned | None],
        grammar: Grammar,
    ) -> None:
        self.memory, self._languages, self._learned, self._grammar = memory, languages, learned, grammar
        self._vocabulary = Vocabulary(morphology)
        self._journal = Journal(memory, languages)
        self._replacements = Replacements(self._vocabulary, [], frozenset())
        self._lock = threading.Lock()

    def engine(self, model: GuidedEngine, tuned: GuidedEngine) -> TunedEngine:
        """The model with its tuned copy, or a large one with the starter's, as the memory stands at this moment."""
        if (smaller := model.smaller(self._languages)) is not model:
            tuned = ProxyTunedEngine(model, smaller, tuned)
        learned = self._learned()
        # The copy has learned only the newest units of a large memory, whose subject the rest says nothing about.
        is_large = learned is not None and learned.size > LARGE
        return TunedEngine(model, tuned, cache(lambda source: is_large or bool(self._phrases(learned, source))))

    def __call__(
        self, engine: Engine, sources: Sequence[str], drafts: Sequence[str], progress: Progress = unreported
    ) -> list[str]:
        return [stages[-1] for stages in self.stages(engine, sources, drafts, progress)]

    def stages(
        self, engine: Engine, sources: Sequence[str], drafts: Sequence[str], progress: Progress = unreported
    ) -> list[Sequence[str]]:
        """Each draft as the engine made it, after taking phrases, and after the replacements."""
        pairs = list(zip(sources, drafts, strict=True))
        done: dict[_Pair, Sequence[str]] = {}
        if isinstance(engine, GuidedEngine):
            waiting = [(s, d) for s, d in dict.fromkeys(pairs) if d != s and 0 < len(d) <= _LONGEST_TEXT]
            for start in range(0, len(waiting), _BATCH):
                done |= self._stages(engine, waiting[start : start + _BATCH], progress)
        return [done.get(pair, [pair[1]] * STAGES) for pair in pairs]

    def replacements(self, engine: Callable[[], Engine | None], progress: Progress = unreported) -> Replacements:
        """With the memory's latest confirmation. The engine is asked for only if there is one to read."""
        with self._lock:
            journal = self._journal
            if journal.catch_up(lambda: Proofreader(self._vocabulary, self._aligner(engine())), progress):
                entries = list(journal.entries.values())
                self._replacements = Replacements(self._vocabulary, entries, journal.removals)
            return self._replacements

    def remove(self, replacements: Iterable[Replacement]) -> None:
        """Until the translator makes the same correction again."""
        self._journal.remove((each.entry.unit, each.number) for one in replacements for each in one.sightings)

    def _aligner(self, engine: Engine | None) -> WordAligner:
        return WordAligner(self._languages, engine, self._vocabulary.morphology)

    def _stages(self, engine: GuidedEngine, pairs: list[_Pair], progress: Progress) -> dict[_Pair, Sequence[str]]:
        model, tuned = (engine.model, engine.tuned) if isinstance(engine, TunedEngine) else (engine, None)
        replacements, learned, phrases = self.replacements(lambda: model, progress), self._learned(), {}
        drafts = {pair: pair[1] for pair in pairs}
        for at, pair in enumerate(pairs):
            progress(at, len(pairs))
            if own := self._phrases(learned, pair[0]):
                phrases[pair[0]] = own
            if isinstance(engine, TunedEngine) and engine.is_for_tuned(pair[0]):
                drafts[pair] = self._soundest(engine, *pair, progress)
        phrased = self._with_phrases(engine, drafts, phrases, progress)
        fitter = Fitter(model, tuned, self._vocabulary, self._languages)
        stages: dict[_Pair, Sequence[str]] = {}
        for pair in pairs:
            progress(len(stages), len(pairs))
            stages[pair] = drafts[pair], phrased[pair], self._replaced(fitter, replacements, pair[0], phrased[pair])
        return stages

    def _phrases(self, learned: Learned | None, source: str) -> MemoryPhrases | None:
        """None unless the source is on the memory's subject."""
        if learned is None or (learned.size > LARGE and not is_on_subject(learned, source)):
            return None
        phrases = MemoryPhrases(learned, self.memory, source)
        return phrases if phrases.has_advice else None

    def _soundest(self, engine: TunedEngine, source: str, draft: str, progress: Progress) -> str:
        """A tuned copy's draft, or a sounder one of its n-best."""

        def lapses(text: str) -> tuple[int, ...]:
            lost_negations = max(0, _negations(source) - _negations(text))
            return *faults(source, text, self._languages), lost_negations, self._grammar.mistakes(source, text)

        if any(self._vocabulary.places(words, draft) for words in self._replacements.unwanted(source)):
            # The copy has learned a replacement that the user has since removed.
            return machine_translations(engine.model, [source], self._languages, progress)[0]
        if not any(lapses(draft)):
            return draft
        [others] = n_best(engine, [source], self._languages, progress)
        return min([draft, *(other.text for other in others)], key=lapses)

    def _with_phrases(
        self, engine: GuidedEngine, drafts: _Drafts, phrases: dict[str, MemoryPhrases], progress: Progress
    ) -> _Drafts:
        aligner, tried = self._aligner(engine), {}
        for pair, draft in drafts.items():
            progress(0, len(drafts))
            if pair[0] in phrases and (insertions := phrases[pair[0]].insertions(aligner, draft)):
                tried[pair] = insertions
        choices = [Choice(pair[0], drafts[pair], [[], *([each.edit] for each in tried[pair])]) for pair in tried]
        drafts = dict(drafts)
        for pair, (own, *others) in zip(tried, likelihoods(engine, self._languages, choices, progress), strict=True):
            for edit in sorted(good_enough(tried[pair], [other - own for other in others]), reverse=True):
                if self._is_safe(pair[0], drafts[pair], text := edited(drafts[pair], [edit])):
                    drafts[pair] = text
        return drafts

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
                is_sound = text != draft and self._passes(source, draft, text)
                if is_sound and fitter.keeps_sense(source, draft, text, replacement):
                    draft = text
                    taken.add(replacement.latest.new)
                else:
                    refused += 1
        return draft

    def _is_safe(self, source: str, old: str, new: str) -> bool:
        """Whether a phrase passes, costs no modal or plural, and brings back no replacement that the user removed."""
        if loses_a_pole(source, old, new) or self._is_recounted(old, new):
            return False
        places, unwanted = self._vocabulary.places, self._replacements.unwanted(source)
        is_wanted = all(len(places(words, new)) <= len(places(words, old)) for words in unwanted)
        return is_wanted and self._passes(source, old, new)

    def _is_recounted(self, old: str, new: str) -> bool:
        """The memory has a singular for "bikes" wherever a number counted them."""
        was, now = (set(filter(has_arabic, word_texts(text))) for text in (old, new))
        gone, come = ([self._vocabulary.morphology.readings(word)[0] for word in own] for own in (was - now, now - was))
        return any(a.lex == b.lex and (a.pos, a.num, b.num) == ("noun", "p", "s") for a in gone for b in come)

    def _passes(self, source: str, old: str, new: str) -> bool:
        """A change may not cost a number, a literal, a negation or any grammar that can be checked."""
        mistakes = partial(self._grammar.mistakes, source)
        return (
            all(a <= b for a, b in zip(*(faults(source, text, self._languages) for text in (new, old)), strict=True))
            and _negations(new) == _negations(old)
            and (not (count := mistakes(new)) or count <= mistakes(old))
        )


def _negations(text: str) -> int:
    return sum(map(is_negation, forms(text)))
