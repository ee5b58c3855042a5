"""The prepositions with which verbs and verbal nouns take their objects."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from workbench.language.clitics import ARTICLE
from workbench.language.letters import LAM, letters_of
from workbench.language.small_words import small_words
from workbench.language.splicing import Edit
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection import sources
from workbench.morphology.inflection.shapes import is_nominal, lead_of, without_lead
from workbench.morphology.inflection.verbal_nouns import verbal_noun_of
from workbench.morphology.reading import AnalysedWord
from workbench.morphology.schemes.joining import with_proclitics

_FARTHEST_OBJECT = 5


def governed_by(verbal_noun: str) -> str:
    """Empty if it takes its object directly, or is not known."""
    return _prepositions().get(verbal_noun, "")


def has_had_its_subject(words: Sequence[AnalysedWord], verb: int) -> bool:
    """Otherwise the subject may stand between the verb and its object."""
    return verb > 0 and without_lead(words[verb - 1]) in small_words("ar before a subjunctive")


def regoverned(morphology: Morphology, words: Sequence[AnalysedWord], verb: int, wanted: str) -> list[Edit] | None:
    """The edits that give a verb's object this preposition, or none, for the one that the verb takes.

    None if the object cannot be told from the subject.
    """
    had = governed_by(verbal_noun_of(morphology, words[verb].best) or "")
    following = words[verb + 1 : verb + 1 + _FARTHEST_OBJECT]
    if had == wanted or any(word.text == wanted for word in following):
        return []
    if len(had) > 1:
        found = [(one.start, other.end, after(wanted, other)) for one, other in pairwise(following) if one.text == had]
    else:
        nouns = following if had else following[:1] if has_had_its_subject(words, verb) else []
        objects = (word for word in nouns if is_nominal(word.best) and "".join(lead_of(word.best)) == had)
        found = [(word.start, word.end, after(wanted, word)) for word in objects]
    return found[:1] if found or not wanted else None


def after(preposition: str, word: AnalysedWord) -> str:
    """A word after this preposition, or none, in place of any that is written against it."""
    best, has_article = word.best, word.best.prc0 == sources.ARTICLE
    host = word.text[len(best.prefix.letters) or len("".join(lead_of(best))) :]
    if has_article and not letters_of(host).startswith(best.stem.letters[:2]):
        host = LAM + host
    clitics = [*[preposition] * (len(preposition) == 1), *[ARTICLE] * has_article]
    return f"{preposition} " * (len(preposition) > 1) + with_proclitics(clitics, host)


@cache
def _prepositions() -> dict[str, str]:
    return dict(each.split(":") for each in small_words("ar with a prepositional object"))
