"""Whether an Arabic word in a text is a form of a word in a term."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from workbench.memory.terms import english
from workbench.morphology.analysis import AnalysedWord
from workbench.morphology.entries import letters_of
from workbench.morphology.lexicon import Lexicon, readings_of
from workbench.morphology.morphemes import Role
from workbench.morphology.reading import Reading, Source
from workbench.morphology.transliteration import to_arabic
from workbench.shipped import resource_rows
from workbench.text.script import DIACRITICS, deletion_table, fold
from workbench.text.words import word_texts

# A reading counts if it is at least this likely beside the best one; the very letters of the term need less.
_LIKELY = 0.2
_POSSIBLE = 0.01
_ARTICLES = re.compile("^(?:[{}]?(?:[{}]?{}|{})(?=..))*".format(*map(to_arabic, ("wf", "bk", "Al", "ll"))))
_ARTICLE = to_arabic("Al")
_ENDING_LETTERS = to_arabic("wyhtn")
_NO_ALIF_OR_HAMZA = deletion_table(to_arabic("A'"))
_ALIF, _YA = map(to_arabic, "AY")
_UNINFLECTED = ("", to_arabic("p"))
_ONE_HAMZA = str.maketrans(to_arabic("&}"), to_arabic("''"))
_SUPPLETIVE = {form: forms[0] for forms in resource_rows("terms/suppletive.tsv") for form in forms}
_SHORT_VOWELS = frozenset(to_arabic("aiuo"))
_MARKS = re.compile(f"[^{DIACRITICS}]([{DIACRITICS}]*)")


@lru_cache(1 << 17)
def key(word: str) -> str:
    """What a term's word is filed under. It needs no lexicon, and ignores the article, endings and seats of hamza.

    Termbases store it, so a change of rule needs a migration.
    """
    letters = _ARTICLES.sub("", fold(word), count=1).translate(_NO_ALIF_OR_HAMZA)
    return letters[:2] + letters[2:].rstrip(_ENDING_LETTERS) or _ALIF


@dataclass(frozen=True, slots=True)
class Form:
    """A reading, reduced to what tells one word from another."""

    lead: str
    """Its conjunction and preposition."""
    lex: str
    lemma_id: str
    is_verb: bool
    is_guess: bool
    shape: tuple[str, str, str]
    """The letters of its stem, and the gender and number of its ending."""
    keys: frozenset[str]


@lru_cache(1 << 16)
def _form(reading: Reading) -> Form:
    spelled = replace(reading, word=reading.spelling)
    pieces = [(morpheme.role, spelled.word[morpheme.start : morpheme.end]) for morpheme in spelled.morphemes]
    lead = "".join(letters for role, letters in pieces if role in (Role.CONJUNCTION, Role.PARTICLE))
    own = "".join(letters for role, letters in pieces if role in (Role.STEM, Role.INFLECTION))
    is_verb = reading.pos == "verb"
    stem = reading.stem.letters.translate(_ONE_HAMZA)
    # Before a pronoun, a final alif maqsura is written as alif.
    stem = stem[:-1] + _YA if stem.endswith(_ALIF) and _has_pronoun(reading) and not reading.is_guess else stem
    shape = (own, "", "") if is_verb else (stem, reading.form_gen, reading.form_num)
    head = _SUPPLETIVE.get(letters_of(reading.lex))
    keys = frozenset(map(key, (own, lead + own, reading.stem.letters, head or letters_of(reading.lex))))
    return Form(lead, head or reading.lex, head or reading.lemma_id, is_verb, reading.is_guess, shape, keys)


class TextWord:
    """A word of a text, with the readings that its diacritics, its context and the user's pin leave open."""

    def __init__(self, word: AnalysedWord, lexicon: Lexicon) -> None:
        self.text = word.text
        self._word = word
        readings = word.readings[:1] if word.is_pinned else _fitting_vowels(word.readings)
        self.is_settled = word.is_pinned or len(readings) < len(word.readings)
        self.is_unknown = word.best.is_guess
        self.forms = {_form(reading) for reading in readings if not reading.is_guess}
        # A loanword may look like a misspelling of some other word.
        if self.is_unknown or not (word.is_pinned or any(reading.is_exact for reading in readings)):
            self.forms.update(map(_form, _guesses(word.text, lexicon)))
        self.keys = frozenset({key(word.text)}).union(*(form.keys for form in self.forms))

    def likelihood(self, form: Form) -> float:
        """Beside the likeliest lemma's. Guesses have nothing to be ranked by."""
        return 1 if form.is_guess else self._weights[form.lex, form.shape] / max(self._weights.values())

    @cached_property
    def _weights(self) -> dict[tuple[str, tuple[str, str, str]], float]:
        weights = dict.fromkeys(((form.lex, form.shape) for form in self.forms), 1e-12)
        for reading, score in zip(self._word.readings, self._word.scores, strict=True):
            if (form := _form(reading)) in self.forms:
                weights[form.lex, form.shape] += score
        return weights


class TermWord:
    """A word of a term. Listed in the dictionary form it inflects freely; listed as a plural it stays one."""

    def __init__(self, word: str, lexicon: Lexicon, meaning: str, is_alone: bool) -> None:
        """`meaning` is the term's translation, which tells homographs apart."""
        self._letters = letters_of(word)
        self._is_alone = is_alone
        known = [reading for reading in _fitting_vowels(lexicon.readings(word)) if not _has_pronoun(reading)]
        readings = [reading for reading in known if not _form(reading).lead]
        self._is_plain = bool(readings)
        readings = _preferring(readings, lambda reading: reading.is_exact) or [
            *(reading for reading in known if reading.is_exact),
            *(
                guess
                for guess in _guesses(word, lexicon)
                if not _form(guess).lead and guess.suffix.letters in _UNINFLECTED
            ),
        ]
        meant = _meaning(readings, meaning) if is_alone else []
        self._is_meant = bool(meant)
        if is_alone and self._is_plain:
            readings = _preferring(meant or readings, lambda reading: reading.pos != "verb")
            readings = _preferring(readings, self._is_dictionary_form)
        self._forms = {_form(reading): self._is_dictionary_form(reading) for reading in readings}

    def matches(self, word: TextWord, is_first: bool) -> bool:
        letters = letters_of(word.text)
        is_same = letters == self._letters
        if is_same and not word.is_settled and not self._is_meant:
            return True
        # A word that is listed with its clitics stands as it is, after any others.
        if not self._is_plain and is_first and any(letters == form.lead + self._letters for form in word.forms):
            return True
        # The other words of a phrase vouch for any reading.
        least = 0 if not self._is_alone else _POSSIBLE if is_same else _LIKELY
        return any(
            (found.lead.endswith(listed.lead) if is_first else found.lead == listed.lead)
            and self._is_form(found, listed, word)
            and word.likelihood(found) >= least
            for found in word.forms
            for listed in self._forms
        )

    def _is_form(self, found: Form, listed: Form, word: TextWord) -> bool:
        if found.is_guess and not listed.is_guess and not word.is_unknown:
            return False
        is_guess = found.is_guess or listed.is_guess
        spelled = fold if is_guess else str
        same_lemma, same_stem = (
            spelled(found.lex) == spelled(listed.lex),
            spelled(found.shape[0]) == spelled(listed.shape[0]),
        )
        if same_stem and found.shape[1:] == listed.shape[1:]:
            return same_lemma or is_guess or not word.is_settled
        if found.is_verb != listed.is_verb:
            return False
        if listed.shape[1:] == ("f", "s") and same_stem and found.shape[1] == "f" and (same_lemma or is_guess):
            return True
        return same_lemma and self._forms[listed] and (found.lemma_id == listed.lemma_id or not self._is_meant)

    def _is_dictionary_form(self, reading: Reading) -> bool:
        own = reading.stem.letters + reading.suffix.letters
        return fold(own) == fold(letters_of(reading.lex)).removeprefix(_ARTICLE * (not own.startswith(_ARTICLE)))


@lru_cache(1 << 14)
def _guesses(word: str, lexicon: Lexicon) -> list[Reading]:
    guesses = readings_of(word, lexicon.guesses(letters_of(word)), Source.GUESS)
    return [guess for guess in guesses if guess.pos != "verb"]


def _has_pronoun(reading: Reading) -> bool:
    return reading.enc0 not in ("0", "na")


def _preferring(readings: Sequence[Reading], test: Callable[[Reading], bool]) -> list[Reading]:
    return list(filter(test, readings)) or list(readings)


def _meaning(readings: Sequence[Reading], translation: str) -> list[Reading]:
    """The readings that the lexicon glosses with this translation."""
    words = word_texts(translation)
    wanted = english.bases(words[0]) if len(words) == 1 else frozenset()
    return [reading for reading in readings if not wanted.isdisjoint(map(english.spelling, reading.senses))]


def _fitting_vowels(readings: Sequence[Reading]) -> Sequence[Reading]:
    """Those that agree with the short vowels written inside the word. The last letter's vowel is only its case."""
    word = readings[0].word if readings else ""
    written = [_SHORT_VOWELS.intersection(marks) for marks in _MARKS.findall(word)[:-1]]
    if not any(written):
        return readings

    def agrees(reading: Reading) -> bool:
        vowels = map(_SHORT_VOWELS.intersection, _MARKS.findall(reading.diac))
        return all(ours == theirs for ours, theirs in zip(written, vowels, strict=False) if ours and theirs)

    return _preferring(readings, agrees)
