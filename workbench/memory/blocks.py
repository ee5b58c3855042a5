"""Which of a run of units hold which words, as a few arrays that are stored and loaded whole."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache, reduce
from io import BytesIO
from itertools import count
from operator import and_
from typing import Any, Self, TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from workbench.language.stems import forms, stem_and_skeleton
from workbench.storage.arrays import read_array

Array: TypeAlias = NDArray[Any]

BLOCK_SIZE = 1 << 16
"""A unit's place in its block takes two bytes."""
_LAST_REPEAT = 255
_ALL_LETTERS = (1 << 64) - 1


class QueryKeys:
    """A key for each skeleton and form of a query. A repeated one has another each time, so that repeats count."""

    def __init__(self, words: Sequence[str]) -> None:
        self.skeletons, self.forms = (
            np.array([key + min(n, _LAST_REPEAT) for key, times in Counter(keys).items() for n in range(times)], int)
            for keys in _keys(words, skeleton_key)
        )


@dataclass(frozen=True)
class _Postings:
    starts: Array
    places: Array
    """The units that hold entry n are `places[starts[n] : starts[n + 1]]`."""

    @classmethod
    def from_bytes(cls, data: bytes) -> Self | None:
        """The stored postings, or None if they are damaged."""
        if not isinstance(data, bytes) or _checksum(memoryview(data)[:-4]) != data[-4:]:
            return None
        stream = BytesIO(data)
        return cls(*(read_array(stream) for _ in fields(cls)))

    def to_bytes(self) -> bytes:
        stream = BytesIO()
        for field in fields(self):
            np.save(stream, getattr(self, field.name))
        stream.write(_checksum(stream.getbuffer()))
        return stream.getvalue()

    def holders(self, entries: Array) -> Array:
        """The place of each unit that holds one of these entries, once for each that it holds."""
        bounds = zip(self.starts[entries].tolist(), self.starts[entries + 1].tolist(), strict=True)
        return np.concatenate([self.places[:0], *(self.places[start:end] for start, end in bounds)])


@dataclass(frozen=True)
class Skeletons(_Postings):
    """The postings for fuzzy matching."""

    keys: Array
    lengths: Array

    def ceilings(self, query: QueryKeys, least: int) -> tuple[Array, Array]:
        """The places of the units that could score `least` against a query, and the most that each could."""
        size = len(query.skeletons)
        shared = self.shared(query.skeletons)
        places = np.flatnonzero(shared >= -(-size * least // 100))
        longest = np.maximum(self.lengths[places], size)
        likely = 100 * shared[places] >= least * longest
        places, longest = places[likely], longest[likely]
        if not len(places):
            return places, places
        # Of a word's three symbols, a shared skeleton allows two to match and a shared form the third.
        symbols = 2 * shared[places] + self.shared(query.forms)[places]
        return places, np.minimum(100 * symbols // (3 * longest), 100)

    def shared(self, keys: Array) -> Array:
        """For each unit, how many of these keys it has."""
        return np.bincount(self.holding(keys), minlength=len(self.lengths))

    def holding(self, keys: Array) -> Array:
        entries = self.keys.searchsorted(keys)
        return self.holders(entries[self.keys[entries] == keys])


@dataclass(frozen=True)
class Forms(_Postings):
    """The postings for the concordance."""

    listing: Array
    """The forms one after another, in UTF-8."""
    offsets: Array
    """Where each form starts in the decoded listing, and where the last ends."""
    letters: Array
    """The letters of each form, as bits, which rule out nearly all forms at once."""

    def likely(self, pieces: Collection[str], others: str | None) -> Array:
        """The forms that have all the letters of one of these pieces, and no more but `others` unless that is None."""
        masks = {_mask(piece) for piece in pieces}
        shared = reduce(and_, masks)
        likely = np.flatnonzero(self.letters & shared == shared)
        letters = self.letters[likely]
        free = _ALL_LETTERS if others is None else _mask(others)
        return np.compress(np.any([letters & (~free & _ALL_LETTERS | mask) == mask for mask in masks], axis=0), likely)

    def passing(self, entries: Array, test: Callable[[str], object]) -> Array:
        bounds, text = zip(self.offsets[entries].tolist(), self.offsets[entries + 1].tolist(), strict=True), self._text
        return np.compress([bool(test(text[start:end])) for start, end in bounds], entries)

    def occurrences(self, entries: Array) -> int:
        return int((self.starts[entries + 1] - self.starts[entries]).sum())

    @cached_property
    def _text(self) -> str:
        return self.listing.tobytes().decode()


def skeleton_key(form: str) -> int:
    return crc32(stem_and_skeleton(form)[1].encode()) << 9


def build(texts: Mapping[int, str], key: Callable[[str], int] = skeleton_key) -> tuple[Skeletons, Forms]:
    """The postings of texts, given by their rising places in a block. Many blocks can share a `key` that remembers."""
    places = list(texts)
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    numbered: list[int] = []
    counts = []
    for words in map(forms, texts.values()):
        numbered += map(numbers.__getitem__, words)
        counts.append(len(words))
    entries, holders = np.array(numbered, int), np.repeat(places, counts)
    lengths = np.zeros(places[-1] + 1, np.uint32)
    lengths[places] = counts

    pairs = np.sort(np.concatenate([np.array(own, int)[entries] * BLOCK_SIZE + holders for own in _keys(numbers, key)]))
    order = np.arange(len(pairs))
    repeats = order - np.maximum.accumulate(np.where(np.diff(pairs, prepend=-1), order, 0))
    keys, starts, holding = _grouped(pairs + np.minimum(repeats, _LAST_REPEAT) * BLOCK_SIZE)
    # A last key above all others lets a search for any key land inside the array.
    skeletons = Skeletons(starts, holding, np.append(keys, 1 << 62), lengths)

    _, starts, holding = _grouped(entries * BLOCK_SIZE + holders)
    listing, offsets = "".join(numbers), np.cumsum([0, *map(len, numbers)], dtype=np.uint32)
    letters = np.bitwise_or.reduceat(_letter_bits(listing), offsets[:-1])
    return skeletons, Forms(starts, holding, np.frombuffer(listing.encode(), np.uint8), offsets, letters)


def _checksum(data: memoryview) -> bytes:
    return crc32(data).to_bytes(4)


@lru_cache(1024)
def _mask(text: str) -> int:
    return int(np.bitwise_or.reduce(_letter_bits(text)))


def _letter_bits(text: str) -> Array:
    return np.asarray(np.uint64(1) << np.frombuffer(text.encode("utf-32-le"), "<u4") % 64)


def _keys(words: Collection[str], key: Callable[[str], int]) -> tuple[list[int], list[int]]:
    """The keys of the words' skeletons and of their forms, which never meet, with room for the repeats."""
    return list(map(key, words)), [crc32(form.encode()) << 9 | 1 << 8 for form in words]


def _grouped(pairs: Array) -> tuple[Array, Array, Array]:
    """Distinct entries, starts and places, from pairs packed as `entry * BLOCK_SIZE + place`."""
    entries, places = np.divmod(np.sort(pairs), BLOCK_SIZE)
    starts = np.flatnonzero(np.diff(entries, prepend=-1))
    return entries[starts], np.append(starts, len(pairs)).astype(np.uint32), places.astype(np.uint16)
