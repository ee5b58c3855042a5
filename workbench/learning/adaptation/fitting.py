"""Making a learned replacement in a new draft, and keeping the words round it in agreement."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_links import Span
from workbench.drafting.substitution import Choice, agreeing, best_options, replacing
from workbench.language.joints import with_joints_mended
from workbench.language.splicing import Edit, edited
from workbench.learning.adaptation.forms import forms_of
from workbench.learning.adaptation.grammar import Grammar
from workbench.learning.adaptation.replacements import Replacement
from workbench.learning.adaptation.sense import TOLERANCE, least_odds, odds
from workbench.learning.adaptation.vocabulary import Vocabulary, key_of
from workbench.models.guided import GuidedEngine
from workbench.morphology.inflection.agreement import agreement_of
from workbench.morphology.inflection.choices import written_like
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.buckwalter import to_arabic
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import bare
from workbench.text.words import words

_MISTAKE_PRICE = 100
_AFTER_LA = re.compile(to_arabic("lA") + " $")
_VERBS_REACH = 3
"""How many words before its subject a verb is looked for."""
_MOST_LOST = 0.25
"""The share of a draft's words that may go when the engine writes the rest of it again."""


@dataclass(frozen=True)
class Fitter:
    engine: GuidedEngine
    tuned: GuidedEngine | None
    vocabulary: Vocabulary
    languages: LanguagePair
    grammar: Grammar

    def places(self, source: str, draft: str, replacement: Replacement) -> list[Span]:
        """Where the old words translate the source words, and the new words do not stand already."""
        correction, found, places = replacement.latest, words(draft), self.vocabulary.places
        spans = [(found[run[0]].start, found[run[-1]].end) for run in places(correction.old, draft)]
        if correction.is_spelling:
            alike = (word for word in found if bare(word.text) == bare(correction.new))
            return [(word.start, word.end) for word in alike if word.text != correction.new]
        done = [(found[run[0]].start, found[run[-1]].end) for run in places(correction.new, draft)]
        kept = [*done, *((literal.start, literal.end) for literal in literals(draft))]
        spans = [span for span in spans if not any(start < span[1] and span[0] < end for start, end in kept)]
        if spans and len(spans) + len(done) > key_of(source).count(key_of(correction.source).rstrip()):
            alignment = WordAligner(self.languages, self.engine, self.vocabulary.morphology).align(source, draft)
            wanted = key_of(correction.source)
            return [s for s in spans if any(key_of(source[slice(*each)]) in wanted for each in alignment.in_source(*s))]
        return spans

    def replaced(self, source: str, draft: str, replacement: Replacement, span: Span) -> str:
        """The draft with the replacement made there, or as it was if no form is sure to fit."""
        if replacement.latest.is_spelling:
            return edited(draft, [(*span, replacement.latest.new)])
        morphology, language = self.vocabulary.morphology, self.languages.target
        analysed = morphology.analyse(draft, english=source) if language == ARABIC else []
        old = [word for word in analysed if span[0] <= word.start < span[1]]
        forms = forms_of(morphology, replacement, draft[slice(*span)], [word.best for word in old], language)
        # After la, nothing in the draft tells an order from a statement, which a weak verb spells differently.
        is_unsure = len(forms) > 1 and old and old[0].best.pos == "verb" and _AFTER_LA.search(draft, 0, span[0])
        if not forms or is_unsure:
            return draft
        options = [
            [replacing(draft, span, form.text, language), *agreeing(morphology, analysed, span, form)] for form in forms
        ]
        best = self._best(source, draft, options, [form.price for form in forms])
        head = forms[best].head
        if head and old and head.pos.startswith("noun") and agreement_of(head) != agreement_of(old[0].best):
            return self._in_agreement(source, draft, options[best], analysed, old[0].best, head)
        return edited(draft, options[best])

    def keeps_sense(self, source: str, draft: str, replaced: str, replacement: Replacement) -> bool:
        """Where the translator uses both wordings, a tuned model has learned which goes where, and decides."""
        if replacement.latest.is_spelling:
            return True
        judge, least = self.engine, least_odds([each.correction.odds for each in replacement.sightings])
        if self.tuned and (replacement.is_disputed or replacement.is_habit):
            judge, least = self.tuned, -TOLERANCE
        return least is None or odds(judge, self.languages, source, draft, [replaced])[0] >= least

    def _best(self, source: str, draft: str, options: Sequence[Sequence[Edit]], prices: Sequence[float]) -> int:
        if len(options) == 1:
            return 0
        mistakes = (self.grammar.mistakes(source, edited(draft, edits)) for edits in options)
        prices = [price + _MISTAKE_PRICE * count for price, count in zip(prices, mistakes, strict=True)]
        return best_options(self.engine, self.languages, [Choice(source, draft, options, prices)])[0]

    def _in_agreement(
        self, source: str, draft: str, edits: list[Edit], analysed: Sequence[AnalysedWord], old: Reading, new: Reading
    ) -> str:
        """Which verbs, predicates and pronouns go with a noun is more than rules can tell, so the engine is asked.

        It chooses the gender of the verbs before the noun, and writes again whatever after it could agree.
        """
        was, gender = agreement_of(old).get("gen", "m"), agreement_of(new).get("gen", "m")
        before = [word for word in analysed if word.end <= edits[0][0]][-_VERBS_REACH:]
        verbs = [
            (word.start, word.end, written_like(form, word.text))
            for word in before
            for reading in [each for each in word.readings if _is_verb(each, was)][: word.best.pos == "verb"]
            if (form := reinflect(self.vocabulary.morphology, reading, gen=gender))
        ]
        options = [edits, *([*edits, verb] for verb in dict.fromkeys(verbs))]
        edits = options[self._best(source, draft, options, [0] * len(options))]
        end = max(edit[1] for edit in edits)
        if not any(_may_agree(word.best, was) for word in analysed if word.start >= end):
            return edited(draft, edits)
        opening = edited(draft[:end], edits)
        [[whole, *_]] = self.engine.hypotheses([source], self.languages, prefixes=[opening])
        rest = with_joints_mended(source, whole.text[len(opening) :])
        kept, now = self.vocabulary.lexemes(draft[end:]), frozenset().union(*self.vocabulary.lexemes(rest))
        is_faithful = sum(not word & now for word in kept) <= max(1, _MOST_LOST * len(kept))
        if not is_faithful or rest[:1].isalpha():
            return draft
        return draft if was != gender and self._strands_a_verb(source, opening, rest, was) else opening + rest

    def _strands_a_verb(self, source: str, opening: str, rest: str, gender: str) -> bool:
        """Whether a later verb keeps the old gender, with no noun before it that it could have it from."""
        for word in self.vocabulary.morphology.analyse(opening + rest, english=source):
            reading = word.best
            if reading.pos.startswith("noun") and agreement_of(reading).get("gen") == gender:
                return False
            if word.start > len(opening) and _is_verb(reading, gender):
                return True
        return False


def _is_verb(word: Reading, gender: str) -> bool:
    return (word.pos, word.per, word.gen) == ("verb", "3", gender)


def _may_agree(word: Reading, gender: str) -> bool:
    is_governed = word.pos.startswith(("verb", "adj", "pron")) and word.gen in (gender, "u")
    return is_governed or word.enc0.startswith((f"3{gender}", "3d"))
