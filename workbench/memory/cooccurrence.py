"""Which units hold a word, and how often a source word and a target word meet in one, read from the word index.

It needs no training, so it knows a unit as soon as that is stored.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from workbench.memory.blocks import BLOCK_SIZE, Skeletons, skeleton_key
from workbench.memory.memory import Memory
from workbench.memory.units import Unit
from workbench.text.languages import LanguagePair

Bits: TypeAlias = NDArray[np.uint64]
_Blocks: TypeAlias = list[tuple[int, Skeletons]]

# Counts from the newest units are as good as from all, and keep the cost of a question fixed.
_MOST_COUNTED = 2 * BLOCK_SIZE
_WORDS_KEPT = 512


class Cooccurrence:
    """One memory as it stands at this moment. Words are given as forms, and count in any inflection."""

    def __init__(self, memory: Memory, languages: LanguagePair) -> None:
        self.memory, self._languages = memory, languages
        self._blocks, targets = memory.skeletons(languages.source), memory.skeletons(languages.target)
        end = max((first + len(block.lengths) for first, block in self._blocks + targets), default=0)
        self._sources, self._targets = (
            lru_cache(_WORDS_KEPT)(partial(_bits, blocks, max(0, end - _MOST_COUNTED), end))
            for blocks in (self._blocks, targets)
        )

    def __bool__(self) -> bool:
        return bool(self._blocks)

    def dice(self, source: Sequence[str], target: Sequence[str]) -> NDArray[np.float64]:
        """Dice's coefficient for each pair of words, less the one meeting that is being asked about."""
        if not (source and target):
            return np.zeros((len(source), len(target)))
        rows, columns = np.array(list(map(self._sources, source))), np.array(list(map(self._targets, target)))
        together = np.array([_count(columns & row) for row in rows])
        shares: NDArray[np.float64] = 2 * (together - 1).clip(0) / (_count(rows)[:, None] + _count(columns) + 1)
        return shares

    def holding(
        self, words: Sequence[str], least: int, liked: Sequence[str], limit: int, longer_than: int = 0
    ) -> list[Unit]:
        """Units whose source has `least` of the different words: first those with most of them and of the `liked`,
        and then the short and the new."""
        wanted, ranked = {skeleton_key(word) for word in words}, []
        for first, block in self._blocks:
            shared = block.shared(np.array(list(wanted), int))
            places = np.flatnonzero(shared >= max(1, min(least, len(wanted))))
            places = places[block.lengths[places] > longer_than]
            if len(places):
                likes = block.shared(np.array([skeleton_key(word) for word in liked], int))[places]
                merits = (2 * shared[places] + likes) * 16 + 15 - np.minimum(block.lengths[places] // 4, 15)
                ranked.append((merits << 40) + places + first)
        ids = (np.sort(np.concatenate(ranked))[: -limit - 1 : -1] & (1 << 40) - 1).tolist() if ranked else []
        stored = self.memory.get(ids)
        units = (stored[number].facing(self._languages) for number in ids if number in stored)
        return [unit for unit in units if unit.languages == self._languages]


def _bits(blocks: _Blocks, start: int, end: int, form: str) -> Bits:
    """A bit for each id from `start` to `end`, set if that unit holds the word."""
    held = np.zeros(-(-(end - start) // 64) * 64, bool)
    key = np.array([skeleton_key(form)])
    for first, block in blocks:
        if first + len(block.lengths) > start:
            places = block.holding(key).astype(int) + (first - start)
            held[places[places >= 0]] = True
    return np.packbits(held).view(np.uint64)


def _count(bits: Bits) -> NDArray[np.int64]:
    return np.asarray(np.bitwise_count(bits).sum(axis=1, dtype=np.int64))
