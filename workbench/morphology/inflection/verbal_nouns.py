"""From a verb to its verbal noun and back, by the patterns of the derived forms. The lexicon vouches for each."""

import re
from collections.abc import Iterator
from functools import cache

from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.reading import Reading
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic, to_buckwalter

_VOWELS = re.compile("[aiuo]")


def listed_verb(morphology: Morphology, word: str) -> Reading | None:
    """The verb that a list means by a word, which may be its verbal noun."""
    readings = morphology.readings(word)
    derived = verb_of(morphology, word) if readings[0].pos == "noun" else None
    verbs = (each for each in readings if each.pos == "verb" and each.is_exact and not each.is_guess)
    return derived or min(verbs, key=lambda each: (each.typed_disagreement >= 1, each.vox != "a"), default=None)


def verb_of(morphology: Morphology, noun: str) -> Reading | None:
    """`noun` has no clitics."""
    for lemma in _converted(to_buckwalter(letters_of(noun)), from_noun=True):
        for reading in morphology.readings(letters_of(to_arabic(lemma))):
            if reading.asp == "p" and not reading.is_guess and _skeleton(to_buckwalter(reading.diac)) == lemma:
                return reading
    return None


def verbal_noun_of(morphology: Morphology, verb: Reading) -> str | None:
    # The lexicon misspells the lemmas of some weak verbs, but not their forms.
    past = reinflect(morphology, verb, asp="p", per="3", gen="m", num="s", vox="a", prc2="0", prc1="0", enc0="0")
    for noun in map(to_arabic, _converted(_skeleton(to_buckwalter(past.diac if past else verb.lex)), from_noun=False)):
        if any(each.pos == "noun" and letters_of(each.lex) == noun for each in morphology.readings(noun)):
            return noun
    return None


def _converted(word: str, from_noun: bool) -> Iterator[str]:
    for pattern, template in _patterns(from_noun):
        if found := pattern.fullmatch(word):
            yield "".join(found[f"r{letter}"] if letter.isdigit() else letter for letter in template)


def _skeleton(lemma: str) -> str:
    """The letters and the shadda, which alone tells the second form from the first."""
    return _VOWELS.sub("", lemma).replace("{", "A")


@cache
def _patterns(from_noun: bool) -> list[tuple[re.Pattern[str], str]]:
    def pattern(template: str) -> re.Pattern[str]:
        parts = (
            re.escape(letter)
            if not letter.isdigit()
            else f"(?P=r{letter})"
            if letter in template[:at]
            else f"(?P<r{letter}>[^~Y])"
            for at, letter in enumerate(template)
        )
        return re.compile("".join(parts))

    pairs = [
        (noun, _skeleton(verb))[:: 1 if from_noun else -1]
        for noun, verb in resource_rows("morphology/verbal-nouns.tsv")
    ]
    return [(pattern(given), wanted) for given, wanted in pairs]
