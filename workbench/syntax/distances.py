"""How far a head lies from its word, in classes that widen with distance."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

_BOUNDS = [-20, -12, -8, -5, -3, -2, -1, 0, 2, 3, 4, 6, 9, 13]
DISTANCES = len(_BOUNDS) + 2


@lru_cache(128)
def distance_classes(size: int) -> NDArray[np.intp]:
    """For each word and each head. The root, at place 0, has a class of its own."""
    places = np.arange(size)
    classes = np.digitize(places - places[:, None], _BOUNDS)
    classes[:, 0] = DISTANCES - 1
    return classes
