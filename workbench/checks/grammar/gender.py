"""How plausible the gender of an adjective, verb or pronoun is where it stands.

Which noun a word belongs to is seldom certain from the letters. A small network has learned from a corpus how often
each arrangement of nouns goes with each gender, so that the rules can tell a rare reading from a plausible one.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from workbench.checks.context import CheckContext
from workbench.checks.grammar.sites import Site, clues, site_of, stands_to_agree
from workbench.checks.grammar.words import word_of, words_of
from workbench.checks.pair import Pair, once_a_pair
from workbench.language.hashed_table import HashedTable
from workbench.language.usage import STATISTICS
from workbench.morphology.network import Floats
from workbench.storage.arrays import read_arrays
from workbench.text.languages import ENGLISH

WEIGHTS = STATISTICS / "gender.npz"
_NEIGHBOURS = 2


class GenderNetwork(NamedTuple):
    """The sum of the clues' vectors goes through two rectified layers. Row 0 is for a clue that is not known."""

    vectors: Floats
    hidden: Floats
    bias: Floats
    output: Floats

    def layers(self, sums: Floats) -> tuple[Floats, Floats, Floats]:
        """The last is the probability of the feminine."""
        first = np.maximum(sums, 0)
        second = np.maximum(first @ self.hidden + self.bias, 0)
        return first, second, 0.5 + 0.5 * np.tanh(0.5 * (second @ self.output))


class Judgement(NamedTuple):
    site: Site
    plausibility: float
    """The probability of the gender in which the word is written."""
    is_worst: bool
    """A wrong word makes its neighbours look wrong too, so only the least plausible of them is blamed."""

    def is_under(self, limit: float) -> bool:
        return self.is_worst and self.plausibility < limit


@once_a_pair
def judgements(pair: Pair) -> dict[int, Judgement]:
    """The judgement of each word that has another gender, by the index of its token in the target."""
    words, source = words_of(pair), pair.source.forms if pair.source.language == ENGLISH else []
    found = ((at, pair.context.ask(_site, token.text)) for at, token in enumerate(pair.target.tokens))
    sites = {at: site for at, site in found if site and stands_to_agree(site, words, at)}
    if not sites:
        return {}
    network, numbers = _network()
    rows: list[int] = []
    starts = []
    for at, site in sites.items():
        starts.append(len(rows))
        rows += [int(next(iter(numbers.values(clue)), 0)) for clue in clues(site, words, at, source)]
    feminine = network.layers(np.add.reduceat(network.vectors[rows].astype(np.float32), starts))[-1].tolist()
    shares = {
        at: share if site.is_feminine else 1 - share for (at, site), share in zip(sites.items(), feminine, strict=True)
    }
    near = range(-_NEIGHBOURS, _NEIGHBOURS + 1)
    return {
        at: Judgement(sites[at], share, all(share <= shares.get(at + step, 1) for step in near))
        for at, share in shares.items()
    }


def _site(context: CheckContext, text: str) -> Site | None:
    return site_of(context.ask(word_of, text))


@cache
def _network() -> tuple[GenderNetwork, HashedTable]:
    stored = read_arrays(WEIGHTS)
    names = stored["clues"].tobytes().decode().split("\n")
    network = GenderNetwork(stored["vectors"], *(stored[name].astype(np.float32) for name in GenderNetwork._fields[1:]))
    return network, HashedTable((name, str(number)) for number, name in enumerate(names, 1))
