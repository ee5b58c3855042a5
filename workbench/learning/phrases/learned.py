"""What a memory teaches at one moment, asked in terms of text rather than tokens."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workbench.learning.phrases.method import Method, Pair, Sentence
from workbench.learning.phrases.tokenising import flat, placed
from workbench.statistics.corpus import Tokens
from workbench.statistics.decoder import Weights
from workbench.statistics.mixture import Mixture
from workbench.statistics.phrase_table import Option, PhraseTable
from workbench.statistics.word_alignment import PriorCounts
from workbench.text.words import Token

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class PhraseMatch:
    """A stretch of a source text that the memory has translated before."""

    start: int
    end: int
    source: Tokens
    is_whole: bool
    """Whether it starts and ends with a word, rather than at a clitic inside one."""
    options: Sequence[Option]


@dataclass(frozen=True, eq=False)
class Learned:
    """A memory's phrase table and language model. They never change, and any thread may use them."""

    method: Method
    table: PhraseTable
    model: Mixture
    """The language model of the target, over `target_tokens`."""
    weights: Weights
    prior: PriorCounts | None

    @property
    def size(self) -> int:
        """How many units it was learned from."""
        return sum(len(part.corpus.units) for part in self.table.parts)

    def source_tokens(self, text: str) -> list[Token]:
        return placed(self.method.source, text)

    def target_tokens(self, texts: Sequence[str]) -> list[Tokens]:
        return list(map(flat, self.method.target.split(texts)))

    def text_of(self, target: Sequence[str]) -> str:
        """Target tokens as they are written: clitics joined, capitals restored."""
        return self.method.target.join(target)

    def phrases(self, source: str) -> Iterator[PhraseMatch]:
        """The source's known phrases in reading order, and the shorter first."""
        tokens = self.source_tokens(source)
        sentence = tuple(token.text for token in tokens)
        edges = {0, len(tokens)} | {at for at in range(1, len(tokens)) if tokens[at].start != tokens[at - 1].start}
        for start, end, options in self.table.matches(sentence):
            is_whole = start in edges and end in edges
            yield PhraseMatch(tokens[start].start, tokens[end - 1].end, sentence[start:end], is_whole, options)

    def links(self, pairs: Sequence[tuple[str, str]]) -> list[set[tuple[Span, Span]]]:
        """For each source and target, the words that translate each other."""
        sides = [(self.source_tokens(source), placed(self.method.target, target)) for source, target in pairs]
        made = (Pair(at, *(Sentence(tuple(t.text for t in side)) for side in both)) for at, both in enumerate(sides))
        usable = [pair for pair in made if pair.is_usable]
        found: list[set[tuple[Span, Span]]] = [set() for _ in pairs]
        for number, here, there, *_ in self.method.align(usable, self.prior).links.tolist():
            at = usable[number].unit
            source, target = sides[at][0][here], sides[at][1][there]
            found[at].add(((source.start, source.end), (target.start, target.end)))
        return found
