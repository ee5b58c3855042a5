"""A dependency tree over a segment's syntactic words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from workbench.syntax.words import Word

ROOT = -1
"""The head of the one word that depends on no other."""


class Arc(NamedTuple):
    head: int
    relation: str


@dataclass(frozen=True)
class Tree:
    words: Sequence[Word] = ()
    tokens: Sequence[int] = ()
    """The place of each word's written word among the segment's tokens."""
    arcs: Sequence[Arc] = ()
    corrected: frozenset[int] = frozenset()
    """The words whose arcs the user has set."""

    def dependants(self, word: int, *relations: str) -> list[int]:
        """In the sentence's order. All of them, unless some relations are named."""
        return [each for each in self._dependants[word] if not relations or self.arcs[each].relation in relations]

    def ancestors(self, word: int) -> Iterator[int]:
        while (word := self.arcs[word].head) != ROOT:
            yield word

    def span(self, word: int) -> range:
        """From the first to the last of the words under it."""
        under = [word]
        for each in under:
            under += self._dependants[each]
        return range(min(under), max(under) + 1)

    def attached(self, word: int, arc: Arc) -> "Tree":
        """Still a tree: a word that would close a circle, or be a second root, changes places with this one."""
        arcs, old = list(self.arcs), self.arcs[word]
        if arc.head == ROOT and old.head != ROOT:
            arcs[self._dependants[ROOT][0]] = Arc(word, "dep")
        elif arc.head != ROOT and word in self.ancestors(arc.head):
            arcs[arc.head] = old
        arcs[word] = arc
        return replace(self, arcs=arcs)

    @cached_property
    def _dependants(self) -> list[list[int]]:
        """The root's list is the last."""
        found: list[list[int]] = [[] for _ in range(len(self.arcs) + 1)]
        for word, arc in enumerate(self.arcs):
            found[arc.head].append(word)
        return found
