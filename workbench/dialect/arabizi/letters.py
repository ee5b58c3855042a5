"""The statistical character model: how letters are typed, and which letters follow which in Arabic words."""

import heapq
from collections.abc import Mapping
from operator import itemgetter
from typing import NamedTuple

from workbench.statistics.ngrams import NgramModel, State

_BEAM, _MARGIN, _LONGEST_CHUNK = 28, 11.0, 6


class Spelling(NamedTuple):
    typing: float
    """ln P(what was typed | this spelling)."""
    letters: float
    """ln P(this spelling), by its letters alone."""


def place_of(start: int, end: int, length: int) -> str:
    return "^" if start == 0 else "$" if end == length else "-"


class LetterModel:
    def __init__(self, channel: Mapping[str, float], letters: NgramModel) -> None:
        """`channel` has ln P(typed | Arabic letters) under keys such as `^ 3a ع`, which begin with a place."""
        self.letters = letters
        self._options: dict[tuple[str, str], list[tuple[float, str]]] = {}
        for key, score in sorted(channel.items(), key=itemgetter(1), reverse=True):
            place, typed, arabic = key.split(" ")
            self._options.setdefault((place, typed), []).append((score, arabic))

    def spellings(self, key: str) -> dict[str, Spelling]:
        """The likeliest few dozen, by a beam search along what was typed."""
        size, extend = len(key), self.letters.extend
        beams: list[dict[str, tuple[float, float, State]]] = [{} for _ in range(size + 1)]
        beams[0][""] = (0.0, 0.0, self.letters.start)
        floors = [-1e9] * (size + 1)
        for start in range(size):
            best = heapq.nlargest(_BEAM, beams[start].items(), key=itemgetter(1))
            for end in range(start + 1, min(size, start + _LONGEST_CHUNK) + 1):
                beam = beams[end]
                for cost, arabic in self._options.get((place_of(start, end, size), key[start:end]), ()):
                    for so_far, (total, typing, state) in best:
                        if total + cost < floors[end]:
                            break
                        score, following = extend(state, arabic)
                        score += total + cost
                        if score > floors[end] and score > beam.get(word := so_far + arabic, (-1e9,))[0]:
                            beam[word] = (score, typing + cost, following)
                            floors[end] = max(floors[end], score - _MARGIN)
        ended = (
            (word, Spelling(typing, total - typing + self.letters.finish(state)))
            for word, (total, typing, state) in beams[size].items()
        )
        return dict(heapq.nlargest(2 * _BEAM, ended, key=lambda item: sum(item[1])))
