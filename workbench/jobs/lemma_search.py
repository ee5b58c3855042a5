"""Finding a word or phrase in all its forms, and replacing each with the same form of another."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_evidence import is_function_word
from workbench.drafting.source_terms import located
from workbench.drafting.term_fitting import Usage
from workbench.drafting.term_forms import english_head, is_english_plural
from workbench.drafting.term_writing import class_at, substitution, together
from workbench.jobs.segment import Segment
from workbench.language.english_classes import WordClass
from workbench.language.english_roles import Role, role_of
from workbench.memory.terms.termbases import Termbases
from workbench.morphology.analysis import NO_PINS, Morphology
from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.pins import Pins, pins_in
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import has_arabic
from workbench.text.spans import Span
from workbench.text.words import word_texts


@dataclass(frozen=True)
class LemmaSearch:
    termbases: Termbases
    morphology: Morphology
    languages: LanguagePair
    wanted: str

    def forms(self, segments: Iterable[Segment]) -> frozenset[str]:
        """The ways in which it is written on either side of these segments, clitics and all."""
        sides = ((each.source.text, each.target.text) for each in segments)
        languages = self.languages.source, self.languages.target
        return frozenset(
            text[start:end]
            for texts in sides
            for text, language in zip(texts, languages, strict=True)
            for start, end in self._places(text, language)
        )

    def replaced(self, segment: Segment, new: str) -> tuple[Segment, int]:
        """The segment with every form replaced in its target, and how many were left for want of a form that fits."""
        text, language = segment.target.text, self.languages.target
        pins = pins_in(text, segment.annotations) if language == ARABIC and segment.annotations else NO_PINS
        spans = [] if segment.locked else self._places(text, language, pins)
        if not spans or not new.strip():
            return segment, 0
        words = self.morphology.analyse(text, english=segment.source.text, pins=pins) if language == ARABIC else []
        usages = [self._usage(segment, span, class_at(text, words, span[0])) for span in spans]
        substitutions = [
            substitution(self.morphology, text, words, span, new.strip(), usage, self.languages)
            for span, usage in zip(spans, usages, strict=True)
        ]
        edits = together(text, list(filter(None, substitutions)))
        left = sum(not own or own[0] not in edits for own in substitutions)
        target = segment.target
        for edit in sorted(edits, reverse=True):
            target = target.replace(*edit)
        return (segment if target == segment.target else segment.rewritten(target)), left

    def _places(self, text: str, language: str, pins: Pins = NO_PINS) -> list[Span]:
        if has_arabic(self.wanted) != (language == ARABIC) or not word_texts(self.wanted):
            return []
        return located(self.termbases, self.morphology, self.wanted, text, language, pins)

    def _usage(self, segment: Segment, span: Span, found: WordClass) -> Usage:
        if self.languages.target != ARABIC:
            is_plural, was = (
                is_english_plural(english_head(each)) for each in (segment.target.text[slice(*span)], self.wanted)
            )
            return Usage(word_class=found, is_plural=is_plural and not was)
        phrase = NounPhrase(self.morphology, self.wanted)
        # The ranker takes many a participle for an adjective, and the word that was asked for says which it is.
        is_adjective = found is WordClass.ADJECTIVE and phrase.head.pos == "adj"
        own = found if found is WordClass.VERB or is_adjective else WordClass.NOUN
        return Usage(
            word_class=own,
            is_plural=False if phrase.head.num == "p" else None,
            role=self._role(segment, span),
            keeps_shape=True,
        )

    def _role(self, segment: Segment, span: Span) -> Role:
        """The part that its English plays, which tells whether a verb must agree with it."""
        if self.languages.source != ENGLISH:
            return Role()
        source = segment.source.text
        linked = WordAligner(self.languages, None, self.morphology).align(source, segment.target.text).in_source(*span)
        linked = [each for each in linked if not is_function_word(source[slice(*each)], ENGLISH)]
        return role_of(source, linked[0][0], linked[-1][1]) if linked else Role()
