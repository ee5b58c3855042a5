"""The terms that a source uses, and where a translation has them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from workbench.aligner.word_evidence import is_function_word
from workbench.facts.fact import Quantity
from workbench.facts.reading import facts_in
from workbench.facts.units import MONEY, TIME
from workbench.language.clitics import ARTICLE, after_article, joined, without_proclitics
from workbench.language.english_classes import WordClass, tagged
from workbench.language.english_stems import family
from workbench.language.letters import LAM, letters_of
from workbench.memory.terms.arabic_forms import key
from workbench.memory.terms.belonging import Fit, Sentence
from workbench.memory.terms.entries import Entry, entry
from workbench.memory.terms.subject import Subject, subject_of
from workbench.memory.terms.term import Status, Term
from workbench.memory.terms.termbases import Termbases
from workbench.morphology.analysis import NO_PINS, Morphology
from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.inflection.shapes import Shape
from workbench.morphology.inflection.sources import PRONOUNS
from workbench.morphology.inflection.verbal_nouns import listed_verb, verb_of, verbal_noun_of
from workbench.morphology.pins import Pins
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import bare, fold, has_arabic
from workbench.text.spans import Span
from workbench.text.words import word_texts, words

_COMPANY = 8
"""So many terms on either side of one tell its sentence's subject."""


@dataclass(frozen=True)
class Use:
    """A place in a source that has a term in the term's own class and sense, or perhaps in it."""

    start: int
    end: int
    terms: tuple[Term, ...]
    """Its translations, the best first."""
    entry: Entry
    """That of the best."""
    is_doubtful: bool
    sentence: Sentence

    @cached_property
    def allowed(self) -> list[Term]:
        return [term for term in self.terms if term.status is not Status.FORBIDDEN]

    @property
    def forbidden(self) -> list[Term]:
        return [term for term in self.terms if term.status is Status.FORBIDDEN]


@dataclass(frozen=True)
class Uses:
    termbases: Termbases
    morphology: Morphology
    client: str | None
    languages: LanguagePair

    def of(self, source: str, translation: str, pins: Pins = NO_PINS) -> list[Use]:
        """In reading order, without a term that a longer one holds. `pins` are those of an Arabic source."""
        groups, reached = [], 0
        hits = self.termbases.find(self.client, source, self.languages, pins=pins)
        kept = _fixed_spans(source, self.languages.source) if hits else []
        for (start, end), group in groupby(hits, lambda hit: (hit.start, hit.end)):
            # A button's "On" or "By" is no term for those words in prose.
            is_grammar = is_function_word(source[start:end], self.languages.source) and len(source.split()) > 1
            if start >= reached and not is_grammar and not any(a <= start and end <= b for a, b in kept):
                groups.append((start, end, [hit.term for hit in group]))
                reached = end
        sentence, found = Sentence(self.morphology, source, translation, self.languages, pins), []
        listed = [list(map(self._entry, terms)) for _, _, terms in groups]
        subjects = [self._subject(sentence, start, terms[0]) for start, _, terms in groups]
        alone = [
            sentence.fit(entries[0], start, end, subject)
            for (start, end, _), entries, subject in zip(groups, listed, subjects, strict=True)
        ]
        # Terms keep each other's company, and a defined term or a phrase is the surest sign of the termbase's subject.
        signs = [
            (Subject.VERY_LIKELY if own.is_defined or " " in own.source else Subject.LIKELY)
            if fit is Fit.BELONGS
            else Subject.OFF
            for fit, (own, *_) in zip(alone, listed, strict=True)
        ]
        for place, ((start, end, terms), entries) in enumerate(zip(groups, listed, strict=True)):
            company = [*signs[max(0, place - _COMPANY) : place], *signs[place + 1 : place + _COMPANY]]
            is_among_terms = company.count(Subject.LIKELY) > 1
            subject = max([subjects[place], *company, *[Subject.VERY_LIKELY] * is_among_terms])
            fits = (
                [sentence.fit(each, start, end, subject) for each in entries]
                if alone[place] is not Fit.BELONGS or entries[1:]
                else [Fit.BELONGS]
            )
            # An admitted translation in another sense must not hide the one that fits, nor a forbidden one be excused.
            best = max(
                (fit for fit, term in zip(fits, terms, strict=True) if term.status is not Status.FORBIDDEN),
                default=max(fits),
            )
            if best is not Fit.OTHER:
                own = [at for at, term in enumerate(terms) if fits[at] >= best or term.status is Status.FORBIDDEN]
                found.append(
                    Use(start, end, tuple(terms[at] for at in own), entries[own[0]], best is Fit.DOUBTFUL, sentence)
                )
        return found

    def places(self, terms: Sequence[Term], text: str, pins: Pins = NO_PINS) -> list[Span]:
        """Where a translation has any of these terms in a sound form."""
        found = (span for term in terms for span in self.written(term.target, text, pins))
        return list(dict.fromkeys(found))

    def derived(self, use: Use, text: str) -> list[Span]:
        """Where it has the verb of a term's verbal noun, or the reverse: a translator is free to turn a phrase so."""
        found = []
        for word, *rest in (word_texts(term.target) or [""] for term in use.allowed):
            # A verb may be listed with the preposition that it governs.
            if rest and (use.entry.word_class is not WordClass.VERB or len(rest) > 1):
                continue
            if self.languages.target == ENGLISH:
                # A ship is no shipment.
                turned = (each for each in tagged(text) if WordClass.VERB in (each.word_class, use.entry.word_class))
                found += [(each.start, each.end) for each in turned if _is_derived(each.text, word)]
            elif self.languages.target == ARABIC and has_arabic(word):
                found += self._derived_in_arabic(word, use.entry.word_class is WordClass.VERB, text)
        return found

    def _derived_in_arabic(self, word: str, is_verb: bool, text: str) -> list[Span]:
        morphology = self.morphology
        listed = listed_verb(morphology, word) if is_verb else None
        verb = listed or verb_of(morphology, letters_of(word).removeprefix(ARTICLE))
        noun = listed and verbal_noun_of(morphology, listed)
        verbs = [
            (each.start, each.end) for each in words(text) if verb and verb.lex in morphology.lemmas(each.text)[:2]
        ]
        return verbs + (self.written(noun, text) if noun else [])

    def broken(self, terms: Sequence[Term], text: str) -> list[Span]:
        """Where it has the words of a phrase in their order, whatever is wrong with their articles."""
        found = []
        for parts in (word_texts(term.target) for term in terms):
            if len(parts) > 1 and self.languages.target == ARABIC:
                own, written = list(map(key, parts)), words(text)
                keys = [{key(each) for each in without_proclitics(letters_of(word.text))} for word in written]
                starts = range(len(written) - len(own) + 1)
                found += [
                    (written[at].start, written[at + len(own) - 1].end)
                    for at in starts
                    if all(each in keys[place] for place, each in enumerate(own, at))
                ]
        return found

    def _subject(self, sentence: Sentence, start: int, term: Term) -> Subject:
        # A phrase has one sense.
        known = None if " " in term.source else self.termbases.subject(term.termbase, self.languages)
        if known is None:
            return Subject.UNKNOWN
        context = {word for word in sentence.context(start) if not is_function_word(word, ENGLISH)}
        return subject_of(context, known, is_narrative=sentence.is_narrative)

    def _entry(self, term: Term) -> Entry:
        capitals_define = self.termbases.has_small_letters(term.termbase, self.languages)
        return entry(self.morphology, term.source, term.target, capitals_define)

    def written(self, phrase: str, text: str, pins: Pins = NO_PINS) -> list[Span]:
        """Where a translation has a phrase."""
        found = located(self.termbases, self.morphology, phrase, text, self.languages.target, pins)
        if found or pins or self.languages.target != ARABIC:
            return found
        # A homograph counts in every sense: nothing on the page tells a reader which was meant.
        wanted = letters_of(phrase)
        if " " in wanted:
            others = (
                located(self.termbases, self.morphology, each, text, ARABIC, pins)
                for each in self._reshaped(phrase, text)
            )
            return self._parted(phrase, text) or next(filter(None, others), [])
        # Nor does the lexicon always file a plural under its singular.
        plural = (
            letters_of(_plural_of(self.morphology, phrase))
            if fold(wanted).removeprefix(ARTICLE)[:2] in fold(text)
            else wanted
        )
        return [
            (word.start, word.end)
            for word in words(text)
            if wanted in map(letters_of, self.morphology.lemmas(word.text)[:1])
            or plural in without_proclitics(letters_of(word.text))
        ]

    def _reshaped(self, phrase: str, text: str) -> list[str]:
        """With the pronoun that a plural calls for, or with li- before an owner, which leaves its noun indefinite."""
        *head, last = phrase.split()
        if letters_of(last).removeprefix(ARTICLE)[:-1] not in bare(text):
            return []
        listed = NounPhrase(self.morphology, phrase)
        if listed.is_resumed:
            return [phrase[:-1] + PRONOUNS[each] for each in ("3mp", "3d", "3fs")]
        return [f"{head[0]} {joined(LAM, last)}"] if listed.is_construct and len(head) == 1 else []

    def _parted(self, phrase: str, text: str) -> list[Span]:
        """Where an owner parts a noun from its adjective, as in the Arabic for "the lessor's written consent"."""
        noun, *rest = phrase.split()
        if (
            len(rest) != 1
            or fold(rest[0]).removeprefix(ARTICLE)[:-1] not in fold(text)
            or NounPhrase(self.morphology, phrase).is_construct
        ):
            return []
        heads, adjectives = (
            located(self.termbases, self.morphology, each, text, ARABIC, NO_PINS) for each in (noun, rest[0])
        )
        return [
            head
            for head in heads
            for start, _ in adjectives
            if not after_article(text[slice(*head)]) and text.startswith(ARTICLE, start)
            if len(between := text[head[1] : start].split()) in (1, 2) and between[-1].startswith(ARTICLE)
        ]


def _fixed_spans(source: str, language: str) -> list[Span]:
    """Literals, and units of measure: the degree of "20 degrees Celsius" is no grade. A day may be a defined term."""
    units = (fact.unit for fact in facts_in(source, language) if isinstance(fact, Quantity) and fact.unit)
    measures = ((unit.start, unit.end) for unit in units if unit.units[0].dimension not in (TIME, MONEY))
    return [(each.start, each.end) for each in literals(source)] + [
        span for span in measures if " " in source[slice(*span)]
    ]


def _plural_of(morphology: Morphology, word: str) -> str:
    return NounPhrase(morphology, word).written(Shape(number="p"))[0] if has_arabic(word) else word


def located(
    termbases: Termbases, morphology: Morphology, phrase: str, text: str, language: str, pins: Pins
) -> list[Span]:
    """As `Termbases.locate`, which reads a whole Arabic text in context. Most texts can be seen to lack the phrase."""
    if language == ARABIC:
        first = (word_texts(phrase) or [phrase])[0]
        own, lemmas = key(first), set(morphology.lemmas(first))
        is_alike = (key(word) == own or not lemmas.isdisjoint(morphology.lemmas(word)) for word in word_texts(text))
        if fold(first).removeprefix(ARTICLE)[:3] not in fold(text) and not any(is_alike):
            return []
    return termbases.locate(phrase, text, language, pins=pins, morphology=morphology)


def _is_derived(word: str, listed: str) -> bool:
    own, other = (family(each.lower().removesuffix("ment")).removesuffix("at") for each in (word, listed))
    return own == other and len(own) > 3
