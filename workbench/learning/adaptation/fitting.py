"""Making a learned replacement in a new draft, by the rules that a term obeys."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from workbench.aligner.word_alignment import WordAligner
from workbench.drafting.term_writing import substitution, usage_of
from workbench.language.english_classes import WordClass
from workbench.language.splicing import edited
from workbench.learning.adaptation.forms import listed_form, written_before
from workbench.learning.adaptation.replacements import Replacement
from workbench.learning.adaptation.sense import TOLERANCE, least_odds, odds
from workbench.learning.adaptation.vocabulary import Vocabulary, key_of
from workbench.memory.terms.belonging import Fit, Sentence
from workbench.memory.terms.entries import Entry, entry
from workbench.models.guided import GuidedEngine
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import bare
from workbench.text.spans import Span, overlaps_any
from workbench.text.words import words


@dataclass(frozen=True)
class Fitter:
    engine: GuidedEngine
    tuned: GuidedEngine | None
    vocabulary: Vocabulary
    languages: LanguagePair

    def places(self, source: str, draft: str, replacement: Replacement) -> list[Span]:
        """Where the old words translate the source words, and the new words do not stand already."""
        correction, found, places = replacement.latest, words(draft), self.vocabulary.places
        spans = [(found[run[0]].start, found[run[-1]].end) for run in places(correction.old, draft)]
        if correction.is_spelling:
            alike = (word for word in found if bare(word.text) == bare(correction.new))
            return [(word.start, word.end) for word in alike if word.text != correction.new]
        done = [(found[run[0]].start, found[run[-1]].end) for run in places(correction.new, draft)]
        kept = [*done, *((literal.start, literal.end) for literal in literals(draft))]
        spans = [span for span in spans if not overlaps_any(span, kept)]
        if spans and len(spans) + len(done) > key_of(source).count(key_of(correction.source).rstrip()):
            alignment = WordAligner(self.languages, self.engine, self.vocabulary.morphology).align(source, draft)
            wanted = key_of(correction.source)
            return [s for s in spans if any(key_of(source[slice(*each)]) in wanted for each in alignment.in_source(*s))]
        return spans

    def replaced(self, source: str, draft: str, replacement: Replacement, span: Span) -> str:
        """The draft with the replacement made there, or as it was if no form is sure to fit."""
        if replacement.latest.is_spelling:
            return edited(draft, [(*span, replacement.latest.new)])
        morphology, languages = self.vocabulary.morphology, self.languages
        # The draft has the old words by now, which are no witness against the new.
        sentence = Sentence(morphology, source, "", languages)
        meant = next(self._uses(sentence, replacement), None)
        analysed = morphology.analyse(draft, english=source) if languages.target == ARABIC else []
        old = [word.best for word in analysed if span[0] <= word.start < span[1]]
        listed = listed_form(morphology, replacement, draft[slice(*span)], old)
        if not meant or not listed:
            return draft
        usage = usage_of(sentence, *meant)
        # The old words are the taught ones in some form, and so know their class and number best.
        if old:
            own = (
                WordClass.VERB
                if old[0].pos == "verb"
                else WordClass.ADJECTIVE
                if usage.word_class is WordClass.ADJECTIVE
                else WordClass.NOUN
            )
            usage = replace(usage, word_class=own)
        edits = substitution(morphology, draft, analysed, span, listed, replace(usage, is_plural=None), languages)
        if (
            (seen := written_before(replacement, draft[slice(*span)]))
            and (not edits or edits[0][:2] == span)
            and (edits or not old)
        ):
            edits = [(*span, seen), *edits[1:]] if languages.target != ENGLISH or not edits else edits
        return edited(draft, edits)

    def _uses(self, sentence: Sentence, replacement: Replacement) -> Iterator[tuple[Span, Entry]]:
        """Where the source has the taught words in a class and a sense that they were taught in."""
        morphology, source, found = sentence.morphology, sentence.source, words(sentence.source)
        wanted = key_of(replacement.latest.source).split()
        stems = key_of(source).split()
        for at in (at for at in range(len(found)) if stems[at : at + len(wanted)] == wanted):
            span = found[at].start, found[at + len(wanted) - 1].end
            for taught in (each.correction for each in replacement.sightings):
                listed = (
                    Entry(taught.source, taught.new, WordClass(taught.word_class), taught.is_defined)
                    if taught.word_class
                    else entry(morphology, taught.source, taught.new)
                )
                if sentence.fit(listed, *span) is Fit.BELONGS:
                    yield span, listed

    def keeps_sense(self, source: str, draft: str, replaced: str, replacement: Replacement) -> bool:
        """Where the translator uses both wordings, a tuned model has learned which goes where, and decides."""
        if replacement.latest.is_spelling:
            return True
        judge, least = self.engine, least_odds([each.correction.odds for each in replacement.sightings])
        if self.tuned and (replacement.is_disputed or replacement.is_habit):
            judge, least = self.tuned, -TOLERANCE
        return least is None or odds(judge, self.languages, source, draft, [replaced])[0] >= least
