"""Putting other words into a draft, and letting the engine score the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from workbench.language.splicing import Edit, edited, fitted, rejoined
from workbench.models.guided import GuidedEngine
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair
from workbench.text.spans import Span


@dataclass(frozen=True)
class Choice:
    """Rival changes to one draft."""

    source: str
    draft: str
    options: Sequence[Sequence[Edit]]

    def texts(self) -> list[str]:
        return [edited(self.draft, edits) for edits in self.options]


def replacing(draft: str, span: Span, text: str, language: str) -> Edit:
    """The edit that puts the text there, with the spaces, capital, article and clitic that its place calls for."""
    edit = fitted(draft, span, text, language)
    return rejoined(draft, edit) if span[0] < len(draft) else edit


def likelihoods(
    engine: GuidedEngine, languages: LanguagePair, choices: Sequence[Choice], progress: Progress = unreported
) -> list[list[float]]:
    """The natural log of the probability of each option of each choice, all scored in one batch."""
    pairs = [(choice.source, text) for choice in choices for text in choice.texts()]
    scores = iter(engine.score(pairs, languages, progress))
    return [[score.total for score in islice(scores, len(choice.options))] for choice in choices]
