"""Clues in a sentence that the network had too few labels to learn: names, oaths and the openings of clauses."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from workbench.language.clitics import CONJUNCTIONS
from workbench.language.letters import TA
from workbench.morphology.scoring import Scored, Trait
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic

Flags = NDArray[np.bool_]

_TITLE, _PERSON_VERB, _CHILD_OF, _BAN = range(1, 5)
_KINDS = {"title": _TITLE, "title f": _TITLE, "role": _TITLE, "person verb": _PERSON_VERB, "child of": _CHILD_OF}


def rule_clues(sentences: Sequence[Sequence[str]], scored: Scored, traits: NDArray[np.int16]) -> dict[str, Flags]:
    """For each rule, the readings that it speaks for or against. `scored` has the scores so far."""
    cues, sizes = _cues(), np.diff(scored.starts)
    lengths = np.array([len(sentence) for sentence in sentences if sentence])
    firsts = np.cumsum(lengths) - lengths
    cue = np.array([cues.get(word, 0) for word in chain.from_iterable(sentences)])
    best = traits[scored.best()]

    def before(tokens: Flags) -> Flags:
        shifted = np.roll(tokens, 1)
        shifted[firsts] = False
        return shifted

    def after(tokens: Flags) -> Flags:
        shifted = np.roll(tokens, -1)
        shifted[firsts - 1] = False
        return shifted

    def each(tokens: Flags) -> Flags:
        return np.repeat(tokens, sizes)

    def has(values: NDArray[np.int16], wanted: Trait, unwanted: int = 0) -> Flags:
        return np.asarray(values & int(wanted | unwanted) == int(wanted))

    is_spelled_so = scored.flaws == 0
    name, bare_name = (has(traits, Trait.NAME, unwanted) & is_spelled_so for unwanted in (0, Trait.PREFIXED))
    is_name, is_bare_name = has(best, Trait.NAME), has(best, Trait.NAME, Trait.PREFIXED)
    is_child, opens = cue == _CHILD_OF, ~before(~has(best, Trait.PUNCTUATION))
    may_be_name = np.logical_or.reduceat(bare_name, scored.starts[:-1])
    # "My sister" cannot be the oblique dual that it is spelled like, and what is said of her is a person.
    owned = has(traits, Trait.PERSON | Trait.OWNED)
    is_subject = opens & np.logical_or.reduceat(owned & is_spelled_so, scored.starts[:-1])
    addresses_one = np.repeat(np.logical_or.reduceat(has(best, Trait.YOUR), firsts), lengths)
    banned = has(traits, Trait.ENERGETIC) & each(before(cue == _BAN))
    solemn = banned | has(traits, Trait.ENERGETIC | Trait.SWORN)
    return {
        "name after a title": bare_name & each(before(cue == _TITLE)),
        "name after a person's verb": bare_name & each(before(cue == _PERSON_VERB)),
        "name after a name": bare_name & each(before(is_name)),
        "name before a name": name & each(after(is_bare_name)),
        "name in a line of descent": name & each(before(is_child) | after(is_child) | (is_child & after(may_be_name))),
        "thing after a title or a person's verb": has(traits, Trait.THING, Trait.PREFIXED)
        & each(may_be_name & before((cue == _TITLE) | (cue == _PERSON_VERB))),
        "oblique dual that opens a clause": has(traits, Trait.OBLIQUE_DUAL) & each(opens),
        "person said of a person": has(traits, Trait.PERSON, Trait.OWNED | Trait.PREFIXED) & each(before(is_subject)),
        "energetic after a ban": banned,
        "energetic said to one person": solemn & has(traits, Trait.SINGULAR) & each(addresses_one),
    }


@cache
def _cues() -> dict[str, int]:
    listed = {
        word: _KINDS[kind]
        for kind, words, *_ in resource_rows("names/cues.tsv")
        if kind in _KINDS
        for word in words.split()
    }
    listed |= {word + TA: kind for word, kind in listed.items() if kind == _PERSON_VERB} | {to_arabic("lA"): _BAN}
    return {conjunction + word: kind for word, kind in listed.items() for conjunction in (*CONJUNCTIONS, "")}
