"""Whether a listed word belongs where its letters stand: by its word class, its capital and its sense.

Drafts, the term check and learned corrections all ask here.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from workbench.language.english_classes import FINITE, TaggedWord, WordClass, classes_of, tagged
from workbench.language.english_stems import bases, spelling
from workbench.language.letters import letters_of
from workbench.language.small_words import small_words
from workbench.language.stems import forms, searchable
from workbench.memory.terms.entries import Entry
from workbench.memory.terms.senses import rivals, senses_of
from workbench.memory.terms.subject import Subject
from workbench.morphology.analysis import NO_PINS, Morphology
from workbench.morphology.inflection.shapes import agreement_with, is_nominal, is_relational, shape_of, without_lead
from workbench.morphology.inflection.sources import ARTICLE
from workbench.morphology.pins import Pins
from workbench.morphology.reading import AnalysedWord
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.words import word_texts

_OPENERS = frozenset(".!?:;)\N{BULLET}-\N{EN DASH}\N{EM DASH}")
_QUOTES = frozenset("\"'“«(\N{LEFT SINGLE QUOTATION MARK}")
# Beside cues of 1 or 2 each. An engine writes a word's commonest translation whatever the sense, so that says less.
_WITNESS_FOR, _WITNESS_AGAINST, _OWNED = 0.5, 1.5, 2
_SETTINGS = {
    Subject.OFF: -1,
    Subject.UNKNOWN: 0,
    Subject.NEAR: 1,
    Subject.LIKELY: 1,
    Subject.VERY_LIKELY: 1.6,
    Subject.SURE: 2,
}
_MIM = "\N{ARABIC LETTER MEEM}"


class Fit(IntEnum):
    OTHER = 0
    """It has another class or sense."""
    DOUBTFUL = 1
    BELONGS = 2


@dataclass(frozen=True)
class Sentence:
    """A source and a translation of it, which is a witness to the sense of its words."""

    morphology: Morphology
    source: str
    translation: str
    languages: LanguagePair
    pins: Pins | None = None

    @cached_property
    def arabic(self) -> list[AnalysedWord]:
        """The source's words, if it is Arabic."""
        return self.morphology.analyse(self.source, english=self.translation, pins=self.pins or NO_PINS)

    @cached_property
    def is_narrative(self) -> bool:
        """Whether the source's first verb is in the past, and not that of a condition."""
        if self.languages.source == ENGLISH:
            return next((word.tag for word in tagged(self.source) if word.tag in FINITE), "").endswith("D")
        verbs = (word.best for word in self.arabic if word.best.pos in ("verb", "conj", "conj_sub"))
        return self.languages.source == ARABIC and next((each.asp for each in verbs), "") == "p"

    def context(self, start: int) -> list[str]:
        """What the source says beside the word at an offset, in English content words."""
        if self.languages.source == ENGLISH:
            return [word.text for word in tagged(self.source) if word.start != start and word.word_class]
        if self.languages.source != ARABIC:
            return []
        readings = (word.best for word in self.arabic if word.start != start and not word.best.is_guess)
        senses = (sense for each in readings if is_nominal(each) or each.pos == "verb" for sense in each.senses[:2])
        return [word for sense in senses for word in word_texts(sense.lower())]

    def entry_at(self, start: int, end: int, target: str) -> Entry:
        """These words of the source as they stand here, with the translation that they were given."""
        written = self.source[start:end]
        if self.languages.source != ENGLISH:
            is_verb = self.languages.source == ARABIC and any(
                w.best.pos == "verb" for w in self.arabic if w.start == start
            )
            return Entry(written, target, WordClass.VERB if is_verb else WordClass.NOUN)
        classes = [word.word_class for word in tagged(self.source) if start <= word.start < end]
        own = WordClass.VERB if classes[:1] == [WordClass.VERB] else (classes[-1:] or [None])[0] or WordClass.NOUN
        is_defined = written.istitle() and not self._opens(start) and not self.source.istitle()
        return Entry(written, target, own, is_defined)

    def _opens(self, start: int) -> bool:
        """Whether any word would have a capital here."""
        earlier = [word for word in tagged(self.source) if word.end <= start and word.text not in _QUOTES]
        is_number = len(earlier) == 1 and earlier[0].tag == "CRD"
        return not earlier or earlier[-1].text in _OPENERS or is_number or self.source.isupper()

    def fit(self, listed: Entry, start: int, end: int, subject: Subject = Subject.UNKNOWN) -> Fit:
        if self.languages.source == ENGLISH:
            told = self._by_english(listed, start, end)
        else:
            told = self._by_arabic(listed, start, end) if self.languages.source == ARABIC else Fit.BELONGS
        if told is not None:
            return told
        if len(word_texts(listed.source)) != 1 or len(word_texts(self.source)) <= 1:
            return Fit.BELONGS
        if self.languages.source == ENGLISH:
            is_astray = subject is Subject.OFF and not listed.is_defined
        else:
            is_astray = subject is Subject.OFF or (subject is Subject.NEAR and self._opens_a_compound(start))
            is_astray = is_astray and not self._obliges
        most = Fit.DOUBTFUL if is_astray else Fit.BELONGS
        return min(most, self._by_sense(listed, start, end, subject))

    @property
    def _obliges(self) -> bool:
        """Whether the Arabic says what must or may be done, as a contract does."""
        return any(without_lead(word) in small_words("ar obliging") for word in self.arabic)

    def _opens_a_compound(self, start: int) -> bool:
        """With an adjective of relation a noun often names another thing: the Arabic for "social warranty"."""
        following = next((word for word in self.arabic if word.start > start), None)
        return following is not None and is_relational(following.best)

    def _by_english(self, listed: Entry, start: int, end: int) -> Fit | None:
        words, written = tagged(self.source), self.source[start:end]
        inside = [word for word in words if start <= word.start < end]
        if not inside or not any(map(str.isalpha, written)):
            return Fit.BELONGS
        if listed.is_defined:
            capitals = [
                (own[0], found[0]) for own, found in zip(word_texts(listed.source), word_texts(written), strict=False)
            ]
            if any(own.isupper() and found.islower() for own, found in capitals):
                return Fit.OTHER
            if not self._opens(start):
                earlier = [word for word in words if word.end <= start]
                in_a_name = (
                    len(earlier) > 1
                    and self.source[earlier[-1].start].isupper()
                    and earlier[-1].tag[:2] in ("NN", "NP", "AJ")
                )
                return None if in_a_name else Fit.BELONGS
        last, own = inside[-1], word_texts(listed.source.lower())[-1]
        if (
            listed.word_class is not WordClass.VERB
            and last.text.endswith(("ed", "ing"))
            and spelling(last.text) != spelling(own)
        ):
            return Fit.OTHER
        # A label or a heading is too short to show a class.
        if len(inside) == sum(word.text[0].isalnum() for word in words):
            return Fit.BELONGS
        found = inside[0].word_class
        if len(inside) > 1 and listed.word_class is not WordClass.VERB:
            return None
        if own.endswith("ing") and listed.word_class is WordClass.NOUN and self._is_in_a_list(last):
            return None
        if found is listed.word_class is WordClass.VERB and self._takes_a_preposition(inside[-1]):
            return Fit.OTHER
        if WordClass.VERB in (found, listed.word_class):
            is_participle = (
                listed.word_class is not WordClass.VERB and own.endswith(("ed", "ing")) and last.tag in ("VVN", "VVG")
            )
            return None if found is listed.word_class or is_participle else Fit.OTHER
        is_ambiguous = {WordClass.NOUN, WordClass.ADJECTIVE} <= set(classes_of(own))
        return Fit.OTHER if is_ambiguous and found not in (listed.word_class, None) and not listed.is_defined else None

    def _is_in_a_list(self, word: TaggedWord) -> bool:
        """The tagger takes the gerunds of "testing, commissioning and handover" for adjectives."""
        before, after = self.source[: word.start].rstrip(), self.source[word.end :].lstrip()
        return before.endswith(",") and after.startswith((",", "and ", "or ")) and word.tag == "AJ0"

    def _takes_a_preposition(self, verb: TaggedWord) -> bool:
        """To approve of, or to terminate at, are other verbs than those that take an object."""
        following = next((word for word in tagged(self.source) if word.start >= verb.end), None)
        return verb.tag != "VVN" and following is not None and following.text in ("of", "at", "up", "off", "out")

    def _by_arabic(self, listed: Entry, start: int, end: int) -> Fit | None:
        inside = [at for at, word in enumerate(self.arabic) if start <= word.start < end]
        if not inside or len(inside) == sum(word.text[0].isalnum() for word in self.arabic):
            return Fit.BELONGS
        word = self.arabic[inside[0]]
        before = self.arabic[inside[0] - 1].best if inside[0] else None
        if len(inside) > 1 or not word.best.is_arabic:
            return None
        if (word.best.pos == "verb") != (listed.word_class is WordClass.VERB) and not word.best.is_guess:
            # An English verb may be listed with the verbal noun that Arabic often has for it.
            is_verbal_noun = listed.word_class is WordClass.VERB and all(
                map(is_nominal, self.morphology.readings(listed.source))
            )
            if not is_verbal_noun:
                return Fit.OTHER
        if (
            listed.word_class is WordClass.NOUN
            and before
            and self._qualifies(word, inside[0])
            and not self._is_written(listed)
        ):
            return Fit.OTHER
        if listed.is_defined and self.morphology.readings(listed.source)[0].prc0 == ARTICLE:
            shape = shape_of(self.arabic, inside[0], inside[0])
            is_counted = before and (
                before.pos in ("noun_num", "digit") or before.stem.letters in small_words("ar before an indefinite")
            )
            if not (shape.is_definite or shape.has_owner or is_counted) and senses_of(
                self.morphology, listed.source, is_verb=False
            ):
                return Fit.OTHER
        return None

    def _is_written(self, listed: Entry) -> bool:
        wanted = spelling(word_texts(listed.target)[-1]) if word_texts(listed.target) else ""
        return any(wanted in bases(word) for word in word_texts(self.translation))

    def _definiteness(self, listed: Entry, start: int) -> int:
        """Arabic has no capitals. It shows a defined term by the article, and "the end of the cable" by an owner."""
        at = next((at for at, word in enumerate(self.arabic) if word.start == start), None)
        if at is None or not listed.is_defined:
            return 0
        shape = shape_of(self.arabic, at, at)
        return -_OWNED if shape.has_owner and shape.number == "s" else shape.is_definite and not shape.pronoun

    def _qualifies(self, word: AnalysedWord, at: int) -> bool:
        """Whether it is the adjective of the noun before it, as in "the appealed judgment" and "royal orders"."""
        noun, own = self.arabic[at - 1].best, word.best
        if is_relational(own) and noun.pos == "noun" and noun.prc0 == own.prc0 and not own.suffix.letters[1:]:
            return True
        is_thing = noun.pos == "noun" and noun.prc0 == ARTICLE and noun.rat != "r" and not noun.is_guess
        is_participle = own.stem.letters.startswith(_MIM) and own.prefix.letters == letters_of(word.text)[:2]
        is_object = at > 1 and self.arabic[at - 2].best.pos == "verb" and own.rat == "r"
        return (
            is_thing and is_participle and own.prc0 == ARTICLE and agreement_with(noun)[0] == own.gen and not is_object
        )

    def _by_sense(self, listed: Entry, start: int, end: int, subject: Subject) -> Fit:
        own, others = rivals(self.morphology, listed.source, listed.target, listed.word_class is WordClass.VERB)
        if not own or not others:
            return Fit.BELONGS
        before, after = forms(self.source[:start]), forms(self.source[end:])
        english = forms(self.translation) if self.languages.source == ARABIC else before + after
        english = [word for word in english if not any(sense.is_translated_by(word) for sense in (own, *others))]
        word, written = searchable(self.source[start:end]), word_texts(self.translation)
        ours, *theirs = (sense.support(before, word, after, english) for sense in (own, *others))
        has_ours = any(map(own.is_translated_by, written))
        has_theirs = any(
            sense.is_translated_by(each) and not own.is_translated_by(each) for sense in others for each in written
        )
        if not small_words("en of contracts").isdisjoint(english):
            subject = max(subject, Subject.LIKELY)
        setting = _SETTINGS[Subject.SURE if "shall" in english else subject]
        lead = ours - max(theirs) + setting + _WITNESS_FOR * has_ours - _WITNESS_AGAINST * has_theirs
        if self.languages.source == ARABIC:
            lead += self._definiteness(listed, start)
        elif listed.is_defined:
            # It has its capital, though any word would have one here.
            lead += _WITNESS_FOR
        # A word of several senses needs something to speak for it. Before it is translated, nothing can.
        is_mere_idiom = all(sense.phrases and not sense.cues for sense in others)
        if lead > 0 or (lead == 0 and (is_mere_idiom or not self.translation)):
            return Fit.BELONGS
        return Fit.DOUBTFUL if lead > -1 else Fit.OTHER
