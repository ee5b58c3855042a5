"""The readings that the user has picked, which count towards every form of their lemmas in later sentences."""

from collections.abc import Mapping, Sequence
from itertools import chain
from operator import itemgetter
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from workbench.clients import Owner
from workbench.language.letters import letters_of
from workbench.morphology.candidates import Candidates
from workbench.morphology.entries import OWN, LexiconEntry, pos_in
from workbench.morphology.network import Floats
from workbench.morphology.reading import Reading
from workbench.morphology.scoring import Scored
from workbench.morphology.typed import contradicted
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
        by_word[word] = [*by_word.pop(word, []), Pick(after, *value.split("\t"))]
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


def favour_lemmas(candidates: Candidates, words: Sequence[str], scored: Scored, context: Floats, picks: Picks) -> None:
    """Change `context` so that the user's own words, and the lemmas picked in other forms, lead where they are rivals.

    A picked lemma is a rival only of a stem of the same letters. It leads outright in its own word class, since the
    context cannot tell homonyms apart.
    """
    ranks = {(pick.lemma_id, pick.pos): rank for rank, pick in enumerate(chain.from_iterable(picks.values()))}

    def rank_of(stem: LexiconEntry) -> int:
        return ranks.get((stem.lemma_id, pos_in(stem)), -1 if OWN in stem.values else -2)

    chosen = [number for number in np.unique(scored.stems).tolist() if rank_of(candidates.stems[number][0]) > -2]
    places = np.flatnonzero(np.isin(scored.stems, chosen) & (scored.flaws == 0))
    tokens = np.searchsorted(scored.starts, places, "right") - 1
    for token in np.unique(tokens).tolist():
        span = slice(*scored.starts[token : token + 2])
        totals = scored.scores[span] + context[span]
        best = candidates.stems[scored.stems[span][totals.argmax()]][0]
        rivals = [
            (rank_of(reading.stem), reading.stem, place)
            for place in places[tokens == token].tolist()
            for reading in [candidates.reading(words[token], scored.stems[place], scored.inflections[place])]
            if reading.stem.key == best.key or (OWN in reading.stem.values and len(reading.stem.key) >= len(best.key))
            if not contradicted(reading.word, reading.vowelled)
        ]
        if rivals:
            latest, stem, _ = max(rivals, key=itemgetter(0))
            own = [place for rank, _, place in rivals if rank == latest]
            is_final = OWN in stem.values or pos_in(stem) == pos_in(best)
            scores = totals if is_final else scored.scores[span]
            if others := [at for at in range(len(scores)) if at + span.start not in own]:
                context[own] += max(0, scores[others].max() + _STEM_LEAD - scores[np.subtract(own, span.start)].max())
