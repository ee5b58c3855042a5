"""Which of one folder's documents translate which of another's, by their names and by what they say."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from workbench.language.stems import searchable
from workbench.shipped import resource_rows

_NAME_PART = re.compile(r"[^\W\d_]+|\d+")
_WORD_START = re.compile("(?<=[a-z])(?=[A-Z])")
# What a like name adds to the share of telling words that two documents have in common.
_SAME_NAME, _SAME_PLACE = 0.15, 0.05
_LEAST_WITH_NAME, _LEAST = 0.12, 0.3
_CLEAR_LEAD = 0.03
_NUMBER = 3
"""Contracts from one template differ in little but their numbers, which count for this many words."""


@dataclass(frozen=True)
class Profile:
    name: PurePath
    """Its path inside its folder."""
    words: Sequence[frozenset[str]]
    """The clues of each different word."""
    letters: int


@dataclass(frozen=True)
class Pairing:
    original: int
    translation: int
    is_sure: bool
    """Whether no other document came close."""


def pair_documents(originals: Sequence[Profile], translations: Sequence[Profile]) -> list[Pairing]:
    """In the order of the originals. A name alone pairs nothing: a file may have been overwritten or misnamed."""
    if not originals or not translations:
        return []
    content = np.sqrt(_answered(originals, translations) * _answered(translations, originals).T)
    lengths = np.log([[each.letters / other.letters for other in translations] for each in originals])
    content /= np.maximum(1, np.abs(lengths) / math.log(1.6))
    ours, theirs = ([_name_key(each.name) for each in side] for side in (originals, translations))
    names = np.array([[(a[1] == b[1]) * (_SAME_NAME + _SAME_PLACE * (a[0] == b[0])) for b in theirs] for a in ours])
    scores = np.where(content >= np.where(names, _LEAST_WITH_NAME, _LEAST), content + names, 0)
    pairings, taken = [], (set[int](), set[int]())
    for cell in np.argsort(-scores, axis=None, kind="stable")[: np.count_nonzero(scores)]:
        row, column = divmod(int(cell), len(translations))
        if row not in taken[0] and column not in taken[1]:
            rivals = [*np.delete(scores[row], column), *np.delete(scores[:, column], row), 0]
            pairings.append(Pairing(row, column, bool(scores[row, column] >= max(rivals) + _CLEAR_LEAD)))
            taken[0].add(row)
            taken[1].add(column)
    return sorted(pairings, key=lambda pairing: pairing.original)


def _answered(own: Sequence[Profile], others: Sequence[Profile]) -> NDArray[np.float64]:
    """The share of each document's words that each of the others answers. A word that many answer counts for little."""
    holders: dict[str, int] = {}
    for at, other in enumerate(others):
        for clue in frozenset().union(*other.words):
            holders[clue] = holders.get(clue, 0) | 1 << at
    shares = np.zeros((len(own), len(others)))
    for row, profile in enumerate(own):
        weights: Counter[int] = Counter()
        for word in profile.words:
            answering = 0
            for clue in word:
                answering |= holders.get(clue, 0)
            weights[answering] += _NUMBER if any(map(str.isdecimal, word)) else 1
        total = 0.0
        for answering, count in weights.items():
            weight = count * math.log(1 + len(others) / max(1, answering.bit_count()))
            bits = np.frombuffer(answering.to_bytes(len(others) // 8 + 1, "little"), np.uint8)
            shares[row] += weight * np.unpackbits(bits, count=len(others), bitorder="little")
            total += weight
        shares[row] /= total or 1
    return shares


def _name_key(path: PurePath) -> tuple[tuple[str, ...], ...]:
    """The words of a file's folder and of its name, without those that only say which language it is."""
    marks = {searchable(word) for row in resource_rows("memory/file-name-marks.tsv") for word in row}
    parts = (_NAME_PART.findall(searchable(_WORD_START.sub(" ", text))) for text in (str(path.parent), path.stem))
    return tuple(tuple(word.lstrip("0") for word in words if word not in marks) for words in parts)
