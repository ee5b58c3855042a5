"""Putting other words into a draft: replace them, inflect what agrees with them, and let the engine score the result.

Terms, learned replacements and the memory's phrases all come in this way.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from workbench.aligner.word_links import Span
from workbench.drafting.term_forms import Form
from workbench.language.splicing import Edit, are_apart, edited, fitted, rejoined
from workbench.models.guided import GuidedEngine
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.agreement import carried
from workbench.morphology.reading import AnalysedWord
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair

# An engine's score of a word that it would not have chosen is a poor guide, and counts for less than the price.
_TRUST = 0.5


@dataclass(frozen=True)
class Choice:
    """Rival changes to one draft."""

    source: str
    draft: str
    options: Sequence[Sequence[Edit]]
    prices: Sequence[float] = ()
    """The price of each option, in the units of an engine's score."""
    excerpt: Span | None = None
    """The part of the draft that the engine reads, if not all. `source` is then what that part translates."""

    def texts(self) -> list[str]:
        start, end = self.excerpt or (0, len(self.draft))
        inside = ([edit for edit in edits if start <= edit[0] and edit[1] <= end] for edits in self.options)
        return [edited(self.draft[:end], edits)[start:] for edits in inside]


def replacing(draft: str, span: Span, text: str, language: str) -> Edit:
    """The edit that puts the text there, with the spaces, capital, article and clitic that its place calls for."""
    edit = fitted(draft, span, text, language)
    return rejoined(draft, edit) if span[0] < len(draft) else edit


def agreeing(morphology: Morphology, words: Sequence[AnalysedWord], span: Span, form: Form) -> list[Edit]:
    """The edits to the adjectives and the demonstrative of a noun that this form replaces. `words` are the draft's."""
    index = next((at for at, word in enumerate(words) if span[0] <= word.start < span[1]), None)
    if index is None or form.head is None or not form.head.pos.startswith("noun"):
        return []
    edits = ((edit.word.start, edit.word.end, edit.text) for edit in carried(morphology, words, index, form.head))
    return [edit for edit in edits if are_apart(edit, (*span, form.text))]


def likelihoods(
    engine: GuidedEngine, languages: LanguagePair, choices: Sequence[Choice], progress: Progress = unreported
) -> list[list[float]]:
    """The natural log of the probability of each option of each choice, all scored in one batch."""
    pairs = [(choice.source, text) for choice in choices for text in choice.texts()]
    scores = iter(engine.score(pairs, languages, progress))
    return [
        [sum(score.tokens) if choice.excerpt else score.total for score in islice(scores, len(choice.options))]
        for choice in choices
    ]


def best_options(
    engine: GuidedEngine, languages: LanguagePair, choices: Sequence[Choice], progress: Progress = unreported
) -> list[int]:
    """For each choice, the index of the option that is likeliest for its price. A lone option is not scored."""
    scored = iter(likelihoods(engine, languages, [each for each in choices if len(each.options) > 1], progress))

    def best(prices: Sequence[float], scores: list[float]) -> int:
        return max(range(len(scores)), key=lambda at: _TRUST * scores[at] - prices[at])

    return [best(choice.prices, next(scored)) if len(choice.options) > 1 else 0 for choice in choices]
