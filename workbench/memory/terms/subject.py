"""What a termbase is about, and whether a sentence is about it too: a port of a ship is no term of a firewall."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache

from workbench.language.usage import counts
from workbench.language.word_vectors import Vectors, centre_of, vectors_of
from workbench.memory.terms.term import Term
from workbench.text.languages import ENGLISH
from workbench.text.words import word_texts

MOST_TERMS = 1500
"""A larger termbase has many subjects."""
_FEWEST_WORDS, _FEWEST_IN_A_SENTENCE, _LONGEST_SMALL_WORD = 15, 3, 3
# How alike two of a glossary's words are, beyond being common words. For words drawn at random it is under 0.025.
_COHERENT = 0.035
_COMMON = 25
"""So many sources of the corpus use a common word."""
_NEAR, _OFF = 0.38, 0.2


class Subject(IntEnum):
    """How surely a sentence is on a termbase's subject."""

    OFF = -1
    UNKNOWN = 0
    NEAR = 1
    """By the meaning of its words."""
    LIKELY = 2
    """By another term beside it."""
    VERY_LIKELY = 3
    """By a defined term or a phrase."""
    SURE = 4


def subject_vector(terms: Sequence[Term]) -> Vectors | None:
    """The centre of the terms' English words, if they have one subject."""
    english = (term.source if term.languages.source == ENGLISH else term.target for term in terms)
    found = {word for text in english for word in word_texts(text.lower()) if len(word) > _LONGEST_SMALL_WORD}
    if len(terms) > MOST_TERMS or (count := len(vectors := vectors_of(sorted(found)))) < _FEWEST_WORDS:
        return None
    own = vectors - (vectors @ _commonness())[:, None] * _commonness()
    total = own.sum(axis=0)
    return centre_of(vectors) if (total @ total - (own * own).sum()) / (count * (count - 1)) >= _COHERENT else None


def subject_of(context: Iterable[str], termbase: Vectors, *, is_narrative: bool) -> Subject:
    """`context` is what a sentence says beside the word in question, in English words.

    Contracts and manuals seldom tell of the past, so a narrative needs to be near the subject, and not only not far.
    """
    if len(vectors := vectors_of(context)) < _FEWEST_IN_A_SENTENCE:
        return Subject.UNKNOWN
    likeness = centre_of(vectors) @ termbase
    if likeness >= _NEAR:
        return Subject.NEAR
    return Subject.OFF if likeness < _OFF or is_narrative else Subject.UNKNOWN


@cache
def _commonness() -> Vectors:
    return centre_of(vectors_of(word for word, sources in counts("english").items() if sources >= _COMMON))
