"""A long word list that is only looked up, in a small part of the memory that a dictionary of it would take."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable


class HashedTable:
    """It keeps each word's 64-bit hash, and not the word. Those differ between processes, so it is never stored."""

    def __init__(self, rows: Iterable[tuple[str, str]]) -> None:
        """Each row is a word and a value of it. A word may have several."""
        import numpy as np

        hashes, self._edges, self._values = array("q"), array("I", [0]), bytearray()
        for word, value in rows:
            hashes.append(hash(word))
            self._values += value.encode()
            self._edges.append(len(self._values))
        order = np.argsort(hashes, kind="stable")
        self._hashes, self._rows = np.array(hashes)[order].data, order.astype(np.uint32).data

    def values(self, word: str) -> list[str]:
        """In the order of their rows."""
        at, found = bisect_left(self._hashes, wanted := hash(word)), []
        while at < len(self._hashes) and self._hashes[at] == wanted:
            row, at = self._rows[at], at + 1
            found.append(self._values[self._edges[row] : self._edges[row + 1]].decode())
        return found

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and bool(self.values(word))
