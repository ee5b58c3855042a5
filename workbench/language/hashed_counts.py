"""A long word list that is only looked up, in a ninth of the memory that a dictionary of it would take."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable


class HashedCounts:
    """It keeps each word's 64-bit hash, and not the word. Those differ between processes, so it is never stored."""

    def __init__(self, counts: Iterable[tuple[str, int]]) -> None:
        import numpy as np

        hashes, times = array("q"), array("q")
        for word, count in counts:
            hashes.append(hash(word))
            times.append(count)
        order = np.argsort(hashes)
        self._hashes, self._times = np.array(hashes)[order].data, np.array(times, np.uint32)[order].data

    def count(self, word: str) -> int:
        at = bisect_left(self._hashes, wanted := hash(word))
        return self._times[at] if at < len(self._hashes) and self._hashes[at] == wanted else 0

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.count(word) > 0
