"""What an engine offers beyond translating, if it can be steered and can weigh a translation that it is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from workbench.models.engine import Engine
from workbench.progress import Progress, unreported
from workbench.text.languages import ENGLISH, LanguagePair

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Decoding:
    """How to search."""

    beam: int = 4
    """It is also the most hypotheses that come back."""
    length_penalty: float = 1.0
    """Above 1, longer translations are preferred."""
    coverage_penalty: float = 0.0
    repetition_penalty: float = 1.0
    no_repeat_pieces: int = 0
    """No run of this many pieces may come twice; 0 allows any."""
    banned: tuple[str, ...] = ()
    """Words or phrases that must not appear, as spelled."""
    longest_part: int = 110
    """In pieces. Longer input is cut at clauses, since models drop clauses from what is longer than they have seen."""


USUAL = Decoding()


def narrow(languages: LanguagePair) -> Decoding:
    """For `translate`. Drafting searches more widely where the result has a fault or lacks a term.

    Into English a beam of 2 is as good as the usual one. Into Arabic it loses half a point of chrF.
    """
    return Decoding(beam=2 if languages.target == ENGLISH else 3)


@dataclass(frozen=True)
class Hypothesis:
    text: str
    score: float
    """The natural log of its probability: for each piece in a whole translation, in all for a next word."""


@dataclass(frozen=True)
class Score:
    """How likely a given translation is, in natural logs."""

    tokens: tuple[float, ...]
    """For each of `text.words.tokens(target)`, given the source and the tokens before it."""
    end: float
    """That the sentence ends there. It is low when the model misses something."""
    pieces: int

    @property
    def total(self) -> float:
        return sum(self.tokens) + self.end

    @property
    def mean(self) -> float:
        """For each piece, so that translations of different lengths compare."""
        return self.total / (self.pieces + 1)


def begun_word(typed: str) -> str:
    """What follows the last space."""
    return typed.rsplit(maxsplit=1)[-1] if typed[-1:].strip() else ""


@runtime_checkable
class GuidedEngine(Engine, Protocol):
    """Every neural model and pivot is one. All methods may be called from several threads at once."""

    def translate(self, texts: Sequence[str], languages: LanguagePair, progress: Progress = unreported) -> list[str]:
        return [found[0].text for found in self.hypotheses(texts, languages, narrow(languages), progress=progress)]

    def smaller(self, languages: LanguagePair) -> "GuidedEngine":
        """The engine for work that takes many passes or cannot wait: the starter beside a large model, or itself."""
        return self

    def hypotheses(
        self,
        texts: Sequence[str],
        languages: LanguagePair,
        decoding: Decoding = USUAL,
        *,
        prefixes: Sequence[str] | None = None,
        progress: Progress = unreported,
    ) -> list[list[Hypothesis]]:
        """For each text, its n-best list: one or more different translations, best first.

        Each starts with the text's prefix, exactly as given. A prefix ends at the end of a piece of the model's
        own cutting, so give whole words.
        """
        ...

    def score(
        self, pairs: Sequence[tuple[str, str]], languages: LanguagePair, progress: Progress = unreported
    ) -> list[Score]:
        """For each (source, target)."""
        ...

    def complete(self, source: str, typed: str, languages: LanguagePair, words: int | None = None) -> str:
        """What should follow `typed`, which may stop inside a word: the rest, or about this many words of it.

        Asking for no words prepares for the next call.
        """
        ...

    def next_words(self, source: str, typed: str, languages: LanguagePair, count: int = 8) -> list[Hypothesis]:
        """The likeliest words to follow the whole words of `typed`, best first."""
        ...

    def attention(
        self, source: str, target: str, languages: LanguagePair, *, rough: bool = False
    ) -> "NDArray[np.float64]":
        """For each token of the target, how the model's attention is shared among the tokens of the source.

        A rough answer costs nothing for a translation that the engine has just made, and may lack its first token.
        """
        ...
