"""The dependency parser. Any run of words gets one tree, in the manner of Universal Dependencies."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from types import MappingProxyType

import numpy as np

from workbench.morphology.network import Floats
from workbench.morphology.reading import Reading
from workbench.shipped import MODELS
from workbench.syntax.clues import clues_of
from workbench.syntax.decoding import best_heads
from workbench.syntax.network import IMPOSSIBLE, ParserNetwork, Scores
from workbench.syntax.relations import RELATIONS
from workbench.syntax.tree import ROOT, Arc, Tree
from workbench.syntax.words import Word, plain_form, words_of

WEIGHTS = MODELS / "syntax" / "weights.npz"
Corrections = Mapping[int, Arc]
"""By the word's place, the latest last. One without a relation leaves that to the parser."""
NO_CORRECTIONS: Corrections = MappingProxyType({})

_LONGEST = 100
"""A sentence of more words than this is parsed in pieces."""
_SHORTEST = 3
_STOPS = frozenset(".!\N{ARABIC QUESTION MARK}")
_PAUSES = frozenset(",:;\N{ARABIC SEMICOLON}")
_ROOT_COLUMN = RELATIONS.index("root")


def split(readings: Sequence[Reading]) -> Tree:
    """The words, as yet without arcs."""
    parts = list(map(words_of, readings))
    return Tree([word for words in parts for word in words], [at for at, words in enumerate(parts) for _ in words])


def parsed(tree: Tree, corrections: Corrections = NO_CORRECTIONS) -> Tree:
    """The best tree that has the corrected arcs. A segment's later sentences hang from the root of its first."""
    arcs: list[Arc] = []
    first_root = ROOT
    for piece in _pieces(tree.words):
        for arc in _arcs(tree.words, piece, corrections):
            if arc.head == first_root == ROOT:
                first_root = len(arcs)
            arcs.append(Arc(first_root, "parataxis") if arc.head == ROOT and piece.start else arc)
    tree = replace(tree, arcs=arcs)
    for word, (head, relation) in corrections.items():
        own = tree.arcs[word].relation if tree.arcs[word].head == head else "dep"
        tree = tree.attached(word, Arc(head, "root" if head == ROOT else relation or own))
    return replace(tree, corrected=frozenset(at for at, arc in corrections.items() if tree.arcs[at].head == arc.head))


def tag_scores(words: Sequence[Word]) -> Floats:
    """For each word, the log probability of each of `TAG_VALUES`."""
    return np.vstack([_scores_of(words, piece).tags[1:] for piece in _pieces(words)])


def fault_odds(words: Sequence[Word], word: int) -> float:
    """The log odds that an adjective, a verb or a pronoun is in the wrong gender, if one in twelve is."""
    piece = next(piece for piece in _pieces(words) if word in piece)
    return float(_network().faults(_scores_of(words, piece))[word - piece.start + 1])


def likely_arcs(words: Sequence[Word], word: int, least: float) -> dict[tuple[int, Arc], float]:
    """Each arc from or to a word that has at least this probability, by its dependant."""
    piece = next(piece for piece in _pieces(words) if word in piece)
    scores, row = _scores_of(words, piece), word - piece.start + 1
    shares = np.exp(scores.arcs)
    shares[0] = 0
    rows, heads = np.nonzero(shares >= least)
    rows, heads = rows[kept := (rows == row) | (heads == row)], heads[kept]
    labelled = np.exp(_network().relations(scores, rows, heads)) * shares[rows, heads, None]
    return {
        (piece[rows[at] - 1], Arc(piece[heads[at] - 1] if heads[at] else ROOT, RELATIONS[kind])): labelled[at, kind]
        for at, kind in np.argwhere(labelled >= least).tolist()
    }


def _arcs(words: Sequence[Word], piece: range, corrections: Corrections) -> Iterator[Arc]:
    scores = _scores_of(words, piece)
    table = scores.arcs.copy()
    for word, (head, _) in corrections.items():
        if word in piece and (head == ROOT or head in piece):
            table[word - piece.start + 1, 0 if head == ROOT else head - piece.start + 1] = -IMPOSSIBLE
    heads = best_heads(table)[1:]
    relations = _network().relations(scores, np.arange(1, len(piece) + 1), np.array(heads))
    relations[:, _ROOT_COLUMN] = IMPOSSIBLE
    for head, relation in zip(heads, relations.argmax(1).tolist(), strict=True):
        yield Arc(piece[head - 1], RELATIONS[relation]) if head else Arc(ROOT, "root")


def _pieces(words: Sequence[Word]) -> list[range]:
    """Sentences. A stop after a single letter, or near either end, is not taken for the end of one."""
    forms, starts, pause = list(map(plain_form, words)), [0], 0
    for at in range(1, len(forms)):
        pause = at if forms[at - 1] in _PAUSES else pause
        is_after_stop = forms[at - 1] in _STOPS and forms[at].isalpha() and len(forms[at - 2]) > 1
        if is_after_stop and min(at - starts[-1], len(forms) - at) >= _SHORTEST:
            starts.append(at)
        elif at - starts[-1] == _LONGEST:
            starts.append(pause if pause > starts[-1] + _SHORTEST else at)
    return [range(start, end) for start, end in pairwise([*starts, len(forms)]) if start < end]


def _scores_of(words: Sequence[Word], piece: range) -> Scores:
    return _scores(tuple(map(clues_of, words[piece.start : piece.stop])))


@lru_cache(16)
def _scores(clues: tuple[tuple[str, ...], ...]) -> Scores:
    """Rereading a sentence and then parsing it seldom changes a clue."""
    return _network().scores(clues)


@cache
def _network() -> ParserNetwork:
    return ParserNetwork(WEIGHTS)
