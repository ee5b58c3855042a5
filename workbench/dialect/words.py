"""One dialect word or phrase, out of context: what it is made of, and what Standard Arabic has for it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import product

from workbench.dialect.added_lexicons import standard_for
from workbench.dialect.glossary import DialectEntry, Glossary, Kind, key_of
from workbench.dialect.grammar import NO_CUT, Affix, Cut, Morph, affixes, pronoun_morph, with_pronoun
from workbench.dialect.identification import Dialect
from workbench.dialect.spelling import respelled
from workbench.dialect.verbs import IMPERATIVE, PARTICIPLE, PRESENT, Verb, Verbs
from workbench.language import usage
from workbench.language.clitics import ARTICLE, CONJUNCTIONS
from workbench.morphology.analysis import Morphology

Dialects = Collection[Dialect]

# How often a word may occur in Standard text and still be taken for dialect: on any grounds, and on good ones.
_RARE, _UNCOMMON = 3, 40
_PROCLITIC = re.compile("([فعبل]?)(ه?)(ا?ل|)")
_ENDING_TAGS = {"ة": "NSUFF_FEM_SG", "ين": "NSUFF_MASC_PL", "ات": "NSUFF_FEM_PL", "": ""}


class Expected(Enum):
    """What the word before calls for."""

    ANYTHING = auto()
    VERB = auto()
    NEGATED_VERB = auto()
    PRESENT_VERB = auto()
    MY_VERB = auto()
    """A present tense whose subject may well be "I", which the Levant says with no prefix: بدي شوف."""


_WANTS_PRESENT = (Expected.PRESENT_VERB, Expected.MY_VERB)


@dataclass(frozen=True, slots=True)
class Sense:
    standard: str | Verb
    dialects: tuple[Dialect, ...] = ()
    kind: Kind | None = None
    """The kind of the entry that it rests on, if it rests on one."""
    conjunction: str = ""
    cut: Cut = NO_CUT
    """A verb has its own."""


class WordReader:
    def __init__(self, glossary: Glossary, morphology: Morphology) -> None:
        self.glossary, self.verbs = glossary, Verbs(glossary, morphology)
        self._morphology = morphology

    def phrase(self, words: str, dialects: Dialects) -> Sense | None:
        for conjunction, rest in _conjoined(words):
            entry = self.glossary.find(Kind.WORD, key_of(rest), dialects)
            if entry and (entry.suits(dialects) or not all(map(usage.count, rest.split()))):
                return Sense(entry.standard, entry.dialects, Kind.WORD, conjunction)
        return None

    def sense(self, word: str, dialects: Dialects, expected: Expected = Expected.ANYTHING) -> Sense | None:
        """The sense of a word in a sentence of these dialects. None if it may as well be Standard."""
        count = usage.count(word)
        listed = self._listed(word, dialects, count)
        is_settled = listed is not None and Affix("", listed.dialects).suits(dialects)
        if expected is not Expected.ANYTHING and (verb := self._expected_verb(word, dialects, count, expected)):
            # استنى is listed as "wait!", but after "I want" it is "I wait".
            is_mine = verb.is_listed and verb.person == "1ms" and word[0] in "اأ" and not verb.pronoun
            if not is_settled or (is_mine and expected in _WANTS_PRESENT):
                return Sense(verb, verb.dialects, Kind.PRESENT if verb.is_listed else None)
        for reader in (self._listed, self._participle, self._noun, self._verb, self._with_proclitic):
            for conjunction, rest in _conjoined(word):
                is_likely = not conjunction or count < (_UNCOMMON if conjunction == "و" else _RARE)
                if (sense := reader(rest, dialects, count)) and (is_likely or _is_finite(sense)):
                    return replace(sense, conjunction=conjunction)
        for conjunction, rest in reversed(_conjoined(word)) if self._is_unknown(word) else ():
            if standard := standard_for(rest, dialects, self._morphology, self.glossary):
                return Sense(standard, tuple(dialects), conjunction=conjunction)
        return None

    def spelling(self, word: str) -> str | None:
        """The conventional spelling of a word that has no sense and is not Standard."""
        return respelled(word) if self._is_unknown(word) else None

    def _is_unknown(self, word: str) -> bool:
        return usage.count(word) < _RARE and not self._morphology.is_known(word)

    def _listed(self, word: str, dialects: Dialects, count: int) -> Sense | None:
        key = key_of(word)
        entry = self.glossary.find(Kind.WORD, key, dialects)
        if entry is None and count < _RARE and key[-1] in "اه" and len(key) > 3:
            entry = self.glossary.find(Kind.WORD, key[:-1] + ("ه" if key[-1] == "ا" else "ا"), dialects)
        if entry is None:
            return None
        is_as_listed = any(_is_spelled(word, each.form) for each in self.glossary.entries(Kind.WORD, key))
        return (
            Sense(entry.standard, entry.dialects, Kind.WORD) if _holds(entry, dialects, count, is_as_listed) else None
        )

    def _participle(self, word: str, dialects: Dialects, count: int) -> Sense | None:
        for stem, ending, pronoun in _participle_parts(key_of(word)):
            entry = self.glossary.find(Kind.PARTICIPLE, stem, dialects)
            if entry and _holds(entry, dialects, count, not pronoun):
                # With no subject in sight it is the speaker's, unless it acts on the speaker.
                person = "3ms" if pronoun == "ني" else "1mp" if "ين" in (ending, stem[-2:]) else "1ms"
                verb = Verb(entry.standard, PARTICIPLE, person, pronoun=pronoun, is_listed=True)
                return Sense(verb, entry.dialects, Kind.PARTICIPLE)
        return None

    def _noun(self, word: str, dialects: Dialects, count: int) -> Sense | None:
        key = key_of(word)
        proclitics = [("", Affix("")), *affixes("proclitic").items()]
        cuts = (
            (before, proclitic, *parts)
            for before, proclitic in proclitics
            if key.startswith(before)
            for parts in _noun_parts(key.removeprefix(before))
        )
        for before, proclitic, stem, ending, pronoun in cuts:
            entry = self.glossary.find(Kind.NOUN, stem, dialects)
            if entry is None or not proclitic.suits(dialects) or (pronoun and proclitic.value.endswith(ARTICLE)):
                continue
            if ending == "ة" and word.endswith("ه") and not usage.count(entry.standard + ending):
                continue  # It is the pronoun.
            is_plain = (
                not ending and not pronoun and before in ("", ARTICLE) and _is_spelled(word[len(before) :], entry.form)
            )
            if _holds(entry, dialects, count, is_plain) and (len(stem) > 2 or is_plain or count < _RARE):
                noun = with_pronoun(entry.standard.removesuffix("ة") + ending if ending else entry.standard, pronoun)
                rest = word[len(before) + len(stem) :]
                after = pronoun_morph(rest, "POSS_PRON_") if pronoun else (rest, _ENDING_TAGS[ending])
                return Sense(
                    _after(proclitic.value, noun), entry.dialects, Kind.NOUN, cut=Cut(_morphs(before), (after,))
                )
        return None

    def _expected_verb(self, word: str, dialects: Dialects, count: int, expected: Expected) -> Verb | None:
        """A verb that could be read as a Standard word, if it did not stand where it does."""
        if word.endswith("ة") or self._participle(word, dialects, count):
            return None
        key, wants_present = key_of(word), expected in _WANTS_PRESENT
        verb = self.verbs.parse(key, dialects, wants_present=wants_present)
        is_sure = verb is not None and verb.is_listed and verb.tense == PRESENT
        if expected is Expected.MY_VERB and Dialect.LEVANTINE in dialects and not is_sure:
            mine = self.verbs.parse("ا" + key, dialects, wants_present=True)
            if mine and mine.tense == PRESENT and (mine.is_listed or self._morphology.readings(word)[0].asp == "p"):
                return mine
        if verb is None or verb.tense == IMPERATIVE or (wants_present and verb.tense != PRESENT):
            return None
        if verb.has_aspect:  # بكتب is "with books" in Standard Arabic, but not after عم.
            return verb if verb.is_listed or (word[0] == "ب" and count < 5 * _UNCOMMON) else None
        is_verb = (
            verb.is_listed or (verb.is_negated and count < _RARE) or self._morphology.readings(word)[0].pos == "verb"
        )
        return verb if is_verb and expected is not Expected.VERB else None

    def _verb(self, word: str, dialects: Dialects, count: int) -> Sense | None:
        verb = None if word.endswith("ة") else self.verbs.parse(key_of(word), dialects)
        # A name may end in ش, or look like a verb that nobody uses.
        is_half_negated = word.endswith("ش") and not word.startswith("م")
        if verb is None or (
            not verb.is_listed and ((is_half_negated and verb.is_negated) or usage.count(verb.standard) < _RARE)
        ):
            return None
        at_home = Affix("", verb.dialects).suits(dialects)
        is_plain_present = verb.tense == PRESENT and not verb.has_aspect and not verb.is_negated
        if verb.is_listed and at_home:
            # Verbs such as يدير are Standard too, with another meaning. Fewer nouns look like them than like a past.
            is_plain = (is_plain_present and word[0] in "يتن") or (verb.has_aspect and self._has_preposition(word))
            holds = count < (25 if is_plain else 1) * _UNCOMMON
        elif is_plain_present and word[0] == "ن" and verb.person == "1ms":
            holds = count < _RARE or self._morphology.readings(word)[0].pos == "verb"
        else:
            is_unknown = not count and not self._morphology.is_known(word)
            is_likely = at_home and (verb.has_aspect or verb.is_negated or not self._morphology.is_known(word))
            holds = (verb.is_marked or verb.is_listed) and (is_unknown or (is_likely and count < _RARE))
        kind = Kind.PRESENT if verb.is_listed else None
        return Sense(verb, verb.dialects, kind) if holds else None

    def _has_preposition(self, word: str) -> bool:
        """Whether Standard Arabic would read its ب as "with", and not as a letter of the stem."""
        return self._morphology.readings(word)[0].prc1 == "bi_prep"

    def _with_proclitic(self, word: str, dialects: Dialects, count: int) -> Sense | None:
        """A dialect proclitic on a Standard noun, or a preposition on a listed word."""
        for before, proclitic in affixes("proclitic").items() if count < _RARE else ():
            rest = word[len(before) :]
            if not word.startswith(before) or len(rest) < 2 or not proclitic.suits(dialects):
                continue
            if proclitic.value.endswith(" ال") and not self._is_unknown(ARTICLE + rest):
                if before.endswith(ARTICLE) or not self._morphology.is_known(word):
                    return Sense(_after(proclitic.value, rest), proclitic.dialects, cut=Cut(_morphs(before)))
            elif len(before) == 1 and not self._morphology.is_known(word):
                inner = self._listed(rest, dialects, usage.count(rest))
                if inner and isinstance(inner.standard, str) and inner.standard.isalpha():
                    return Sense(_after(proclitic.value, inner.standard), inner.dialects, cut=Cut(_morphs(before)))
        return None


def _holds(entry: DialectEntry, dialects: Dialects, count: int, is_as_listed: bool) -> bool:
    """A word that Standard Arabic has too is taken for dialect only in the dialect that lists it."""
    at_home = entry.suits(dialects)
    if not at_home and Dialect.MAGHREBI in (entry.dialect, *dialects):
        return not count  # The Maghreb and the East borrow few words from each other.
    if at_home:
        return is_as_listed or count < _UNCOMMON
    return count < (4 if is_as_listed else 1) * _RARE


def _is_spelled(word: str, form: str) -> bool:
    """As it is listed, or as chat has it, with ه for ة."""
    return word in (form, form.removesuffix("ة") + "ه" * form.endswith("ة"))


def _is_finite(sense: Sense) -> bool:
    return isinstance(sense.standard, Verb) and sense.standard.tense == PRESENT


def _conjoined(word: str) -> list[tuple[str, str]]:
    return [("", word), (word[0], word[1:])] if word[0] in CONJUNCTIONS and len(word) > 2 else [("", word)]


def _noun_parts(key: str) -> Iterator[tuple[str, str, str]]:
    """Each way to cut a noun into a stem, a Standard ending and a Standard pronoun."""
    yield key, "", ""
    yield from (
        (key[: -len(end)], ending, "") for end, ending in (("ه", "ة"), ("ين", "ين"), ("ات", "ات")) if key.endswith(end)
    )
    for letters, pronoun in affixes("pronoun").items():
        if key.endswith(letters) and letters != "ني":
            stem = key[: -len(letters)]
            yield stem, "", pronoun.value
            if stem.endswith("ت"):
                yield stem[:-1] + "ه", "", pronoun.value


def _participle_parts(key: str) -> Iterator[tuple[str, str, str]]:
    """Each way to cut a participle into a stem, its ending and a Standard object pronoun."""
    yield from ((key.removesuffix(ending), ending, "") for ending in ("", "ه", "ين") if key.endswith(ending))
    for ending, (letters, pronoun) in product(("", "ا", "ين"), affixes("pronoun").items()):
        if key.endswith(ending + letters) and letters != "ي":
            yield key.removesuffix(ending + letters), ending, pronoun.value


def _morphs(proclitic: str) -> tuple[Morph, ...]:
    found = _PROCLITIC.fullmatch(proclitic)
    return tuple(zip(found.groups(), ("PREP", "DEM_PRON", "DET"), strict=True)) if found else ((proclitic, "PART"),)


def _after(proclitic: str, noun: str) -> str:
    return (proclitic.replace("هذا", "هذه") if noun.endswith(("ة", "ات")) else proclitic) + noun
