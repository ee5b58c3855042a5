"""Sentences of tokens as arrays of numbers, which is how alignment and phrase tables read them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Tokens = tuple[str, ...]

BOUNDARY = 0
"""The id that stands before and after every sentence."""


@dataclass(frozen=True, eq=False)
class Corpus:
    tokens: Sequence[str]
    """The tokens by id. No token is empty or holds a line break."""
    ids: Array

    @classmethod
    def of(cls, sentences: Iterable[Iterable[str]]) -> Corpus:
        vocabulary: defaultdict[str, int] = defaultdict(count(1).__next__)
        numbered = (chain(map(vocabulary.__getitem__, sentence), (BOUNDARY,)) for sentence in sentences)
        ids = np.fromiter(chain((BOUNDARY,), chain.from_iterable(numbered)), np.int32)
        return cls(["", *vocabulary], ids)

    @classmethod
    def unpacked(cls, listing: Array, ids: Array) -> Corpus:
        tokens = listing.tobytes().decode().split("\n")
        return cls(tokens, ids.astype(np.min_scalar_type(len(tokens))))

    def packed(self) -> dict[str, Array]:
        return {"tokens": np.frombuffer("\n".join(self.tokens).encode(), np.uint8), "ids": self.ids}

    @cached_property
    def vocabulary(self) -> Mapping[str, int]:
        return {token: number for number, token in enumerate(self.tokens)}

    @cached_property
    def starts(self) -> Array:
        """Where each sentence starts in `ids`, and where one more would."""
        return np.flatnonzero(self.ids == BOUNDARY) + 1

    @cached_property
    def lengths(self) -> Array:
        return np.diff(self.starts) - 1

    @cached_property
    def frequencies(self) -> Array:
        return np.bincount(self.ids, minlength=len(self.tokens))

    def ids_in(self, other: Corpus) -> Array:
        """For each of these tokens its id in another corpus, or `BOUNDARY` if that lacks it."""
        known = other.vocabulary
        return np.array([known.get(token, BOUNDARY) for token in self.tokens], np.int64)

    def __len__(self) -> int:
        return len(self.lengths)

    def __iter__(self) -> Iterator[list[str]]:
        for start, end in pairwise(self.starts.tolist()):
            yield [self.tokens[number] for number in self.ids[start : end - 1].tolist()]
