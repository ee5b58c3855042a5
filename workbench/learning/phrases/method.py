"""A recipe at work: it turns pairs of texts into aligned tokens, for training and for each new confirmation alike."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from workbench.learning.phrases.articles import with_articles_mended
from workbench.learning.phrases.hints import GlossHints
from workbench.learning.phrases.recipe import Recipe
from workbench.learning.phrases.tokenising import ArabicTokeniser, PlainTokeniser, Tokeniser, arabic_words, flat
from workbench.learning.phrases.verbs import token_order, word_order
from workbench.morphology.analysis import Morphology
from workbench.morphology.schemes.scheme import Scheme
from workbench.progress import Progress, unreported
from workbench.statistics.corpus import Array, Corpus, Tokens
from workbench.statistics.word_alignment import Hints, PriorCounts, WordPairs, align
from workbench.text.languages import ARABIC, DIALECT, LanguagePair

LONGEST_UNIT = 120
"""A length in tokens. Aligning takes time by its square, and a longer unit is seldom one sentence."""
_LONGEST_TEXT = 10 * LONGEST_UNIT
_MOST_PAIRS_WITH_HINTS = 20_000
_PROGRESS_EVERY = 200


@dataclass(frozen=True, slots=True)
class Sentence:
    tokens: Tokens
    order: Sequence[int] | None = None
    """The places of the tokens in the order in which they are aligned, if it is another."""


@dataclass(frozen=True, slots=True)
class Pair:
    unit: int
    source: Sentence
    target: Sentence

    @property
    def is_usable(self) -> bool:
        return all(0 < len(side.tokens) <= LONGEST_UNIT for side in (self.source, self.target))


@dataclass(frozen=True)
class Aligned:
    links: Array
    source: Corpus
    target: Corpus
    words: WordPairs


@dataclass
class Method:
    morphology: Morphology
    languages: LanguagePair
    recipe: Recipe
    scheme: Scheme
    capitals: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.source, self.target = map(self._tokeniser, (self.languages.source, self.languages.target))
        has_glosses = self.languages.is_arabic_and_english
        self._hints = GlossHints(self.morphology, self.languages) if has_glosses else None

    def pairs(self, units: Sequence[tuple[int, str, str]], progress: Progress = unreported) -> list[Pair]:
        """Those of the units, each an id and two texts, that can be learned from."""
        units = [unit for unit in units if max(len(unit[1]), len(unit[2])) <= _LONGEST_TEXT]
        sources = self._sentences(self.source, (source for _, source, _ in units))
        targets = self._sentences(self.target, (target for _, _, target in units))
        pairs = []
        for done, pair in enumerate(map(Pair, (unit[0] for unit in units), sources, targets)):
            if done % _PROGRESS_EVERY == 0:
                progress(done, len(units))
            if pair.is_usable:
                pairs.append(pair)
        return pairs

    def align(
        self, pairs: Sequence[Pair], prior: PriorCounts | None = None, progress: Progress = unreported
    ) -> Aligned:
        return aligned(pairs, prior, self._hints if len(pairs) <= _MOST_PAIRS_WITH_HINTS else None, progress)

    def _tokeniser(self, language: str) -> Tokeniser:
        if language in (ARABIC, DIALECT):
            return ArabicTokeniser(self.morphology, self.scheme, self.recipe.technique, self.capitals)
        return PlainTokeniser(self.capitals)

    def _sentences(self, tokeniser: Tokeniser, texts: Iterable[str]) -> Iterator[Sentence]:
        if not (self.recipe.moves_verbs and isinstance(tokeniser, ArabicTokeniser)):
            yield from (Sentence(flat(words)) for words in tokeniser.split(texts))
            return
        for readings in self.morphology.best_readings(map(arabic_words, texts)):
            written = [reading.word for reading in readings]
            words = tokeniser.of_readings(readings) if tokeniser.needs_readings else tokeniser.of_words(written)
            yield Sentence(flat(words), token_order(words, word_order(readings)))


def aligned(
    pairs: Sequence[Pair],
    prior: PriorCounts | None = None,
    hints: Hints | None = None,
    progress: Progress = unreported,
) -> Aligned:
    """The links name the tokens' own places, in whatever order they were aligned."""
    sides = {"source": [pair.source for pair in pairs], "target": [pair.target for pair in pairs]}
    corpora = {name: Corpus.of(each.tokens for each in sentences) for name, sentences in sides.items()}
    places = {name: _places(corpora[name], sentences) for name, sentences in sides.items()}
    moved = (Corpus(corpus.tokens, corpus.ids[places[name]]) for name, corpus in corpora.items())
    links, words = align(*moved, prior=prior, hints=hints, progress=progress)
    for name, corpus in corpora.items():
        starts = corpus.starts[links["pair"]]
        links[name] = places[name][starts + links[name]] - starts
    source, target = corpora.values()
    return Aligned(with_articles_mended(links, source, target), source, target, words)


def _places(corpus: Corpus, sentences: Sequence[Sentence]) -> Array:
    places = np.arange(len(corpus.ids))
    for start, sentence in zip(corpus.starts.tolist(), sentences, strict=False):
        if sentence.order:
            places[start : start + len(sentence.order)] = np.add(sentence.order, start)
    return places
