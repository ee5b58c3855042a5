"""The order of a sentence's tokens on the screen, where Latin words, times and numbers read from the left."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from workbench.gui.look import Look
from workbench.gui.text.typeset import Typeset
from workbench.text.languages import ARABIC
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

Span = tuple[int, int]

_LONGEST_RUN = 2000


@dataclass(frozen=True)
class WordOrder:
    from_the_right: Sequence[int] = ()
    left_to_right: frozenset[int] = frozenset()
    """The tokens that read from the left, whose brackets are not mirrored."""


def word_order(text: str, spans: Sequence[Span], look: Look) -> WordOrder:
    """Qt lays out each run of tokens that are not Arabic, between its neighbours, as it does in the sentence."""
    order: list[int] = []
    left_to_right: set[int] = set()
    for is_arabic, group in groupby(range(len(spans)), lambda at: has_arabic(text[slice(*spans[at])])):
        run = list(group)
        start = spans[run[0] - 1][0] if run[0] else 0
        end = spans[run[-1] + 1][1] if run[-1] + 1 < len(spans) else len(text)
        if not is_arabic and len(run) > 1 and end - start < _LONGEST_RUN:
            own = tuple((spans[at][0] - start, spans[at][1] - start) for at in run)
            places = dict(zip(run, _laid_out(text[start:end], own, look), strict=True))
            left_to_right.update(at for at in run if places[at][1])
            run = sorted(run, key=places.__getitem__, reverse=True)
        order += run
    return WordOrder(order, frozenset(left_to_right))


@lru_cache(64)
def _laid_out(text: str, spans: tuple[Span, ...], look: Look) -> list[tuple[float, bool]]:
    """Where each token's first letter stands, and whether it reads from the left."""
    typeset = Typeset(TaggedText(text), ARABIC, look, None)
    boxes = (typeset.box(typeset.display.cell_at(start)) for start, _ in spans)
    return [(box.left, not box.right_to_left) for box in boxes]
