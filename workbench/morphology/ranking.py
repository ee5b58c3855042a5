"""MADA's ranker: the classifiers' scores, the English side and the user's earlier picks, put together."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain, islice, pairwise, repeat, starmap
from typing import NamedTuple

import numpy as np

from workbench.language.letters import letters_of
from workbench.morphology.camel import CamelJudge, agreement
from workbench.morphology.candidates import Candidates, lemma_name, stem_bias
from workbench.morphology.cases import favour_cases
from workbench.morphology.context_rules import rule_clues
from workbench.morphology.english import English, GlossMatch
from workbench.morphology.entries import LexiconEntry
from workbench.morphology.lexicon import Lexicon
from workbench.morphology.lexicons import Variety
from workbench.morphology.network import ContextNetwork, Floats, rule_weights
from workbench.morphology.picks import Picks, favour, favour_lemmas
from workbench.morphology.reading import Reading, Source
from workbench.morphology.scoring import Numbers, Scored, Scorer
from workbench.morphology.typed import contradicted
from workbench.morphology.vowels import has_vowels
from workbench.shipped import MODELS

Ranked = list[tuple[Reading, float]]

_BATCH_TOKENS = 5000
# A corpus is analysed in batches, by a command. The window goes a sentence at a time, and must stay small all day.
_WORDS_KEPT, _WORDS_KEPT_BY_SENTENCE = 200_000, 4000
_LEAST_LOG = -700
_ENGLISH_PASSIVE = 2.5
_TIE_BREAK = 0.05
_SENSE_WEIGHT = 4.0
"""How much more the English counts among lemmas of one spelling and class, which context can hardly tell apart."""


class Summary(NamedTuple):
    lemmas: tuple[str, ...]
    roots: tuple[str, ...]
    is_exact: bool


class Ranker:
    def __init__(self, lexicons: dict[Variety, Lexicon], shared: "Ranker | None" = None) -> None:
        """One that is made from a `shared` one has the user's own words."""
        self.lexicons, self.standard = lexicons, lexicons[Variety.STANDARD]
        self._has_own_words = shared is not None
        self.summary = lru_cache(8192)(self._summary)
        self.readings = lru_cache(2048)(self._readings)
        self._network: ContextNetwork = (
            shared._network if shared else ContextNetwork(MODELS / "disambiguator" / "weights.npz")
        )
        # Keyed by identity, which is far quicker than by value. The stem is kept so that no other can take its `id`.
        self._stem_biases: dict[int, tuple[float, LexiconEntry]] = {}
        self._lock = threading.Lock()
        self._scorer = self._new_scorer()

    def with_lexicon(self, standard: Lexicon) -> "Ranker":
        return Ranker(self.lexicons | {Variety.STANDARD: standard}, self)

    def frequency(self, lex: str, pos: str) -> float:
        return self._network.bias([lemma_name(lex, pos)])

    def rank(
        self, words: Sequence[str], english: str, judge: CamelJudge | None, top: int | None, picks: Picks
    ) -> list[Ranked]:
        if not words:
            return []
        candidates, scored = self._in_context([words], english, judge, picks)
        shown = [_shown(candidates, word, scored, span, top) for word, span in zip(words, _spans(scored), strict=True)]
        return _with_fitting_glosses(shown, English(english)) if english else shown

    def best(
        self, sentences: Iterable[Sequence[str]], judge: CamelJudge | None, picks: Picks
    ) -> Iterator[list[Reading]]:
        batch: list[Sequence[str]] = []
        size = 0
        for sentence in sentences:
            batch.append(sentence)
            size += len(sentence) + 1
            if size >= _BATCH_TOKENS:
                yield from self._best(batch, judge, picks)
                batch, size = [], 0
        yield from self._best(batch, judge, picks)

    def fits(self, sentence: Sequence[str], trials: Sequence[tuple[int, str]]) -> list[float]:
        with self._lock:
            return list(map(float, self._current_scorer().fits(sentence, trials)))

    def _best(self, sentences: list[Sequence[str]], judge: CamelJudge | None, picks: Picks) -> list[list[Reading]]:
        if not any(sentences):
            return [[] for _ in sentences]
        candidates, scored = self._in_context(sentences, "", judge, picks)
        best = scored.best()
        words = list(chain.from_iterable(sentences))
        readings = list(map(candidates.reading, words, scored.stems[best].tolist(), scored.inflections[best].tolist()))
        if vowelled := set(filter(has_vowels, set(words))):
            for place, word in enumerate(words):
                if word in vowelled and (readings[place].is_guess or contradicted(word, readings[place].vowelled)):
                    span = slice(*scored.starts[place : place + 2])
                    readings[place] = _shown(candidates, word, scored, span, 1)[0][0]
        each = iter(readings)
        return [list(islice(each, len(sentence))) for sentence in sentences]

    def _in_context(
        self, sentences: Sequence[Sequence[str]], english: str, judge: CamelJudge | None, picks: Picks
    ) -> tuple[Candidates, Scored]:
        with self._lock:
            scorer = self._current_scorer(_WORDS_KEPT if len(sentences) > 1 else _WORDS_KEPT_BY_SENTENCE)
            scored, context = scorer.in_context(sentences)
            traits = scorer.traits(scored)
        for rule, holds in rule_clues(sentences, scored._replace(scores=scored.scores + context), traits).items():
            context[holds] += rule_weights()[rule]
        if picks or self._has_own_words:
            favour_lemmas(scorer.candidates, list(chain.from_iterable(sentences)), scored, context, picks)
        if english:
            context += self._gloss_scores(scorer.candidates, scored, context, English(english))
        favour_cases(scorer.candidates, sentences, scored, context)
        if picks or judge:
            self._reconsider(scorer.candidates, sentences, scored, context, judge, picks)
        return scorer.candidates, scored._replace(scores=scored.scores + context)

    def _gloss_scores(self, candidates: Candidates, scored: Scored, context: Floats, english: English) -> Floats:
        stems = [candidates.stems[stem][0] for stem in scored.stems.tolist()]
        glosses = [(stem.gloss, ("vox", "p") in stem.values) for stem in stems]
        matches = {each: english.match(each[0], is_passive=each[1]) for each in set(glosses)}
        gains = self._network.gloss_matches[[matches[each] for each in glosses]]
        totals = scored.scores + context + gains
        kinds = [candidates.inflections[number].features.pos for number in scored.inflections.tolist()]
        for span in _spans(scored):
            best = span.start + int(totals[span].argmax())
            letters = letters_of(stems[best].lex)
            senses = [
                place
                for place in range(span.start, span.stop)
                if kinds[place] == kinds[best] and letters_of(stems[place].lex) == letters
            ]
            extra = _SENSE_WEIGHT * gains[senses]
            gains[senses] += extra - (totals[senses] + extra).max() + totals[best]
        is_borne_out = [each[1] and matches[each] is GlossMatch.WHOLE for each in glosses]
        return gains + _ENGLISH_PASSIVE * np.array(is_borne_out, np.float32)

    def _reconsider(
        self,
        candidates: Candidates,
        sentences: Sequence[Sequence[str]],
        scored: Scored,
        context: Floats,
        judge: CamelJudge | None,
        picked: Picks,
    ) -> None:
        """Let CAMeL's choice, and then the user's picks, change the scores."""
        spans = _spans(scored)
        for sentence in sentences:
            choices = judge.choices(sentence) if judge else [{}] * len(sentence)
            for (after, word), choice in zip(pairwise(["", *sentence]), choices, strict=True):
                span, picks = next(spans), picked.get(letters_of(word), [])
                readings = list(_readings_at(candidates, word, scored, span)) if choice or picks else []
                if choice:
                    # Our own scores only break ties.
                    scored.scores[span] = (scored.scores[span] + context[span]) * _TIE_BREAK
                    context[span] = [agreement(reading, choice) for reading in readings]
                if picks:
                    favour(picks, after, readings, scored.scores[span], context[span])

    def likely(self, word: str, least: float, picks: Picks) -> Ranked:
        candidates, scored = self._alone(word)
        shares = np.exp(scored.scores)
        if picks or self._has_own_words:
            leads = np.zeros_like(shares)
            favour_lemmas(candidates, [word], scored, leads, picks)
            shares = np.exp(scored.scores + leads - np.logaddexp.reduce(scored.scores + leads))
        order = np.argsort(-shares, kind="stable")[: np.count_nonzero(shares >= least)]
        return list(zip(_readings_at(candidates, word, scored, order), shares[order].tolist(), strict=True))

    def _readings(self, word: str) -> tuple[Reading, ...]:
        candidates, scored = self._alone(word)
        return tuple(reading for reading, _ in _ranked(candidates, word, scored, slice(0, None)))

    def _summary(self, word: str) -> Summary:
        letters = letters_of(word)
        found = [
            (
                any(prefix.letters + stem.letters + suffix.letters == letters for prefix, suffix in affixes),
                self.commonness(stem) - len(letters) + len(stem.key),
                stem,
            )
            for stem, affixes in self.standard.matches(letters)
        ]
        found.sort(key=lambda each: each[:2], reverse=True)
        lemmas = dict.fromkeys([stem.lex for *_, stem in found])
        # A word that is a lemma as it stands is seldom the clipped form of a commoner one.
        whole_first = sorted(found, key=lambda each: (not each[0], letters_of(each[2].lex) != letters))
        roots = dict.fromkeys([stem.root for *_, stem in whole_first if stem.root])
        return Summary(tuple(lemmas), tuple(roots), bool(found) and found[0][0])

    def commonness(self, stem: LexiconEntry) -> float:
        if (known := self._stem_biases.get(id(stem))) is None:
            known = self._stem_biases[id(stem)] = stem_bias(self._network, stem, Source.LEXICON), stem
        return known[0]

    def _alone(self, word: str) -> tuple[Candidates, Scored]:
        with self._lock:
            scorer = self._current_scorer()
            return scorer.candidates, scorer.alone([word])

    def _current_scorer(self, most_words: int = _WORDS_KEPT_BY_SENTENCE) -> Scorer:
        if len(self._scorer.words) > most_words:
            for lexicon in self.lexicons.values():
                lexicon.forget_look_ups()
            self._stem_biases.clear()
            self._scorer = self._new_scorer()
        return self._scorer

    def _new_scorer(self) -> Scorer:
        dialects = [lexicon for variety, lexicon in self.lexicons.items() if variety is not Variety.STANDARD]
        return Scorer(Candidates(self.standard, dialects), self._network)


def _spans(scored: Scored) -> Iterator[slice]:
    return starmap(slice, pairwise(scored.starts.tolist()))


def _readings_at(candidates: Candidates, word: str, scored: Scored, places: slice | Numbers) -> Iterator[Reading]:
    return map(candidates.reading, repeat(word), scored.stems[places].tolist(), scored.inflections[places].tolist())


def _shown(candidates: Candidates, word: str, scored: Scored, span: slice, top: int | None) -> Ranked:
    """With calibrated probabilities. What they leave of 1 is the chance that no reading is right."""
    weights, is_vowelled = rule_weights(), has_vowels(word)
    ranked = _ranked(candidates, word, scored, span, None if is_vowelled else top, weights["temperature"])
    if is_vowelled and ranked[0][0].is_arabic:
        ranked = _as_typed(word, ranked)[:top]
    best = ranked[0][0]
    trust = weights["guessed" if best.is_guess else "listed"] if best.is_arabic else 1
    return [(reading, share * trust) for reading, share in ranked]


def _with_fitting_glosses(rankings: list[Ranked], english: English) -> list[Ranked]:
    @cache
    def fitted(stem: LexiconEntry) -> LexiconEntry | None:
        gloss = english.fitted(stem.gloss) if ";" in stem.gloss else stem.gloss
        return stem._replace(gloss=gloss) if gloss != stem.gloss else None

    return [
        [
            (replace(reading, stem=stem) if (stem := fitted(reading.stem)) else reading, share)
            for reading, share in ranked
        ]
        for ranked in rankings
    ]


def _as_typed(word: str, ranked: Ranked) -> Ranked:
    """The readings that the typed diacritics allow. Where they allow none, the nearest take them."""
    faults = [contradicted(word, reading.vowelled) for reading, _ in ranked]
    last = len(letters_of(word)) - 1
    # A last vowel may be there only to join two words, or be left out at a pause.
    allowed = [(pair, bool(own)) for pair, own in zip(ranked, faults, strict=True) if not own or own == [last]]
    if any(not own for own in faults) and faults[0] != [last]:
        allowed = [(pair, False) for pair, is_faulty in allowed if not is_faulty]
    kept = [(replace(each, is_revowelled=is_faulty or each.is_guess), share) for (each, share), is_faulty in allowed]
    kept = kept or [(replace(each, source=Source.GUESS, is_revowelled=True), share) for each, share in ranked]
    total = sum(share for _, share in kept)
    return [(reading, share / total) for reading, share in kept]


def _ranked(
    candidates: Candidates, word: str, scored: Scored, span: slice, top: int | None = None, temperature: float = 1
) -> Ranked:
    scores = scored.scores[span].astype(float) / temperature
    order = np.argsort(-scores, kind="stable")
    weights = np.exp(np.maximum(scores[order] - scores[order[0]], _LEAST_LOG))
    readings = _readings_at(candidates, word, scored, order + span.start)
    distinct: dict[str, tuple[Reading, float]] = {}
    for reading, share in zip(readings, (weights / weights.sum()).tolist(), strict=True):
        distinct.setdefault(reading.id, (reading, share))
        if len(distinct) == top:
            break
    return list(distinct.values())
