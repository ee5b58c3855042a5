"""A new number in a stored Arabic sentence, where one, two and more each have a construction of their own."""

import re
from collections.abc import Iterator
from fractions import Fraction

from workbench.language.clitics import ARTICLE
from workbench.language.letters import TA_MARBUTA, letters_of
from workbench.language.small_words import small_words
from workbench.language.splicing import Edit
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.inflection.shapes import DERIVED, agreement_with, has_pattern
from workbench.morphology.inflection.sources import ABSENT
from workbench.morphology.reading import Reading
from workbench.text.buckwalter import to_arabic

NEXT_WORD = re.compile(r" ([\w\u064b-\u0652]+)")
_STEM_OF_TWO = to_arabic("Avn")
_DUAL_ENDINGS = to_arabic("An"), to_arabic("yn")


def follows_its_noun(number: str) -> bool:
    """Arabic's "one" is an adjective, so no other number can just take its place."""
    return letters_of(number).removeprefix(ARTICLE) in small_words("ar one")


def with_its_noun(morphology: Morphology, target: str, edit: Edit, was: Fraction, now: Fraction) -> list[Edit]:
    """The edit of a number, and those of the words that must change with it. Empty if it cannot be made so."""
    start, end, text = edit
    old, (number, _, gloss) = letters_of(target[start:end]), text.partition(" (")
    if follows_its_noun(old):
        return []
    if now > was == 2 and old.endswith(_DUAL_ENDINGS):
        return [edit, *_adjectives(morphology, target, end, old[-2:], morphology.readings(text.split()[-1])[0])]
    if now == 2 < was and number.startswith(_STEM_OF_TWO) and (word := NEXT_WORD.match(target, end)):
        # "Two" never stands before a plural: the noun itself says it.
        nouns = (each for each in _bare_readings(morphology, word[1]) if each.pos == "noun")
        if dual := next(filter(None, (reinflect(morphology, each, num="d", cas="g") for each in nouns)), None):
            own = start, word.end(), dual.spelling + f" ({gloss}" * bool(gloss)
            return [own, *_adjectives(morphology, target, word.end(), TA_MARBUTA, dual)]
    return [edit]


def _adjectives(morphology: Morphology, target: str, end: int, ending: str, noun: Reading) -> Iterator[Edit]:
    """The edits that make the adjectives with this ending agree with their noun. The lexicon has many as nouns."""
    gender, number = agreement_with(noun)
    while (word := NEXT_WORD.match(target, end)) and letters_of(word[1]).endswith(ending):
        own = (
            each for each in _bare_readings(morphology, word[1]) if each.pos == "adj" or has_pattern(DERIVED, word[1])
        )
        forms = (reinflect(morphology, each, gen=gender, num=number, cas="g") for each in own)
        if not (form := next(filter(None, forms), None)):
            return
        yield *word.span(1), form.spelling
        end = word.end()


def _bare_readings(morphology: Morphology, word: str) -> Iterator[Reading]:
    return (each for each in morphology.readings(word) if {each.prc0, each.prc1, each.prc2} <= {*ABSENT})
