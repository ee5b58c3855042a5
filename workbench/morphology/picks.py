"""The readings that the user has picked, which count towards the same word in later sentences."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from workbench.clients import Owner
from workbench.language.letters import letters_of
from workbench.morphology.network import Floats
from workbench.morphology.reading import Reading
from workbench.storage.choices import Choices, Kind

_STEM_LEAD = 2.0
"""How far a picked stem starts ahead of the word's others, in nats. A telling context can still overrule it."""
_READING_LEAD = 5.0


class Pick(NamedTuple):
    """`after` is the word that came before."""

    after: str
    lemma_id: str
    pos: str
    stem: str
    reading_id: str

    def has_stem_of(self, reading: Reading) -> bool:
        return (self.lemma_id, self.pos, self.stem) == (reading.lemma_id, reading.pos, reading.stem.diac)


Picks = Mapping[str, list[Pick]]
"""One client's picks by the letters of their word, the latest last."""
NO_PICKS: Picks = MappingProxyType({})


def picks_of(choices: Choices, client: str | None) -> Picks:
    return choices.view(client, Kind.PICK, _by_word)


def remember_pick(choices: Choices, owner: Owner, reading: Reading, after: str = "") -> None:
    """Its stem is favoured wherever the word recurs, and the reading itself wins after the same word."""
    key = f"{letters_of(reading.word)}\t{letters_of(after)}"
    choices.keep(owner, Kind.PICK, {key: f"{reading.lemma_id}\t{reading.pos}\t{reading.stem.diac}\t{reading.id}"})


def forget_picks(choices: Choices, client: str | None, word: str) -> None:
    keys = [f"{letters_of(word)}\t{pick.after}" for pick in picks_of(choices, client).get(letters_of(word), [])]
    choices.forget(client, Kind.PICK, keys)


def _by_word(stored: Mapping[str, str]) -> Picks:
    by_word: dict[str, list[Pick]] = {}
    for key, value in stored.items():
        word, after = key.split("\t")
        by_word.setdefault(word, []).append(Pick(after, *value.split("\t")))
    return by_word


def favour(picks: list[Pick], after: str, readings: list[Reading], priors: Floats, context: Floats) -> None:
    """Raise the priors of one word's readings by its picks. A reading that typed vowels rule out stays out."""
    possible = np.array([reading.typed_disagreement < 1 for reading in readings])
    same_stem = possible & [picks[-1].has_stem_of(reading) for reading in readings]
    if same_stem.any() and not same_stem.all():
        priors[same_stem] += max(0, priors[~same_stem].max() + _STEM_LEAD - priors[same_stem].max())
    for pick in picks:
        if pick.after == letters_of(after):
            same = possible & [reading.id == pick.reading_id for reading in readings]
            priors[same] = (priors + context).max() + _READING_LEAD - context[same]
