"""Whether an Arabic word in a text is a form of a word in a term."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache

from workbench.language import english_stems
from workbench.language.clitics import ARTICLE, after_article
from workbench.language.english_classes import WordClass, classes_of
from workbench.language.letters import TA_MARBUTA, YA, letters_of
from workbench.memory.terms.arabic_forms import Form, by_form, form_of, key
from workbench.morphology.entries import merged
from workbench.morphology.inflection.sources import ABSENT
from workbench.morphology.inflection.sources import ARTICLE as AL
from workbench.morphology.lexicon import Lexicon
from workbench.morphology.reading import AnalysedWord, Reading, Source
from workbench.morphology.vowels import has_vowels
from workbench.text.buckwalter import to_arabic
from workbench.text.script import DIACRITICS, fold
from workbench.text.words import word_texts

# A reading counts if it is at least this likely beside the best one; the very letters of the term need less.
_LIKELY = 0.2
_POSSIBLE = 0.01
_WORDS_KEPT = 1 << 11
_UNINFLECTED = ("", TA_MARBUTA)
_SHORT_VOWELS = frozenset(to_arabic("aiuo"))
_MARKS = re.compile(f"[^{DIACRITICS}]([{DIACRITICS}]*)")


class TextWord:
    """A word of a text, with the readings that its diacritics, its context and the user's pin leave open."""

    def __init__(self, word: AnalysedWord, lexicon: Lexicon) -> None:
        self.letters = letters_of(word.text)
        self._word = word
        readings = word.readings[:1] if word.is_pinned else _fitting_vowels(word.readings)
        self.readings = _preferring(readings, lambda reading: (reading.prc0 == AL) == (word.best.prc0 == AL))
        listed = lexicon.readings(word.text) if has_vowels(word.text) else []
        self.is_settled = word.is_pinned or len(_fitting_vowels(listed)) < len(listed)
        self.is_unknown = word.best.is_guess
        self.forms = set(by_form(reading for reading in readings if not reading.is_guess))
        # A loanword may look like a misspelling of some other word.
        if self.is_unknown or not (word.is_pinned or any(reading.is_exact for reading in readings)):
            self.forms.update(by_form(_guesses(word.text, lexicon)))
        self.keys = frozenset({key(word.text)}).union(*(form.keys for form in self.forms))
        self._verdicts: dict[tuple[TermWord, bool], bool] = {}

    def is_form_of(self, listed: "TermWord", is_first: bool) -> bool:
        if (verdict := self._verdicts.get((listed, is_first))) is None:
            verdict = self._verdicts[listed, is_first] = listed.matches(self, is_first)
        return verdict

    def is_typed_as(self, listed: str) -> bool:
        return self._word.text == listed and not self._word.is_pinned

    def likelihood(self, form: Form) -> float:
        """A form's probability beside the likeliest lemma's. Guesses have nothing to be ranked by."""
        return 1 if form.is_guess else self._weights[form.lex, form.shape]

    @cached_property
    def _weights(self) -> dict[tuple[str, tuple[str, str, str]], float]:
        weights = dict.fromkeys(((form.lex, form.shape) for form in self.forms), 1e-12)
        if len(weights) == 1:
            return dict.fromkeys(weights, 1)
        for reading, score in zip(self._word.readings, self._word.scores, strict=True):
            if (form := form_of(reading)) in self.forms:
                weights[form.lex, form.shape] += score
        most = max(weights.values())
        return {lemma: weight / most for lemma, weight in weights.items()}


class TermWord:
    """A word of a term. Listed in the dictionary form it inflects freely; listed as a plural it stays one."""

    def __init__(self, word: str, lexicon: Lexicon, senses: frozenset[str], is_alone: bool, is_verb: bool) -> None:
        """`senses` are those of the word's glosses that the term's translation chooses."""
        self._text, self._letters = word, letters_of(word)
        self._is_alone = is_alone
        readings, self._is_plain = _as_listed(word, lexicon)
        meant = [reading for reading in readings if not senses.isdisjoint(_senses(reading))] if senses else []
        self._is_meant = bool(meant)
        if is_alone and self._is_plain:
            readings = _preferring(meant or readings, lambda reading: (reading.pos == "verb") == is_verb)
            readings = _preferring(readings, self._is_dictionary_form)
        self._forms = {form_of(reading): self._is_dictionary_form(reading) for reading in readings}

    def matches(self, word: TextWord, is_first: bool) -> bool:
        letters = word.letters
        is_same = letters == self._letters
        if is_same and (not word.is_settled or word.is_typed_as(self._text)) and not self._is_meant:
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
        if is_guess := found.is_guess or listed.is_guess:
            same_lemma, same_stem = fold(found.lex) == fold(listed.lex), fold(found.shape[0]) == fold(listed.shape[0])
        else:
            same_lemma, same_stem = found.lex == listed.lex, found.shape[0] == listed.shape[0]
        if same_stem and found.shape[1:] == listed.shape[1:]:
            return same_lemma or is_guess or not word.is_settled
        if found.is_verb != listed.is_verb:
            return False
        if listed.shape[1:] == ("f", "s") and same_stem and found.shape[1] == "f" and (same_lemma or is_guess):
            return True
        return same_lemma and self._forms[listed] and (found.lemma_id == listed.lemma_id or not self._is_meant)

    def _is_dictionary_form(self, reading: Reading) -> bool:
        own = reading.stem.letters + reading.suffix.letters
        return fold(own) == fold(letters_of(reading.lex)).removeprefix(ARTICLE * (not own.startswith(ARTICLE)))


def are_joined_as_listed(found: tuple[TextWord, TextWord], listed: tuple[str, str], lexicon: Lexicon) -> bool:
    """Whether a phrase's first two words have their articles right: an adjective is definite just when its noun is,
    and a noun that has an owner takes neither article nor pronoun."""
    heads, seconds = (_as_listed(word, lexicon)[0] for word in listed)
    if not heads or not all(each.pos.startswith(("noun", "adj")) and each.prc1 in ABSENT for each in seconds[:1]):
        return True
    if found[0].letters.endswith(letters_of(listed[0])) and found[1].letters == letters_of(listed[1]):
        return bool(after_article(found[0].letters)) <= bool(after_article(letters_of(listed[0])))
    was_definite, had_article = (all(each.prc0 == AL for each in side) for side in (heads, seconds))
    is_adjective = not had_article and any(each.pos == "adj" for each in lexicon.readings(listed[1]))
    may_be_adjective = was_definite or is_adjective or (not had_article and all(each.is_guess for each in seconds))
    may_be_owner = not was_definite and not (is_adjective and letters_of(listed[1]).endswith((YA, YA + TA_MARBUTA)))
    return any(
        (may_be_adjective and (head.prc0 == AL or _has_pronoun(head)) == (second.prc0 == AL))
        or (may_be_owner and head.prc0 != AL and not _has_pronoun(head))
        for head in found[0].readings
        for second in found[1].readings
    )


def term_word(word: str, lexicon: Lexicon, meaning: str, is_alone: bool) -> TermWord:
    """`meaning` is the term's translation, which tells homographs apart if it is one word."""
    senses = _glosses(word, lexicon) & _bases(meaning) if is_alone else frozenset()
    is_verb = is_alone and meaning.isascii() and meaning.isalpha() and _may_be_either(word, lexicon)
    return _term_word(word, lexicon, senses, is_alone, is_verb and classes_of(meaning) == (WordClass.VERB,))


@lru_cache(_WORDS_KEPT)
def _may_be_either(word: str, lexicon: Lexicon) -> bool:
    """Whether it is both a noun and a verb."""
    return len({reading.pos == "verb" for reading in _as_listed(word, lexicon)[0]}) > 1


_term_word = lru_cache(_WORDS_KEPT)(TermWord)


@lru_cache(_WORDS_KEPT)
def _glosses(word: str, lexicon: Lexicon) -> frozenset[str]:
    return frozenset(sense for reading in _as_listed(word, lexicon)[0] for sense in _senses(reading))


@lru_cache(_WORDS_KEPT)
def _as_listed(word: str, lexicon: Lexicon) -> tuple[list[Reading], bool]:
    """The readings that a term's word may have, and whether they are the lexicon's and free of clitics."""
    known = by_form(reading for reading in _fitting_vowels(lexicon.readings(word)) if not _has_pronoun(reading))
    if plain := [reading for form, reading in known.items() if not form.lead]:
        return _preferring(plain, lambda reading: reading.is_exact), True
    guesses = by_form(guess for guess in _guesses(word, lexicon) if guess.suffix.letters in _UNINFLECTED)
    exact = [reading for reading in known.values() if reading.is_exact]
    return exact + [guess for form, guess in guesses.items() if not form.lead], False


@lru_cache(_WORDS_KEPT // 4)
def _guesses(word: str, lexicon: Lexicon) -> list[Reading]:
    guesses = (
        Reading(word, prefix, stem, suffix, merged(prefix.values, stem.values, suffix.values), Source.GUESS)
        for stem, affixes in lexicon.guesses(letters_of(word))
        for prefix, suffix in affixes
    )
    return [guess for guess in guesses if guess.pos != "verb"]


def _has_pronoun(reading: Reading) -> bool:
    return reading.features.enc0 not in ("0", "na")


def _preferring(readings: Sequence[Reading], test: Callable[[Reading], bool]) -> list[Reading]:
    return list(filter(test, readings)) or list(readings)


@lru_cache(_WORDS_KEPT)
def _bases(translation: str) -> frozenset[str]:
    words = word_texts(translation)
    return english_stems.bases(words[0]) if len(words) == 1 else frozenset()


def _senses(reading: Reading) -> Iterator[str]:
    return map(english_stems.spelling, reading.senses)


def _fitting_vowels(readings: Sequence[Reading]) -> Sequence[Reading]:
    """The readings that agree with the short vowels written inside the word. The last vowel is only its case."""
    word = readings[0].word if readings else ""
    written = [_SHORT_VOWELS.intersection(marks) for marks in _MARKS.findall(word)[:-1]]
    if not any(written):
        return readings

    def agrees(reading: Reading) -> bool:
        vowels = map(_SHORT_VOWELS.intersection, _MARKS.findall(reading.diac))
        return all(ours == theirs for ours, theirs in zip(written, vowels, strict=False) if ours and theirs)

    return _preferring(readings, agrees)
