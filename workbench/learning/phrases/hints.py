"""What the lexicon's glosses say of which tokens translate each other. A small memory cannot show it alone."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from workbench.language.stems import forms, stem_and_skeleton
from workbench.morphology.analysis import Morphology
from workbench.shipped import resource_rows
from workbench.statistics.corpus import Corpus
from workbench.text.buckwalter import to_arabic
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.script import has_arabic

_READINGS = 6
SMALL_WORDS = {to_arabic(token): tuple(english.split()) for token, english in resource_rows("engines/small-words.tsv")}
"""The English for clitics and marks, which have no gloss."""


class GlossHints:
    """The `Hints` of a pair of Arabic and English."""

    def __init__(self, morphology: Morphology, languages: LanguagePair) -> None:
        self._morphology = morphology
        self._from_arabic = languages.source == ARABIC
        self._meanings = lru_cache(2048)(self._meanings_of)

    def __call__(self, source: Corpus, target: Corpus) -> Iterator[tuple[int, int]]:
        arabic, english = (source, target) if self._from_arabic else (target, source)
        by_stem = defaultdict(list)
        for number, token in enumerate(english.tokens[1:], 1):
            by_stem[stem_and_skeleton(token)[0]].append(number)
        for number, token in enumerate(arabic.tokens[1:], 1):
            for meaning in self._meanings(token):
                for other in by_stem.get(meaning, ()):
                    yield (number, other) if self._from_arabic else (other, number)

    def _meanings_of(self, token: str) -> set[str]:
        words = set(SMALL_WORDS.get(token, ()))
        if has_arabic(token) and "+" not in token:
            readings = self._morphology.readings(token.partition("_")[0])[:_READINGS]
            senses = (forms(sense) for each in readings if not each.is_guess for sense in each.senses)
            # In "be afraid of" only the long word is the meaning.
            words.update(word for sense in senses for word in sense if len(sense) == 1 or len(word) > 3)
        return {stem_and_skeleton(word)[0] for word in words if not word[0].isdecimal()}
