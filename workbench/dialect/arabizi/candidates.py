"""The spellings of one typed word, out of context: the character models, weighed by what is known of Arabic words."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from workbench.dialect.arabizi.letters import LetterModel
from workbench.dialect.arabizi.listed import listed_forms, usual_spellings
from workbench.dialect.arabizi.network import CharacterTransformer
from workbench.dialect.tables import read_table
from workbench.shipped import MODELS
from workbench.statistics.ngrams import NgramModel

STATISTICS = MODELS / "arabizi"

_KEPT, _MOST_REMEMBERED = 10, 50_000
# The chance that a word is in no list: an Arabic one that the lexicon reads, another Arabic one, and a foreign one.
_READABLE, _UNLISTED, _UNLISTED_FOREIGN = -2.0, -3.0, -3.0
_NETWORK_WEIGHT = 0.3
# A typed word whose spelling is listed is at least this common, and the listed spelling leads the rest by this much.
_LISTED, _LISTED_LEAD = -8.0, 3.0


class Method(Enum):
    STATISTICAL = "statistical"
    NEURAL = "neural"
    BOTH = "both"


@dataclass(frozen=True, slots=True)
class Candidates:
    spellings: Sequence[tuple[str, float]]
    """Best first, each with ln P(spelling | the word, if it is Arabic)."""
    arabic: float
    """ln P(the word | it is Arabic)."""
    foreign: float
    """ln P(the word | it is French or English)."""


def log_sum(scores: Iterable[float]) -> float:
    scores = list(scores)
    best = max(scores)
    return best + math.log(sum(math.exp(score - best) for score in scores))


class Speller:
    def __init__(self, is_known: Callable[[str], bool], method: Method) -> None:
        """`is_known` asks the lexicon."""
        self._is_known, self._method = is_known, method
        typing = read_table(STATISTICS / "typing.tsv.xz", float)
        self._letters = LetterModel(typing, NgramModel.load(STATISTICS / "letters.npz"))
        self._words = read_table(STATISTICS / "words.tsv.xz", float)
        for word, chance in listed_forms():
            self._words[word] = max(self._words.get(word, -math.inf), math.log(chance))
        self._foreign = read_table(STATISTICS / "foreign.tsv.xz", float)
        self._foreign_letters = NgramModel.load(STATISTICS / "foreign-letters.npz")
        self._remembered: dict[str, Candidates] = {}

    def candidates(self, keys: Sequence[str]) -> list[Candidates]:
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered = {}
        remembered = self._remembered
        new = [key for key in dict.fromkeys(keys) if key not in remembered]
        neural = self._network.spellings(new) if new and self._method is not Method.STATISTICAL else [{}] * len(new)
        remembered.update(zip(new, map(self._weighed, new, neural), strict=True))
        return [remembered[key] for key in keys]

    @cached_property
    def _network(self) -> CharacterTransformer:
        return CharacterTransformer()

    def _weighed(self, key: str, neural: dict[str, float]) -> Candidates:
        found = self._letters.spellings(key)
        scores = {word: each.typing + self._frequency(word, each.letters) for word, each in found.items()}
        arabic = log_sum(scores.values()) if scores else -math.inf
        scores = {word: score - arabic for word, score in scores.items()}
        if self._method is Method.NEURAL:
            # The network has learned how common its words are, but less sharply than text has them.
            scores = {
                word: score + self._frequency(word, self._letters.letters.score(word)) / 3
                for word, score in neural.items()
            }
        elif neural:
            floors = min(scores.values(), default=0), min(neural.values()) - 1
            scores = {
                word: (1 - _NETWORK_WEIGHT) * scores.get(word, max(floors[0], -8))
                + _NETWORK_WEIGHT * neural.get(word, floors[1])
                for word in scores | neural
            }
        if usual := usual_spellings().get(key):
            scores[usual], arabic = max(scores.values(), default=0) + _LISTED_LEAD, max(arabic, _LISTED)
        total = log_sum(scores.values()) if scores else 0
        best = sorted(((word, score - total) for word, score in scores.items()), key=lambda item: -item[1])[:_KEPT]
        unlisted = _UNLISTED_FOREIGN + self._foreign_letters.score(key)
        return Candidates(best, arabic, log_sum([self._foreign.get(key, -99), unlisted]))

    def _frequency(self, word: str, letters: float) -> float:
        if word in self._words:
            return log_sum([self._words[word], letters + _UNLISTED])
        return letters + (_READABLE if self._is_known(word) else _UNLISTED)
