"""Training, tuning and testing one phrase system for each recipe and each share of the data.

As in the paper, the systems have nothing but the data: no glosses to align with, and no handling of unknown words.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from math import exp

from workbench.evaluation.metrics import Measurement, Metric, measure
from workbench.evaluation.vocabulary import coverage
from workbench.learning.phrases.method import Pair, Sentence, aligned
from workbench.learning.phrases.recipe import Recipe
from workbench.learning.phrases.tokenising import ArabicTokeniser, PlainTokeniser, arabic_words, flat
from workbench.learning.phrases.training import ORDER, stage
from workbench.learning.phrases.verbs import token_order, word_order
from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import Reading
from workbench.morphology.schemes.notation import Normalisation
from workbench.progress import Progress, unreported
from workbench.research.schemes.design import SHARES, Data
from workbench.statistics.decoder import Decoder
from workbench.statistics.mixture import Mixture
from workbench.statistics.ngrams import NgramModel
from workbench.statistics.phrase_index import PhraseIndex
from workbench.statistics.phrase_table import Part, PhraseTable
from workbench.statistics.tuning import tuned
from workbench.storage.home import Home
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.script import bare, western_digits
from workbench.text.words import token_texts

_TUNING_ROUNDS = 2
_PROGRESS_EVERY = 100


@dataclass(frozen=True)
class Score:
    bleu: Measurement
    unknown: float
    """The percentage of the test's Arabic tokens that training never met."""
    perplexity: float
    """The perplexity of the test's Arabic tokens, under a model of the Arabic that was trained on."""


@dataclass(frozen=True)
class Result:
    recipe: Recipe
    share: int
    scores: Sequence[Score]
    """A score for each test."""


class Experiment:
    """The Arabic is analysed once, for all the schemes."""

    def __init__(
        self, home: Home, morphology: Morphology, languages: LanguagePair, data: Data, shares: Sequence[int] = SHARES
    ) -> None:
        self._shares = shares
        self._home, self._morphology, self._languages, self._data = home, morphology, languages, data
        groups = [*data.tests, data.tuning, data.training[: data.size(max(shares))]]
        self._texts = [pair for group in groups for pair in group]
        self._groups = [slice(*edges) for edges in pairwise([0, *accumulate(map(len, groups))])]
        self._from_arabic = languages.source == ARABIC
        self._readings: list[list[Reading]] = []
        self._other_models: dict[int, NgramModel] = {}

    def run(self, recipes: Sequence[Recipe], progress: Progress = unreported) -> Iterator[Result]:
        shares = self._shares
        schemes = [recipe.checked(self._home, self._languages) for recipe in recipes]
        for number, (recipe, scheme) in enumerate(zip(recipes, schemes, strict=True)):
            tokeniser = ArabicTokeniser(self._morphology, scheme, recipe.technique)
            part = stage(progress, 100 * number // len(recipes), 100 * (number + 1) // len(recipes))
            arabic = list(self._segmented(tokeniser, recipe, stage(part, 0, 10)))
            for done, share in enumerate(shares):
                within = stage(part, 10 + 90 * done // len(shares), 10 + 90 * (done + 1) // len(shares))
                yield Result(recipe, share, self._scores(arabic, tokeniser, self._data.size(share), within))

    @cached_property
    def _words(self) -> list[list[str]]:
        once: dict[str, str] = {}
        return [[once.setdefault(w, w) for w in arabic_words(pair[not self._from_arabic])] for pair in self._texts]

    @cached_property
    def _other(self) -> list[Sentence]:
        return [Sentence(flat(words)) for words in PlainTokeniser().split(p[self._from_arabic] for p in self._texts)]

    def _segmented(self, tokeniser: ArabicTokeniser, recipe: Recipe, progress: Progress) -> Iterator[Sentence]:
        is_analysed = tokeniser.needs_readings or recipe.moves_verbs
        fresh = self._morphology.best_readings(self._words[len(self._readings) :]) if is_analysed else iter(())
        for at, written in enumerate(self._words):
            if at % _PROGRESS_EVERY == 0:
                progress(at, len(self._words))
            if is_analysed and at == len(self._readings):
                self._readings.append(next(fresh))
            words = (
                tokeniser.of_readings(self._readings[at]) if tokeniser.needs_readings else tokeniser.of_words(written)
            )
            yield Sentence(
                flat(words), token_order(words, word_order(self._readings[at])) if recipe.moves_verbs else None
            )

    def _scores(self, arabic: list[Sentence], tokeniser: ArabicTokeniser, size: int, progress: Progress) -> list[Score]:
        *tests, tuning, training = self._groups
        training = slice(training.start, training.start + size)
        sides = (arabic, self._other) if self._from_arabic else (self._other, arabic)
        pairs = list(map(Pair, range(training.stop), *sides))
        arabic_model = NgramModel.train((each.tokens for each in arabic[training]), ORDER)
        if self._from_arabic and size not in self._other_models:
            self._other_models[size] = NgramModel.train((each.tokens for each in self._other[training]), ORDER)
        model = self._other_models[size] if self._from_arabic else arabic_model
        decoder = _trained(pairs[training], pairs[tuning], Mixture([(model, 1)]), stage(progress, 0, 60))
        scores = []
        for test in tests:
            outputs = []
            for pair in pairs[test]:
                progress(60 + 40 * pair.unit // tuning.start, 100)
                target = decoder.translate(pair.source.tokens).target
                outputs.append((PlainTokeniser() if self._from_arabic else tokeniser).join(target))
            references = [_comparable(reference) for _, reference in self._texts[test]]
            [bleu] = measure(Metric.BLEU, [list(map(_comparable, outputs))], [references])
            tokens = [token for each in arabic[test] for token in each.tokens]
            likelihood = sum(arabic_model.score(each.tokens) for each in arabic[test])
            perplexity = exp(-likelihood / (len(tokens) + len(outputs)))
            scores.append(Score(bleu, coverage(tokens, arabic_model.vocabulary).word_rate, perplexity))
        return scores


def _trained(training: Sequence[Pair], tuning: Sequence[Pair], model: Mixture, progress: Progress) -> Decoder:
    training = [pair for pair in training if pair.is_usable]
    found = aligned(training, progress=stage(progress, 0, 70))
    table = PhraseTable([Part(PhraseIndex.of(found.source, found.target, found.links, range(len(training))))])
    examples = [(pair.source.tokens, pair.target.tokens) for pair in tuning if pair.is_usable]
    decoder = Decoder(table, model, fallback=_copied)
    return replace(decoder, weights=tuned(decoder, examples, _TUNING_ROUNDS, stage(progress, 70, 100)))


def _copied(token: str) -> list[tuple[str, ...]]:
    """Without its tag, which BLEU would count as more wrong words."""
    return [(token.partition("_")[0] or token,)]


def _comparable(text: str) -> str:
    """Whole words in lower case, and Arabic in the reduced spelling, so that no scheme gains by correcting hamza."""
    plain = western_digits(bare(text)).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return Normalisation.REDUCED.apply(" ".join(token_texts(plain)))
