"""Which words of a draft stand for a term of its source."""

from collections import defaultdict
from collections.abc import Sequence

from workbench.engines.word_alignment import Alignment
from workbench.engines.word_evidence import is_content_word, is_function_word
from workbench.memory.terms.term import Hit
from workbench.morphology.analysis import Morphology
from workbench.text.languages import LanguagePair

Span = tuple[int, int]

_WORD_PRICE = 0.3


def place_of(
    hit: Hit, alignment: Alignment, taken: Sequence[Span], languages: LanguagePair, morphology: Morphology
) -> Span | None:
    """The run of words to replace, outside those `taken`. It is empty where the engine left the term out."""
    inside = {at for at, word in enumerate(alignment.source) if hit.start < word.end and word.start < hit.end}
    ours: defaultdict[int, float] = defaultdict(float)
    theirs: defaultdict[int, float] = defaultdict(float)
    for (given, at), strength in alignment.links.items():
        if given in inside:
            ours[at] = max(ours[at], strength)
        elif not is_function_word(alignment.source[given].text, languages.source):
            theirs[at] = max(theirs[at], strength)
    words = alignment.target
    is_free = [
        (word.text[0].isalpha() or word.text == "-")
        and not any(start < word.end and word.start < end for start, end in taken)
        for word in words
    ]
    edges = [
        at for at, word in enumerate(words) if ours[at] and is_content_word(word.text, languages.target, morphology)
    ]
    runs = [
        range(first, last + 1)
        for first in edges
        for last in edges
        if 0 <= last - first <= len(inside) + (len(inside) > 1) and all(is_free[first : last + 1])
    ]

    def merit(run: range) -> float:
        # One word of the source seldom takes two.
        surplus = max(0, len(run) - len(inside))
        return sum(ours[at] - theirs[at] / 2 - _WORD_PRICE for at in run) - _WORD_PRICE * surplus

    best = max(runs, key=merit, default=None)
    if best and any(ours[at] >= theirs[at] / 2 for at in best):
        return words[best[0]].start, words[best[-1]].end
    return _gap(min(inside, default=0), alignment, taken)


def _gap(first: int, alignment: Alignment, taken: Sequence[Span]) -> Span | None:
    """After the translation of the nearest linked word before the term."""
    if not alignment.target:
        return None
    _, at = max((link for link in alignment.links if link[0] < first), default=(0, -1))
    offset = alignment.target[at + 1].start if at + 1 < len(alignment.target) else alignment.target[at].end
    offset = next((end for start, end in taken if start < offset < end), offset)
    return offset, offset
