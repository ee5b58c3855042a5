"""Static vectors of English words, which tell what a few words are about."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from workbench.language.english_stems import bases
from workbench.shipped import MODELS
from workbench.storage.arrays import read_arrays

VECTORS = MODELS / "terms" / "vectors.npz"
Vectors = NDArray[np.float32]


def vectors_of(words: Iterable[str]) -> Vectors:
    """A row of length 1 for each word that has a vector, in any inflection."""
    rows, table = _table()
    known = ([base for base in sorted(bases(word)) if base in rows] for word in words)
    return table[[rows[max(own, key=len)] for own in known if own]].astype(np.float32) / np.float32(127)


def centre_of(vectors: Vectors) -> Vectors:
    """Their common direction, of length 1. That of none is zero."""
    total: Vectors = vectors.sum(axis=0)
    return total / np.float32(np.linalg.norm(total) or 1)


@cache
def _table() -> tuple[dict[str, int], NDArray[np.int8]]:
    arrays = read_arrays(VECTORS)
    return {word: row for row, word in enumerate(arrays["words"].tobytes().decode().split())}, arrays["vectors"]
