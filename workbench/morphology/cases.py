"""The case of a noun with a pronoun, where its verb settles it. Unvowelled text teaches the network little of case."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np

from workbench.morphology.candidates import Candidates
from workbench.morphology.entries import NO_CLITIC, Features, LexiconEntry
from workbench.morphology.network import Floats
from workbench.morphology.scoring import Scored
from workbench.text.buckwalter import to_arabic

_Analysis = tuple[LexiconEntry, Features]
"""A stem, and the features of the whole word."""

_LONGEST_SUBJECT = 6
_LEAD = 2.0
_TYPED_GAP = 10.0
"""A case that is further behind than this has a typed vowel against it."""
# "The source itself" and "all the arts" have the case of the noun before them.
_EMPHATICS = frozenset(to_arabic("nfs *At Eyn kl jmyE").split())


def favour_cases(candidates: Candidates, sentences: Sequence[Sequence[str]], scored: Scored, context: Floats) -> None:
    """Change `context` so that each settled case leads among its stem's. The stem's rank stays as it is."""
    totals, inflections = scored.scores + context, candidates.inflections
    best = scored._replace(scores=totals).best()
    numbers = zip(scored.stems[best].tolist(), scored.inflections[best].tolist(), strict=True)
    words = [(candidates.stems[stem][0], inflections[inflection].features) for stem, inflection in numbers]
    for start, end in pairwise(accumulate(map(len, sentences), initial=0)):
        for place, case in _settled(words[start:end]):
            token = start + place
            span = np.arange(*scored.starts[token : token + 2])
            rivals = span[scored.stems[span] == scored.stems[best[token]]]
            features = words[token][1]._replace(cas=case)
            is_right = np.array([inflections[each].features == features for each in scored.inflections[rivals]])
            if is_right.any() and 0 < (gap := totals[best[token]] - totals[rivals[is_right]].max()) < _TYPED_GAP:
                context[rivals] += np.where(is_right, gap, -_LEAD)


def _settled(words: Sequence[_Analysis]) -> Iterator[tuple[int, str]]:
    """The place and case of each such noun of a sentence, and of its adjectives."""
    for place, (_, noun) in enumerate(words):
        if (
            noun.enc0.endswith("_poss")
            and noun.pos == "noun"
            and _is_bare(noun)
            and (case := _case_by_verb(words, place))
        ):
            yield place, case
            for after, (_, word) in enumerate(words[place + 1 : place + 4], place + 1):
                if not (word.pos == "adj" and word.prc0 == "Al_det" and _is_bare(word)):
                    break
                yield after, case


def _case_by_verb(words: Sequence[_Analysis], place: int) -> str:
    """The case of the noun at a place, or nothing if its verb leaves it open."""
    start = place
    while start > max(0, place - _LONGEST_SUBJECT) and _is_nominal(words[start - 1][1]):
        start -= 1
    (stem, noun), (verb_stem, verb) = words[place], words[start - 1]
    if not start or verb.pos != "verb" or verb.vox != "a":
        return ""
    if start < place:
        # The subject stands between them, and is complete: what follows a definite noun is not its genitive.
        last = words[place - 1][1]
        is_complete = last.prc0 == "Al_det" or last.pos == "noun_prop" or last.enc0 not in NO_CLITIC
        return "a" if is_complete and stem.letters not in _EMPHATICS else ""
    # A verb before its subject is in the third person singular, and has the gender of a singular.
    may_be_subject = verb.per == "3" and verb.num == "s" and (verb.gen == noun.gen or noun.num != "s")
    if verb.enc0 not in NO_CLITIC:
        return ""
    if not may_be_subject:
        return "a"
    return "n" if "_intr" in verb_stem.category else ""


def _is_nominal(word: Features) -> bool:
    return word.pos.startswith(("noun", "adj", "pron_dem")) and _is_bare(word)


def _is_bare(word: Features) -> bool:
    return word.prc1 in NO_CLITIC and word.prc2 in NO_CLITIC
