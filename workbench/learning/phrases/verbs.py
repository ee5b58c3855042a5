"""Moving a verb after its subject, as English has it, for alignment only (Carpuat, Marton and Habash, 2010).

There is no parser: the subject is taken to be the noun phrase that directly follows a third-person singular verb
which has no noun or pronoun before it.
"""

from collections.abc import Sequence
from itertools import accumulate

from workbench.learning.phrases.tokenising import Words
from workbench.morphology.inflection.sources import ABSENT
from workbench.morphology.reading import Reading
from workbench.text.buckwalter import to_arabic

_LONGEST_SUBJECT = 6
_CONJUNCTIONS = to_arabic("w+ f+").split()


def word_order(readings: Sequence[Reading]) -> list[int]:
    """The places of a sentence's words, with each such verb after its subject."""
    order = list(range(len(readings)))
    for at, verb in enumerate(readings):
        if (verb.pos, verb.per, verb.num) == ("verb", "3", "s") and not (
            at and _may_be_subject(readings[at - 1], verb)
        ):
            end = at + 1 + _subject_length(readings[at + 1 : at + 1 + _LONGEST_SUBJECT])
            order[at:end] = [*order[at + 1 : end], order[at]]
    return order


def token_order(words: Words, order: Sequence[int]) -> list[int]:
    """The same for tokens. A conjunction that was split off a verb stays where it is."""
    starts = [0, *accumulate(map(len, words))]
    keys = {}
    for rank, at in enumerate(order):
        for place, token in enumerate(words[at], starts[at]):
            stays = rank > at and place == starts[at] and token in _CONJUNCTIONS
            keys[place] = at - 0.5 if stays else rank
    return sorted(keys, key=keys.__getitem__)


def _may_be_subject(before: Reading, verb: Reading) -> bool:
    return verb.prc2 in ABSENT and before.pos.startswith(("noun", "pron", "adj"))


def _subject_length(following: Sequence[Reading]) -> int:
    """Nouns in construct, and then adjectives and names. A definite noun ends the chain."""
    is_open = True
    for length, reading in enumerate(following):
        continues = reading.pos.startswith(("noun", "pron_dem")) if is_open else reading.pos in ("adj", "noun_prop")
        if not continues or reading.prc1 not in ABSENT or reading.prc2 not in ABSENT:
            return length
        is_open = is_open and reading.prc0 in ABSENT and reading.enc0 in ABSENT and reading.pos != "noun_prop"
    return len(following)
