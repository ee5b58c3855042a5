"""Which words of a draft stand for a term of its source."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from workbench.aligner.word_evidence import is_content_word, is_function_word
from workbench.aligner.word_links import Alignment, Span
from workbench.language.english_stems import bases
from workbench.memory.terms.term import Hit
from workbench.morphology.analysis import Morphology
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.words import word_texts

# For each word more or fewer than the term has, against the strength of links.
_SURPLUS, _SHORTFALL = 0.6, 0.1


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
    size = max(1, sum(not is_function_word(alignment.source[at].text, languages.source) for at in inside))
    is_free = [
        (word.text[0].isalpha() or word.text == "-")
        and not any(start < word.end and word.start < end for start, end in taken)
        for word in words
    ]
    edges = [
        at
        for at, word in enumerate(words)
        if (ours[at] or not theirs[at]) and is_content_word(word.text, languages.target, morphology)
    ]
    runs = [
        range(first, last + 1)
        for first in edges
        for last in edges
        if 0 <= last - first <= len(inside) + (len(inside) > 1) and all(is_free[first : last + 1])
        if ours[first] or ours[last]
    ]

    def merit(run: range) -> float:
        """A term is likeliest to take as many words as it has, even where one of them has no link."""
        price = _SURPLUS if len(run) > size else _SHORTFALL
        return sum(ours[at] - theirs[at] / 2 for at in run) - price * abs(len(run) - size)

    best = max(runs, key=merit, default=None)
    if best and any(ours[at] >= theirs[at] / 2 for at in best):
        # The engine may have written some of the term's own words beside the run, which would then stand twice.
        own = {root for word in word_texts(hit.term.target) for root in _roots(word, languages.target, morphology)}
        is_own = [
            free and not own.isdisjoint(_roots(word.text, languages.target, morphology))
            for word, free in zip(words, is_free, strict=True)
        ]
        first, last = best[0], best[-1]
        while first > 0 and is_own[first - 1]:
            first -= 1
        while last + 1 < len(words) and is_own[last + 1]:
            last += 1
        return words[first].start, words[last].end
    return _gap(min(inside, default=0), alignment, taken)


def _roots(word: str, language: str, morphology: Morphology) -> Collection[str]:
    """What the forms of a content word share."""
    if not is_content_word(word, language, morphology):
        return ()
    return morphology.lemmas(word) if language == ARABIC else bases(word)


def _gap(first: int, alignment: Alignment, taken: Sequence[Span]) -> Span | None:
    """After the translation of the nearest linked word before the term."""
    if not alignment.links:
        return None
    _, at = max((link for link in alignment.links if link[0] < first), default=(0, -1))
    offset = alignment.target[at + 1].start if at + 1 < len(alignment.target) else alignment.target[at].end
    offset = next((end for start, end in taken if start < offset < end), offset)
    return offset, offset
