"""A listed noun phrase in the shape that a sentence calls for: its clitics, article, construct state, number and case.

The lexicon is asked only for plurals. The rest is spelling, which holds for the words that it lacks too.
"""

import re
from dataclasses import replace
from functools import cached_property

from workbench.language import english_stems
from workbench.language.clitics import ARTICLE, joined
from workbench.language.letters import ALEF, BA, LAM, NUN, TA_MARBUTA, WAW, letters_of
from workbench.language.usage import count
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection import sources
from workbench.morphology.inflection.reinflection import reinflect, with_features
from workbench.morphology.inflection.shapes import (
    DERIVED,
    Shape,
    agreement_with,
    has_nisba_ending,
    has_pattern,
    is_nominal,
)
from workbench.morphology.inflection.sources import ABSENT, PRONOUNS
from workbench.morphology.reading import Reading
from workbench.morphology.schemes.joining import with_proclitics, with_pronoun
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.script import FATHATAN, KASHIDA, has_arabic

_TA, _SOUND_FEMININE, _BELONGING, _MA = to_arabic("t At xAS mA").split()
_NOMINATIVE = {"d": to_arabic("An"), "p": to_arabic("wn")}
_OBLIQUE = to_arabic("yn")
_BOUND_ENDINGS = to_arabic("y w A ty tA").split()
_RESUMING = to_arabic("lh bh Elyh <lyh Enh mnh fyh mEh Ddh").split()
_CASE_MARKS = to_arabic("aiuoNKF")
# Patterns of words, in Buckwalter.
_ELATIVE = re.compile(">[^A][^Awy][^py]")
_NO_ALIF_OF_TANWEEN = re.compile(".*(?:[pYA>]|A'|At)")
# The first is for things only.
_BROKEN = [(re.compile("(m.)(..)"), r"\1A\2"), (re.compile("(..)y(.)"), r"\1\2A'")]
_DIPTOTE_PLURAL = re.compile("..A.y?.")


class NounPhrase:
    """`meaning` is its English, which tells homographs apart. `is_person` does where the glosses do not."""

    def __init__(self, morphology: Morphology, listed: str, meaning: str = "", is_person: bool = False) -> None:
        self._morphology, self._listed, self._is_person = morphology, listed, is_person
        self._meant = {base for word in meaning.split() for base in english_stems.bases(word)}
        self._words = [word.rstrip(_CASE_MARKS) for word in listed.split()]
        self.head = self._reading(self._words[0])
        self.has_article = self.head.prc0 == sources.ARTICLE
        self._adjectives = self._count_adjectives()
        rest = [self._reading(word) for word in self._words[1:2]]
        self.is_construct = bool(rest) and not (self.has_article or self._adjectives) and _may_own(rest[0])
        self.is_definite = self.has_article or (self.is_construct and self._ends_definite)
        is_name = self.head.pos == "noun_prop" and not self.head.is_guess and not (self.has_article and rest)
        is_name &= not any(each.pos == "noun" and each.is_exact for each in morphology.readings(self._words[0]))
        self.is_fixed = not is_nominal(self.head) or self.head.prc1 not in ABSENT or is_name

    @property
    def takes_owner(self) -> bool:
        """Nothing may stand between a noun and its owner, so a longer phrase needs li-."""
        return len(self._words) == 1 and not self.is_fixed

    @property
    def is_resumed(self) -> bool:
        """Whether it ends in a passive participle, a preposition and a pronoun, as "the user permitted to him"."""
        return len(self._words) == 3 and not self.is_construct and letters_of(self._words[2]) in _RESUMING

    def written(self, shape: Shape) -> tuple[str, Reading]:
        """The phrase, and its first word with the gender and number that others agree with."""
        if self.is_fixed:
            lead = "".join(shape.lead if self.head.prc1 in ABSENT else shape.lead[:1] if WAW in shape.lead else ())
            tie = KASHIDA * (not has_arabic(self._listed[0]) and lead not in ("", WAW))
            return joined(lead + tie, self._listed), self.head
        if shape.has_owner and not self.takes_owner:
            shape = replace(shape, has_owner=False)
        is_bound = self.is_construct or shape.has_owner or bool(shape.pronoun)
        word, head = self._inflected(self._words[0], self.head, shape, is_bound)
        if shape.pronoun and not self.is_construct:
            spellings = with_pronoun(word, PRONOUNS[shape.pronoun])
            word = spellings["gan".index(shape.case) if len(spellings) == 3 else 0]
        first = with_proclitics([*shape.lead, *[ARTICLE] * (shape.is_definite and not is_bound)], word)
        rest = self._owners(shape, head) if self.is_construct else self._qualifiers(shape, head)
        return " ".join([first, *rest]), head

    def _qualifiers(self, shape: Shape, head: Reading) -> list[str]:
        gender, number = agreement_with(head)
        if self.is_resumed and head.num != self.head.num:
            # The participle has no subject, so it is the pronoun that agrees.
            pronoun = PRONOUNS["3d" if number == "d" else f"3{gender}{number}"]
            participle = self._inflected(
                self._words[1], self._reading(self._words[1], "adj"), replace(shape, number="s"), False
            )
            return [ARTICLE * shape.is_definite + participle[0], self._words[2][:-1] + pronoun]
        # A phrase that is listed in the plural has its adjectives in their form already.
        number = "s" if self.head.num == "p" else number
        agreeing = replace(shape, number=number, gender=gender if head.num != self.head.num or shape.gender else "")
        adjectives = [
            ARTICLE * shape.is_definite + self._inflected(word, self._reading(word, "adj"), agreeing, False)[0]
            for word in self._words[1 : 1 + self._adjectives]
        ]
        return adjectives + self._words[1 + self._adjectives :]

    def _owners(self, shape: Shape, head: Reading) -> list[str]:
        """A construct is definite by its last noun, and by that noun's adjectives."""
        rest = self._words[1:]
        readings = list(map(self._reading, rest))
        is_plain = all(each.is_arabic and _is_bare(each) for each in readings) and readings[-1].pos != "noun_prop"
        if is_plain and shape.is_definite and not self.is_definite:
            last = next((at - 1 for at, word in enumerate(rest) if at and self._is_adjective(word)), len(rest) - 1)
            rest = [*rest[:last], *(ARTICLE + word for word in rest[last:])]
        elif is_plain and not shape.is_definite and len(rest) == 1:
            rest = [_without_article(rest[0], readings[0])]
        if not shape.pronoun:
            return rest
        own = ARTICLE + _BELONGING + TA_MARBUTA * (agreement_with(head)[0] == "f")
        return [*rest, own, BA + PRONOUNS[shape.pronoun]]

    def _inflected(self, word: str, reading: Reading, shape: Shape, is_bound: bool) -> tuple[str, Reading]:
        """Without article or clitics, and with the diacritics that it is listed with where its stem stays."""
        text = _without_article(word, reading)
        if reading.num == "s" and shape.gender and shape.gender != reading.gen:
            text = _feminine(text) if shape.gender == "f" else text.removesuffix(TA_MARBUTA)
            reading = with_features(reading, {"gen": shape.gender})
        stem = text.removesuffix(TA_MARBUTA)
        is_sound = (reading.form_gen, reading.form_num) == ("m", "p") and text.endswith((_OBLIQUE, _NOMINATIVE["p"]))
        if is_sound:
            stem = text[: -len(_OBLIQUE)]
        elif reading.num == "s" and shape.number == "p":
            text, reading = self._plural(text, reading)
            is_sound = not text
        elif reading.num == "s" and shape.number == "d":
            stem, is_sound, reading = stem + _TA * (stem != text), True, with_features(reading, {"num": "d"})
        if is_sound:
            ending = _NOMINATIVE[reading.num] if shape.case == "n" else _OBLIQUE
            return stem + ending.removesuffix(NUN * is_bound), reading
        is_diptote = reading.num == "p" and has_pattern(_DIPTOTE_PLURAL, text)
        is_marked = shape.case == "a" and not (shape.is_definite or is_bound or is_diptote)
        return text + (ALEF + FATHATAN) * (is_marked and not has_pattern(_NO_ALIF_OF_TANWEEN, text)), reading

    def _plural(self, text: str, reading: Reading) -> tuple[str, Reading]:
        """No text for the sound masculine plural, whose ending shows the case."""
        plain = with_features(reading, {"cas": "g", "stt": "i"})
        form = None if reading.is_guess else reinflect(self._morphology, plain, num="p", prc0="0")
        is_person = self._is_person or (reading.rat == "r" and not reading.is_guess)
        is_sound = form and form.form_num == "p" and (form.form_gen == "m" or self._is_person)
        if (not form or is_sound) and (broken := _commoner_plural(text, self._is_person)):
            return broken, with_features(reading, {"num": "p", "rat": "r" if self._is_person else "i"})
        if form and (form.form_gen, form.form_num) == ("m", "p"):
            return "", form
        stem = text.removesuffix(TA_MARBUTA)
        if form and form.spelling != letters_of(stem) + _SOUND_FEMININE:
            return form.spelling, form
        if stem == text and is_person and has_pattern(DERIVED, text):
            return "", with_features(reading, {"num": "p", "rat": "r"})
        if form or stem != text or len(letters_of(text)) > 4:
            return stem + _SOUND_FEMININE, with_features(reading, {"num": "p", "rat": "i"})
        return text, reading

    def _count_adjectives(self) -> int:
        """How many of the words after the first qualify it."""
        found = 0
        for word in self._words[1:]:
            reading = self._reading(word)
            if not _is_bare(reading) or (reading.prc0 == sources.ARTICLE) != self.has_article:
                break
            agrees = letters_of(word).endswith(TA_MARBUTA) == (agreement_with(self.head)[0] == "f")
            if not (
                (self.has_article and not found) or (self._is_adjective(word) and (agrees or self.head.num == "p"))
            ):
                break
            found += 1
        return found

    def _is_adjective(self, word: str) -> bool:
        readings = self._morphology.readings(word)
        letters = _without_article(letters_of(word), self._reading(word))
        is_listed = any(each.pos == "adj" and _is_bare(each) for each in readings)
        is_person = self._reading(word).rat == "r" and not has_nisba_ending(letters)
        if readings[0].is_guess or self._reading(word).features not in (each.features for each in readings):
            return has_nisba_ending(letters)
        return readings[0].pos == "adj" or (is_listed and has_pattern(DERIVED, letters) and not is_person)

    @cached_property
    def _ends_definite(self) -> bool:
        return any(self._reading(word).prc0 == sources.ARTICLE for word in self._words[1:])

    def _reading(self, word: str, pos: str = "noun") -> Reading:
        """Which of a word's readings the list means."""

        def unlikeness(reading: Reading) -> tuple[float, ...]:
            glosses = (english_stems.spelling(word) for sense in reading.senses for word in sense.split())
            return (
                reading.pos != "prep" and not is_nominal(reading),
                not reading.is_exact or any(getattr(reading, each) not in ABSENT for each in ("prc2", "prc1", "enc0")),
                reading.is_guess and reading.prc0 != sources.ARTICLE,
                reading.pos != "prep",
                # What ends in ya is an adjective sooner than a dual or a plural that has lost its nun.
                reading.suffix.letters in _BOUND_ENDINGS,
                reading.pos == "noun_prop",
                self._meant.isdisjoint(glosses),
                not reading.senses,
                reading.typed_disagreement >= 1,
                reading.num == "p"
                and not reading.suffix.letters
                and not any(each.endswith("s") for each in self._meant),
                self._is_person and reading.rat != "r",
                reading.pos != pos,
            )

        readings = self._morphology.readings(word)
        best = readings[0] if readings[0].pos in ("prep", "part_neg") else min(readings, key=unlikeness)
        if has_nisba_ending(word) and (best.enc0 not in ABSENT or best.suffix.letters in _BOUND_ENDINGS):
            # An adjective of relation that the lexicon lacks, and reads as "my" noun.
            gender = "f" if word.endswith(TA_MARBUTA) else "m"
            return with_features(best, {"pos": "adj", "enc0": "0", "num": "s", "form_num": "s", "gen": gender})
        return best


def _feminine(text: str) -> str:
    """An elative takes no ta marbuta."""
    if not has_pattern(_ELATIVE, text):
        return text + TA_MARBUTA
    letters = to_buckwalter(letters_of(text))[1:]
    feminine = to_arabic(letters[:-1] + "yA" if letters.endswith("Y") else letters + "Y")
    return feminine if count(ARTICLE + feminine) else text


def _commoner_plural(word: str, is_person: bool) -> str | None:
    """A broken plural that the lexicon lacks, where a corpus has it. The sound masculine is for people alone."""
    letters = to_buckwalter(letters_of(word))
    rival = count(ARTICLE + letters_of(word) + _OBLIQUE) * is_person
    plurals = (
        to_arabic(pattern.sub(plural, letters)) for pattern, plural in _BROKEN[is_person:] if pattern.fullmatch(letters)
    )
    return next((plural for plural in plurals if count(ARTICLE + plural) + count(plural) > rival), None)


def _may_own(reading: Reading) -> bool:
    """A clause may be an owner: "the service of what is after the sale"."""
    return _is_bare(reading) or reading.word == _MA


def _is_bare(reading: Reading) -> bool:
    return reading.prc1 in ABSENT and reading.prc2 in ABSENT and (is_nominal(reading) or not reading.is_arabic)


def _without_article(word: str, reading: Reading) -> str:
    if reading.prc0 != sources.ARTICLE or LAM not in word:
        return word
    # A sukun on the article, and the shadda that it gives a sun letter, go with it.
    rest = word[word.index(LAM) + 1 :].lstrip(to_arabic("o"))
    return rest[:1] + re.sub(to_arabic("^([aiu]?)~"), r"\1", rest[1:])
