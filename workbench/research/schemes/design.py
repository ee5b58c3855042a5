"""What an experiment tries, and on which sentences."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from workbench.errors import UserError
from workbench.language.stems import searchable
from workbench.learning.phrases.recipe import Recipe
from workbench.morphology.schemes.scheme import Core, Scheme, Technique
from workbench.text.languages import ARABIC, LanguagePair

Texts = Sequence[tuple[str, str]]
"""Sources with their translations."""

SCHEMES = ("ST", "D1", "D2", "D3", "MR", "EN")
SCHEMES_INTO_ARABIC = ("ST", "D1", "D2", "D3", "TB", "S2", "MR")
SHARES = (1, 10, 100)
LEAST_PAIRS = 200
_TEST_PAIRS, _TUNING_PAIRS = 400, 100
_LONGEST = 50
_TEST_WORDS = range(5, 41)


@dataclass(frozen=True)
class Data:
    training: Texts
    """The training pairs in random order, so that any start of them is a fair sample."""
    tuning: Texts
    tests: Sequence[Texts]
    """The held-out test first, and then any of another genre."""

    @classmethod
    def split(cls, pairs: Iterable[tuple[str, str]], most: int, others: Sequence[Texts] = ()) -> Data:
        """No sentence of the test or of the tuning, in either language, is among those trained on."""
        usable = [pair for pair in pairs if all(0 < len(text.split()) <= _LONGEST for text in pair)]
        random.Random(0).shuffle(usable)
        sentences = list({searchable(pair[0]): pair for pair in usable if _is_a_sentence(pair)}.values())
        if len(sentences) < LEAST_PAIRS:
            raise UserError(
                "The experiment needs {least} different sentences of 5 to 40 words, and this memory has {count}.",
                least=LEAST_PAIRS,
                count=len(sentences),
            )
        test = sentences[: min(_TEST_PAIRS, len(sentences) // 5)]
        tuning = sentences[len(test) :][: min(_TUNING_PAIRS, len(sentences) // 10)]
        held = {searchable(text) for texts in (test, tuning, *others) for pair in texts for text in pair}
        training = [pair for pair in usable if held.isdisjoint(map(searchable, pair))]
        return cls(training[:most], tuning, [test, *others])

    def size(self, share: int) -> int:
        return max(1, len(self.training) * share // 100)


def default_schemes(languages: LanguagePair) -> tuple[str, ...]:
    if ARABIC not in (languages.source, languages.target):
        raise UserError("Schemes are ways of splitting Arabic, and {pair} has none.", pair=languages)
    return SCHEMES if languages.source == ARABIC else SCHEMES_INTO_ARABIC


def recipes(schemes: Sequence[Scheme], techniques: Sequence[Technique], *, moves_verbs: bool = False) -> list[Recipe]:
    """Each scheme by each technique that can produce it. One that leaves words whole is the same by all."""
    return [
        Recipe(scheme.name, technique, moves_verbs)
        for technique in techniques
        for scheme in schemes
        if technique in scheme.techniques and (scheme.core is not Core.WRITTEN or technique is techniques[0])
    ]


def _is_a_sentence(pair: tuple[str, str]) -> bool:
    return all(len(text.split()) in _TEST_WORDS for text in pair)
