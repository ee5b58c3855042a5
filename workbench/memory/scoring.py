"""How alike two segments are, from 0 to 100."""

from functools import cached_property, lru_cache

import regex
from rapidfuzz.distance import Levenshtein

from workbench.language.stems import forms, is_negation, searchable, stem_and_skeleton
from workbench.memory.match import EXACT
from workbench.text.list_labels import label_of

_NEGATION_PENALTY = 10
_NUMBER_PENALTY = 2
_LABEL_PENALTY = 2
_MOST_FOR_PUNCTUATION = 3
_PUNCTUATION = regex.compile(r"[\p{P}\p{S}]")
_ONE_STYLE = str.maketrans("،؛؟٪«»“”", ',;?%""""')


class FuzzyText:
    """A text, ready to be compared with many."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.forms = forms(text)
        self.symbols = [symbol for form in self.forms for symbol in _symbols(form)]
        self.label = label_of(text)

    @cached_property
    def body(self) -> "FuzzyText":
        """The text without its typed number."""
        return FuzzyText(self.text.removeprefix(self.label)) if self.label else self

    def score(self, other: "FuzzyText", least: int = 0) -> int:
        """100 for the same text and at most 99 for any other. Any score under `least` may be given as 0.

        A clause that has another number, or has lost it to automatic numbering, is still the same clause.
        """
        if self.label == other.label:
            return self._score(other, least)
        return max(self._score(other, least), self.body._score(other.body, least) - _LABEL_PENALTY)

    def _score(self, other: "FuzzyText", least: int) -> int:
        """It is never above the share of the longer text's symbols that both have, which the index relies on."""
        if self.text == other.text:
            return EXACT
        longest = max(len(self.symbols), len(other.symbols))
        if not longest:
            return 0
        score = 100 * (longest - Levenshtein.distance(self.symbols, other.symbols)) // longest
        if score < least:
            return 0
        if self.forms != other.forms:
            # However long the sentence, a changed word costs more than any change of spelling.
            score = min(score, EXACT - 2)
            score -= _NEGATION_PENALTY * (self._negations() != other._negations())
            score -= _NUMBER_PENALTY * (self._numbers() != other._numbers())
        punctuation = min(Levenshtein.distance(self._punctuation(), other._punctuation()), _MOST_FOR_PUNCTUATION)
        return max(0, min(score - punctuation, EXACT - 1))

    def _negations(self) -> int:
        return sum(map(is_negation, self.forms))

    def _numbers(self) -> list[str]:
        return [form for form in self.forms if form[0].isdecimal()]

    def _punctuation(self) -> str:
        return "".join(_PUNCTUATION.findall(searchable(self.text))).translate(_ONE_STYLE)


@lru_cache(1 << 12)
def _symbols(form: str) -> tuple[int, int, int]:
    """A word as three symbols, so that plain edit distance charges a third of a word for each key that differs."""
    stem, skeleton = stem_and_skeleton(form)
    return hash((0, skeleton)), hash((1, stem)), hash((2, form))
