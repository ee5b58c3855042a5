"""Mending an alignment by hand. No step but an edit loses a sentence or changes their order."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.aligner.pairs import Pair, part_of
from workbench.errors import UserError
from workbench.text.languages import LanguagePair
from workbench.text.sentences import sentence_spans
from workbench.text.tagged import TaggedText

SOURCE, TARGET = 0, 1
_Sentences = tuple[TaggedText, ...]


class Review:
    def __init__(self, pairs: Sequence[Pair], languages: LanguagePair) -> None:
        self.pairs = list(pairs)
        self._languages = languages.source, languages.target
        self._undoing: list[tuple[int, int, list[Pair]]] = []

    def doubtful(self) -> list[int]:
        """The indexes of the pairs that still want a look, the least sure first."""
        indexes = (index for index, pair in enumerate(self.pairs) if pair.is_doubtful)
        return sorted(indexes, key=lambda index: self.pairs[index].confidence)

    def accept(self, index: int) -> None:
        self._replace(index, 1, [replace(self.pairs[index], confidence=1, is_dropped=False)])

    def toggle_drop(self, index: int) -> None:
        self._replace(index, 1, [replace(self.pairs[index], is_dropped=not self.pairs[index].is_dropped)])

    def merge(self, index: int) -> None:
        """Join a pair with the next."""
        if index + 1 == len(self.pairs):
            raise UserError("There is no pair after this one.")
        first, second = self.pairs[index : index + 2]
        self._replace(index, 2, [Pair(first.sources + second.sources, first.targets + second.targets)])

    def split(self, index: int) -> None:
        """Part the first sentence of each side from the rest, or else the source from the target."""
        sources, targets = (self._sentences(self.pairs[index], side) for side in (SOURCE, TARGET))
        if max(len(sources), len(targets)) > 1:
            self._replace(index, 1, [Pair(sources[:1], targets[:1]), Pair(sources[1:], targets[1:])])
        else:
            self._replace(index, 1, [Pair(sources, ()), Pair((), targets)])

    def move(self, index: int, side: int, step: int) -> None:
        """Hand one side's last sentence to the next pair (a step of 1), or its first to the pair before (-1)."""
        if not (own := self._sentences(self.pairs[index], side)):
            raise UserError("This side of the pair has no sentence to move.")
        beside = self.pairs[index + step] if 0 <= index + step < len(self.pairs) else None
        others = (beside.sources, beside.targets)[side] if beside else ()
        kept, given = (own[:-1], own[-1:] + others) if step > 0 else (own[1:], others + own[:1])
        both = [_with_side(self.pairs[index], side, kept), _with_side(beside or Pair((), ()), side, given)]
        self._replace(index - (step < 0 and bool(beside)), 1 + bool(beside), both[::step])

    def edit(self, index: int, source: TaggedText, target: TaggedText) -> None:
        sources, targets = (((text,) if text.text.strip() else ()) for text in (source, target))
        self._replace(index, 1, [Pair(sources, targets)])

    def undo(self) -> int:
        """Take back the last step, and return where it was."""
        if not self._undoing:
            raise UserError("There is nothing to undo.")
        index, count, old = self._undoing.pop()
        self.pairs[index : index + count] = old
        return index

    def _sentences(self, pair: Pair, side: int) -> _Sentences:
        """A line or an edited text may hold several."""
        texts = (pair.sources, pair.targets)[side]
        if len(texts) != 1:
            return texts
        return tuple(part_of(texts[0], *span) for span in sentence_spans(texts[0].text, self._languages[side]))

    def _replace(self, index: int, count: int, pairs: list[Pair]) -> None:
        if len({pair.origin for pair in self.pairs[index : index + count]}) > 1:
            raise UserError("These two pairs are from different documents.")
        new = [replace(pair, origin=self.pairs[index].origin) for pair in pairs if pair.sources or pair.targets]
        self._undoing.append((index, len(new), self.pairs[index : index + count]))
        self.pairs[index : index + count] = new


def _with_side(pair: Pair, side: int, sentences: _Sentences) -> Pair:
    return Pair(pair.sources, sentences) if side == TARGET else Pair(sentences, pair.targets)
