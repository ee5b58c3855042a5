"""The result of word alignment: links between the tokens of a source and those of its translation."""

from dataclasses import dataclass

from workbench.text.spans import Span, overlap
from workbench.text.words import Token


@dataclass(frozen=True)
class Alignment:
    source: tuple[Token, ...]
    target: tuple[Token, ...]
    links: dict[tuple[int, int], float]
    """By (index in `source`, index in `target`), the strength of each link: about 1 is sure."""
    untranslated: tuple[Token, ...] = ()
    """Source words of which the target shows no trace. Only a thorough alignment finds them."""

    def in_target(self, start: int, end: int) -> list[Span]:
        """The target's tokens, in order, that are linked to any that this span of the source touches."""
        return _linked(self.source, self.target, list(self.links), start, end)

    def in_source(self, start: int, end: int) -> list[Span]:
        return _linked(self.target, self.source, [(j, i) for i, j in self.links], start, end)


def _linked(own: tuple[Token, ...], other: tuple[Token, ...], links: list[Span], start: int, end: int) -> list[Span]:
    partners = {j for i, j in links if overlap(own[i], (start, end))}
    return [(other[j].start, other[j].end) for j in sorted(partners)]
