"""What a termbase leaves unsaid of a term: its word class, and whether it is a defined term."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.language.english_classes import WordClass, classes_of
from workbench.language.small_words import small_words
from workbench.memory.terms.recognition import without_qualifier
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.shapes import is_nominal
from workbench.morphology.inflection.sources import ABSENT, ARTICLE
from workbench.text.script import has_arabic
from workbench.text.words import word_texts

_LONGEST_SMALL_WORD = 4


@dataclass(frozen=True)
class Entry:
    """A word or phrase with its translation."""

    source: str
    target: str
    word_class: WordClass
    is_defined: bool = False

    @property
    def is_party(self) -> bool:
        return any(side.lower() in small_words("en party") for side in (self.source, self.target))


def entry(morphology: Morphology, source: str, target: str, capitals_define: bool = True) -> Entry:
    """In a list whose every term opens with a capital, one capital says nothing unless the Arabic has its article."""
    source, target = without_qualifier(source), without_qualifier(target)
    english, arabic = (target, source) if has_arabic(source) else (source, target)
    words = [word for word in word_texts(english) if word[0].isalpha()]
    is_defined = bool(words) and all(
        word[0].isupper() for word in words[:1] + [w for w in words if len(w) > _LONGEST_SMALL_WORD]
    )
    is_defined = is_defined and not english.isupper()
    if is_defined and not capitals_define and not any(word[0].isupper() for word in words[1:]):
        is_defined = (
            has_arabic(arabic) and len(words) == 1 and morphology.readings(arabic.split()[0])[0].prc0 == ARTICLE
        )
    return Entry(source, target, _class_of(morphology, words, arabic), is_defined)


def _class_of(morphology: Morphology, english: Sequence[str], arabic: str) -> WordClass:
    """The Arabic decides where it can only be a verb, and the English where it can be nothing but."""
    heads = [word for word in word_texts(arabic)[:1] if has_arabic(word)]
    readings = [each for word in heads for each in morphology.readings(word) if each.is_exact and not each.is_guess]
    readings = [each for each in readings if each.typed_disagreement < 1] or readings
    classes = classes_of(english[0]) if english else ()
    if english and english[0] == "to" and english[1:]:
        return WordClass.VERB
    is_verb = bool(readings) and not any(is_nominal(each) and each.prc1 in ABSENT for each in readings)
    # The tagger takes a word that it has never seen for a noun.
    if is_verb and readings[0].asp == "i" and len(english) == 1 and not english[0].endswith(("ed", "ing", "s")):
        classes = (*classes, WordClass.VERB) if classes == (WordClass.NOUN,) else classes
    if WordClass.VERB in classes and not english[0].endswith(("ed", "ing")):
        is_imperfect = bool(readings) and readings[0].asp == "i" and (readings[0].per, readings[0].gen) == ("3", "m")
        if (is_verb and readings[0].pos == "verb") or is_imperfect or (len(english) == 1 and len(classes) == 1):
            return WordClass.VERB
        # Arabic lists a verb in the past, whose letters are often a noun's too.
        is_past = len(heads) == len(word_texts(arabic)) == len(english) and any(
            each.asp == "p" and not each.suffix.letters for each in readings
        )
        if is_past and (classes[0] is WordClass.VERB or english[0].endswith(("ify", "ize", "ise"))):
            return WordClass.VERB
    is_adjective = len(english) == 1 and WordClass.ADJECTIVE in classes and bool(readings)
    if is_adjective and readings[0].prc0 != ARTICLE and (WordClass.NOUN not in classes or readings[0].pos == "adj"):
        return WordClass.ADJECTIVE
    return WordClass.NOUN
